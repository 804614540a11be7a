/** What every command that works on the store starts with. */
import { errorOf, failureIn, sentenceOf, TrashError } from '../../base/errors.ts'
import { type Caller, CLI_SESSION } from '../../calls/caller.ts'
import { Engines } from '../../calls/engine.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { recoverAll } from '../../retention/upkeep.ts'
import { storeHome, whyNotWritable } from '../../store/home.ts'
import { agentCaller } from './agent.ts'
import { type Project, projectAt } from './project.ts'
import { terminalMonitor, warn } from './terminal.ts'

export interface Opened extends Project {
  engines: Engines
  caller: Caller
}

type Use = (opened: Opened) => void | Promise<void>

/** Runs `use` after finishing whatever a crash left open: that may be why DSH will not start. */
export async function withStore(use: Use): Promise<void> {
  const found = await projectAt(process.cwd())
  const agent = await agentCaller()
  const project = agent ? { ...found, configuration: agent.configuration, listed: agent.configuration.workspace } : found
  const { configuration } = project
  const engines = new Engines(configuration.storeHome, terminalMonitor())
  try {
    const failure = failureIn(() => recoverAll(engines))
    if (failure && !whyNotWritable(storeHome())) warn([`Recovery after a crash failed: ${sentenceOf(failure)}.`])
    await use({ ...project, engines, caller: agent ?? { configuration, session: CLI_SESSION, sandbox: UNCONFINED } })
  } catch (error) {
    // Even reading a history can need a write, and SQLite's own words for that would not help.
    if (!(error instanceof TrashError) || error.code === 'history-unusable') await assertWritableStore()
    throw error
  } finally {
    engines.close()
  }
}

/** For a command that changes something. It is refused as a whole if it could not be recorded. */
export async function withWritableStore(use: Use): Promise<void> {
  await assertWritableStore()
  return withStore(use)
}

async function assertWritableStore(): Promise<void> {
  const path = storeHome()
  const failure = whyNotWritable(path)
  if (failure) {
    throw new TrashError((await agentCaller()) ? 'store-outside-sandbox' : 'store-not-writable', { path }, errorOf(failure))
  }
}
