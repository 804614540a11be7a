/** `setup`: makes terminal agents call us, or stop that. */
import { delimiter, dirname, isAbsolute, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { causeOf } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import type { Agent } from '../agents/agent.ts'
import { AGENTS } from '../agents/agents.ts'
import { usersFolderOf } from '../agents/configuration-file.ts'
import { installPlugin, marketOf, removePlugin } from '../agents/plugin.ts'
import { changeFor, configurationFile, setUpHooks } from '../agents/setup.ts'
import { assertUser } from './agent.ts'
import { confirm, print, warn } from './terminal.ts'

interface SetupOptions {
  remove?: boolean
  hooks?: boolean
  yes?: boolean
}

const KEPT = 'The history and the trash stay.'

/** Gives an agent our plugin, or hooks where it cannot have that. Either takes the place of the other. */
export async function setupCommand(named: Agent | undefined, options: SetupOptions): Promise<void> {
  assertUser()
  if (!named) return setUpAll(options)
  const lines = await setUp(named, options)
  if (!options.remove) return print(lines)
  print(lines.length > 0 ? [...lines, KEPT] : [`${named.name} has neither our plugin nor our hooks.`])
}

async function setUpAll(options: SetupOptions): Promise<void> {
  const { remove, yes } = options
  const found = remove ? AGENTS : AGENTS.filter(isInstalled)
  if (found.length === 0) {
    process.exitCode = 1
    const ids = AGENTS.map(({ id }) => id).join(', ')
    return warn([`No terminal agent was found. To set one up all the same, name it: ${ids}.`])
  }
  const planned: Agent[] = []
  await forEach(found, async (agent) => {
    const plan = await (remove ? removalFrom(agent) : additionTo(agent, options))
    if (plan) planned.push(agent)
    if (plan ? !yes : !remove) print([`${agent.name}: ${plan ?? 'already set up'}`])
  })
  if (planned.length === 0) return print(remove && !process.exitCode ? ['No agent has our plugin or our hooks.'] : [])
  if (!yes) await confirm('Go ahead?')
  await forEach(planned, async (agent) => print(await setUp(agent, options)))
  if (remove) print([KEPT])
}

/** One agent's failure does not stop the others. */
async function forEach(agents: Agent[], work: (agent: Agent) => Promise<void>): Promise<void> {
  for (const agent of agents) {
    try {
      await work(agent)
    } catch (error) {
      warn([`${agent.name}: ${causeOf(error)}`])
      process.exitCode = 1
    }
  }
}

/** An agent that runs within an editor has its folder, and no program on PATH. */
function isInstalled({ setup }: Agent): boolean {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd'] : ['']
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder))
  const programs = folders.flatMap((folder) => endings.map((ending) => join(folder, setup.program + ending)))
  return [usersFolderOf(setup), ...programs].some((path) => attempt('looking for an agent', () => inspect(path)))
}

const partOf = ({ setup }: Agent): string => (setup.kind === 'own-file' ? setup.holds : 'hooks')

const hasPlugin = async (agent: Agent): Promise<boolean> =>
  agent.setup.plugin !== undefined &&
  Boolean(inspect(marketOf(agent)) ?? (await agent.setup.plugin.stateIn(usersFolderOf(agent.setup))))

/** What `setup` would change. */
async function additionTo(agent: Agent, { hooks }: SetupOptions): Promise<string | undefined> {
  const { setup } = agent
  const file = configurationFile(agent)
  const isChanged = changeFor(agent, true) !== undefined
  const isInstalledAlready = await hasPlugin(agent)
  if (setup.plugin && !hooks) {
    return `${isInstalledAlready ? 'update' : 'install'} the plugin, and list it in the settings in ${dirname(file)}`
  }
  if (isInstalledAlready) return `replace the plugin with hooks in ${file}`
  if (!isChanged) return undefined
  return setup.kind === 'own-file' ? `write ${file}` : `add hooks to ${file}`
}

async function removalFrom(agent: Agent): Promise<string | undefined> {
  const file = configurationFile(agent)
  const parts = [
    changeFor(agent, false) && (agent.setup.kind === 'own-file' ? `delete ${file}` : `take our hooks out of ${file}`),
    (await hasPlugin(agent)) && `remove the plugin from ${usersFolderOf(agent.setup)}`,
  ]
  return parts.filter(Boolean).join(', and ') || undefined
}

/** Returns what was done. */
function setUp(agent: Agent, { remove, hooks }: SetupOptions): Promise<string[]> {
  // Nothing is installed beside a file whose old hooks could not be taken out.
  changeFor(agent, false)
  return remove ? takeOut(agent) : hooks ? addHooks(agent) : addPlugin(agent)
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
    ? [`Added the ${partOf(agent)} to ${whereHooks(agent)}.`, agent.setup.advice]
    : [`${whereHooks(agent)} is already set up.`]
}

async function takeOut(agent: Agent): Promise<string[]> {
  return [
    ...((await removePlugin(agent)) ? [`Removed the plugin from ${agent.name}.`] : []),
    ...(setUpHooks(agent, false) ? [`Removed the ${partOf(agent)} from ${whereHooks(agent)}.`] : []),
  ]
}
