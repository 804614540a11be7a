/** The events between calls: a session starts or ends, the user writes, the agent stops. */
import { failureIn } from '../../base/errors.ts'
import type { Caller } from '../../calls/caller.ts'
import { prepareFully } from '../../calls/catch-up.ts'
import { FROM_BACKGROUND, noticeLines, PREFIX } from '../../calls/notes.ts'
import { type OpenCall, setStamp, timeOf } from '../../store/hook-sessions.ts'
import { takeNotices } from '../../store/notices.ts'
import { labelOf } from '../../store/steps.ts'
import { callerOf } from './caller.ts'
import { type Answer, telling } from './event.ts'
import { startInBackground } from './patience.ts'
import { abandonCalls, deadline, endToolCall, enginesFor } from './recording.ts'
import type { Context } from './session.ts'

/** The user waits for this, so it is short. */
const PATIENCE_MS = 2000
const UPKEEP_EVERY_MS = 3_600_000

const INTRODUCTION =
  'What you change is recorded, and what you delete or overwrite is kept, so deleting frees no disk space. ' +
  'To look or to take back a mistake, run safety-trash log, safety-trash diff <step>, ' +
  'safety-trash undo <step>, safety-trash rewind <step>, safety-trash restore <path>. ' +
  `If ${PREFIX} refuses a command, follow its advice or ask the user. Do not work around a refusal.`

export async function betweenCalls(context: Context): Promise<Answer | undefined> {
  const { event, home, session, files } = context
  const caller = await callerOf(home, session)
  if (caller.configuration.settings.bypass) return undefined
  switch (event.hook_event_name) {
    case 'SessionStart':
      catchUp(context, caller, () => true)
      return { additionalContext: INTRODUCTION }
    case 'UserPromptSubmit': {
      const lines = [...onPrompt(context, caller), ...noticeLines(takeNotices(home, session.id), 'terminal')]
      return telling(lines)
    }
    case 'Stop':
    case 'SessionEnd': {
      const hasBackground = Boolean(event.background_tasks?.length)
      if (!hasBackground) files.setMessage(undefined)
      const isOver = (call: OpenCall): boolean => !hasBackground || !outlivesTurn(call)
      if (files.calls.some(isOver)) catchUp(context, caller, isOver)
      startUpkeepIfDue(context)
      return undefined
    }
    default:
      return undefined
  }
}

const outlivesTurn = ({ isJob, subagent }: OpenCall): boolean => isJob === true || subagent !== undefined

/** Claude Code reports the end of a background task as if the user had written. That is no new turn. */
function onPrompt(context: Context, caller: Caller): string[] {
  const {
    session,
    files,
    event: { prompt = '' },
  } = context
  if (prompt.trimStart().startsWith('<task-notification>')) {
    const ended = files.calls.filter(({ id, isJob }) => isJob && prompt.includes(`<tool-use-id>${id}<`))
    const lines = ended.flatMap((call) => (files.take(call.id) ? endToolCall(context, caller, call) : []))
    return lines.map((line) => FROM_BACKGROUND + line)
  }
  files.save({ ...session, turn: session.turn + 1 })
  files.setMessage(labelOf(prompt))
  catchUp(context, caller, (call) => !outlivesTurn(call))
  return []
}

/** Closes the calls that are over, scans and copies. */
function catchUp(context: Context, caller: Caller, isOver: (call: OpenCall) => boolean): void {
  // A fault shows at the next call that needs the history, where the model is told of it.
  failureIn(() => {
    const isInTime = deadline.within(PATIENCE_MS, () => {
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
