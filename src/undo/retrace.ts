/**
 * An undo's own change is not always the opposite of what it flipped. Its merge may have found a line gone already, or the
 * user took the old version over later edits. Flipping further changes from its result would then bring back what it was
 * meant to remove. So a plan goes back through such undos, and flips all the changes at once from where it started.
 */
import { groupsBy, isSome, lastOf, type Some } from '../base/lists.ts'
import { findChanges } from '../store/changes.ts'
import { type Flipped, flippedBy, isSameEffect } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import type { Change, ChangeEffect } from '../store/model.ts'
import { findSteps } from '../store/steps.ts'
import { DATABASE_SUFFIXES, isGitFolder, unitOf } from '../store/unit-paths.ts'
import { pathsOfLaterChanges } from '../store/units.ts'
import { movesTo } from '../units/file/extent.ts'
import type { Retrace } from '../units/file/retrace.ts'
import { inOrder, type Move, movesOf } from '../units/moves.ts'
import type { Selection } from './select.ts'

/** What is known of one unit, oldest first. */
interface UnitHistory {
  changes: Change[]
  flips: Some<Flipped>
  /** The steps that took something back. It may name more than those of this unit. */
  undos: Set<number>
}

/** A file's or folder's unit, or the path of a repository or a database, whose files go back together. */
type Key = number | string

export interface Retraced {
  /** In order. They are the selection's, except that those of a repository or a database may go back through its undos. */
  moves: Move[]
  /** By unit, for each file and folder that an undo has touched since a change that now flips. */
  retraces: Map<number, Retrace>
}

export function retraced(history: History, { effects, moves }: Selection): Retraced {
  const retraces = new Map<number, Retrace>()
  const recent = flippedBy(history, oldestStepOf(moves) + 1, Number.MAX_SAFE_INTEGER)
  if (recent.length === 0) return { moves, retraces }
  const wholes = new Set(moves.flatMap(({ change: { path } }) => (unitOf(path) === path ? [] : unitOf(path))))
  const keyOf = ({ path, unit }: Change): Key => (wholes.has(unitOf(path)) ? unitOf(path) : unit)
  const movesByKey = Map.groupBy(moves, ({ change }) => keyOf(change))
  const flips = withOlderFlips(history, recent, oldestStepOf(moves), (change) => movesByKey.has(keyOf(change)))
  const wanted = new Map(effects.entries().map(([{ id }, effect]) => [id, effect]))
  const all = new Set(moves)
  for (const [key, past] of pastsOf(history, flips, movesByKey, keyOf)) {
    const retrace = retraceOf(history, past, movesByKey.get(key) ?? [], wanted)
    if (!retrace) continue
    if (typeof key === 'number') retraces.set(key, retrace)
    // Git's refs and a database's files are added up by rules of their own, so they are given the way back as their moves.
    else if (wasUndoneOutOfOrder(past, retrace)) {
      for (const move of retrace.replaced) all.delete(move)
      for (const move of retrace.moves) all.add(move)
    }
  }
  return { moves: [...all].toSorted(inOrder), retraces }
}

const oldestStepOf = (items: { change: Change }[]): number =>
  items.reduce((least, { change }) => Math.min(least, change.step), Number.MAX_SAFE_INTEGER - 1)

/** `flips` are all that came after the step `start`. Returns those that count, back to the oldest change that any is about. */
function withOlderFlips(history: History, flips: Flipped[], start: number, counts: (change: Change) => boolean): Flipped[] {
  const own = flips.filter(({ change }) => counts(change))
  const oldest = oldestStepOf(own)
  return oldest >= start ? own : withOlderFlips(history, [...flippedBy(history, oldest + 1, start), ...own], oldest, counts)
}

/** For each key that has flips. */
function pastsOf(
  history: History,
  flips: Flipped[],
  moves: Map<Key, Move[]>,
  keyOf: (change: Change) => Key,
): Map<Key, UnitHistory> {
  const pasts = new Map<Key, UnitHistory>()
  const flipsByKey = Map.groupBy(flips, ({ change }) => keyOf(change))
  const keys = [...flipsByKey.keys()]
  const known = [...flips, ...keys.flatMap((key) => moves.get(key) ?? [])].map(({ change }) => change)
  const filter = {
    first: known.reduce((least, { id }) => Math.min(least, id), Number.MAX_SAFE_INTEGER),
    order: 'oldest',
  } as const
  const units = keys.filter((key) => typeof key === 'number')
  const paths = new Set([
    ...known.flatMap((change) => (keyOf(change) === change.unit ? change.path : [])),
    ...pathsOfLaterChanges(history, units),
  ])
  const changes = [
    ...findChanges(history, { ...filter, paths: [...paths] }).filter((change) => keyOf(change) === change.unit),
    ...keys
      .filter((key) => typeof key === 'string')
      .flatMap((path) =>
        findChanges(history, {
          ...filter,
          ...(isGitFolder(path) ? { under: path } : { paths: DATABASE_SUFFIXES.map((suffix) => path + suffix) }),
        }),
      ),
  ]
  const steps = findSteps(history, { ids: [...new Set(changes.map(({ step }) => step))] })
  const undos = new Set(steps.flatMap(({ id, actor }) => (actor === 'undo' ? id : [])))
  // Where an undo has put one unit in the place of another, neither has a past of its own.
  const swapped = new Set<Key>(changes.flatMap(({ unit, oldUnit }) => (oldUnit === undefined ? [] : [unit, oldUnit])))
  for (const [key, own] of Map.groupBy(changes, keyOf)) {
    const ownFlips = flipsByKey.get(key) ?? []
    if (isSome(ownFlips) && !swapped.has(key)) pasts.set(key, { changes: own, flips: ownFlips, undos })
  }
  return pasts
}

