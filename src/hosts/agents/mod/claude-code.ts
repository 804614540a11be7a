/** The part of Claude Code's interface for mods that we use. Claude Code writes the whole of it beside a mod that `--plugin-dir` loads. */

export interface Element {
  type: string
}

type Child = Element | string | false | undefined
type Constructor<Props> = (props: Props & { key?: string; children?: Child[] }) => Element

export interface TextStyle {
  color?: 'success' | 'error' | 'warning' | 'suggestion'
  dimColor?: boolean
  weight?: 'bold'
}

export interface Elements {
  Box: Constructor<{
    flexDirection?: 'column'
    flexGrow?: number
    flexShrink?: number
    flexWrap?: 'wrap'
    columnGap?: number
    marginTop?: number
    paddingLeft?: number
    overflowY?: 'scroll'
  }>
  Text: Constructor<TextStyle & { wrap?: 'wrap' | 'truncate-end' }>
  Button: Constructor<{ label?: string; hotkey?: string; plain?: true; autoFocus?: true; onPress(): Promise<unknown> }>
  Code: Constructor<{ source: string; path: string; format: 'diff' }>
}

/** A read by the session's id gives each row a `handle`, and a read of the last ones gives each a `uuid`. */
export interface Message {
  role: 'user' | 'assistant'
  text: string
  toolResults?: unknown[]
  handle?: string
  uuid?: string
}

interface Conversation {
  id?: string
  messages?: Message[]
}

/** A mod calls it `$`. Claude Code reads the source, and loads only a mod that spells out each call on it. */
export interface Engine {
  clock: { after(ms: number, work: () => unknown): { cancel(): void } }
  command: { register(command: { name: string; description: string; isTerminalOnly?: true }): Promise<unknown> }
  mcp: {
    call(
      server: string,
      tool: string,
      input: object,
      options: { asApp: true },
    ): Promise<{ content: { text?: string }[]; isError: boolean }>
  }
  prompt: { fill(input: { text: string }): Promise<unknown> }
  session: {
    id(): Promise<string>
    root(): Promise<string>
    messages(which: { id: string } | { last: number }): Promise<Message[] | { deny: string }>
    load(conversation: Conversation): Promise<{ skip?: string }>
  }
  ui: {
    open(pane: { id: string; title: string; focus: true; closeOnEscape: true; placement: 'full'; rows: number }): Promise<unknown>
    close(pane: { id: string }): Promise<void>
    panes(): Promise<{ id: string }[]>
    focus(element: { requestId: string; key: string }): Promise<unknown>
    scroll(where: { in: string; to: 'start' | { key: string } }): Promise<unknown>
    invalidate(event: 'ui.render'): void
    log(text: string, options?: { to: 'debug' }): void
    resolve(drawing: object): Elements
  }
}

interface Call {
  tool_use_id?: string
  agentId?: string
}

/** For each event, what a hook is given and what it answers. */
interface Events {
  'session.start': [input: object, result: object]
  'session.load': [input: Conversation, result: { skip?: string }]
  'command.run': [input: object, result: { text?: string; isTextDisplayOnly?: true }]
  'turn.start': [input: { turnId: string; agentId?: string }, result: object]
  'turn.complete': [input: { turnId: string; agentId?: string }, result: object]
  'tool.check': [input: Call, result: { decision: 'allow' | 'ask' | 'deny' }]
  'tool.run': [input: Call, result: { result?: { backgroundTaskId?: string } }]
  'ui.focus': [input: { element?: string }, result: object]
  'ui.scroll': [input: { by: number; bodyRows: number; pointer?: object }, result: object]
  'ui.render': [input: { props: { placement: string } }, result: Element]
}

type Next<Name extends keyof Events> = ((input: Events[Name][0]) => Promise<Events[Name][1]>) & { signal: AbortSignal }
type Hook<Name extends keyof Events> = (
  $: Engine,
  input: Events[Name][0],
  next: Next<Name>,
) => Events[Name][1] | Promise<Events[Name][1]>

export interface On {
  <Name extends keyof Events>(event: Name, hook: Hook<Name>): unknown
  <Name extends keyof Events>(event: Name, matcher: object, hook: Hook<Name>): unknown
}
