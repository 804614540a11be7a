/** One workspace's history: its database, the lock for changing it, and how paths are written in it. */
import { randomBytes } from 'node:crypto'
import { rmSync, writeFileSync } from 'node:fs'
import { isAbsolute, join, sep } from 'node:path'
import { DISK_FULL, hasCode, TrashError } from '../base/errors.ts'
import { freeSpace, inspect } from '../base/files.ts'
import { mayBeOnNetwork } from '../base/network.ts'
import { isWithin } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import { Contents } from './content/contents.ts'
import { Database, PAGE } from './database.ts'
import { hasKnownDamage } from './known-damage.ts'
import { Lock } from './lock.ts'
import { FORMAT, SCHEMA } from './schema.ts'
import { forgetUse, wasUsed } from './use.ts'
import type { Workspace } from './workspaces.ts'

export const HISTORY_FILE = 'history.sqlite'

const BUSY_MS = 30_000
const RESERVE = 1 << 20
/** A purge frees the log too. A longer one would inflate the size that it names for a small file. */
const LONGEST_IDLE_LOG = 768 << 10
const LARGEST_BUDGET = 10 * 2 ** 30

/** SQLite's text is UTF-8, so the surrogates that stand for other bytes are written as U+FFFD and four hex digits. */
export const escapeText = (text: string): string =>
  text.replace(/[\uD800-\uDFFF\uFFFD]/gu, (char) => `\uFFFD${char.charCodeAt(0).toString(16)}`)
export const unescapeText = (text: string): string =>
  text.includes('\uFFFD') ? text.replace(/\uFFFD([0-9a-f]{4})/g, (_, hex) => String.fromCharCode(parseInt(hex, 16))) : text

/**
 * All that is recorded about one workspace, in one SQLite file: its steps, their changes, and the versions and content
 * that those refer to. The functions of this folder take it as their first argument, and only they use `db`. Other code
 * groups their calls with `write` and `read`, and makes every change inside `exclusively`.
 */
export class History {
  readonly workspace: Workspace
  readonly storeHome: string
  readonly folder: string
  readonly file: string
  readonly db: Database
  readonly contents: Contents
  readonly monitor: Monitor
  readonly #lock: Lock
  readonly #inode: number | undefined
  readonly #prefix: string

