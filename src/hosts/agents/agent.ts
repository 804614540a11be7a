/** What a terminal agent's file has to say about it, and the one kind of event into which it turns its own. */
import type { ShellName } from '../../command/reading.ts'
import type { McpCall } from '../../policy/guard/mcp.ts'
import type { Sandbox } from '../../policy/sandbox.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { Transcript } from '../../store/leases.ts'

/** A tool that may change something on this machine. `name` and `label` go into the history. */
export type Tool = { name: string; label: string } & (
  | CommandTool
  /** With `isEdit`, the model has read the files, or the tool changes only the lines that it quotes. */
  | { kind: 'files'; paths: string[]; isEdit?: boolean }
  /** It runs code that cannot be read, as an MCP tool does. */
  | { kind: 'opaque'; mcp?: McpCall }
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
  /** `id` is only the start of the call's id, which calls that do the same thing share. The newest of them is meant. */
  isStartOfId?: boolean
  runsOn?: boolean
  /** With `runsOn`: what `Agent.isRunning` knows the command by. */
  handle?: string
  /** How long the tool ran, without the wait for approval. */
  ranForMs?: number
  /** Exactly when it started, if it waited for approval. */
  startedAt?: number
  /** It never ran, since the user said no or stopped the agent first. */
  isRejected?: boolean
  /** Whether its command ended with the status 0, if the event says. */
  hasSucceeded?: boolean
}

export type Happening =
  | { kind: 'session-start' }
  | {
      kind: 'prompt'
      text: string
      /** No person has typed it. A timer or another agent has sent it. */
      isAutomatic?: boolean
      /** A turn is still running. */
      isQueued?: boolean
      /** The agent may only be sending the running turn's prompt again. If so, the event is passed over. */
      mayBeRepeat?: boolean
    }
  | BeforeCall
  /** The agent asks the user about a call. Most do not say which. */
  | { kind: 'approval'; subagent?: string; id?: string }
  /** The user has agreed, and the command starts once we have answered. */
  | { kind: 'approved'; id: string }
  | AfterCall
  | { kind: 'jobs-ended'; calls: string[] }
  /** With `isSessionEnd`, nobody is there to read an answer. */
  | { kind: 'turn-end'; hasBackground: boolean; isSessionEnd?: boolean }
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
  /** For a prompt: the user is shown this, and the model gets no turn. */
  reply?: string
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

/** A JSON object from an agent. Any field may be missing, or of the wrong type. */
export type Fields = Record<string, unknown>

/** What the agent itself may do at the moment of a call of one of our tools. */
export interface Rights {
  sandbox: Sandbox
  isPlanning: boolean
}

export interface ToolRequest<Raw> {
  /** The event that announced the call. */
  raw: Raw
  /** The request's `_meta`. */
  meta: Fields
  /** Asks the agent for the folders that it works in. */
  folders(): Promise<string[]>
}

/** How an agent talks to the session's process, `safety-trash mcp`. */
export type Serving<Raw = unknown> = ServingEvents<Raw> | ServingTools<Raw>

interface ServingEvents<Raw> {
  /** The name that it gives itself as a client. */
  client: string
  /** The event, as a hook's process would have got it, from the arguments and the `_meta` of a call of the hooks' tool. */
  eventOf(input: Fields, meta: Fields): Raw
  /** The start of the session, if no event tells of that. */
  firstEvent?(): Raw | undefined
}

/** Its model gets our tools too. */
export interface ServingTools<Raw = unknown> extends ServingEvents<Raw> {
  /** The experimental capabilities that a server has to declare, to be told what `rightsOf` needs. */
  capabilities: string[]
  /** Its events name one of our tools with this in front. */
  toolPrefix: string
  /** The id that the events of a call of one of our tools have. */
  callIdIn(meta: Fields): string | undefined
  rightsOf(request: ToolRequest<Raw>): Promise<Rights>
}

/** What an agent wrote to a running command. */
export interface CommandInput {
  time: number
  text: string
}

/** What the installing and the removing of a plugin start from. */
export interface PluginSite {
  /** The agent's own folder in the user's home. */
  usersFolder: string
  /** The folder that offers the plugin. */
  market: string
  /** Runs the agent's program with these arguments. @throws if that fails. */
  run(...args: string[]): void
}

/** Our plugin in an agent's own format. Its hooks call a tool of the session's process, and start no process of their own. */
export interface Plugin {
  /** The oldest version of the agent that is known to run the plugin. An older one gets hooks. */
  oldestVersion: string
  /** The folder in the plugin that has its manifest. */
  manifestFolder: string
  /** How a hook names our server, and what the server's entry has beside its command. */
  server: string
  serverOptions(): object
  /** For each event, the fields that its hook passes on. */
  events: Record<string, string[]>
  /** These also get a hook that handles them itself if the agent has not started our server. It costs a shell's start. */
  standbyEvents: string[]
  /** The bundle in `lib` that the agent loads into itself, if it can. */
  mod?: string
  /** What the user is told after `setup`. */
  advice: string
  /** Undefined if it is not installed. */
  stateIn(usersFolder: string): Promise<'on' | 'off' | undefined>
  /** Also over an earlier install. `isChanged` says that it differs from that one. @throws if it cannot be used. */
  install(site: PluginSite, isChanged: boolean): Promise<void>
  /** Takes out all that `install` and the agent have noted about it, also if the agent's program is gone. */
  remove(site: PluginSite): void
  obstacleTo(installation: Omit<Installation, 'places'>): Promise<Obstacle | undefined>
}

