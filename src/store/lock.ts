/** One writer at a time for a history. SQLite's lock on an empty file serves, since the system frees it when a process dies. */
import type { DatabaseSync } from 'node:sqlite'
import { TrashError } from '../base/errors.ts'
import type { Monitor } from '../base/progress.ts'
import { connect } from './database.ts'

const SQLITE_BUSY = 5
const RETRY_MS = 5
const PATIENCE_MS = 10 * 60_000

export class Lock {
  readonly #connection: DatabaseSync
  readonly #monitor: Monitor

  constructor(path: string, monitor: Monitor) {
    this.#monitor = monitor
    this.#connection = connect(path)
  }

  /** Runs `work` under the lock. It may be held already. */
  hold<Result>(work: () => Result): Result {
    if (this.#connection.isTransaction) return work()
    for (const started = Date.now(); !this.#take();) {
      if (Date.now() - started > PATIENCE_MS) throw new TrashError('history-busy')
      this.#monitor.report('waiting', 0, 0)
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS * Math.random())
    }
    try {
      return work()
    } finally {
      this.#connection.exec('ROLLBACK')
    }
  }

  close(): void {
    this.#connection.close()
  }

  #take(): boolean {
    try {
      this.#connection.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
      return true
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) throw error
      return false
    }
  }
}
