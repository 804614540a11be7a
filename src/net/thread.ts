/** The main thread's end of the worker. A worker that dies or hangs fails one request, and the next gets a new one. */
import { once } from 'node:events'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { Pulse, type Requests, type Setup } from './protocol.ts'

/** `worker.ts` beside the source, and `worker.js` beside the bundle. */
const SCRIPT = new URL(`worker${extname(import.meta.url)}`, import.meta.url)

/** Longer than one step takes, such as copying the largest file, unless a mount has stopped answering. */
const PATIENCE_MS = 60_000

export class Thread {
  readonly #setup: Setup
  readonly #pulse: Int32Array
  #worker: Worker | undefined

  constructor(setup: Omit<Setup, 'pulse'>) {
    this.#setup = { ...setup, pulse: new SharedArrayBuffer(16) }
    this.#pulse = new Int32Array(this.#setup.pulse)
  }

  /** How far the copying that is under way has got. */
  get progress(): { done: number; total: number } | undefined {
    const total = this.#pulse[Pulse.toCopy]!
    return total > 0 ? { done: this.#pulse[Pulse.copied]!, total } : undefined
  }

  /** One at a time. After a failure the worker starts again from what is on disk, as after a crash. */
  async ask<Name extends keyof Requests>(
    name: Name,
    ...[argument]: Parameters<Requests[Name]>
  ): Promise<Awaited<ReturnType<Requests[Name]>>> {
    const worker = (this.#worker ??= this.#start())
    const gone = new AbortController()
    const onExit = (): void => gone.abort(new Error("the net's worker stopped"))
    let steps = this.#pulse[Pulse.steps]
    const watchdog = setInterval(() => {
      if (steps === this.#pulse[Pulse.steps]) gone.abort(new Error('the disk stopped answering'))
      steps = this.#pulse[Pulse.steps]
    }, PATIENCE_MS)
    try {
      worker.once('exit', onExit)
      // oxlint-disable-next-line unicorn/require-post-message-target-origin -- This is no window.
      worker.postMessage([name, argument])
      const [{ result, failure }] = await once(worker, 'message', { signal: gone.signal })
      if (failure) throw Object.assign(new Error(failure.message), { code: failure.code })
      return result
    } catch (error) {
      await this.stop()
      throw gone.signal.reason ?? error
    } finally {
      clearInterval(watchdog)
      worker.off('exit', onExit)
    }
  }

  async stop(): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    this.#pulse[Pulse.toCopy] = 0
    // One that is stuck in a system call cannot be stopped, and does nothing more once that returns.
    await Promise.race([worker?.terminate(), once(AbortSignal.timeout(1000), 'abort')])
  }

  #start(): Worker {
    // A small nursery suits the short-lived results of a sweep, and saves a hundred megabytes.
    const worker = new Worker(SCRIPT, {
      workerData: this.#setup,
      execArgv: ['--no-warnings'],
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
    const forget = (): void => {
      if (this.#worker === worker) this.#worker = undefined
    }
    worker.on('error', forget).on('exit', forget).unref()
    return worker
  }
}
