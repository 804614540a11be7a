/** Which steps an undo or a rewind takes back. */
import { TrashError } from '../base/errors.ts'
import type { Caller } from '../calls/caller.ts'
import { findChanges, firstChangeOf } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import type { Change, Step } from '../store/model.ts'
import { Reversals } from '../store/reversals.ts'
import { findSteps, stepOf } from '../store/steps.ts'

export type TakeBackTarget =
  /** With neither, the agent's newest step that is still in effect. What has been undone already stays undone. */
  | { kind: 'undo'; step?: number; steps?: number[] }
  /** From a step on, or from a turn of the caller's conversation on. `since` leaves out the steps before that time. */
  | { kind: 'rewind' | 'everything'; step?: number; turn?: string; since?: number }

/** The steps, newest first, and their changes, oldest first. A rewind to a turn may have none. */
export function stepsOf(history: History, caller: Caller, target: TakeBackTarget): { steps: Step[]; changes: Change[] } {
  const withIds = (ids: number[]): Step[] => findSteps(history, { ids, order: 'newest' })
  const withChanges = (ids: number[]): { steps: Step[]; changes: Change[] } => ({
    steps: withIds(ids),
    changes: findChanges(history, { steps: ids, order: 'oldest' }),
  })
  const reversals = new Reversals(history)
  if (target.kind === 'undo') {
    if (target.steps) {
      return withChanges(reversals.withUndos(target.steps.map((id) => existing(history, caller, id).id)))
    }
    const { id } = target.step === undefined ? newestInEffect(history, caller, reversals) : existing(history, caller, target.step)
    // Otherwise a merge could bring the same lines back twice.
    return withChanges(reversals.undosOf(id).length > 0 ? reversals.withUndos([id]) : [id])
  }
  const first = target.step === undefined ? firstFrom(history, caller, target) : existing(history, caller, target.step)
  if (!first) return withChanges([])
  if (target.kind === 'rewind') return withChanges(reversals.withUndos(conversationFrom(history, caller, first)))
  const start = firstChangeOf(history, first.id)
  const changes = start === undefined ? [] : findChanges(history, { first: start, order: 'oldest' })
  return { steps: withIds([...new Set(changes.map(({ step }) => step))]), changes }
}

function existing(history: History, { origin, session }: Caller, id: number): Step {
  const step = stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  if (origin && (step.session !== session || step.call === undefined)) throw new TrashError('not-own-step', { step: id })
  return step
}

function firstFrom(history: History, caller: Caller, { turn, since = 0 }: { turn?: string; since?: number }): Step | undefined {
  return findSteps(history, { conversation: caller, hasCall: true, fromTurn: Number(turn), since, order: 'oldest', limit: 1 })[0]
}

function newestInEffect(history: History, { origin, session }: Caller, reversals: Reversals): Step {
  // One that only changed a dependency folder could never be undone, and would stand in the way for good.
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const [step] = findSteps(history, { below, canBeUndone: true, session: origin && session, order: 'newest', limit: 1 })
    if (!step) throw new TrashError('nothing-to-undo')
    if (reversals.isInEffect(step.id)) return step
    below = step.id
  }
}

/** `first`, and the later calls of its conversation. In a fork that goes on with the fork's calls, and not its parent's. */
function conversationFrom(history: History, caller: Caller, first: Step): number[] {
  const isCallers = findSteps(history, { ids: [first.id], conversation: caller }).length > 0
  const later = findSteps(history, { above: first.id, conversation: isCallers ? caller : { session: first.session ?? '' } })
  return [first.id, ...later.filter(({ actor, call }) => actor === 'agent' || call !== undefined).map(({ id }) => id)]
}
