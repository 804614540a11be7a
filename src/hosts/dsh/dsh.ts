/**
 * The parts of DSH that the plugin uses. They are declared here, and not imported, because one build serves host
 * versions whose packages differ. A member that only some versions have is optional.
 */
import type { Context } from '@deepseek-ai/cordis'
import type { SandboxMode } from '../../policy/sandbox.ts'

export interface HostSession {
  id: string
  header: { version: number; createdAt?: number; cwd?: string; origin?: string; parentSession?: string; agentPreset?: string }
}

type StoredHeader = HostSession['header'] & { id: string }

export interface SessionEvent {
  type: string
  seq: number
  time: number
  /** Each type of event has a few of these. */
  data?: Partial<ModelChoice> & {
    turn?: number
    source?: { kind: string }
    content?: { text?: string }[]
    preset?: string
    mode?: SandboxMode
    policy?: string
    active?: boolean
    agentPreset?: string
    cwd?: string
    header?: { config: ModelChoice }
  }
}

export interface SessionLog {
  events: SessionEvent[]
  /** How many of the events a fork took over. */
  inheritedEventCount?: number
}

export interface ModelChoice {
  provider: string
  model: string
  reasoningEffort?: string
}

export type ProxyCall<Input, Output> = (request: { rpcId: string; payload: Input }) => Promise<{
  result: { ok: true; value: Output } | { ok: false; error: { message: string } }
}>

export interface DshAgent {
  /** Only DSH's own types of event may be appended. With any other, the session no longer loads. */
  session: HostSession & { append(type: string, data: SessionEvent['data']): unknown }
  ctx: Context
  cancel?(cause: { kind: 'user' }, options: { keepInbox: boolean }): void
}

export interface Execution {
  callId: string
  rootCallId?: string
  name: string
  arguments: unknown
  agent?: DshAgent
  signal: AbortSignal
}

export interface TextBlock {
  type: 'text'
  text: string
}

export interface Message {
  id: string
  role: 'user'
  content: TextBlock[]
  source: Record<string, string>
}

export type PreDecision = { kind: 'allow' } | { kind: 'deny'; reason: string } | { kind: 'ask'; reason?: string }

export interface ToolResult {
  isError: boolean
  value?: unknown
}

export interface PostDecision {
  kind: string
  additionalContexts?: Message[]
}

export interface ToolDefinition {
  name: string
  description: string
  parameters: { type: 'object'; properties: Record<string, unknown>; required?: string[] }
  output: { schema: unknown; render(args: unknown, value: never): TextBlock[] }
  execute(args: unknown, exec: Execution): Promise<unknown>
  isConcurrencySafe?(): boolean
}

export interface CommandAnswer {
  kind: 'success' | 'error'
  text: string
}

export interface CommandDefinition {
  name: string
  description: string
  input: { hint: string }
  handler(invocation: { agent: DshAgent; rawInput: string }): Promise<CommandAnswer>
}

export interface Job {
  id: string
  status: string
}

type StepDecision = { kind: 'reject' } | { kind: 'enter'; messages: Message[] }

/** Opaque. The session's `fs` service turns it into a path. */
export type FsTarget = object

export interface Services {
  tools: { register(tool: ToolDefinition): () => void; get(name: string, agent?: DshAgent): ToolDefinition | undefined }
  systemPrompt: { section(section: { name: string; order: number; text: (context: { agent?: DshAgent }) => string }): () => void }
  agents: { get(id: string): DshAgent | undefined }
  /** Newer hosts list each header inside a snapshot. */
  sessionPersistence: { list(): Promise<(StoredHeader | { header: StoredHeader })[]> }
  sessionQuery: { readSession(id: string): Promise<SessionLog> }
  workspaceRegistry: { list(): { path: string }[] }
  commands: { register(command: CommandDefinition): () => void }
  connection: {
    rpc: {
      handle(
        channel: string,
        handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<unknown>,
        options: object,
      ): unknown
    }
    fetch?: {
      register(route: {
        path: string
        methods: string[]
        requestBody: 'buffered'
        fetch(request: Request): Promise<Response>
      }): unknown
    }
  }
  sessions: { get(id: string): HostSession | undefined }
  sandboxPolicy: {
    resolve(request: { session?: HostSession }): { mode: SandboxMode; workspaceRoot: string; additionalWritableRoots?: string[] }
  }
  shell: { sandboxMode?: SandboxMode; pwshPath?: string }
  approval: {
    config: { policy?: string }
    overrideOf(session: HostSession): string | undefined
    request(request: { agent: DshAgent; toolName: string; callId: string; reason: string; signal: AbortSignal }): Promise<string>
  }
  fs: {
    processPath(target: FsTarget): string
    processPathFromHostPath?(path: string): string | undefined
  }
  agentPresets: {
    serviceFor<Name extends keyof Services>(agent: DshAgent, name: Name): Services[Name] | undefined
    recompose(agentContext: Context, preset: string): Promise<{ id: string }>
  }
  permissionPresets: { set(session: HostSession, preset: string): void }
  planMode: { get(agent: DshAgent): { pending?: boolean } }
  agentDefaultModel: { currentSelection(): ModelChoice; saveSelection(model: ModelChoice): Promise<void> }
  /** Newer hosts have `sessionController` instead. */
  apiProxy: {
    sessions: {
      models: ProxyCall<{ sessionId: string }, { current: ModelChoice }>
      selectModel: ProxyCall<ModelChoice & { sessionId: string }, unknown>
    }
  }
  sessionController: { selectModel(request: ModelChoice & { sessionId: string }): Promise<unknown> }
  terminals: { list(owner: DshAgent): { pid?: number }[] }
  workingDirectory: { get(session: HostSession): string | undefined; set(agent: DshAgent, folder: string): Promise<string> }
  jobs: {
    onJobDone?(listener: (job: Job) => void): unknown
    events?: { subscribe(filter: { owners: 'all' }, listener: (event: { type: string; job: Job }) => void): unknown }
  }
  e2b: object
  ssh: object
}

type Intent = (target: FsTarget, actor: Execution | undefined, next: () => unknown) => Promise<unknown>

declare module '@deepseek-ai/cordis' {
  interface Context extends Pick<Services, 'tools' | 'systemPrompt' | 'commands' | 'connection' | 'jobs'> {}

  interface Events {
    'tools/pre-execute'(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision>
    'tools/execute'(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult>
    'tools/post-execute'(exec: Execution, result: ToolResult, next: () => Promise<PostDecision>): Promise<PostDecision>
    'fs/write-intent': Intent
    'fs/edit-intent': Intent
    'fs/delete-intent': Intent
    'agent/pre-step'(step: { agent: DshAgent }, next: () => Promise<StepDecision>): Promise<StepDecision>
    'agent/created'(event: { agent: DshAgent }): void
    'agent/disposed'(event: { agent: DshAgent }): void
    'approval/request'(request: { agent: DshAgent; callId?: string }, next: () => Promise<string>): Promise<string>
    'session/event'(session: HostSession, event: SessionEvent): void
    'session/created'(session: HostSession): void
  }
}
