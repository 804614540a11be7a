/** What a terminal agent's file has to say about it, and the one kind of event into which it turns its own. */
import type { ShellName } from '../../command/reading.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'

/** A tool that may change something on this machine. `name` and `label` go into the history. */
export type Tool = { name: string; label: string } & (
  | CommandTool
  | { kind: 'files'; paths: string[] }
  /** It runs code that cannot be read, as an MCP tool does. */
  | { kind: 'opaque' }
)

export interface CommandTool {
  kind: 'command'
  command: string
  /** With `bash`, the command is still tried as PowerShell if it looks like that, since agents call any shell "Bash". */
  shell: ShellName
  folder: string
  /** The tool returns at once, and its command goes on. */
  runsOn?: boolean
}

export interface BeforeCall {
  kind: 'before-call'
  id: string
  /** Absent if the tool changes nothing on this machine. */
  tool?: Tool
  /** Whether the agent would put a question of ours to the user. */
  canAsk: boolean
  subagent?: string
  transcript?: string
}

export interface AfterCall {
  kind: 'after-call'
  id: string
  runsOn?: boolean
  /** How long the tool ran, without the wait for approval. */
  ranForMs?: number
}

export type Happening =
  | { kind: 'session-start' }
  | { kind: 'prompt'; text: string }
  | BeforeCall
  /** The agent asks the user about a call. It does not say which. */
  | { kind: 'approval'; subagent?: string }
  | AfterCall
  | { kind: 'jobs-ended'; calls: string[] }
  | { kind: 'turn-end'; hasBackground: boolean }
  | { kind: 'other' }

/** One event of any agent. Nothing outside an agent's own file sees the fields that the agent really sent. */
export type AgentEvent = Happening & {
  session?: string
  /** The agent's own id for the turn. */
  turnId?: string
  cwd: string
  /** The folder in which the agent was started, if it says so. */
  project?: string
}

export interface Answer {
  /** With `reason`, which a denial gives to the model and a question to the user. */
  decision?: 'ask' | 'deny'
  reason?: string
  forModel?: string
  forUser?: string
}

/** One hook in an agent's configuration. With `args`, `command` is a program, and no shell reads it. */
export interface HookEntry {
  command: string
  args?: string[]
}

/** Where one of our hooks stands in the configuration. */
export interface HookPlace {
  event: string
  group: number
  index: number
}

/** Why an agent does not run our hooks, and what the user can do about it. */
export interface Obstacle {
  cause: string
  remedy: string
}

export interface Installation {
  /** The configuration that holds our hooks. */
  file: string
  /** The agent's own folder in the user's home. */
  usersFolder: string
  places: HookPlace[]
  workspace: string
  lastCall?: number
}

/** How an agent is made to call us. */
export interface Setup {
  /** Its configuration is `file` in the folder that `variable` names, or else in `folder` under the home folder. */
  variable: string
  folder: string
  file: string
  /** The file holds only hooks, so their key stays when the last one is removed. */
  holdsOnlyHooks: boolean
  /** A project may have hooks too, in these files under its own `folder`. */
  projectFiles: string[]
  /** The tools that can change files. */
  matcher: string
  toolEvents: string[]
  otherEvents: string[]
  /** What the user is told after `setup`. */
  advice: string
  /** The hook that runs a program with these arguments on Windows, where no one quoting suits every shell. */
  windowsEntry(program: string, args: string[]): HookEntry
  /** What in its own settings keeps the hooks from running. */
  obstacleTo(installation: Installation): Promise<Obstacle | undefined>
}

/**
 * A terminal agent, such as Claude Code. To support another one, write a file that exports one of these, and list it in
 * `agents.ts`. `Raw` is an event as the agent sends it.
 */
export interface Agent<Raw = unknown> {
  /** What users type for it, and what the store records. */
  id: string
  name: string
  setup: Setup
  /** In its commands' environment, this has the session's id. */
  sessionVariable: string
  /** Set only for the commands of its tool calls, and not for those that the user types within it. */
  callVariable?: string
  /** Its sandbox keeps these empty in the workspace while a command runs. */
  placeholders: string[]
  /** For a hook that was written by hand, and does not name the agent. */
  isSenderOf(raw: Raw): boolean
  /** @throws if it is no event. */
  read(raw: Raw): AgentEvent
  /** What the hook prints. */
  write(answer: Answer, raw: Raw): object
  /** Where and how it logs the result of a call. No event says that the user has rejected or interrupted one. */
  transcriptOf(call: OpenCall): Transcript
  /** When the command of a call that waited for approval started, if its event does not say how long it ran. */
  startOf?(call: OpenCall): number | undefined
}
