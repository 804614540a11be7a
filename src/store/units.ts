/** Which changes are to the same file or folder. The table has no `unit` for the first of them, whose own id it is. */
import type { History } from './history.ts'
import { type ChangeGroup, pathBefore } from './model.ts'

/** The unit of the change `c`. */
export const UNIT = 'coalesce(c.unit, c.id)'

/** A unit that has no changes yet. */
const NEW = 0

/**
 * Gives each of a scan's changes the unit of what it changed. What is created is a new unit, even under an old name.
 * Only an undo knows better, and says in `placed` which unit it has put at which path.
 */
export function identifyUnits(history: History, groups: ChangeGroup[], placed?: Map<string, number>): void {
  for (const { changes } of groups) {
    for (const change of changes) {
      change.unit ??=
        (change.after && placed?.get(change.path)) ?? (change.before && unitNowAt(history, pathBefore(change))) ?? NEW
    }
  }
}

/** The unit that the last change to `path` left there, unless it has gone on from there. */
function unitNowAt(history: History, path: string): number | undefined {
  const sql = `SELECT last.unit FROM (
      SELECT ${UNIT} AS unit, c.scan FROM changes c WHERE c.path = ? AND c.new_version IS NOT NULL ORDER BY c.id DESC LIMIT 1) last
    WHERE NOT EXISTS (SELECT 1 FROM changes later WHERE later.unit = last.unit AND later.scan > last.scan)`
  return history.db.value(sql, history.stored(path))
}
