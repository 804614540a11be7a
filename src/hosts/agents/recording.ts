/** A hook's work on the history. The process ends right after, so nothing is closed and nothing waits for later. */
import { join } from 'node:path'
import { attempt, logFailure } from '../../base/debug-log.ts'
import { failureOf, TrashError } from '../../base/errors.ts'
import { noteGuardEvents } from '../../calls/approval.ts'
import { begin } from '../../calls/begin.ts'
import type { Caller } from '../../calls/caller.ts'
import { abandon, end } from '../../calls/end.ts'
import { engineOf, Engines } from '../../calls/engine.ts'
import { LONGEST_DELAY_MS } from '../../calls/evidence/time.ts'
import type { Keeping } from '../../calls/failing.ts'
import { endLines, notRecordedLine } from '../../calls/notes.ts'
import { lastTurnOf } from '../../store/activity.ts'
import type { GuardEvent } from '../../store/guard-events.ts'
import { type HookSession, type OpenCall, turnOf } from '../../store/hook-sessions.ts'
import type { AfterCall, Answer, BeforeCall, Tool } from './agent.ts'
import { isOver, progressOf } from './agents.ts'
import { callerOf, telling } from './caller.ts'
import { Deadline, startInBackground } from './patience.ts'
import type { Context } from './session.ts'

const LEASE_MS = 3_600_000
/** An agent runs the call uncovered if the hook times out. `setup` allows 600 seconds, and the oldest default is 60. */
const PATIENCE_MS = { setUp: 540_000, byHand: 50_000, guardEvents: 2000 }

export const deadline = new Deadline()
let opened: Engines | undefined
export const enginesFor = ({ configuration }: Caller): Engines => (opened ??= new Engines(configuration.storeHome, deadline))

export const leaseIdOf = (session: HookSession, call: string): string => `${session.id} ${call}`

/** The verdict stands whether or not it can be listed. */
export function noteGuard(caller: Caller, events: GuardEvent[]): void {
  attempt("recording the guard's verdict", () =>
    deadline.within(PATIENCE_MS.guardEvents, () => noteGuardEvents(enginesFor(caller), { caller, events })),
  )
}

const MOST_TURN_IDS = 8

/** Notes that the event's own turn id belongs to the session's newest turn. */
export function joinTurn(context: Context, changes: Partial<HookSession> = {}): void {
  const { session, turnId } = context
  const turnIds = [...(session.turnIds ?? []), ...(turnId ? [turnId] : [])].slice(-MOST_TURN_IDS)
  context.session = { ...session, turnIds, isBetweenTurns: false, ...changes }
  context.files.save(context.session)
}

/** A session that was forgotten while it was idle goes on from the last turn that the history has. */
export function beginTurn(context: Context, caller: Caller, message: string | undefined): void {
  const { id, turn } = context.session
  const last = turn || attempt('finding the last turn', () => lastTurnOf(engineOf(enginesFor(caller), caller).history, id))
  joinTurn(context, { turn: (last ?? 0) + 1 })
  context.files.setMessage(message)
}

/** Whether a call belongs to a turn whose prompt was not seen, since the protection was off or not yet set up. */
function isInUnseenTurn({ session, turnId }: Context, subagent: string | undefined): boolean {
  const { turn, turnIds = [], isBetweenTurns = false } = session
  if (turn === 0) return true
  return turnId && turnIds.length > 0 && subagent === undefined ? !turnIds.includes(turnId) : isBetweenTurns
}

/** The commands that the agent has stopped waiting for are background jobs from now on. */
export function leaveRunning(context: Context, caller: Caller): void {
  for (const call of context.files.calls) {
    const runsOn = !call.isJob && /^(runs-on|left-running)$/.test(progressOf(context.agent, call).state)
    if (runsOn) endCall(context, caller, call, { runsOn })
  }
}

/** The next work on the history closes them, by what their transcripts say. */
export function abandonCalls(context: Context, caller: Caller, calls: OpenCall[]): void {
  if (calls.length === 0) return
  abandon(enginesFor(caller), { caller, ids: calls.map(({ id }) => leaseIdOf(context.session, id)) })
  for (const { id } of calls) context.files.take(id)
}

/** Returns a line for the model if the call runs uncovered. @throws TrashError if it must not run. */
export function beginCall(
  context: Context,
  caller: Caller,
  { id, tool, subagent, transcript }: BeforeCall & { tool: Tool },
  keeping: Keeping | undefined,
  facts: Pick<OpenCall, 'asked' | 'runsCommandLine'>,
): string[] {
  const { agent, session, files, cwd } = context
  const open = { id, subagent, transcript }
  const scan = keeping?.scan
  let trouble: string | undefined
  const isInTime = deadline.within(session.hasAllEvents ? PATIENCE_MS.setUp : PATIENCE_MS.byHand, () => {
    // A store that is broken shows in `begin`, which knows whether that stops the call.
    const message = attempt('opening a call', () => {
      leaveRunning(context, caller)
      // Where no event tells of a call's end, the next call does.
      const isFollowed = (call: OpenCall): boolean => !session.hasAllEvents && !call.isJob && call.subagent === subagent
      const over = files.calls.filter((call) => call.id !== id && (isFollowed(call) || isOver(agent, call)))
      abandonCalls(context, caller, over)
      if (isInUnseenTurn(context, subagent)) beginTurn(context, caller, undefined)
      const runsOn = scan?.runsOn || (tool.kind === 'command' && tool.runsOn)
      files.open({ ...open, ...facts, isRoutine: scan?.isRoutine, runsOn })
      return files.message
    })
    if (!keeping) return
    trouble = begin(enginesFor(caller), {
      ...keeping,
      caller: {
        ...caller,
        origin: { tool: tool.name, label: tool.label, call: id, agent: agent.id, turn: turnOf(context.session), message },
      },
      id: leaseIdOf(session, id),
      transcript: transcript ? agent.transcriptOf(open) : undefined,
      expires: Date.now() + LEASE_MS,
      placeholders: scan && [session.start, cwd].flatMap((folder) => agent.placeholders.map((name) => join(folder, name))),
    }).trouble
  })
  if (isInTime) return trouble ? [trouble] : []
  startInBackground('upkeep', session.id)
  throw new TrashError('still-copying')
}

/** Ends a call, and tells the model what it deleted or overwrote. */
export async function afterCall(context: Context, call: OpenCall, event: AfterCall): Promise<Answer | undefined> {
  try {
    return telling(endCall(context, await callerOf(context), call, event))
  } catch (error) {
    logFailure('ending a call', error)
    return telling([notRecordedLine(failureOf(error))])
  }
}

/** Returns the lines for the model. */
export function endCall(
  context: Context,
  caller: Caller,
  call: OpenCall,
  { ranForMs, ...event }: Partial<AfterCall> = {},
): string[] {
  const runsOn = !call.isJob && (call.runsOn || event.runsOn)
  if (runsOn) context.files.open({ id: call.id, isJob: true, runsCommandLine: call.runsCommandLine })
  if (call.asked?.length) noteGuard(caller, call.asked)
  const startedAt = ranForMs === undefined ? call.hasWaited && context.agent.startOf?.(call) : performance.timeOrigin - ranForMs
  const ended = end(enginesFor(caller), {
    caller,
    id: leaseIdOf(context.session, call.id),
    runsOn,
    isRoutine: call.isRoutine,
    needsStep: true,
    notRunBefore: startedAt ? startedAt - LONGEST_DELAY_MS : undefined,
  })
  return endLines(ended, caller.configuration.workspace, 'terminal')
}
