/** Reads a call of a shell tool and decides what to do about it. */
import { mapYielding } from '../../base/yielding.ts'
import type { Caller } from '../../calls/caller.ts'
import { readCommand, shellStartIn } from '../../command/read.ts'
import type { Reading, ShellName } from '../../command/reading.ts'
import { decide, type Decision } from '../../policy/decide.ts'
import { mentionsDeletion } from '../../policy/deletion-words.ts'
import { policyOf } from '../../policy/policy.ts'
import { namedBy, Resolver } from '../../policy/reach.ts'
import { type Subject, subjectOf } from '../../policy/review/review.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** The arguments that matter here. DSH validates them only later, so any may be of the wrong type. */
interface ShellArguments {
  command?: unknown
  text?: unknown
  workdir?: unknown
  run_in_background?: unknown
  sandbox_permissions?: unknown
}

const argumentsOf = (exec: Execution): ShellArguments => exec.arguments ?? {}

/** What is typed into a terminal usually goes to its shell, though it may go to any program. */
const isTyped = (exec: Execution): boolean => exec.name === 'terminal_send'

export function commandOf(exec: Execution): string | undefined {
  const { command, text } = argumentsOf(exec)
  const given = isTyped(exec) ? text : exec.name === 'bash' || exec.name === 'pwsh' ? command : undefined
  return typeof given === 'string' ? given : undefined
}

const shellOf = (exec: Execution): ShellName =>
  exec.name === 'pwsh' || (isTyped(exec) && process.platform === 'win32') ? 'pwsh' : 'bash'

/** DSH withholds these from the shell, or sets them anew. */
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_|^(NO_COLOR|TERM|(GIT_)?PAGER)$/i

const SHELL_ENV = new Proxy(process.env, { get: (env, name: string) => (WITHHELD.test(name) ? undefined : env[name]) })

/** `shellFolder` is where a persistent shell is taken to be. @throws TrashError if the command is past a limit. */
export async function readCall(exec: Execution, command: string, runtime: Runtime, shellFolder?: string): Promise<Reading> {
  const { adapter } = runtime
  const { workdir } = argumentsOf(exec)
  const { HOME, USERPROFILE } = process.env
  const shellStart = adapter.isPersistentShell(exec)
    ? shellStartIn(shellFolder, { HOME, USERPROFILE })
    : shellStartIn(adapter.startFolder(exec.agent, typeof workdir === 'string' ? workdir : ''), SHELL_ENV)
  const reading = await readCommand(command, shellOf(exec), shellStart, runtime.powerShell(exec.agent))
  // In a shell that has run other commands, `ls` may be any function or alias.
  return adapter.isPersistentShell(exec) || isTyped(exec)
    ? { ...reading, rest: 'anything', runsOn: reading.runsOn || isTyped(exec) }
    : reading
}

export const deletes = ({ effects }: Reading): boolean => effects.some(({ kind }) => kind === 'delete')

/** The best answer there is when deciding has failed. */
export function mayDelete(exec: Execution, command: string, runtime: Runtime): Promise<boolean> {
  return readCall(exec, command, runtime).then(deletes, () => mentionsDeletion(command))
}

export async function decideCall(
  exec: Execution,
  reading: Reading,
  caller: Caller,
  runtime: Runtime,
): Promise<Decision & { toReview?: Subject }> {
  const { adapter } = runtime
  const shell = adapter.shellProcessOf(exec)
  const { run_in_background: inBackground, sandbox_permissions: asked } = argumentsOf(exec)
  const standing = caller.sandbox
  const isEscalating = (asked === 'workspace-write' || asked === 'danger-full-access') && asked !== standing.mode
  const mode = !adapter.isShellConfined(exec.agent) ? 'danger-full-access' : isEscalating ? asked : standing.mode
  // Only a command that destroys something can reach an earlier session folder. If the history is broken, `begin` says so.
  const folders = deletes(reading) ? await runtime.service.ask('open', { caller }).catch(() => []) : []
  const policy = {
    ...policyOf(caller.configuration, { ...standing, mode }, folders),
    isDeferred: isEscalating || inBackground === true || isTyped(exec) || shell?.isBusy === true,
  }
  const decision = await decide(reading, policy, shellOf(exec) === 'pwsh')
  const { reaches } = decision
  if (decision.kind !== 'run' || !decision.scan || !adapter.isPersistentShell(exec)) {
    return { ...decision, toReview: subjectOf(reaches, policy) }
  }

  // Nothing is moved on a guess at the shell's folder, but covering more does no harm.
  const likely = await readCall(exec, commandOf(exec)!, runtime, shell?.cwd ?? adapter.startFolder(exec.agent))
  const resolver = new Resolver()
  const likelyReaches = await mapYielding(likely.effects, (effect) => resolver.reachOf(effect))
  const named = [...decision.scan.named, ...(await namedBy(likelyReaches, policy))]
  const scan = { ...decision.scan, named, folders: [...decision.scan.folders, ...(shell ? [shell.cwd] : [])] }
  return { ...decision, scan, toReview: subjectOf(shell && !shell.isBusy ? likelyReaches : reaches, policy) }
}
