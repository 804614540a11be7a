/** What commands start with: the current folder's project, and the store. */
import { homedir } from 'node:os'
import { errorOf, sentenceOf, TrashError } from '../../base/errors.ts'
import { realPath, repositoryTop } from '../../base/files.ts'
import { ancestors, isWithin } from '../../base/paths.ts'
import { type Caller, CLI_SESSION } from '../../calls/caller.ts'
import { Engines } from '../../calls/engine.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { recoverAll } from '../../retention/upkeep.ts'
import { type Configuration, configurationOf } from '../../settings/configuration.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { storeHome, whyNotWritable } from '../../store/home.ts'
import { Workspaces } from '../../store/workspaces.ts'
import { agentCaller } from './agent.ts'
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
    // Another workspace's trouble is not this one's, and damage is told by whichever command meets it.
    const { failure } = recoverAll(engines).find(({ workspace }) => workspace.path === configuration.workspace) ?? {}
    if (failure && failure.code !== 'history-damaged' && !whyNotWritable(storeHome())) {
      warn([`Recovery after a crash failed: ${sentenceOf(failure)}.`])
    }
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

/** Which workspace a folder belongs to, and what is set for it. Finding that out creates nothing. */
interface Project {
  cwd: string
  configuration: Configuration
  /** The folder that `list` is about. A repository inside a workspace is a project of its own. */
  listed: string
  /** The folder that `purge` is about. Where no repository says how far the project goes, it is only the current one. */
  purged: string
}

/** The workspace is the nearest one that the store knows, or else the repository, or else the folder itself. */
export async function projectAt(folder: string): Promise<Project> {
  const cwd = realPath(folder)
  const home = storeHome()
  const known = new Workspaces(home).find(cwd, ...ancestors(cwd))
  const repository = repositoryTop(cwd)
  const workspace = known?.path ?? repository ?? cwd
  // What is set in cordis.patch.yml is known only inside DSH.
  const configuration = await configurationOf(workspace, new SettingsLevels(home, {}), { workspace: known?.id })
  const purged = repository === undefined ? cwd : isWithin(workspace, repository) ? repository : workspace
  const isOneProject = repository === undefined && !isWithin(workspace, realPath(homedir()))
  return { cwd, configuration, listed: isOneProject ? workspace : purged, purged }
}
