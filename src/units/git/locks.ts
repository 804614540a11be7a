/** Git's own lock files, which keep it out of a repository while an undo writes there. */
import { TrashError } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import type { PlannedTree } from '../planned-tree.ts'
import { gitDirOf, nameIn } from './folders.ts'
import { isRefName, PACKED_REFS } from './refs.ts'
import { TABLES } from './reftable.ts'

const LOCK = '.lock'

/** The files that git itself would create before it changed these paths. */
export function gitLocksFor(tree: PlannedTree, paths: string[]): string[] {
  const locked = paths.filter((path) => {
    const gitDir = gitDirOf(path)
    const name = gitDir !== undefined && tree.original(gitDir)?.path === gitDir ? nameIn(gitDir, path) : ''
    return isRefName(name) || ['index', 'HEAD', 'config', PACKED_REFS, TABLES].includes(name)
  })
  // One that the step itself left behind goes with the step.
  const isLeaving = (lock: string): boolean => tree.original(lock) !== undefined && !tree.find(lock)
  return [...new Set(locked)].map((path) => path + LOCK).filter((lock) => !isLeaving(lock))
}

/** Call it once the locks are held. Until then, an agent in another worktree may have committed. @throws TrashError if so. */
export function assertAsPlanned(tree: PlannedTree, locks: string[]): void {
  for (const path of locks.map((lock) => lock.slice(0, -LOCK.length))) {
    const planned = tree.original(path)?.was
    const stats = inspect(path)
    const isSame = planned?.kind === 'folder' || (stats?.mtimeMs === planned?.mtime && stats?.size === planned?.size)
    if (!isSame) throw new TrashError('changed-while-copied', { path })
  }
}
