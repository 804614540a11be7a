/** The trash: the view of a history that lists entries. */
import { isWithin } from '../base/paths.ts'
import { changesWhere } from './changes.ts'
import type { History } from './history.ts'
import type { Change, Entry, Reason } from './model.ts'
import { STEP_COLUMNS, stepAt } from './steps.ts'
import { VERSION_WIDTH, versionAt, versionColumns } from './versions.ts'

/** The original path of an entry, in a query on `ENTRY_TABLES`. */
export const ENTRY_PATH = 'coalesce(c.old_path, c.path)'

export const ENTRY_TABLES =
  'entries e CROSS JOIN changes c ON c.id = e.first_change CROSS JOIN versions v ON v.id = c.old_version CROSS JOIN steps s ON s.id = e.step'

/** An SQL condition for an entry that can be restored and has not been. */
export const IS_KEPT = `e.restored_to IS NULL AND (v.slot IS NOT NULL OR v.content IS NOT NULL OR (v.gap IS NULL AND (v.kind != 'file' OR v.size = 0)))`

const SELECT = `
  SELECT e.first_change, e.last_change, e.number, e.reason, e.size, e.restored_to, ${ENTRY_PATH}, ${versionColumns('v')}, ${STEP_COLUMNS}
  FROM ${ENTRY_TABLES}`

type Row = [number, number, number, Reason, number, string | null, string]

/** The entries for which an SQL condition on `e`, `c`, `v` and `s` holds. It may go on with an order and a limit. */
export function entriesWhere(history: History, condition: string, ...values: (string | number)[]): Entry[] {
  return history.db.all<Row>(`${SELECT} WHERE ${condition}`, ...values).map((row) => {
    const [first, last, number, reason, size, restoredTo, path] = row
    const step = stepAt(row, 7 + VERSION_WIDTH)
    return {
      id: `${history.workspace.id}-${step.id}-${number}`,
      step,
      first,
      last,
      path: history.pathOf(path),
      version: versionAt(row, 7)!,
      reason,
      size,
      restoredTo: restoredTo === null ? undefined : history.pathOf(restoredTo),
    }
  })
}

export const entriesOf = (history: History, step: number): Entry[] => entriesWhere(history, 'e.step = ? ORDER BY e.number', step)

/** An SQL condition for the entries at or under `path`. It uses the indexes. */
export function entriesWithin(history: History, path: string): string {
  return `e.first_change IN (
    SELECT id FROM changes WHERE old_path IS NULL AND ${history.within('path', path)}
    UNION ALL SELECT id FROM changes WHERE old_path IS NOT NULL AND ${history.within('old_path', path)})`
}

/** The changes of an entry, each folder before its content. With `path`, only those at or under it. */
export function membersOf(history: History, { first, last, path: top }: Entry, path: string = top): Change[] {
  const part = isWithin(path, top) ? '' : `AND ${history.within('+c.path', path)}`
  return changesWhere(history, `c.id BETWEEN ? AND ? ${part} ORDER BY c.id`, first, last).filter(
    ({ before }) => before!.gap !== 'purged',
  )
}

/** The entries of folders that had something at `path`, newest first. */
export function entriesHolding(history: History, path: string): Entry[] {
  const holder = 'SELECT max(first_change) FROM entries WHERE first_change < m.id AND last_change > first_change'
  const condition = `(e.first_change, 1) IN (
    SELECT h.first_change, 1 FROM changes m JOIN entries h ON h.first_change = (${holder} AND first_change >= m.scan)
    WHERE m.path = ? AND m.type = 'deleted' AND h.last_change >= m.id)`
  return entriesWhere(history, `${condition} ORDER BY e.first_change DESC`, history.stored(path))
}

const ID = /^(w\d+)-(\d+)-(\d+)$/

export const workspaceOfId = (id: string): string | undefined => /^w\d+(?=-)/.exec(id)?.[0]

export function findEntries(history: History, id: string): Entry[] {
  const [, workspace, step, number] = ID.exec(id) ?? []
  if (!workspace) return entriesWhere(history, 'e.first_change IN (SELECT entry FROM old_ids WHERE id = ?)', id)
  return workspace === history.workspace.id
    ? entriesWhere(history, 'e.step = ? AND e.number = ?', Number(step), Number(number))
    : []
}

/** Besides ours: an id that the entry had before a migration, and that of a file placed by hand. */
export const isEntryId = (text: string): boolean => /^(w\d+|[0-9a-f]{8})-(\d+-\d+|h-[0-9a-f]+)$/i.test(text)
