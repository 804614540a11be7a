/** Where an old version goes when its own name is taken. */
import { basename, join } from 'node:path'
import type { Kind } from '../base/files.ts'
import { freeName } from '../base/free-name.ts'
import { ignoredByGit } from '../base/git.ts'
import { DATABASE_SUFFIXES } from '../store/unit-paths.ts'
import { newState, type PlannedTree } from '../units/planned-tree.ts'

/**
 * `name (restored-1).ext`. Where git ignores the name and would not ignore that one, as with `.env`, it goes into a
 * folder that ignores itself, so that `git add -A` cannot take it. So it does where git gives no answer.
 */
export function placeBeside(tree: PlannedTree, path: string, kind: Kind): string {
  const isTaken = (name: string): boolean => name === path || DATABASE_SUFFIXES.some((suffix) => tree.occupantOf(name + suffix))
  const beside = freeName(path, kind, isTaken)
  const slash = kind === 'folder' ? '/' : ''
  const isIgnored = (name: string, ifUnknown: boolean): boolean => ignoredByGit([name + slash], { ifUnknown }).size > 0
  const isRepository = basename(path) === '.git'
  if (!isRepository && (!isIgnored(path, true) || isIgnored(beside, false))) return beside
  const folder = freeName(path, 'folder', isTaken)
  tree.put(newState('file', undefined, Buffer.from('*\n')), join(folder, '.gitignore'))
  // Under its own name it would make the folder a repository, which git lists whatever it ignores.
  return join(folder, /^\.git(ignore)?$/.test(basename(path)) ? basename(path).slice(1) : basename(path))
}
