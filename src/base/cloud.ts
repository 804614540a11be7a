/** Files that iCloud, OneDrive or their like have not downloaded. They have a size and no blocks, and opening one downloads it. */
import { spawnSync } from 'node:child_process'
import type { Stats } from 'node:fs'
import { release } from 'node:os'
import { dirname, join } from 'node:path'
import { unless } from './errors.ts'
import { inspect, namesIn } from './files.ts'
import { ancestors } from './paths.ts'

/** Linux's own filesystems have no such files, so a file with no blocks is sparse there. WSL shows the drives of Windows. */
export function mayBeInCloud(path: string): boolean {
  if (process.platform === 'darwin' || process.platform === 'win32') return true
  return /^\/mnt\/[a-z]\//.test(path) && /microsoft/i.test(release())
}

export const hasNoBlocks = (stats: Stats): boolean => stats.isFile() && stats.size > 0 && stats.blocks === 0

const look = (path: string): Stats | undefined => unless(['EACCES', 'EPERM', 'EBUSY'], () => inspect(path))

function pathsIn(folder: string): string[] {
  return (unless(['EACCES', 'EPERM'], () => namesIn(folder)) ?? []).map((name) => join(folder, name))
}

/** NTFS keeps a smaller file inside its record, where it takes no block. */
const LARGEST_INLINE = 1024

export function isNotDownloaded(path: string): boolean {
  const stats = mayBeInCloud(path) ? look(path) : undefined
  if (!stats || !hasNoBlocks(stats)) return false
  return process.platform === 'darwin' ? isDataless(path, stats) : stats.size > LARGEST_INLINE && countsBlocks(path, stats.dev)
}

/** The flag that macOS sets on such a file, and on no sparse or compressed one. */
const SF_DATALESS = 0x4000_0000
const PATHS_AT_ONCE = 200
const MOST_REMEMBERED = 200_000

const flagsByFile = new Map<string, number>()
const keyOf = ({ dev, ino, ctimeMs }: Stats): string => `${dev}:${ino}:${ctimeMs}`

/** Node does not give a file's flags. Starting `stat` takes long, so it is asked about the whole folder. */
function isDataless(path: string, stats: Stats): boolean {
  if (!flagsByFile.has(keyOf(stats))) readFlagsIn(dirname(path))
  if (!flagsByFile.has(keyOf(stats))) readFlags([{ path, stats }])
  return ((flagsByFile.get(keyOf(stats)) ?? SF_DATALESS) & SF_DATALESS) !== 0
}

interface Candidate {
  path: string
  stats: Stats
}

function readFlagsIn(folder: string): void {
  if (flagsByFile.size > MOST_REMEMBERED) flagsByFile.clear()
  const candidates = pathsIn(folder).flatMap((path): Candidate[] => {
    const stats = look(path)
    return stats && hasNoBlocks(stats) && !flagsByFile.has(keyOf(stats)) ? [{ path, stats }] : []
  })
  while (candidates.length > 0) readFlags(candidates.splice(0, PATHS_AT_ONCE))
}

function readFlags(candidates: Candidate[]): void {
  // It fails if a file has gone meanwhile, and still answers for the others.
  const { stdout } = spawnSync('/usr/bin/stat', ['-f', '%i %f', ...candidates.map(({ path }) => path)], { encoding: 'utf8' })
  const lines = (stdout ?? '').matchAll(/^(\d+) (\d+)$/gm)
  const byInode = new Map(lines.map(([, ino, flags]) => [Number(ino), Number(flags)]))
  for (const { stats } of candidates) {
    const flags = byInode.get(stats.ino)
    if (flags !== undefined) flagsByFile.set(keyOf(stats), flags)
  }
}

const MOST_PROBED = 200
const countsByDevice = new Map<number, boolean>()

/** Some network and virtual drives give no file any blocks. One file beside or above `path` that has some rules that out. */
function countsBlocks(path: string, device: number): boolean {
  const hasBlocks = (other: string): boolean => {
    const stats = look(other)
    return stats !== undefined && stats.dev === device && stats.isFile() && stats.blocks > 0
  }
  const counts =
    countsByDevice.get(device) ?? ancestors(path).some((folder) => pathsIn(folder).slice(0, MOST_PROBED).some(hasBlocks))
  countsByDevice.set(device, counts)
  return counts
}
