/** Puts a call of one of DSH's tools into the terms that all hosts share. */
import type { Host, ReadCommand, ToolCall, User } from '../../calls/admit.ts'
import type { AgentCaller } from '../../calls/caller.ts'
import { readCommand, shellStartIn } from '../../command/read.ts'
import type { Reading, ShellStart } from '../../command/reading.ts'
import { questionOn, questionText } from '../../policy/guard/question.ts'
import { subjectOf } from '../../policy/review/review.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** DSH validates the arguments only later, so any may be of the wrong type. */
const argumentsOf = (exec: Execution): Record<string, unknown> => ({ ...(exec.arguments as object) })

/** What is typed into a terminal usually goes to its shell, though it may go to any program. */
const isTyped = (exec: Execution): boolean => exec.name === 'terminal_send'

/** Undefined for a tool that runs no code. A file tool names its files only later, as it comes to each. */
export function toolCallOf(exec: Execution, runtime: Runtime): ToolCall | undefined {
  const { name } = exec
  const mcp = name.startsWith('mcp__') ? { name, arguments: exec.arguments } : undefined
  if (name === 'run_code' || mcp) return { kind: 'opaque', folder: runtime.adapter.startFolder(exec.agent), mcp }
  const command = argumentsOf(exec)[isTyped(exec) ? 'text' : 'command']
  if (typeof command !== 'string' || !(isTyped(exec) || name === 'bash' || name === 'pwsh')) return undefined
  return { kind: 'command', command, read: () => read(exec, command, runtime) }
}

/** DSH withholds these from the shell, or sets them anew. */
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_|^(NO_COLOR|TERM|(GIT_)?PAGER)$/i

const SHELL_ENV = new Proxy(process.env, { get: (env, name: string) => (WITHHELD.test(name) ? undefined : env[name]) })

async function read(exec: Execution, command: string, runtime: Runtime): Promise<ReadCommand> {
  const { adapter } = runtime
  const shell = exec.name === 'pwsh' || (isTyped(exec) && process.platform === 'win32') ? 'pwsh' : 'bash'
  const isPersistent = adapter.isPersistentShell(exec)
  const readFrom = async (start: ShellStart): Promise<Reading> => {
    const reading = await readCommand(command, shell, start, runtime.powerShell(exec.agent))
    // In a shell that has run other commands, `ls` may be any function or alias.
    return isPersistent || isTyped(exec)
      ? { ...reading, rest: 'anything', writesUnnamed: true, runsOn: reading.runsOn || isTyped(exec) }
      : reading
  }
  if (!isPersistent) {
    const { workdir } = argumentsOf(exec)
    const folder = adapter.startFolder(exec.agent, typeof workdir === 'string' ? workdir : '')
    return { shell, reading: await readFrom(shellStartIn(folder, SHELL_ENV)) }
  }
  const { HOME, USERPROFILE } = process.env
  const seen = adapter.shellProcessOf(exec)
  const likely = await readFrom(shellStartIn(seen?.cwd ?? adapter.startFolder(exec.agent), { HOME, USERPROFILE }))
  return {
    shell,
    reading: await readFrom(shellStartIn(undefined, { HOME, USERPROFILE })),
    likely: { reading: likely, folders: seen ? [seen.cwd] : [], isSure: seen?.isBusy === false },
  }
}

/** What DSH can do for a call that runs code. */
export async function hostFor(exec: Execution, caller: AgentCaller, user: Host['user'], runtime: Runtime): Promise<Host> {
  const { adapter, service } = runtime
  const { configuration, sandbox } = caller
  if (!configuration.settings.bypass) await runtime.opened(caller)
  const { run_in_background: inBackground, sandbox_permissions: asked } = argumentsOf(exec)
  // A call that asks for more access waits for approval inside the tool.
  const isEscalating = (asked === 'workspace-write' || asked === 'danger-full-access') && asked !== sandbox.mode
  const mode = !adapter.isShellConfined(exec.agent) ? 'danger-full-access' : isEscalating ? asked : sandbox.mode
  return {
    configuration,
    sandbox: { ...sandbox, mode },
    canMove: !isEscalating && inBackground !== true && !isTyped(exec) && !adapter.shellProcessOf(exec)?.isBusy,
    user,
    // If the history is broken, `begin` says so.
    sessionFolders: () => service.ask('open', { caller }).catch(() => []),
  }
}

/** The user of one call. They are asked at most once, however often the call is decided. */
export function userFor(exec: Execution, call: ToolCall, caller: AgentCaller, runtime: Runtime): User {
  const { questions, reviews, adapter } = runtime
  const ask: User['ask'] = async (findings) => {
    const command = call.kind === 'command' ? call.command : findings.map(({ source }) => source).join('\n')
    const question = await questionOn(findings, command, caller.configuration.workspace)
    // A browser can be asked under full access too, where DSH itself asks nothing.
    if (!reviews.hasBrowser) return adapter.ask(exec, questionText(question))
    const answer = await questions.ask(question, command, caller.session, AbortSignal.any([exec.signal, runtime.signal]))
    return answer === 'once' || answer === 'session' ? 'yes' : answer
  }
  let consent: ReturnType<User['ask']> | undefined
  let spared: Promise<string[]> | undefined
  return {
    isAllowed: (rule) => questions.isAllowed(caller.session, rule),
    ask: (findings) => (consent ??= ask(findings)),
    async review(reaches, policy) {
      const subject = subjectOf(reaches, policy)
      return (await (spared ??= subject && runtime.review(exec, subject, caller))) ?? []
    },
  }
}
