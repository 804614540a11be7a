/** What the session's process does for its agent. One process may see several sessions, as after `/clear`. */
import { watch } from 'node:fs'
import { attempt, logFailure } from '../../base/debug-log.ts'
import { SessionFiles, setStamp } from '../../store/hook-sessions.ts'
import type { Agent, AgentEvent, Answer, Fields, Serving } from './agent.ts'
import { deny } from './before-call.ts'
import { briefly, catchUpUnasked } from './between-calls.ts'
import { callerOf } from './caller.ts'
import { answerTo, keyOf, textOf } from './events.ts'
import { afterFault } from './fault.ts'
import { followInput } from './input.ts'
import { OwnTools, servesTools } from './own-tools.ts'
import type { ServiceRunner } from './service-runner.ts'
import { type Context, contextOf, sessionIdOf } from './session.ts'

/** An agent also starts its servers for a moment only to list them, which must start no history. */
const TRIAL_MS = 1000
/** An agent writes several lines of its transcript at once. */
const GATHER_MS = 100

const INTERRUPTED = 'safety-trash was stopped while it prepared for this call. It runs again now, so try once more.'

export class ServedAgent {
  readonly #agent: Agent
  readonly #serving: Serving
  readonly #runner: ServiceRunner
  readonly #home: string
  readonly #tools: OwnTools | undefined
  /** The ids of the calls that this process has begun. */
  readonly #begun = new Set<string>()
  /** For each session, an event that leads to it. */
  readonly #sessions = new Map<string, AgentEvent>()
  readonly #transcripts = new Set<string>()
  /** Work between calls changes what an event starts from, so events wait for it. It has a short time limit. */
  #between: Promise<unknown> = Promise.resolve()

  /** `folders` asks the agent where it works. */
  constructor(agent: Agent, serving: Serving, runner: ServiceRunner, folders: () => Promise<string[]>) {
    this.#agent = agent
    this.#serving = serving
    this.#runner = runner
    this.#home = runner.service.levels.storeHome
    this.#tools = servesTools(serving) ? new OwnTools(serving, runner.service, folders) : undefined
  }

  /** The first scan starts with the session, so that it is usually over before the first command. */
  start(): void {
    const raw = this.#serving.firstEvent?.()
    const scan = (): void => {
      if (!raw || this.#sessions.size > 0) return
      // This may also be a new process in the middle of a call, so it closes none.
      this.#unasked(() => catchUpUnasked(this.#contextOf(this.#agent.read(raw)), () => false))
    }
    setTimeout(scan, TRIAL_MS)
  }

  /**
   * Returns what a hook would print. `ifLost` is first given what should be answered if this process dies meanwhile.
   * @throws if `input` is no event.
   */
  async answer(input: Fields, meta: Fields, ifLost: (text: string) => void): Promise<string> {
    const time = Date.now()
    const raw = this.#serving.eventOf(input, meta)
    const event = this.#agent.read(raw)
    this.#noteServed(event)
    ifLost(textOf(this.#agent, event.kind === 'before-call' ? deny(INTERRUPTED) : undefined, raw))
    const handle = async (): Promise<Answer | undefined> => {
      const context = this.#contextOf(event, time)
      if (event.kind !== 'before-call') return answerTo(context, event)
      return this.#tools?.isCalledIn(event) ? this.#tools.announce(context, event, raw) : answerTo(context, event)
    }
    const answering = this.#between.then(handle).catch((error) => {
      logFailure('answering an event', error)
      return afterFault(event, error)
    })
    if (/^(session-start|prompt|turn-end)$/.test(event.kind)) this.#between = answering
    if (event.kind === 'before-call' && event.transcript && this.#agent.input) this.#follow(event.transcript, event)
    return textOf(this.#agent, await answering, raw)
  }

  /** Returns the text for the model. @throws an error whose message is for the model. */
  callTool(name: string, input: Fields, meta: Fields): Promise<string> {
    if (!this.#tools) throw new Error(`There is no tool ${name}.`)
    return this.#tools.call(name, input, meta)
  }

  /** The agent has gone, so no event will end the calls that this process has begun. */
  async leave(): Promise<void> {
    for (const event of this.#sessions.values()) {
      const context = this.#contextOf(event)
      const isOwn = ({ id }: { id: string }): boolean => this.#begun.has(id)
      context.files.setLauncher(undefined)
      if (context.files.calls.some(isOwn)) await catchUpUnasked(context, isOwn)
    }
  }

  #contextOf(event: AgentEvent, time: number = Date.now()): Context {
    return contextOf(event, { agent: this.#agent, home: this.#home, runner: this.#runner, time })
  }

  #unasked(work: () => Promise<unknown>): void {
    this.#between = this.#between.then(work).catch((error) => logFailure('working between calls', error))
  }

  /** A hook of ours may get the same event, and has to pass it over. This is synchronous, so it is done before that hook starts. */
  #noteServed(event: AgentEvent): void {
    const session = sessionIdOf(event, this.#agent)
    if (event.kind === 'before-call') this.#begun.add(event.id)
    attempt('noting an event', () => {
      const files = new SessionFiles(this.#home, session)
      if (event.kind === 'prompt' || !this.#sessions.has(session)) {
        this.#sessions.set(session, { kind: 'other', session, cwd: event.cwd, project: event.project })
        files.setLauncher(process.ppid)
        files.forgetServed()
        // `status` shows when the agent last called, and does not need that more often than once in a turn.
        setStamp(this.#home, this.#agent.id)
      }
      files.noteServed(keyOf(event))
    })
  }

  /** Takes in what the agent writes to a running command as it happens, before a scan could give that to somebody else. */
  #follow(transcript: string, { session, cwd }: AgentEvent): void {
    if (this.#transcripts.has(transcript)) return
    const takeIn = async (): Promise<void> => {
      const context = this.#contextOf({ kind: 'other', session, cwd })
      if (context.files.calls.length > 0) await briefly(context, async () => followInput(context, await callerOf(context)))
    }
    const gathering = setTimeout(() => this.#unasked(takeIn), GATHER_MS)
    // Without it, the next event takes that in.
    attempt('watching a transcript', () => {
      watch(transcript, () => gathering.refresh()).on('error', (error) => logFailure('watching a transcript', error))
      this.#transcripts.add(transcript)
    })
  }
}
