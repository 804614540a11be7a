/** Writing changes with their entries, and reading them back. */
import type { History } from './history.ts'
import {
  type Change,
  type ChangeGroup,
  type ChangeType,
  gapOf,
  type NewChange,
  pathBefore,
  type Reason,
  type Version,
} from './model.ts'
import { addStep, stepOf } from './steps.ts'
import { saveVersion, VERSION_WIDTH, versionAt, versionColumns } from './versions.ts'

export const lastChange = ({ db }: History): number => db.value('SELECT max(id) FROM changes') ?? 0

export function keptSize(changes: NewChange[]): number {
  return changes.reduce((sum, { before }) => sum + (before?.kind === 'file' && !gapOf(before) ? before.size : 0), 0)
}

/** Adds what one scan found to `step`. A part of a folder that has no copy gets an entry of its own, so that it is listed. */
export function addChanges(history: History, step: number, groups: ChangeGroup[]): void {
  const { db } = history
  const scan = lastChange(history) + 1
  let id = scan
  let number = db.value<number>('SELECT max(number) FROM entries WHERE step = ?', step) ?? 0
  const addEntry = (first: number, changes: NewChange[], reason: Reason): void => {
    const sql = 'INSERT INTO entries (first_change, last_change, step, number, reason, size) VALUES (?, ?, ?, ?, ?, ?)'
    db.run(sql, first, first + changes.length - 1, step, ++number, reason, keptSize(changes))
  }
  for (const { changes, reason } of groups) {
    if (reason) addEntry(id, changes, reason)
    for (const [at, change] of changes.entries()) {
      const { type, path, from, before, after } = change
      for (const version of [before, after]) if (version?.id === 0) saveVersion(history, version)
      if (reason && at > 0 && before!.kind !== 'special' && gapOf(before!)) addEntry(id, [change], reason)
      const paths = [history.stored(path), from && history.stored(from)]
      db.run('INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)', id++, step, scan, type, ...paths, before?.id, after?.id)
    }
  }
}

/**
 * The changes of an open call's `step` up to `last` turn out not to be its own. They stay, as a plain outside step.
 * Returns the new step for the later ones, if there are any.
 */
export function splitStep(history: History, step: number, last: number): number | undefined {
  const { db } = history
  const has = (side: '<=' | '>'): unknown => db.one(`SELECT 1 FROM changes WHERE step = ? AND id ${side} ?`, step, last)
  if (!has('<=')) return step
  const whole = stepOf(history, step)!
  db.run(`UPDATE steps SET tool = '', label = '', session = NULL, turn = NULL, call = NULL, is_uncertain = 0 WHERE id = ?`, step)
  if (!has('>')) return undefined
  const rest = addStep(history, whole.actor, whole)
  db.run('UPDATE steps SET is_uncertain = ? WHERE id = ?', whole.isUncertain, rest)
  db.run('UPDATE changes SET step = ? WHERE step = ? AND id > ?', rest, step, last)
  db.run('UPDATE entries SET step = ? WHERE step = ? AND first_change > ?', rest, step, last)
  return rest
}

const SELECT = `
  SELECT c.id, c.step, c.scan, c.type, c.path, c.old_path, ${versionColumns('b')}, ${versionColumns('a')}
  FROM changes c LEFT JOIN versions b ON b.id = c.old_version LEFT JOIN versions a ON a.id = c.new_version`

/** The changes for which an SQL condition on `c` holds. It may go on with an order and a limit. */
export function changesWhere(history: History, condition: string, ...values: (string | number)[]): Change[] {
  return history.db
    .all<[number, number, number, ChangeType, string, string | null]>(`${SELECT} WHERE ${condition}`, ...values)
    .map((row) => {
      const [id, step, scan, type, path, from] = row
      const paths = { path: history.pathOf(path), from: from === null ? undefined : history.pathOf(from) }
      return { id, step, scan, type, ...paths, before: versionAt(row, 6), after: versionAt(row, 6 + VERSION_WIDTH) }
    })
}

export const changesOf = (history: History, step: number): Change[] => changesWhere(history, 'c.step = ? ORDER BY c.id', step)

/** The last change that gave `path` its state, among those with an id below `limit`. */
export function changeBefore(history: History, path: string, limit: number): Change | undefined {
  return changesWhere(history, 'c.path = ? AND c.id < ? ORDER BY c.id DESC LIMIT 1', history.stored(path), limit)[0]
}

/**
 * What `path` was just before the change with the id `start`, if any change from then on tells. Otherwise it is as in
 * the snapshot.
 */
export function versionBefore(history: History, path: string, start: number): { version?: Version; change?: number } | undefined {
  const stored = history.stored(path)
  const [at, away] = ['path', 'old_path'].map((column) =>
    changesWhere(history, `c.${column} = ? AND c.id >= ? ORDER BY c.id LIMIT 2`, stored, start),
  )
  const changes = [...at!, ...away!].toSorted((a, b) => a.id - b.id)
  // In one scan a path can lose its old version by one change and get a new one by another.
  const first = changes.filter(({ scan }) => scan === changes[0]!.scan)
  if (first.length === 0) return undefined
  const losing = first.find((change) => change.before && pathBefore(change) === path)
  return { version: losing?.before, change: losing?.id }
}
