/** The trash: the view of a history that lists entries. */
import { sep } from 'node:path'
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
 * A query for the step that brought back what the change `change` deleted, whose old version is `version`. That is an undo
 * or a restore or, for what the user kept in a review, the deleting step itself. Edits may have followed, but no deletion.
 */
const stepThatBroughtBack = (change: string, version: string): string => `
  SELECT l.step FROM changes l CROSS JOIN steps ls ON ls.id = l.step CROSS JOIN versions la ON la.id = l.new_version
  WHERE l.path = ${change}.path AND l.id > ${change}.id AND l.effect IS NOT 'out'
    AND (l.step = ${change}.step OR ls.kind IN ('undo', 'redo', 'rewind', 'restore'))
    AND la.kind = ${version}.kind AND la.target IS ${version}.target
    AND (la.kind != 'file' OR (la.size = ${version}.size AND abs(la.mtime - ${version}.mtime) < 1))
    AND NOT EXISTS (SELECT 1 FROM changes d WHERE d.path = l.path AND d.id > l.id AND d.type = 'deleted')`

/** The separator in the path of the change `m`. Only a path outside the workspace is stored with the system's own. */
const SEPARATOR = `iif(instr(m.path, '${sep}'), '${sep}', '/')`

/**
 * An SQL condition: one part of the entry `e`, the change `m` with the old version `b`, is back on its own. The store marks
 * only whole entries, so this asks the later changes. A folder counts as back once all its content that was kept is back.
 */
export const IS_PART_BACK = `(b.gap IS 'restored' OR (EXISTS (${stepThatBroughtBack('m', 'b')})
  AND (b.kind != 'folder' OR NOT EXISTS (
    SELECT 1 FROM changes i CROSS JOIN versions v ON v.id = i.old_version
    WHERE i.path > m.path || ${SEPARATOR} AND i.path < m.path || char(unicode(${SEPARATOR}) + 1)
      AND +i.id BETWEEN m.id AND e.last_change
      AND v.kind != 'special' AND ${HAS_COPY} AND NOT EXISTS (${stepThatBroughtBack('i', 'v')})))))`

export function isPartBack({ db }: History, entry: Entry, change: number): boolean {
  const sql = `SELECT 1 FROM entries e CROSS JOIN changes m CROSS JOIN versions b ON b.id = m.old_version
    WHERE e.first_change = ? AND m.id = ? AND ${IS_PART_BACK}`
  return db.has(sql, entry.first, change)
}

/** For each file or link of a deleted folder that is back on its own: its change, and the step that brought it. */
export function filesBackOf({ db }: History, { first, last }: Entry): Map<number, number> {
  const sql = `SELECT m.id, (${stepThatBroughtBack('m', 'b')}) AS back FROM changes m CROSS JOIN versions b ON b.id = m.old_version
    WHERE m.id > ? AND m.id <= ? AND b.kind != 'folder' AND back IS NOT NULL`
  return new Map(db.all<[number, number]>(sql, first, last))
}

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
