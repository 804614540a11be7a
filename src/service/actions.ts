/** What the browser asks to change. Each session's actions take turns, and their progress is announced. */
import type { Caller } from '../calls/caller.ts'
import type { WebHost } from './host.ts'

export class Actions {
  readonly #host: WebHost
  readonly #last = new Map<string, Promise<unknown>>()

  constructor(host: WebHost) {
    this.#host = host
  }

  isRunningIn(session: string): boolean {
    return this.#last.has(session)
  }

  run<Result>(session: string, work: (caller: Caller) => Promise<Result>): Promise<Result> {
    const running = Promise.resolve(this.#last.get(session)).then(async () => work(await this.#host.userIn(session)))
    const ended = running
      .catch(() => undefined)
      .then(() => {
        if (this.#last.get(session) === ended) this.#last.delete(session)
        return this.#host.service.revisions.announce()
      })
    this.#last.set(session, ended)
    return running
  }
}
