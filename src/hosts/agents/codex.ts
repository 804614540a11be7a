/** Codex. */
import { rmSync, statSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { attempt } from '../../base/debug-log.ts'
import { inspect, readText, realPath } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { lastLinesWith } from '../../calls/progress.ts'
import type { Sandbox } from '../../policy/sandbox.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type {
  Agent,
  CommandInput,
  Fields,
  HookPlace,
  Installation,
  Obstacle,
  Plugin,
  PluginSite,
  Rights,
  Serving,
  Tool,
  ToolRequest,
} from './agent.ts'
import { replaceFile } from './configuration-file.ts'
import { hookNameOf } from './hook-names.ts'
import {
  commandTool,
  type HookInput,
  patchTool,
  PLUGIN_ID,
  PLUGIN_NAME,
  powerShellLine,
  readInput,
  type ToolInput,
  writeAnswer,
} from './protocol.ts'

type Event = HookInput & { turn_id?: string }

/** It calls every shell "Bash", and does not say which one runs the command. */
function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (name === 'apply_patch') return patchTool(String(input.command), cwd)
  return commandTool(input, process.platform === 'win32' || /^(powershell|pwsh)$/i.test(name) ? 'pwsh' : 'bash', cwd)
}

const RESULT = '"type":"(function_call_output|custom_tool_call_output)"'

/** It answers the model while a long command goes on, and lets one go on after Esc. A rejection is "aborted" too. */
function transcriptOf({ id, transcript }: OpenCall): Transcript {
  return {
    files: transcript ? [transcript] : [],
    mark: JSON.stringify(id),
    results: [
      ['"status":"declined"', 'rejected'],
      [`${RESULT}.*Process running with session ID`, 'runs-on'],
      [`${RESULT}.*"output":"[^"]{0,80}aborted by user`, 'left-running'],
      [RESULT, 'over'],
    ],
  }
}

const linesAbout = ({ id, transcript }: OpenCall): string[] => (transcript ? lastLinesWith(JSON.stringify(id), transcript) : [])

function startOf(call: OpenCall): number | undefined {
  const execution = linesAbout(call).findLast((line) => line.includes('"CommandExecution"'))
  const numberAt = (key: string): number => Number(new RegExp(`"${key}":(\\d+)`).exec(execution ?? '')?.[1])
  // Its `started_at_ms` may be from before the user was asked.
  const ranForMs = numberAt('secs') * 1000 + numberAt('nanos') / 1e6
  return numberAt('completed_at_ms') - ranForMs || numberAt('started_at_ms') || undefined
}

function hasSucceeded(call: OpenCall): boolean {
  return linesAbout(call).some((line) => line.includes('"CommandExecution"') && /"exit_code":0\b/.test(line))
}

function handleOf(call: OpenCall): string | undefined {
  const running = new RegExp(`${RESULT}.*?Process running with session ID (\\d+)`)
  return linesAbout(call)
    .map((line) => running.exec(line)?.at(-1))
    .find(Boolean)
}

/** A `write_stdin` with no characters only waits for output. */
function writtenTo({ handle, transcript }: OpenCall): CommandInput[] {
  const lines = handle && transcript ? lastLinesWith('"name":"write_stdin"', transcript) : []
  const inputIn = (line: string): CommandInput | undefined => {
    const { timestamp, payload } = JSON.parse(line)
    const { session_id: target, chars: text } = payload.type === 'function_call' && JSON.parse(payload.arguments)
    return String(target) === handle && text ? { time: Date.parse(timestamp), text: String(text) } : undefined
  }
  return lines.flatMap((line) => attempt('reading a transcript', () => inputIn(line)) ?? [])
}

const SANDBOX_STATE = 'codex/sandbox-state-meta'

interface SandboxEntry {
  path: { path?: string; pattern?: string; value?: { kind: string; subpath?: string } }
  access: string
}

/** What it tells a server of the sandbox that its own commands run in. */
interface SandboxState {
  sandboxCwd: string
  permissionProfile: { type: string; file_system?: { type: string; entries?: SandboxEntry[] } }
}

