/** Which changes are in effect, and the log of how undos, redos, rewinds and restores have flipped them. */
import { changesWhere, findChanges } from './changes.ts'
import { LIST } from './database.ts'
import { HAS_COPY } from './entries.ts'
import type { History } from './history.ts'
import type { Change, ChangeEffect, StepKind } from './model.ts'

/** The lines from `start` to before `end` of a version. */
export type Piece = [version: number, start: number, end: number]

/**
 * How far a change is in effect once hunks of its file are undone: it counts as leading from `before` to `after`. Each is
 * a text that is pieced together from stored versions, or absent where the change's own version still holds. It is part
 * of the effect, so the log of flips has it too, and a redo or a rewind returns to it as to any other effect.
 */
export interface Extent {
  /** Some of its own edits are undone. Otherwise only the lines around them differ, for the sake of an earlier change. */
  isPartial: boolean
  before?: Piece[]
  after?: Piece[]
}

export const effectWith = ({ isPartial, before, after }: Extent): ChangeEffect =>
  before || after ? `in ${isPartial ? 'part' : 'all'} ${JSON.stringify({ before, after })}` : 'in'

export function extentOf(effect: ChangeEffect): Extent | undefined {
  const [, share, sides] = effect.split(' ')
  return sides === undefined ? undefined : { isPartial: share === 'part', ...JSON.parse(sides) }
}

export const hasExtent = (effect: ChangeEffect): boolean => effect.includes(' ')

/** The same effect for a change that the user has chosen to leave. */
export const asKept = (effect: ChangeEffect): ChangeEffect => effect.replace(/^in/, 'kept') as ChangeEffect

/** Whether the two mean the same on the disk. */
export const isSameEffect = (a: ChangeEffect, b: ChangeEffect): boolean => a === b || asKept(a) === asKept(b)

/** What a step did to the effect of the changes from `first` to `last`, which are all of one earlier step. */
export interface Flip {
  first: number
  last: number
  was: ChangeEffect
  now: ChangeEffect
}

/** What an undo notes about earlier steps, once its own step is recorded. */
export interface Reversal {
  kind: StepKind
  flips: Flip[]
  /** Those that a restore brings back, by their first change, with where they are now. */
  entries: [entry: number, path: string][]
  /** Changes whose only copy is put back, with where it goes. */
  returned: [change: number, path: string][]
}

/** Joins neighbours into ranges, so that undoing a whole step is one row however large it is. */
export function flipsOf(wanted: Map<Change, ChangeEffect>): Flip[] {
  const flips: Flip[] = []
  let step = 0
  for (const [change, now] of [...wanted].toSorted(([a], [b]) => a.id - b.id)) {
    const { id, effect: was } = change
    const open = flips.at(-1)
    if (open?.last === id - 1 && open.was === was && open.now === now && step === change.step) open.last = id
    else if (was !== now) flips.push({ first: id, last: id, was, now })
    step = change.step
  }
  return flips
}

const RANGE = 'BETWEEN ? AND ?'
const LIST_AS_BACK = `UPDATE entries SET restored_by = ?, restored_to = (SELECT coalesce(old_path, path) FROM changes WHERE id = first_change)
  WHERE first_change ${RANGE} AND EXISTS (SELECT 1 FROM changes c JOIN versions v ON v.id = c.old_version WHERE c.id = first_change
    AND ${HAS_COPY})`
const LIST_AS_LOST = 'UPDATE entries SET restored_to = NULL, restored_by = NULL WHERE'

/** Gives the changes their new effect, and logs that `step` did so. */
export function addFlips({ db }: History, step: number, flips: Flip[]): void {
  for (const { first, last, was, now } of flips) {
    db.run('INSERT OR REPLACE INTO flips VALUES (?, ?, ?, ?, ?)', step, first, last, was, now)
    db.run(`UPDATE changes SET effect = ?, flipped_by = ? WHERE id ${RANGE}`, now === 'in' ? null : now, step, first, last)
  }
}

/** For changes that stay, in a plan that had nothing else to do and so made no step. */
export function markKept({ db }: History, changes: number[]): void {
  const sql = `UPDATE changes SET effect = 'kept' || coalesce(substr(effect, 3), '')
    WHERE (effect IS NULL OR effect LIKE 'in %') AND id IN ${LIST}`
  db.run(sql, changes)
}

