/** The beginning and the end of a terminal agent's calls. */
import { join } from 'node:path'
import { attempt, logFailure } from '../../base/debug-log.ts'
import { failureOf, TrashError } from '../../base/errors.ts'
import type { Begun } from '../../calls/begin.ts'
import type { AgentCaller, Caller } from '../../calls/caller.ts'
import type { Ended } from '../../calls/end.ts'
import { CLOCK_LAG_MS, LONGEST_DELAY_MS } from '../../calls/evidence/time.ts'
import { afterFailedBegin, type Keeping } from '../../calls/failing.ts'
import { endLines, FROM_BACKGROUND, notRecordedLine } from '../../calls/notes.ts'
import { despiteFailure } from '../../policy/guard/created.ts'
import type { GuardEvent } from '../../store/guard-events.ts'
import { type OpenCall, turnOf } from '../../store/hook-sessions.ts'
import { leaveNotice } from '../../store/notices.ts'
import type { AfterCall, Answer, BeforeCall, Tool } from './agent.ts'
import { isOver, progressOf } from './agents.ts'
import { callerOf, telling } from './caller.ts'
import { followInput, takeInInput } from './input.ts'
import { type Context, leaseIdOf, saveSession } from './session.ts'
import { beginTurn, isInUnseenTurn, numberSession } from './turns.ts'

export const LEASE_MS = 3_600_000
/** An agent may run the call uncovered if the hook times out. `setup` allows 600 seconds, and the oldest default is 60. */
const PATIENCE_MS = { setUp: 540_000, byHand: 50_000, guardEvents: 2000 }

/** The verdict stands whether or not it can be listed. */
export async function noteGuard({ runner }: Context, caller: Caller, events: GuardEvent[]): Promise<void> {
  await runner
    .within(PATIENCE_MS.guardEvents, () => runner.ask('noteGuardEvents', { caller, events }))
    .catch((error) => logFailure("recording the guard's verdict", error))
}

/** The commands that the agent has stopped waiting for are background jobs from now on. Returns lines for the model. */
export async function leaveRunning(context: Context, caller: Caller): Promise<string[]> {
  await followInput(context, caller)
  const runsOn = (call: OpenCall): boolean =>
    !call.isJob && (call.handle !== undefined || /^(runs-on|left-running)$/.test(progressOf(context.agent, call).state))
  const lines = await Promise.all(
    context.files.calls.filter(runsOn).map((call) => endCall(context, caller, call, { runsOn: true })),
  )
  return lines.flat().map((line) => FROM_BACKGROUND + line)
}

/** The next work on the history closes them, by what their transcripts say. */
export async function abandonCalls({ runner, session, files }: Context, caller: Caller, calls: OpenCall[]): Promise<void> {
  if (calls.length === 0) return
  await runner.ask('abandon', { caller, ids: calls.map(({ id }) => leaseIdOf(session.id, id)) })
  for (const { id } of calls) files.take(id)
}

/** Closes the calls that are over by the time that a new one comes, and finds that one's turn. Returns lines for the model. */
export async function closeEarlierCalls(context: Context, caller: Caller, { id, subagent }: BeforeCall): Promise<string[]> {
  const { agent, session, files } = context
  const lines = await leaveRunning(context, caller)
  // Where no event tells of a call's end, the next call does.
  const isFollowed = (call: OpenCall): boolean => !session.hasAllEvents && !call.isJob && call.subagent === subagent
  const over = files.calls.filter((call) => call.id !== id && (isFollowed(call) || isOver(agent, call)))
  await abandonCalls(context, caller, over)
  await numberSession(context, caller)
  if (isInUnseenTurn(context, subagent)) beginTurn(context, undefined)
  return lines
}

/** The agent that makes a call. */
export function agentIn(
  { agent, session, files }: Context,
  user: Caller,
  call: string,
  tool: Pick<Tool, 'name' | 'label'>,
): AgentCaller {
  const message = attempt("reading the turn's message", () => files.message)
  return { ...user, origin: { tool: tool.name, label: tool.label, call, agent: agent.id, turn: turnOf(session), message } }
}