/** What is not understood allows nothing. Of entries that nest, the one that allows less wins. */
async function sandboxIn(state: SandboxState | undefined): Promise<Sandbox> {
  const { patternOf } = await import('../../policy/path-patterns.ts')
  const none: Sandbox = { mode: 'read-only', roots: [], temporary: [] }
  if (!state) return none
  const { type, file_system: files } = state.permissionProfile
  // An external sandbox is around all of Codex, and so around this process too.
  if (type === 'disabled' || type === 'external' || files?.type === 'unrestricted') return { ...none, mode: 'danger-full-access' }
  const cwd = fileURLToPath(state.sandboxCwd)
  const special: Fields = { root: '/', slash_tmp: '/tmp', tmpdir: process.env.TMPDIR, project_roots: cwd }
  const placesOf = (...accesses: string[]): string[] =>
    (files?.entries ?? []).flatMap(({ path: { path, value }, access }) => {
      const place = path ?? special[value?.kind ?? '']
      return typeof place === 'string' && accesses.includes(access) ? realPath(join(place, value?.subpath ?? '')) : []
    })
  const globs = (files?.entries ?? []).flatMap(({ path: { pattern } }) =>
    pattern === undefined ? [] : isAbsolute(pattern) ? pattern : `${patternOf(cwd)}/${pattern}`,
  )
  const roots = placesOf('write')
  const patternsOf = (places: string[], allowed: string[]): string[] =>
    places.filter((place) => allowed.some((folder) => isWithin(folder, place))).map(patternOf)
  const unreadable = [...globs, ...patternsOf(placesOf('deny', 'none'), placesOf('read', 'write'))]
  const readOnly = [...unreadable, ...patternsOf(placesOf('read'), roots)]
  return { ...none, mode: roots.length > 0 ? 'workspace-write' : 'read-only', roots, readOnly, unreadable }
}

