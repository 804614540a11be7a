/** The events between calls: a session starts or ends, the user writes or is asked, the agent stops. */
import { attempt } from '../../base/debug-log.ts'
import type { Caller } from '../../calls/caller.ts'
import { prepareFully } from '../../calls/catch-up.ts'
import { FROM_BACKGROUND, noticeLines, PREFIX } from '../../calls/notes.ts'
import { type OpenCall, setStamp, timeOf } from '../../store/hook-sessions.ts'
import { takeNotices } from '../../store/notices.ts'
import { labelOf } from '../../store/steps.ts'
import type { AgentEvent, Answer } from './agent.ts'
import { callerOf, telling } from './caller.ts'
import { startInBackground } from './patience.ts'
import { abandonCalls, beginTurn, deadline, endCall, enginesFor, joinTurn, leaveRunning } from './recording.ts'
import type { Context } from './session.ts'

/** The user waits for this, so it is short. */
const PATIENCE_MS = 2000
const UPKEEP_EVERY_MS = 3_600_000

const INTRODUCTION =
  'What you change is recorded, and what you delete or overwrite is kept, so deleting frees no disk space. ' +
  'To look or to take back a mistake, run safety-trash log, safety-trash diff <step>, ' +
  'safety-trash undo <step>, safety-trash rewind <step>, safety-trash restore <path>. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

export async function betweenCalls(context: Context, event: AgentEvent): Promise<Answer | undefined> {
  const { home, session, files } = context
  const caller = await callerOf(context)
  const { bypass } = caller.configuration.settings
  // The protection may be turned on in the middle of a later turn, whose work must not join this one.
  const endsTurn = event.kind === 'turn-end' ? !event.hasBackground : bypass && event.kind === 'prompt'
  if (endsTurn) attempt('saving a session', () => files.save({ ...session, isBetweenTurns: true }))
  if (bypass) return undefined
  const withNotices = (lines: string[]): Answer | undefined =>
    telling([...lines, ...noticeLines(takeNotices(home, session.id), 'terminal')])
  switch (event.kind) {
    case 'session-start':
      catchUp(context, caller, () => true)
      return { forModel: INTRODUCTION }
    case 'prompt':
      beginTurn(context, caller, labelOf(event.text))
      catchUp(context, caller, (call) => !outlivesTurn(call))
      return withNotices([])
    case 'jobs-ended': {
      joinTurn(context)
      const ended = files.calls.filter(({ id, isJob }) => isJob && event.calls.includes(id) && files.take(id))
      return withNotices(ended.flatMap((call) => endCall(context, caller, call)).map((line) => FROM_BACKGROUND + line))
    }
    case 'turn-end': {
      if (!event.hasBackground) files.setMessage(undefined)
      const isOver = (call: OpenCall): boolean => !event.hasBackground || !outlivesTurn(call)
      if (files.calls.some(isOver)) catchUp(context, caller, isOver)
      startUpkeepIfDue(context)
      return undefined
    }
    default:
      return undefined
  }
}

const outlivesTurn = ({ isJob, subagent }: OpenCall): boolean => isJob === true || subagent !== undefined

/** The event does not say which call the user is asked about, so every one that may be gets a process that waits with it. */
export function onApproval({ session, files }: Context, subagent: string | undefined): undefined {
  for (const call of files.calls) {
    if (call.isJob || call.subagent !== subagent) continue
    files.open({ ...call, hasWaited: true })
    startInBackground('wait', session.id, call.id)
  }
}

/** Closes the calls that are over, scans and copies. */
function catchUp(context: Context, caller: Caller, isOver: (call: OpenCall) => boolean): void {
  // A fault shows at the next call that needs the history, where the model is told of it.
  attempt('catching up between calls', () => {
    const isInTime = deadline.within(PATIENCE_MS, () => {
      leaveRunning(context, caller)
      abandonCalls(context, caller, context.files.calls.filter(isOver))
      prepareFully(enginesFor(caller), { caller })
    })
    if (!isInTime) startInBackground('upkeep', context.session.id)
  })
}

function startUpkeepIfDue({ home, session }: Context): void {
  const last = timeOf(home, 'upkeep')
  if (last !== undefined && Date.now() - last < UPKEEP_EVERY_MS) return
  setStamp(home, 'upkeep')
  // A new store has nothing to expire.
  if (last !== undefined) startInBackground('upkeep', session.id)
}