/** Whether an undo has left a change in effect that flips now, and flipped an older one. Only then can it have met that change. */
function wasUndoneOutOfOrder({ flips, undos }: UnitHistory, { replaced }: Retrace): boolean {
  const firstFlips = new Map(flips.toReversed().map(({ change, step }) => [change.id, step]))
  const spans = groupsBy(flips, ({ step }) => step).map((own) => ({ from: oldestStepOf(own), undo: own[0].step }))
  return replaced
    .values()
    .some(
      ({ change: { id, step } }) =>
        !undos.has(step) && spans.some(({ from, undo }) => from < step && step < undo && undo < (firstFlips.get(id) ?? Infinity)),
    )
}

function retraceOf(history: History, past: UnitHistory, direct: Move[], wanted: Map<number, ChangeEffect>): Retrace | undefined {
  const { flips, undos } = past
  const newest = lastOf(flips).step
  const changes = past.changes.filter(({ step }) => step <= newest)
  const work = changes.filter(({ step }) => !undos.has(step))
  const replaced = direct.filter(({ change }) => change.step <= newest)
  // Reversing the newest undo's own change is exact as it is, and a lone change has nothing that a merge could have met.
  if (!isSome(changes) || work.length < 2 || replaced.every(({ change }) => change.step === newest)) return undefined

  const wantedOf = (change: Change): ChangeEffect => wanted.get(change.id) ?? change.effect
  // Undos are passed from the newest on, until all older changes have the wanted effect. `earlier` has the effects by then.
  const earlier = new Map<number, ChangeEffect>()
  const earlierOf = (change: Change): ChangeEffect => earlier.get(change.id) ?? change.effect
  const passed = new Set<number>()
  for (const [step, own] of Map.groupBy(flips.toReversed(), (flip) => flip.step)) {
    if (!work.some((change) => change.step < step && !isSameEffect(earlierOf(change), wantedOf(change)))) break
    passed.add(step)
    for (const { change, was } of own) earlier.set(change.id, was)
  }
  const movesFor = (effectOf: (change: Change) => ChangeEffect): Move[] =>
    [
      ...changes.flatMap((change) => (passed.has(change.step) ? movesOf(change, true) : [])),
      ...work.flatMap((change) =>
        isSameEffect(earlierOf(change), effectOf(change))
          ? []
          : movesTo(history, { ...change, effect: earlierOf(change) }, effectOf(change)).map((move) => ({ ...move, change })),
      ),
    ].toSorted(inOrder)

  const moves = movesFor(wantedOf)
  const oldest = moves.reduce((least, { change }) => Math.min(least, change.id), Infinity)
  const others = changes.filter(({ id, step }) => id >= oldest && !passed.has(step))
  // An undo that changed it and flipped none of its changes, as by putting a copy here, is no part of this way back.
  const flipping = new Set(flips.map(({ step }) => step))
  const isStray = ({ step }: Change): boolean => undos.has(step) && !flipping.has(step)
  if (passed.size === 0 || others.some(isStray) || replaced.some(({ change }) => isStray(change))) return undefined
  // The moves then only go back to a recorded version, so there is no merge that could lose an edit.
  const isToPoint = others.every((change) => wantedOf(change) === 'out' && isSameEffect(earlierOf(change), 'in'))
  const displaced = displacedIn(past, wanted)
  return {
    start: movesOf(lastOf(changes), true)[0]?.from,
    replaced: new Set(replaced),
    moves,
    check: isToPoint ? undefined : movesFor(({ effect }) => effect),
    displaced: new Set(replaced.filter(({ change, isBack }) => isBack && displaced.has(change.id))),
  }
}

/** The ids of the changes of which nothing is left, since an undo gave the unit the version from before an older one. */
function displacedIn({ changes, flips }: UnitHistory, wanted: Map<number, ChangeEffect>): Set<number> {
  const lastFlips = new Map(flips.map((flip) => [flip.change.id, flip]))
  const ids = new Set<number>()
  for (const { change: undone, step, now } of lastFlips.values()) {
    const own = changes.findLast((change) => change.step === step)
    if (!own || now !== 'out' || wanted.has(undone.id)) continue
    const { before } = undone
    const isOld = before ? before.content !== undefined && before.content === own.after?.content : !own.after
    for (const { id } of isOld ? changes : []) {
      if (id > undone.id && id < own.id && (lastFlips.get(id)?.step ?? 0) < step) ids.add(id)
    }
  }
  return ids
}
