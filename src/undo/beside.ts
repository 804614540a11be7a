/** Where an old version goes when its own name is taken. */
import { basename, join } from 'node:path'
import type { Kind } from '../base/files.ts'
import { freeName } from '../base/free-name.ts'
import { ignoredByGit } from '../base/git.ts'
import { DATABASE_SUFFIXES } from '../store/unit-paths.ts'
import { newState, type PlannedTree } from '../units/planned-tree.ts'

/** The `.gitignore` of a folder that ignores itself. */
export const IGNORE_ALL = '*\n'

export interface Beside {
  place: string
  /** The new folder around `place`, if it needs one. Whoever makes it gives it `IGNORE_ALL`. */
  folder?: string
}

/**
 * `name (restored-1).ext`. Where git ignores something under the old name and would not under that one, as with `.env`, it
 * goes into a folder that ignores itself, so that `git add -A` cannot take it. So it does where git gives no answer.
 * `inside` has what the paths of a folder's content add to its own.
 */
export function besideOf(path: string, kind: Kind, inside: string[], isTaken: (name: string) => unknown): Beside {
  const beside = freeName(path, kind, isTaken)
  const endings = [kind === 'folder' ? '/' : '', ...inside.filter(Boolean)]
  const ignoredAt = (top: string, some: string[], ifUnknown: boolean): string[] => {
    const ignored = ignoredByGit(
      some.map((ending) => top + ending),
      { ifUnknown },
    )
    return some.filter((ending) => ignored.has(top + ending))
  }
  const ignored = ignoredAt(path, endings, true)
  const isRepository = basename(path) === '.git'
  if (!isRepository && ignoredAt(beside, ignored, false).length === ignored.length) return { place: beside }
  const folder = freeName(path, 'folder', isTaken)
  // Under its own name it would make the folder a repository, which git lists whatever it ignores.
  return { place: join(folder, /^\.git(ignore)?$/.test(basename(path)) ? basename(path).slice(1) : basename(path)), folder }
}

/** The same in a planned tree, which gets the folder if one is needed. */
export function placeBeside(tree: PlannedTree, path: string, kind: Kind, inside: string[] = []): string {
  const isTaken = (name: string): boolean => name === path || DATABASE_SUFFIXES.some((suffix) => tree.occupantOf(name + suffix))
  const { place, folder } = besideOf(path, kind, kind === 'folder' ? inside : [], isTaken)
  if (folder) tree.put(newState('file', undefined, Buffer.from(IGNORE_ALL)), join(folder, '.gitignore'))
  tree.besides.add(place)
  return place
}
