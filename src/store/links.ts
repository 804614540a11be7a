/**
 * How many names a file had when something wrote over its bytes. An undo may write through a name that no scan sees, such
 * as one in a package store, only if the step did so too. Nothing is noted for a file with one name.
 */
import type { Stats } from 'node:fs'
import { birthOf } from '../base/files.ts'
import { LIST } from './database.ts'
import type { History } from './history.ts'
import { pruneLinkedVersions } from './linked-versions.ts'
import type { Version } from './model.ts'
import { versionAt, versionColumns } from './versions.ts'

const keyOf = (file: Stats, { content = 0 }: Version): string => `links ${content} ${file.ino} ${birthOf(file)}`

/** `file` has just been found written in place, and `old` is what it held. */
export function noteLinks(history: History, file: Stats, old: Version): void {
  if (file.nlink > 1) history.setMeta(keyOf(file, old), file.nlink)
}

/** The number of names that `file` had when it last stopped being `old`. */
export const linksWhenWritten = (history: History, file: Stats, old: Version): number =>
  history.getMeta<number>(keyOf(file, old)) ?? 1

/** The versions of these sizes that have a plain copy, which may be one more name of a present file. */
export function plainCopiesSized({ db }: History, sizes: number[]): Version[] {
  const sql = `SELECT ${versionColumns('v')} FROM versions v WHERE slot IS NOT NULL AND kind = 'file' AND size IN ${LIST}`
  return db.all(sql, sizes).map((row) => versionAt(row, 0))
}

/** Forgets what was noted of hard links, for content and versions that are no longer kept. */
export function pruneLinks(history: History): void {
  const { db } = history
  pruneLinkedVersions(history)
  const content = "CAST(substr(key, length('links ') + 1) AS INTEGER)"
  db.run(`DELETE FROM meta WHERE key GLOB 'links *' AND ${content} != 0 AND ${content} NOT IN (SELECT id FROM contents)`)
}
