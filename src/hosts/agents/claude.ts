/** Claude Code. */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { readText } from '../../base/files.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type { Agent, AgentEvent, Installation, Obstacle, Tool } from './agent.ts'
import { commandTool, fileTool, folderOf, type HookInput, readInput, type ToolInput, writeAnswer } from './protocol.ts'

interface Input extends HookInput {
  prompt_id?: string
  permission_mode?: string
  background_tasks?: unknown[]
  tool_target_is_remote?: boolean
  tool_response?: { backgroundTaskId?: string } | string | null
  duration_ms?: number
}

const FILE_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit']
/** In these modes it has nobody to ask. */
const UNATTENDED = /^(bypassPermissions|dontAsk)$/

function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (FILE_TOOLS.includes(name)) return fileTool(name, [input.file_path, input.notebook_path], cwd)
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
        tool: raw.tool_target_is_remote ? undefined : event.tool,
        canAsk: !UNATTENDED.test(raw.permission_mode ?? ''),
      }
    case 'after-call':
      return {
        ...event,
        runsOn: typeof response === 'object' && response?.backgroundTaskId !== undefined,
        ranForMs: raw.duration_ms,
      }
    case 'prompt':
      // It reports the end of a background task as if the user had written.
      return event.text.trimStart().startsWith('<task-notification>')
        ? { ...event, kind: 'jobs-ended', calls: event.text.match(/(?<=<tool-use-id>)[^<]*/g) ?? [] }
        : event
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

const PROJECT_FILES = ['settings.local.json', 'settings.json']
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

/** Claude Code passes over a file that it cannot read. */
const settingIn = (file: string, name: string): unknown =>
  attempt("reading an agent's settings", () => JSON.parse(readText(file) || '{}')[name])

async function obstacleTo({ usersFolder, workspace }: Installation): Promise<Obstacle | undefined> {
  const managed = join(MANAGED_FOLDERS[process.platform] ?? '/etc/claude-code', 'managed-settings.json')
  if (settingIn(managed, 'allowManagedHooksOnly') === true) {
    return { cause: `allowManagedHooksOnly is set in ${managed}`, remedy: 'Ask your administrator to add the hooks there' }
  }
  // The first of these that has the setting decides.
  const levels = [managed, ...PROJECT_FILES.map((name) => join(workspace, '.claude', name)), join(usersFolder, 'settings.json')]
  const deciding = levels.find((level) => settingIn(level, 'disableAllHooks') !== undefined)
  if (deciding === undefined || settingIn(deciding, 'disableAllHooks') !== true) return undefined
  return { cause: `disableAllHooks is set in ${deciding}`, remedy: 'Take that setting out' }
}

export const claude: Agent<Input> = {
  id: 'claude',
  name: 'Claude Code',
  setup: {
    variable: 'CLAUDE_CONFIG_DIR',
    folder: '.claude',
    file: 'settings.json',
    holdsOnlyHooks: false,
    projectFiles: PROJECT_FILES,
    matcher: `^(Bash|PowerShell|Monitor|${FILE_TOOLS.join('|')}|mcp__.*)$`,
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'],
    advice: 'Sessions that start from now on are covered.',
    // It uses Git Bash or PowerShell, whichever it finds, and this form needs neither.
    windowsEntry: (command, args) => ({ command, args }),
    obstacleTo,
  },
  sessionVariable: 'CLAUDE_CODE_SESSION_ID',
  placeholders: [],
  isSenderOf: ({ prompt_id: prompt, transcript_path: transcript, tool_name: tool = '' }) =>
    Boolean(prompt ?? process.env.CLAUDE_PROJECT_DIR ?? transcript?.includes('.claude')) || FILE_TOOLS.includes(tool),
  read,
  write: writeAnswer,
  transcriptOf,
}
