/** Our plugin, which runs inside opencode, under Bun. It hands events to `safety-trash mcp`, and the answers back. */
import { PREFIX } from '../../../calls/notes.ts'
import type { Answer, HookEntry } from '../agent.ts'
import { PLUGIN_NAME } from '../protocol.ts'
import type { BusEvent, Hooks, Part, PluginInput, ToolResult } from './api.ts'
import { Connection } from './connection.ts'
import { type Configured, HARMLESS_TOOL, type RawHappening } from './events.ts'
import { Session } from './session.ts'

/** Long enough to read the line, and to type the command in it. */
const TOAST_MS = 15_000
const GO_ON = `${PREFIX} The user has run a command of safety-trash. Go on with your work.`

/** opencode calls the result once for each project that it opens. They share one process, which ends with the last. */
export function pluginFor(launcher: Required<HookEntry>): (input: PluginInput) => Promise<Hooks> {
  let shared: { connection: Connection; projects: number } | undefined
  return async (input) => {
    const own = (shared ??= { connection: new Connection(launcher), projects: 0 })
    own.projects++
    return hooksFor(input, own.connection, () => {
      if (--own.projects > 0) return
      own.connection.close()
      shared = undefined
    })
  }
}

function addPart(parts: Part[], part: Pick<Part, 'text' | 'synthetic' | 'ignored'>): void {
  const last = parts.at(-1)
  if (last) parts.push({ id: `${last.id}0`, sessionID: last.sessionID, messageID: last.messageID, type: 'text', ...part })
}

function addNote(result: ToolResult, text: string): void {
  if (result.output === undefined) result.content?.push({ type: 'text', text })
  else result.output = `${result.output}${result.output.endsWith('\n') ? '' : '\n'}${text}`
}

function follow(session: Session, { type, properties }: BusEvent): void {
  const { sessionID } = properties
  if (type === 'permission.asked' && properties.tool) {
    session.noteQuestion({ sessionID, callID: properties.tool.callID }, properties.id)
  }
  if (type === 'permission.replied' && properties.reply !== 'reject') session.noteConsent(properties.requestID)
  if (type === 'session.status') session.noteStatus(sessionID, properties.status.type !== 'idle')
  if (type === 'message.part.updated') {
    const { callID, state } = properties.part
    if (callID && state?.status === 'error') session.noteFailure({ sessionID, callID }, state.metadata?.interrupted === true)
  }
}

function hooksFor({ client, directory }: PluginInput, connection: Connection, release: () => void): Hooks {
  /** A subagent's id leads to the session that started it. */
  const sessions = new Map<string, Promise<Session>>()
  /** The ids of the prompts that were our commands. */
  const answered = new Set<string>()
  /** The sessions whose prompts a model may have written, so that none of them is run as the user's command. */
  const delegated = new Set<unknown>()
  let configured: Configured = { servers: [] }

  async function send(session: string, happening: RawHappening): Promise<Answer> {
    const answer = await connection.send({ ...happening, session, cwd: directory })
    if (answer.forUser) {
      const message = answer.forUser.replaceAll(`${PREFIX} `, '')
      const variant = happening.kind === 'before-call' || happening.kind === 'after-call' ? 'warning' : 'info'
      // With no screen there is nobody to tell.
      client.tui.showToast({ body: { title: PLUGIN_NAME, message, variant, duration: TOAST_MS } }).catch(() => undefined)
    }
    return answer
  }

  async function findSession(id: string): Promise<Session> {
    // A subagent that is taken for a session of its own is covered all the same.
    const found = await client.session.get({ path: { id } }).catch(() => undefined)
    if (!found?.data) delegated.add(id)
    const parent = found?.data?.parentID
    return parent ? sessionOf(parent) : new Session(id, (happening) => send(id, happening))
  }

  function sessionOf(id: string): Promise<Session> {
    const session = sessions.get(id) ?? findSession(id)
    sessions.set(id, session)
    return session
  }

  return {
    config({ mcp = {}, shell = process.env.SHELL }) {
      configured = { servers: Object.keys(mcp), shell }
    },
    event({ event }) {
      void sessions.get(event.properties?.sessionID)?.then((session) => follow(session, event))
    },
    async 'chat.message'({ sessionID }, { message, parts }) {
      const session = await sessionOf(sessionID)
      const typed = parts.filter(({ synthetic }) => !synthetic)
      const text = typed.length > 0 ? typed.flatMap((part) => part.text ?? []).join('\n') : undefined
      const { reply, forModel } = await session.prompt(sessionID, text, delegated.has(sessionID))
      if (forModel) addPart(parts, { text: forModel, synthetic: true })
      if (reply === undefined) return
      addPart(parts, { text: reply })
      for (const part of parts) part.ignored = true
      // A running turn answers each new message, and not every model takes an empty one.
      if (session.isBusy) addPart(parts, { text: GO_ON, synthetic: true })
      else answered.add(message.id)
    },
    // A plugin cannot keep a turn from starting, so it stops that before any request is sent.
    async 'chat.params'({ sessionID, message }) {
      if (!answered.has(message.id)) return
      await client.session.abort({ path: { id: sessionID } })
      throw new DOMException('safety-trash has answered this prompt.', 'AbortError')
    },
    async 'experimental.chat.system.transform'({ sessionID = '' }, { system }) {
      const introduction = (await sessions.get(sessionID))?.introduction
      // Some models take only one system message.
      if (introduction) system.push(`${system.pop() ?? ''}\n\n${introduction}`)
    },
    async 'tool.execute.before'({ tool: name, sessionID, callID }, { args }) {
      // With this, a model can send a prompt to any session, its own included.
      if (name === 'task') delegated.add(args?.task_id)
      if (HARMLESS_TOOL.test(name)) return
      await (await sessionOf(sessionID)).beforeCall({ sessionID, callID }, { ...configured, name, input: args ?? {} })
    },
    async 'shell.env'({ sessionID = '', callID = '' }, { env }) {
      Object.assign(env, await (await sessions.get(sessionID))?.beforeCommand({ sessionID, callID }))
    },
    async 'tool.execute.after'(name, result) {
      const note = await (await sessions.get(name.sessionID))?.afterCall(name, result?.metadata?.exit === 0)
      if (note && result) addNote(result, note)
    },
    async dispose() {
      await Promise.all(sessions.values().map(async (session) => (await session).close()))
      release()
    },
  }
}
