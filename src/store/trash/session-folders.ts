/** The folders that hold a session's plain copies, and the check that one has not been redirected. */
import { hash } from 'node:crypto'
import * as fs from 'node:fs'
import { basename, dirname, isAbsolute, join, relative } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { failureIn, TrashError, unless } from '../../base/errors.ts'
import { inspect, namesIn, realPath } from '../../base/files.ts'
import { raw } from '../../base/names.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { makePrivateFolder } from '../../base/writing.ts'
import { type Location, WORKSPACE_TRASH } from '../../settings/location.ts'
import type { History } from '../history.ts'
import type { Slot } from '../model.ts'
import { topOfVolume } from '../volumes.ts'
import type { Workspace } from '../workspaces.ts'

export interface SessionFolder {
  id: number
  path: string
  session: string
}

const VOLUME_TRASH = 'dsh-safety-trash'
const IN_STORE = '$STORE'

/** Folders in the store or the workspace are recorded relative to it, so that either can be moved. */
function storedFolder(history: History, path: string): string {
  return isWithin(history.storeHome, path) ? join(IN_STORE, relative(history.storeHome, path)) : history.stored(path)
}

function folderPath(history: History, stored: string): string {
  return !isAbsolute(stored) && stored.startsWith(IN_STORE)
    ? history.storeHome + stored.slice(IN_STORE.length)
    : history.pathOf(stored)
}

export function sessionFolders(history: History): SessionFolder[] {
  return history.db
    .all<[number, string, string]>('SELECT id, path, session FROM folders')
    .map(([id, path, session]) => ({ id, path: folderPath(history, path), session }))
}

/** For a history that cannot say. They are known by their names, which those in a custom location cannot be. */
export function sessionFoldersByName(storeHome: string, { id, path }: Workspace): string[] {
  const inside = (folder: string): string[] => (unless(['EACCES'], () => namesIn(folder)) ?? []).map((name) => join(folder, name))
  const roots = [join(storeHome, 'trash'), volumeRoot(storeHome, path) ?? []].flat()
  const own = roots
    .flatMap(inside)
    .flatMap(inside)
    .filter((folder) => basename(folder).startsWith(`${id}-`))
  return [...own, ...inside(join(path, WORKSPACE_TRASH))].filter((folder) => folder.endsWith('-trash'))
}

export function registerFolder(history: History, path: string, session: string): SessionFolder {
  const stored = storedFolder(history, path)
  history.db.run('INSERT OR IGNORE INTO folders (path, session) VALUES (?, ?)', stored, session)
  return { id: history.db.number('SELECT id FROM folders WHERE path = ?', stored), path, session }
}

/** After the user has moved their custom folder and set it anew, the session folders are looked for there. */
export function followMovedFolders(history: History, location: Location): void {
  if (location.kind !== 'custom') return
  for (const { id, path } of sessionFolders(history).filter((folder) => !inspect(folder.path))) {
    const moved = join(realPath(location.folder), basename(path))
    if (inspect(join(moved, 'files'))) {
      history.db.run('UPDATE OR IGNORE folders SET path = ? WHERE id = ?', storedFolder(history, moved), id)
    }
  }
}

export function slotPath(history: History, { folder, path }: Slot): string {
  const stored = history.db.value<string>('SELECT path FROM folders WHERE id = ?', folder)
  if (stored === undefined) throw new Error(`The history has no session folder ${folder}.`)
  return join(folderPath(history, stored), 'files', path)
}

/** The folder of `session` for `location`. Nothing is created. */
export function sessionFolderPath(history: History, session: string, location: Location): string {
  const known = new Map(sessionFolders(history).map((folder) => [folder.path, folder.session]))
  const digest = (text: string): string => hash('sha256', text).slice(0, 8)
  // Ids that start with a time have the same first characters, and a custom folder serves many workspaces.
  for (let tag = /^(?:session-)?([0-9a-f]{8})/.exec(session)?.[1] ?? digest(session); ; tag = digest(tag + session)) {
    const path = folderNamed(history, tag, location)
    if (known.has(path) ? known.get(path) === session : location.kind === 'default' || !inspect(path)) return path
  }
}