  /** Opens the history in `folder`, or starts one. */
  constructor(workspace: Workspace, folder: string, storeHome: string, monitor: Monitor) {
    this.monitor = monitor
    this.workspace = workspace
    this.storeHome = storeHome
    this.folder = folder
    this.file = join(folder, HISTORY_FILE)
    this.#prefix = join(workspace.path, sep)
    const size = inspect(this.file)?.size
    // A deleted file means a fresh start. An emptied one is damage, although SQLite would open it as a new database.
    if (size === undefined) forgetUse(folder)
    else if (size === 0 && wasUsed(folder)) throw new TrashError('history-damaged', { path: this.file })
    let lock: Lock | undefined
    try {
      this.#lock = lock = new Lock(folder, monitor)
      this.db = this.withReserve(() => this.#open())
    } catch (error) {
      lock?.close()
      throw hasCode(error, 'history-damaged') ? error : new TrashError('history-unusable', { path: this.file }, error)
    }
    this.#inode = inspect(this.file)?.ino
    this.contents = new Contents(this.db, monitor)
  }

  /** False once someone has deleted, replaced or emptied the file under this process. */
  get isOnDisk(): boolean {
    const stats = inspect(this.file)
    return stats !== undefined && stats.ino === this.#inode && stats.size > 0
  }

  /** Every change to the history, or to the files that it accounts for, is made under this lock. Reading needs none. */
  exclusively<Result>(work: () => Result): Result {
    return this.#lock.hold(work)
  }

  /** For work that must not wait, as when it holds the lock of another history. Gives undefined if the lock is taken. */
  ifFree<Result>(work: () => Result): Result | undefined {
    return this.#lock.holdIfFree(work)
  }

  /** Does long work in slices, so that a call need not wait for all of it. `slice` has the lock, and says if more is left. */
  inSlices(slice: () => boolean): void {
    while (this.exclusively(slice)) this.#lock.letOthersIn()
  }

  get isDamaged(): boolean {
    return this.db.isDamaged
  }

  /** @throws TrashError if any process has met damage in it. */
  assertNoKnownDamage(): void {
    if (hasKnownDamage(this.folder)) throw new TrashError('history-damaged', { path: this.file })
  }

  /** One transaction. Only a durable one is sure to outlast a power cut. */
  write<Result>(work: () => Result, options?: { durable?: boolean }): Result {
    return this.db.write(work, options)
  }

  /** Many queries, more quickly than each on its own. */
  read<Result>(work: () => Result): Result {
    return this.db.read(work)
  }

  /** `bulk` trades room and memory for speed, until the next `emptyLongLog`. */
  setPace(pace: 'usual' | 'bulk'): void {
    this.db.setPace(pace)
  }

  /** The bytes that SQLite's log may take at the present pace. */
  get longestLog(): number {
    return this.db.longestLog
  }

  /** Changes when another connection has written. */
  get writesByOthers(): number {
    return this.db.number('PRAGMA data_version')
  }

  /** Changes when anyone has written. */
  get writes(): number {
    return this.writesByOthers + this.db.number('SELECT total_changes()')
  }

  /** A full disk is when recording a loss and purging matter most, so a file holds some room back for a second try. */
  withReserve<Result>(work: () => Result): Result {
    const reserve = join(this.storeHome, 'reserve')
    try {
      return work()
    } catch (error) {
      if (!hasCode(error, ...DISK_FULL) || !inspect(reserve)) throw error
      rmSync(reserve, { force: true })
      return work()
    }
  }

  get isShortOfRoom(): boolean {
    return freeSpace(this.folder) < SPARE_ROOM
  }

  /** Call it between calls. SQLite would empty the log itself, but in the middle of one. */
  emptyLongLog(): void {
    this.db.setPace('usual')
    if ((inspect(`${this.file}-wal`)?.size ?? 0) > LONGEST_IDLE_LOG) {
      this.exclusively(() => this.tryEmptyingLog())
    }
  }

  /** It does not wait for a reader, which may take long. Returns whether the log is empty now. */
  tryEmptyingLog(): boolean {
    this.db.exec('PRAGMA busy_timeout = 0')
    try {
      return !this.db.value('PRAGMA wal_checkpoint(TRUNCATE)')
    } finally {
      this.db.exec(`PRAGMA busy_timeout = ${BUSY_MS}`)
    }
  }

  refillReserve(): void {
    const reserve = join(this.storeHome, 'reserve')
    if (!inspect(reserve) && freeSpace(this.folder) > 4 * RESERVE) writeFileSync(reserve, randomBytes(RESERVE), { mode: 0o600 })
  }

  /** Relative to the workspace and with "/", so that the workspace can be renamed. Other paths stay absolute. */
  stored(path: string): string {
    if (!isWithin(this.workspace.path, path)) return escapeText(path)
    const inside = path.slice(this.#prefix.length) || '.'
    return escapeText(sep === '/' ? inside : inside.replaceAll(sep, '/'))
  }

  pathOf(stored: string): string {
    const path = unescapeText(stored)
    if (isAbsolute(path)) return path
    return path === '.' ? this.workspace.path : this.#prefix + (sep === '/' ? path : path.replaceAll('/', sep))
  }

  getMeta<Value>(key: string): Value | undefined {
    const text = this.db.value<string>('SELECT value FROM meta WHERE key = ?', key)
    return text === undefined ? undefined : JSON.parse(text)
  }

  setMeta(key: string, value: unknown): void {
    if (value === undefined) this.db.run('DELETE FROM meta WHERE key = ?', key)
    else this.db.run('INSERT OR REPLACE INTO meta VALUES (?, ?)', key, JSON.stringify(value))
  }

  /** The bytes that it takes, less what is free inside the file. */
  get size(): number {
    return (this.db.number('PRAGMA page_count') - this.db.number('PRAGMA freelist_count')) * PAGE
  }

  /** The most that it may take. `setting` is 0 unless the user chose a figure. */
  budget(setting: number): number {
    return setting || Math.min(LARGEST_BUDGET, Math.floor((freeSpace(this.folder) + this.size) / 4))
  }

  close(): void {
    this.db.close()
    this.#lock.close()
  }

  #open(): Database {
    const db = new Database(this.file)
    const format = (): number => db.number('PRAGMA user_version')
    try {
      db.exec(`PRAGMA busy_timeout = ${BUSY_MS}; PRAGMA secure_delete = ON`)
      // On macOS a plain sync leaves the bytes in the drive's cache. Other systems ignore these two.
      db.exec('PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON')
      // The log's index is shared memory, which machines cannot share.
      const isShared = mayBeOnNetwork(this.folder)
      db.setPace('usual')
      if (format() === 0) {
        this.exclusively(() => {
          if (format() > 0) return
          db.exec(`PRAGMA page_size = ${PAGE}; PRAGMA auto_vacuum = INCREMENTAL`)
          db.useJournal(isShared ? 'delete' : 'wal')
          db.write(() => db.exec(`${SCHEMA} PRAGMA user_version = ${FORMAT}`))
        })
      }
      if (format() > FORMAT) throw new TrashError('history-too-new', { format: format() })
      // It never changes back to the write-ahead log, since this may be the machine that serves the folder to others.
      db.useJournal(isShared ? 'delete' : undefined)
      return db
    } catch (error) {
      db.close()
      throw error
    }
  }
}
