/** Gemini CLI. It tells us of a call before it asks the user, and its events have no id for the call. */
import { join, resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, realPath } from '../../base/files.ts'
import { isAlive } from '../../base/owner.ts'
import { ancestors } from '../../base/paths.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type { AfterCall, Agent, AgentEvent, Answer, Installation, Obstacle, Tool } from './agent.ts'
import { loggedIdOf, patternFor, withCallId } from './call-ids.ts'
import { decidingSetting, isFields } from './configuration-file.ts'
import {
  commandTool,
  fileTool,
  type HookInput,
  PLUGIN_NAME,
  powerShellLine,
  processHandle,
  readInput,
  type ToolInput,
} from './protocol.ts'

interface Input extends HookInput {
  timestamp?: string
  notification_type?: string
  mcp_context?: { server_name: string; tool_name: string }
  tool_response?: { llmContent?: unknown; error?: { type?: string } } | null
}

/** Its names for the events, and the usual ones. */
const TOOL_EVENTS = { BeforeTool: 'PreToolUse', AfterTool: 'PostToolUse' }
const OTHER_EVENTS = {
  SessionStart: 'SessionStart',
  BeforeAgent: 'UserPromptSubmit',
  Notification: 'PermissionRequest',
  AfterAgent: 'Stop',
  SessionEnd: 'SessionEnd',
}
const EVENTS: Record<string, string> = { ...TOOL_EVENTS, ...OTHER_EVENTS }

const FILE_TOOLS = ['write_file', 'replace']

function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  const shell = process.platform === 'win32' ? 'pwsh' : 'bash'
  if (name === 'run_shell_command') return commandTool({ ...input, workdir: input.dir_path }, shell, cwd)
  if (!FILE_TOOLS.includes(name)) return undefined
  const tool = fileTool(name, [input.file_path], cwd, name === 'replace')
  const path = String(input.file_path)
  // For a path that leads nowhere, it drops a leading "@", and looks for a file to edit in other folders.
  const isGuessed = (path.startsWith('@') || name === 'replace') && !inspect(resolve(cwd, path))
  return isGuessed ? { kind: 'opaque', name, label: tool.label } : tool
}

/** The user may change a file's new text while they are asked. */
const subjectOf = (name: string | undefined, input: ToolInput | null | undefined): unknown =>
  name?.startsWith('mcp_') ? [name, input] : [name, input?.command, input?.dir_path, input?.file_path]

/**
 * It does not say when the user approved a call. A file tool works in an instant, though, so it started when it wrote its
 * file. An edit that did not fit has written nothing.
 */
function runOfFileTool({ tool_input: input, tool_response: response, timestamp }: Input, cwd: string): Partial<AfterCall> {
  if (response?.error) return { isRejected: response.error.type?.startsWith('edit_') }
  const file = attempt('looking at a file', () => inspect(realPath(resolve(cwd, String(input?.file_path)))))
  // A formatter may have written the file again since the event was sent.
  const written = file && Math.min(file.ctimeMs, Date.parse(timestamp ?? '') || Infinity)
  return { ranForMs: written && Date.now() - written }
}

function read(raw: Input): AgentEvent {
  const { hook_event_name: name = 'BeforeTool', mcp_context: mcp, tool_response: response } = raw
  const isOtherNotice = name === 'Notification' && raw.notification_type !== 'ToolPermission'
  const input = {
    ...raw,
    hook_event_name: (!isOtherNotice && EVENTS[name]) || '',
    tool_name: mcp ? `mcp__${mcp.server_name}__${mcp.tool_name}` : raw.tool_name,
    // With no terminal, it puts what the session's start has answered in front of the prompt.
    prompt: raw.prompt?.replace(/^<hook_context>.*?<\/hook_context>\s*/s, ''),
  }
  // A question of ours would hang a run that has no terminal, and no event tells such a run, so `canAsk` stays false.
  const event = withCallId(readInput(input, toolOf), subjectOf(raw.tool_name, raw.tool_input))
  if (event.kind !== 'after-call') return event
  if (FILE_TOOLS.includes(raw.tool_name ?? '')) return { ...event, ...runOfFileTool(raw, event.cwd) }
  const result = String(response?.llmContent).replace(/^<untrusted_context>\s*/, '')
  return {
    ...event,
    runsOn: /^Command (moved to|is running in) background/.test(result),
    handle: processHandle(/^Command .*?PID: (\d+)/.exec(result)?.[1]),
    hasSucceeded: !response?.error && result.startsWith('Output: ') && !/^(Exit Code|Signal): /m.test(result),
  }
}

