/** The end of a call: records what it changed and closes its lease. The same steps serve after a crash, and can be repeated. */
import { attempt, logFailure } from '../base/debug-log.ts'
import { type Failure, failureOf } from '../base/errors.ts'
import { noteCallEnded } from '../store/activity.ts'
import { changeOf } from '../store/changes.ts'
import { addReversal, type Reversal } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import { type Call, expireLease, type Lease, leaseOf, leasesOf, removeLease, saveLease } from '../store/leases.ts'
import { markAsAgents } from '../store/steps.ts'
import { clearDrafts, type Intent, intentsOf, removeIntents, settle } from '../store/trash/intents.ts'
import { exportBackups, releaseSlots } from '../store/trash/plain-copies.ts'
import { pruneSlots, sessionFolders } from '../store/trash/session-folders.ts'
import { disownAll, disownWait, doubtWait } from './approval.ts'
import type { Caller } from './caller.ts'
import { noteDetached } from './detached.ts'
import { type Engine, engineOf, type Engines } from './engine.ts'
import { noteUnchecked } from './late.ts'
import { type Losses, lossesOf, NO_LOSSES } from './losses.ts'
import { vanishedDuring } from './neighbours.ts'
import { withProgress } from './progress.ts'
import { resumeRearranging } from './rearrange.ts'
import { captureAll, recordKept, scan } from './record.ts'

