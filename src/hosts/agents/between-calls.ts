/** The events between calls: a session starts or ends, the user writes or is asked, the agent stops. */
import { attempt, logFailure } from '../../base/debug-log.ts'
import type { Caller } from '../../calls/caller.ts'
import { FROM_BACKGROUND, noticeLines } from '../../calls/notes.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import { takeNotices } from '../../store/notices.ts'
import { labelOf } from '../../store/steps.ts'
import type { AgentEvent, Answer } from './agent.ts'
import { isRunningJob } from './agents.ts'
import { callerOf, telling } from './caller.ts'
import { abandonCalls, endCall, leaveRunning } from './recording.ts'
import { type Context, saveSession } from './session.ts'
import { turnLine } from './turn-line.ts'
import { beginTurn, joinTurn, numberSession } from './turns.ts'

/** The user waits for this, so it is short. */
const PATIENCE_MS = 2000
/** The turn that takes longest to add up is the one that the user most needs to hear of. */
const LONGEST_COUNT_MS = 15_000

export async function betweenCalls(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  const { agent, runner, home, session, files } = context
  if (event.kind === 'prompt' && !event.isAutomatic && /^\s*safety-trash(\s|$)/i.test(event.text)) {
    const reply = await (await import('./typed-command.ts')).runTyped(context, event.text)
    if (reply !== undefined) return { reply }
  }
  const caller = await callerOf(context)
  const { bypass } = caller.configuration.settings
  // The protection may be turned on in the middle of a later turn, whose work must not join this one.
  const endsTurn = event.kind === 'turn-end' ? !event.hasBackground : bypass && event.kind === 'prompt'
  if (endsTurn) attempt('saving a session', () => saveSession(context, { isBetweenTurns: true }))
  if (bypass) return undefined
  const withNotices = (lines: string[]): Answer | undefined =>
    telling([...lines, ...noticeLines(takeNotices(home, session.id), runner.commands)])
  switch (event.kind) {
    case 'session-start':
      await briefly(context, () => startSession(context, caller, () => true))
      return { forModel: runner.introduction }
    case 'prompt': {
      // A turn that the user interrupted has had no end.
      const forUser = await tellOfTurn(context, caller, event.isQueued === true)
      await briefly(context, async () => {
        await numberSession(context, caller)
        beginTurn(context, labelOf(event.text))
        await catchUp(context, caller, (call) => !event.isQueued && !outlivesTurn(call))
      })
      const notices = withNotices([])
      return forUser ? { ...notices, forUser: [forUser, notices?.forUser ?? []].flat().join('\n') } : notices
    }
    case 'jobs-ended': {
      joinTurn(context)
      const ended = files.calls.filter(({ id, isJob }) => isJob && event.calls.includes(id) && files.take(id))
      const lines = await Promise.all(ended.map((call) => endCall(context, caller, call)))
      return withNotices(lines.flat().map((line) => FROM_BACKGROUND + line))
    }
    case 'turn-end': {
      const running = event.isSessionEnd ? [] : files.calls.flatMap((call) => (isRunningJob(agent, call) ? call.id : []))
      const isOver = (call: OpenCall): boolean => !(event.hasBackground && outlivesTurn(call)) && !running.includes(call.id)
      if (files.calls.some(isOver)) await briefly(context, () => catchUp(context, caller, isOver))
      if (!event.hasBackground) files.setMessage(undefined)
      const goesOn = event.hasBackground || running.length > 0
      const forUser = event.isSessionEnd ? undefined : await tellOfTurn(context, caller, goesOn)
      for (const id of running) runner.watchJob?.(id)
      runner.afterTurn(caller)
      return forUser ? { forUser } : undefined
    }
    default:
      return undefined
  }
}

async function tellOfTurn(context: Context, caller: Caller, goesOn: boolean): Promise<string | undefined> {
  let line: string | undefined
  await briefly(context, async () => (line = await turnLine(context, caller, goesOn)), LONGEST_COUNT_MS)
  return line
}

const outlivesTurn = ({ isJob, subagent }: OpenCall): boolean => isJob === true || subagent !== undefined

/** Unless the event says which call the user is asked about, every one that may be is watched. */
export async function onApproval(context: Context, { subagent, id }: { subagent?: string; id?: string }): Promise<undefined> {
  const { runner, files } = context
  const caller = await callerOf(context)
  for (const call of files.calls) {
    if (call.isJob || call.hasWaited || call.subagent !== subagent || (id ?? call.id) !== call.id) continue
    files.open({ ...call, hasWaited: true })
    runner.watchApproval(caller, call.id)
  }
}

/** For the start and the end of the session's process, which the agent sends no event for. It closes the calls that are over. */
export async function catchUpUnasked(context: Context, isOver: (call: OpenCall) => boolean): Promise<void> {
  const caller = await callerOf(context)
  if (!caller.configuration.settings.bypass) await briefly(context, () => startSession(context, caller, isOver))
}

/** The number comes first, so that the first prompt need not wait for the first scan. */
async function startSession(context: Context, caller: Caller, isOver: (call: OpenCall) => boolean): Promise<void> {
  await numberSession(context, caller)
  await catchUp(context, caller, isOver)
}

/** Closes the calls that are over, scans and copies. */
async function catchUp(context: Context, caller: Caller, isOver: (call: OpenCall) => boolean): Promise<void> {
  await leaveRunning(context, caller)
  await abandonCalls(context, caller, context.files.calls.filter(isOver))
  await context.runner.catchUp(caller)
}

/** A fault shows at the next call that needs the history, where the model is told of it. */
export async function briefly({ runner }: Context, work: () => Promise<unknown>, limitMs: number = PATIENCE_MS): Promise<void> {
  await runner.within(limitMs, work).catch((error) => logFailure('catching up between calls', error))
}
