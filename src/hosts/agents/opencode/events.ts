/** What our plugin in opencode sends to the session's process, and what that means. Both sides have this file. */
import type { ShellName } from '../../../command/reading.ts'
import type { AgentEvent, BeforeCall, Happening, Tool } from '../agent.ts'
import { commandTool, fileTool, patchTool, type ToolInput } from '../protocol.ts'

/** The plugin sets these for the commands of the model's calls, and not for those that the user types after "!". */
export const SESSION_VARIABLE = 'SAFETY_TRASH_OPENCODE_SESSION'
export const CALL_VARIABLE = 'SAFETY_TRASH_OPENCODE_CALL'

/** What reading a call takes from opencode's configuration. */
export interface Configured {
  /** The names of its MCP servers. */
  servers: string[]
  /** The program that its tool `bash` runs. */
  shell?: string
}

type RawCall = Pick<BeforeCall, 'kind' | 'id' | 'subagent'> & Configured & { name: string; input: ToolInput }

export type RawHappening = RawCall | Exclude<Happening, BeforeCall>

/** A subagent's events have the id of the session that started it. */
export type RawEvent = RawHappening & { session: string; cwd: string }

/** These change nothing themselves. The calls that `task` and `execute` lead to have events of their own. */
export const HARMLESS_TOOL =
  /^(read|glob|grep|list|lsp|webfetch|websearch|todowrite|skill|question|invalid|plan_exit|task|execute|list_mcp_resources|list_mcp_resource_templates|read_mcp_resource)$/

function shellOf({ shell }: Configured): ShellName {
  if (/(pwsh|powershell)(\.exe)?$/i.test(shell ?? '')) return 'pwsh'
  return process.platform === 'win32' && !/sh(\.exe)?$/i.test(shell ?? '') ? 'pwsh' : 'bash'
}

/** It calls an MCP tool `<server>_<tool>`, and either part may have "_" in it. Any other name is a tool of some plugin. */
function unknownTool({ name, input, servers }: RawCall): Tool {
  const prefixes = servers.map((server) => `${server.replace(/[^\w-]/g, '_')}_`).filter((prefix) => name.startsWith(prefix))
  const length = Math.max(0, ...prefixes.map((prefix) => prefix.length))
  const mcp = { name: `mcp__${name.slice(0, Math.max(0, length - 1))}__${name.slice(length)}`, arguments: input }
  return { kind: 'opaque', name, label: name, mcp }
}

function toolOf(call: RawCall, cwd: string): Tool | undefined {
  const { name, input } = call
  switch (name) {
    case 'bash':
      // It checks the input only after our hook, and then refuses one with no text for a command.
      return typeof input.command === 'string' ? commandTool(input, shellOf(call), cwd) : undefined
    case 'write':
      // It also overwrites a file that the model has not read.
      return fileTool(name, [input.filePath], cwd, false)
    case 'edit':
      return fileTool(name, [input.filePath], cwd, input.oldString !== '')
    case 'apply_patch':
      return patchTool(String(input.patchText), cwd)
    default:
      return unknownTool(call)
  }
}

/** A plugin has no way to put a question. */
export function readEvent(raw: RawEvent): AgentEvent {
  if (typeof raw.kind !== 'string' || typeof raw.cwd !== 'string') throw new Error('it is no event of our plugin for opencode')
  if (raw.kind !== 'before-call') return raw
  const { kind, id, subagent, session, cwd } = raw
  return { kind, id, subagent, session, cwd, tool: toolOf(raw, cwd), canAsk: false }
}
