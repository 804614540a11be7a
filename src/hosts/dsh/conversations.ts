/** What the plugin knows of sessions as conversations: the turn that each is in, and where a fork came from. */
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { logFailure } from '../../base/debug-log.ts'
import { TrashError } from '../../base/errors.ts'
import { readText } from '../../base/files.ts'
import { writeWhole } from '../../base/writing.ts'
import type { TurnStart } from '../../service/api.ts'
import type { Inherited } from '../../store/conditions.ts'
import type { Origin } from '../../store/model.ts'
import type { Adapter } from './adapter.ts'
import type { HostSession, SessionEvent } from './dsh.ts'

const isFromUser = ({ type, data }: SessionEvent): boolean => type === 'user/message' && data?.source?.kind === 'user'
const textOf = ({ data }: SessionEvent): string => (data?.content ?? []).flatMap(({ text }) => text ?? []).join('\n')

/** Of an ordinary fork, on hosts that record it. A subagent has a parent too. */
export const parentOf = ({ header }: HostSession): string | undefined =>
  header.origin === 'subagent' ? undefined : header.parentSession

export class Conversations {
  readonly #adapter: Adapter
  readonly #storeHome: string
  readonly #turns = new WeakMap<HostSession, Pick<Origin, 'turn' | 'message'>>()
  readonly #running = new Set<HostSession>()
  readonly #inherited = new Map<string, Inherited[]>()

  constructor(ctx: Context, adapter: Adapter, storeHome: string, onChange: () => void) {
    this.#storeHome = storeHome
    this.#adapter = adapter
    ctx.on('session/event', (session, event) => {
      const { type, data } = event
      const turn = this.#turns.get(session)
      if (turn && isFromUser(event)) turn.message ??= textOf(event)
      if (type === 'turn/start') {
        this.#turns.set(session, { turn: String(data?.turn) })
        this.#running.add(session)
      } else if (type === 'turn/end') this.#running.delete(session)
      else return
      onChange()
    })
    ctx.on('agent/disposed', ({ agent }) => void this.#running.delete(agent.session))
  }

  /** A subagent's work belongs to the turn that its root session is in. */
  async turnOf(session: HostSession): Promise<Pick<Origin, 'turn' | 'message'>> {
    const root = this.#adapter.rootOf(session)
    if (!this.#turns.has(root)) {
      // The plugin was loaded in the middle of the turn.
      const log = await this.#adapter.logOf(root.id).catch((error) => logFailure("reading a session's log", error))
      const events = log?.events ?? []
      const start = events.findLastIndex(({ type }) => type === 'turn/start')
      const first = events.slice(start).find(isFromUser)
      const turn = start < 0 ? {} : { turn: String(events[start]?.data?.turn), message: first && textOf(first) }
      if (!this.#turns.has(root)) this.#turns.set(root, turn)
    }
    return this.#turns.get(root) ?? {}
  }

  /** The root sessions in which an agent is at work. */
  get running(): string[] {
    return [...new Set([...this.#running].map((session) => this.#adapter.rootOf(session).id))]
  }

  /** As the Stop button does, and also for the session's subagents. */
  stop(root: string): void {
    const sessions = [...this.#running].filter((session) => this.#adapter.rootOf(session).id === root)
    const agents = sessions.flatMap(({ id }) => this.#adapter.service('agents')?.get(id) ?? [])
    for (const agent of agents) agent.cancel?.({ kind: 'user' }, { keepInbox: true })
  }

  /** Newer hosts forget where a fork came from, so a rewind notes it. */
  async noteParent(session: HostSession, parent: string): Promise<void> {
    if (parentOf(session) === undefined && (await this.#lastTurnTakenOver(session)) > 0) {
      writeWhole(this.#parentFile(session), parent)
    }
  }

  #parentFile({ id }: HostSession): string {
    return join(this.#storeHome, 'forks', encodeURIComponent(id))
  }

  async #lastTurnTakenOver(session: HostSession): Promise<number> {
    return (await this.#adapter.takenOverBy(session)).findLast(({ type }) => type === 'turn/end')?.data?.turn ?? 0
  }

  /** A fork repeats the turns of its parent up to some point, and numbers its own on from there. */
  async inheritedBy(session: HostSession): Promise<Inherited[]> {
    const parent = parentOf(session) ?? readText(this.#parentFile(session))
    if (parent === '') return []
    const known = this.#inherited.get(session.id)
    if (known) return known
    const lastTurn = await this.#lastTurnTakenOver(session)
    const earlier = await this.#adapter.findSession(parent).then((found) => (found ? this.inheritedBy(found) : []))
    const limited = earlier.map((each) => ({ ...each, lastTurn: Math.min(each.lastTurn, lastTurn) }))
    const inherited = [{ session: parent, lastTurn }, ...limited]
    this.#inherited.set(session.id, inherited)
    return inherited
  }

  async turnStart(session: string, turn: string): Promise<TurnStart> {
    const { events } = await this.#adapter.logOf(session)
    const start = events.findIndex(({ type, data }) => type === 'turn/start' && String(data?.turn) === turn)
    if (start < 0) throw new TrashError('unknown-session')
    const first = events.slice(start).find((event) => isFromUser(event) || event.type === 'turn/end')
    return {
      message: first ? textOf(first) : '',
      forkAt: events.slice(0, start).findLast(({ type }) => type === 'turn/end')?.seq,
    }
  }
}
