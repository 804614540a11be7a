/**
 * The mod, which runs inside Claude Code and has no Node. It passes on what the user does, and draws what the session's
 * process answers. No protection depends on it, and it never changes a call or its result.
 */
import { printable } from '../../../base/text.ts'
import type { Engine, Message, On } from './claude-code.ts'
import { draw, focusOf } from './draw.ts'
import { MOD_TOOL, type ModMessage, type Prompt, type Reply, type Request, type Screen } from './messages.ts'

const SERVER = 'plugin:safety-trash:safety-trash'
const PANE = 'safety-trash'
const PANE_ROWS = 22
/** Claude Code reads no more at once. */
const MOST_MESSAGES = 4096
const SLOW_MS = 700
const LONGEST_PROMPT = 400
const TOOLS = ['Bash', 'PowerShell', 'Monitor', 'Write', 'Edit', 'MultiEdit', 'NotebookEdit']

let screen: Screen | undefined
let isPressed = false
let isSlow = false
/** The action of the row or button that has the focus. */
let focused: string | undefined
let isRewinding = false
/** The prompt that Claude Code's own rewind went back to, until the next turn. */
let rewound: Prompt | undefined
const runningTurns = new Set<string>()
/** The calls that wait for approval, each with its subagent. */
const waiting = new Map<string, string | undefined>()

const causeOf = (error: unknown): string => printable(error instanceof Error ? error.message : String(error))

async function ask($: Engine, message: ModMessage): Promise<Reply> {
  const [session, project] = await Promise.all([$.session.id(), $.session.root()])
  const request: Request = { ...message, session, project, isAtWork: runningTurns.size > 0 }
  const { content, isError } = await $.mcp.call(SERVER, MOD_TOOL, request, { asApp: true })
  const text = content[0]?.text ?? ''
  if (isError) throw new Error(text)
  return JSON.parse(text)
}

/** If this fails, the session's process still has the hooks and the transcript to go by. */
async function tell($: Engine, message: ModMessage): Promise<void> {
  try {
    const { note } = await ask($, message)
    if (note) $.ui.log(note)
  } catch (error) {
    $.ui.log(causeOf(error), { to: 'debug' })
  }
}

/** With both their handles and their ids. The two reads end at the same row. */
async function conversationOf($: Engine): Promise<Message[]> {
  const all = await $.session.messages({ id: await $.session.id() })
  const last = await $.session.messages({ last: MOST_MESSAGES })
  if ('deny' in all || 'deny' in last) return []
  return all.map((message, at) => {
    const same = last[at - all.length + last.length]
    return { ...message, uuid: same?.text === message.text ? same.uuid : undefined }
  })
}

const promptsIn = (messages: Message[]): Prompt[] =>
  messages.flatMap(({ role, text, toolResults, uuid }) =>
    role === 'user' && uuid && !toolResults?.length ? { id: uuid, text: text.slice(0, LONGEST_PROMPT).toWellFormed() } : [],
  )

async function rewindConversation($: Engine, prompt: string): Promise<void> {
  isRewinding = true
  try {
    const all = await conversationOf($)
    const at = all.findIndex(({ uuid }) => uuid === prompt)
    const { text } = all[at] ?? {}
    if (text === undefined) throw new Error('it no longer has that prompt')
    const messages = all.slice(0, at).map(({ uuid: _uuid, ...message }) => message)
    // A rewind has to keep a row, so going back before the first prompt starts a new conversation.
    const { skip } = await $.session.load(at > 0 ? { id: await $.session.id(), messages } : { messages })
    if (skip) throw new Error(skip)
    // oxlint-disable-next-line unicorn/no-array-fill-with-reference-type -- This is no array.
    await $.prompt.fill({ text })
  } catch (error) {
    $.ui.log(`The conversation was not rewound: ${causeOf(error)}`)
  } finally {
    isRewinding = false
  }
}

async function moveFocus($: Engine, key: string): Promise<void> {
  focused = key
  await $.ui.focus({ requestId: PANE, key })
  if (screen?.rows.some(({ action }) => action === key)) await $.ui.scroll({ in: PANE, to: { key } })
}

async function follow($: Engine, { screen: next, note, rewindTo }: Reply): Promise<void> {
  if (next) {
    screen = next
    $.ui.invalidate('ui.render')
    const key = focusOf(next)
    // Asked for at once, the focus is in its place as the screen is drawn.
    await Promise.allSettled([$.ui.scroll({ in: PANE, to: 'start' }), key && moveFocus($, key)])
    return
  }
  await $.ui.close({ id: PANE })
  // Claude Code swaps no conversation from within a press.
  $.clock.after(0, async () => {
    if (rewindTo) await rewindConversation($, rewindTo)
    if (note) $.ui.log(note)
  })
}

function setSlow($: Engine, value: boolean): void {
  if (isSlow !== value) $.ui.invalidate('ui.render')
  isSlow = value
}

