/** Writing changes with their entries, and reading them back. */
import { sumOf } from '../base/lists.ts'
import { type ConversationFilter, inConversation, orderBy, type Ordered, Where, within } from './conditions.ts'
import { LIST, type Value } from './database.ts'
import type { History } from './history.ts'
import {
  type Change,
  type ChangeEffect,
  type ChangeGroup,
  type ChangeType,
  type ChangeWithOld,
  type Doubt,
  gapOf,
  hasOldVersion,
  type NewChange,
  pathBefore,
  type Reason,
  type Version,
} from './model.ts'
import { changeMatches } from './search.ts'
import { addStep, stepBehind } from './steps.ts'
import { identifyUnits, UNIT } from './units.ts'
import { saveVersion, VERSION_WIDTH, versionColumns, versionIfAny } from './versions.ts'

export const lastChange = ({ db }: History): number => db.number('SELECT max(id) FROM changes')

export const firstChangeOf = ({ db }: History, step: number): number | undefined =>
  db.value('SELECT min(id) FROM changes WHERE step = ?', step)

/** The moment just after the scan that found a change: the id that follows the last one which it found for that step. */
export const momentAfter = ({ db }: History, { step, scan }: Change): number =>
  db.number('SELECT max(id) FROM changes WHERE step = ? AND scan = ?', step, scan) + 1

/** The size of the old files that have a copy. */
export function keptSize(changes: Pick<NewChange, 'before'>[]): number {
  return sumOf(changes, ({ before }) => (before?.kind === 'file' && !gapOf(before) ? before.size : 0))
}

const INSERT = 'INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL)'

/** Adds what one scan found to `step`. A part of a folder that has no copy gets an entry of its own, so that it is listed. */
export function addChanges(
  history: History,
  step: number,
  groups: ChangeGroup[],
  { joinsLastScan = false }: { joinsLastScan?: boolean } = {},
): void {
  const { db } = history
  let id = lastChange(history) + 1
  const scan = (joinsLastScan && db.value<number>('SELECT scan FROM changes WHERE id = ? AND step = ?', id - 1, step)) || id
  let number = db.number('SELECT max(number) FROM entries WHERE step = ?', step)
  const addEntry = (first: number, changes: NewChange[], reason: Reason): void => {
    const sql = 'INSERT INTO entries (first_change, last_change, step, number, reason, size) VALUES (?, ?, ?, ?, ?, ?)'
    db.run(sql, first, first + changes.length - 1, step, ++number, reason, keptSize(changes))
  }
  identifyUnits(history, groups)
  for (const { changes, reason, doubt } of groups) {
    if (reason) addEntry(id, changes, reason)
    for (const [at, change] of changes.entries()) {
      const { type, path, from, before, after, unit, oldUnit, isInPlace = false } = change
      for (const version of [before, after]) if (version?.id === 0) saveVersion(history, version)
      if (reason && at > 0 && before && before.kind !== 'special' && gapOf(before)) addEntry(id, [change], reason)
      const paths = [history.stored(path), from && history.stored(from)]
      db.run(INSERT, id++, step, scan, type, ...paths, before?.id, after?.id, unit || null, oldUnit, isInPlace, doubt)
    }
  }
}

/**
 * The changes of an open call's `step` up to `last` turn out not to be its own. They stay, as a plain outside step.
 * Returns the new step for the later ones, if there are any.
 */
export function splitStep(history: History, step: number, last: number): number | undefined {
  const { db } = history
  const has = (side: '<=' | '>'): boolean => db.has(`SELECT 1 FROM changes WHERE step = ? AND id ${side} ?`, step, last)
  if (!has('<=')) return step
  const whole = stepBehind(history, { step })
  db.run(
    `UPDATE steps SET kind = 'outside', tool = '', label = '', session = NULL, turn = NULL, call = NULL, facts = NULL WHERE id = ?`,
    step,
  )
  db.run('UPDATE changes SET doubt = NULL WHERE step = ? AND id <= ?', step, last)
  if (!has('>')) return undefined
  const rest = addStep(history, whole.kind, whole)
  db.run('UPDATE changes SET step = ? WHERE step = ? AND id > ?', rest, step, last)
  db.run('UPDATE entries SET step = ? WHERE step = ? AND first_change > ?', rest, step, last)
  return rest
}

