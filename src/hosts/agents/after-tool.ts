/** Ends a call, and tells the model what it deleted or overwrote. */
import { failureOf } from '../../base/errors.ts'
import { notRecordedLine } from '../../calls/notes.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import { callerOf } from './caller.ts'
import { type Answer, telling } from './event.ts'
import { endToolCall } from './recording.ts'
import type { Context } from './session.ts'

export async function afterTool(context: Context, call: OpenCall): Promise<Answer | undefined> {
  const lines = await callerOf(context.home, context.session)
    .then((caller) => endToolCall(context, caller, call))
    .catch((error) => [notRecordedLine(failureOf(error))])
  return telling(lines)
}
