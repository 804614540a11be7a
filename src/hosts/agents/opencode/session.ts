/** Follows one session of opencode and its subagents, and tells our process of each call's start and end, in order. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Answer } from '../agent.ts'
import type { ToolInput } from '../protocol.ts'
import type { CallName } from './api.ts'
import { CALL_VARIABLE, type Configured, type RawHappening, SESSION_VARIABLE } from './events.ts'

/** It reports an interrupted call as failed at once, but gives the command 3 seconds to stop. */
const TIME_TO_STOP_MS = 3500
/** Among what a call waits for, this stands for our own answer. */
const ADMISSION = 'admission'

interface Call extends CallName {
  id: string
  admitted: Promise<Answer>
  /** The ids of the questions that the user has not said yes to. A call that ends with any has never run. */
  waitsFor: Set<string>
  /** Set only if it has waited for the user. */
  startedAt?: number
  returned: PromiseWithResolvers<void>
  hasFailed?: boolean
}

export class Session {
  /** What the model is told in its system prompt. */
  introduction: string | undefined
  readonly #id: string
  readonly #send: (happening: RawHappening) => Promise<Answer>
  readonly #calls = new Map<string, Call>()
  /** The ids of this session and its subagents, as far as they are at work. */
  readonly #busy = new Set<string>()
  /** A failed call has no result to add a note to, so that goes with the next result or prompt. */
  readonly #notes: string[] = []
  /** The events that opencode does not wait for. Those that it does wait for come after them. */
  #queue: Promise<unknown> = Promise.resolve()

  constructor(id: string, send: (happening: RawHappening) => Promise<Answer>) {
    this.#id = id
    this.#send = send
    this.#enqueue(async () => (this.introduction = (await send({ kind: 'session-start' })).forModel))
  }

  get isBusy(): boolean {
    return this.#busy.has(this.#id)
  }

  /** With no `text`, opencode itself tells the model that a subagent in the background has ended. */
  async prompt(sessionID: string, text: string | undefined, isAutomatic: boolean): Promise<Pick<Answer, 'reply' | 'forModel'>> {
    if (sessionID !== this.#id) return {}
    const isQueued = this.isBusy
    await this.#queue
    const { reply } = await this.#tell(
      text === undefined ? { kind: 'jobs-ended', calls: [] } : { kind: 'prompt', text, isQueued, isAutomatic },
    )
    return reply === undefined ? { forModel: this.#takeNotes() } : { reply }
  }

  /** @throws if the call must not run. */
  async beforeCall(name: CallName, tool: Configured & { name: string; input: ToolInput }): Promise<void> {
    const id = this.#idOf(name)
    const admitted = this.#queue.then(() => this.#tell({ kind: 'before-call', id, subagent: this.#subagentIn(name), ...tool }))
    const call: Call = { ...name, id, admitted, waitsFor: new Set([ADMISSION]), returned: Promise.withResolvers() }
    this.#calls.set(id, call)
    const { decision, reason } = await admitted
    if (decision) throw new Error(reason)
    if (call.hasFailed) throw new Error('The call was interrupted before it ran.')
    call.waitsFor.delete(ADMISSION)
  }

  noteQuestion(name: CallName, question: string): void {
    const call = this.#calls.get(this.#idOf(name))
    if (!call) return
    call.waitsFor.add(question)
    this.#enqueue(() => this.#tell({ kind: 'approval', id: call.id, subagent: this.#subagentIn(name) }))
  }

  noteConsent(question: string): void {
    for (const call of this.#calls.values()) if (call.waitsFor.delete(question)) call.startedAt = Date.now()
  }

  /** Returns the variables for the command. One that the user has typed is no call, and gets none. */
  async beforeCommand(name: CallName): Promise<Record<string, string>> {
    const call = this.#calls.get(this.#idOf(name))
    if (!call) return {}
    if (call.startedAt !== undefined) {
      await this.#queue
      await this.#tell({ kind: 'approved', id: call.id })
      call.startedAt = Date.now()
    }
    return { [SESSION_VARIABLE]: this.#id, [CALL_VARIABLE]: call.id }
  }

  /** Returns a note for the model. */
  async afterCall(name: CallName, hasSucceeded: boolean): Promise<string | undefined> {
    const call = this.#calls.get(this.#idOf(name))
    call?.returned.resolve()
    if (!call || call.hasFailed) return undefined
    this.#calls.delete(call.id)
    await this.#queue
    await this.#tell({ kind: 'after-call', id: call.id, startedAt: call.startedAt, hasSucceeded })
    return this.#takeNotes()
  }

  noteFailure(name: CallName, isInterrupted: boolean): void {
    const call = this.#calls.get(this.#idOf(name))
    if (!call || call.hasFailed) return
    call.hasFailed = true
    const isRejected = call.waitsFor.size > 0
    this.#enqueue(async () => {
      const { decision } = await call.admitted
      if (isInterrupted && !isRejected) await Promise.race([call.returned.promise, sleep(TIME_TO_STOP_MS)])
      if (this.#calls.get(call.id) === call) this.#calls.delete(call.id)
      if (!decision) await this.#tell({ kind: 'after-call', id: call.id, startedAt: call.startedAt, isRejected })
    })
  }

  noteStatus(sessionID: string, isBusy: boolean): void {
    if (isBusy) this.#busy.add(sessionID)
    if (isBusy || !this.#busy.delete(sessionID)) return
    for (const call of this.#calls.values()) if (call.sessionID === sessionID) this.noteFailure(call, true)
    const hasBackground = this.#busy.size > 0
    if (!this.isBusy) this.#enqueue(() => this.#tell({ kind: 'turn-end', hasBackground }))
  }

  /** opencode closes the project, and stops its calls. */
  async close(): Promise<void> {
    for (const call of this.#calls.values()) this.noteFailure(call, false)
    await this.#queue
  }

  #subagentIn({ sessionID }: CallName): string | undefined {
    return sessionID === this.#id ? undefined : sessionID
  }

  /** Some models count their calls from 0 in each conversation. */
  #idOf({ sessionID, callID }: CallName): string {
    return sessionID === this.#id ? callID : `${sessionID} ${callID}`
  }

  #enqueue(work: () => Promise<unknown>): void {
    this.#queue = this.#queue.then(work)
  }

  async #tell(happening: RawHappening): Promise<Answer> {
    const answer = await this.#send(happening)
    if (answer.forModel) this.#notes.push(answer.forModel)
    return answer
  }

  #takeNotes(): string | undefined {
    return this.#notes.splice(0).join('\n') || undefined
  }
}
