/** Writes our plugin for an agent into the agent's own folder, has the agent install it, and takes it out again. */
import { spawnSync } from 'node:child_process'
import { hash } from 'node:crypto'
import { rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { join } from 'node:path'
import manifest from '../../../package.json' with { type: 'json' }
import { causeOf, hasCode } from '../../base/errors.ts'
import { inspect, readText } from '../../base/files.ts'
import { byName, clipped } from '../../base/text.ts'
import { writeWhole } from '../../base/writing.ts'
import type { Agent, Plugin, PluginSite } from './agent.ts'
import { usersFolderOf } from './configuration-file.ts'
import { hookNameOf } from './hook-names.ts'
import { bundleText, launcherEntry, launcherFiles, standbyEntry } from './launcher.ts'
import { HOOK_TOOL, PLUGIN_NAME, TIMEOUT_SECONDS } from './protocol.ts'
import { matcherFor } from './setup.ts'

const LONGEST_RUN_MS = 60_000
export const HOOKS_FILE = join('plugin', 'hooks', 'hooks.json')

/** It is not in our store, so that deleting the store does not break the agent. */
export const marketOf = ({ setup }: Agent): string => join(usersFolderOf(setup), PLUGIN_NAME)

/** Returns what the program printed. It runs in the home folder, where no project's settings apply. @throws if it fails. */
function outputOf(program: string, args: string[]): string {
  const options = { cwd: homedir(), input: '', encoding: 'utf8', timeout: LONGEST_RUN_MS, windowsHide: true } as const
  // On Windows a program from npm is a script, which only a shell starts.
  const { status, stdout, stderr, error } =
    process.platform === 'win32'
      ? spawnSync([program, ...args.map((arg) => `"${arg}"`)].join(' '), { ...options, shell: true })
      : spawnSync(program, args, options)
  if (status === 0) return stdout
  if (hasCode(error, 'ENOENT')) throw new Error(`${program} is not on PATH`)
  const said = (stderr || stdout || '').trim().split('\n').at(-1) || (error ? causeOf(error) : 'it gave no reason')
  throw new Error(`${[program, ...args].join(' ')} failed: ${clipped(said, 200).replace(/\.$/, '')}`)
}

/** Starts the server as the agent would. With no input, one that works ends at once. @throws if it does not start. */
export function tryServer(agent: Agent): void {
  const { command, args } = launcherEntry(agent, marketOf(agent), 'mcp')
  outputOf(command, args)
}

const siteOf = (agent: Agent): PluginSite => ({
  usersFolder: usersFolderOf(agent.setup),
  market: marketOf(agent),
  run: (...args) => void outputOf(agent.setup.program, args),
})

function hooksOf(agent: Agent, { events, server, standbyEvents, mod }: Plugin): object {
  const standby = { type: 'command', ...standbyEntry(agent, marketOf(agent)), timeout: TIMEOUT_SECONDS }
  const groups = Object.entries(events).map(([event, fields]) => {
    const input = Object.fromEntries(fields.map((field) => [field, `\${${field}}`]))
    const hasStandby = standbyEvents.includes(event)
    // A call must not run uncovered while the process is down. Blocking any other event would stall the session.
    const onFailure = event === 'PreToolUse' && !hasStandby ? 'block' : undefined
    const hook = {
      type: 'mcp_tool',
      server,
      tool: HOOK_TOOL,
      input,
      statusMessage: hookNameOf(event),
      timeout: TIMEOUT_SECONDS,
      onFailure,
    }
    return [event, [{ matcher: matcherFor(agent, event), hooks: hasStandby ? [hook, standby] : [hook] }]]
  })
  return { hooks: Object.fromEntries(groups), modules: mod && [`./${mod}`] }
}

/** By their paths in the market. The agent copies only the folder `plugin`. */
function filesOf(agent: Agent, plugin: Plugin): Record<string, string> {
  const market = marketOf(agent)
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`
  const hooks = json(hooksOf(agent, plugin))
  const servers = json({ mcpServers: { [PLUGIN_NAME]: { ...launcherEntry(agent, market, 'mcp'), ...plugin.serverOptions() } } })
  const mod = plugin.mod === undefined ? {} : { [join('plugin', 'hooks', plugin.mod)]: bundleText(plugin.mod) }
  // An agent keeps its copy for as long as the version is the same.
  const version = `${manifest.version}-h${hash('sha1', hooks + servers + Object.values(mod).join()).slice(0, 8)}`
  const about = { name: PLUGIN_NAME, description: 'Lets you take back whatever the agent does to a project.' }
  return {
    ...launcherFiles(agent, market),
    [join('.claude-plugin', 'marketplace.json')]: json({
      name: PLUGIN_NAME,
      owner: { name: manifest.name },
      plugins: [{ ...about, source: './plugin' }],
    }),
    [join('plugin', plugin.manifestFolder, 'plugin.json')]: json({ ...about, version, license: manifest.license }),
    [join('plugin', '.mcp.json')]: servers,
    [HOOKS_FILE]: hooks,
    ...mod,
  }
}

/** Returns whether anything has changed. @throws if the agent cannot use the plugin. Some of it may be installed then. */
export async function installPlugin(agent: Agent, plugin: Plugin): Promise<boolean> {
  const site = siteOf(agent)
  const version = /\d+\.\d+\.\d+/.exec(outputOf(agent.setup.program, ['--version']))?.[0] ?? 'unknown'
  if (version === 'unknown' || byName(version, plugin.oldestVersion) < 0) {
    throw new Error(`it needs ${agent.name} ${plugin.oldestVersion} or later, and this is ${version}`)
  }
  const changed = Object.entries(filesOf(agent, plugin)).filter(([path, text]) => readText(join(site.market, path)) !== text)
  for (const [path, text] of changed) writeWhole(join(site.market, path), text)
  tryServer(agent)
  const isCopyStale = changed.some(([path]) => path.startsWith('plugin'))
  if (!isCopyStale && (await plugin.stateIn(site.usersFolder)) === 'on') return changed.length > 0
  await plugin.install(site, isCopyStale)
  return true
}

/** Returns whether there was one. */
export async function removePlugin(agent: Agent): Promise<boolean> {
  const { plugin } = agent.setup
  if (!plugin) return false
  const site = siteOf(agent)
  if (!inspect(site.market) && !(await plugin.stateIn(site.usersFolder))) return false
  plugin.remove(site)
  for (const folder of [site.market, join(site.usersFolder, 'plugins', 'cache', PLUGIN_NAME)]) {
    rmSync(folder, { recursive: true, force: true })
  }
  return true
}
