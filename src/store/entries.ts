/** The trash: the view of a history that lists entries. */
import { isWithin } from '../base/paths.ts'
import { changesWhere } from './changes.ts'
import {
  type ConversationFilter,
  type Cutoffs,
  inConversation,
  limitTo,
  olderThan,
  orderBy,
  type Ordered,
  Where,
  within,
} from './conditions.ts'
import { LIST, type Value } from './database.ts'
import type { History } from './history.ts'
import { type Actor, type ChangeWithOld, type Entry, hasOldVersion, type Reason, type Step } from './model.ts'
import { STEP_COLUMNS, stepAt } from './steps.ts'
import { VERSION_WIDTH, versionAt, versionColumns } from './versions.ts'

/** The original path of an entry, in a query on `ENTRY_TABLES`. */
export const ENTRY_PATH = 'coalesce(c.old_path, c.path)'

export const ENTRY_TABLES =
  'entries e CROSS JOIN changes c ON c.id = e.first_change CROSS JOIN versions v ON v.id = c.old_version CROSS JOIN steps s ON s.id = e.step'

/** An SQL condition for a version `v` that can be brought back. */
export const HAS_COPY = `(v.slot IS NOT NULL OR v.content IS NOT NULL OR (v.gap IS NULL AND (v.kind != 'file' OR v.size = 0)))`

/** An SQL condition for an entry that can be restored and has not been. */
export const IS_KEPT = `e.restored_to IS NULL AND ${HAS_COPY}`

const SELECT = `
  SELECT e.first_change, e.last_change, e.number, e.reason, e.size, e.restored_to, ${ENTRY_PATH}, ${versionColumns('v')}, ${STEP_COLUMNS}
  FROM ${ENTRY_TABLES}`

type Row = [number, number, number, Reason, number, string | null, string]

/** The entries for which an SQL condition on `e`, `c`, `v` and `s` holds. It may go on with an order and a limit. */
export function entriesWhere(history: History, condition: string, ...values: Value[]): Entry[] {
  let step: Step | undefined
  return history.db.map(`${SELECT} WHERE ${condition}`, values, (row: Row) => {
    const [first, last, number, reason, size, restoredTo, path] = row
    // A step's entries come together, and share it.
    if (!step || step.id !== (row as unknown[])[7 + VERSION_WIDTH]) step = stepAt(row, 7 + VERSION_WIDTH)
    return {
      id: `${history.workspace.id}-${step.id}-${number}`,
      step,
      first,
      last,
      path: history.pathOf(path),
      version: versionAt(row, 7),
      reason,
      size,
      restoredTo: restoredTo === null ? undefined : history.pathOf(restoredTo),
    }
  })
}

export const entriesOf = (history: History, step: number): Entry[] => entriesWhere(history, 'e.step = ? ORDER BY e.number', step)

/** Entries that have all that is given. */
export interface EntryFilter {
  step?: number
  steps?: number[]
  /** Entries are named by their first changes. */
  only?: number[]
  except?: number[]
  above?: number
  conversation?: ConversationFilter
  actor?: Actor
  olderThan?: Cutoffs
  reason?: string
  hasPlainCopy?: true
  /** Its path is at or under each of these. */
  within?: string[]
}

/** As a condition on `ENTRY_TABLES`. */
export function whereEntries(history: History, filter: EntryFilter): Where {
  const where = new Where()
    .given('e.step = ?', filter.step)
    .given(`e.step IN ${LIST}`, filter.steps)
    .given(`e.first_change IN ${LIST}`, filter.only)
    .given(`e.first_change NOT IN ${LIST}`, filter.except)
    .given('e.first_change > ?', filter.above)
    .and(filter.conversation && inConversation(filter.conversation))
    .given('s.actor = ?', filter.actor)
    .and(filter.olderThan && olderThan(filter.olderThan))
    .given('e.reason = ?', filter.reason)
    .and(filter.hasPlainCopy && 'v.slot IS NOT NULL')
  // Each half uses an index.
  for (const path of filter.within ?? []) {
    where.and(`e.first_change IN (
      SELECT id FROM changes WHERE old_path IS NULL AND ${within(history, 'path', path)}
      UNION ALL SELECT id FROM changes WHERE old_path IS NOT NULL AND ${within(history, 'old_path', path)})`)
  }
  return where
}

export function findEntries(history: History, filter: EntryFilter & Ordered): Entry[] {
  const { text, values } = whereEntries(history, filter)
  return entriesWhere(history, text + orderBy('e.first_change', filter), ...values)
}

/** One page, as the trash lists them: the newest step first, and a step's entries by their numbers. */
export function pageOfEntries(history: History, filter: EntryFilter, limit: number, offset: number = 0): Entry[] {
  const { text, values } = whereEntries(history, filter)
  return entriesWhere(history, `${text} ORDER BY e.step DESC, e.number${limitTo(limit)} OFFSET ?`, ...values, offset)
}

/** The changes of an entry, each folder before its content. With `path`, only those at or under it. */
export function membersOf(history: History, { first, last, path: top }: Entry, path: string = top): ChangeWithOld[] {
  const part = isWithin(path, top) ? '' : `AND ${within(history, '+c.path', path)}`
  return changesWhere(history, `c.id BETWEEN ? AND ? ${part} ORDER BY c.id`, first, last)
    .filter(hasOldVersion)
    .filter(({ before }) => before.gap !== 'purged')
}

/**
 * A part of a folder, the change `m` with the old version `b`, is back on its own. The store marks only whole entries,
 * so this asks whether the path's last change is a restore or an undo that brought this version.
 */
export const IS_PART_BACK = `(b.gap IS 'restored' OR EXISTS (
  SELECT 1 FROM changes l CROSS JOIN steps ls ON ls.id = l.step CROSS JOIN versions la ON la.id = l.new_version
  WHERE l.id = (SELECT max(id) FROM changes WHERE path = m.path) AND l.id > m.id AND ls.actor = 'undo'
    AND la.kind = b.kind AND (b.kind != 'file' OR la.size = b.size) AND abs(la.mtime - b.mtime) < 1))`

export const isPartBack = ({ db }: History, change: number): boolean =>
  db.has(`SELECT 1 FROM changes m JOIN versions b ON b.id = m.old_version WHERE m.id = ? AND ${IS_PART_BACK}`, change)

/** Whether `step` brought a whole entry back to `path`. */
export const hasRestoredTo = (history: History, step: number, path: string): boolean =>
  history.db.has('SELECT 1 FROM entries WHERE restored_by = ? AND restored_to = ?', step, history.stored(path))

/** Takes the entries whose first changes are in this range off the list. Their versions stay. */
export function removeEntries({ db }: History, first: number, last: number = first): void {
  db.run('DELETE FROM entries WHERE first_change BETWEEN ? AND ?', first, last)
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

export function entriesWithId(history: History, id: string): Entry[] {
  const [, workspace, step, number] = ID.exec(id) ?? []
  if (!workspace) return entriesWhere(history, 'e.first_change IN (SELECT entry FROM old_ids WHERE id = ?)', id)
  return workspace === history.workspace.id
    ? entriesWhere(history, 'e.step = ? AND e.number = ?', Number(step), Number(number))
    : []
}

/** Besides ours: an id that the entry had before a migration, and that of a file placed by hand. */
export const isEntryId = (text: string): boolean => /^(w\d+|[0-9a-f]{8})-(\d+-\d+|h-[0-9a-f]+)$/i.test(text)
