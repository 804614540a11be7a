/** The parts of opencode's interface for plugins that we use. Its own package of types would bring its whole SDK along. */
import type { ToolInput } from '../protocol.ts'

type Path = { path: { id: string } }

export interface Toast {
  title: string
  message: string
  variant: 'info' | 'warning'
  duration: number
}

export interface PluginInput {
  /** The folder in which its tools work. */
  directory: string
  client: {
    session: {
      get(request: Path): Promise<{ data?: { parentID?: string } }>
      abort(request: Path): Promise<unknown>
    }
    tui: { showToast(request: { body: Toast }): Promise<unknown> }
  }
}

export interface Part {
  /** The parts of a message are in the order of their ids. */
  id: string
  sessionID: string
  messageID: string
  type: string
  text?: string
  /** The user is not shown it. */
  synthetic?: boolean
  /** The model is not given it. */
  ignored?: boolean
  callID?: string
  state?: { status: string; metadata?: { interrupted?: boolean } }
}

/** An MCP tool's result has `content`, and any other `output`. */
export interface ToolResult {
  output?: string
  content?: { type: string; text?: string }[]
  metadata?: { exit?: number | null }
}

/** There are many others. */
export type BusEvent =
  | { type: 'permission.asked'; properties: { sessionID: string; id: string; tool?: { callID: string } } }
  | { type: 'permission.replied'; properties: { sessionID: string; requestID: string; reply: 'once' | 'always' | 'reject' } }
  | { type: 'message.part.updated'; properties: { sessionID: string; part: Part } }
  | { type: 'session.status'; properties: { sessionID: string; status: { type: 'idle' | 'busy' | 'retry' } } }

export interface CallName {
  sessionID: string
  callID: string
}

/** A hook answers by changing its second argument, and stops what it was called for by throwing. */
export interface Hooks {
  config(configuration: { mcp?: object; shell?: string }): void
  /** The only one that opencode does not wait for. */
  event(input: { event: BusEvent }): void
  'chat.message'(input: { sessionID: string }, output: { message: { id: string }; parts: Part[] }): Promise<void>
  /** Before each request to a model. `message` is the user's newest. */
  'chat.params'(input: { sessionID: string; message: { id: string } }): Promise<void>
  'experimental.chat.system.transform'(input: { sessionID?: string }, output: { system: string[] }): Promise<void>
  'tool.execute.before'(input: CallName & { tool: string }, output: { args?: ToolInput | null }): Promise<void>
  /** After any approval, just before a command starts. */
  'shell.env'(input: Partial<CallName>, output: { env: Record<string, string> }): Promise<void>
  /** Not for a call that fails or is rejected. */
  'tool.execute.after'(input: CallName, output: ToolResult | undefined): Promise<void>
  dispose(): Promise<void>
}
