/**
 * Finds writes that left a file's timestamps alone, as those through `mmap` can. Only the bytes tell, so this is for files
 * that are about to be destroyed. Each that differs is marked, and the next scan then records it.
 */
import { attempt } from '../base/debug-log.ts'
import { inspect } from '../base/files.ts'
import type { Named } from '../command/reading.ts'
import type { History } from '../store/history.ts'
import { isInGit } from '../store/unit-paths.ts'
import type { Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'

/** What one call may spend, on the files that it names and on those in the folders that it names. */
const FOR_FILES = { files: 1000, bytes: 256 << 20 }
const FOR_FOLDERS = { files: 200, bytes: 32 << 20 }

/** A file that is mapped nearly always holds whole pages. */
const isPaged = ({ size }: Node): boolean => size % 1024 === 0

/** Returns whether `node`, whose file is at `path`, was marked. */
function markIfUnstamped({ contents }: History, node: Node, path: string): boolean {
  const { content } = node
  const differs = (): boolean => {
    const stats = inspect(path)
    return content !== undefined && stats !== undefined && node.matches(stats) && contents.compare(content, path) !== 'same'
  }
  const isMarked = attempt('comparing a file with its copy', differs) === true
  if (isMarked) node.isRacy = true
  return isMarked
}

/** Returns the files that it marked. `onDisk` gives the place of a path that has been moved. */
export function markUnstamped(
  history: History,
  snapshot: Snapshot,
  named: Pick<Named, 'path' | 'effort'>[],
  onDisk: (path: string) => string = (path) => path,
): Node[] {
  const marked: Node[] = []
  const compare = (nodes: Node[], limit: typeof FOR_FILES): void => {
    let { files, bytes } = limit
    for (const node of [...nodes.filter(isPaged), ...nodes.filter((each) => !isPaged(each))]) {
      if (files === 0) return
      if (node.content === undefined || node.size > bytes || isInGit(node.prefix)) continue
      files--
      bytes -= node.size
      if (markIfUnstamped(history, node, onDisk(node.path))) marked.push(node)
    }
  }
  const found = named.flatMap(({ path, effort }) => {
    const node = snapshot.find(path)
    // A folder whose `effort` is less than "all" is only a guess at what the command touches, and often the whole workspace.
    return node && (!node.children || effort === 'all') ? node : []
  })
  const { folders = [], files = [] } = Object.groupBy(found, ({ children }) => (children ? 'folders' : 'files'))
  history.read(() => {
    compare(files, FOR_FILES)
    compare(
      folders.flatMap((folder) => folder.walk().toArray()),
      FOR_FOLDERS,
    )
  })
  return marked
}
