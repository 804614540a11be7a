/** A file that the user keeps in a review also gets its place in git's index back, which `git rm` takes. */
import { relative, resolve, sep } from 'node:path'
import { failureIn } from '../base/errors.ts'
import { realPlace } from '../base/files.ts'
import { askGit, byRepository } from '../base/git.ts'
import { fromBytes, toBytes } from '../base/names.ts'
import { shortPath } from '../base/paths.ts'
import { nameSome } from '../base/text.ts'
import { formatIndex, namesThatDiffer, parseIndex } from '../units/git/index-file.ts'
import type { Change, Version } from '../store/model.ts'
import { newState, type PlannedTree } from '../units/planned-tree.ts'

interface Index {
  file: string
  /** The top of its working tree. */
  top: string
  paths: string[]
}

/** The indexes in which `paths` would be. Git is asked, since those of worktrees and submodules lie elsewhere. */
export function indexesOf(paths: string[]): Index[] {
  const indexes: Index[] = []
  for (const [top, own] of byRepository(paths, String)) {
    // Where git does not work, the command cannot have used it either.
    failureIn(() => {
      const file = fromBytes(askGit(top, ['rev-parse', '--git-path', 'index'])).replace(/\n$/, '')
      indexes.push({ file: realPlace(resolve(top, file)), top, paths: own })
    })
  }
  return indexes
}

/**
 * Plans to reverse what `changes` did to the index entries at and under `spared`, and to no others.
 * Returns the paths for which that is not possible.
 */
export function planIndexes(tree: PlannedTree, changes: Change[], spared: string[]): string[] {
  return indexesOf(spared).flatMap((index) => {
    const old = changes.find(({ path, before }) => path === index.file && before)?.before
    if (!old) return []
    let isPlanned = false
    failureIn(() => (isPlanned = planIndex(tree, old, index)))
    return isPlanned ? [] : index.paths
  })
}

/** For the model. */
export const stillStagedLine = (paths: string[], workspace: string): string =>
  `Git's index could not be put back for ${nameSome(paths.map((path) => shortPath(workspace, path)))}. If git status shows a staged deletion there, run git restore --staged on it.`

function planIndex(tree: PlannedTree, old: Version, { file, top, paths }: Index): boolean {
  const node = tree.find(file)
  if (!node) return true
  const before = parseIndex(tree.read(old))
  const now = parseIndex(tree.read(node.state, node.origin))
  if (!before?.isWhole || !now?.isWhole) return false
  const kept = new Set(paths.map((path) => toBytes(relative(top, path).replaceAll(sep, '/')).toString('latin1')))
  const isKept = (name: string): boolean => name.split('/').some((_, at, parts) => kept.has(parts.slice(0, at + 1).join('/')))
  const names = namesThatDiffer(before.entries, now.entries).filter(isKept)
  for (const name of names) {
    const entry = before.entries.get(name)
    if (entry) now.entries.set(name, entry)
    else now.entries.delete(name)
  }
  if (names.length > 0) tree.put(newState('file', node.state, formatIndex(now)), file)
  return true
}
