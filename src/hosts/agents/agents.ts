/** The terminal agents that we support. */
import { type CallProgress, progressIn } from '../../calls/progress.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Agent } from './agent.ts'
import { claude } from './claude.ts'
import { codex } from './codex.ts'
import { copilot } from './copilot.ts'
import { gemini } from './gemini.ts'
import { opencode } from './opencode.ts'
import { qwen } from './qwen.ts'

/** An event that nobody claims goes to the first. That one cannot ask the user, which is the careful guess. */
export const AGENTS: [Agent, ...Agent[]] = [codex, claude, qwen, gemini, copilot, opencode]

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s-]/g, '')

/** By its id or its name, as a user may type either. */
export const agentNamed = (typed: string): Agent | undefined =>
  AGENTS.find(({ id, name }) => [id, lettersOf(name)].includes(lettersOf(typed)))

/** Who has sent an event to a hook that names `named`. Undefined if another program has only borrowed that agent's hooks. */
export function senderOf(raw: object, named: Agent | undefined): Agent | undefined {
  // Cursor does so with Claude Code's. We do not know its events well enough to judge its calls.
  if ('cursor_version' in raw || 'workspace_roots' in raw) return undefined
  const sure = AGENTS.find((agent) => agent.isUnmistakable && agent.isSenderOf(raw))
  if (named) return sure && sure !== named ? undefined : named
  return sure ?? AGENTS.find((agent) => agent.isSenderOf(raw)) ?? AGENTS[0]
}

/** Whether the agent is done with a call whose command has stopped or never started. */
export const isOver = (agent: Agent, call: OpenCall): boolean => /^(over|rejected)$/.test(progressOf(agent, call).state)

export const progressOf = (agent: Agent, call: OpenCall): CallProgress =>
  call.isJob ? { state: 'runs-on' } : progressIn(agent.transcriptOf(call))

/** False for a job of which the agent cannot tell. */
export const isRunningJob = (agent: Agent, call: OpenCall): boolean =>
  call.isJob === true && call.handle !== undefined && agent.isRunning?.(call.handle, call) === true
