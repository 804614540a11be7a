/** Whether an agent would call our hooks now, and if not, why. */
import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { causeOf, failureIn, sentenceOf } from '../../base/errors.ts'
import { readText } from '../../base/files.ts'
import { clipped } from '../../base/text.ts'
import { timeOf } from '../../store/hook-sessions.ts'
import type { Agent, HookEntry, Obstacle, OwnFile, Plugin } from './agent.ts'
import { usersFolderOf } from './configuration-file.ts'
import { NO_EVENT } from './hook.ts'
import { START_SCRIPT, startScript } from './launcher.ts'
import { HOOKS_FILE, marketOf, tryServer } from './plugin.ts'
import { configurationFile, hookEntry, installedHooks, ownText } from './setup.ts'

export interface AgentHealth {
  agent: Agent
  file: string
  /** Whether that is the plugin's file, and not a configuration with hooks that are a process each. */
  hasPlugin?: boolean
  /** With `elsewhere`, its hooks run another install or another Node. Absent if its configuration cannot be read. */
  setUp?: 'yes' | 'elsewhere' | 'partly' | 'no'
  /** Set if it has hooks of ours, and they do not run. */
  obstacle?: Obstacle
  lastCall?: number
}

const LONGEST_START_MS = 10_000

const keyOf = ({ command, args }: HookEntry): string => JSON.stringify([command, args])

/** Starts a hook as its agent would, but with no event. One that works says so, and does nothing else. */
function whyNotStarting({ command, args }: HookEntry): string | undefined {
  const shell = process.platform === 'win32' ? 'powershell.exe' : true
  const options = { cwd: homedir(), input: '', encoding: 'utf8', timeout: LONGEST_START_MS, windowsHide: true } as const
  const { stderr, error } = args ? spawnSync(command, args, options) : spawnSync(command, { ...options, shell })
  if (stderr?.includes(NO_EVENT)) return undefined
  const lines = (stderr ?? '').trim().split('\n')
  const said = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0]
  return clipped(said || (error ? causeOf(error) : 'it gave no answer'), 200).replace(/\.$/, '')
}

function obstacleToServer(agent: Agent): Obstacle | undefined {
  const failure = failureIn(() => tryServer(agent))
  return failure && { cause: `the plugin does not start (${sentenceOf(failure)})`, remedy: `Run safety-trash setup ${agent.id}` }
}

async function pluginHealth({ agent, lastCall }: AgentHealth, plugin: Plugin, workspace: string): Promise<AgentHealth> {
  const market = marketOf(agent)
  const file = join(market, HOOKS_FILE)
  const obstacle =
    obstacleToServer(agent) ?? (await plugin.obstacleTo({ file, usersFolder: dirname(market), workspace, lastCall }))
  const setUp = readText(join(market, START_SCRIPT)) === startScript() ? 'yes' : 'elsewhere'
  return { agent, file, hasPlugin: true, setUp, obstacle, lastCall }
}

const notStarting = ({ id }: Agent, failure: string): Obstacle => ({
  cause: `the hooks do not start (${failure})`,
  remedy: `Run safety-trash setup ${id}`,
})

async function ownFileHealth(known: AgentHealth, setup: OwnFile, workspace: string): Promise<AgentHealth> {
  const text = readText(known.file)
  if (!text) return { ...known, setUp: 'no' }
  const isCurrent = text === ownText(setup)
  const hook = isCurrent ? undefined : setup.hookIn?.(text)
  const failure = hook && whyNotStarting(hook)
  const obstacle = failure
    ? notStarting(known.agent, failure)
    : ((setup.launcher && obstacleToServer(known.agent)) ??
      (await setup.obstacleTo({ ...known, usersFolder: usersFolderOf(setup), places: [], workspace })))
  return { ...known, hasPlugin: setup.holds === 'plugin', setUp: isCurrent ? 'yes' : 'elsewhere', obstacle }
}

export async function healthOf(agent: Agent, home: string, workspace: string): Promise<AgentHealth> {
  const { setup } = agent
  const usersFile = configurationFile(agent)
  const known = { agent, file: usersFile, lastCall: timeOf(home, agent.id) }
  try {
    if (setup.kind === 'own-file') return await ownFileHealth(known, setup, workspace)
    const { plugin, folder, subfolder = '' } = setup
    const ofPlugin =
      plugin && (await plugin.stateIn(dirname(usersFile))) ? await pluginHealth(known, plugin, workspace) : undefined
    if (ofPlugin && !ofPlugin.obstacle) return ofPlugin
    // Hooks that were written by hand run also while the plugin is off.
    for (const file of [usersFile, ...setup.projectFiles.map((name) => join(workspace, folder, subfolder, name))]) {
      const { hooks, isComplete } = installedHooks(agent, setup, file)
      if (hooks.length === 0) continue
      const others = new Map(hooks.map((hook) => [keyOf(hook), hook]))
      others.delete(keyOf(hookEntry(agent)))
      // A project's file may come from anyone, so its commands are never run.
      const failure = file === usersFile && others.values().map(whyNotStarting).find(Boolean)
      const obstacle = failure
        ? notStarting(agent, failure)
        : await setup.obstacleTo({ ...known, file, usersFolder: dirname(usersFile), places: hooks, workspace })
      return { ...known, file, setUp: !isComplete ? 'partly' : others.size > 0 ? 'elsewhere' : 'yes', obstacle }
    }
    return ofPlugin ?? { ...known, setUp: 'no' }
  } catch (error) {
    return { ...known, obstacle: { cause: causeOf(error), remedy: 'Correct that file' } }
  }
}
