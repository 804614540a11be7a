/** The end of a call, also after an error, a timeout or an abort. It never throws: the call's result must get through. */
import { type Failure, failureOf } from '../base/errors.ts'
import { type Call, saveLease } from '../store/leases.ts'
import { disownWait } from './approval.ts'
import type { Engine } from './engine.ts'
import { finish, leaseOf, settleIntents } from './finish.ts'
import { type Losses, lossesOf, NO_LOSSES } from './losses.ts'

export interface Ending extends Pick<Call, 'notRunBefore'> {
  id: string
  /** The call has returned, but its command has not. This must be called again when it has. */
  runsOn?: boolean
  /** It is git work that stops before it would destroy anything. */
  isRoutine?: boolean
  /** The caller needs the step at once. */
  needsStep?: boolean
}

export interface Ended {
  step?: number
  losses: Losses
  /** Why it could not be recorded. The next work on the history tries again. */
  failure?: Failure
}

export function endCall(engine: Engine, ending: Ending): Ended {
  try {
    return engine.history.withReserve(() => engine.exclusively(() => end(engine, ending)))
  } catch (error) {
    if (!ending.runsOn) engine.endedUnrecorded.add(ending.id)
    return { losses: NO_LOSSES, failure: failureOf(error) }
  }
}

function end(engine: Engine, { id, runsOn, isRoutine = false, needsStep, notRunBefore }: Ending): Ended {
  const lease = leaseOf(engine, id)
  if (!lease) return { losses: NO_LOSSES }
  const { call } = lease
  if (notRunBefore !== undefined) disownWait(engine, lease, notRunBefore)
  // Listing a moved tree takes far longer than moving it did, so that waits until the call has returned.
  if (!call.isUnbounded && call.named.length === 0 && !needsStep) {
    const deleted = settleIntents(engine, id).map(({ path }) => path)
    saveLease(engine.history, { ...lease, state: 'ended' })
    return { losses: { ...NO_LOSSES, deleted } }
  }
  const step = finish(engine, lease, runsOn ? 'runs-on' : 'ended')
  // Before anyone edits them: what the call left is what a later undo merges from.
  engine.capture.next(call.limits.budget)
  return {
    step,
    losses: step === undefined ? NO_LOSSES : lossesOf(engine.history, step, { isRoutine, isByFileTool: !call.isUnbounded }),
  }
}
