/** Whether steps are in effect, and what made them. */
import { effectOfSteps, flippedBy, isSameEffect, type StepsEffect, stepsFlippedBy } from '../../store/flips.ts'
import type { History } from '../../store/history.ts'
import type { Step } from '../../store/model.ts'
import { stepOf } from '../../store/steps.ts'
import { messageOf } from '../../store/turns.ts'
import { isMirror } from '../../undo/select.ts'
import type { Standing, StepsRow } from './types.ts'

/**
 * Like `effectOfSteps`, with one exception. A rewind of everything flips the changes of each undo that it passes, also where
 * what that undo took back stays taken back. Such an undo is shown as still in effect.
 */
export function shownEffectOf(history: History, steps: number[]): StepsEffect {
  const effect = effectOfSteps(history, steps)
  const [only] = steps
  if (only === undefined || steps.length > 1 || effect.undos.length === 0) return effect
  const step = stepOf(history, only)
  const isPassed = step !== undefined && isMirror(step) && effect.undos.every((id) => stepOf(history, id)?.kind === 'rewind')
  const flips = isPassed ? flippedBy(history, only) : []
  const holds = flips.length > 0 && flips.every(({ change, now }) => isSameEffect(change.effect, now))
  return holds ? { isUndone: false, undos: [] } : effect
}

/** `steps` come oldest first. */
export function standingOf(history: History, steps: Pick<Step, 'id' | 'call'>[]): Standing {
  const ids = steps.map(({ id }) => id)
  const { isUndone, undos } = shownEffectOf(history, ids)
  return {
    steps: ids,
    state: isUndone ? 'undone' : undos.length > 0 ? 'partly-undone' : 'in-effect',
    isSimple: isUndone || new Set(steps.map(({ id, call }) => call ?? id)).size === 1,
  }
}

/** A rewind's label is the command that makes it. Its point is a mark or a time unless it is a step's or a turn's number. */
const TO_POINT = /^rewind (?![#t]?\d+(?: --everything)?$)(?:mark:|time:)?(.+?)(?: --everything)?$/i

/** An undo is named after the oldest step whose changes it flipped, and a rewind that went forward after the newest. */
export function describeStep(history: History, { id, kind, label, call }: Step): Pick<StepsRow, 'cause' | 'title'> {
  if (call !== undefined) return { cause: 'call', title: label }
  if (kind === 'outside' || kind === 'elsewhere') return { cause: 'outside', title: label }
  if (kind === 'restore') return { cause: kind, title: label.replace(/^restore /, '') }
  const [, point] = TO_POINT.exec(label) ?? []
  if (kind === 'rewind' && point) return { cause: 'point', title: point }
  const takenOut = stepsFlippedBy(history, id, kind === 'rewind' ? 'out' : undefined)
  const isForward = kind === 'rewind' && takenOut.length === 0
  const cause = isForward ? 'forward' : kind
  const ids = isForward ? stepsFlippedBy(history, id).toReversed() : takenOut
  const flipped = ids.flatMap((each) => stepOf(history, each) ?? [])
  const [first, ...others] = flipped.filter((step, at) => at === 0 || step.actor !== 'undo')
  if (!first) return { cause: kind, title: label }
  const { session, turn } = first
  const message = (others.length > 0 || kind === 'rewind') && session && turn && messageOf(history, session, turn)
  return { cause, title: message || first.label }
}
