/** What a tool event is about: a command, the files of a file tool, or an MCP tool that may do anything. */
import { resolve } from 'node:path'
import { ignoring } from '../../base/errors.ts'
import { programName } from '../../command/programs/index.ts'
import { DEFAULT_PWSH, type PowerShell, readCommand, shellStartIn } from '../../command/read.ts'
import type { Reading, ShellName } from '../../command/reading.ts'
import { isMcp } from './event.ts'
import { QUOTE } from './quoting.ts'
import type { Context } from './session.ts'

export type ToolCall = { label: string } & (
  { kind: 'shell'; command: string } | { kind: 'files'; paths: string[] } | { kind: 'opaque' }
)

const FILE_TOOLS = new Set(['Write', 'Edit', 'MultiEdit', 'NotebookEdit'])
const PATCHED_FILE = /^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.*)$/gm

/** Undefined for a tool that changes nothing on this machine. */
export function toolCallOf({ event, cwd }: Context): ToolCall | undefined {
  const { tool_name: tool = '', tool_input: input } = event
  if (event.tool_target_is_remote) return undefined
  if (isMcp(event)) return { kind: 'opaque', label: tool }
  if (tool === 'apply_patch' || FILE_TOOLS.has(tool)) {
    const named =
      tool === 'apply_patch'
        ? [...String(input.command).matchAll(PATCHED_FILE)].map(([, path]) => path!.trim())
        : [input.file_path, input.notebook_path].filter((path) => typeof path === 'string')
    return { kind: 'files', paths: named.map((path) => resolve(cwd, path)), label: [tool, ...named.slice(0, 50)].join(' ') }
  }
  const command = Array.isArray(input.command) ? input.command.map((word) => QUOTE.bash(String(word))).join(' ') : input.command
  return typeof command === 'string' ? { kind: 'shell', command, label: command } : undefined
}

/** Few commands need the parser, and the modules for starting a process are slow to load. */
let parser: Promise<PowerShell['parser']> | undefined
const powerShell: PowerShell = {
  executable: DEFAULT_PWSH,
  parser: {
    parse: async (...args) =>
      (await (parser ??= import('../../command/pwsh/parser.ts').then(({ PwshParser }) => new PwshParser()))).parse(...args),
  },
}

const CMDLET = /^(add|clear|copy|expand|foreach|format|get|invoke|move|new|out|remove|rename|set|test|where|write)-[a-z]+$/i

/** Codex calls every shell "Bash", and does not say which one runs the command. */
export async function readShellCall(
  { event, session, cwd }: Context,
  command: string,
): Promise<{ reading: Reading; shell: ShellName }> {
  const { workdir } = event.tool_input
  const start = shellStartIn(resolve(cwd, typeof workdir === 'string' ? workdir : ''), process.env)
  const readAs = async (shell: ShellName): Promise<{ reading: Reading; shell: ShellName }> => ({
    shell,
    reading: await readCommand(command, shell, start, powerShell),
  })
  const isCodex = session.agent === 'codex'
  if (/^(powershell|pwsh)$/i.test(event.tool_name ?? '') || (isCodex && process.platform === 'win32')) return readAs('pwsh')
  const asBash = await readAs('bash')
  const programs = asBash.reading.commands.map(({ words }) => programName(words[0]?.text ?? ''))
  const hasCmdlet = programs.some((name) => CMDLET.test(name)) && !programs.some((name) => /^(powershell|pwsh)$/.test(name))
  const asPwsh = hasCmdlet ? await readAs('pwsh').catch(ignoring('no-powershell')) : undefined
  // A script of the user's may have a name like a cmdlet's.
  return asPwsh && asPwsh.reading.effects.length > asBash.reading.effects.length ? asPwsh : asBash
}
