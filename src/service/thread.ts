/** The host's end of a history's thread. A thread that dies or hangs fails its requests, and the next gets a new one. */
import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { errorOf, type Failure, TrashError } from '../base/errors.ts'
import { ACTIVITIES, type Progress } from '../base/progress.ts'
import { startThread, stopThread } from '../base/threads.ts'
import type { RequestInput, RequestName, RequestOutput } from './requests.ts'
import { Counter, type FromThread, type ThreadSetup, type ToThread } from './thread-messages.ts'

/** Longer than any one file call or statement takes, unless a mount has stopped answering. */
const PATIENCE_MS = 120_000
const CLOSING_MS = 2000

export class Thread {
  /** Why the last upkeep failed, if it did. */
  failure: Failure | undefined
  lastUsed = Date.now()
  readonly #setup: ThreadSetup
  readonly #onChange: () => void
  readonly #pending = new Map<number, PromiseWithResolvers<unknown>>()
  #worker: Worker | undefined
  #watchdog: NodeJS.Timeout | undefined
  #count = 0
  #upkeep: PromiseWithResolvers<void> | undefined

  /** `onChange` is called when the thread has done some work on its own. */
  constructor(storeHome: string, ownsWorkspace: boolean, onChange: () => void) {
    this.#setup = { storeHome, ownsWorkspace, counters: new Int32Array(new SharedArrayBuffer(16)).fill(-1) }
    this.#onChange = onChange
  }

  get progress(): Progress | undefined {
    const { counters } = this.#setup
    const activity = ACTIVITIES[counters[Counter.activity]!]
    return activity && { activity, done: counters[Counter.done]!, total: counters[Counter.total]! }
  }

  get isBusy(): boolean {
    return this.#pending.size > 0 || this.#upkeep !== undefined
  }

  /** Resolves when the upkeep after the last request is over. */
  async idle(): Promise<void> {
    await this.#upkeep?.promise
  }

  ask<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<RequestOutput<Name>> {
    this.lastUsed = Date.now()
    if (this.#setup.ownsWorkspace && 'caller' in input) this.#upkeep ??= Promise.withResolvers()
    return this.#send(name, input) as Promise<RequestOutput<Name>>
  }

  /** A first scan may take long, and a crash at any moment is harmless, so it does not wait for long. */
  async close(): Promise<void> {
    const timeLimit = (): Promise<unknown> => once(AbortSignal.timeout(CLOSING_MS), 'abort')
    if (this.#worker) await Promise.race([this.#send('close', {}).catch(() => undefined), timeLimit()])
    await Promise.race([this.#stop(new TrashError('thread-stopped')), timeLimit()])
  }

  #send(name: ToThread['name'], input: object): Promise<unknown> {
    const worker = (this.#worker ??= this.#start())
    const [id, answer] = [++this.#count, Promise.withResolvers()]
    worker.postMessage({ id, name, input } satisfies ToThread)
    this.#pending.set(id, answer)
    this.#watch()
    return answer.promise
  }

  /** Its timer also keeps the process alive while an answer is due. */
  #watch(): void {
    const { counters } = this.#setup
    let ticks = counters[Counter.ticks]
    this.#watchdog ??= setInterval(() => {
      if (ticks === counters[Counter.ticks]) void this.#stop(new TrashError('disk-not-answering'))
      ticks = counters[Counter.ticks]
    }, PATIENCE_MS)
  }

  #receive(message: FromThread): void {
    if ('upkeep' in message) {
      this.failure = message.failure
      if (message.upkeep === 'done' && this.#pending.size === 0) this.#endUpkeep()
      return this.#onChange()
    }
    const answer = this.#pending.get(message.id)
    this.#pending.delete(message.id)
    if (this.#pending.size === 0) this.#watchdog = void clearInterval(this.#watchdog)
    if (message.failure) answer?.reject(errorOf(message.failure))
    else answer?.resolve(message.output)
  }

  #endUpkeep(): void {
    this.#upkeep?.resolve()
    this.#upkeep = undefined
  }

  async #stop(reason: unknown): Promise<void> {
    const worker = this.#worker
    this.#worker = undefined
    this.#watchdog = void clearInterval(this.#watchdog)
    this.#setup.counters[Counter.activity] = -1
    for (const answer of this.#pending.values()) answer.reject(reason)
    this.#pending.clear()
    this.#endUpkeep()
    if (worker) await stopThread(worker)
  }

  #start(): Worker {
    const worker = startThread('worker', import.meta.url, {
      workerData: this.#setup,
      // A small nursery suits the short-lived results of a scan, and saves a hundred megabytes.
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
    })
    const onGone = (cause?: unknown): void => {
      if (this.#worker === worker) void this.#stop(cause instanceof Error ? cause : new TrashError('thread-stopped'))
    }
    worker
      .on('message', (message) => this.#receive(message))
      .on('error', onGone)
      .on('exit', onGone)
      .unref()
    return worker
  }
}
