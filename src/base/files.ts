/** Questions about single paths. They take any file name, and treat absence as an answer. */
import * as fs from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { TrashError, unless } from './errors.ts'
import { fromBytes, raw } from './names.ts'
import { ancestors, expandHome } from './paths.ts'

export const ABSENT = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG']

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

/** Like `inspect`, but a path that this user may not look at counts as absent. */
export const inspectIfAllowed = (path: string): fs.Stats | undefined => unless(['EACCES'], () => inspect(path))

/** Changes with every write, since the ctime cannot be set back. */
export function stampOf(path: string): string | undefined {
  const stats = inspect(path)
  return stats && `${stats.ino}:${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}`
}

/** Where the system has no birth times, Node gives the ctime in their place. */
let hasBirthTimes: boolean | undefined

/** When a file was created, or 0 if that is not known. It tells a file from a later one with the same inode number. */
export function birthOf(stats: fs.Stats): number {
  hasBirthTimes ??= ['/', homedir()].map(inspect).some((each) => each && each.birthtimeMs !== each.ctimeMs)
  return hasBirthTimes ? stats.birthtimeMs : 0
}

export function namesIn(folder: string): string[] {
  const names = unless(ABSENT, () => fs.readdirSync(raw(folder))) ?? []
  // Text is twice as quick, but spoils a name that is not UTF-8.
  return names.some((name) => name.includes('\uFFFD')) ? fs.readdirSync(raw(folder), 'buffer').map(fromBytes) : names
}

export function linkText(path: string): string {
  return fromBytes(fs.readlinkSync(raw(path), 'buffer'))
}

/** The text of a small file, or "" if there is none. */
export function readText(path: string): string {
  return inspect(path) ? new TextDecoder().decode(fs.readFileSync(raw(path))) : ''
}

/** Linux gives up after this many too. */
const MOST_LINKS = 40

/**
 * `path` with links and `..` resolved as the kernel would. Whatever does not exist is appended as written. A link to nothing
 * gives the place that a write through it would create.
 */
export function realPath(path: string): string {
  let links = 0
  const resolved = (each: string): string => {
    const real = unless(ABSENT, () => fs.realpathSync.native(raw(each), 'buffer'))
    if (real) return fromBytes(real)
    if (dirname(each) === each) return each
    const place = join(resolved(dirname(each)), basename(each))
    if (!inspect(place)?.isSymbolicLink() || ++links > MOST_LINKS) return place
    const target = linkText(place)
    const reached = resolved(isAbsolute(target) ? target : dirname(place) + sep + target)
    // Links that go round in a circle lead nowhere.
    return links > MOST_LINKS ? place : reached
  }
  return resolved(path)
}

/** Undefined if this user may not look there. */
export const realPathIfAllowed = (path: string): string | undefined => unless(['EACCES'], () => realPath(path))

/** Like `realPath`, but a link at the very end stays a link: the place that `rm path` would empty. */
export function realPlace(path: string): string {
  return join(realPath(dirname(path)), basename(path))
}

/** The real place of a path as people type it: absolute, under `~`, or relative to `base`. */
export function placeOf(typed: string, base: string): string {
  if (typed === '') throw new TrashError('path-empty')
  if (typed.includes('\0')) throw new TrashError('path-has-nul')
  // A folder that is really named ~ is a common accident, and must not be taken for the home folder.
  const hasStrayTilde = typed.startsWith('~') && inspect(join(base, '~'))
  const place = realPlace(resolve(base, hasStrayTilde ? typed : expandHome(typed, homedir())))
  // This gives it the letter case that it has on the disk.
  return inspect(place)?.isSymbolicLink() === false ? realPath(place) : place
}

/** True also if nothing is there. */
export function isEmpty(path: string): boolean {
  const stats = inspectIfAllowed(path)
  return stats?.isDirectory() ? unless(['EACCES'], () => namesIn(path))?.length === 0 : !stats?.size
}

/** The top of the git repository that `start` is or lies in. An empty `.git` is a placeholder of an agent's sandbox. */
export function repositoryTop(start: string): string | undefined {
  return [start, ...ancestors(start)].find((folder) => !isEmpty(join(folder, '.git')))
}

export function freeSpace(folder: string): number {
  const { bavail, bsize } = fs.statfsSync(raw(folder))
  return bavail * bsize
}