export interface Ending extends Pick<Call, 'notRunBefore' | 'isRejected'> {
  caller: Caller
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

/** Also after an error, a timeout or an abort. It never throws, since the call's result must get through. */
export function end(engines: Engines, ending: Ending): Ended {
  try {
    return closeCall(engineOf(engines, ending.caller), ending)
  } catch (error) {
    logFailure('ending a call', error)
    return { losses: NO_LOSSES, failure: failureOf(error) }
  }
}

function closeCall(engine: Engine, ending: Ending): Ended {
  try {
    return engine.history.withReserve(() => engine.exclusively(() => recordCall(engine, ending)))
  } catch (error) {
    if (!ending.runsOn) engine.endedUnrecorded.add(ending.id)
    throw error
  }
}

function recordCall(engine: Engine, { id, runsOn, isRoutine = false, needsStep, notRunBefore, isRejected }: Ending): Ended {
  const found = leaseOf(engine.history, id)
  if (!found) return { losses: NO_LOSSES }
  const lease = runsOn ? noteProgress(engine, found) : isRejected ? noteRejection(engine, found) : found
  const { call } = lease
  if (notRunBefore !== undefined) disownWait(engine, lease, notRunBefore)
  // Listing a moved tree takes far longer than moving it did, so that waits until the call has returned.
  if (!call.isUnbounded && call.named.length === 0 && !needsStep) {
    const deleted = settleIntents(engine, id).map(({ path }) => path)
    saveLease(engine.history, { ...lease, state: 'ended' })
    return { losses: { ...NO_LOSSES, deleted } }
  }
  const step = finish(engine, lease, runsOn ? 'runs-on' : 'ended')
  // What the call left is copied before anyone edits it, since a later undo merges from it.
  engine.capture.next(call.limits.budget)
  const losses = step === undefined ? NO_LOSSES : lossesOf(engine.history, step, call, isRoutine)
  const vanished = vanishedDuring(engine.history, call, step)
  return { step, losses: vanished.length > 0 ? { ...losses, vanished } : losses }
}

function noteRejection({ history }: Engine, lease: Lease): Lease {
  const rejected = { ...lease, call: { ...lease.call, isRejected: true } }
  saveLease(history, rejected)
  return rejected
}

/** Puts back what the call did not destroy after all. Returns the other intents. */
function settleIntents({ history }: Engine, lease: string): Intent[] {
  const { kept = [], released = [] } = history.read(() =>
    Object.groupBy(intentsOf(history, lease), (intent) => (settle(history, intent) ? 'kept' : 'released')),
  )
  if (released.length === 0) return kept
  const slots = released.map(({ slot }) => slot)
  pruneSlots(history, slots)
  removeIntents(history, lease, released)
  return kept
}

/** Recording gives a lease its step, so it is read again. */
function currentLease(history: History, id: string): Lease {
  const lease = leaseOf(history, id)
  if (!lease) throw new Error('A call was closed while it was being recorded.')
  return lease
}

/** Records what the call changed, and returns its step if it has one. With `runs-on` the lease stays, as a job. */
export function finish(engine: Engine, { id, call }: Lease, how: 'ended' | 'runs-on' | 'abandoned'): number | undefined {
  const { history } = engine
  noteDetached(history, currentLease(history, id))
  const kept = settleIntents(engine, id)
  recordKept(engine, currentLease(history, id), kept)
  const named = call.named.map(({ path }) => path)
  const quickWith = call.claims?.paths ?? []
  let quickScanAt: number | undefined
  if (call.isUnbounded) quickScanAt = scan(engine, { limits: call.limits, quickWith })
  else if (named.length > 0) scan(engine, { limits: call.limits, only: named })
  const installedIn = call.named.flatMap(({ path, isDependencies }) => (isDependencies && engine.snapshot.find(path)) || [])
  if (installedIn.length > 0) engine.installed.remember(installedIn)
  if (call.isRejected) disownAll(engine, currentLease(history, id))
  const lease = currentLease(history, id)
  const { step } = lease
  if (step !== undefined && call.backups) exportBackups(history, step, call.origin.session ?? '', call.backups)
  if (call.reversal?.returned.length) captureAll(engine, { limits: call.limits })
  history.write(() => {
    if (step !== undefined) doubtWait(engine, lease, step)
    if (step !== undefined && call.reversal) noteReversal(engine, step, call.reversal)
    else if (step !== undefined && how !== 'abandoned') markAsAgents(history, step)
    if (how === 'ended' && (call.isUnbounded || call.reversal) && !call.isRejected) noteCallEnded(history, call)
    if (quickScanAt !== undefined && how !== 'abandoned' && !call.isRejected) noteUnchecked(history, lease, quickScanAt)
    if (how === 'runs-on') saveLease(history, { id, state: 'job', call: { ...call, neighbours: undefined } })
    else removeLease(history, id)
  })
  engine.endedUnrecorded.delete(id)
  if (leasesOf(history).length === 0) engine.held.release()
  return step
}

function noteReversal({ history, snapshot }: Engine, step: number, reversal: Reversal): void {
  addReversal(history, step, reversal)
  const versions = reversal.returned.flatMap(([change, path]) => {
    const before = changeOf(history, change)?.before
    const node = snapshot.find(path)
    // Its plain copy is the file in the workspace again, so that file's content is its content.
    if (before && node?.size === before.size) before.content ??= node.content
    return before ?? []
  })
  releaseSlots(history, versions)
}

const isOver = ({ state, isAbandoned, call }: Lease): boolean => state === 'ended' || isAbandoned || call.reversal !== undefined

const wasStopped = ({ state, call }: Lease): boolean => state === 'open' && (call.isRejected || call.stoppedAt !== undefined)

/** Saves what the call's transcript says about its end. */
function noteProgress(engine: Engine, lease: Lease): Lease {
  const known = withProgress(lease)
  if (known !== lease) saveLease(engine.history, known)
  // A scan may have read the transcript already, but only here can the step be split.
  const { scans, notRunBefore, stoppedAt } = known.call
  if (!scans || notRunBefore === undefined || stoppedAt === undefined) return known
  disownWait(engine, known, notRunBefore)
  return currentLease(engine.history, lease.id)
}

/** A reader can ask this without the lock. */
export const hasAbandonedWork = (history: History): boolean => leasesOf(history).some(({ isAbandoned }) => isAbandoned)

/** Finishes what is left of calls that have ended or died. All work under the lock starts with this. */
export function recover(engine: Engine): void {
  const { history, endedUnrecorded } = engine
  // An undo holds the lock from start to end, so one that is found here has been cut short.
  resumeRearranging(history)
  const leases = leasesOf(history).map((lease) => noteProgress(engine, lease))
  const hasEnded = (lease: Lease): boolean => lease.state === 'ended' || endedUnrecorded.has(lease.id) || wasStopped(lease)
  const over = leases.filter((lease) => isOver(lease) || hasEnded(lease))
  for (const lease of over) {
    const runsOn = lease.call.runsOn && !isOver(lease)
    finish(engine, lease, runsOn ? 'runs-on' : hasEnded(lease) ? 'ended' : 'abandoned')
  }
  if (over.some(({ isAbandoned }) => isAbandoned)) {
    for (const folder of sessionFolders(history)) attempt('removing unfinished copies', () => clearDrafts(history, folder))
  }
}

/** For calls whose end will never come. */
export function abandon(engines: Engines, { caller, ids }: { caller: Caller; ids: string[] }): void {
  const { history } = engineOf(engines, caller)
  history.exclusively(() => ids.forEach((id) => expireLease(history, id)))
}
