/** Claude Code. */
import { rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, realPath, repositoryTop } from '../../base/files.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type {
  Agent,
  AgentEvent,
  Fields,
  Installation,
  Obstacle,
  Plugin,
  PluginSite,
  Rights,
  Serving,
  Tool,
  ToolRequest,
} from './agent.ts'
import {
  decidingSetting,
  formattedLike,
  hooksDisabledIn,
  isFields,
  readConfiguration,
  replaceFile,
  usersFolderOf,
} from './configuration-file.ts'
import { MOD_TOOL } from './mod/messages.ts'
import {
  commandTool,
  fileTool,
  folderOf,
  type HookInput,
  PLUGIN_ID,
  PLUGIN_NAME,
  readInput,
  type ToolInput,
  writeAnswer,
} from './protocol.ts'

interface Input extends HookInput {
  prompt_id?: string
  /** Of a prompt. */
  source?: string
  permission_mode?: string
  background_tasks?: unknown[]
  tool_target_is_remote?: boolean
  tool_response?: { backgroundTaskId?: string } | string | null
  duration_ms?: number
}

const TOOL_PREFIX = `mcp__plugin_${PLUGIN_NAME}_${PLUGIN_NAME}__`
const FILE_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit']
const WORKTREE_TOOLS = ['EnterWorktree', 'ExitWorktree']
/** In these modes it has nobody to ask. */
const UNATTENDED = /^(bypassPermissions|dontAsk)$/

/** Removing the worktree that the session is in does what git's own command does, so it is judged and covered as that is. */
function worktreeTool(name: string, { action, name: worktree }: ToolInput, cwd: string): Tool {
  const label = [name, action, worktree].filter((word) => typeof word === 'string').join(' ')
  const top = action === 'remove' ? repositoryTop(realPath(cwd)) : undefined
  if (top === undefined || !inspect(join(top, '.git'))?.isFile()) return { kind: 'opaque', name, label }
  const command = `git worktree remove --force ${QUOTE.bash(top.replaceAll(sep, '/'))}`
  return { kind: 'command', name, label, command, shell: 'bash', folder: dirname(top) }
}

function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (WORKTREE_TOOLS.includes(name)) return worktreeTool(name, input, cwd)
  // These tools change no file that the model has not read.
  if (FILE_TOOLS.includes(name)) return fileTool(name, [input.file_path, input.notebook_path], cwd, true)
  const tool = commandTool(input, name === 'PowerShell' ? 'pwsh' : 'bash', cwd)
  return tool?.kind === 'command' ? { ...tool, runsOn: name === 'Monitor' } : tool
}

function read(raw: Input): AgentEvent {
  const project = process.env.CLAUDE_PROJECT_DIR
  const event = { ...readInput(raw, toolOf), project: project && folderOf(project), turnId: raw.prompt_id }
  const { tool_response: response } = raw
  switch (event.kind) {
    case 'before-call':
      return {
        ...event,
        // The mod's messages raise the hooks too, and are no call of the agent's.
        tool: raw.tool_target_is_remote || raw.tool_name === TOOL_PREFIX + MOD_TOOL ? undefined : event.tool,
        canAsk: !UNATTENDED.test(raw.permission_mode ?? ''),
      }
    case 'after-call':
      return {
        ...event,
        runsOn: typeof response === 'object' && response?.backgroundTaskId !== undefined,
        ranForMs: raw.duration_ms,
        hasSucceeded: raw.hook_event_name === 'PostToolUse',
      }
    case 'prompt':
      // It reports the end of a background task as if the user had written.
      return event.text.trimStart().startsWith('<task-notification>')
        ? { ...event, kind: 'jobs-ended', calls: event.text.match(/(?<=<tool-use-id>)[^<]*/g) ?? [] }
        : { ...event, isAutomatic: event.isAutomatic || !/^(user|sdk)$/.test(raw.source ?? 'user') }
    case 'turn-end':
      return { ...event, hasBackground: Boolean(raw.background_tasks?.length) }
    default:
      return event
  }
}

function transcriptOf({ id, subagent, transcript }: OpenCall): Transcript {
  const subagents = subagent && transcript && join(transcript.replace(/\.jsonl$/, ''), 'subagents', `agent-${subagent}.jsonl`)
  return {
    files: [transcript, subagents].flatMap((file) => file || []),
    mark: JSON.stringify(id),
    start: '"type":"call-started"',
    results: [
      ['"toolDenialBeforeRun":true', 'rejected'],
      ['"backgroundTaskId":"', 'runs-on'],
      ['"type":"tool_result"', 'over'],
    ],
  }
}

