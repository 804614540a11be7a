/** The two kinds of process that handle an agent's events differ only in how they get work on the history done. */
import type { Caller } from '../../calls/caller.ts'
import { type Commands, PREFIX } from '../../calls/notes.ts'
import type { RequestInput, RequestOutput } from '../../service/thread-methods.ts'
import { setStamp, timeOf } from '../../store/hook-sessions.ts'

/** For a model that has the command line, and no tools of ours. */
export const INTRODUCTION =
  'What you change is recorded, and what you delete or overwrite is kept, so deleting frees no disk space. ' +
  'To look or to take back a mistake, run safety-trash log, safety-trash diff <step>, ' +
  'safety-trash undo <step>, safety-trash rewind <step>, safety-trash restore <path>. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

/** The service's methods that events need. Each can be repeated. */
export type EventMethod = 'begin' | 'end' | 'abandon' | 'resume' | 'lastTurn' | 'turnNews' | 'noteGuardEvents' | 'scanDuringWait'

export type Ask = <Name extends EventMethod>(name: Name, input: RequestInput<Name>) => Promise<RequestOutput<Name>>

/** A hook's process does the work itself, and then ends. The session's process hands it to the service's threads. */
export interface Runner {
  /** How the model takes something back. */
  commands: Commands
  /** What the model is told as the session starts. */
  introduction: string
  /** The process that begins a call is still there when the call ends. */
  outlivesCall: boolean
  ask: Ask
  /** The open calls whose end has nothing to tell, and so need not be waited for. Absent if the process ends with the event. */
  quietCalls?: Set<string>
  /** Scans and copies. A process that stays does not wait for that. */
  catchUp(caller: Caller): Promise<void>
  /** Returns whether `work` finished in time. If not, the scanning and copying in it go on in the background. */
  within(limitMs: number, work: () => Promise<unknown>): Promise<boolean>
  /** Copies what the user saves, for as long as this call waits for their approval. */
  watchApproval(caller: Caller, call: string): void
  /** Ends this job as soon as its command has, if that is before the next turn. Only agents with `isRunning` need it. */
  watchJob?(call: string): void
  afterTurn(caller: Caller): void
}

const UPKEEP_EVERY_MS = 3_600_000

/** Whether this process is the one to do the upkeep of the whole store now. Of all sessions, one does that each hour. */
export function claimUpkeep(home: string): boolean {
  const last = timeOf(home, 'upkeep')
  if (last !== undefined && Date.now() - last < UPKEEP_EVERY_MS) return false
  setStamp(home, 'upkeep')
  // A new store has nothing to expire.
  return last !== undefined
}