/** Notes what the undo `step` has flipped, and which entries are therefore back or lost again. */
export function addReversal(history: History, step: number, { kind, flips, entries }: Reversal): void {
  const { db } = history
  addFlips(history, step, flips)
  for (const flipped of stepsFlippedBy(history, step)) {
    // What a call that is still open changes from now on must not join a step that has been undone.
    db.run('UPDATE leases SET step = NULL WHERE step = ?', flipped)
    if (effectOfSteps(history, [flipped]).isUndone) db.run(`${LIST_AS_LOST} restored_by = ?`, flipped)
  }
  for (const { first, last, was, now } of flips) {
    // A restore names the entries that it brings back. The versions that came after those stay in the trash.
    if (now === 'out' && kind !== 'restore') db.run(LIST_AS_BACK, step, first, last)
    if (was === 'out') db.run(`${LIST_AS_LOST} first_change ${RANGE}`, first, last)
  }
  for (const [entry, path] of entries) {
    db.run('UPDATE entries SET restored_to = ?, restored_by = ? WHERE first_change = ?', history.stored(path), step, entry)
  }
}

/** A change, and what one step did to its effect. */
export interface Flipped extends Pick<Flip, 'was' | 'now'> {
  change: Change
  step: number
}

/** What the steps from `first` to `last` have flipped, in the order of those steps. */
export function flippedBy(history: History, first: number, last: number = first): Flipped[] {
  const sql = `SELECT step, first_change, last_change, was, now FROM flips WHERE step ${RANGE} ORDER BY step, first_change`
  return history.db
    .all<[number, number, number, ChangeEffect, ChangeEffect]>(sql, first, last)
    .flatMap(([step, from, to, was, now]) =>
      findChanges(history, { first: from, last: to }).map((change) => ({ change, step, was, now })),
    )
}

/** The changes to `units` that have ever been flipped. */
export const flippedChangesOf = (history: History, units: number[]): Change[] =>
  changesWhere(history, `(c.unit IN ${LIST} OR c.id IN ${LIST}) AND c.flipped_by IS NOT NULL`, units, units)

export const changesWithExtent = (history: History, steps: number[]): Change[] =>
  changesWhere(history, `c.step IN ${LIST} AND c.effect IS NOT NULL AND c.effect LIKE '% %'`, steps)

/** Whether all that `undo` flipped of `steps` was wholly in effect before. Otherwise taking it back leaves some undone. */
export function foundAllInEffect({ db }: History, undo: number, steps: number[]): boolean {
  const sql = `SELECT 1 FROM flips f JOIN changes c ON c.id = f.first_change
    WHERE f.step = ? AND f.was NOT IN ('in', 'kept') AND c.step IN ${LIST}`
  return !db.has(sql, undo, steps)
}

/** The effect that `change` had just before `step`. */
export function effectBefore({ db }: History, change: Change, step: number): ChangeEffect {
  const sql = 'SELECT was FROM flips WHERE step >= ? AND ? BETWEEN first_change AND last_change ORDER BY step LIMIT 1'
  return db.value(sql, step, change.id) ?? change.effect
}

/** Oldest first. With `to`, only those of which it has given a change that effect. */
export function stepsFlippedBy({ db }: History, step: number, to?: ChangeEffect): number[] {
  const sql = `SELECT DISTINCT c.step FROM flips f JOIN changes c ON c.id = f.first_change
    WHERE f.step = ? AND f.now = coalesce(?, f.now) ORDER BY 1`
  return db.column(sql, step, to)
}

export interface StepsEffect {
  /** All their changes are out of effect, except uncertain ones that the user has said are not theirs. */
  isUndone: boolean
  /** The steps that have taken any of them out, wholly or in part. */
  undos: number[]
}

/** What one of `steps` has taken back of another, as when an agent undid its own mistake, does not count. */
export function effectOfSteps({ db }: History, steps: number[]): StepsEffect {
  const sql = `SELECT DISTINCT flipped_by FROM changes WHERE step IN ${LIST} AND effect IS NOT NULL
    AND (effect = 'out' OR effect LIKE '% part %')`
  const undos = db.column<number>(sql, steps).filter((undo) => !steps.includes(undo))
  const inEffect = `SELECT 1 FROM changes WHERE step IN ${LIST} AND effect IS NOT 'out' AND (effect IS NOT 'kept' OR doubt IS NULL)`
  return { isUndone: undos.length > 0 && !db.has(inEffect, steps), undos }
}
