/** Dropping versions, and getting their space back. */
import { freeSpace } from '../base/files.ts'
import type { Gap } from '../base/sentences.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import { sqlText } from './conditions.ts'
import { LIST } from './database.ts'
import type { History } from './history.ts'

/** The versions stay listed, with `gap` as the reason. What is in the snapshot is never dropped. */
export function dropVersions({ db }: History, ids: number[], gap: Gap): void {
  const sql = `UPDATE versions SET content = NULL, target = NULL, folder = NULL, slot = NULL, gap = ?
    WHERE id IN ${LIST} AND id NOT IN (SELECT version FROM snapshot)`
  db.run(sql, gap, ids)
}

/** Small enough for the log to fit in the reserve, since deleted content is overwritten. */
const BYTES_AT_ONCE = 384 << 10
const PAGES_AT_ONCE = 48

/** Deletes the versions and content that nothing refers to. It needs the lock. */
export function collectGarbage(history: History): void {
  const { db } = history
  db.run(`DELETE FROM versions WHERE id NOT IN (SELECT version FROM snapshot)
    AND id NOT IN (SELECT old_version FROM changes WHERE old_version IS NOT NULL)
    AND id NOT IN (SELECT new_version FROM changes WHERE new_version IS NOT NULL)`)
  const inUse = 'SELECT content FROM versions WHERE content IS NOT NULL'
  const unused = db
    .all<[number, number]>(
      `SELECT id, coalesce(length(data), 0) FROM contents
    WHERE id NOT IN (${inUse}) AND id NOT IN (SELECT chunk FROM chunks WHERE content IN (${inUse})) ORDER BY data IS NOT NULL`,
    )
    .toReversed()
  const total = unused.length
  while (unused.length > 0) {
    history.monitor.report('tidying', total - unused.length, total)
    db.write(() => {
      let bytes = 0
      for (let next = unused.pop(); next; next = bytes < BYTES_AT_ONCE ? unused.pop() : undefined) {
        const [id, size] = next
        db.run('DELETE FROM chunks WHERE content = ?', id)
        db.run('DELETE FROM contents WHERE id = ?', id)
        bytes += size + 1024
      }
    })
    makeRoomInLog(history)
  }
}

/** Lets the log start again from its beginning, where it could not grow. */
function makeRoomInLog(history: History): void {
  if (history.isShortOfRoom && !history.db.isInTransaction) history.db.exec('PRAGMA wal_checkpoint(RESTART)')
}

/** Rewriting a larger file is too slow for a person to wait for. */
const LARGEST_SCRUBBED_AT_ONCE = 256 << 20
const LONGEST_WAIT_MS = 5000
const SCRUB_DUE = 'scrub'

export const isScrubDue = (history: History): boolean => history.getMeta(SCRUB_DUE) === true

/**
 * SQLite overwrites what it deletes, but when it moves a short row between pages it can leave a stale copy in a page's
 * unused middle. Rewriting the file is rid of those. A large file, or one on a full disk, is left to the next `scrubIfDue`.
 */
export function scrubSoon(history: History): void {
  history.setMeta(SCRUB_DUE, true)
  if (history.size < LARGEST_SCRUBBED_AT_ONCE) scrubIfDue(history)
}

export function scrubIfDue(history: History): void {
  const { db, size, folder } = history
  // The new file is built in a temporary one, and goes through the log.
  if (!isScrubDue(history) || 2 * size + SPARE_ROOM > freeSpace(folder)) return
  // Or a copy of all content would pass through the system's temporary folder.
  db.exec(`PRAGMA temp_store_directory = ${sqlText(folder)}`)
  try {
    // In one call, so that a thread which is stopped for taking long has still finished.
    db.exec(`VACUUM; DELETE FROM meta WHERE key = '${SCRUB_DUE}'`)
  } finally {
    db.exec("PRAGMA temp_store_directory = ''")
  }
}

/** Gives free pages back to the filesystem, and empties the log. */
export function compact(history: History): void {
  const { db } = history
  while (db.number('PRAGMA freelist_count') > 0) {
    history.monitor.tick()
    db.exec(`PRAGMA incremental_vacuum(${history.isShortOfRoom ? PAGES_AT_ONCE : 2048})`)
    makeRoomInLog(history)
  }
  // It is busy while another thread's checkpoint runs, and the log may hold what was purged.
  for (const until = Date.now() + LONGEST_WAIT_MS; db.value('PRAGMA wal_checkpoint(TRUNCATE)') && Date.now() < until;) {
    history.monitor.tick()
  }
}

/** What SQLite finds wrong with the file's own structure. */
export const faultsIn = ({ db }: History): string[] => db.column<string>('PRAGMA integrity_check').filter((line) => line !== 'ok')

export const contentsInUse = ({ db }: History): number[] =>
  db.column('SELECT DISTINCT content FROM versions WHERE content IS NOT NULL')
