/** What a purge asks of the tables, and removes from them. */
import { attempt } from '../base/debug-log.ts'
import { isWithin } from '../base/paths.ts'
import type { Gap } from '../base/sentences.ts'
import { keptSize } from './changes.ts'
import { type Cutoffs, olderThan, within } from './conditions.ts'
import { hashOfFile } from './content/contents.ts'
import { LIST } from './database.ts'
import { entriesWhere, removeEntries } from './entries.ts'
import type { History } from './history.ts'
import type { Entry, Version } from './model.ts'
import { DATABASE_SUFFIXES } from './unit-paths.ts'
import { plainCopyOf, versionAt, versionColumns } from './versions.ts'

/** Changes whose old versions go although they are no entries, such as those of git's own files. */
export type OldChanges = { olderThan: Cutoffs } | { until: number; lastChange: number; within?: string[] }

/** As a condition on the change `c` and its step `s`. */
function conditionOf(history: History, old: OldChanges): string {
  if ('olderThan' in old) return olderThan(old.olderThan)
  const places = old.within ? ['0', ...old.within.map((place) => within(history, 'c.path', place))] : ['1']
  return `s.time <= ${Math.min(old.until, Number.MAX_SAFE_INTEGER)} AND +c.id <= ${old.lastChange} AND (${places.join(' OR ')})`
}

/** The copies of what those changes left at paths that are no longer covered, such as a folder that became unprotected. */
export const findLeftBehind = (history: History, old: OldChanges): number[] =>
  history.db.column(`SELECT v.id FROM steps s CROSS JOIN changes c ON c.step = s.id JOIN versions v ON v.id = c.new_version
    WHERE ${conditionOf(history, old)} AND v.content IS NOT NULL AND v.id NOT IN (SELECT version FROM snapshot)
      AND v.id NOT IN (SELECT old_version FROM changes WHERE old_version IS NOT NULL)`)

/** The ids of the changes that `old` describes. */
export const findOldChanges = (history: History, old: OldChanges): number[] =>
  history.db.column(`SELECT c.id FROM steps s CROSS JOIN changes c ON c.step = s.id WHERE ${conditionOf(history, old)}`)

/** What a purge needs of a change whose old version goes. It holds one for every file, so it is no whole `Change`. */
export interface Loss {
  id: number
  before: Version
}

/** The changes of `entry` at and under `path` that still have their old versions, each folder before its content. */
export function lossesIn(history: History, entry: Entry, path: string): Loss[] {
  const part = isWithin(path, entry.path) ? '' : `AND ${within(history, '+c.path', path)}`
  const sql = `SELECT c.id, ${versionColumns('v')} FROM changes c JOIN versions v ON v.id = c.old_version
    WHERE c.id BETWEEN ? AND ? ${part} AND v.gap IS NOT 'purged' ORDER BY c.id`
  const losses = history.db.map(sql, [entry.first, entry.last], (row: [number]) => {
    const before = versionAt(row, 1)
    return { id: row[0], before: before.id === entry.version.id ? Object.assign(entry.version, before) : before }
  })
  // An array that grew by pushes has spare room, and its copy has none. Together with reusing the entry's own version
  // above, that halves the memory of a purge of many single files.
  return losses.slice()
}

/**
 * The ids of the changes that led to the files which `changes` lost, under any of their names. An earlier version can hold
 * the same bytes, as before an append, and so can a database's log.
 */
export function earlierChanges({ db }: History, changes: number[]): number[] {
  const lost = `SELECT coalesce(c.old_path, c.path), max(c.id) FROM changes c JOIN versions v ON v.id = c.old_version
    WHERE c.id IN ${LIST} AND v.kind = 'file' GROUP BY 1`
  const atPaths = `SELECT c.id, c.scan, c.old_path, v.gap FROM changes c JOIN versions v ON v.id = c.old_version
    WHERE c.path IN ${LIST} AND c.scan <= ? ORDER BY c.id`
  const upTo = (path: string, lastScan: number): number[] => {
    const paths = DATABASE_SUFFIXES.map((suffix) => path + suffix)
    const rows = db.all<[id: number, scan: number, from: string | null, gap: Gap | null]>(atPaths, paths, lastScan)
    const own = rows.flatMap(([id, , , gap]) => (gap === 'purged' ? [] : id))
    const [, scan = 0, from] = rows.findLast(([, , each]) => each !== null) ?? []
    return from ? [...own, ...upTo(from, scan - 1)] : own
  }
  return db.map(lost, [changes], ([path, id]: [string, number]) => upTo(path, id)).flat()
}

export const contentsOf = ({ db }: History, versions: number[]): number[] =>
  db.column(`SELECT DISTINCT content FROM versions WHERE id IN ${LIST} AND content IS NOT NULL`, versions)

