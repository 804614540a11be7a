/** A thin layer over `node:sqlite`: cached statements, transactions, and rows as arrays. */
import { dirname } from 'node:path'
import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { keepHeapSmall, MANY_ROWS } from '../base/heap.ts'
import { TrashError } from '../base/errors.ts'
import { noteDamage } from './known-damage.ts'

/** Some versions of Node announce that the module is experimental, which is nothing that a user could act on. */
export function loadSqlite(): typeof import('node:sqlite') {
  const { emitWarning } = process
  process.emitWarning = () => {}
  try {
    return process.getBuiltinModule('node:sqlite')
  } finally {
    process.emitWarning = emitWarning
  }
}

export const connect = (path: string, options: object = {}): DatabaseSync => new (loadSqlite().DatabaseSync)(path, options)

/** A list is bound as JSON, for `IN ${LIST}`. */
export type Value = SQLInputValue | undefined | boolean | (number | string)[]

export const LIST = '(SELECT value FROM json_each(?))'

function bindable(value: Value): SQLInputValue {
  if (typeof value === 'boolean') return Number(value)
  return Array.isArray(value) ? JSON.stringify(value) : (value ?? null)
}

interface Prepared {
  statement: StatementSync
  /** For each `?`, which of the values it takes. Absent if they come in order. */
  order?: number[]
}

/** Node 22.19 cannot bind a numbered parameter such as `?2` by its position, so each becomes a plain `?`. */
function withoutNumbers(sql: string): { text: string; order?: number[] } {
  if (!/\?\d/.test(sql)) return { text: sql }
  const order: number[] = []
  const text = sql.replace(/'[^']*'|\?(\d*)/g, (literal, number: string | undefined) => {
    if (number === undefined) return literal
    order.push(number ? Number(number) - 1 : Math.max(-1, ...order) + 1)
    return '?'
  })
  return { text, order }
}

const MOST_STATEMENTS = 500

export const PAGE = 16_384

/**
 * In bytes: how long the log grows before it is copied into the file, which takes two syncs; what is left of the log
 * then; and the cache. `bulk` trades room and memory for speed.
 */
const PACES = {
  usual: { longestLog: 16 << 20, emptiedLog: 1 << 20, cache: 8 << 20 },
  bulk: { longestLog: 128 << 20, emptiedLog: 128 << 20, cache: 16 << 20 },
}

/** By journal mode. With a rollback journal, less than FULL risks the file itself, and only EXTRA syncs the commit. */
const SYNCING = {
  wal: { usual: 'NORMAL', durable: 'FULL' },
  delete: { usual: 'FULL', durable: 'EXTRA' },
}

const SQLITE_BUSY = 5
/** SQLITE_CORRUPT and SQLITE_NOTADB. */
const SQLITE_DAMAGE = [11, 26]

export const isBusy = (error: unknown): boolean => (error as { errcode?: number }).errcode === SQLITE_BUSY

export class Database {
  /** Set once a statement has met damage in the file. */
  isDamaged = false
  readonly #path: string
  readonly #connection: DatabaseSync
  readonly #statements = new Map<string, Prepared>()

  #pace: keyof typeof PACES | undefined
  #journal: keyof typeof SYNCING = 'delete'

  /** `isWreck` is for a damaged file. It is opened read-only, and one that was cut short can be read up to the cut. */
  constructor(path: string, { isWreck = false }: { isWreck?: boolean } = {}) {
    this.#path = path
    this.#connection = connect(path, isWreck ? { readOnly: true, defensive: false } : {})
    if (isWreck) this.exec('PRAGMA writable_schema = ON')
  }

  get isInTransaction(): boolean {
    return this.#connection.isTransaction
  }

