/** Where the user wants moved files to go, and how a trash folder is recognised. */
import { basename, join } from 'node:path'
import { inspectIfAllowed } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'

export type Location = { kind: 'default' } | { kind: 'workspace' } | { kind: 'custom'; folder: string }

export const WORKSPACE_TRASH = '.dsh-trash'

/** The name alone is not enough: `20240101-trash` may well be the user's. */
function isSessionFolder(folder: string): boolean {
  return (
    /^(w\d+-)?[0-9a-f]{8}-trash$/i.test(basename(folder)) &&
    ['files', 'tmp'].every((name) => inspectIfAllowed(join(folder, name))?.isDirectory())
  )
}

/** Whether `path` is a folder that the trash has made for any workspace, or lies in one. */
export function isInTrashFolder(path: string): boolean {
  return (
    /-trash/i.test(path) &&
    (path.toLowerCase().split(/[/\\]/).includes(WORKSPACE_TRASH) || [path, ...ancestors(path)].some(isSessionFolder))
  )
}
