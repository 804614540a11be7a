/** Claude Code. */
import { join } from 'node:path'
import { failureIn } from '../../base/errors.ts'
import { readText } from '../../base/files.ts'
import type { AgentFacts, Installation, Obstacle } from './agent.ts'

const PROJECT_FILES = ['settings.local.json', 'settings.json']
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: 'C:\\Program Files\\ClaudeCode',
}

/** Claude Code passes over a file that it cannot read. */
function settingIn(file: string, name: string): unknown {
  let value: unknown
  failureIn(() => (value = JSON.parse(readText(file) || '{}')[name]))
  return value
}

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

export const claude: AgentFacts = {
  name: 'Claude Code',
  variable: 'CLAUDE_CONFIG_DIR',
  folder: '.claude',
  file: 'settings.json',
  projectFiles: PROJECT_FILES,
  afterSetup: 'Sessions that start from now on are covered.',
  sessionVariable: 'CLAUDE_CODE_SESSION_ID',
  matcher: '^(Bash|PowerShell|Monitor|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$',
  toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
  otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'],
  placeholders: [],
  // It uses Git Bash or PowerShell, whichever it finds, and this form needs neither.
  windowsEntry: (command, args) => ({ command, args }),
  obstacleTo,
}
