/** Whether steps are in effect, and what made them. */
import type { History } from '../../store/history.ts'
import type { Step } from '../../store/model.ts'
import type { Reversals } from '../../store/reversals.ts'
import { isByCall, messageOf, stepOf } from '../../store/steps.ts'
import { RESTORE_TOOL } from '../../undo/restore.ts'
import type { Standing, StepsRow } from './types.ts'

/** `steps` come oldest first. An undo that is one of them, as when the agent took back its own mistake, does not count. */
export function standingOf(reversals: Reversals, steps: Pick<Step, 'id' | 'call'>[]): Standing {
  const ids = new Set(steps.map(({ id }) => id))
  const undosOfEach = steps.map(({ id }) => reversals.undosOf(id).filter(({ step }) => !ids.has(step)))
  const undos = [...new Set(undosOfEach.flat().map(({ step }) => step))]
  const isUndone = undosOfEach.every((own) => own.some(({ isWhole }) => isWhole))
  const isOwn = (step: number): boolean =>
    ids.has(step) || (reversals.reversedBy(step).length > 0 && reversals.reversedBy(step).every(isOwn))
  return {
    steps: [...ids],
    state: isUndone ? 'undone' : undos.length > 0 ? 'partly-undone' : 'in-effect',
    undos,
    isSimple: isUndone ? undos.every(isOwn) : new Set(steps.map(({ id, call }) => call ?? id)).size === 1,
  }
}

/** An undo is named after what it took back in the end. */
export function describeStep(history: History, reversals: Reversals, step: Step): Pick<StepsRow, 'cause' | 'title'> {
  const { id, actor, tool, label, call } = step
  if (isByCall(step) || call !== undefined) return { cause: 'call', title: label }
  if (actor === 'outside') return { cause: label ? 'job' : 'outside', title: label }
  if (tool === RESTORE_TOOL || reversals.reversedBy(id).length === 0) {
    return { cause: 'restore', title: label.replace(/^restore /, '') }
  }
  let [reversed, depth] = [reversals.reversedBy(id), 0]
  for (; reversals.reversedBy(reversed[0]!).length > 0; depth++) reversed = reversals.reversedBy(reversed[0]!)
  const first = stepOf(history, reversed[0]!)!
  const cause = depth % 2 === 1 ? 'redo' : label.startsWith('rewind') ? 'rewind' : 'undo'
  const message = (reversed.length > 1 || cause === 'rewind') && first.turn && messageOf(history, first.session!, first.turn)
  return { cause, title: message || first.label }
}
