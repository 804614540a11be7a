/** The queries behind lists and figures. They group and count in SQL, since a history can have millions of entries. */
import { LIST, type Value } from './database.ts'
import { ENTRY_PATH, ENTRY_TABLES, type EntryFilter, IS_KEPT, IS_PART_BACK, whereEntries } from './entries.ts'
import type { History } from './history.ts'
import { pathMatches } from './search.ts'

export function countEntries(history: History, filter: EntryFilter): number {
  const { text, values } = whereEntries(history, filter)
  return history.db.number(`SELECT count(*) FROM ${ENTRY_TABLES} WHERE ${text}`, ...values)
}

/** `entries` and `bytes` are of what can be restored. */
export function totalsOf({ db }: History): { entries: number; bytes: number; steps: number } {
  const [entries = 0, bytes = 0] = db.one<number[]>(`SELECT count(*), total(e.size) FROM ${ENTRY_TABLES} WHERE ${IS_KEPT}`) ?? []
  return { entries, bytes, steps: db.number('SELECT count(*) FROM steps') }
}

/** The paths that can be restored. What an undo set aside is no loss, and only a path's newest entry counts. */
export function countLostPaths(history: History, filter: EntryScope): number {
  const { text, values } = whereEntries(history, filter)
  const newest = `SELECT max(e.first_change), ${IS_KEPT} AND s.actor != 'undo' AS counts FROM ${ENTRY_TABLES}
    WHERE ${text} GROUP BY ${ENTRY_PATH}`
  return history.db.number(`SELECT total(counts) FROM (${newest})`, ...values)
}

/** The newest step first. The entries' own index has all that is needed. */
export function countByStep(
  history: History,
  filter: EntryScope,
): { step: number; time: number; count: number; restored: number }[] {
  const { text, values } = whereEntries(history, filter)
  const sql = `SELECT s.id, s.time, count(*), count(e.restored_to) FROM steps s CROSS JOIN entries e ON e.step = s.id
    WHERE ${text} GROUP BY s.id ORDER BY s.id DESC`
  return history.db
    .all<[number, number, number, number]>(sql, ...values)
    .map(([step, time, count, restored]) => ({ step, time, count, restored }))
}

/** A filter that needs no table but those of steps and entries. */
export type EntryScope = Pick<EntryFilter, 'conversation' | 'within' | 'except'>

/** The counts of one step's entries. */
export interface StepLosses {
  deleted: number
  count: number
  restored: number
  kept: number
  /** Of its first few entries. */
  paths: string[]
}

/** For each of `steps` that has entries and is no undo. */
export function lossesByStep(history: History, steps: number[], mostPaths: number): Map<number, StepLosses> {
  const rows = history.db.all<[number, number, number, number, number, string]>(
    `SELECT e.step, total(e.reason = 'deleted'), count(*), total(e.restored_to IS NOT NULL), total(${IS_KEPT}),
       json_group_array(${ENTRY_PATH}) FILTER (WHERE e.number <= ${mostPaths})
     FROM ${ENTRY_TABLES} WHERE e.step IN ${LIST} AND s.actor != 'undo' GROUP BY e.step`,
    steps,
  )
  return new Map(
    rows.map(([step, deleted, count, restored, kept, paths]) => [
      step,
      { deleted, count, restored, kept, paths: JSON.parse(paths).map((path: string) => history.pathOf(path)) },
    ]),
  )
}

export interface RecentSession {
  id: string
  /** Its first message, or else its first command. */
  title: string
  /** Of its newest step. */
  time: number
  /** The agent's id, if its turns have one. */
  agent?: string
}

/** The sessions that made calls, the most recent first. */
export function recentSessions({ db }: History, except: string, limit: number): RecentSession[] {
  const sql = `SELECT session, max(time), coalesce(
      (SELECT message FROM turns WHERE turns.session = s.session AND message != '' ORDER BY number LIMIT 1),
      (SELECT label FROM steps WHERE steps.session = s.session ORDER BY id LIMIT 1)),
      (SELECT agent FROM turns WHERE turns.session = s.session LIMIT 1)
    FROM steps s WHERE session IS NOT NULL AND session != ? AND call IS NOT NULL GROUP BY session ORDER BY 2 DESC LIMIT ${limit}`
  return db
    .all<[string, number, string, string | null]>(sql, except)
    .map(([id, time, title, agent]) => ({ id, title, time, agent: agent || undefined }))
}

/** An entry, or one thing in a deleted folder, as a search finds it. Both are named by their changes. */
export interface SearchHit {
  entry: number
  change: number
  step: number
  time: number
  /** As it is stored. */
  path: string
  isRestored: boolean
}

function hitsFrom({ db }: History, sql: string, values: Value[]): SearchHit[] {
  return db
    .all<[number, number, number, number, string, number]>(sql, ...values)
    .map(([entry, change, step, time, path, restored]) => ({ entry, change, step, time, path, isRestored: restored === 1 }))
}

/** The entries that may share their path with another. Finding them takes only an index, and most entries do not. */
export function repeatedEntries(history: History, filter: EntryFilter): SearchHit[] {
  const { text, values } = whereEntries(history, filter)
  const sql = `WITH repeated AS (
      SELECT path FROM changes GROUP BY path HAVING count(*) > 1 UNION SELECT old_path FROM changes WHERE old_path IS NOT NULL)
    SELECT e.first_change, e.first_change, e.step, s.time, ${ENTRY_PATH}, e.restored_to IS NOT NULL FROM ${ENTRY_TABLES}
    WHERE ${text} AND e.first_change IN (
      SELECT id FROM changes WHERE path IN repeated UNION ALL SELECT id FROM changes WHERE old_path IS NOT NULL)`
  return hitsFrom(history, sql, values)
}

export interface Search extends EntryFilter {
  /** Part of a path, or a path as typed in `base`. Without one, only whole entries match. */
  needle: string
  base: string
  /** These changes match whatever their paths are. */
  named: number[]
  type?: 'folder' | 'link' | 'image' | 'file'
  imageExtensions: string[]
}

const MEMBER_PATH = 'coalesce(m.old_path, m.path)'

/** The newest step first, and a folder's content right after the folder. */
export function searchEntries(history: History, { needle, base, named, type, imageExtensions, ...filter }: Search): SearchHit[] {
  const images = imageExtensions.map((extension) => `${MEMBER_PATH} LIKE '%.${extension}'`).join(' OR ')
  const types = {
    folder: `b.kind = 'folder'`,
    link: `b.kind = 'link'`,
    image: `b.kind = 'file' AND (${images})`,
    file: `b.kind = 'file' AND NOT (${images})`,
  }
  const { text, values } = whereEntries(history, filter)
    .and(type && types[type])
    .and(needle && `(m.id IN (${named}) OR ${pathMatches(history, MEMBER_PATH, needle, base)})`)
    // A part that has an entry of its own is found as that entry.
    .and(`(m.id = e.first_change OR (b.gap IS NOT 'purged' AND NOT EXISTS (SELECT 1 FROM entries WHERE first_change = m.id)))`)
  const sql = `SELECT e.first_change, m.id, s.id, s.time, ${MEMBER_PATH}, e.restored_to IS NOT NULL OR (m.id != e.first_change AND ${IS_PART_BACK})
    FROM ${ENTRY_TABLES} CROSS JOIN changes m ON m.id BETWEEN e.first_change AND ${needle ? 'e.last_change' : 'e.first_change'}
    CROSS JOIN versions b ON b.id = m.old_version
    WHERE ${text} ORDER BY s.id DESC, e.number, m.id`
  return hitsFrom(history, sql, values)
}
