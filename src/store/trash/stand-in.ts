/** The empty file or folder that takes a moved target's place, for the real command to delete. */
import * as fs from 'node:fs'
import { inspect, namesIn } from '../../base/files.ts'
import { raw } from '../../base/names.ts'

/** Inode numbers get reused, so a stand-in is known by its mtime. Every filesystem, even FAT, can store this one. */
const MARK = new Date('1987-06-05T04:32:10Z')

/** It is unmarked for a moment, so where it can be, it is built elsewhere and renamed into place. */
export function makeStandIn(path: string, original: fs.Stats): void {
  if (original.isDirectory()) fs.mkdirSync(raw(path), 0o700)
  else fs.writeFileSync(raw(path), '', { flag: 'wx', mode: original.mode & 0o777 })
  fs.utimesSync(raw(path), MARK, MARK)
}

export function isStandIn(path: string, stats: fs.Stats | undefined = inspect(path)): boolean {
  if (stats?.mtimeMs !== MARK.getTime()) return false
  return stats.isDirectory() ? namesIn(path).length === 0 : stats.isFile() && stats.size === 0
}

/** Removes what is at `path` if it is an untouched stand-in, and says whether it was. */
export function removeStandIn(path: string): boolean {
  const stats = inspect(path)
  if (!stats || !isStandIn(path, stats)) return false
  if (stats.isFile()) fs.unlinkSync(raw(path))
  else fs.rmdirSync(raw(path))
  return true
}
