/** The `snapshot` table: the version that each covered path had at the last scan, and what tells whether it still has. */
import { newToken } from '../base/owner.ts'
import type { Gap } from '../base/sentences.ts'
import type { History } from './history.ts'
import type { Version } from './model.ts'
import { versionAt, versionColumns } from './versions.ts'

export interface SnapshotRow {
  path: string
  ctime: number
  inode: number
  birth: number
  isRacy: boolean
}

/** The key of a fact that changes with every write, which tells another process that its tree is out of date. */
export const SNAPSHOT_REVISION = 'snapshot'

const ROWS_AT_ONCE = 1000
const WITH_VERSIONS = 'snapshot CROSS JOIN versions v ON v.id = version'

export function readSnapshot(history: History, visit: (row: SnapshotRow, version: Version) => void): void {
  const sql = `SELECT path, ctime, inode, birth, is_racy, ${versionColumns('v')} FROM ${WITH_VERSIONS}
    WHERE version > ? ORDER BY version LIMIT ${ROWS_AT_ONCE}`
  for (let last = 0; ;) {
    history.monitor.tick()
    const rows = history.db.all<[string, number, number, number, number]>(sql, last)
    for (const row of rows) {
      const version = versionAt(row, 5)
      visit({ path: history.pathOf(row[0]), ctime: row[1], inode: row[2], birth: row[3], isRacy: row[4] === 1 }, version)
      last = version.id
    }
    if (rows.length < ROWS_AT_ONCE) return
  }
}

/** It reads the whole table, so it is for a few paths only. */
export function versionInSnapshot(history: History, path: string): Version | undefined {
  const row = history.db.one(`SELECT ${versionColumns('v')} FROM ${WITH_VERSIONS} WHERE path = ?`, history.stored(path))
  return row && versionAt(row, 0)
}

export const rowsInSnapshot = ({ db }: History): number => db.number('SELECT count(*) FROM snapshot')

export function putInSnapshot(history: History, version: number, { path, ctime, inode, birth, isRacy }: SnapshotRow): void {
  const sql = 'INSERT OR REPLACE INTO snapshot VALUES (?, ?, ?, ?, ?, ?)'
  history.db.run(sql, version, history.stored(path), ctime, inode, birth, isRacy)
}

export function removeFromSnapshot({ db }: History, version: number): void {
  db.run('DELETE FROM snapshot WHERE version = ?', version)
}

export const isInSnapshot = ({ db }: History, version: number): boolean =>
  db.has('SELECT 1 FROM snapshot WHERE version = ?', version)

export const pathsWithInode = (history: History, inode: number): string[] =>
  history.db.column<string>('SELECT path FROM snapshot WHERE inode = ?', inode).map((path) => history.pathOf(path))

/** How many of the workspace's files are covered, other than git's own, and the paths that are not. Undefined before the first scan. */
export function coveredFiles(history: History): { files: number; leftOut: { gap: Gap; path: string }[] } | undefined {
  const { db } = history
  if (!db.has('SELECT 1 FROM snapshot')) return undefined
  return {
    files: db.number(
      `SELECT count(*) FROM ${WITH_VERSIONS} WHERE kind != 'folder' AND gap IS NULL AND '/' || path NOT GLOB '*/.git/*'
        AND path NOT GLOB '/*' AND path NOT GLOB '?:\\*'`,
    ),
    leftOut: db
      .all<[Gap, string]>(`SELECT gap, path FROM ${WITH_VERSIONS} WHERE gap NOT IN ('no-setting', 'credential')`)
      .map(([gap, path]) => ({ gap, path: history.pathOf(path) })),
  }
}

/** Tells every process that the snapshot which it has in memory is out of date. */
export const outdateSnapshot = (history: History): void => history.setMeta(SNAPSHOT_REVISION, newToken())

/** The size of the present files of up to `largest` bytes that have a copy. */
export const sizeOfCover = ({ db }: History, largest: number): number =>
  db.number(`SELECT total(size) FROM ${WITH_VERSIONS} WHERE content IS NOT NULL AND size <= ?`, largest)

/** For the version of each present file that has no copy, why not. */
export const uncoveredVersions = ({ db }: History): Map<number, Gap> =>
  new Map(
    db.all<[number, Gap]>(
      `SELECT version, gap FROM ${WITH_VERSIONS} WHERE kind = 'file' AND content IS NULL AND gap IS NOT NULL`,
    ),
  )
