/** Has a call admitted, and begins it. The call may never run, so nothing in the workspace is moved. */
import { hash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import { isWithin, shortPath } from '../../base/paths.ts'
import { type Admission, admit, explanationOf, type Host } from '../../calls/admit.ts'
import { noteText, refusalText } from '../../calls/notes.ts'
import { type Verdict, verdictOf } from '../../calls/verdict.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { ShellName } from '../../command/reading.ts'
import type { Finding } from '../../policy/guard/index.ts'
import { commandLineArguments } from '../../policy/own-command-line.ts'
import { questionOn, questionText } from '../../policy/guard/question.ts'
import type { GuardEvent } from '../../store/guard-events.ts'
import type { Answer, BeforeCall, Tool } from './agent.ts'
import { callerOf, telling } from './caller.ts'
import type { Context } from './session.ts'
import { toolCallOf } from './tool-call.ts'
import { howToRun } from './turn-line.ts'

export const deny = (reason: string): Answer => ({ decision: 'deny', reason: refusalText(reason) })

export async function beforeCall(context: Context, event: BeforeCall): Promise<Answer | undefined> {
  const { tool, canAsk } = event
  if (!tool) return undefined
  const call = toolCallOf(tool, context.cwd)
  // It is not awaited yet, since `admit` knows what a failure here means for the call.
  const calling = callerOf(context)
  const created = attempt('reading what the session created', () => context.files.created)
  const host = calling.then(({ configuration }): Host => ({ configuration, canMove: false, user: 'asked-by-host', created }))
  const admission = await admit(call, host)
  const { decision, guardEvents = [] } = admission
  if (admission.kind === 'run' && admission.trouble) return telling([admission.trouble])
  const noteGuard = async (events: GuardEvent[]): Promise<void> => {
    if (events.length > 0) await (await import('./recording.ts')).noteGuard(context, await calling, events)
  }
  const toAsk = admission.kind === 'run' ? admission.toAsk : undefined
  const code = toAsk && !canAsk ? codeOf(context, tool, toAsk) : undefined
  if (toAsk && code && !context.files.takeAllowance(code)) {
    await noteGuard(denied(guardEvents))
    return stopUntilAllowed(context, code, await questionOf(context, admission, tool), toAsk)
  }
  // What the user is asked about is recorded once the call has run, since only that says they agreed.
  if (!toAsk) await noteGuard(guardEvents)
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
  if (!toAsk || code) return answer
  return { ...answer, decision: 'ask', reason: noteText([await questionOf(context, admission, tool)]) }
}

/** For the user. With no findings, it is the review of a deletion. */
async function questionOf({ session }: Context, admission: Admission, { label }: Tool): Promise<string> {
  const toAsk = (admission.kind === 'run' && admission.toAsk) || []
  return toAsk.length > 0 ? questionText(await questionOn(toAsk, label, session.workspace)) : (verdictOf(admission).reason ?? '')
}

/** The code by which the user allows this very call. It changes with the call, its folder, and the lines that the guard objects to. */
function codeOf({ session }: Context, tool: Tool, findings: Finding[]): string {
  const facts = [session.id, tool, findings.map(({ rule, source, allowable }) => [rule, source, allowable?.lines])]
  return hash('sha256', JSON.stringify(facts)).slice(0, 6)
}

const denied = (events: GuardEvent[]): GuardEvent[] =>
  events.map((event) => (event.outcome === 'approved' ? { ...event, outcome: 'denied' } : event))

/** The agent cannot put a question, but the user may well be sitting there. Only they are shown what is at stake. */
function stopUntilAllowed(context: Context, code: string, question: string, findings: Finding[]): Answer {
  context.files.noteStopped(code)
  const how = howToRun(`allow --once ${code}`)
  const { question: cause, advice } = explanationOf(findings)
  const reason = [cause || 'Deletions here are reviewed.', "It needs the user's approval.", advice].filter(Boolean)
  return {
    ...deny(`${reason.join(' ')} Or ask the user, who can ${how}`),
    forUser: noteText([`Stopped: ${question} To allow it once, ${how}`]),
  }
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