const HOME = { variable: 'CLAUDE_CONFIG_DIR', folder: '.claude' }
const PROJECT_FILES = ['settings.local.json', 'settings.json']
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}
const MANAGED_FILE = join(MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code', 'managed-settings.json')

/** The first of these that has a setting decides. */
const settingsFiles = (project: string): string[] => [
  MANAGED_FILE,
  ...PROJECT_FILES.map((name) => join(project, '.claude', name)),
  join(usersFolderOf(HOME), 'settings.json'),
]

const settingIn = (file: string, ...keys: string[]): unknown => decidingSetting([file], ...keys)?.value

async function obstacleTo({ workspace }: Pick<Installation, 'workspace'>): Promise<Obstacle | undefined> {
  if (settingIn(MANAGED_FILE, 'allowManagedHooksOnly') === true) {
    return { cause: `allowManagedHooksOnly is set in ${MANAGED_FILE}`, remedy: 'Ask your administrator to add the hooks there' }
  }
  return hooksDisabledIn(settingsFiles(workspace))
}

const textsIn = (file: string, ...keys: string[]): string[] =>
  [settingIn(file, ...keys)].flat().filter((each) => typeof each === 'string')

/** The paths that the rules in a settings file name for `tools`, as written. A rule that denies a whole tool names every path. */
function pathsInRules(file: string, tools: string[]): string[] {
  const denied = textsIn(file, 'permissions', 'deny').map((rule) => (rule.includes('(') ? rule : `${rule}(//**)`))
  // Our tools cannot ask about a single path.
  return [...denied, ...textsIn(file, 'permissions', 'ask')].flatMap((rule) => {
    const [, tool = '', path = ''] = /^(\w+)\((.+)\)$/.exec(rule) ?? []
    return tools.includes(tool) ? path : []
  })
}

/** It reads the settings files. No event tells of the rules that Claude Code was given as arguments. */
async function rightsOf({ raw, folders }: ToolRequest<Input>): Promise<Rights> {
  const { patternOf } = await import('../../policy/path-patterns.ts')
  const project = realPath(folderOf(process.env.CLAUDE_PROJECT_DIR ?? raw.cwd ?? ''))
  const roots = (await folders()).map(realPath)
  const under = (folder: string, glob: string): string => `${patternOf(realPath(folder)).replace(/\/$/, '')}/${glob}`
  // Where a path can be read in more than one way, it counts in each.
  const patternsOf = (written: string, file: string): string[] => {
    const [, start = '', glob = ''] = /^(\/\/|~\/|\/|\.\/)?(.*)$/s.exec(written) ?? []
    if (start === '//') return [process.platform === 'win32' ? glob.replace(/^(\w)\//, '$1:/') : `/${glob}`]
    if (start === '~/') return [under(homedir(), glob)]
    if (start === '/') return [written, under(project, glob), under(dirname(file), glob)]
    return [project, ...roots].map((root) => under(root, start === './' ? glob : `**/${glob}`))
  }
  const patternsFor = (tools: string[], sandboxSetting: string): string[] =>
    settingsFiles(project).flatMap((file) =>
      [...pathsInRules(file, tools), ...textsIn(file, 'sandbox', 'filesystem', sandboxSetting)].flatMap((path) =>
        patternsOf(path, file),
      ),
    )
  const unreadable = patternsFor(['Read'], 'denyRead')
  const readOnly = [...unreadable, ...patternsFor(FILE_TOOLS, 'denyWrite'), ...settingsFiles(project).map(patternOf)]
  const mode = raw.permission_mode === 'bypassPermissions' ? 'danger-full-access' : 'workspace-write'
  return { sandbox: { mode, roots, temporary: [], readOnly, unreadable }, isPlanning: raw.permission_mode === 'plan' }
}

const TASK_FIELD = 'tool_response.backgroundTaskId'
const DATA_FIELDS = ['tool_input', 'tool_target_is_remote', 'duration_ms', 'background_tasks']

/** It sends every field as text, which is empty if the event lacks the field. */
function eventOf(input: Fields): Input {
  const given = Object.entries(input).filter(([, value]) => value !== '')
  const fields = given.map(([name, value]) => [name, DATA_FIELDS.includes(name) ? JSON.parse(String(value)) : value])
  const { [TASK_FIELD]: backgroundTaskId, ...event } = Object.fromEntries(fields)
  return { ...event, tool_response: { backgroundTaskId } }
}

const serving: Serving<Input> = {
  client: 'claude-code',
  capabilities: [],
  toolPrefix: TOOL_PREFIX,
  eventOf,
  firstEvent() {
    const { CLAUDE_CODE_SESSION_ID: session, CLAUDE_PROJECT_DIR: cwd } = process.env
    return session && cwd ? { hook_event_name: 'SessionStart', session_id: session, cwd } : undefined
  },
  callIdIn: (meta) => String(meta['claudecode/toolUseId']),
  rightsOf,
}

/** Where the user's settings name the plugin. */
const PLUGIN_ENTRIES = { extraKnownMarketplaces: PLUGIN_NAME, enabledPlugins: PLUGIN_ID }

/**
 * While `work` runs, Claude Code writes the user's settings anew in its own layout. So their old text is put back afterwards,
 * with our entries as Claude Code wrote them if `isWanted`, and otherwise without them.
 */
function changingOnlyOurEntries({ usersFolder }: PluginSite, isWanted: boolean, work: () => void): void {
  const file = join(usersFolder, 'settings.json')
  const { text, configuration } = readConfiguration(file)
  try {
    work()
  } finally {
    for (const [section, key] of Object.entries(PLUGIN_ENTRIES)) {
      const old = configuration[section]
      const entries = { ...(isFields(old) && old), [key]: isWanted ? settingIn(file, section, key) : undefined }
      configuration[section] = JSON.stringify(entries) === '{}' ? undefined : entries
    }
    if (JSON.stringify(configuration) === '{}' && !inspect(file)?.isSymbolicLink()) rmSync(file, { force: true })
    else replaceFile(file, formattedLike(text, configuration))
  }
}

/** Removing the marketplace uninstalls its plugin too. It fails if there is none. */
const uninstall = ({ run }: PluginSite): void =>
  attempt('removing the plugin', () => run('plugin', 'marketplace', 'remove', PLUGIN_NAME))

const ADVICE = 'Sessions that start from now on are covered.'
const EVERY_EVENT = ['hook_event_name', 'session_id', 'cwd', 'prompt_id', 'agent_id']
const CALL_ENDS = [...EVERY_EVENT, 'tool_use_id', 'duration_ms']

const plugin: Plugin = {
  oldestVersion: '2.1.358',
  manifestFolder: '.claude-plugin',
  server: `plugin:${PLUGIN_NAME}:${PLUGIN_NAME}`,
  serverOptions: () => ({}),
  // A session's start and end come while no server is connected.
  events: {
    UserPromptSubmit: [...EVERY_EVENT, 'prompt', 'source'],
    PreToolUse: [
      ...EVERY_EVENT,
      'transcript_path',
      'permission_mode',
      'tool_name',
      'tool_use_id',
      'tool_input',
      'tool_target_is_remote',
    ],
    PermissionRequest: EVERY_EVENT,
    PostToolUse: [...CALL_ENDS, TASK_FIELD],
    PostToolUseFailure: CALL_ENDS,
    Stop: [...EVERY_EVENT, 'background_tasks'],
  },
  // It starts no plugin's server under --strict-mcp-config, nor for a while after one start has failed. The transcript then
  // tells of a call's end.
  standbyEvents: ['UserPromptSubmit', 'PreToolUse', 'PermissionRequest', 'Stop'],
  mod: 'mod.mjs',
  advice: ADVICE,
  async stateIn(usersFolder) {
    const isEnabled = settingIn(join(usersFolder, 'settings.json'), 'enabledPlugins', PLUGIN_ID)
    return isEnabled === undefined ? undefined : isEnabled ? 'on' : 'off'
  },
  install: async (site) =>
    changingOnlyOurEntries(site, true, () => {
      uninstall(site)
      site.run('plugin', 'marketplace', 'add', site.market)
      site.run('plugin', 'install', PLUGIN_ID)
    }),
  remove: (site) => changingOnlyOurEntries(site, false, () => uninstall(site)),
  async obstacleTo(installation) {
    const enabled = decidingSetting(settingsFiles(installation.workspace), 'enabledPlugins', PLUGIN_ID)
    return enabled?.value === false
      ? { cause: `the plugin is disabled in ${enabled.file}`, remedy: 'Enable it under /plugin' }
      : obstacleTo(installation)
  },
}

export const claude: Agent<Input> = {
  id: 'claude',
  name: 'Claude Code',
  setup: {
    kind: 'shared-file',
    program: 'claude',
    ...HOME,
    file: 'settings.json',
    holdsOnlyHooks: false,
    projectFiles: PROJECT_FILES,
    matcher: `^(Bash|PowerShell|Monitor|${[...FILE_TOOLS, ...WORKTREE_TOOLS].join('|')}|mcp__.*)$`,
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'],
    advice: ADVICE,
    // It uses Git Bash or PowerShell, whichever it finds, and this form needs neither.
    windowsEntry: (command, args) => ({ command, args }),
    plugin,
    obstacleTo,
  },
  serving,
  sessionVariable: 'CLAUDE_CODE_SESSION_ID',
  placeholders: [],
  isSenderOf: ({ prompt_id: prompt, transcript_path: transcript, tool_name: tool = '' }) =>
    Boolean(prompt ?? process.env.CLAUDE_PROJECT_DIR ?? transcript?.includes('.claude')) || FILE_TOOLS.includes(tool),
  read,
  write: writeAnswer,
  transcriptOf,
}