/** Returns lines for the model. @throws TrashError if the call must not run. */
export async function beginCall(
  context: Context,
  caller: Caller,
  event: BeforeCall & { tool: Tool },
  keeping: Keeping | undefined,
  facts: Pick<OpenCall, 'asked' | 'runsCommandLine' | 'creates'>,
): Promise<string[]> {
  const { runner, session, files } = context
  const { id, tool, subagent, transcript } = event
  const command = tool.kind === 'command' ? tool : undefined
  const { isRoutine, runsOn = false } = keeping?.scan ?? {}
  const call: OpenCall = {
    id,
    subagent,
    transcript,
    ...facts,
    isRoutine,
    runsOn: runsOn || command?.runsOn,
    folder: command?.folder,
  }
  const lines: string[] = []
  const isInTime = await runner.within(session.hasAllEvents ? PATIENCE_MS.setUp : PATIENCE_MS.byHand, async () => {
    try {
      lines.push(...(await closeEarlierCalls(context, caller, event)))
      files.open(call)
      if (keeping && !context.session.hasNews) saveSession(context, { hasNews: true })
    } catch (error) {
      // A store that is broken shows in `begin`, which knows whether that stops the call.
      logFailure('opening a call', error)
    }
    const { trouble, hasBackup } = keeping ? await begin(context, agentIn(context, caller, id, tool), call, keeping) : {}
    if (trouble) lines.push(trouble)
    if (tool.kind === 'files' && hasBackup === false) runner.quietCalls?.add(id)
  })
  if (!isInTime) throw new TrashError('still-copying')
  return lines
}

function begin({ agent, runner, session, cwd }: Context, caller: AgentCaller, call: OpenCall, keeping: Keeping): Promise<Begun> {
  const begun = runner.ask('begin', {
    ...keeping,
    caller,
    id: leaseIdOf(session.id, call.id),
    transcript: call.transcript ? agent.transcriptOf(call) : undefined,
    // The agent may run in a sandbox with process ids of its own, where others cannot tell whether this process lives.
    expires: Date.now() + LEASE_MS,
    outlivesCall: runner.outlivesCall,
    placeholders: keeping.scan && [session.start, cwd].flatMap((folder) => agent.placeholders.map((name) => join(folder, name))),
  })
  return begun.catch((error) => afterFailedBegin(keeping, error))
}

/** Ends a call, and tells the model what it deleted or overwrote. */
export async function afterCall(context: Context, call: OpenCall, event: AfterCall): Promise<Answer | undefined> {
  const { runner, home, session } = context
  const notRecorded = (error: unknown): string[] => {
    logFailure('ending a call', error)
    return [notRecordedLine(failureOf(error))]
  }
  try {
    const caller = await callerOf(context)
    if (call.handle !== undefined) await takeInInput(context, caller, call)
    const ending = endCall(context, caller, call, event).catch(notRecorded)
    const isQuiet = runner.quietCalls?.delete(call.id) && !call.hasWaited
    if (!isQuiet) return telling(await ending)
    // The thread answers in order, so whatever comes next finds the call ended.
    void ending.then((lines) => attempt('leaving a notice', () => lines.forEach((line) => leaveNotice(home, session.id, line))))
    return undefined
  } catch (error) {
    return telling(notRecorded(error))
  }
}

/** Returns the lines for the model. */
export async function endCall(
  context: Context,
  caller: Caller,
  call: OpenCall,
  event: Partial<AfterCall> = {},
): Promise<string[]> {
  const { agent, runner, session, files } = context
  const ending = { caller, id: leaseIdOf(session.id, call.id), isRoutine: call.isRoutine, needsStep: true }
  const linesOf = (ended: Ended): string[] => endLines(ended, caller.configuration.workspace, runner.commands)
  // It never ran, so it has left nothing running, has created nothing, and was not approved.
  if (event.isRejected) return linesOf(await runner.ask('end', { ...ending, isRejected: true }))

  const runsOn = !call.isJob && (call.runsOn || event.runsOn)
  const { id, runsCommandLine, transcript, folder, handle = event.handle, writtenToAt } = call
  if (runsOn) files.open({ id, isJob: true, runsCommandLine, transcript, folder, handle, writtenToAt })
  if (call.creates?.length) {
    const hasSucceeded = !runsOn && (event.hasSucceeded ?? agent.hasSucceeded?.(call))
    files.noteCreated(hasSucceeded ? call.creates : despiteFailure(call.creates))
  }
  if (call.asked?.length) await noteGuard(context, caller, call.asked)
  return linesOf(await runner.ask('end', { ...ending, runsOn, notRunBefore: earliestStart(context, call, event) }))
}

/** The call's command cannot have started before this time. Undefined if the agent does not say. */
function earliestStart(
  { agent, time }: Context,
  call: OpenCall,
  { startedAt, ranForMs }: Partial<AfterCall>,
): number | undefined {
  if (startedAt) return startedAt - CLOCK_LAG_MS
  const roughly = ranForMs === undefined ? call.hasWaited && agent.startOf?.(call) : time - ranForMs
  return roughly ? roughly - LONGEST_DELAY_MS : undefined
}
