import type { Agent } from '../../store/hook-sessions.ts'
import type { AgentFacts } from './agent.ts'
import { claude } from './claude.ts'
import { codex } from './codex.ts'

export const FACTS: Record<Agent, AgentFacts> = { codex, claude }
