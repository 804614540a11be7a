/** Puts a call of an agent's tool into the terms that all hosts share. */
import type { ReadCommand, ToolCall } from '../../calls/admit.ts'
import { programName } from '../../command/programs/index.ts'
import { DEFAULT_PWSH, type PowerShell, readCommand, shellStartIn } from '../../command/read.ts'
import type { ShellName } from '../../command/reading.ts'
import type { CommandTool, Tool } from './agent.ts'

export function toolCallOf(tool: Tool, cwd: string): ToolCall {
  if (tool.kind !== 'command') return tool.kind === 'files' ? tool : { kind: 'opaque', folder: cwd, mcp: tool.mcp }
  let read: Promise<ReadCommand> | undefined
  return { kind: 'command', command: tool.command, read: () => (read ??= readTool(tool)) }
}

/** Few commands need the parser, and the modules for starting a process are slow to load. */
let parser: Promise<PowerShell['parser']> | undefined
export const powerShell: PowerShell = {
  executable: DEFAULT_PWSH,
  parser: {
    async parse(...args) {
      parser ??= import('../../command/pwsh/parser.ts').then(({ PwshParser }) => new PwshParser())
      return (await parser).parse(...args)
    },
  },
}

const CMDLET = /^(add|clear|copy|expand|foreach|format|get|invoke|move|new|out|remove|rename|set|test|where|write)-[a-z]+$/i

async function readTool(tool: CommandTool): Promise<ReadCommand> {
  const start = shellStartIn(tool.folder, process.env)
  const readAs = async (shell: ShellName): Promise<ReadCommand> => ({
    shell,
    reading: await readCommand(tool.command, shell, start, powerShell),
  })
  if (tool.shell === 'pwsh') return readAs('pwsh')
  const asBash = await readAs('bash')
  const programs = asBash.reading.commands.map(({ words }) => programName(words[0]?.text ?? ''))
  const hasCmdlet = programs.some((name) => CMDLET.test(name)) && !programs.some((name) => /^(powershell|pwsh)$/.test(name))
  const asPwsh = hasCmdlet ? await readAs('pwsh') : undefined
  // A script of the user's may have a name like a cmdlet's.
  return asPwsh && asPwsh.reading.effects.length > asBash.reading.effects.length ? asPwsh : asBash
}
