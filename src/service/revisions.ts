/** A counter of changes that browsers can wait on. */
import { EventEmitter, once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

/** A burst of changes wakes the browser once. */
const GATHER_MS = 40

export class Revisions {
  /** Starts from the clock, so that a page which outlives a restart sees a change. */
  current = Date.now()
  readonly #events = new EventEmitter().setMaxListeners(0)

  announce(): void {
    this.current++
    this.#events.emit('change')
  }

  /** Resolves when the revision is no longer `seen`, or when `signal` aborts. */
  async after(seen: number, signal: AbortSignal): Promise<void> {
    try {
      if (seen === this.current) await once(this.#events, 'change', { signal })
      await sleep(GATHER_MS, undefined, { signal })
    } catch {
      // Aborted, which only ends the wait.
    }
  }
}