const SELECT = `
  SELECT c.id, c.step, c.scan, c.type, c.path, c.old_path, ${UNIT}, c.old_unit, c.is_in_place, c.doubt, c.effect,
    ${versionColumns('b')}, ${versionColumns('a')}
  FROM changes c LEFT JOIN versions b ON b.id = c.old_version LEFT JOIN versions a ON a.id = c.new_version`

type Row = [
  number,
  number,
  number,
  ChangeType,
  string,
  string | null,
  number,
  number | null,
  number,
  Doubt | null,
  ChangeEffect | null,
]

/** The changes for which an SQL condition on `c` holds. It may go on with an order and a limit. */
export function changesWhere(history: History, condition: string, ...values: Value[]): Change[] {
  return history.db.map(`${SELECT} WHERE ${condition}`, values, (row: Row) => {
    const [id, step, scan, type, path, from, unit, oldUnit, isInPlace, doubt, effect] = row
    return {
      id,
      step,
      scan,
      type,
      path: history.pathOf(path),
      from: from === null ? undefined : history.pathOf(from),
      before: versionIfAny(row, 11),
      after: versionIfAny(row, 11 + VERSION_WIDTH),
      unit,
      oldUnit: oldUnit ?? undefined,
      isInPlace: isInPlace === 1,
      doubt: doubt ?? undefined,
      effect: effect ?? 'in',
    }
  })
}

/** Changes that have all that is given. */
export interface ChangeFilter extends Ordered {
  step?: number
  steps?: number[]
  /** Ids, which are included. */
  first?: number
  last?: number
  lastScan?: number
  type?: ChangeType
  /** The steps that last changed its effect. */
  flippedBy?: number[]
  path?: string
  paths?: string[]
  /** The path before a rename. */
  from?: string
  /** Its path is at or under this one. */
  under?: string
  /** Its old or new path is at or under this one. It uses no index, so it is for the changes of a few steps. */
  touching?: string
  /** By its path, it may be a `.git` or a file with refs. This spares loading the rest of a large step. */
  mayHoldRefs?: true
}

export function findChanges(history: History, filter: ChangeFilter): Change[] {
  const { path, paths, from, under, touching } = filter
  const { text, values } = new Where()
    .given('c.step = ?', filter.step)
    .given(`c.step IN ${LIST}`, filter.steps)
    .given('c.id >= ?', filter.first)
    .given('c.id <= ?', filter.last)
    .given('c.scan <= ?', filter.lastScan)
    .given(`c.flipped_by IN ${LIST}`, filter.flippedBy)
    .given('c.type = ?', filter.type)
    .given('c.path = ?', path && history.stored(path))
    .given(
      `c.path IN ${LIST}`,
      paths?.map((each) => history.stored(each)),
    )
    .given('c.old_path = ?', from && history.stored(from))
    .and(under && within(history, 'c.path', under))
    .and(touching && `(${within(history, '+c.path', touching)} OR ${within(history, '+c.old_path', touching)})`)
    .and(filter.mayHoldRefs && `(c.path LIKE '%ref%' OR c.path LIKE '%.git' OR c.path LIKE '%HEAD')`)
  return changesWhere(history, text + orderBy('c.id', filter), ...values)
}

export const changeOf = (history: History, id: number): Change | undefined => changesWhere(history, 'c.id = ?', id)[0]

/** The last change that gave `path` its state, among those with an id below `limit`. */
export function changeBefore(history: History, path: string, limit: number = Number.MAX_SAFE_INTEGER): Change | undefined {
  return changesWhere(history, 'c.path = ? AND c.id < ? ORDER BY c.id DESC LIMIT 1', history.stored(path), limit)[0]
}

