/** The session's process works on the history as DSH does: in the service's threads, which also do the upkeep between calls. */
import { logFailure } from '../../base/debug-log.ts'
import { hasCode, TrashError } from '../../base/errors.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Commands } from '../../calls/notes.ts'
import { Service } from '../../service/service.ts'
import { INSTRUCTIONS } from '../../service/tools.ts'
import { scanWhileWaiting } from './approval.ts'
import { type Ask, claimUpkeep, INTRODUCTION, type Runner } from './runner.ts'

const isThreadGone = (error: unknown): boolean =>
  !(error instanceof TrashError) || hasCode(error, 'thread-stopped', 'disk-not-answering')

export class ServiceRunner implements Runner {
  readonly commands: Commands
  readonly introduction: string
  readonly outlivesCall = true
  readonly service: Service
  readonly quietCalls = new Set<string>()
  #isClosed = false

  constructor(home: string, commands: Commands) {
    this.commands = commands
    // The server's description has these instructions too, but an agent may cut that short.
    this.introduction = commands === 'tools' ? INSTRUCTIONS : INTRODUCTION
    this.service = new Service(home, {}, logFailure, { isDue: () => claimUpkeep(home) })
  }

  /** If the thread has crashed or hung, the second try gets a new one. */
  readonly ask: Ask = (name, input) =>
    this.service.ask(name, input).catch((error) => {
      if (this.#isClosed || !isThreadGone(error)) throw error
      logFailure(`asking for ${name}`, error)
      return this.service.ask(name, input)
    })

  /** The thread answers in order, so the next call waits for this scan. */
  async catchUp(caller: Caller): Promise<void> {
    this.service.ask('prepare', { caller }).catch((error) => this.#isClosed || logFailure('scanning the workspace', error))
  }

  async within(limitMs: number, work: () => Promise<unknown>): Promise<boolean> {
    const late = Promise.withResolvers<boolean>()
    const timer = setTimeout(late.resolve, limitMs, false)
    return Promise.race([work().then(() => true), late.promise]).finally(() => clearTimeout(timer))
  }

  watchApproval(caller: Caller, call: string): void {
    scanWhileWaiting(this.ask, caller, call).catch((error) => logFailure('scanning during an approval', error))
  }

  afterTurn(caller: Caller): void {
    void this.catchUp(caller)
  }

  close(): Promise<void> {
    this.#isClosed = true
    return this.service.close()
  }
}
