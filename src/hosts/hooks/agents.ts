/** What differs between Codex and Claude Code, apart from the fields of their events. */
import type { Agent } from '../../store/hook-sessions.ts'

export interface AgentFacts {
  name: string
  /** Its configuration is `file` in the folder that `variable` names, or else in `folder` under the home folder. */
  variable: string
  folder: string
  file: string
  /** In its commands' environment, this has the session's id. */
  sessionVariable: string
  /** Set only for the commands of its tool calls, and not for those that the user types within it. */
  callVariable?: string
  /** The tools that can change files. */
  matcher: string
  toolEvents: string[]
  otherEvents: string[]
  /** Its sandbox keeps these empty in the workspace while a command runs. */
  placeholders: string[]
}

export const FACTS: Record<Agent, AgentFacts> = {
  codex: {
    name: 'Codex',
    variable: 'CODEX_HOME',
    folder: '.codex',
    file: 'hooks.json',
    sessionVariable: 'CODEX_SESSION_ID',
    callVariable: 'CODEX_TOOL_CALL_ID',
    matcher: '^(Bash|apply_patch|mcp__.*)$',
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop'],
    placeholders: ['.agents', '.aws', '.codex', '.git'],
  },
  claude: {
    name: 'Claude Code',
    variable: 'CLAUDE_CONFIG_DIR',
    folder: '.claude',
    file: 'settings.json',
    sessionVariable: 'CLAUDE_CODE_SESSION_ID',
    matcher: '^(Bash|PowerShell|Monitor|Write|Edit|MultiEdit|NotebookEdit|mcp__.*)$',
    toolEvents: ['PreToolUse', 'PermissionRequest', 'PostToolUse', 'PostToolUseFailure'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'],
    placeholders: [],
  },
}
