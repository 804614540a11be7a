/** Commands that outlive their call. Each ends with its job or, if it has none, with the agent's turn. */
import type { Context } from '@deepseek-ai/cordis'
import type { HostSession } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** A job's id, or the session whose turn it is. */
type Until = string | HostSession | undefined

/** A quick job can end before its call has returned. */
const MOST_REMEMBERED = 100

export class Jobs {
  readonly #waiting = new Map<Until, (() => void)[]>()
  readonly #ended = new Set<Until>()

  constructor(ctx: Context, runtime: Runtime) {
    runtime.adapter.onJobEnd(({ id }) => {
      this.#ended.add(id)
      if (this.#ended.size > MOST_REMEMBERED) this.#ended.delete(this.#ended.values().next().value)
      this.#end(id)
    })
    ctx.on('session/event', (session, { type }) => void (type === 'turn/end' && this.#end(session)))
    runtime.signal.addEventListener('abort', () => this.#waiting.forEach((_, until) => this.#end(until)))
  }

  add(until: Until, end: () => void): void {
    if (this.#ended.has(until)) end()
    else this.#waiting.set(until, [...(this.#waiting.get(until) ?? []), end])
  }

  #end(until: Until): void {
    const waiting = this.#waiting.get(until) ?? []
    this.#waiting.delete(until)
    for (const end of waiting) end()
  }
}
