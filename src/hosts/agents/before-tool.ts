/** Decides about a call, and begins it. The call may never run, so nothing in the workspace is moved. */
import { causeOf, failure, sentenceOf, TrashError } from '../../base/errors.ts'
import { isWithin, shortPath } from '../../base/paths.ts'
import type { Caller } from '../../calls/caller.ts'
import { noteText, refusalText } from '../../calls/notes.ts'
import type { ShellName } from '../../command/reading.ts'
import { commandLineArguments, decide, type Decision, OPAQUE } from '../../policy/decide.ts'
import { mentionsDeletion } from '../../policy/deletion-words.ts'
import { filesToKeep } from '../../policy/file-tools.ts'
import type { Finding } from '../../policy/guard/index.ts'
import { questionOn, questionText } from '../../policy/guard/question.ts'
import { type Policy, policyOf } from '../../policy/policy.ts'
import { type Verdict, verdictOf } from '../../policy/verdict.ts'
import { guardEventsFor } from '../../store/guard-events.ts'
import { callerOf } from './caller.ts'
import { type Answer, telling } from './event.ts'
import { QUOTE } from './quoting.ts'
import type { Covering } from './recording.ts'
import type { Context } from './session.ts'
import { readShellCall, type ToolCall, toolCallOf } from './tool-call.ts'

const MOST_PATHS = 40

const deny = (reason: string): Answer => ({ permissionDecision: 'deny', permissionDecisionReason: refusalText(reason) })

/** A fault of ours must neither let a deletion through nor block a harmless command. */
export async function beforeTool(context: Context): Promise<Answer | undefined> {
  const call = toolCallOf(context)
  try {
    return call && (await admit(context, call))
  } catch (error) {
    if (error instanceof TrashError) return deny(error.message)
    if (call?.kind !== 'shell' || !mentionsDeletion(call.command)) throw error
    return deny(`The command could not be checked: ${causeOf(error)}. Tell the user.`)
  }
}

async function admit(context: Context, call: ToolCall): Promise<Answer | undefined> {
  const caller = await callerOf(context.home, context.session)
  if (caller.configuration.settings.bypass) return undefined
  const policy = { ...policyOf(caller.configuration, caller.sandbox), isDeferred: true, allowsUnresolved: true }
  if (call.kind === 'shell') return admitCommand(context, caller, policy, call.command)
  const { label } = call
  if (call.kind === 'opaque') {
    return policy.coversWorkspace ? cover(context, caller, { label, scan: { ...OPAQUE, folders: [context.cwd] } }) : undefined
  }
  const write = filesToKeep(call.paths, policy)
  return write.length > 0 ? cover(context, caller, { label, write }) : undefined
}

async function admitCommand(context: Context, caller: Caller, policy: Policy, command: string): Promise<Answer | undefined> {
  const { reading, shell } = await readShellCall(context, command)
  const decision = await decide(reading, policy, shell === 'pwsh')
  const verdict = verdictOf(decision, policy)
  const { findings } = decision
  const { problems } = caller.configuration
  if (verdict.deletes && problems.length > 0) return deny([...problems.map(sentenceOf), 'Ask the user to correct it.'].join(' '))
  const objection = objectionTo(context, decision, verdict, shell)
  const note = async (noted: Finding[], outcome: 'denied' | 'logged'): Promise<void> => {
    if (noted.length > 0) (await import('./recording.ts')).noteGuard(caller, guardEventsFor(noted, outcome))
  }
  const { log: logged = [], ask: asking = [], deny: denying = [] } = Object.groupBy(findings, ({ action }) => action)
  await note(objection ? [...denying, ...asking] : logged, objection ? 'denied' : 'logged')
  if (objection) return deny(objection)
  const scan = decision.kind === 'run' ? decision.scan : undefined
  const runsCommandLine = reading.commands.some(commandLineArguments)
  const covering = { label: command, scan, runsCommandLine, asked: guardEventsFor(asking, 'approved') }
  // The command line looks for an open call to tell who runs it, so one is opened also where the settings want no scan.
  const covered = scan || reading.rest === 'anything' ? await cover(context, caller, covering) : undefined
  if (verdict.verdict !== 'ask') return covered
  const question = asking.length > 0 ? questionText(await questionOn(asking, command, policy.workspace)) : verdict.reason!
  return { ...covered, permissionDecision: 'ask', permissionDecisionReason: noteText([question]) }
}

/** Codex runs a call that a hook wants asked about. In the two modes, Claude Code has nobody to ask. */
const canAsk = ({ session, event }: Context): boolean =>
  session.agent === 'claude' && !/^(bypassPermissions|dontAsk)$/.test(event.permission_mode ?? '')

function objectionTo(context: Context, decision: Decision, verdict: Verdict, shell: ShellName): string | undefined {
  if (decision.kind === 'refuse') {
    return decision.cause?.code === 'not-movable' ? removalAdvice(verdict, context.cwd, shell) : decision.reason
  }
  if (verdict.verdict !== 'ask' || canAsk(context)) return undefined
  const asking = decision.findings.find(({ action }) => action === 'ask')
  return sentenceOf(
    asking ? failure('guard-unasked', { question: asking.message, advice: asking.advice }) : failure('review-unasked'),
  )
}

function removalAdvice({ targets, unresolved }: Verdict, cwd: string, shell: ShellName): string {
  const deleted = targets.filter(({ action }) => action === 'delete')
  const isExact =
    unresolved.length === 0 && deleted.length > 0 && deleted.length <= MOST_PATHS && deleted.every(({ partly }) => !partly)
  if (!isExact) return 'Files may only be moved to the trash here. List them first, and then run: safety-trash remove <path>...'
  const paths = deleted.map(({ path }) => (isWithin(cwd, path) ? shortPath(cwd, path).replace(/^[-~]/, './$&') : path))
  return `Files may only be moved to the trash here. Run this instead: safety-trash remove ${paths.map(QUOTE[shell]).join(' ')}`
}

async function cover(context: Context, caller: Caller, covering: Covering): Promise<Answer | undefined> {
  const trouble = (await import('./recording.ts')).beginToolCall(context, caller, covering)
  return telling(trouble ? [trouble] : [])
}
