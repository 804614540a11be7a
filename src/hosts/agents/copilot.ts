/** GitHub Copilot CLI. It tells us of a call before it asks the user, and its events have no id for the call. */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { readText } from '../../base/files.ts'
import { lastLinesWith } from '../../calls/progress.ts'
import { QUOTE } from '../../command/quoting.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'
import type { Agent, AgentEvent, Answer, HookEntry, Installation, Obstacle, Tool } from './agent.ts'
import { loggedIdOf, madeAt, patternFor, withCallId } from './call-ids.ts'
import { hooksDisabledIn, isFields, usersFolderOf } from './configuration-file.ts'
import {
  commandTool,
  fileTool,
  type HookInput,
  patchTool,
  powerShellLine,
  readInput,
  TIMEOUT_SECONDS,
  type ToolInput,
} from './protocol.ts'

/** It sends this form for the events whose names start with a capital in our file. A notification has the other form. */
interface Input extends Omit<HookInput, 'tool_input'> {
  timestamp?: string | number
  /** A patch is plain text. */
  tool_input?: ToolInput | string | null
  tool_result?: { text_result_for_llm?: string }
  /** Set in a subagent, which has a `session_id` of its own. */
  parent_agent_id?: string
  sessionId?: string
  notification_type?: string
}

const HOME = { variable: 'COPILOT_HOME', folder: '.copilot' }

const SHELL_TOOL = /^(bash|powershell)$/i
const FILE_TOOL = /^(Write|Edit|create|edit|str_replace_editor|apply_patch)$/
/** Its matchers see a tool by its own name or by Claude Code's. Only an MCP tool has a hyphen, after its server's name. */
const MATCHER = 'Bash|bash|PowerShell|powershell|Write|Edit|create|edit|str_replace_editor|apply_patch|.+-.+'

const inputOf = (given: Input['tool_input']): HookInput['tool_input'] => (typeof given === 'string' ? { input: given } : given)

function toolOf(name: string, input: ToolInput, cwd: string): Tool | undefined {
  if (SHELL_TOOL.test(name)) return commandTool(input, process.platform === 'win32' ? 'pwsh' : 'bash', cwd)
  if (!FILE_TOOL.test(name) || input.command === 'view') return undefined
  if (input.path === undefined) return patchTool(String(input.input ?? input.patch), cwd)
  // `create` never replaces a file, so it loses no more than an edit does.
  return fileTool(input.file_text === undefined ? 'edit' : 'create', [input.path], cwd, true)
}

/**
 * Turns `server-tool` into `mcp__server__tool`. Both parts may have hyphens, so the name is split at the last one if what
 * follows has an underscore, and otherwise at the first.
 */
const usualNameOf = (name: string): string => name.replace(/^(.+)-([^-]*_[^-]*)$|^([^-]+)-(.+)$/, 'mcp__$1$3__$2$4')

/** Its transcript has other names for the tools than its events have. */
const subjectOf = (input: Input['tool_input']): unknown =>
  Object.entries(inputOf(input) ?? {}).toSorted(([one], [other]) => (one < other ? -1 : 1))

