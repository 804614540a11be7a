/** `setup`: adds our hooks to an agent's configuration, or takes them out. */
import type { Agent } from '../agents/agent.ts'
import { configurationFile, setUp } from '../agents/setup.ts'
import { assertUser } from './agent.ts'
import { print } from './terminal.ts'

export function setupCommand(agent: Agent, { remove }: { remove?: boolean }): void {
  assertUser()
  const hasChanged = setUp(agent, !remove)
  const where = `${agent.name} (${configurationFile(agent)})`
  if (remove) {
    print([hasChanged ? `Removed the hooks from ${where}. The history and the trash stay.` : `${where} has none of our hooks.`])
  } else print(hasChanged ? [`Added the hooks to ${where}.`, agent.setup.advice] : [`${where} is already set up.`])
}
