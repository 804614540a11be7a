/** Reads a call of a shell tool and decides what to do about it. */
import { accessSync, constants } from 'node:fs'
import { readBash } from '../command/bash/reader.ts'
import { LONGEST_COMMAND, type Reading, type Surroundings } from '../command/reading.ts'
import { TrashError } from '../errors.ts'
import { raw } from '../files/names.ts'
import { decide, type Plan, type Refusal } from '../policy/decide.ts'
import type { Sandbox } from '../policy/sandbox.ts'
import type { SessionTrash } from '../trash.ts'
import type { Adapter } from './adapter.ts'
import type { Execution } from './dsh.ts'

/** The arguments that matter here. DSH validates them only later, so any may be of the wrong type. */
interface ShellArguments {
  command?: unknown
  workdir?: unknown
  run_in_background?: unknown
  sandbox_permissions?: unknown
}

const argumentsOf = (exec: Execution): ShellArguments => exec.arguments ?? {}

export function commandOf(exec: Execution): string | undefined {
  const { command } = argumentsOf(exec)
  return exec.name === 'bash' && typeof command === 'string' ? command : undefined
}

/** DSH withholds these from the shell, or sets them anew. */
const WITHHELD = /KEY|PASSWORD|SECRET|TOKEN|^DSH_|^(NO_COLOR|TERM|(GIT_)?PAGER)$/i

const SHELL_ENV = new Proxy(process.env, { get: (env, name: string) => (WITHHELD.test(name) ? undefined : env[name]) })

function canEnter(folder: string): boolean {
  try {
    accessSync(raw(`${folder}/.`), constants.X_OK)
    return true
  } catch {
    // Missing, not a folder or forbidden: `cd` fails all the same.
    return false
  }
}

/** @throws TrashError if the command is past a limit. */
export function readCall(exec: Execution, command: string, adapter: Adapter): Reading {
  const size = Buffer.byteLength(command)
  if (size > LONGEST_COMMAND) throw new TrashError(`The command is ${size} bytes long, over the limit of 1 MB. Put the data in a file, or split the command.`)
  const { workdir } = argumentsOf(exec)
  const surroundings: Surroundings = adapter.isPersistentShell(exec)
    ? { cwd: undefined, env: { HOME: process.env.HOME }, platform: process.platform, canEnter }
    : { cwd: adapter.startFolder(exec.agent, typeof workdir === 'string' ? workdir : ''), env: SHELL_ENV, platform: process.platform, canEnter }
  return readBash(command, surroundings)
}

export const deletes = ({ effects }: Reading): boolean => effects.some(({ kind }) => kind === 'delete')

/** The best answer there is when deciding has failed. */
export function mayDelete(exec: Execution, command: string, adapter: Adapter): boolean {
  try {
    return deletes(readCall(exec, command, adapter))
  } catch {
    // Reading is what fails.
    return /\b(rm|rmdir|unlink|clean)\b|-delete\b/.test(command)
  }
}

export async function decideCall(exec: Execution, reading: Reading, trash: SessionTrash, adapter: Adapter): Promise<Plan | Refusal> {
  const { run_in_background: inBackground, sandbox_permissions: asked } = argumentsOf(exec)
  const standing = adapter.sandboxOf(exec.agent)
  const isEscalating = (asked === 'workspace-write' || asked === 'danger-full-access') && asked !== standing.mode
  let sandbox: Sandbox = isEscalating ? { ...standing, mode: asked } : standing
  if (!adapter.isShellConfined(exec.agent)) sandbox = { ...sandbox, mode: 'danger-full-access' }
  return decide(reading, { ...trash.situation(sandbox), isDeferred: isEscalating || inBackground === true })
}