/**
 * What `path` was just before the change with the id `start`, if any change from then on tells. Otherwise it is as in
 * the snapshot.
 */
export function versionBefore(history: History, path: string, start: number): { version?: Version; change?: number } | undefined {
  const next = { first: start, order: 'oldest', limit: 2 } as const
  const changes = [...findChanges(history, { path, ...next }), ...findChanges(history, { from: path, ...next })].toSorted(
    (a, b) => a.id - b.id,
  )
  const [earliest] = changes
  if (!earliest) return undefined
  // In one scan a path can lose its old version by one change and get a new one by another.
  const first = changes.filter(({ scan }) => scan === earliest.scan)
  const losing = first.find((change) => change.before && pathBefore(change) === path)
  return { version: losing?.before, change: losing?.id }
}

/** The ids of those changes of `steps` whose paths match what a person searches for. */
export function changesMatching(history: History, steps: number[], query: string): number[] {
  return history.db.column(`SELECT c.id FROM changes c WHERE c.step IN ${LIST} AND ${changeMatches(history, query)}`, steps)
}

/** Whether a step with another label changed anything at or under `folder`, from the change `first` to `last`. */
export function isChangedByOthers(history: History, folder: string, first: number, last: number, label: string): boolean {
  const sql = `SELECT 1 FROM changes c JOIN steps s ON s.id = c.step
    WHERE c.id BETWEEN ? AND ? AND ${within(history, '+c.path', folder)} AND s.label != ?`
  return history.db.has(sql, first, last, label)
}

/** The files that anyone but the calls of `conversation` has changed after `step`. Undos do not count. */
export function filesChangedByOthers(history: History, step: number, conversation: ConversationFilter): string[] {
  const sql = `SELECT DISTINCT c.path FROM steps s CROSS JOIN changes c ON c.step = s.id
    JOIN versions v ON v.id = coalesce(c.new_version, c.old_version)
    WHERE s.id > ? AND s.actor != 'undo' AND s.kind != 'elsewhere' AND v.kind != 'folder' AND (s.call IS NULL OR NOT ${inConversation(conversation)})
    ORDER BY c.path`
  return history.db.column<string>(sql, step).map((path) => history.pathOf(path))
}

/** How the newest change spells `path`, whatever its letter case. */
export function recordedSpelling(history: History, path: string): string | undefined {
  const sql = 'SELECT path FROM changes WHERE path = ? COLLATE NOCASE ORDER BY id DESC LIMIT 1'
  const stored = history.db.value<string>(sql, history.stored(path))
  return stored && history.pathOf(stored)
}

/** The changes whose old version has a plain copy, which may have gone, or content that was found damaged. */
export function changesToVerify(history: History): ChangeWithOld[] {
  const doubtful = 'b.slot IS NOT NULL OR b.content IN (SELECT id FROM contents WHERE is_damaged)'
  return changesWhere(history, `(${doubtful}) AND b.kind != 'special' ORDER BY c.id`).filter(hasOldVersion)
}

/** The uncertain changes of a step. */
export const doubtedIn = ({ db }: History, step: number): Set<number> =>
  new Set(db.column<number>('SELECT id FROM changes WHERE step = ? AND doubt IS NOT NULL', step))

/** The call turns out to have been too short for a person's save. */
export function dropDoubtOfSaves({ db }: History, step: number): void {
  db.run(`UPDATE changes SET doubt = NULL WHERE step = ? AND doubt = 'save'`, step)
}

/** Makes uncertain those of a step's changes, up to `last`, whose path the step changes again later. */
export function doubtReplaced({ db }: History, step: number, last: number): void {
  const sql = `UPDATE changes AS c SET doubt = 'save' WHERE step = ? AND id <= ? AND doubt IS NULL
    AND EXISTS (SELECT 1 FROM changes later WHERE later.path = c.path AND later.step = c.step AND later.id > c.id)`
  db.run(sql, step, last)
}
