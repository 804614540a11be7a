/** The commands that stand in for DSH when another agent is used: setup and ui. */
import { once } from 'node:events'
import { causeOf, TrashError } from '../../base/errors.ts'
import { onePer } from '../../base/one-per.ts'
import { isWithin } from '../../base/paths.ts'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH } from '../../command/read.ts'
import { UNCONFINED } from '../../policy/sandbox.ts'
import { openOnDesktop } from '../../service/desktop.ts'
import type { WebHost } from '../../service/host.ts'
import { serve, type Site } from '../../service/http.ts'
import { Questions } from '../../service/questions.ts'
import { Reviews } from '../../service/reviews.ts'
import { browserApi } from '../../service/serve.ts'
import { Service } from '../../service/service.ts'
import { TerminalTurns } from '../../service/terminal-turns.ts'
import type { Agent } from '../agents/agent.ts'
import { AGENTS } from '../agents/agents.ts'
import { readConfiguration } from '../agents/configuration-file.ts'
import { installPlugin, marketOf, removePlugin } from '../agents/plugin.ts'
import { configurationFile, setUpHooks } from '../agents/setup.ts'
import { assertUser } from './agent.ts'
import { projectAt } from './session.ts'
import { print, warn } from './terminal.ts'

/** The agents run in other processes, which this one cannot stop. The page says so, and its `stop` only dismisses the turn. */
function hostFor(workspace: string, service: Service, signal: AbortSignal): WebHost {
  const parser = new PwshParser()
  const turns = new TerminalTurns(service.levels.storeHome, workspace)
  return {
    service,
    reviews: new Reviews(service.revisions),
    questions: new Questions(service.revisions),
    signal,
    async userIn(session) {
      if (!service.workspaces.find(workspace)) throw new TrashError('nothing-to-undo')
      return service.callerFor(workspace, session)
    },
    running: () => turns.running,
    stop(session) {
      turns.dismiss(session)
      service.revisions.announce()
    },
    stamp: () => turns.stamp,
    turnStart: async () => ({ message: '' }),
    answerIn: () => undefined,
    isRemote: () => false,
    sandboxOf: () => ({ ...UNCONFINED, mode: 'workspace-write' }),
    folders: () => [],
    powerShell: () => ({ parser, executable: DEFAULT_PWSH }),
  }
}

/** The panel in a browser. It starts no history. In a folder that has none, it offers the projects that have one. */
export async function uiCommand({ port = 0, open }: { port?: number; open: boolean }): Promise<void> {
  assertUser()
  const { workspace: folder, storeHome } = (await projectAt(process.cwd())).configuration
  const service = new Service(storeHome, {}, (what, error) => warn([`safety-trash: ${what} failed: ${causeOf(error)}`]))
  const stop = new AbortController()
  const agents = Object.fromEntries(AGENTS.map(({ id, name }) => [id, name]))
  const siteAt = onePer((workspace: string): Site => ({
    workspace,
    agents,
    api: browserApi(hostFor(workspace, service, stop.signal)),
  }))
  const siteOf = (id: string | undefined): Site | undefined => {
    const workspace = id === undefined ? folder : service.workspaces.get(id)?.path
    return workspace === undefined ? undefined : siteAt(workspace)
  }
  try {
    const url = await serve(siteOf, { port, signal: stop.signal })
    const below = service.workspaces.all().filter(({ path }) => isWithin(folder, path))
    const opening = service.workspaces.find(folder)
      ? [`The history of ${folder} is at`]
      : [
          `No agent has worked in ${folder} itself, so it has no history${below.length > 0 ? '. These projects below it have one:' : ' yet.'}`,
          ...below.map(({ path }) => `  ${path}`),
          below.length > 0 ? 'Choose one at' : 'It will show at',
        ]
    print([...opening, url, 'Anyone with this address can use it. Press Ctrl+C to stop.'])
    if (open) await openOnDesktop(url).catch((error) => warn([`No browser was opened: ${causeOf(error)}.`]))
    await Promise.race(['SIGINT', 'SIGTERM'].map((signal) => once(process, signal)))
  } finally {
    stop.abort()
    await service.close()
  }
}

/** Gives an agent our plugin, or hooks where it cannot have that. Either takes the place of the other. */
export async function setupCommand(agent: Agent, { remove, hooks }: { remove?: boolean; hooks?: boolean }): Promise<void> {
  assertUser()
  // Nothing is installed beside a file whose old hooks could not be taken out.
  readConfiguration(configurationFile(agent))
  print(await (remove ? takeOut(agent) : hooks ? addHooks(agent) : addPlugin(agent)))
}

const whereHooks = (agent: Agent): string => `${agent.name} (${configurationFile(agent)})`

async function addPlugin(agent: Agent): Promise<string[]> {
  const { plugin } = agent.setup
  if (!plugin) return addHooks(agent)
  let hasChanged: boolean
  try {
    hasChanged = await installPlugin(agent, plugin)
  } catch (error) {
    const instead = 'Hooks take its place. They slow each call down, and give the agent no tools.'
    return [`The plugin was not installed: ${causeOf(error)}. ${instead}`, ...(await addHooks(agent))]
  }
  const hadHooks = setUpHooks(agent, false)
  if (!hasChanged && !hadHooks) return [`${agent.name} (${marketOf(agent)}) is already set up.`]
  return [
    `Installed the plugin in ${agent.name} (${marketOf(agent)}).`,
    ...(hadHooks ? [`It replaces the hooks that were in ${configurationFile(agent)}.`] : []),
    plugin.advice,
  ]
}

async function addHooks(agent: Agent): Promise<string[]> {
  const hasChanged = setUpHooks(agent, true)
  await removePlugin(agent)
  return hasChanged
    ? [`Added the hooks to ${whereHooks(agent)}.`, agent.setup.advice]
    : [`${whereHooks(agent)} is already set up.`]
}

async function takeOut(agent: Agent): Promise<string[]> {
  const lines = [
    ...((await removePlugin(agent)) ? [`Removed the plugin from ${agent.name}.`] : []),
    ...(setUpHooks(agent, false) ? [`Removed the hooks from ${whereHooks(agent)}.`] : []),
  ]
  return lines.length > 0
    ? [...lines, 'The history and the trash stay.']
    : [`${agent.name} has neither our plugin nor our hooks.`]
}