async function rightsOf({ raw: { transcript_path: transcript }, meta }: ToolRequest<Event>): Promise<Rights> {
  // No event tells of plan mode, and the line that does is at the start of the turn.
  const turns = transcript ? readText(transcript).match(/"collaboration_mode":\{"mode":"\w+"/g) : undefined
  return {
    sandbox: await sandboxIn(meta[SANDBOX_STATE] as SandboxState | undefined),
    isPlanning: turns?.at(-1)?.endsWith('"plan"') ?? false,
  }
}

const serving: Serving<Event> = {
  client: 'codex-mcp-client',
  capabilities: [SANDBOX_STATE],
  toolPrefix: `mcp__${PLUGIN_NAME.replace('-', '_')}__`,
  // A hook cannot ask for `agent_id`, since only a subagent's events have it. A subagent is a thread of the session.
  eventOf: (input, { threadId }) => ({
    ...input,
    agent_id: typeof threadId === 'string' && threadId !== input.session_id ? threadId : undefined,
  }),
  callIdIn: ({ callId }) => String(callId),
  rightsOf,
}

/** The parts of its `config.toml` that are about hooks and plugins. */
interface Configuration {
  features?: { hooks?: boolean; plugins?: boolean }
  hooks?: { state?: Record<string, { enabled?: boolean; trusted_hash?: string }> }
  plugins?: Record<string, { enabled?: boolean }>
}

const configIn = (folder: string): string => join(folder, 'config.toml')
const readConfig = async (folder: string): Promise<Configuration> => (await import('smol-toml')).parse(readText(configIn(folder)))
const timeOf = (file: string): number => inspect(file)?.mtimeMs ?? 0

/** The first of `folders` that has the feature decides. */
async function featureOff(feature: 'hooks' | 'plugins', folders: string[]): Promise<Obstacle | undefined> {
  for (const folder of folders) {
    const isOn = (await readConfig(folder)).features?.[feature]
    if (isOn === false) return { cause: `${feature} = false is set in ${configIn(folder)}`, remedy: 'Take that line out' }
    if (isOn) break
  }
  return undefined
}

/** `source` is how its configuration names the file that has the hooks. */
async function obstacleTo(
  { file, usersFolder, places, workspace, lastCall = 0 }: Installation,
  source: string = file,
): Promise<Obstacle | undefined> {
  const off = await featureOff('hooks', [join(workspace, '.codex'), usersFolder])
  if (off) return off
  const { hooks } = await readConfig(usersFolder)
  const keyOf = ({ event, group, index }: HookPlace): string =>
    `${source}:${event.replace(/\B[A-Z]/g, '_$&').toLowerCase()}:${group}:${index}`
  const states = places.map((place) => hooks?.state?.[keyOf(place)])
  if (states.some((state) => state?.enabled === false)) {
    return { cause: 'some of the hooks are switched off', remedy: 'Start Codex, open /hooks and switch them on' }
  }
  // Trust holds for a hook's exact text, so it has to be newer than the hooks. A call since then proves it too.
  const isTrusted = states.every((state) => state?.trusted_hash) && timeOf(configIn(usersFolder)) >= timeOf(file)
  if (isTrusted || lastCall > timeOf(file)) return undefined
  return { cause: 'the hooks are not trusted yet', remedy: 'Start Codex, open /hooks and trust them' }
}

const TRUST_TABLES = String.raw`hooks\.state\."${PLUGIN_ID}:[^\]]*`
const PLUGIN_TABLES = String.raw`plugins\."${PLUGIN_ID}"[^\]]*|marketplaces\.${PLUGIN_NAME}`

/** Takes tables out of its configuration as Codex has written them, and leaves every other line. */
function dropTables({ usersFolder }: PluginSite, names: string): void {
  const text = readText(configIn(usersFolder))
  const rest = text.replace(new RegExp(String.raw`(?:^\r?\n)?^\[(?:${names})\]\r?\n(?:\w+ = .*\r?\n?)*`, 'gm'), '')
  if (rest === text) return
  // It gives the table around the trust a line of its own.
  const tidied = rest.replace(/(?:^\r?\n)?^\[hooks\.state\]\r?\n(?=\s*(?:\[(?!hooks\.state\.)|(?![^])))/m, '')
  if (tidied === '') rmSync(configIn(usersFolder))
  else replaceFile(configIn(usersFolder), tidied)
}

/** A server gets only the variables that it names. Ours needs its own, and those that a command's paths may start from. */
function neededVariables(): string[] {
  const usual = [
    'DSH_HOME',
    'SAFETY_TRASH_JOURNAL',
    'CODEX_HOME',
    'TMPDIR',
    'TEMP',
    'TMP',
    'XDG_CACHE_HOME',
    'XDG_CONFIG_HOME',
    'XDG_DATA_HOME',
  ]
  const isFolder = (value = ''): boolean =>
    isAbsolute(value) && statSync(value, { throwIfNoEntry: false })?.isDirectory() === true
  const folders = Object.keys(process.env).filter(
    (name) => !/^(OLD)?PWD$/.test(name) && attempt('looking at a folder', () => isFolder(process.env[name])),
  )
  return [...new Set([...usual, ...folders.toSorted()])]
}

const ADVICE = 'Start Codex, open /hooks and trust the new hooks. Until then they do not run.'
const EVERY_EVENT = ['hook_event_name', 'session_id', 'cwd']
const IN_TURN = [...EVERY_EVENT, 'turn_id']

const plugin: Plugin = {
  oldestVersion: '0.177.4',
  manifestFolder: '.codex-plugin',
  server: PLUGIN_NAME,
  serverOptions: () => ({ env_vars: neededVariables(), startup_timeout_sec: 60, tool_timeout_sec: 600 }),
  // A hook fails if it names a field that its event lacks.
  events: {
    SessionStart: EVERY_EVENT,
    UserPromptSubmit: [...IN_TURN, 'prompt'],
    PreToolUse: [...IN_TURN, 'transcript_path', 'tool_name', 'tool_use_id', 'tool_input'],
    PermissionRequest: IN_TURN,
    PostToolUse: [...IN_TURN, 'tool_use_id'],
    Stop: IN_TURN,
  },
  standbyEvents: [],
  advice: ADVICE,
  async stateIn(usersFolder) {
    const entry = (await readConfig(usersFolder)).plugins?.[PLUGIN_ID]
    return entry && (entry.enabled === false ? 'off' : 'on')
  },
  async install(site, isChanged) {
    const off = await featureOff('plugins', [site.usersFolder])
    if (off) throw new Error(off.cause)
    // Trust in a plugin does not hold for a changed one, and `status` could not tell the two apart.
    if (isChanged) dropTables(site, TRUST_TABLES)
    site.run('plugin', 'marketplace', 'add', site.market)
    site.run('plugin', 'add', PLUGIN_ID)
  },
  // Its own commands would leave the trust behind.
  remove: (site) => dropTables(site, `${PLUGIN_TABLES}|${TRUST_TABLES}`),
  async obstacleTo(installation) {
    const { usersFolder, workspace } = installation
    if ((await plugin.stateIn(usersFolder)) === 'off') {
      return { cause: 'the plugin is disabled', remedy: 'Enable it under /plugins' }
    }
    const places = Object.keys(plugin.events).map((event) => ({ event, group: 0, index: 0 }))
    const off = await featureOff('plugins', [join(workspace, '.codex'), usersFolder])
    return off ?? obstacleTo({ ...installation, places }, `${PLUGIN_ID}:hooks/hooks.json`)
  },
}

export const codex: Agent<Event> = {
  id: 'codex',
  name: 'Codex',
  setup: {
    kind: 'shared-file',
    program: 'codex',
    variable: 'CODEX_HOME',
    folder: '.codex',
    file: 'hooks.json',
    holdsOnlyHooks: true,
    hookFields: (_seconds, event) => ({ statusMessage: hookNameOf(event) }),
    projectFiles: ['hooks.json'],
    matcher: '^(Bash|apply_patch|mcp__.*)$',
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop'],
    advice: ADVICE,
    // PowerShell would turn the exit code 2, which denies a call, into 1.
    windowsEntry: (program, args) => ({ command: `${powerShellLine(program, args)}; exit $LASTEXITCODE` }),
    plugin,
    obstacleTo,
  },
  serving,
  sessionVariable: 'CODEX_SESSION_ID',
  callVariable: 'CODEX_TOOL_CALL_ID',
  placeholders: ['.agents', '.aws', '.codex', '.git'],
  isSenderOf: (raw) => raw.turn_id !== undefined,
  // It runs a call that a hook wants the user asked about, so `canAsk` stays false.
  read: (raw) => ({ ...readInput(raw, toolOf), turnId: raw.turn_id }),
  write: writeAnswer,
  transcriptOf,
  startOf,
  hasSucceeded,
  input: { handleOf, writtenTo },
}
