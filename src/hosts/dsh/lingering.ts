/** Commands that outlive their call. Each is settled when its job ends or, if it has none, with the agent's turn. */
import type { Context } from '@deepseek-ai/cordis'
import type { Ending } from '../../protection.ts'
import type { HostSession } from './dsh.ts'
import type { Runtime } from './runtime.ts'

type Settle = (how: Ending) => void

/** A quick job can end before its call has returned. */
const MOST_REMEMBERED = 100

export class Lingering {
  readonly #waiting = new Map<string | HostSession | undefined, Settle[]>()
  readonly #endedJobs = new Map<string, Ending>()

  constructor(ctx: Context, runtime: Runtime) {
    runtime.adapter.onJobEnd(({ id, status }) => {
      const how = status === 'completed' ? 'completed' : 'stopped'
      this.#endedJobs.set(id, how)
      if (this.#endedJobs.size > MOST_REMEMBERED) this.#endedJobs.delete(this.#endedJobs.keys().next().value!)
      this.#end(id, how)
    })
    ctx.on('session/event', (session, { type }) => void (type === 'turn/end' && this.#end(session, 'stopped')))
    runtime.signal.addEventListener('abort', () => this.#waiting.forEach((_, key) => this.#end(key, 'stopped')))
  }

  /** `until` is a job's id, or the session whose turn it is. */
  add(until: string | HostSession | undefined, settle: Settle): void {
    const ended = typeof until === 'string' ? this.#endedJobs.get(until) : undefined
    if (ended) settle(ended)
    else this.#waiting.set(until, [...(this.#waiting.get(until) ?? []), settle])
  }

  #end(key: string | HostSession | undefined, how: Ending): void {
    const waiting = this.#waiting.get(key) ?? []
    this.#waiting.delete(key)
    for (const settle of waiting) settle(how)
  }
}
