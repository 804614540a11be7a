/** The folders outside the workspace that the snapshot has as a whole. `calls/outer-roots.ts` decides which. */
import { join } from 'node:path'
import { worktreeAt } from '../base/worktrees.ts'
import type { History } from './history.ts'
import { DAY_MS, notedUse } from './use.ts'
import { Workspaces } from './workspaces.ts'

const KEY = 'outer-roots'

export interface OuterRoot {
  path: string
  /** A `repository` is only git's own folder. */
  kind: 'project' | 'repository'
  /** When it was last in use, to the hour. */
  used: number
}

/** The most recently used comes first. */
export const outerRootsOf = (history: History): OuterRoot[] => history.getMeta<OuterRoot[]>(KEY) ?? []

export const saveOuterRoots = (history: History, roots: OuterRoot[]): void =>
  history.setMeta(KEY, roots.length > 0 ? roots : undefined)

export interface LinkedFolder {
  path: string
  /** When it was found to be too large to cover. */
  wasTooLarge?: number
}

export const linkedFoldersOf = (history: History): LinkedFolder[] => history.getMeta<LinkedFolder[]>('linked-folders') ?? []

export const saveLinkedFolders = (history: History, folders: LinkedFolder[]): void =>
  history.setMeta('linked-folders', folders.length > 0 ? folders : undefined)

/** Where the user's settings lie, as `snapshot/user-settings.ts` has found them. */
export interface UserSettings {
  home: string
  /** The files and folders at which scans start. Of such a folder they cover the files that lie directly in it. */
  tops: string[]
  /** The folders at and below those that are covered with their subfolders. */
  folders: string[]
  /** A hash of the names and limits that they were found from, and when that was. */
  basis: string
  time: number
}

export const userSettingsOf = (history: History): UserSettings | undefined => history.getMeta('user-settings')

export const saveUserSettings = (history: History, settings: UserSettings | undefined): void =>
  history.setMeta('user-settings', settings)

/** Agents in two worktrees take turns all the time, and each would have to copy the packs again. */
const PAUSE_MS = DAY_MS / 24

/**
 * Each workspace that shares a repository copies its objects. Returns the folders of those that this one need not keep:
 * it has not been used for a while, and another that has been since covers them too.
 */
export function objectsLeftToOthers(history: History): string[] {
  const lastUse = notedUse(history.folder) ?? Infinity
  const repositories = Date.now() - lastUse > PAUSE_MS ? outerRootsOf(history).filter(({ kind }) => kind === 'repository') : []
  if (repositories.length === 0) return []
  const workspaces = new Workspaces(history.storeHome)
  const later = workspaces.all().filter(({ id }) => (notedUse(workspaces.folderOf(id)) ?? 0) > lastUse)
  const isCovered = (common: string): boolean => later.some(({ path }) => worktreeAt(path)?.common === common)
  return repositories.flatMap(({ path }) => (isCovered(path) ? join(path, 'objects') : []))
}
