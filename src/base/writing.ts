/** Creating, renaming and describing single paths. */
import * as fs from 'node:fs'
import { dirname, isAbsolute } from 'node:path'
import { hasCode, TrashError, unless } from './errors.ts'
import { ABSENT, inspect, type Kind } from './files.ts'
import { raw } from './names.ts'

/** What is built in the trash and moved into the workspace then lacks the rights that the agent's sandbox goes by. */
export const KEEPS_ACL_ON_MOVE = process.platform === 'win32'

/** Makes `path` and the folders above it. Node's own recursive mkdir never returns on a filesystem that takes no new folders. */
export function makeFolders(path: string, mode: number = 0o777): void {
  // Most calls find the folder there, and asking is quicker than failing to make it.
  if (isFolder(path)) return
  const parent = dirname(path)
  try {
    return makeFolder(path, mode)
  } catch (error) {
    if (!hasCode(error, 'ENOENT') || parent === path) throw error
  }
  makeFolders(parent, mode)
  try {
    makeFolder(path, mode)
  } catch (error) {
    // Some filesystems, such as /proc, say that the parent of a new folder does not exist although it does.
    throw hasCode(error, 'ENOENT') && isFolder(parent) ? new TrashError('takes-no-folders', { path: parent }) : error
  }
}

function makeFolder(path: string, mode: number): void {
  try {
    fs.mkdirSync(raw(path), mode)
  } catch (error) {
    // Another process may just have made it.
    if (!isFolder(path)) throw error
  }
}

const isFolder = (path: string): boolean =>
  unless([...ABSENT, 'EACCES'], () => fs.statSync(raw(path), { throwIfNoEntry: false }))?.isDirectory() === true

export function makePrivateFolder(path: string): void {
  makeFolders(path, 0o700)
}

/** On Windows only a junction can be made without special rights, and it serves for any absolute link to a folder. */
export function makeLink(text: string, path: string): void {
  const isJunction = process.platform === 'win32' && isAbsolute(text) && inspect(text)?.isFile() !== true
  fs.symlinkSync(raw(text), raw(path), isJunction ? 'junction' : undefined)
}

/** Replaces a small file so that readers see all of the old text or all of the new. */
export function writeWhole(path: string, text: string): void {
  const draft = `${path}.${crypto.randomUUID()}.tmp`
  makePrivateFolder(dirname(path))
  try {
    fs.writeFileSync(draft, text, { mode: 0o600, flush: true })
    fs.renameSync(draft, path)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

export interface Metadata {
  kind: Kind
  mode: number
  uid: number
  gid: number
  /** In milliseconds. */
  mtime: number
}

const SETUID = 0o4000
const SETGID = 0o2000

/** Sets the owner where that is allowed. Under another owner, a setuid or setgid bit would grant other rights, so it goes. */
export function setMetadata(path: string, { kind, mode, uid, gid, mtime }: Metadata): void {
  const place = raw(path)
  let now = fs.lstatSync(place)
  if (now.uid !== uid || now.gid !== gid) {
    unless(['EPERM', 'EINVAL', 'ENOTSUP'], () => fs.lchownSync(place, uid, gid))
    now = fs.lstatSync(place)
  }
  fs.lutimesSync(place, mtime / 1000, mtime / 1000)
  const forbidden = (now.uid === uid ? 0 : SETUID) | (now.gid === gid ? 0 : SETGID)
  const rights = mode & 0o7777 & ~forbidden
  if (kind !== 'link' && rights !== (now.mode & 0o7777)) fs.chmodSync(place, rights)
}

/**
 * Renames `from` to `to` unless that name is taken.
 * @returns false if it is taken, also by a dangling link.
 */
export function renameToFreeName(from: string, to: string): boolean {
  if (inspect(to)) return false
  // Only a hard link claims a name atomically. Renaming a folder can replace nothing but an empty folder.
  if (!inspect(from)?.isFile()) renameOwn(from, to)
  else if (claimByLink(from, to)) dropOldName(from, to)
  else if (inspect(to)) return false
  else renameOwn(from, to)
  return true
}

/** If that fails, the file keeps only its old name, as after a rename that fails. */
function dropOldName(from: string, to: string): void {
  try {
    fs.unlinkSync(raw(from))
  } catch (error) {
    if (inspect(from)) fs.unlinkSync(raw(to))
    throw error
  }
}

function claimByLink(from: string, to: string): boolean {
  try {
    fs.linkSync(raw(from), raw(to))
    return true
  } catch {
    // The name is taken, this filesystem has no hard links, or the rename will fail for the same cause.
    return false
  }
}

/** A folder can change its parent only while it is writable, so it is made so meanwhile. */
export function renameOwn(from: string, to: string): void {
  try {
    return fs.renameSync(raw(from), raw(to))
  } catch (error) {
    const stats = inspect(from)
    if (!hasCode(error, 'EACCES') || !stats?.isDirectory() || stats.mode & 0o200) throw error
    fs.chmodSync(raw(from), stats.mode | 0o200)
    let now = from
    try {
      fs.renameSync(raw(from), raw(to))
      now = to
    } finally {
      fs.chmodSync(raw(now), stats.mode)
    }
  }
}