function write({ decision, reason, forModel, forUser, reply }: Answer, raw: Input): object {
  // Of the two ways to stop a prompt, this one also keeps it out of the conversation.
  if (reply !== undefined) {
    return { decision: 'deny', reason: `safety-trash has answered, and the model was not asked.\n${reply}` }
  }
  const hookSpecificOutput = forModel ? { hookEventName: raw.hook_event_name, additionalContext: forModel } : undefined
  // It does not show the user a call that was denied. It puts the hook's name after a message itself.
  const systemMessage = (forUser ?? reason)?.replace(`[${PLUGIN_NAME}] `, '')
  return { decision: decision && 'deny', reason, systemMessage, hookSpecificOutput }
}

interface Message {
  timestamp: string
  toolCalls?: { id: string; name: string; args: ToolInput }[]
}

const NEVER_RAN = String.raw`\[Operation Cancelled\] Reason: User (denied execution|cancelled operation)|Tool execution (blocked|denied)`

/** A call that is interrupted still has its event. The line with a result has the time of the call's start, so no end is read. */
function transcriptOf(call: OpenCall): Transcript {
  const id = loggedIdOf(call, '"status":"scheduled"', ({ toolCalls = [] }: Message) =>
    toolCalls.map((each) => ({ id: each.id, subject: subjectOf(each.name, each.args) })),
  )
  return {
    files: id && call.transcript ? [call.transcript] : [],
    mark: JSON.stringify(id ?? ''),
    results: [[String.raw`"id":${patternFor(id)},"name":"[^"]*","response":\{"error":"(${NEVER_RAN})`, 'rejected']],
  }
}

/** The rule for the nearest folder decides. With none, it asks the user as it starts. */
function isDistrusted(usersFolder: string, workspace: string): boolean {
  const rules = decidingSetting([join(usersFolder, 'trustedFolders.json')])?.value
  const nearest = [workspace, ...ancestors(workspace)].map((folder) => isFields(rules) && rules[folder]).find(Boolean)
  return nearest === 'DO_NOT_TRUST'
}

async function obstacleTo({ usersFolder, workspace }: Installation): Promise<Obstacle | undefined> {
  if (isDistrusted(usersFolder, workspace)) {
    return { cause: 'this folder is not trusted, so no hooks run', remedy: 'Trust it under /permissions' }
  }
  const files = [join(workspace, '.gemini'), usersFolder].map((folder) => join(folder, 'settings.json'))
  const enabled = decidingSetting(files, 'hooksConfig', 'enabled')
  if (enabled?.value === false) {
    return { cause: `hooksConfig.enabled is false in ${enabled.file}`, remedy: 'Take that setting out' }
  }
  const file = files.find((each) => [decidingSetting([each], 'hooksConfig', 'disabled')?.value].flat().includes(PLUGIN_NAME))
  return file ? { cause: `our hooks are disabled in ${file}`, remedy: `Send /hooks enable ${PLUGIN_NAME}` } : undefined
}

export const gemini: Agent<Input> = {
  id: 'gemini',
  name: 'Gemini CLI',
  setup: {
    kind: 'shared-file',
    program: 'gemini',
    variable: 'GEMINI_CLI_HOME',
    folder: '',
    subfolder: '.gemini',
    file: 'settings.json',
    holdsOnlyHooks: false,
    takesComments: true,
    projectFiles: ['settings.json'],
    matcher: '^(run_shell_command|write_file|replace|mcp_.*)$',
    toolEvents: Object.keys(TOOL_EVENTS),
    otherEvents: Object.keys(OTHER_EVENTS),
    hookFields: (seconds) => ({ name: PLUGIN_NAME, timeout: seconds * 1000 }),
    // It takes every exit code above 1 for a denial, so a Node that has gone would block each prompt.
    afterCommand: ' || exit $(($? == 2 ? 2 : 1))',
    advice: 'Sessions that start from now on are covered, in the folders that you trust in Gemini CLI.',
    windowsEntry: (program, args) => ({ command: powerShellLine(program, args) }),
    obstacleTo,
  },
  hearsNothingBeforeCall: true,
  sessionVariable: 'GEMINI_CLI_IN_SHELL',
  hidesSession: true,
  placeholders: [],
  isUnmistakable: true,
  isSenderOf: (raw) => raw.timestamp !== undefined && process.env.GEMINI_SESSION_ID === (raw.session_id ?? ''),
  read,
  write,
  transcriptOf,
  isRunning: isAlive,
}
