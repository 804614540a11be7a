/** Qwen Code. It asks the user before it tells us of a call, so the call runs as soon as we have answered. */
import { join } from 'node:path'
import { isAlive } from '../../base/owner.ts'
import type { Agent, AgentEvent, Installation, Obstacle, Tool } from './agent.ts'
import { hooksDisabledIn } from './configuration-file.ts'
import {
  commandTool,
  fileTool,
  folderOf,
  type HookInput,
  PLUGIN_NAME,
  powerShellLine,
  processHandle,
  readInput,
  type ToolInput,
  writeAnswer,
} from './protocol.ts'

interface Input extends HookInput {
  timestamp?: string
  prompt_id?: string
  /** Only what the user has just typed has this. */
  submitted_prompt?: string
  permission_mode?: string
  /** The id in its transcript, which `tool_use_id` is not. */
  tool_call_id?: string
  tool_response?: { llmContent?: unknown } | null
  duration_ms?: number
  background_tasks?: { status?: string }[]
}

const SHELL_TOOLS = ['run_shell_command', 'monitor']
const FILE_TOOLS = ['write_file', 'edit', 'notebook_edit']
const WORKTREE_TOOLS = ['enter_worktree', 'exit_worktree']

function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (WORKTREE_TOOLS.includes(name)) return { kind: 'opaque', name, label: name }
  // These tools change no file that the model has not read.
  if (FILE_TOOLS.includes(name)) return fileTool(name, [input.file_path, input.notebook_path], cwd, true)
  const tool = SHELL_TOOLS.includes(name) ? commandTool({ ...input, workdir: input.directory }, 'bash', cwd) : undefined
  return tool?.kind === 'command' ? { ...tool, runsOn: name === 'monitor' || input.is_background === true } : tool
}

const PROMOTED = /^Foreground command .* promoted to background/s
const PROCESS_OF_JOB = /^(?:pid:|Status: running\. PID:) (\d+)/m

function read(raw: Input): AgentEvent {
  const result = String(raw.tool_response?.llmContent)
  const project = process.env.QWEN_PROJECT_DIR
  const input = { ...raw, tool_use_id: raw.tool_call_id ?? raw.tool_use_id }
  const event = { ...readInput(input, toolOf), project: project && folderOf(project), turnId: raw.prompt_id }
  switch (event.kind) {
    case 'before-call':
      // Where it has nobody to ask, it takes a question for a denial. That is most likely in these cases.
      return { ...event, canAsk: raw.permission_mode !== 'yolo' && event.subagent === undefined }
    case 'after-call':
      return {
        ...event,
        runsOn: PROMOTED.test(result),
        handle: processHandle(PROCESS_OF_JOB.exec(result)?.[1]),
        ranForMs: raw.duration_ms,
        hasSucceeded: raw.hook_event_name === 'PostToolUse',
      }
    case 'prompt':
      // It sends this event again with each tool's result, mostly with no text.
      if (raw.agent_id || !event.text.trim()) return { ...event, kind: 'other' }
      return raw.submitted_prompt ? { ...event, text: raw.submitted_prompt } : { ...event, isAutomatic: true, mayBeRepeat: true }
    case 'turn-end':
      if (raw.agent_id) return { ...event, kind: 'other' }
      return { ...event, hasBackground: raw.background_tasks?.some(({ status }) => status === 'running') ?? false }
    default:
      return event
  }
}

async function obstacleTo({ usersFolder, workspace }: Installation): Promise<Obstacle | undefined> {
  const files = [join(workspace, '.qwen'), usersFolder].map((folder) => join(folder, 'settings.json'))
  return hooksDisabledIn(files)
}

export const qwen: Agent<Input> = {
  id: 'qwen',
  name: 'Qwen Code',
  setup: {
    kind: 'shared-file',
    program: 'qwen',
    variable: 'QWEN_HOME',
    folder: '.qwen',
    file: 'settings.json',
    holdsOnlyHooks: false,
    takesComments: true,
    projectFiles: ['settings.json'],
    matcher: `^(${[...SHELL_TOOLS, ...FILE_TOOLS, ...WORKTREE_TOOLS].join('|')}|mcp__.*)$`,
    toolEvents: ['PreToolUse', 'PostToolUse', 'PostToolUseFailure'],
    otherEvents: ['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'],
    hookFields: () => ({ name: PLUGIN_NAME }),
    advice: 'Sessions that start from now on are covered.',
    windowsEntry: (program, args) => ({ command: `${powerShellLine(program, args)}; exit $LASTEXITCODE`, shell: 'powershell' }),
    obstacleTo,
  },
  hearsNothingBeforeCall: true,
  sessionVariable: 'QWEN_CODE_SESSION_ID',
  placeholders: [],
  isUnmistakable: true,
  isSenderOf: (raw) => raw.timestamp !== undefined && process.env.QWEN_PROJECT_DIR !== undefined,
  read,
  write: writeAnswer,
  // Its list of background tasks leaves commands out.
  isRunning: isAlive,
  // A call that is interrupted still has its event, so only a "no" to our own question is read here.
  transcriptOf: ({ id, transcript }) => ({
    files: transcript ? [transcript] : [],
    mark: JSON.stringify(id),
    results: [['"executionStatus":"not_started"', 'rejected']],
  }),
}
