/**
 * An undo's own change is not always the opposite of what it flipped. Its merge may have found a line gone already, or the
 * user took the old version over later edits. Flipping further changes from its result would then bring back what it was
 * meant to remove. So a plan goes back through such undos, and flips all the changes at once from where it started.
 */
import { isSome, lastOf, type Some } from '../base/lists.ts'
import { findChanges } from '../store/changes.ts'
import { type Flipped, flippedBy, isSameEffect } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import { type Change, type ChangeEffect, pathBefore } from '../store/model.ts'
import { findSteps } from '../store/steps.ts'
import { unitOf } from '../store/unit-paths.ts'
import { pathsOfLaterChanges } from '../store/units.ts'
import { movesTo } from '../units/file/extent.ts'
import type { Retrace } from '../units/file/retrace.ts'
import { inOrder, type Move, movesOf } from '../units/moves.ts'
import type { Selection } from './select.ts'

/** What is known of one unit, oldest first. */
interface Past {
  changes: Change[]
  flips: Some<Flipped>
  /** The steps that took something back. It may name more than those of this unit. */
  undos: Set<number>
}

/** By unit, for each file and folder that an undo has touched since a change that now flips. */
export function retracesFor(history: History, { effects, moves }: Selection): Map<number, Retrace> {
  const retraces = new Map<number, Retrace>()
  const flips = flipsSince(history, moves)
  if (flips.size === 0) return retraces
  const flipped = [...flips.values()].flat()
  const movesByUnit = Map.groupBy(moves, ({ unit }) => unit)
  const known = [...flipped, ...moves.filter(({ unit }) => flips.has(unit))].map(({ change }) => change)
  const paths = new Set([...known.map(({ path }) => path), ...pathsOfLaterChanges(history, [...flips.keys()])])
  const first = known.reduce((least, { id }) => Math.min(least, id), Infinity)
  const changes = findChanges(history, { paths: [...paths], first, order: 'oldest' })
  const steps = findSteps(history, { ids: [...new Set(changes.map(({ step }) => step))] })
  const undos = new Set(steps.flatMap(({ id, actor }) => (actor === 'undo' ? id : [])))
  // Where an undo has put one unit in the place of another, neither has a past of its own.
  const swapped = new Set(changes.flatMap(({ unit, oldUnit }) => (oldUnit === undefined ? [] : [unit, oldUnit])))
  const wanted = new Map(effects.entries().map(([{ id }, effect]) => [id, effect]))
  for (const [unit, own] of Map.groupBy(changes, (change) => change.unit)) {
    const ownFlips = flips.get(unit) ?? []
    if (!isSome(ownFlips) || swapped.has(unit)) continue
    const retrace = retraceOf(history, { changes: own, flips: ownFlips, undos }, movesByUnit.get(unit) ?? [], wanted)
    if (retrace) retraces.set(unit, retrace)
  }
  return retraces
}

/** The flips of each unit that `moves` are about, back to the oldest change that is moved or flipped. */
function flipsSince(history: History, moves: Move[]): Map<number, Flipped[]> {
  const oldestOf = (items: { change: Change }[]): number =>
    items.reduce((least, { change }) => Math.min(least, change.step), Number.MAX_SAFE_INTEGER)
  let start = oldestOf(moves)
  let flips = flippedBy(history, start + 1, Number.MAX_SAFE_INTEGER)
  if (flips.length === 0) return new Map()
  // The files of a repository or a database go back together, and by rules of their own.
  const wholes = new Set(moves.flatMap(({ change: { path } }) => (unitOf(path) === path ? [] : unitOf(path))))
  const isSingle = ({ change }: Move): boolean => [change.path, pathBefore(change)].every((path) => !wholes.has(unitOf(path)))
  const units = new Set(moves.filter(isSingle).map(({ unit }) => unit))
  for (;;) {
    flips = flips.filter(({ change }) => units.has(change.unit))
    const oldest = oldestOf(flips)
    if (oldest >= start) return Map.groupBy(flips, ({ change }) => change.unit)
    flips = [...flippedBy(history, oldest + 1, start), ...flips]
    start = oldest
  }
}

function retraceOf(history: History, past: Past, direct: Move[], wanted: Map<number, ChangeEffect>): Retrace | undefined {
  const { flips, undos } = past
  const newest = lastOf(flips).step
  const changes = past.changes.filter(({ step }) => step <= newest)
  const work = changes.filter(({ step }) => !undos.has(step))
  const replaced = direct.filter(({ change }) => change.step <= newest)
  // Reversing an undo's own change is exact as it is, and a lone change has nothing that a merge could have met.
  if (!isSome(changes) || work.length < 2 || replaced.every(({ change }) => undos.has(change.step))) return undefined

  const wantedOf = (change: Change): ChangeEffect => wanted.get(change.id) ?? change.effect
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
          : movesTo(history, { ...change, effect: earlierOf(change) }, effectOf(change)),
      ),
    ].toSorted(inOrder)

  const moves = movesFor(wantedOf)
  const othersAmong = (some: Move[]): Change[] => {
    const oldest = some.reduce((least, { change }) => Math.min(least, change.id), Infinity)
    return changes.filter(({ id, step }) => id >= oldest && !passed.has(step))
  }
  // An undo that changed it and flipped none of its changes, as by putting a copy here, is no part of this way back.
  if (passed.size === 0 || othersAmong([...moves, ...replaced]).some(({ step }) => undos.has(step))) return undefined
  const isToPoint = othersAmong(moves).every((change) => wantedOf(change) === 'out' && isSameEffect(earlierOf(change), 'in'))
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
function displacedIn({ changes, flips }: Past, wanted: Map<number, ChangeEffect>): Set<number> {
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
