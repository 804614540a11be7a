/** Where a session's files go, and the check that a trash path has not been redirected. */
import * as fs from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { causeOf, TrashError, unless } from '../base/errors.ts'
import { inspect, makePrivateFolder, realPath } from '../base/files.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { quoted } from '../base/text.ts'
import type { Journal } from './journal.ts'

export type Location = { kind: 'default' } | { kind: 'workspace' } | { kind: 'custom'; folder: string }

export const WORKSPACE_TRASH = '.dsh-trash'
const VOLUME_TRASH = 'dsh-safety-trash'

/** The session folder for `location`. Nothing is created. */
export function sessionFolder(home: string, journal: Journal, location: Location): string {
  const { workspace, tag } = journal
  switch (location.kind) {
    case 'workspace':
      return join(workspace.path, WORKSPACE_TRASH, `${tag}-trash`)
    case 'custom':
      return join(realPath(location.folder), `${tag}-trash`)
    case 'default': {
      const root = volumeRoot(home, workspace.path) ?? join(home, 'trash')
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
  let top = workspace
  for (const folder of ancestors(workspace)) {
    if (inspect(folder)?.dev !== device) break
    top = folder
  }
  // In a workspace that is itself a volume, the agent's commands would see the trash and could wipe it.
  if (top === workspace) return undefined
  const root = join(top, VOLUME_TRASH)
  const existing = inspect(root)
  if (!existing) return unless(['EACCES', 'EPERM', 'EROFS'], () => fs.accessSync(top, fs.constants.W_OK) ?? root)
  const isOurs = process.getuid === undefined || (existing.uid === process.getuid() && (existing.mode & 0o077) === 0)
  return existing.isDirectory() && isOurs ? root : undefined
}

/** Creates the session folder `folder` if need be, and records it. */
export async function prepareFolder(journal: Journal, folder: string): Promise<void> {
  try {
    for (const part of ['files', 'tmp']) makeTrashFolder(join(folder, part))
    // Any session folder inside the workspace stays out of git, whichever setting put it there.
    if (isWithin(journal.workspace.path, folder)) {
      unless(['EEXIST'], () => fs.writeFileSync(join(folder, '.gitignore'), '*\n', { flag: 'wx' }))
    }
  } catch (error) {
    throw new TrashError(`the trash folder ${quoted(folder)} cannot be used: ${causeOf(error)}`, { cause: error })
  }
  await journal.addFolder(folder)
}

export function makeTrashFolder(path: string): void {
  assertDirect(path)
  makePrivateFolder(path)
}

/** Trash paths are recorded real. One that now leads through a link was tampered with, and is not followed. */
export function assertDirect(folder: string): void {
  const real = realPath(folder)
  if (real !== folder) throw new TrashError(`${quoted(folder)} now leads through a link to ${quoted(real)}; remove the link`)
}

export const assertUnmoved = (path: string): void => assertDirect(dirname(path))

export const isTrashName = (name: string): boolean =>
  name.endsWith('-trash') && (name === WORKSPACE_TRASH || /^(w\d+-)?[0-9a-f]{8}-trash$/.test(name))

/** Whether `path` is, by its name, a folder that the trash makes or something in one. */
export const isTrashByName = (path: string): boolean => path.toLowerCase().split(/[/\\]/).some(isTrashName)