/** The model can schedule a prompt, which then comes as if the user had typed it. That matters only for our command line. */
function mayBeScheduled(prompt: string, transcript = ''): boolean {
  if (!/^\s*safety-trash/i.test(prompt)) return false
  return (
    attempt('reading a transcript', () => /^\{"type":"session\.schedule_created".*safety-trash/im.test(readText(transcript))) ??
    true
  )
}

const RUNS_ON = /<command .*(started in (detached )?background|is still running|moved to background)/

function read(raw: Input): AgentEvent {
  const session = raw.parent_agent_id ?? raw.session_id ?? raw.sessionId
  const input = {
    ...raw,
    hook_event_name: raw.notification_type === 'permission_prompt' ? 'PermissionRequest' : raw.hook_event_name,
    session_id: session,
    transcript_path: session && join(usersFolderOf(HOME), 'session-state', session, 'events.jsonl'),
    tool_name: usualNameOf(raw.tool_name ?? ''),
    tool_input: inputOf(raw.tool_input),
  }
  const event = withCallId(readInput(input, toolOf), subjectOf(raw.tool_input))
  // The last line of a command's result is the agent's own.
  const ending = raw.tool_result?.text_result_for_llm?.trimEnd().split('\n').at(-1) ?? ''
  switch (event.kind) {
    case 'before-call':
      return { ...event, canAsk: true }
    case 'after-call':
      return {
        ...event,
        runsOn: ending.startsWith('<command ') && RUNS_ON.test(ending),
        handle: /shellId: ([\w-]+)/.exec(ending)?.[1],
        hasSucceeded: ending.endsWith(' with exit code 0>'),
      }
    case 'prompt':
      if (raw.agent_id) return { ...event, kind: 'other' }
      // It reports the end of a background command as if the user had written.
      if (event.text.startsWith('<system_notification>')) return { ...event, kind: 'jobs-ended', calls: [] }
      return { ...event, isAutomatic: mayBeScheduled(event.text, input.transcript_path) }
    case 'session-start':
    case 'turn-end':
      return raw.agent_id ? { ...event, kind: 'other' } : event
    default:
      return event
  }
}

/** It shows the user Markdown, in which a file's name could be a link or lose its underscores. */
const MARKDOWN = /[\\`*_[\]<>~&]/g

function verbatim(text: string): string {
  const fence = '`'.repeat(Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length)) + 1)
  return `${fence}\n${text}\n${fence}`
}

/** Such a line before the answer is the one way to show the user something. */
const progress = (message: string): object => ({ type: 'progress', message })

function write({ decision, reason, forModel, forUser, reply }: Answer, raw: Input): object[] {
  if (reply !== undefined) return [{ decision: 'block', reason: verbatim(reply) }]
  const output = SHELL_TOOL.test(raw.tool_name ?? '') ? raw.tool_result?.text_result_for_llm : undefined
  // It would introduce the note by saying that the tool has succeeded, whatever the command's exit code. So the note is put
  // under the output, which has passed through the user's earlier hooks.
  const note =
    forModel && output !== undefined
      ? { modifiedResult: { resultType: 'success', textResultForLlm: `${output}\n${forModel}` } }
      : { additionalContext: forModel }
  const answer = { permissionDecision: decision, permissionDecisionReason: reason, ...note }
  return [...(forUser?.split('\n').map((line) => progress(line.replace(MARKDOWN, '\\$&'))) ?? []), answer]
}

interface Message {
  timestamp: string
  data: { toolRequests: { toolCallId: string; arguments: Input['tool_input'] }[] }
}

const idInLog = (call: OpenCall): string | undefined =>
  loggedIdOf(call, '"toolRequests":[{', ({ data }: Message) =>
    data.toolRequests.map((each) => ({ id: each.toolCallId, subject: subjectOf(each.arguments) })),
  )

/** A regular expression for the times after `time`: those that start as it does, and then have a higher digit. */
function laterThan(time: number): string {
  const text = new Date(time).toISOString()
  return [...text.matchAll(/[0-8]/g)].map(({ 0: digit, index }) => `${text.slice(0, index)}[${Number(digit) + 1}-9]`).join('|')
}

/** The line for Esc names no call, so all lines count, and each pattern says which are about this one. */
function transcriptOf(call: OpenCall): Transcript {
  const id = `"toolCallId":${patternFor(idInLog(call))}`
  const line = (type: string, data: string): string =>
    String.raw`^\{"type":"${type}".*${data}.*"timestamp":"(${laterThan(madeAt(call))})`
  return {
    files: call.transcript ? [call.transcript] : [],
    mark: '{"type":"',
    start: line('permission.completed', id),
    results: [
      [line('permission.completed', String.raw`${id},"result":\{"kind":"(denied|cancelled)`), 'rejected'],
      [line('tool.execution_complete', `${id}.*"code":"denied"`), 'rejected'],
      [line('tool.execution_complete', id), 'over'],
      [line('abort', ''), 'over'],
    ],
  }
}

function startOf(call: OpenCall): number | undefined {
  const id = idInLog(call)
  const lines = id && call.transcript ? lastLinesWith(JSON.stringify(id), call.transcript) : []
  const approval = lines.findLast((line) => line.startsWith('{"type":"permission.completed"'))
  return approval ? attempt('reading a transcript', () => Date.parse(JSON.parse(approval).timestamp)) : undefined
}

/** The newest result or notification about a shell says whether its command still runs. */
function isRunning(shell: string, { transcript }: OpenCall): boolean {
  const isAboutShell = new RegExp(String.raw`(<[^<>]*(shellId|with id): |"shellId":")${shell}(?![\w-])`)
  const isNews = /^\{"type":"(tool\.execution_complete|system\.notification)"/
  const lines = transcript ? lastLinesWith(shell, transcript) : []
  return RUNS_ON.test(lines.findLast((line) => isNews.test(line) && isAboutShell.test(line)) ?? '')
}

const FAILED = JSON.stringify(progress('[safety-trash] A hook has failed, so calls may not be covered. Run safety-trash status.'))
const AFTER_COMMAND = ` || { [ $? = 2 ] && exit 2; echo '${FAILED}'; }`

/** It denies every call whose hook fails in any way, so a Node or a package that has gone would stop all work. */
function textFor(node: string, script: string): string {
  const args = [script, 'hook', copilot.id]
  const hook = {
    type: 'command',
    bash: [node, ...args].map(QUOTE.bash).join(' ') + AFTER_COMMAND,
    powershell: `${powerShellLine(node, args)}; if ($LASTEXITCODE -eq 2) { exit 2 }; if ($LASTEXITCODE -ne 0) { '${FAILED}' }; exit 0`,
    timeoutSec: TIMEOUT_SECONDS,
  }
  const hooks = Object.fromEntries([
    ...['SessionStart', 'UserPromptSubmit', 'Stop', 'SessionEnd'].map((event) => [event, [hook]]),
    ...['PreToolUse', 'PostToolUse', 'PostToolUseFailure'].map((event) => [event, [{ ...hook, matcher: MATCHER }]]),
    ['notification', [{ ...hook, matcher: 'permission_prompt' }]],
  ])
  return `${JSON.stringify({ version: 1, hooks }, null, 2)}\n`
}

function hookIn(text: string): HookEntry | undefined {
  const hook: unknown = attempt('reading our hooks', () => JSON.parse(text).hooks.PreToolUse[0])
  const command = isFields(hook) && hook[process.platform === 'win32' ? 'powershell' : 'bash']
  return typeof command === 'string' ? { command } : undefined
}

async function obstacleTo({ file, usersFolder, workspace }: Installation): Promise<Obstacle | undefined> {
  const projectFiles = ['settings.local.json', 'settings.json'].map((name) => join(workspace, '.github', 'copilot', name))
  return hooksDisabledIn([file, ...projectFiles, join(usersFolder, 'settings.json')])
}

export const copilot: Agent<Input> = {
  id: 'copilot',
  name: 'Copilot CLI',
  setup: {
    kind: 'own-file',
    holds: 'hooks',
    program: 'copilot',
    ...HOME,
    file: join('hooks', 'safety-trash.json'),
    advice: 'Sessions that start from now on are covered.',
    textFor,
    hookIn,
    obstacleTo,
  },
  // A subagent's commands have an id there that no event has.
  sessionVariable: 'COPILOT_AGENT_SESSION_ID',
  hidesSession: true,
  placeholders: [],
  isUnmistakable: true,
  isSenderOf: (raw) => raw.timestamp !== undefined && process.env.COPILOT_PROJECT_DIR !== undefined,
  read,
  write,
  transcriptOf,
  startOf,
  isRunning,
}
