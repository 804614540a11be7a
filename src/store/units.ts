/**
 * Which changes are to the same file or folder, and where that is now. The table has no `unit` for the first of them,
 * whose own id it is. A `time` here is a change's id: the scans that start below it have happened, and the others not.
 */
import { LIST } from './database.ts'
import type { History } from './history.ts'
import { type ChangeGroup, pathBefore } from './model.ts'

/** The unit of the change `c`. */
export const UNIT = 'coalesce(c.unit, c.id)'

/** Stands for a unit that has no changes yet. */
const NEW = 0

/**
 * Gives each of a scan's changes the unit of what it changed. What is created is a new unit, even under an old name.
 * Only an undo knows better, and says in `placed` which unit it has put at which path. Each path that is used is taken out.
 */
export function identifyUnits(history: History, groups: ChangeGroup[], placed?: Map<string, number>): void {
  for (const change of groups.values().flatMap(({ changes }) => changes)) {
    if (change.unit !== undefined) continue
    const earlier = change.before && unitNowAt(history, pathBefore(change))
    change.unit = (change.after && placed?.get(change.path)) ?? earlier ?? NEW
    if (earlier !== change.unit) change.oldUnit = earlier
    if (change.after) placed?.delete(change.path)
  }
}

// These run for each change, and SQLite sets up a temporary table for every query that nests another in its FROM.
const LAST_AT_PATH = `SELECT ${UNIT}, c.scan FROM changes c WHERE c.path = ? AND c.new_version IS NOT NULL AND c.scan < ? ORDER BY c.id DESC LIMIT 1`
const HAS_LATER = `SELECT 1 FROM changes WHERE unit = ?1 AND scan > ?2 AND scan < ?3
  UNION ALL SELECT 1 FROM changes WHERE old_unit = ?1 AND scan > ?2 AND scan < ?3`
const nextWhere = (condition: string): string =>
  `SELECT c.id, coalesce(c.old_unit, ${UNIT}) FROM changes c WHERE ${condition} AND c.id >= ?2 AND c.scan >= ?2`
const NEXT_AT_PATH = `${nextWhere('c.path = ?1 AND c.old_path IS NULL AND c.old_version IS NOT NULL')}
  UNION ALL ${nextWhere('c.old_path = ?1')} ORDER BY 1 LIMIT 1`

/** The unit that the last change to `path` left there, unless it has gone on from there. */
export function unitNowAt(history: History, path: string, time: number = Number.MAX_SAFE_INTEGER): number | undefined {
  const { db } = history
  const last = db.one<[unit: number, scan: number]>(LAST_AT_PATH, history.stored(path), time)
  return last && !db.has(HAS_LATER, ...last, time) ? last[0] : undefined
}

/** The unit that had `path` at `time`, if any change before or since is to it. */
export function unitAt(history: History, path: string, time: number): number | undefined {
  return unitNowAt(history, path, time) ?? history.db.one<[number, number]>(NEXT_AT_PATH, history.stored(path), time)?.[1]
}

/** Where a unit's last change left it, or found it if it is gone. */
export interface LastSeen {
  path: string
  /** When it was there. */
  time: number
  exists: boolean
}

export function lastSeenOf(history: History, units: number[]): Map<number, LastSeen> {
  const left = `SELECT ${UNIT} AS unit, c.scan * 2 + (c.new_version IS NOT NULL) AS rank, c.path FROM changes c`
  const sql = `SELECT unit, max(rank), path FROM (
      ${left} WHERE c.id IN ${LIST} AND c.unit IS NULL UNION ALL ${left} WHERE c.unit IN ${LIST}
      UNION ALL SELECT old_unit, scan * 2, coalesce(old_path, path) FROM changes WHERE old_unit IN ${LIST})
    GROUP BY unit`
  return new Map(
    history.db.map(sql, [units, units, units], ([unit, rank, path]: [number, number, string]) => [
      unit,
      { path: history.pathOf(path), time: Math.ceil(rank / 2), exists: rank % 2 === 1 },
    ]),
  )
}

/** Some editors save by renaming the file away and writing a new one. Returns the name that `unit` first lost so since `time`. */
export function nameSavedOver(history: History, unit: number, time: number): Omit<LastSeen, 'exists'> | undefined {
  const sql = `SELECT c.old_path, c.scan FROM changes c JOIN steps s ON s.id = c.step
    WHERE c.unit = ? AND c.scan >= ? AND c.old_path IS NOT NULL AND c.effect IS NOT 'out' AND s.actor != 'undo'
      AND EXISTS (SELECT 1 FROM changes n WHERE n.path = c.old_path AND n.scan = c.scan AND n.type = 'created') ORDER BY c.id LIMIT 1`
  const row = history.db.one<[string, number]>(sql, unit, time)
  return row && { path: history.pathOf(row[0]), time: row[1] }
}

/** Where `units` have been after their first change. */
export function pathsOfLaterChanges(history: History, units: number[]): string[] {
  return history.db
    .column<string>(`SELECT DISTINCT path FROM changes WHERE unit IN ${LIST}`, units)
    .map((path) => history.pathOf(path))
}
