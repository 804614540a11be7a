/** An event of either agent, and the answer to it. */
import { noteText, userNote } from '../../calls/notes.ts'
import type { Agent } from '../../store/hook-sessions.ts'

/** The fields that matter here. Those of `tool_input` come from the model, so any may be of the wrong type. */
export interface HookEvent {
  hook_event_name: string
  session_id?: string
  cwd?: string
  transcript_path?: string | null
  permission_mode?: string
  /** Codex only. */
  turn_id?: string
  /** Claude Code only. */
  prompt_id?: string
  /** Set in a subagent, whose `session_id` is its parent's. */
  agent_id?: string
  prompt?: string
  background_tasks?: unknown[]
  tool_name?: string
  tool_use_id?: string
  tool_input: Partial<Record<'command' | 'workdir' | 'file_path' | 'notebook_path', unknown>>
  tool_target_is_remote?: boolean
  tool_response?: { backgroundTaskId?: string } | string | null
  /** How long the tool ran, without the wait for approval. */
  duration_ms?: number
}

export interface Answer {
  permissionDecision?: 'ask' | 'deny'
  permissionDecisionReason?: string
  /** For the model. */
  additionalContext?: string
  /** For the user. */
  systemMessage?: string
}

/** The answer that gives the model `lines`, and the user those that report a gap in the protection. */
export function telling(lines: string[]): Answer | undefined {
  return lines.length > 0 ? { additionalContext: noteText(lines), systemMessage: userNote(lines) } : undefined
}

/** `status` knows a hook that works by this answer to an empty input. */
export const NO_EVENT = 'the event could not be read'

/** @throws if it is no event. */
export function parseEvent(text: string): HookEvent {
  const event: HookEvent = { hook_event_name: 'PreToolUse', ...JSON.parse(text) }
  if (event.hook_event_name !== 'PreToolUse') return event
  if (typeof event.tool_input !== 'object' || event.tool_input === null) throw new Error('it has no tool_input')
  const { command = '' } = event.tool_input
  if (typeof command !== 'string' && !Array.isArray(command) && !isMcp(event)) throw new Error('tool_input.command is not text')
  return event
}

export const isMcp = ({ tool_name: tool = '' }: HookEvent): boolean => tool.startsWith('mcp__')

/** For a configuration that does not say. Taking it for Codex is the careful choice, since Codex cannot ask. */
export function agentOf({ turn_id: turn, prompt_id: prompt, transcript_path: transcript }: HookEvent): Agent {
  const isClaude = prompt ?? process.env.CLAUDE_PROJECT_DIR ?? transcript?.includes('.claude')
  return turn === undefined && isClaude ? 'claude' : 'codex'
}
