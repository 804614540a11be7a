/** Describes a tool call for the history. */
import type { Origin } from '../../store/model.ts'
import type { Execution } from './dsh.ts'

/** The arguments that tell a person which call this was, best first. File contents and MCP arguments are not among them. */
const TELLING = ['file_path', 'path', 'paths', 'command', 'text', 'description', 'step']

export function originOf({ name, arguments: args, callId, rootCallId }: Execution): Origin {
  const values = name.startsWith('mcp__') ? [] : TELLING.map((key) => (args as Record<string, unknown> | undefined)?.[key])
  const telling = values.find((value) => typeof value === 'string' || typeof value === 'number' || Array.isArray(value)) ?? ''
  const detail = Array.isArray(telling) ? telling.slice(0, 50).join(' ') : String(telling)
  const isShell = name === 'bash' || name === 'pwsh'
  return { tool: name, label: isShell ? detail : `${name} ${detail}`.trim(), call: rootCallId ?? callId }
}
