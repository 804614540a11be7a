/** Has a call admitted, and begins it. The call may never run, so nothing in the workspace is moved. */
import { attempt } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import { isWithin, shortPath } from '../../base/paths.ts'
import { admit, type Host } from '../../calls/admit.ts'
import { noteText, refusalText } from '../../calls/notes.ts'
import { type Verdict, verdictOf } from '../../calls/verdict.ts'
import type { ShellName } from '../../command/reading.ts'
import { commandLineArguments } from '../../policy/decide.ts'
import { questionOn, questionText } from '../../policy/guard/question.ts'
import type { Answer, BeforeCall } from './agent.ts'
import { callerOf, telling } from './caller.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { Context } from './session.ts'
import { toolCallOf } from './tool-call.ts'

export const deny = (reason: string): Answer => ({ decision: 'deny', reason: refusalText(reason) })

export async function beforeCall(context: Context, event: BeforeCall): Promise<Answer | undefined> {
  const { tool, canAsk } = event
  if (!tool) return undefined
  const call = toolCallOf(tool, context.cwd)
  const calling = callerOf(context)
  const user = canAsk ? 'asked-by-host' : 'absent'
  const created = attempt('reading what the session created', () => context.files.created)
  const host = calling.then(({ configuration }): Host => ({ configuration, canMove: false, user, created }))
  const admission = await admit(call, host)
  const { decision, guardEvents = [] } = admission
  if (admission.kind === 'run' && admission.trouble) return telling([admission.trouble])
  const toAsk = admission.kind === 'run' ? admission.toAsk : undefined
  // What the user is asked about is recorded once the call has run, since only that says they agreed.
  if (guardEvents.length > 0 && !toAsk) await (await import('./recording.ts')).noteGuard(context, await calling, guardEvents)
  const read = decision && call.kind === 'command' ? await call.read() : undefined
  if (admission.kind === 'refuse') {
    const needsAdvice = read && admission.cause?.code === 'not-movable'
    return deny(needsAdvice ? removalAdvice(verdictOf(admission), context, read.shell) : admission.reason)
  }

  const { keeping, creates } = admission
  let answer: Answer | undefined
  // The command line looks for an open call to tell who runs it, so one is opened also where the settings want no scan.
  if (keeping || read?.reading.rest === 'anything') {
    const { beginCall } = await import('./recording.ts')
    const facts = { runsCommandLine: read?.reading.commands.some(commandLineArguments), asked: toAsk && guardEvents, creates }
    try {
      answer = telling(await beginCall(context, await calling, { ...event, tool }, keeping, facts))
    } catch (error) {
      if (error instanceof TrashError) return deny(error.message)
      throw error
    }
  }
  if (!toAsk) return answer
  const question =
    toAsk.length > 0 ? questionText(await questionOn(toAsk, tool.label, context.session.workspace)) : verdictOf(admission).reason
  return { ...answer, decision: 'ask', reason: noteText([question ?? '']) }
}

const MOST_PATHS = 40

/** In strict mode a hook cannot move the files itself, so the agent is sent to our tool, or else to the command line. */
function removalAdvice({ targets, unresolved }: Verdict, { cwd, runner }: Context, shell: ShellName): string {
  const deleted = targets.filter(({ action }) => action === 'delete')
  const isExact =
    unresolved.length === 0 && deleted.length > 0 && deleted.length <= MOST_PATHS && deleted.every(({ partly }) => !partly)
  const paths = deleted.map(({ path }) => (isWithin(cwd, path) ? shortPath(cwd, path).replace(/^[-~]/, './$&') : path))
  const advice = {
    tools: isExact
      ? `Call safety_remove instead, with ${JSON.stringify({ paths })}`
      : 'List them first, and then call safety_remove with their paths.',
    terminal: isExact
      ? `Run this instead: safety-trash remove ${paths.map(QUOTE[shell]).join(' ')}`
      : 'List them first, and then run: safety-trash remove <path>...',
  }
  return `Files may only be moved to the trash here. ${advice[runner.commands]}`
}
