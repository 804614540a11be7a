/** The terminal agents that we support. */
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Agent, CallProgress } from './agent.ts'
import { claude } from './claude.ts'
import { codex } from './codex.ts'

/** An event that nobody claims goes to the first. That one cannot ask the user, which is the careful guess. */
export const AGENTS: [Agent, ...Agent[]] = [codex, claude]

const lettersOf = (name: string): string => name.toLowerCase().replace(/[\s-]/g, '')

/** By its id or its name, as a user may type either. */
export const agentNamed = (typed: string): Agent | undefined =>
  AGENTS.find(({ id, name }) => [id, lettersOf(name)].includes(lettersOf(typed)))

export const progressOf = (agent: Agent, call: OpenCall): CallProgress =>
  call.isJob ? { state: 'runs-on' } : agent.progressOf(call)