  get longestLog(): number {
    return PACES[this.#pace ?? 'usual'].longestLog
  }

  setPace(pace: keyof typeof PACES): void {
    if (pace === this.#pace) return
    const { longestLog, emptiedLog, cache } = PACES[(this.#pace = pace)]
    this.exec(
      `PRAGMA wal_autocheckpoint = ${longestLog / PAGE}; PRAGMA journal_size_limit = ${emptiedLog}; PRAGMA cache_size = -${cache >> 10}`,
    )
  }

  /**
   * Changes the file's journal mode, or with none follows the one that it has. While another connection has a log open
   * it stays, and a later opening makes the change.
   */
  useJournal(mode?: keyof typeof SYNCING): void {
    try {
      if (mode) this.exec(`PRAGMA journal_mode = ${mode}`)
    } catch (error) {
      if (!isBusy(error)) throw error
    }
    this.#journal = this.value('PRAGMA journal_mode') === 'wal' ? 'wal' : 'delete'
  }

  exec(sql: string): void {
    this.#noticingDamage(() => this.#connection.exec(sql))
  }

  /** Returns the id of the last row that was inserted. */
  run(sql: string, ...values: Value[]): number {
    return Number(this.#execute(sql, values, (statement, bound) => statement.run(...bound)).lastInsertRowid)
  }

  all<Row extends unknown[]>(sql: string, ...values: Value[]): Row[] {
    return this.#execute(sql, values, (statement, bound) => statement.all(...bound)) as unknown as Row[]
  }

  /** Like `all(…).map`, but it holds one row at a time. `convert` must not run the same query. */
  map<Row extends unknown[], Result>(sql: string, values: Value[], convert: (row: Row) => Result): Result[] {
    const results: Result[] = []
    this.each<Row>(sql, values, (row) => {
      if (results.length === MANY_ROWS) keepHeapSmall()
      results.push(convert(row))
    })
    return results
  }

  /** `visit` must not run the same query. */
  each<Row extends unknown[]>(sql: string, values: Value[], visit: (row: Row) => void): void {
    this.#execute(sql, values, (statement, bound) => {
      for (const row of statement.iterate(...bound)) visit(row as unknown as Row)
    })
  }

  one<Row extends unknown[]>(sql: string, ...values: Value[]): Row | undefined {
    return this.#execute(sql, values, (statement, bound) => statement.get(...bound)) as unknown as Row | undefined
  }

  /** The first column of the first row. NULL gives undefined. */
  value<Result>(sql: string, ...values: Value[]): Result | undefined {
    return this.one<[Result | null]>(sql, ...values)?.[0] ?? undefined
  }

  /** For a count, a total or a pragma. No row and NULL give 0. */
  number(sql: string, ...values: Value[]): number {
    return this.value<number>(sql, ...values) ?? 0
  }

  has(sql: string, ...values: Value[]): boolean {
    return this.one(sql, ...values) !== undefined
  }

  column<Result>(sql: string, ...values: Value[]): Result[] {
    return this.all<[Result]>(sql, ...values).map(([value]) => value)
  }

  /**
   * Runs `work` in a transaction, or in the one that is open. Only a durable one is sure to outlast a power cut, and
   * with it all that came before.
   */
  write<Result>(work: () => Result, { durable = false }: { durable?: boolean } = {}): Result {
    if (this.isInTransaction) return work()
    this.exec(`PRAGMA synchronous = ${SYNCING[this.#journal][durable ? 'durable' : 'usual']}; BEGIN IMMEDIATE`)
    try {
      const result = work()
      this.exec('COMMIT')
      return result
    } finally {
      if (this.isInTransaction) this.exec('ROLLBACK')
    }
  }

  /** Runs many queries under one read lock. Taking that lock costs more than a small query does. */
  read<Result>(work: () => Result): Result {
    if (this.isInTransaction) return work()
    this.exec('BEGIN')
    try {
      return work()
    } finally {
      if (this.isInTransaction) this.exec('COMMIT')
    }
  }

  /** Commits in the middle of a `write`, so that the log need not grow as large as all that is written. */
  commitSoFar(): void {
    this.exec('COMMIT; BEGIN IMMEDIATE')
  }

  close(): void {
    this.#connection.close()
  }

  #noticingDamage<Result>(work: () => Result): Result {
    try {
      return work()
    } catch (error) {
      // The low byte is the primary code.
      if (!SQLITE_DAMAGE.includes(((error as { errcode?: number }).errcode ?? 0) & 0xff)) throw error
      if (!this.isDamaged) noteDamage(dirname(this.#path))
      this.isDamaged = true
      throw new TrashError('history-damaged', { path: this.#path }, error)
    }
  }

  #execute<Result>(sql: string, values: Value[], use: (statement: StatementSync, bound: SQLInputValue[]) => Result): Result {
    return this.#noticingDamage(() => {
      const { statement, order } = this.#prepared(sql)
      return use(statement, order ? order.map((at) => bindable(values[at])) : values.map(bindable))
    })
  }

  #prepared(sql: string): Prepared {
    let prepared = this.#statements.get(sql)
    if (!prepared) {
      // A search puts its text into the SQL, so without a bound the cache would grow with each.
      if (this.#statements.size >= MOST_STATEMENTS) this.#statements.clear()
      const { text, order } = withoutNumbers(sql)
      prepared = { statement: this.#connection.prepare(text), order }
      prepared.statement.setReturnArrays(true)
      this.#statements.set(sql, prepared)
    }
    return prepared
  }
}
