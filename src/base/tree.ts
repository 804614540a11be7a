/** Whole trees: list, copy, compare and remove. No link is followed. */
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { hasNoBlocks, isNotDownloaded, mayBeInCloud } from './cloud.ts'
import { BLOCK, blocksOf, NOT_DOWNLOADED, readInto, syncFolder, withDescriptor, withLocalFile } from './descriptors.ts'
import { DISK_FULL, hasCode, TrashError, unless } from './errors.ts'
import { ABSENT, freeSpace, inspect, kindOf, linkText, namesIn } from './files.ts'
import { raw } from './names.ts'
import type { Monitor } from './progress.ts'
import { makeLink, setMetadata } from './writing.ts'

interface WalkedPath {
  /** Relative to the root, which is itself "". */
  path: string
  stats: fs.Stats
}

/** Everything at and under `root`, each folder just before its content. `onDenied` is told of a folder that cannot be read. */
export function* walkTree(root: string, monitor: Monitor, onDenied?: (path: string) => void): Generator<WalkedPath> {
  const paths = ['']
  for (let path = paths.pop(); path !== undefined; path = paths.pop()) {
    monitor.tick()
    try {
      const stats = inspect(join(root, path))
      if (stats) yield { path, stats }
      if (stats?.isDirectory()) for (const name of namesIn(join(root, path))) paths.push(join(path, name))
    } catch (error) {
      if (!onDenied || !hasCode(error, 'EACCES', 'EPERM')) throw error
      onDenied(path)
    }
  }
}

/** The bytes in all files at and under `root` that can be seen. */
export function sizeOfTree(root: string, monitor: Monitor): number {
  return walkTree(root, monitor, () => {}).reduce((sum, { stats }) => sum + (stats.isFile() ? stats.size : 0), 0)
}

/** Whether all the bytes at and under `root` are on this machine. */
export function isAllDownloaded(root: string, monitor: Monitor): boolean {
  if (!mayBeInCloud(root)) return true
  return !walkTree(root, monitor, () => {}).some(({ path, stats }) => hasNoBlocks(stats) && isNotDownloaded(join(root, path)))
}

/** Room that a copy never takes, so that the history and the user's programs can still write. */
export const SPARE_ROOM = 16 << 20

/**
 * Makes a verified, synced copy of `from` at the unused path `to`, or leaves nothing there. Sockets, FIFOs and devices
 * hold no bytes and are left out.
 */
export function copyTree(from: string, to: string, monitor: Monitor): void {
  const nodes = walkTree(from, monitor)
    .filter(({ stats }) => kindOf(stats) !== 'special')
    .toArray()
  const size = nodes.reduce((sum, { stats }) => sum + (stats.isFile() ? stats.size : 0), 0)
  const noRoom = (): TrashError => new TrashError('no-room', { path: dirname(to), needed: size, free: freeSpace(dirname(to)) })
  if (size + Math.min(size, SPARE_ROOM) > freeSpace(dirname(to))) throw noRoom()
  try {
    for (const [at, { path, stats }] of nodes.entries()) {
      monitor.report('copying', at, nodes.length)
      if (stats.isDirectory()) fs.mkdirSync(raw(join(to, path)), 0o700)
      else if (stats.isFile()) copyFile(join(from, path), join(to, path), monitor)
      else makeLink(linkText(join(from, path)), join(to, path))
    }
    // From the inside out: filling a folder changes its mtime, and its mode may forbid entering it.
    for (const { path, stats } of nodes.toReversed()) {
      if (stats.isDirectory()) syncFolder(join(to, path))
      setMetadata(join(to, path), { kind: kindOf(stats), mode: stats.mode, uid: stats.uid, gid: stats.gid, mtime: stats.mtimeMs })
    }
  } catch (error) {
    removeTree(to, monitor)
    throw hasCode(error, ...DISK_FULL) ? noRoom() : error
  }
}

function copyFile(from: string, to: string, monitor: Monitor): void {
  fs.copyFileSync(raw(from), raw(to), fs.constants.COPYFILE_EXCL | fs.constants.COPYFILE_FICLONE)
  // Windows syncs only what is open for writing.
  fs.chmodSync(raw(to), 0o600)
  withDescriptor(to, 'r+', fs.fsyncSync)
  // A log that grows meanwhile is still copied correctly.
  if (!startsWithFile(from, to, monitor)) throw new TrashError('changed-while-copied', { path: from })
}

/** Whether the file at `path` begins with all the bytes of the file `start`. */
function startsWithFile(path: string, start: string, monitor: Monitor): boolean {
  return withLocalFile(path, (whole) =>
    blocksOf(start).every((block, at) => {
      monitor.tick()
      return readInto(whole, Buffer.allocUnsafe(block.length), at * BLOCK).equals(block)
    }),
  )
}

/** Whether everything in `copy` is still in `original`, byte for byte, so that the copy holds nothing of its own. */
export function isIntact(original: string, copy: string, monitor: Monitor): boolean {
  return walkTree(copy, monitor).every(({ path, stats: kept }) => {
    const here = join(original, path)
    const there = join(copy, path)
    const now = inspect(here)
    if (!now || kindOf(now) !== kindOf(kept)) return false
    if (kept.isSymbolicLink()) return linkText(here) === linkText(there)
    if (kept.isFile()) return now.size === kept.size && unless(NOT_DOWNLOADED, () => startsWithFile(here, there, monitor))
    // A folder with another mtime has lost or gained a name, or is a new folder: not worth reading through.
    return Math.abs(now.mtimeMs - kept.mtimeMs) <= 1
  })
}

/** How many bytes longer than its root a path may get. With one more name it is still short enough for every system. */
const DEEPEST_PATH = 600

/** Removes `root` and all under it, however deep or read-only. It fails at a mount point, whose content is left alone. */
export function removeTree(root: string, monitor: Monitor): void {
  const device = inspect(dirname(root))?.dev
  const movedUp: string[] = []
  const remove = (path: string): void => {
    monitor.tick()
    const stats = inspect(path)
    if (!stats?.isDirectory()) return void (stats && unless(ABSENT, () => fs.unlinkSync(raw(path))))
    if (stats.dev === device) {
      if ((stats.mode & 0o700) !== 0o700) unless(['EPERM'], () => fs.chmodSync(raw(path), 0o700))
      // No file call takes a path past the system's limit, so a deep folder is first moved up.
      if (Buffer.byteLength(path) > Buffer.byteLength(root) + DEEPEST_PATH) {
        const top = join(root, crypto.randomUUID())
        movedUp.push(top)
        return fs.renameSync(raw(path), raw(top))
      }
      for (const name of namesIn(path)) remove(join(path, name))
    }
    // Removing one of these may add more, which the loop also reaches.
    if (path === root) for (const top of movedUp) remove(top)
    unless(ABSENT, () => fs.rmdirSync(raw(path)))
  }
  remove(root)
}
