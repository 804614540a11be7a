/** The host's end of a history's thread. */
import { once } from 'node:events'
import type { Worker } from 'node:worker_threads'
import { type BirpcReturn, createBirpc } from 'birpc'
import { errorOf, type Failure, TrashError } from '../base/errors.ts'
import { ACTIVITIES, type Progress } from '../base/progress.ts'
import { startThread, stopThread } from '../base/threads.ts'
import type { RequestInput, RequestName, RequestOutput } from './thread-methods.ts'

/** Longer than any one file call or statement takes, unless a mount has stopped answering. */
const PATIENCE_MS = 120_000
const CLOSING_MS = 2000

/** Places in the counters that a thread updates while it is too busy to send messages. */
export const Counter = { ticks: 0, activity: 1, done: 2, total: 3 } as const

export interface ThreadSetup {
  storeHome: string
  counters: Int32Array
  /** It keeps its workspace's snapshot in memory, and copies and folds between requests. */
  ownsWorkspace: boolean
}

/** What a host calls in its thread. A failure is thrown as a `Failure`, since an error would lose its code on the way. */
export interface ThreadCalls {
  ask(name: RequestName, input: object): Promise<unknown>
  close(): Promise<void>
}

/** What a thread calls in its host, after each slice of the follow-up: the copying and folding between requests. */
export interface HostCalls {
  noteFollowUp(isDone: boolean, failure?: Failure): void
}

type Rpc = BirpcReturn<ThreadCalls, HostCalls>

/**
 * A thread that runs methods, one after another. It starts with the first request. If it dies or hangs, its requests
 * fail, and the next request starts a new one. So a host can keep this object for as long as it runs.
 */
export class Thread {
  readonly ownsWorkspace: boolean
  /** Why the last follow-up failed, if it did. */
  failure: Failure | undefined
  lastUsed = Date.now()
  readonly #storeHome: string
  readonly #counters = new Int32Array(new SharedArrayBuffer(16)).fill(-1)
  readonly #onChange: () => void
  #running: { worker: Worker; rpc: Rpc } | undefined
  #watchdog: NodeJS.Timeout | undefined
  #unanswered = 0
  #hasFollowUp = false

  /** `onChange` is called when the thread has done some work on its own. */
  constructor(storeHome: string, ownsWorkspace: boolean, onChange: () => void) {
    this.#storeHome = storeHome
    this.ownsWorkspace = ownsWorkspace
    this.#onChange = onChange
  }

  get progress(): Progress | undefined {
    const read = (counter: number): number => Atomics.load(this.#counters, counter)
    const activity = ACTIVITIES[read(Counter.activity)]
    return activity && { activity, done: read(Counter.done), total: read(Counter.total) }
  }

  get isBusy(): boolean {
    return this.#unanswered > 0 || this.#hasFollowUp
  }

  async ask<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<RequestOutput<Name>> {
    this.lastUsed = Date.now()
    this.#hasFollowUp ||= this.ownsWorkspace && 'caller' in input
    this.#running ??= this.#start()
    return (await this.#watched(this.#running.rpc.ask(name, input))) as RequestOutput<Name>
  }

  /** A first scan may take long, and a crash at any moment is harmless, so it does not wait for long. */
  async close(): Promise<void> {
    const timeLimit = (): Promise<unknown> => once(AbortSignal.timeout(CLOSING_MS), 'abort')
    if (this.#running) await Promise.race([Promise.allSettled([this.#watched(this.#running.rpc.close())]), timeLimit()])
    await Promise.race([this.#stop(new TrashError('thread-stopped')), timeLimit()])
  }

  /** Stops the thread if it shows no sign of life while an answer is due. The timer also keeps the process alive. */
  async #watched(answer: Promise<unknown>): Promise<unknown> {
    let ticks = this.#counters[Counter.ticks]
    this.#watchdog ??= setInterval(() => {
      if (ticks === this.#counters[Counter.ticks]) void this.#stop(new TrashError('disk-not-answering'))
      ticks = this.#counters[Counter.ticks]
    }, PATIENCE_MS)
    this.#unanswered++
    try {
      return await answer
    } catch (error) {
      throw error instanceof Error ? error : errorOf(error as Failure)
    } finally {
      if (--this.#unanswered === 0) this.#watchdog = void clearInterval(this.#watchdog)
    }
  }

  async #stop(reason: Error): Promise<void> {
    const running = this.#running
    this.#running = undefined
    this.#watchdog = void clearInterval(this.#watchdog)
    this.#counters[Counter.activity] = -1
    this.#hasFollowUp = false
    running?.rpc.$close(reason)
    if (running) await stopThread(running.worker)
  }

  #start(): { worker: Worker; rpc: Rpc } {
    const setup: ThreadSetup = { storeHome: this.#storeHome, counters: this.#counters, ownsWorkspace: this.ownsWorkspace }
    // A small nursery suits the short-lived results of a scan, and saves a hundred megabytes.
    const worker = startThread('worker', import.meta.url, { workerData: setup, resourceLimits: { maxYoungGenerationSizeMb: 8 } })
    const calls: HostCalls = {
      noteFollowUp: (isDone, failure) => {
        this.failure = failure
        if (isDone && this.#unanswered === 0) this.#hasFollowUp = false
        this.#onChange()
      },
    }
    const rpc = createBirpc<ThreadCalls, HostCalls>(calls, {
      post: (message) => worker.postMessage(message),
      on: (listener) => void worker.on('message', listener),
      // Work may take any time, as long as the watchdog sees it move.
      timeout: -1,
    })
    const onGone = (cause?: unknown): void => {
      if (this.#running?.worker === worker) void this.#stop(cause instanceof Error ? cause : new TrashError('thread-stopped'))
    }
    worker.on('error', onGone).on('exit', onGone).unref()
    return { worker, rpc }
  }
}
