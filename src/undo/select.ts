/** An undo, a redo, a rewind and a restore only say which changes should be in effect. This works that out for each of them. */
import { TrashError } from '../base/errors.ts'
import { groupsBy } from '../base/lists.ts'
import type { Caller } from '../calls/caller.ts'
import { findChanges, firstChangeOf } from '../store/changes.ts'
import type { ConversationFilter } from '../store/conditions.ts'
import {
  changesWithExtent,
  effectBefore,
  effectOfSteps,
  flippedBy,
  flippedChangesOf,
  foundAllInEffect,
  isSameEffect,
  stepsFlippedBy,
} from '../store/flips.ts'
import type { History } from '../store/history.ts'
import type { Change, ChangeEffect, Step, StepKind } from '../store/model.ts'
import { findSteps, type StepFilter, stepOf, stepsWithChangesFrom } from '../store/steps.ts'
import { lastSeenOf } from '../store/units.ts'
import { movesTo, overtakenHunks } from '../units/file/extent.ts'
import { inOrder, type Move, movesOf } from '../units/moves.ts'
import { withSameUnits } from '../units/together.ts'
import { existingStep, pointOf } from './points.ts'

/** A `point` is text that `pointOf` reads. For an undo and a redo it has to be a step or a turn. */
export type TakeBackTarget =
  /** With no step, the agent's newest that is still in effect, and with `wholeTurn` the rest of its turn too. */
  | { kind: 'undo'; step?: number; steps?: number[]; point?: string; wholeTurn?: boolean }
  /** Brings back what has been undone of these steps, and of no others. With none, it takes the last undo or rewind back. */
  | { kind: 'redo'; steps?: number[]; point?: string }
  /**
   * To before a step, or a turn of the caller's conversation. `since` leaves out the steps before that time, and alone it is
   * the point. A mark or a time belongs to no session, so a rewind to one takes in every agent's steps.
   */
  | { kind: 'rewind' | 'everything'; step?: number; turn?: string; since?: number; point?: string }

/** What an operation wants. */
export interface Selection {
  /** Of the step that it will make. */
  kind: StepKind
  /** Those that it is about, newest first. */
  steps: Step[]
  /** The step that was asked for, or the oldest of them. Absent for a rewind to a turn that has none. */
  first?: Step
  /** The effect that each change is to have, where it has another now. */
  effects: Map<Change, ChangeEffect>
  /** What that takes on the disk, in order. */
  moves: Move[]
}

/** The changes of such a step only mirror the ones that it flipped. They are of use for taking that very step back. */
export const isMirror = ({ kind }: Step): boolean => kind === 'undo' || kind === 'redo' || kind === 'rewind'

/** A restore's own changes are real ones, since it may have put copies beside. It has flipped only what went to its own place. */
const hasFlipped = (history: History, step: Step): boolean =>
  isMirror(step) || (step.kind === 'restore' && stepsFlippedBy(history, step.id).length > 0)

/** Collects a selection. */
class Wants {
  readonly effects = new Map<Change, ChangeEffect>()
  readonly moves: Move[] = []
  readonly #history: History
  readonly #wanted = new Set<number>()
  readonly #steps = new Map<number, Step | undefined>()

  constructor(history: History) {
    this.#history = history
  }

