/** One writer at a time for a history. SQLite's lock on an empty file serves, since the system frees it when a process dies. */
import { join } from 'node:path'
import type { DatabaseSync } from 'node:sqlite'
import { TrashError } from '../base/errors.ts'
import type { Monitor } from '../base/progress.ts'
import { connect, isBusy } from './database.ts'

const RETRY_MS = 5
const PATIENCE_MS = 10 * 60_000

const pause = (ms: number): unknown => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)

export class Lock {
  readonly #connection: DatabaseSync
  readonly #monitor: Monitor

  /** `folder` is the history's. */
  constructor(folder: string, monitor: Monitor) {
    this.#monitor = monitor
    this.#connection = connect(join(folder, 'lock'))
  }

  /** Runs `work` under the lock. It may be held already. */
  hold<Result>(work: () => Result): Result {
    if (this.#connection.isTransaction) return work()
    for (const started = Date.now(); !this.#take();) {
      if (Date.now() - started > PATIENCE_MS) throw new TrashError('history-busy')
      this.#monitor.report('waiting', 0, 0)
      pause(RETRY_MS * Math.random())
    }
    return this.#releasingAfter(work)
  }

  /** Like `hold`, but while another has the lock it does nothing and gives undefined. */
  holdIfFree<Result>(work: () => Result): Result | undefined {
    if (this.#connection.isTransaction) return work()
    return this.#take() ? this.#releasingAfter(work) : undefined
  }

  /** Pauses between two slices of long work, for as long as someone who waits for the lock needs to get it. */
  letOthersIn(): void {
    if (!this.#connection.isTransaction) pause(RETRY_MS)
  }

  close(): void {
    this.#connection.close()
  }

  #releasingAfter<Result>(work: () => Result): Result {
    try {
      return work()
    } finally {
      this.#connection.exec('ROLLBACK')
    }
  }

  #take(): boolean {
    try {
      this.#connection.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
      return true
    } catch (error) {
      if (!isBusy(error)) throw error
      return false
    }
  }
}

/** Runs `work` under the lock of the history in `folder`, without opening that history. */
export function withLock<Result>(folder: string, monitor: Monitor, work: () => Result): Result {
  const lock = new Lock(folder, monitor)
  try {
    return lock.hold(work)
  } finally {
    lock.close()
  }
}
