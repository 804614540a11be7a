/** Turns what a person types into a moment of the history. */
import { TrashError } from '../base/errors.ts'
import { localTime } from '../base/text.ts'
import { timesMeantBy } from '../base/typed-time.ts'
import { findChanges, firstChangeOf, lastChange } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { type Mark, markNamed } from '../store/marks.ts'
import type { Step } from '../store/model.ts'
import { findSteps, lastStep, lastStepBefore, stepOf } from '../store/steps.ts'
import { turnNumbered } from '../store/turns.ts'

/** A moment of the history. All changes with a lower id than `change` came before it, and all others after it. */
export interface Point {
  /** A step or a turn stands for the moment just before it. */
  kind: 'step' | 'turn' | 'mark' | 'time' | 'now'
  /** What means this point and no other when it is typed. */
  name: string
  /** The id of the first step after it, which need not exist yet. */
  step: number
  change: number
}

const STEP = /^#?(\d+)$/
const TURN = /^t(\d+)$/i
const NOW = /^now$/i
const PREFIXED = /^(mark|time):(.*)$/is

/** Whether `name` would be taken for something other than a mark. */
export const isReserved = (name: string): boolean => [STEP, TURN, NOW, PREFIXED].some((form) => form.test(name))

/** @throws TrashError if `typed` means no point, or more than one. */
export function pointOf(history: History, typed: string): Point {
  const text = typed.trim()
  if (NOW.test(text)) return { kind: 'now', name: 'now', step: lastStep(history) + 1, change: lastChange(history) + 1 }
  const [, step] = STEP.exec(text) ?? []
  if (step) return before(history, existingStep(history, Number(step)), 'step', step)
  const [, turn] = TURN.exec(text) ?? []
  if (turn) return before(history, stepsOfTurn(history, Number(turn))[0], 'turn', `t${turn}`)

  const [, prefix, rest = text] = PREFIXED.exec(text) ?? []
  const mark = prefix?.toLowerCase() === 'time' ? undefined : markNamed(history, rest)
  // Lunch is at noon only for someone who has not marked it.
  const isMark = prefix?.toLowerCase() === 'mark' || (mark && /lunch/i.test(rest))
  const times = isMark ? [] : timesMeantBy(rest)
  const past = times.filter((time) => time <= Date.now())
  const meant = [...(mark ? [atMark(mark)] : []), ...past.map((time) => atTime(history, time))]
  // Of two readings, one from before the history began is hardly the one that is meant.
  const likely = meant.filter(({ kind, step: next }) => kind === 'mark' || next > 1)
  const [point, ...others] = likely.length > 0 ? likely : meant
  const [future] = times
  if (!point && future !== undefined) throw new TrashError('point-in-future', { time: localTime(future) })
  if (!point) throw new TrashError('no-such-point', { text })
  const other = others.find(({ change }) => change !== point.change)
  if (!other) return point
  const nameOf = ({ kind, name }: Point): string => (kind === 'mark' ? `mark:${name}` : name)
  throw new TrashError('ambiguous-point', { text, first: nameOf(point), second: nameOf(other) })
}

/** @throws TrashError if no listed step has that id. */
export function existingStep(history: History, id: number): Step {
  const step = stepOf(history, id)
  if (!step || step.kind === 'elsewhere') throw new TrashError('no-such-step', { step: id })
  return step
}

/** What the agent did for one prompt, oldest first. */
function stepsOfTurn(history: History, number: number): [Step, ...Step[]] {
  const turn = turnNumbered(history, number)
  const [first, ...others] = turn
    ? findSteps(history, { session: turn.session, turn: turn.turn, hasCall: true, order: 'oldest' })
    : []
  if (!first) throw new TrashError('no-such-turn', { turn: number })
  return [first, ...others]
}

function before(history: History, { id }: Step, kind: Point['kind'], name: string): Point {
  return { kind, name, step: id, change: firstChangeOf(history, id) ?? lastChange(history) + 1 }
}

export const atMark = ({ name, lastStep: step, lastChange: change }: Mark): Point => ({
  kind: 'mark',
  name,
  step: step + 1,
  change: change + 1,
})

function atTime(history: History, time: number): Point {
  const after = (id: number): Step | undefined => findSteps(history, { above: id, order: 'oldest', limit: 1 })[0]
  // An outside step has the time of the scan that found it, which may have been hours after the user saved.
  const wasSavedBefore = ({ id, kind }: Step): boolean =>
    kind === 'outside' && findChanges(history, { step: id }).every((change) => (change.after?.mtime ?? Infinity) < time)
  const first = after(lastStepBefore(history, time))
  const next = first && wasSavedBefore(first) ? after(first.id) : first
  return { ...(next ? before(history, next, 'time', '') : pointOf(history, 'now')), kind: 'time', name: localTime(time) }
}