/** Whether any of the changes that `old` describes still has its old version, or has left a copy behind. */
export function hasOldVersions(history: History, old: OldChanges): boolean {
  const sql = `SELECT 1 FROM steps s CROSS JOIN changes c ON c.step = s.id JOIN versions v ON v.id = c.old_version
    WHERE ${conditionOf(history, old)} AND v.gap IS NOT 'purged' AND v.id NOT IN (SELECT version FROM snapshot)`
  return history.db.has(sql) || findLeftBehind(history, old).length > 0
}

/** The entries that are old under `after`, and not under `before`. */
export function countNewlyOld({ db }: History, before: Cutoffs, after: Cutoffs): number {
  return db.number(`SELECT count(*) FROM steps s CROSS JOIN entries e ON e.step = s.id
    WHERE ${olderThan(after)} AND NOT ${olderThan(before)}`)
}

/** Takes `entry` off the list or, if `path` lies in it, only that part. `members` are the changes at and under `path`. */
export function unlist(history: History, entry: Entry, path: string, members: Loss[]): void {
  if (path === entry.path) removeEntries(history, entry.first, entry.last)
  else removeEntries(history, members[0]?.id ?? 0, members.at(-1)?.id ?? 0)
  history.db.run('UPDATE entries SET size = max(0, size - ?) WHERE first_change = ?', keptSize(members), entry.first)
}

/** The entry that the change `c` belongs to. */
const ENTRY_OF =
  'SELECT first_change FROM entries WHERE first_change BETWEEN c.scan AND c.id AND last_change >= c.id ORDER BY first_change DESC LIMIT 1'

/** The old versions of those of `changes` that belong to no entry. */
export function unlistedVersionsOf({ db }: History, changes: number[]): number[] {
  const sql = `SELECT c.old_version FROM changes c WHERE c.id IN ${LIST} AND c.old_version IS NOT NULL AND (${ENTRY_OF}) IS NULL`
  return db.column(sql, changes)
}

/** The ids of the versions that have one of these contents, except those of entries that stay. */
export function unlistedVersionsWith({ db }: History, contents: number[]): number[] {
  const same = `SELECT id FROM versions WHERE content IN ${LIST}`
  const sql = `${same} AND slot IS NULL AND id NOT IN (SELECT c.old_version FROM changes c WHERE c.old_version IN (${same}) AND (${ENTRY_OF}))`
  return db.column(sql, contents, contents)
}

/** The files in the workspace that have these bytes, and with an id the entries that have. */
export function holdersOf(history: History, { contents, copies }: SameBytes): { path: string; id?: string }[] {
  const versions = `SELECT id FROM versions WHERE content IN ${LIST} OR (id IN ${LIST} AND slot IS NOT NULL)`
  const files = history.db.column<string>(`SELECT path FROM snapshot WHERE version IN (${versions})`, contents, copies)
  const holding = `e.first_change IN (SELECT (${ENTRY_OF}) FROM changes c WHERE c.old_version IN (${versions}))`
  const entries = entriesWhere(history, holding, contents, copies)
  return [...files.map((path) => ({ path: history.pathOf(path) })), ...entries.map(({ id, path }) => ({ id, path }))]
}

export interface SameBytes {
  contents: number[]
  /** Versions that have only a plain copy. */
  copies: number[]
}

/** What else has the bytes of one of `versions`. A plain copy is read only if the other side has a file of its size. */
export function sameBytesAs(history: History, versions: Version[]): SameBytes {
  const { db } = history
  const files = versions.filter(({ kind, size }) => kind === 'file' && size > 0)
  const others = `FROM versions v WHERE kind = 'file' AND size IN ${LIST} AND id NOT IN ${LIST}`
  const values = [[...new Set(files.map(({ size }) => size))], files.map(({ id }) => id)]
  const sizes = new Set(db.column<number>(`SELECT DISTINCT size ${others} AND coalesce(content, slot) IS NOT NULL`, ...values))
  const hashes = new Set(
    files.flatMap((file, done) => {
      history.monitor.report('purging', done, files.length)
      return (sizes.has(file.size) && hexHashOf(history, file)) || []
    }),
  )
  const copies = db
    .map(`SELECT ${versionColumns('v')} ${others} AND content IS NULL AND slot IS NOT NULL`, values, (row) => versionAt(row, 0))
    .filter((copy) => hashes.has(hexHashOf(history, copy) ?? ''))
  return {
    contents: db.column('SELECT id FROM contents WHERE hash IN (SELECT unhex(value) FROM json_each(?))', [...hashes]),
    copies: copies.map(({ id }) => id),
  }
}

function hexHashOf(history: History, version: Version): string | undefined {
  history.monitor.tick()
  if (version.content !== undefined) {
    return history.db.value('SELECT lower(hex(hash)) FROM contents WHERE id = ?', version.content)
  }
  const path = plainCopyOf(history, version)
  return path && attempt('hashing a plain copy', () => hashOfFile(path).toString('hex'))
}
