/** The empty file or folder that takes a moved target's place, for the real command to delete. */
import type { Stats } from 'node:fs'
import * as fs from 'node:fs/promises'
import { inspect, namesIn } from '../files/disk.ts'
import { raw } from '../files/names.ts'

/** Inode numbers get reused, so a stand-in is known by its mtime. Every filesystem, even FAT, can store this one. */
const MARK = new Date('1987-06-05T04:32:10Z')

/** Builds a stand-in at `draft`, to be renamed into place: an unmarked one must never be seen in the workspace. */
export async function makeStandIn(draft: string, original: Stats): Promise<void> {
  if (original.isDirectory()) await fs.mkdir(draft, 0o700)
  else await fs.writeFile(draft, '', { flag: 'wx', mode: original.mode & 0o777 })
  await fs.utimes(draft, MARK, MARK)
}

export function hasStandInMark(stats: Pick<Stats, 'mtimeMs'>): boolean {
  return stats.mtimeMs === MARK.getTime()
}

/** Removes what is at `path` if it is an untouched stand-in, and says whether it was. */
export async function removeStandIn(path: string): Promise<boolean> {
  const stats = await inspect(path)
  if (!stats || !hasStandInMark(stats)) return false
  if (stats.isFile() && stats.size === 0) await fs.unlink(raw(path))
  else if (stats.isDirectory() && (await namesIn(path)).length === 0) await fs.rmdir(raw(path))
  else return false
  return true
}
