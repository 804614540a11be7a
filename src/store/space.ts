/** Dropping versions, and getting their space back. */
import { freeSpace } from '../base/files.ts'
import type { Gap } from '../base/sentences.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import { sqlText } from './conditions.ts'
import { footprintCounter } from './content/footprints.ts'
import { LIST, PAGE } from './database.ts'
import type { History } from './history.ts'
import { sizeOfFiles } from './total.ts'

/** The versions stay listed, with `gap` as the reason. What is in the snapshot is never dropped. */
export function dropVersions({ db }: History, ids: number[], gap: Gap): void {
  const sql = `UPDATE versions SET content = NULL, target = NULL, folder = NULL, slot = NULL, gap = ?
    WHERE id IN ${LIST} AND id NOT IN (SELECT version FROM snapshot)`
  db.run(sql, gap, ids)
}

/** Small enough for the log to fit in the reserve, since deleted content is overwritten. */
const BYTES_AT_ONCE = 384 << 10
const PAGES_AT_ONCE = 48

/** About a tenth of a second's work. */
const BYTES_IN_A_SLICE = 8 << 20

/** An SQL condition for a version that the snapshot or a change refers to. */
const IS_REFERRED_TO = `(id IN (SELECT version FROM snapshot)
  OR id IN (SELECT old_version FROM changes WHERE old_version IS NOT NULL)
  OR id IN (SELECT new_version FROM changes WHERE new_version IS NOT NULL))`

/** A query for the ids and lengths of the contents that no version uses. Only versions for which `needs` holds count. */
const unusedContents = (needs: string): string =>
  `WITH used AS (SELECT content FROM versions WHERE content IS NOT NULL AND ${needs})
   SELECT id, coalesce(length(data), 0) FROM contents
   WHERE id NOT IN used AND id NOT IN (SELECT chunk FROM chunks WHERE content IN used)`

/** Deletes the versions and content that nothing refers to. */
export function collectGarbage(history: History): void {
  const { db } = history
  let unused: [id: number, length: number][] = []
  let total = 0
  let writes: number | undefined
  const removeSome = (): number => {
    let bytes = 0
    for (let next = unused.pop(); next; next = bytes < BYTES_AT_ONCE ? unused.pop() : undefined) {
      const [id, length] = next
      db.run('DELETE FROM chunks WHERE content = ?', id)
      db.run('DELETE FROM contents WHERE id = ?', id)
      bytes += length + 1024
    }
    return bytes
  }
  history.inSlices(() => {
    // Whoever had the lock in between may have stored the same bytes again.
    if (writes !== history.writesByOthers) {
      db.run(`DELETE FROM versions WHERE NOT ${IS_REFERRED_TO}`)
      // Taken from the end, so that a list goes before its chunks.
      unused = db.all(`${unusedContents('1')} ORDER BY data IS NULL, id DESC`)
      total = unused.length
      writes = history.writesByOthers
    }
    for (let bytes = 0; unused.length > 0 && bytes < BYTES_IN_A_SLICE; makeRoomInLog(history)) {
      history.monitor.report('tidying', total - unused.length, total)
      bytes += db.write(removeSome)
    }
    return unused.length > 0
  })
}

/** The bytes of content that come free if the versions `dropped`, or all that are not in the snapshot, lose theirs. */
export function spaceOfContent({ db }: History, dropped: number[] | 'all-old'): number {
  const isPresent = 'id IN (SELECT version FROM snapshot)'
  const needs = dropped === 'all-old' ? isPresent : `(${isPresent} OR (${IS_REFERRED_TO} AND id NOT IN ${LIST}))`
  const footprintOf = footprintCounter()
  let bytes = 0
  db.each(`${unusedContents(needs)} ORDER BY id`, dropped === 'all-old' ? [] : [dropped], ([, length]: [number, number]) => {
    bytes += footprintOf(length)
  })
  return bytes
}

/** What the history's files take beyond its data: free pages, and the log. `compact` gives it back. */
export const slackOf = (history: History): number => Math.max(0, sizeOfFiles(history.folder) - history.size)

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
 * unused middle. Rewriting the file removes those. A large file, or one on a full disk, is left to the next `scrubIfDue`.
 */
export function scrubSoon(history: History): void {
  history.setMeta(SCRUB_DUE, true)
  if (history.size < LARGEST_SCRUBBED_AT_ONCE) scrubIfDue(history)
}

/** What `scrubSoon` frees besides: rewriting the file packs the rows, whose pages earlier deletions have left half empty. */
export function spaceFreedByScrub(history: History): number {
  if (history.size >= LARGEST_SCRUBBED_AT_ONCE) return 0
  // The last page of each table stays, and so do the gaps that long content leaves.
  const sql = `SELECT total(max(0, unused - ${PAGE})) FROM sqlite_schema s CROSS JOIN dbstat('main', 1) d ON d.name = s.name
    WHERE s.name != 'contents'`
  return history.db.number(sql)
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

/** Gives free pages back to the filesystem, and empties the log unless someone is reading. */
export function compact(history: History): void {
  const { db } = history
  history.inSlices(() => {
    history.monitor.tick()
    db.exec(`PRAGMA incremental_vacuum(${history.isShortOfRoom ? PAGES_AT_ONCE : BYTES_IN_A_SLICE / PAGE})`)
    makeRoomInLog(history)
    return db.number('PRAGMA freelist_count') > 0
  })
  history.exclusively(() => history.tryEmptyingLog())
}

/** After a purge the log holds what was purged, so this waits for whoever reads it or copies it into the file. */
export function emptyLog({ db, monitor }: History): void {
  for (const until = Date.now() + LONGEST_WAIT_MS; db.value('PRAGMA wal_checkpoint(TRUNCATE)') && Date.now() < until;) {
    monitor.tick()
  }
}

export const contentsInUse = ({ db }: History): number[] =>
  db.column('SELECT DISTINCT content FROM versions WHERE content IS NOT NULL')

export const keepsAnyBytes = ({ db }: History): boolean =>
  db.has('SELECT 1 FROM versions WHERE content IS NOT NULL OR slot IS NOT NULL')
