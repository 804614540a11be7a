/**
 * Single file calls that take any file name and treat absence as an answer.
 *
 * Calls on one name are synchronous: they take microseconds, and a trip through Node's thread pool takes fifty times
 * as long. Whatever grows with the data is asynchronous, and loops over many names go through `mapYielding`.
 */
import * as fs from 'node:fs'
import { type FileHandle, open, readdir } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { hasCode, ignoring, unless } from './errors.ts'
import { fromBytes, raw } from './names.ts'
import { ancestors } from './paths.ts'

export const ABSENT = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG']

const TURN_MS = 8
let turnStarted = 0

/** Lets the rest of the process run if the current loop has had its turn. */
export async function yieldIfDue(): Promise<void> {
  if (performance.now() - turnStarted < TURN_MS) return
  await setImmediate()
  turnStarted = performance.now()
}

/** Maps `items` one after another without holding up the event loop. */
export async function mapYielding<Item, Result>(
  items: Iterable<Item>,
  act: (item: Item, at: number) => Result | Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    if (results.length > 0) await yieldIfDue()
    results.push(await act(item, results.length))
  }
  return results
}

export type Kind = 'file' | 'folder' | 'link' | 'special'

export function kindOf(stats: Pick<fs.Stats, 'isFile' | 'isDirectory' | 'isSymbolicLink'>): Kind {
  if (stats.isSymbolicLink()) return 'link'
  if (stats.isDirectory()) return 'folder'
  return stats.isFile() ? 'file' : 'special'
}

/** What is at `path`, without following a link there. */
export function inspect(path: string): fs.Stats | undefined {
  return unless(ABSENT, () => fs.lstatSync(raw(path), { throwIfNoEntry: false }))
}

/** Changes with every write, since the ctime cannot be set back. */
export function versionOf(path: string): string | undefined {
  const stats = inspect(path)
  return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`
}

export async function namesIn(folder: string): Promise<string[]> {
  const names = await readdir(raw(folder), 'buffer').catch(ignoring(...ABSENT))
  return names?.map(fromBytes) ?? []
}

export function linkText(path: string): string {
  return fromBytes(fs.readlinkSync(raw(path), 'buffer'))
}

/** On Windows only a junction can be made without special rights, and it serves for any absolute link to a folder. */
export function makeLink(text: string, path: string): void {
  const isJunction = process.platform === 'win32' && isAbsolute(text) && inspect(text)?.isFile() !== true
  fs.symlinkSync(raw(text), raw(path), isJunction ? 'junction' : undefined)
}

/** The text of a small file, or "" if there is none. */
export function readText(path: string): string {
  return inspect(path) ? new TextDecoder().decode(fs.readFileSync(raw(path))) : ''
}

/** `path` with links and `..` resolved as the kernel would. Whatever does not exist is appended as written. */
export function realPath(path: string): string {
  const real = unless(ABSENT, () => fs.realpathSync.native(raw(path), 'buffer'))
  if (real) return fromBytes(real)
  return dirname(path) === path ? path : realPlace(path)
}

/** Like `realPath`, but a link at the very end stays a link: the place that `rm path` would empty. */
export function realPlace(path: string): string {
  return join(realPath(dirname(path)), basename(path))
}

/** The top of the git repository that `start` is or lies in. */
export function repositoryTop(start: string): string | undefined {
  return [start, ...ancestors(start)].find((folder) => unless(['EACCES'], () => inspect(join(folder, '.git'))))
}

export function makePrivateFolder(path: string): void {
  fs.mkdirSync(raw(path), { recursive: true, mode: 0o700 })
}

/** Makes a folder's list of names durable. Windows and some network filesystems have no such call. */
export async function syncFolder(path: string): Promise<void> {
  await withFile(path, 'r', (folder) => folder.sync()).catch(ignoring('EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'))
}

/** Neither follows a link nor waits on a FIFO that has just taken the file's place. */
export const CAREFULLY = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK

export async function withFile<T>(path: string, flags: string | number, use: (file: FileHandle) => Promise<T>): Promise<T> {
  const file = await open(raw(path), flags, 0o600)
  try {
    return await use(file)
  } finally {
    await file.close()
  }
}

export function withDescriptor<T>(path: string, flags: string | number, use: (descriptor: number) => T): T {
  const descriptor = fs.openSync(raw(path), flags, 0o600)
  try {
    return use(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

export function writeAll(file: number, bytes: Buffer, position?: number): void {
  for (let done = 0; done < bytes.length;) {
    done += fs.writeSync(file, bytes, done, bytes.length - done, position === undefined ? null : position + done)
  }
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

/**
 * Renames `from` to `to` unless that name is taken.
 * @returns false if it is taken, also by a dangling link.
 */
export function renameToFreeName(from: string, to: string): boolean {
  if (inspect(to)) return false
  // Only a hard link claims a name atomically. Renaming a folder can replace nothing but an empty folder.
  if (inspect(from)?.isFile()) {
    try {
      fs.linkSync(raw(from), raw(to))
    } catch (error) {
      if (hasCode(error, 'EEXIST')) return false
      // This filesystem has no hard links, or the rename will fail for the same cause.
      renameOwn(from, to)
      return true
    }
    fs.unlinkSync(raw(from))
  } else {
    renameOwn(from, to)
  }
  return true
}

/** Renames something of ours. A folder can change its parent only while it is writable, so it is made so meanwhile. */
export function renameOwn(from: string, to: string): void {
  const stats = fs.lstatSync(raw(from))
  if (!stats.isDirectory() || stats.mode & 0o200) return fs.renameSync(raw(from), raw(to))
  fs.chmodSync(raw(from), stats.mode | 0o200)
  let now = from
  try {
    fs.renameSync(raw(from), raw(to))
    now = to
  } finally {
    fs.chmodSync(raw(now), stats.mode)
  }
}