function folderNamed({ workspace, storeHome }: History, tag: string, location: Location): string {
  switch (location.kind) {
    case 'workspace':
      return join(workspace.path, WORKSPACE_TRASH, `${tag}-trash`)
    case 'custom':
      return join(realPath(location.folder), `${tag}-trash`)
    case 'default': {
      const root = volumeRoot(storeHome, workspace.path) ?? join(storeHome, 'trash')
      // Cut so that even a name of three-byte characters leaves room for the suffix.
      const name = basename(workspace.path).slice(0, 64).toWellFormed() || 'root'
      return join(root, `${name}-trash-root`, `${workspace.id}-${tag}-trash`)
    }
  }
}

/** A private folder on the workspace's own volume, where that is not the home's, so that a move stays a rename. */
function volumeRoot(home: string, workspace: string): string | undefined {
  const device = inspect(workspace)?.dev
  if (device === undefined || device === inspect(home)?.dev) return undefined
  const top = topOfVolume(workspace, device)
  // In a workspace that is itself a volume, the agent's commands would see the trash and could wipe it.
  if (top === workspace) return undefined
  const root = join(top, VOLUME_TRASH)
  const existing = inspect(root)
  if (!existing) return failureIn(() => fs.accessSync(top, fs.constants.W_OK)) ? undefined : root
  const isOurs = process.getuid === undefined || (existing.uid === process.getuid() && (existing.mode & 0o077) === 0)
  return existing.isDirectory() && isOurs ? root : undefined
}

/** Creates and records the folder of `session`, if need be. */
export function prepareFolder(history: History, session: string, location: Location): SessionFolder {
  const path = sessionFolderPath(history, session, location)
  const folder = registerFolder(history, path, session)
  try {
    for (const part of ['files', 'tmp']) makeTrashFolder(join(path, part))
    // Any session folder inside the workspace stays out of git, whichever setting put it there.
    if (isWithin(history.workspace.path, path)) {
      unless(['EEXIST'], () => fs.writeFileSync(join(path, '.gitignore'), '*\n', { flag: 'wx' }))
    }
  } catch (error) {
    throw new TrashError('trash-unusable', { path }, error)
  }
  return folder
}

/** A number under `files/` that neither the history nor the folder has seen. */
export function nextCallNumber({ db }: History, { id, path }: SessionFolder): number {
  let number = db.number('SELECT last_call FROM folders WHERE id = ?', id) + 1
  while (inspect(join(path, 'files', String(number)))) number++
  db.run('UPDATE folders SET last_call = ? WHERE id = ?', number, id)
  return number
}

export function makeTrashFolder(path: string): void {
  assertDirectFolder(path)
  makePrivateFolder(path)
}

/** Trash paths are recorded real. One that now leads through a link was tampered with, and is not followed. */
export function assertDirectFolder(path: string): void {
  const real = realPath(path)
  if (real !== path) throw new TrashError('trash-redirected', { path, real })
}

export const assertDirect = (path: string): void => assertDirectFolder(dirname(path))

export const isDirect = (path: string): boolean => !failureIn(() => assertDirect(path))

/** Removes the folders that only led to `slots`, if they are empty now. */
export function pruneSlots(history: History, slots: Slot[]): void {
  const folders = new Set<string>()
  for (const { folder, path } of slots) {
    for (const above of ancestors(path)) if (above !== '.') folders.add(`${folder}:${above}`)
  }
  for (const key of [...folders].toSorted((a, b) => b.length - a.length)) {
    const folder = slotPath(history, { folder: parseInt(key), path: key.slice(key.indexOf(':') + 1) })
    if (isDirect(folder)) removeIfEmpty(folder)
  }
}

/** An empty folder that is left behind does no harm, so this never throws. */
export function removeIfEmpty(folder: string): void {
  attempt('removing an empty folder', () => unless(['ENOTEMPTY', 'EEXIST', 'ENOENT'], () => fs.rmdirSync(raw(folder))))
}
