/** Single file calls that take any file name and treat absence as an answer. */
import type { Stats } from 'node:fs'
import * as fs from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { ignoring } from '../errors.ts'
import { fromBytes, raw } from './names.ts'

/** How many file calls to keep in flight. More only queue behind Node's thread pool. */
export const PARALLEL = { concurrency: 16 }

export const ignoreAbsent = ignoring('ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG')

export type Kind = 'file' | 'folder' | 'link' | 'special'

export function kindOf(stats: Pick<Stats, 'isFile' | 'isDirectory' | 'isSymbolicLink'>): Kind {
  if (stats.isSymbolicLink()) return 'link'
  if (stats.isDirectory()) return 'folder'
  return stats.isFile() ? 'file' : 'special'
}

/** What is at `path`, without following a link there. */
export function inspect(path: string): Promise<Stats | undefined> {
  return fs.lstat(raw(path)).catch(ignoreAbsent)
}

export async function namesIn(folder: string): Promise<string[]> {
  const names = await fs.readdir(raw(folder), 'buffer').catch(ignoreAbsent)
  return names?.map(fromBytes) ?? []
}

export async function linkText(path: string): Promise<string> {
  return fromBytes(await fs.readlink(raw(path), 'buffer'))
}

/** `path` with links and `..` resolved as the kernel would. Whatever does not exist is appended as written. */
export async function realPath(path: string): Promise<string> {
  const real = await fs.realpath(raw(path), 'buffer').catch(ignoreAbsent)
  if (real) return fromBytes(real)
  return dirname(path) === path ? path : realPlace(path)
}

/** Like `realPath`, but a link at the very end stays a link: the place that `rm path` would empty. */
export async function realPlace(path: string): Promise<string> {
  return join(await realPath(dirname(path)), basename(path))
}

export async function makePrivateFolder(path: string): Promise<void> {
  await fs.mkdir(raw(path), { recursive: true, mode: 0o700 })
}

/** Makes a folder's list of names durable. Windows and some network filesystems have no such call. */
export async function syncFolder(path: string): Promise<void> {
  await withFile(path, 'r', (folder) => folder.sync()).catch(ignoring('EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'))
}

export async function withFile<T>(path: string, flags: string | number, use: (file: fs.FileHandle) => Promise<T>): Promise<T> {
  const file = await fs.open(raw(path), flags, 0o600)
  try {
    return await use(file)
  } finally {
    await file.close()
  }
}

/** Replaces a small file so that readers see all of the old text or all of the new. */
export async function writeWhole(path: string, text: string): Promise<void> {
  const draft = `${path}.${crypto.randomUUID()}.tmp`
  await makePrivateFolder(dirname(path))
  try {
    await fs.writeFile(draft, text, { mode: 0o600, flush: true })
    await fs.rename(draft, path)
  } finally {
    await fs.rm(draft, { force: true })
  }
}

/**
 * Renames `from` to `to` unless that name is taken.
 * @returns false if it is taken, also by a dangling link.
 */
export async function renameToFreeName(from: string, to: string): Promise<boolean> {
  if (await inspect(to)) return false
  // Only a hard link claims a name atomically. Renaming a folder can replace nothing but an empty folder.
  if ((await fs.lstat(raw(from))).isFile()) {
    const failure = await fs.link(raw(from), raw(to)).catch((error: NodeJS.ErrnoException) => error)
    if (failure?.code === 'EEXIST') return false
    if (!failure) {
      await fs.unlink(raw(from))
      return true
    }
  }
  await renameOwn(from, to)
  return true
}

/** Renames something of ours. A folder can change its parent only while it is writable, so it is made so meanwhile. */
export async function renameOwn(from: string, to: string): Promise<void> {
  const stats = await fs.lstat(raw(from))
  if (!stats.isDirectory() || stats.mode & 0o200) return fs.rename(raw(from), raw(to))
  await fs.chmod(raw(from), stats.mode | 0o200)
  let now = from
  try {
    await fs.rename(raw(from), raw(to))
    now = to
  } finally {
    await fs.chmod(raw(now), stats.mode)
  }
}
