/**
 * The parts of DSH that the plugin uses. They are declared here, and not imported, because one build serves host
 * versions whose packages differ. A member that only some versions have is optional.
 */
import type { SandboxMode } from '../policy/sandbox.ts'

export interface HostSession {
  id: string
  header: { version: number; cwd?: string; origin?: string; parentSession?: string }
}

export interface Agent {
  session: HostSession
}

export interface Execution {
  callId: string
  rootCallId?: string
  name: string
  arguments: unknown
  agent?: Agent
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

/** Opaque. The session's `fs` service turns it into a path. */
export type FsTarget = object

export interface Services {
  tools: { register(tool: ToolDefinition): () => void; get(name: string, agent?: Agent): ToolDefinition | undefined }
  systemPrompt: { section(section: { name: string; order: number; text: (context: { agent?: Agent }) => string }): () => void }
  sessions: { get(id: string): HostSession | undefined }
  sandboxPolicy: { resolve(request: { session?: HostSession }): { mode: SandboxMode; workspaceRoot: string; additionalWritableRoots?: string[] } }
  shell: { sandboxMode?: SandboxMode }
  fs: { sandboxMode?: SandboxMode; processPath(target: FsTarget): string; processPathFromHostPath?(path: string): string | undefined }
  agentPresets: { serviceFor<Name extends keyof Services>(agent: Agent, name: Name): Services[Name] | undefined }
  workingDirectory: { get(session: HostSession): string | undefined }
  e2b: object
  ssh: object
}

type Intent = (target: FsTarget, actor: Execution | undefined, next: () => unknown) => Promise<unknown>

declare module '@deepseek-ai/cordis' {
  interface Context extends Pick<Services, 'tools' | 'systemPrompt'> {}

  interface Events {
    'tools/pre-execute'(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision>
    'tools/execute'(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult>
    'tools/post-execute'(exec: Execution, result: ToolResult, next: () => Promise<PostDecision>): Promise<PostDecision>
    'fs/write-intent': Intent
    'fs/edit-intent': Intent
    'fs/delete-intent': Intent
    'session/created'(session: HostSession): void
  }
}
