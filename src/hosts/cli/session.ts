/** What every command that works on the store starts with. */
import { attempt, sentenceOf } from '../../base/errors.ts'
import { Engines } from '../../engine/engines.ts'
import { type Caller, CLI_SESSION } from '../../operations/caller.ts'
import { recoverAll } from '../../operations/maintenance.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { agentCaller } from './agent.ts'
import { type Project, projectAt } from './project.ts'
import { showProgress, warn } from './terminal.ts'

export interface Opened extends Project {
  engines: Engines
  caller: Caller
}

/** Runs `use` after finishing whatever a crash left open: that may be why DSH will not start. */
export async function withStore(use: (opened: Opened) => void | Promise<void>): Promise<void> {
  const [found, agent] = [await projectAt(process.cwd()), await agentCaller()]
  const project = agent ? { ...found, configuration: agent.configuration, listed: agent.configuration.workspace } : found
  const { configuration } = project
  const engines = new Engines(configuration.storeHome)
  showProgress()
  try {
    const failure = attempt(() => recoverAll(engines))
    if (failure) warn([`Recovery after a crash failed: ${sentenceOf(failure)}.`])
    await use({ ...project, engines, caller: agent ?? { configuration, session: CLI_SESSION, sandbox: UNCONFINED } })
  } finally {
    engines.close()
  }
}
