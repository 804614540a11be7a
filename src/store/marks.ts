/** The points that the user has named. */
import { bytesIdOf, hasBytes } from './authors.ts'
import type { History } from './history.ts'

export interface Mark {
  name: string
  time: number
  /** The last step and the last change before it. A call that was open may have added changes to that step since. */
  lastStep: number
  lastChange: number
}

/** Oldest first. */
export function marksOf({ db }: History): Mark[] {
  return db
    .all<[string, number, number, number]>('SELECT name, time, last_step, last_change FROM marks ORDER BY last_change, time')
    .map(([name, time, lastStep, lastChange]) => ({ name, time, lastStep, lastChange }))
}

/** What two names are compared by. */
export const keyOf = (name: string): string => name.trim().normalize().toLowerCase()

/** Letter case does not count. */
export const markNamed = (history: History, name: string): Mark | undefined =>
  marksOf(history).find((mark) => keyOf(mark.name) === keyOf(name))

export function saveMark({ db }: History, { name, time, lastStep, lastChange }: Mark): void {
  db.run('INSERT INTO marks VALUES (?, ?, ?, ?)', name, time, lastStep, lastChange)
}

export function deleteMark({ db }: History, { name }: Mark): void {
  db.run('DELETE FROM marks WHERE name = ?', name)
}

/** The versions that were there at a mark, and have been displaced since. */
const AT_MARKS = `WITH made AS MATERIALIZED (SELECT new_version AS version, min(id) AS change FROM changes GROUP BY 1)
  SELECT ${bytesIdOf('v')} FROM changes c CROSS JOIN versions v ON v.id = c.old_version LEFT JOIN made ON made.version = v.id
  WHERE c.id > (SELECT min(last_change) FROM marks) AND ${hasBytes('v')}
    AND EXISTS (SELECT 1 FROM marks WHERE last_change < c.id AND last_change >= coalesce(made.change, 0))`

/** A rewind keeps the user's edits of a file that an agent changed too, and merges from the versions around each. */
const AROUND_EDITS = `SELECT ${bytesIdOf('v')} FROM changes c CROSS JOIN steps s ON s.id = c.step
  CROSS JOIN versions v ON v.id IN (c.old_version, c.new_version)
  WHERE c.id > (SELECT min(last_change) FROM marks) AND s.kind = 'outside' AND ${hasBytes('v')} AND v.size <= ?
    AND EXISTS (SELECT 1 FROM changes o CROSS JOIN steps os ON os.id = o.step
      WHERE o.path = c.path AND o.id > (SELECT min(last_change) FROM marks) AND os.kind = 'call')`

/** What people edit by hand is no larger, while a database or a log that a server writes may be. */
const LARGEST_EDITED = 256 << 10

/** What going back to a mark needs, as `bytesIdOf` names it. */
export const bytesForMarks = ({ db }: History): number[] =>
  db.has('SELECT 1 FROM marks') ? [...db.column<number>(AT_MARKS), ...db.column<number>(AROUND_EDITS, LARGEST_EDITED)] : []
