/** Runs the sweeps of a workspace's thread between its requests, at a bounded share of one core. */
import { setImmediate, setTimeout as sleep } from 'node:timers/promises'
import { logFailure } from '../base/debug-log.ts'
import type { Engine } from '../calls/engine.ts'
import { needsSweep, sweep } from '../calls/sweep.ts'

const SHARE = 1 / 40
/** The host is still passing the call's result on. */
const AFTER_CALL_MS = 100

/** It sweeps only after a request, so an idle session has no timer. */
export class Sweeper {
  readonly #onScan: () => void
  #wanted: Engine | undefined
  #isRunning = false
  #notBefore = 0

  /** `onScan` is called when a sweep has had something to record. */
  constructor(onScan: () => void) {
    this.#onScan = onScan
  }

  /** Call it after each request. */
  schedule(engine: Engine): void {
    if (!needsSweep(engine)) return
    this.#wanted = engine
    if (!this.#isRunning) void this.#run()
  }

  async #run(): Promise<void> {
    this.#isRunning = true
    while (this.#wanted) {
      await sleep(Math.max(AFTER_CALL_MS, this.#notBefore - performance.now()), undefined, { ref: false })
      const engine = this.#wanted
      this.#wanted = undefined
      // The calls stay unchecked, and the next full scan makes up for it.
      await this.#sweep(engine).catch((error) => logFailure('sweeping', error))
    }
    this.#isRunning = false
  }

  async #sweep(engine: Engine): Promise<void> {
    const slices = sweep(engine)
    this.#notBefore = performance.now()
    while (engine.journal) {
      const started = performance.now()
      const { done, value: hasScanned } = slices.next()
      this.#notBefore += (performance.now() - started) / SHARE
      if (done) return void (hasScanned && this.#onScan())
      await setImmediate()
    }
  }
}
