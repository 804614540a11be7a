/**
 * Notes which files are hard links to each other, so that they can come back as one. A file that gains or loses a name gets
 * a new ctime, so a scan finds all its names together, and comparing their inodes needs no look at the disk. The exception
 * is a file's second name, since the journal then hears nothing of the first. So every new link is noted.
 */
import { sep } from 'node:path'
import { isWithin } from '../base/paths.ts'
import type { Node } from '../snapshot/node.ts'
import type { Differences } from '../snapshot/scan.ts'
import type { History } from '../store/history.ts'
import { forgetLinked, noteLinked } from '../store/linked-versions.ts'
import { DEPENDENCY_FOLDERS } from '../store/rebuildable.ts'
import type { OnDisk } from '../units/compare.ts'

/** For what a scan has found, once that is saved. */
export function noteHardLinks(history: History, { replaced, linked, adopted }: Differences, onDisk: OnDisk): void {
  const workspace = history.workspace.path
  // A package manager links equal files to save space, and no program counts on that.
  const dependencies = Array.from(DEPENDENCY_FOLDERS, (name) => sep + name + sep)
  const isDependency = ({ prefix }: Node): boolean => dependencies.some((folder) => prefix.includes(folder, workspace.length))
  const note = (nodes: Node[]): void => {
    for (const node of nodes) if (node.id !== 0 && isWithin(workspace, node.path)) noteLinked(history, node)
  }
  const candidates = (nodes: IteratorObject<Node>): IteratorObject<Node> =>
    nodes.filter((node) => hasUsableInode(node) && !isDependency(node))
  note(namesOfOneFile(candidates(replaced.values().flatMap(({ old }) => old.walk()))))
  for (const { old, now } of replaced) {
    // An equal copy has taken its place and keeps its version. A copy in the trash only stands for the original.
    if (now?.id === old.id && now.inode !== old.inode && onDisk(now.path) === now.path) forgetLinked(history, now)
  }
  note(namesOfOneFile(candidates(adopted.values())))
  note(candidates(linked.values()).toArray())
}

/** Some drives give every file the inode 0, and Node rounds a very large number, so those tell nothing. */
const hasUsableInode = ({ kind, inode }: Node): boolean => kind === 'file' && inode !== 0 && Number.isSafeInteger(inode)

/** Those of `nodes` that are the same file as another of them. */
function namesOfOneFile(nodes: Iterable<Node>): Node[] {
  const firsts = new Map<number, Node>()
  const shared = new Set<Node>()
  for (const node of nodes) {
    const first = firsts.get(node.inode)
    if (first) shared.add(first).add(node)
    else firsts.set(node.inode, node)
  }
  // Files on two disks may have the same inode number.
  const byFile = Map.groupBy(shared, ({ inode, birth, size, mtime }) => `${inode} ${birth} ${size} ${mtime}`)
  return [...byFile.values()].filter(({ length }) => length > 1).flat()
}
