/** `setup`, and what `status` says about the agents. */
import { causeOf } from '../../base/errors.ts'
import { localTime } from '../../base/text.ts'
import { isoTime } from '../../operations/list-text.ts'
import { type Agent, AGENTS, timeOf } from '../../store/hook-sessions.ts'
import { FACTS } from '../hooks/agents.ts'
import { configurationFile, type Installed, installedIn, setUp } from '../hooks/setup.ts'
import { assertUser } from './agent.ts'
import { print } from './terminal.ts'

const NEXT: Record<Agent, string> = {
  codex: 'Start Codex, open /hooks and trust the new hooks. Until then they do not run.',
  claude: 'Sessions that start from now on are covered.',
}

export function setupCommand(agent: Agent, { remove }: { remove?: boolean }): void {
  assertUser()
  const hasChanged = setUp(agent, !remove)
  const where = `${FACTS[agent].name} (${configurationFile(agent)})`
  if (remove) {
    print([hasChanged ? `Removed the hooks from ${where}. The history and the trash stay.` : `${where} has none of our hooks.`])
  } else print(hasChanged ? [`Added the hooks to ${where}.`, NEXT[agent]] : [`${where} is already set up.`])
}

export interface AgentStatus {
  agent: Agent
  file: string
  setUp?: Installed
  error?: string
  lastCall?: string
}

export function agentStatuses(home: string): AgentStatus[] {
  return AGENTS.map((agent) => {
    const time = timeOf(home, agent)
    const known = { agent, file: configurationFile(agent), lastCall: time === undefined ? undefined : isoTime(time) }
    try {
      return { ...known, setUp: installedIn(agent) }
    } catch (error) {
      return { ...known, error: causeOf(error) }
    }
  })
}

export function agentLine({ agent, setUp: state, error, lastCall }: AgentStatus): string {
  const states: Record<Installed, string> = {
    yes: 'set up',
    elsewhere: `set up for another install or Node (safety-trash setup ${agent} changes that)`,
    partly: `partly set up (safety-trash setup ${agent} completes it)`,
    no: 'not set up',
  }
  const last = lastCall ? `, last called ${localTime(Date.parse(lastCall))}` : state === 'no' || error ? '' : ', never called'
  return `  ${FACTS[agent].name}: ${error ?? states[state!]}${last}`
}
