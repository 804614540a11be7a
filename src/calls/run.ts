/** For a host that says exactly when a call's command starts, or when it was interrupted. */
import { leaseOf, saveLease } from '../store/leases.ts'
import { disownAll } from './approval.ts'
import type { Caller } from './caller.ts'
import { engineOf, type Engines } from './engine.ts'
import { captureAll, scan } from './record.ts'

export interface RunNews {
  caller: Caller
  /** Of the lease. */
  id: string
  /** With `starts`, the command waits until this has returned. */
  state: 'starts' | 'stopped'
  time: number
}

/** The next work on the history closes a call that was stopped. */
export function noteRun(engines: Engines, { caller, id, state, time }: RunNews): void {
  const engine = engineOf(engines, caller)
  const { history } = engine
  engine.exclusively(() => {
    const lease = leaseOf(history, id)
    if (lease?.state !== 'open' || lease.isAbandoned) return
    const { call } = lease
    if (state === 'stopped') return saveLease(history, { ...lease, call: { ...call, stoppedAt: time, transcript: undefined } })
    // All that has changed until now is the user's, and needs a copy before the command can overwrite it.
    disownAll(engine, lease)
    const request = { limits: call.limits, quickWith: call.claims?.paths ?? [], without: id }
    scan(engine, request)
    captureAll(engine, request)
    engine.syncCopies()
    const started = { ...call, time: Date.now(), hasWaited: undefined, scans: undefined }
    saveLease(history, { ...(leaseOf(history, id) ?? lease), call: started })
  })
}