interface SetupBasics {
  /** The agent's command. */
  program: string
  /** The agent's own folder is `$variable/subfolder` or, if that variable is not set, `~/folder/subfolder`. */
  variable: string
  folder: string
  subfolder?: string
  /** What `setup` changes or writes, by its path in the agent's own folder. */
  file: string
  /** What the user is told after `setup`. */
  advice: string
  /** Where it can be installed, it takes the place of the hooks in `file`. */
  plugin?: Plugin
  /** What in its own settings keeps the hooks from running. */
  obstacleTo(installation: Installation): Promise<Obstacle | undefined>
}

/** Our hooks stand among the user's, in a JSON file. */
export interface SharedFile extends SetupBasics {
  kind: 'shared-file'
  /** The file holds only hooks, so their key stays when the last one is removed. */
  holdsOnlyHooks: boolean
  takesComments?: boolean
  /** A project may have hooks too, in these files under its own `folder`. */
  projectFiles: string[]
  /** The tools that can change files. */
  matcher: string
  toolEvents: string[]
  otherEvents: string[]
  /** What a hook has beside its command. It may also replace `timeout`, which is `seconds`. */
  hookFields?(seconds: number, event: string): Fields
  /** Shell text that follows the command, other than on Windows. It starts with " || ". */
  afterCommand?: string
  /** The hook that runs a program with these arguments on Windows, where no one quoting suits every shell. */
  windowsEntry(program: string, args: string[]): HookEntry & { shell?: string }
}

/** The whole file is ours. `setup` writes it, and `setup --remove` deletes it. */
export interface OwnFile extends SetupBasics {
  kind: 'own-file'
  /** What the user is told that it is. */
  holds: 'hooks' | 'plugin'
  /** `node` and `script` are the paths that start our command line. */
  textFor(node: string, script: string): string
  /** The command in a file that another install has written, so that `status` can try whether that still starts. */
  hookIn?(text: string): HookEntry | undefined
  /** Set if the file starts the session's process. That takes a folder of ours, with these files in it. */
  launcher?: { folder(): string; files(): Record<string, string> }
}

/** How an agent is made to call us. */
export type Setup = SharedFile | OwnFile

/**
 * A terminal agent, such as Claude Code. To support another one, write a file that exports one of these, and list it in
 * `agents.ts`. `Raw` is an event as the agent sends it.
 */
export interface Agent<Raw = unknown> {
  /** What users type for it, and what the store records. */
  id: string
  name: string
  setup: Setup
  /** Absent if it can only start a process for each event. */
  serving?: Serving<Raw>
  /** It drops a note for the model that comes before a call, so the note waits for the call's end. */
  hearsNothingBeforeCall?: boolean
  /** In its commands' environment, this has the session's id. */
  sessionVariable: string
  /** That variable may hold something else. The session is then told by its open call. */
  hidesSession?: boolean
  /** Set only for the commands of its tool calls, and not for those that the user types within it. */
  callVariable?: string
  /** Its sandbox keeps these empty in the workspace while a command runs. */
  placeholders: string[]
  /** Its `isSenderOf` is never wrong. It is asked first, and also tells when this agent runs another agent's hooks. */
  isUnmistakable?: boolean
  /** For a hook that was written by hand, and does not name the agent. */
  isSenderOf(raw: Raw): boolean
  /** @throws if it is no event. */
  read(raw: Raw): AgentEvent
  /** What the hook prints. The objects of a list get a line each. */
  write(answer: Answer, raw: Raw): object
  /** Where and how it logs the result of a call. No event says that the user has rejected or interrupted one. */
  transcriptOf(call: OpenCall): Transcript
  /** When the command of a call that waited for approval started, if its event does not say how long it ran. */
  startOf?(call: OpenCall): number | undefined
  /** Whether a call's command ended with the status 0, if its event does not say. */
  hasSucceeded?(call: OpenCall): boolean
  /** Whether a job's command still runs. Set if the end of a turn does not say so. */
  isRunning?(handle: string, job: OpenCall): boolean
  /** Set if it can write to a running command, and sends no event for that. Both are read from the call's transcript. */
  input?: {
    /** Its own name for the command, once the call has returned. */
    handleOf(call: OpenCall): string | undefined
    /** Oldest first. */
    writtenTo(call: OpenCall): CommandInput[]
  }
}
