/** Work that goes on after a pause: a session that was forgotten, and a job that the agent turns to again. */
import type { Claims } from '../command/reading.ts'
import { leaseOf, saveLease } from '../store/leases.ts'
import type { Origin } from '../store/model.ts'
import { lastTurnOf } from '../store/turns.ts'
import type { Caller } from './caller.ts'
import { engineOf, type Engines } from './engine.ts'
import { LONGEST_DELAY_MS } from './evidence/time.ts'

/** The number of the session's newest turn in the history, or 0. */
export const lastTurn = (engines: Engines, { caller }: { caller: Caller }): number =>
  lastTurnOf(engineOf(engines, caller).history, caller.session)

export interface Resuming {
  caller: Caller
  /** Of the lease. */
  id: string
  /** When the agent first wrote to the command. */
  time: number
  /** What its input names, read as commands. */
  claims: Claims[]
  /** The turn that its changes belong to from now on. */
  turn: Pick<Origin, 'turn' | 'message'>
}

/** The agent has written to a call's running command. If that call had become a job, it is open again until its next `end`. */
export function resume(engines: Engines, { caller, id, time, claims: typed, turn }: Resuming): void {
  const { history } = engineOf(engines, caller)
  history.exclusively(() => {
    const lease = leaseOf(history, id)
    if (!lease) return
    const { call } = lease
    const claims = call.claims && {
      ...call.claims,
      paths: [call.claims, ...typed].flatMap(({ paths }) => paths),
      folders: [call.claims, ...typed].flatMap(({ folders }) => folders),
      scripts: [call.claims, ...typed].flatMap(({ scripts }) => scripts),
    }
    const again = {
      origin: { ...call.origin, ...turn },
      notRunBefore: time - LONGEST_DELAY_MS,
      stoppedAt: undefined,
      runsOn: false,
    }
    saveLease(history, { ...lease, state: 'open', call: { ...call, claims, ...(lease.state === 'job' && again) } })
  })
}
