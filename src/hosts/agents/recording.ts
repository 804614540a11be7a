/** A hook's work on the history. The process ends right after, so nothing is closed and nothing waits for later. */
import { join } from 'node:path'
import { failureIn, TrashError } from '../../base/errors.ts'
import { noteGuardEvents } from '../../calls/approval.ts'
import { begin } from '../../calls/begin.ts'
import type { Caller } from '../../calls/caller.ts'
import { abandon, end } from '../../calls/end.ts'
import { Engines } from '../../calls/engine.ts'
import type { Keeping } from '../../calls/failing.ts'
import { endLines } from '../../calls/notes.ts'
import type { GuardEvent } from '../../store/guard-events.ts'
import { type HookSession, type OpenCall, turnOf } from '../../store/hook-sessions.ts'
import { FACTS } from './agents.ts'
import type { HookEvent } from './event.ts'
import { Deadline, startInBackground } from './patience.ts'
import type { Context } from './session.ts'
import { startOf, stateOf } from './transcript.ts'

export interface Covering extends Pick<Keeping, 'scan' | 'write'>, Pick<OpenCall, 'asked' | 'runsCommandLine'> {
  label: string
}

const LEASE_MS = 3_600_000
/** An agent runs the call uncovered if the hook times out. `setup` allows 600 seconds, and the oldest default is 60. */
const PATIENCE_MS = { setUp: 540_000, byHand: 50_000 }
/** Between a tool's start or end, and the moment at which the agent notes it. */
const LONGEST_DELAY_MS = 1000

export const deadline = new Deadline()
let opened: Engines | undefined
export const enginesFor = ({ configuration }: Caller): Engines => (opened ??= new Engines(configuration.storeHome, deadline))

export const leaseIdOf = (session: HookSession, call: string): string => `${session.id} ${call}`

export function noteGuard(caller: Caller, events: GuardEvent[]): void {
  // The verdict stands whether or not it can be listed.
  failureIn(() => deadline.within(2000, () => noteGuardEvents(enginesFor(caller), { caller, events })))
}

/** Their changes so far become outside steps that are labelled with their commands. */
export function abandonCalls(context: Context, caller: Caller, calls: OpenCall[]): void {
  if (calls.length === 0) return
  abandon(enginesFor(caller), { caller, ids: calls.map(({ id }) => leaseIdOf(context.session, id)) })
  for (const { id } of calls) context.files.take(id)
}

/** Returns a line for the model if the call runs uncovered. @throws TrashError if it must not run. */
export function beginToolCall(context: Context, caller: Caller, { label, scan, write, ...facts }: Covering): string | undefined {
  const { event, session, files, cwd } = context
  const { tool_name: tool = 'Bash', tool_use_id: id = crypto.randomUUID(), transcript_path: transcript } = event
  let trouble: string | undefined
  const isInTime = deadline.within(session.hasAllEvents ? PATIENCE_MS.setUp : PATIENCE_MS.byHand, () => {
    let message: string | undefined
    // A store that is broken shows in `begin`, which knows whether that stops the call.
    failureIn(() => {
      message = files.message
      abandonCalls(
        context,
        caller,
        files.calls.filter((call) => !call.isJob && stateOf(call) === 'over'),
      )
      const runsOn = scan?.runsOn || tool === 'Monitor'
      files.open({
        id,
        ...facts,
        isRoutine: scan?.isRoutine,
        runsOn,
        subagent: event.agent_id,
        transcript: transcript ?? undefined,
      })
    })
    if (!scan && !write) return
    const origin = { tool: toolNameOf(tool), label, call: id, turn: turnOf(session), message }
    trouble = begin(enginesFor(caller), {
      caller: { ...caller, origin },
      id: leaseIdOf(session, id),
      scan,
      write,
      expires: Date.now() + LEASE_MS,
      placeholders:
        scan && [session.start, cwd].flatMap((folder) => FACTS[session.agent].placeholders.map((name) => join(folder, name))),
    }).trouble
  })
  if (isInTime) return trouble
  startInBackground('upkeep', session.id)
  throw new TrashError('still-copying')
}

/** The history knows shells by the names that DSH gives them. */
const toolNameOf = (tool: string): string =>
  tool === 'Bash' || tool === 'Monitor' ? 'bash' : tool === 'PowerShell' ? 'pwsh' : tool

function notRunBefore({ duration_ms: duration }: HookEvent, call: OpenCall): number | undefined {
  if (duration !== undefined) return performance.timeOrigin - duration - LONGEST_DELAY_MS
  const start = call.hasWaited ? startOf(call) : undefined
  return start && start - LONGEST_DELAY_MS
}

/** Returns the lines for the model. */
export function endToolCall(context: Context, caller: Caller, call: OpenCall): string[] {
  const { event, files } = context
  const { tool_response: response } = event
  const runsOn = !call.isJob && (call.runsOn || (typeof response === 'object' && response?.backgroundTaskId !== undefined))
  if (runsOn) files.open({ id: call.id, isJob: true, runsCommandLine: call.runsCommandLine })
  if (call.asked?.length) noteGuard(caller, call.asked)
  const ended = end(enginesFor(caller), {
    caller,
    id: leaseIdOf(context.session, call.id),
    runsOn,
    isRoutine: call.isRoutine,
    needsStep: true,
    notRunBefore: notRunBefore(event, call),
  })
  return endLines(ended, caller.configuration.workspace, 'terminal')
}
