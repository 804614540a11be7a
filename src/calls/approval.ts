/** What changes while a call waits for approval is the user's work. It needs a copy before the call runs. */
import { doubtReplaced, dropDoubtOfSaves, findChanges, lastChange, splitStep } from '../store/changes.ts'
import { addGuardEvents, type GuardEvent } from '../store/guard-events.ts'
import { type Lease, leaseOf, saveLease } from '../store/leases.ts'
import type { Caller } from './caller.ts'
import { type Engine, engineOf, type Engines } from './engine.ts'
import { isLong } from './evidence/time.ts'
import { captureAll, scan, type ScanRequest } from './record.ts'

/** How much a scan found. */
export interface FoundDuringWait {
  changes: number
  bytes: number
}

function scanAndCopy(engine: Engine, request: ScanRequest): void {
  scan(engine, request)
  captureAll(engine, request)
  engine.syncCopies()
}

/** For a host that says when the wait is over. */
export function scanAfterWait(engines: Engines, { caller, id }: { caller: Caller; id: string }): void {
  const engine = engineOf(engines, caller)
  engine.exclusively(() => {
    const lease = leaseOf(engine.history, id)
    if (!lease?.call.isUnbounded) return
    scanAndCopy(engine, { limits: lease.call.limits, without: id })
    // The wait does not count towards how long the command runs.
    saveLease(engine.history, { ...(leaseOf(engine.history, id) ?? lease), call: { ...lease.call, time: Date.now() } })
  })
}

/**
 * For a host that does not. The call may be running already, so what is found goes to its step, and `disownWait` sorts
 * that out. Returns undefined once the lease is over.
 */
export function scanDuringWait(engines: Engines, { caller, id }: { caller: Caller; id: string }): FoundDuringWait | undefined {
  const engine = engineOf(engines, caller)
  const { history } = engine
  return engine.exclusively(() => {
    const lease = leaseOf(engine.history, id)
    if (lease?.state !== 'open' || lease.isAbandoned) return undefined
    if (!lease.call.hasWaited) saveLease(history, { ...lease, call: { ...lease.call, hasWaited: true } })
    const start = lastChange(history)
    scanAndCopy(engine, { limits: lease.call.limits, quickWith: lease.call.claims?.paths ?? [] })
    const found = findChanges(history, { first: start + 1 })
    if (found.length > 0) {
      const scans = [...(lease.call.scans ?? []), { time: Date.now(), lastChange: lastChange(history) }]
      const scanned = leaseOf(history, id) ?? lease
      saveLease(history, { ...scanned, call: { ...scanned.call, scans } })
    }
    return { changes: found.length, bytes: found.reduce((sum, { after }) => sum + (after?.size ?? 0), 0) }
  })
}

/** What was found before the call can have run becomes an outside step. The last scan judges the rest by its ctime. */
export function disownWait({ history }: Engine, lease: Lease, notRunBefore: number): void {
  const { call, step } = lease
  if (notRunBefore <= (call.time ?? 0) && !call.hasWaited) return
  const last = call.scans?.findLast(({ time }) => time < notRunBefore)
  history.write(() => {
    const rest = last && step !== undefined ? splitStep(history, step, last.lastChange) : step
    const started = { ...call, notRunBefore, scans: undefined }
    if (rest !== undefined && !isLong(started, Date.now())) dropDoubtOfSaves(history, rest)
    saveLease(history, { ...lease, step: rest, call: started })
  })
}

/** For a call whose start never became known. What a scan found in a file, and the call then replaced, may be the user's save. */
export function doubtWait({ history }: Engine, { call }: Lease, step: number): void {
  const last = call.notRunBefore === undefined ? call.scans?.at(-1) : undefined
  if (last) doubtReplaced(history, step, last.lastChange)
}

/** A rejected call owns nothing, whatever was found while it waited. */
export function disownAll({ history }: Engine, lease: Lease): void {
  const { step } = lease
  if (step === undefined) return
  history.write(() => saveLease(history, { ...lease, step: splitStep(history, step, lastChange(history)) }))
}

export function noteGuardEvents(engines: Engines, { caller, events }: { caller: Caller; events: GuardEvent[] }): void {
  const { history } = engineOf(engines, caller)
  history.exclusively(() => addGuardEvents(history, caller.session, events))
}
