/** The hook protocol that several agents share. Each one's own file adds what it does differently. */
import { resolve } from 'node:path'
import { QUOTE } from '../../command/quoting.ts'
import { fromGitBash, type ShellName } from '../../command/reading.ts'
import type { AgentEvent, Answer, Happening, Tool } from './agent.ts'

/** The name of our plugin, of the marketplace that offers it, and of its server. */
export const PLUGIN_NAME = 'safety-trash'
export const PLUGIN_ID = `${PLUGIN_NAME}@${PLUGIN_NAME}`
/** The server's tool that the plugin's hooks call. It is not listed, so the model cannot. */
export const HOOK_TOOL = 'hook'

/** For the first copy of a large workspace. */
export const TIMEOUT_SECONDS = 600

/** PowerShell runs a quoted program only after "&". */
export const powerShellLine = (program: string, args: string[]): string => `& ${[program, ...args].map(QUOTE.pwsh).join(' ')}`

/** The fields of `tool_input` come from the model, so any may be of the wrong type. */
export type ToolInput = Record<string, unknown>

export interface HookInput {
  /** A hook that was written by hand may leave it out for a tool call. */
  hook_event_name?: string
  session_id?: string
  cwd?: string
  transcript_path?: string | null
  /** Set in a subagent, whose `session_id` is its parent's. */
  agent_id?: string
  prompt?: string
  tool_name?: string
  tool_use_id?: string
  tool_input?: ToolInput | null
}

/** Gives the tool of that name, or undefined if it changes nothing. */
export type ToolReader = (name: string, input: ToolInput, cwd: string) => Tool | undefined

export const folderOf = (path: string): string => (process.platform === 'win32' ? fromGitBash(path) : path)

export function readInput(raw: HookInput, toolOf: ToolReader): AgentEvent {
  const cwd = folderOf(raw.cwd || process.cwd())
  return { session: raw.session_id, cwd, ...happeningIn(raw, toolOf, cwd) }
}

function happeningIn(raw: HookInput, toolOf: ToolReader, cwd: string): Happening {
  const { tool_name: name = '', tool_input: input, agent_id: subagent } = raw
  switch (raw.hook_event_name ?? 'PreToolUse') {
    case 'SessionStart':
      return { kind: 'session-start' }
    case 'UserPromptSubmit':
      return { kind: 'prompt', text: raw.prompt ?? '', isAutomatic: subagent !== undefined }
    case 'PreToolUse': {
      if (typeof input !== 'object' || input === null) throw new Error('it has no tool_input')
      const mcp = { name, arguments: input }
      const tool: Tool | undefined = name.startsWith('mcp__')
        ? { kind: 'opaque', name, label: name, mcp }
        : toolOf(name, input, cwd)
      const id = raw.tool_use_id ?? crypto.randomUUID()
      return { kind: 'before-call', id, tool, canAsk: false, subagent, transcript: raw.transcript_path ?? undefined }
    }
    case 'PermissionRequest':
      return { kind: 'approval', subagent }
    case 'PostToolUse':
    case 'PostToolUseFailure':
      return { kind: 'after-call', id: raw.tool_use_id ?? '' }
    case 'Stop':
    case 'SessionEnd':
      return { kind: 'turn-end', hasBackground: false, isSessionEnd: raw.hook_event_name === 'SessionEnd' }
    default:
      return { kind: 'other' }
  }
}

/** Undefined for a tool that has no command. The history knows a shell by its own name, whatever the agent calls it. */
export function commandTool({ command, workdir }: ToolInput, shell: ShellName, cwd: string): Tool | undefined {
  if (command === undefined) return undefined
  const text = Array.isArray(command) ? command.map((word) => QUOTE.bash(String(word))).join(' ') : command
  if (typeof text !== 'string') throw new Error('tool_input.command is not text')
  const folder = resolve(cwd, typeof workdir === 'string' ? workdir : '')
  return { kind: 'command', name: shell, label: text, command: text, shell, folder }
}

/** The handle of a job whose process the agent has named, in the form that `isAlive` takes. */
export const processHandle = (pid: string | undefined): string | undefined => pid && `${pid}-${Date.now()}`

const MOST_IN_LABEL = 50

/** Whatever in `given` is not text names no file. */
export function fileTool(name: string, given: unknown[], cwd: string, isEdit: boolean): Tool {
  const typed = given.filter((path) => typeof path === 'string')
  const label = [name, ...typed.slice(0, MOST_IN_LABEL)].join(' ')
  return { kind: 'files', name, label, paths: typed.map((path) => resolve(cwd, path)), isEdit }
}

const PATCHED_FILE = /(?<=^[ \t]*\*\*\* (?:(?:Add|Update|Delete) File|Move to): ).*$/gm

export function patchTool(patch: string, cwd: string): Tool {
  const paths = (patch.match(PATCHED_FILE) ?? []).map((path) => path.trim())
  // Adding a file and moving one replace whatever has the name.
  return fileTool('apply_patch', paths, cwd, !/^[ \t]*\*\*\* (Add File|Move to): /m.test(patch))
}

export function writeAnswer({ decision, reason, forModel, forUser, reply }: Answer, raw: HookInput): object {
  if (reply !== undefined) return { decision: 'block', reason: reply }
  // The end of a turn takes no answer of its own kind.
  if (!decision && !forModel) return { systemMessage: forUser }
  return {
    systemMessage: forUser,
    hookSpecificOutput: {
      hookEventName: raw.hook_event_name ?? 'PreToolUse',
      permissionDecision: decision,
      permissionDecisionReason: reason,
      additionalContext: forModel,
    },
  }
}