  step(id: number): Step | undefined {
    if (!this.#steps.has(id)) this.#steps.set(id, stepOf(this.#history, id))
    return this.#steps.get(id)
  }

  /** Only the first effect that is asked for a change counts. Returns whether it flips. */
  note(change: Change, effect: ChangeEffect): boolean {
    if (this.#wanted.has(change.id)) return false
    this.#wanted.add(change.id)
    if (isSameEffect(effect, change.effect)) return false
    this.effects.set(change, effect)
    return true
  }

  /** Also flips it on the disk. */
  want(change: Change, effect: ChangeEffect): void {
    const step = this.step(change.step)
    if (this.note(change, effect) && step && !isMirror(step)) this.moves.push(...movesTo(this.#history, change, effect))
  }

  move(change: Change, isBack: boolean): void {
    this.moves.push(...movesOf(change, isBack))
  }
}

/** A plain undo goes on past the steps in `passed`. */
export function select(history: History, caller: Caller, target: TakeBackTarget, passed: Set<number>): Selection {
  const wants = new Wants(history)
  const { kind, first, steps } =
    target.kind === 'undo' || target.kind === 'redo'
      ? selectSteps(history, caller, target, wants, passed)
      : selectPoint(history, caller, target, wants)
  return { kind, first, steps, effects: wants.effects, moves: wants.moves.toSorted(inOrder) }
}

/** What a selection is about. */
type Subject = Pick<Selection, 'kind' | 'steps' | 'first'>

function selectSteps(
  history: History,
  caller: Caller,
  target: TakeBackTarget & { kind: 'undo' | 'redo' },
  wants: Wants,
  passed: Set<number>,
): Subject {
  const asked = target.point === undefined ? target.steps : stepsAt(history, caller, target.point, target)
  const ids = asked ?? (target.kind === 'undo' ? stepsToUndo(history, caller, target, passed) : [lastUndo(history, caller)])
  const steps = ids.map((id) => allowedStep(history, caller, id)).toSorted((a, b) => b.id - a.id)
  const first = steps.at(-1)
  // A redo that is asked of an undo takes that undo back, which is what undoing it does.
  if (target.kind === 'redo' && (target.steps || !steps.every(isMirror))) {
    const these = new Set(ids.flatMap((id) => [id, ...stepsFlippedBy(history, id)]))
    const isOfTheseAlone = (undo: number): boolean =>
      wants.step(undo)?.kind !== 'restore' && new Set(stepsFlippedBy(history, undo)).isSubsetOf(these)
    const { undos } = effectOfSteps(history, ids)
    // Where the undos were of these steps alone, taking them back also returns what they displaced.
    if (undos.every((undo) => isOfTheseAlone(undo) && foundAllInEffect(history, undo, ids))) {
      for (const undo of undos.toSorted((a, b) => b - a)) wantReversed(history, undo, wants)
    } else {
      for (const change of findChanges(history, { steps: ids, flippedBy: undos })) wants.want(change, 'in')
      for (const change of changesWithExtent(history, ids)) wants.want(change, 'in')
    }
    return { kind: 'redo', steps, first }
  }
  if (first && steps.length === 1 && hasFlipped(history, first)) {
    wantReversed(history, first.id, wants)
    for (const [change, effect] of overtakenHunks(history, first.id)) wants.want(change, effect)
    return { kind: first.kind === 'redo' ? 'undo' : 'redo', steps, first }
  }
  for (const step of steps) if (!isMirror(step) && hasFlipped(history, step)) wantReversed(history, step.id, wants)
  for (const change of findChanges(history, { steps: ids })) wants.want(change, 'out')
  // An agent's own undo among them may have flipped the changes of earlier steps.
  for (const { id } of steps.filter(isMirror).toReversed()) {
    for (const { change, was } of flippedBy(history, id)) wants.want(change, was)
  }
  return { kind: 'undo', steps, first }
}

/**
 * Flips back what `undo` flipped. Reversing its own changes does that exactly, merges and the user's choices included.
 * That is not possible for a unit whose changes something else has flipped since, so there the rest are flipped one by one.
 * Nor is it for a unit of which `others` have to flip too, since the undo's changes start from where those stood.
 */
function wantReversed(history: History, undo: number, wants: Wants, others: Change[] = []): void {
  const { standing = [], overtaken = [] } = Object.groupBy(flippedBy(history, undo), ({ change, now }) =>
    isSameEffect(change.effect, now) ? 'standing' : 'overtaken',
  )
  const own = findChanges(history, { step: undo })
  const stale = withSameUnits(
    [...others, ...overtaken.map(({ change }) => change), ...own.filter(({ effect }) => effect === 'out')],
    [...standing.map(({ change }) => change), ...own],
  )
  for (const { change, was } of standing) {
    if (stale.has(change.id)) wants.want(change, was)
    // A redo also forgets the choices that were made for the undo.
    else if (!wants.note(change, was) && change.effect.startsWith('kept')) wants.effects.set(change, was)
  }
  for (const change of own) if (wants.note(change, 'out') && !stale.has(change.id)) wants.move(change, true)
}

/** Where a rewind begins. */
interface Start {
  /** The step that was asked for. */
  first?: Step
  /** The id of the first step after it. Absent if no step has followed. */
  point?: number
  /** The id of the first change after it. A mark may lie in the middle of a call's step. */
  start?: number
  isOfAllAgents?: boolean
}

function startOf(history: History, caller: Caller, target: TakeBackTarget & { kind: 'rewind' | 'everything' }): Start {
  const typed = target.point === undefined ? undefined : pointOf(history, target.point)
  if (typed && typed.kind !== 'step' && typed.kind !== 'turn') {
    return { point: typed.step, start: typed.change, isOfAllAgents: !caller.origin }
  }
  const step = typed?.step ?? target.step
  const first = step === undefined ? firstFrom(history, caller, target) : allowedStep(history, caller, step)
  if (first || !target.since) return { first, point: first?.id }
  return { point: findSteps(history, { since: target.since, order: 'oldest', limit: 1 })[0]?.id }
}

function selectPoint(
  history: History,
  caller: Caller,
  target: TakeBackTarget & { kind: 'rewind' | 'everything' },
  wants: Wants,
): Subject {
  const { first, point, start, isOfAllAgents } = startOf(history, caller, target)
  if (point === undefined) return { kind: 'rewind', steps: [] }
  const flipped = flippedBy(history, point, Number.MAX_SAFE_INTEGER).filter(({ change }) => change.step < point)
  if (target.kind === 'everything') {
    for (const change of findChanges(history, { first: start ?? firstChangeOf(history, point) ?? Number.MAX_SAFE_INTEGER })) {
      if (wants.step(change.step)?.kind === 'elsewhere') continue
      wants.note(change, 'out')
      wants.move(change, true)
    }
    for (const { change, was } of flipped) wants.note(change, was)
  } else {
    const others = groupsBy(flipped, ({ change }) => change.id).flatMap(([{ change, step, was }]) =>
      step === point || isSameEffect(was, change.effect) ? [] : change,
    )
    if (first && hasFlipped(history, first)) wantReversed(history, first.id, wants, others)
    const conversation = isOfAllAgents ? undefined : conversationOf(history, caller, first)
    const agentsAmong = (filter: StepFilter): number[] =>
      findSteps(history, { ...filter, conversation }).flatMap((step) => (isAgents(step) ? step.id : []))
    const later = [
      ...(first ? [first.id] : []),
      ...agentsAmong(start ? { ids: stepsWithChangesFrom(history, start) } : { above: point - 1 }),
    ]
    for (const change of findChanges(history, { steps: later, first: start })) wants.want(change, 'out')
    const earlier = new Set(agentsAmong({ ids: [...new Set(flipped.map(({ change }) => change.step))] }))
    for (const { change, step, was } of flipped) {
      // What the user has taken back is not the agent's to bring back.
      const mayFlip = !caller.origin || wants.step(step)?.call !== undefined
      if (earlier.has(change.step)) wants.want(change, mayFlip ? was : change.effect)
    }
  }
  const ids = [...new Set(wants.moves.map(({ change }) => change.step))]
  return { kind: 'rewind', first, steps: findSteps(history, { ids, order: 'newest' }) }
}

/**
 * A restore makes each path in `losses` what it was before that change. So the later changes there go out of effect, and
 * the earlier ones stand as they did then. `units` says which unit is at each path again.
 */
export function selectRestored(
  history: History,
  losses: Map<string, Change>,
): Pick<Selection, 'effects'> & { units: Map<string, number> } {
  const wants = new Wants(history)
  const units = new Map<string, number>()
  const unitsOf = ({ unit, oldUnit = unit }: Change): number[] => [oldUnit, unit]
  const later = findChanges(history, { paths: [...losses.keys()], order: 'oldest' }).filter(
    ({ path, scan }) => scan >= (losses.get(path)?.scan ?? Infinity),
  )
  const lastSeen = lastSeenOf(history, later.flatMap(unitsOf))
  const lossOfUnit = new Map<number, Change | undefined>()
  const want = (change: Change, effect: ChangeEffect): void => {
    // What the user has taken back is told by the changes that it flipped.
    const step = wants.step(change.step)
    if (step && !isMirror(step) && (step.kind !== 'restore' || isAgents(step))) wants.note(change, effect)
  }
  for (const [path, own] of Map.groupBy(later, (change) => change.path)) {
    // A restore renames nothing back. Where a file has come from another name or gone to one, it only adds a copy.
    const isElsewhere = (unit: number): boolean => lastSeen.get(unit)?.path !== path
    if (own.some((change) => change.from !== undefined || unitsOf(change).some(isElsewhere))) continue
    for (const change of own) {
      want(change, 'out')
      for (const unit of unitsOf(change)) lossOfUnit.set(unit, losses.get(path))
      if (change.before && !units.has(path)) units.set(path, change.oldUnit ?? change.unit)
    }
  }
  for (const change of flippedChangesOf(history, [...lossOfUnit.keys()])) {
    const loss = lossOfUnit.get(change.unit)
    if (loss && change.scan < loss.scan) want(change, effectBefore(history, change, loss.step))
  }
  return { effects: wants.effects, units }
}

/** @throws TrashError if there is no such step, or if an agent asks for one that is not its own session's. */
function allowedStep(history: History, { origin, session }: Caller, id: number): Step {
  const step = existingStep(history, id)
  if (origin && (step.session !== session || (step.call === undefined && step.kind !== 'job'))) {
    throw new TrashError('not-own-step', { step: id })
  }
  return step
}

function firstFrom(history: History, caller: Caller, { turn, since = 0 }: { turn?: string; since?: number }): Step | undefined {
  if (turn === undefined) return undefined
  return findSteps(history, { conversation: caller, hasCall: true, fromTurn: Number(turn), since, order: 'oldest', limit: 1 })[0]
}

const isAgents = ({ kind, call }: Step): boolean => kind === 'call' || kind === 'job' || call !== undefined

/** The steps of a step's number or a turn's, as typed. */
function stepsAt(history: History, caller: Caller, typed: string, target: TakeBackTarget): number[] {
  const { kind, step } = pointOf(history, typed)
  if (kind !== 'step' && kind !== 'turn') throw new TrashError('not-step-or-turn', { name: typed })
  return stepsToUndo(
    history,
    caller,
    { step, wholeTurn: kind === 'turn' || ('wholeTurn' in target && target.wholeTurn) },
    new Set(),
  )
}

function lastUndo(history: History, { origin, session }: Caller): number {
  const filter = { canBeRedone: true, hasCall: origin && true, session: origin && session, order: 'newest', limit: 1 } as const
  const [undo] = findSteps(history, filter)
  if (!undo) throw new TrashError('nothing-to-redo')
  return undo.id
}

function stepsToUndo(
  history: History,
  { origin, session }: Caller,
  { step, wholeTurn }: { step?: number; wholeTurn?: boolean },
  passed: Set<number>,
): number[] {
  const newest = { canBeUndone: true, session: origin && session, order: 'newest', limit: passed.size + 1 } as const
  const asked = step === undefined ? findSteps(history, newest).find(({ id }) => !passed.has(id)) : existingStep(history, step)
  if (!asked) throw new TrashError('nothing-to-undo')
  if (!wholeTurn || asked.turn === undefined) return [asked.id]
  return findSteps(history, { session: asked.session, turn: asked.turn }).flatMap((each) => (isAgents(each) ? each.id : []))
}

/** The conversation that `first` belongs to. In a fork that goes on with the fork's calls, and not its parent's. */
function conversationOf(history: History, caller: Caller, first: Step | undefined): ConversationFilter {
  const isCallers = !first || findSteps(history, { ids: [first.id], conversation: caller }).length > 0
  return isCallers ? caller : { session: first.session ?? '' }
}