/** A press while another is at work is dropped, since the screen is about to change. */
async function press($: Engine, action: string): Promise<void> {
  if (isPressed) return
  isPressed = true
  const timer = $.clock.after(SLOW_MS, () => setSlow($, true))
  try {
    const reply = await ask($, { kind: 'press', action }).finally(() => {
      timer.cancel()
      setSlow($, false)
      isPressed = false
    })
    await follow($, reply)
  } catch (error) {
    $.ui.log(causeOf(error))
    // The pane covers that line.
    await $.ui.close({ id: PANE })
  }
}

async function open($: Engine, title: string, message: ModMessage): Promise<{ text?: string; isTextDisplayOnly?: true }> {
  try {
    screen = (await ask($, message)).screen
  } catch (error) {
    return {
      text: `${causeOf(error)}\nTo see whether the project is protected, run: safety-trash status`,
      isTextDisplayOnly: true,
    }
  }
  focused = screen && focusOf(screen)
  $.ui.invalidate('ui.render')
  await $.ui.open({ id: PANE, title, focus: true, closeOnEscape: true, placement: 'full', rows: PANE_ROWS })
  return {}
}

export function register(on: On): void {
  on('session.start', async ($, event, next) => {
    await Promise.allSettled([
      $.command.register({ name: 'history', description: 'See what each turn changed, and undo it', isTerminalOnly: true }),
      $.command.register({
        name: 'take-back',
        description: 'Rewind the files, with what commands did, and the conversation',
        isTerminalOnly: true,
      }),
    ])
    return next(event)
  })
  on('command.run', { command: 'history' }, ($) => open($, 'History', { kind: 'history' }))
  on('command.run', { command: 'take-back' }, async ($) =>
    open($, 'Take back', { kind: 'take-back', prompts: promptsIn(await conversationOf($)), rewound }),
  )
  on('ui.render', { component: 'Pane', requestId: PANE }, ($, event, next) => {
    if (!screen) return next(event)
    const isFull = event.props.placement === 'full'
    return draw($.ui.resolve(event), { screen, isSlow, isFull, press: (action) => press($, action) })
  })

  on('ui.focus', { requestId: PANE }, (_$, event, next) => {
    focused = event.element
    return next(event)
  })
  // In a list that does not fit, Claude Code's arrow keys would scroll and leave the focus behind.
  on('ui.scroll', { requestId: PANE, origin: { kind: 'person' } }, async ($, event, next) => {
    const isArrow = !event.pointer && Math.abs(event.by) < event.bodyRows
    const actions = screen?.rows.flatMap(({ action }) => action ?? []) ?? []
    const key = isArrow && actions[actions.indexOf(focused ?? '') + event.by]
    if (!key) return next(event)
    await moveFocus($, key)
    return {}
  })

  on('session.load', async ($, event, next) => {
    if (isRewinding) return next(event)
    const kept = event.id === undefined ? undefined : event.messages
    const [prompt] = kept ? promptsIn((await conversationOf($)).slice(kept.length)) : []
    const result = await next(event)
    if (result.skip !== undefined) return result
    rewound = prompt
    $.clock.after(0, async () => {
      await $.ui.close({ id: PANE })
      if (prompt) await tell($, { kind: 'rewound', prompt })
    })
    return result
  })

  on('turn.start', (_$, event, next) => {
    runningTurns.add(event.turnId)
    if (event.agentId === undefined) rewound = undefined
    return next(event)
  })
  on('turn.complete', ($, event, next) => {
    runningTurns.delete(event.turnId)
    const rejected = [...waiting].flatMap(([id, agent]) => (agent === event.agentId ? id : []))
    for (const id of rejected) waiting.delete(id)
    // After Esc, Claude Code aborts the calls that a hook of that turn makes, but not those of a timer.
    $.clock.after(0, async () => {
      for (const id of rejected) await tell($, { kind: 'call', id, state: 'rejected', time: Date.now() })
      if (screen?.refresh && (await $.ui.panes()).length > 0) await press($, screen.refresh)
    })
    return next(event)
  })

  // A call that nobody is asked about, and that runs to its end, sends nothing. The hooks already know its start and its end.
  on('tool.check', { tool: TOOLS }, async (_$, event, next) => {
    const verdict = await next(event)
    if (verdict.decision === 'ask' && event.tool_use_id) waiting.set(event.tool_use_id, event.agentId)
    return verdict
  })
  on('tool.run', { tool: TOOLS }, async ($, event, next) => {
    const { tool_use_id: id = '' } = event
    if (waiting.delete(id)) await tell($, { kind: 'call', id, state: 'starts', time: Date.now() })
    let runsOn = false
    try {
      const ran = await next(event)
      runsOn = ran.result?.backgroundTaskId !== undefined
      return ran
    } finally {
      const time = Date.now()
      if (next.signal.aborted && !runsOn) $.clock.after(0, () => tell($, { kind: 'call', id, state: 'stopped', time }))
    }
  })
}
