/** Describes a tool call for the journal. */
import type { Origin } from '../../store/records.ts'
import type { Execution } from './dsh.ts'

/** The arguments that tell a person which call this was, best first. File contents and MCP arguments are not among them. */
const TELLING = ['file_path', 'path', 'paths', 'command', 'text', 'description']

export function originOf({ name, arguments: args, callId, rootCallId }: Execution): Origin {
  const values = name.startsWith('mcp__') ? [] : TELLING.map((key) => (args as Record<string, unknown> | undefined)?.[key])
  const telling = values.find((value) => typeof value === 'string' || Array.isArray(value)) ?? ''
  const detail = Array.isArray(telling) ? telling.slice(0, 50).join(' ') : telling
  const isShell = name === 'bash' || name === 'pwsh'
  return { tool: name, label: isShell ? detail : `${name} ${detail}`.trim(), callId: rootCallId ?? callId }
}
