/**
 * One session's journal: an append-only file, and the calls and entries that it adds up to.
 *
 * Processes share it without locks. Each appends what it wants and then reads the file back, and the order of the
 * lines decides who won.
 */
import { createHash } from 'node:crypto'
import { readSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import {
  inspect,
  type Kind,
  makePrivateFolder,
  mapYielding,
  syncFolder,
  withDescriptor,
  withFile,
  writeAll,
  yieldIfDue,
} from '../base/files.ts'
import { isWithin } from '../base/paths.ts'
import { newToken } from './owner.ts'
import { decodeRecord, encodeRecord } from './records.ts'
import type { EntryFacts, GuardRecord, JournalRecord, Origin, Reason, State, StateRecord } from './records.ts'
import type { Workspace } from './workspaces.ts'

export interface Call extends Origin {
  journal: Journal
  n: number
  by: string
  time: number
  /** The session folder that was in effect. */
  folder: string
  entries: Map<number, Entry>
}

export interface Entry extends EntryFacts {
  id: string
  call: Call
  i: number
  /** Where it was. */
  path: string
  slot: string
  kind: Kind
  reason: Reason
  state: State
  rev: number
  by: string
}

export interface Change extends EntryFacts {
  entry: Entry
  state: State
}

export interface JournalHooks {
  /** Runs before this process first writes to the journal. */
  willWrite(journal: Journal): Promise<void>
  didChange(): void
}

export const isUnfinished = ({ state }: Entry): boolean => state === 'pending' || state === 'restoring' || state === 'purging'
export const callFolder = (call: Call): string => join(call.folder, 'files', String(call.n))
export const storedPath = (entry: Entry): string => join(callFolder(entry.call), entry.slot)

const READ_CHUNK = 1 << 18
const NEWLINE = 0x0a

export class Journal {
  readonly workspace: Workspace
  readonly session: string
  /** The eight characters that stand for the session in folder names and entry ids. */
  readonly tag: string
  readonly file: string
  readonly calls = new Map<number, Call>()
  readonly folders = new Set<string>()
  readonly guardEvents: GuardRecord[] = []
  /** The numbers of the lines that could not be read. */
  readonly damagedLines: number[] = []

  readonly #home: string
  readonly #hooks: JournalHooks
  #lastCall = 0
  #lines = 0
  #bytesRead = 0
  #unfinishedLine: Buffer = Buffer.alloc(0)
  #prepared = false
  /** The file's name has not been synced yet. */
  #isNew = false

  constructor(home: string, workspace: Workspace, session: string, hooks: JournalHooks) {
    this.#home = home
    this.#hooks = hooks
    this.workspace = workspace
    this.session = session
    this.tag = /^(?:session-)?([0-9a-f]{8})/.exec(session)?.[1] ?? createHash('sha256').update(session).digest('hex').slice(0, 8)
    this.file = join(home, 'journals', workspace.id, `${encodeURIComponent(session)}.jsonl`)
  }

  *entries(): Generator<Entry> {
    for (const call of this.calls.values()) yield* call.entries.values()
  }

  /** Takes in what any process has appended since the last look. */
  async refresh(): Promise<void> {
    const bytesBefore = this.#bytesRead
    while (this.#readChunk()) await yieldIfDue()
    if (this.#bytesRead !== bytesBefore) this.#hooks.didChange()
  }

  /** Appends `records` in one write. Pass `durable: false` for facts that recovery can work out again. */
  async append(records: JournalRecord[], { durable = true }: { durable?: boolean } = {}): Promise<void> {
    if (records.length === 0) return
    // A journal that was deleted by hand may have lost its marker too.
    if (!this.#prepared || !inspect(this.file)) await this.#hooks.willWrite(this)
    this.#prepared = true
    const lines = (await mapYielding(records, encodeRecord)).join('')
    await this.refresh()
    if (this.#bytesRead === 0) {
      makePrivateFolder(dirname(this.file))
      this.#isNew = true
    }
    // A line torn by a crash must not swallow the next one.
    const bytes = Buffer.from(this.#unfinishedLine.length > 0 ? `\n${lines}` : lines)
    withDescriptor(this.file, 'a', (file) => writeAll(file, bytes))
    if (durable) {
      await Promise.all([withFile(this.file, 'a', (file) => file.datasync()), this.#isNew && syncFolder(dirname(this.file))])
    }
    this.#isNew &&= !durable
    await this.refresh()
  }

  async addFolder(folder: string): Promise<void> {
    if (!this.folders.has(folder)) await this.append([{ type: 'folder', folder: this.#portable(folder) }], { durable: false })
  }

  /** Starts a call under a number that neither the journal nor `folder` has seen. */
  async addCall(origin: Origin, folder: string): Promise<Call> {
    await this.refresh()
    for (let n = this.#lastCall + 1; ; n++) {
      if (inspect(join(folder, 'files', String(n)))) continue
      const by = newToken()
      await this.append([{ type: 'call', n, by, time: Date.now(), folder: this.#portable(folder), ...origin }], {
        durable: false,
      })
      const call = this.calls.get(n)
      if (call?.by === by) return call
    }
  }

  /**
   * Moves entries on from the state in which the caller saw them.
   * @returns the entries that changed. Another process got to the others first.
   */
  async change(changes: Change[], options?: { durable?: boolean }): Promise<Entry[]> {
    const by = newToken()
    const toRecord = ({ entry, ...rest }: Change): StateRecord => ({
      type: 'state',
      n: entry.call.n,
      i: entry.i,
      by,
      rev: entry.rev + 1,
      ...rest,
    })
    await this.append(changes.map(toRecord), options)
    return changes.map(({ entry }) => entry).filter((entry) => entry.by === by)
  }

  /** Folders in the store's home are recorded relative to it, so that the home can be moved. */
  #portable(folder: string): string {
    return isWithin(this.#home, folder) ? relative(this.#home, folder) : folder
  }

  /** @returns false at the end of the file. */
  #readChunk(): boolean {
    const size = inspect(this.file)?.size ?? 0
    // Deleted or cut short by hand. What was read stays true, and what follows is read from the start.
    if (size < this.#bytesRead) [this.#bytesRead, this.#lines, this.#unfinishedLine] = [0, 0, Buffer.alloc(0)]
    if (size === this.#bytesRead) return false
    const chunk = Buffer.allocUnsafe(Math.min(READ_CHUNK, size - this.#bytesRead))
    const length = withDescriptor(this.file, 'r', (file) => readSync(file, chunk, 0, chunk.length, this.#bytesRead))
    this.#bytesRead += length
    const bytes = Buffer.concat([this.#unfinishedLine, chunk.subarray(0, length)])
    const end = bytes.lastIndexOf(NEWLINE) + 1
    this.#unfinishedLine = bytes.subarray(end)
    for (const line of new TextDecoder().decode(bytes.subarray(0, end)).split('\n').slice(0, -1)) this.#takeLine(line)
    return length > 0 && this.#bytesRead < size
  }

  #takeLine(line: string): void {
    this.#lines++
    const record = decodeRecord(line)
    if (record) this.#apply(record)
    else if (line.trim() !== '') this.damagedLines.push(this.#lines)
  }

  #apply(record: JournalRecord): void {
    switch (record.type) {
      case 'folder':
        this.#noteFolder(record.folder)
        break
      case 'call': {
        const { n, by, time, tool, label, callId } = record
        if (!this.calls.has(n)) this.#noteCall({ n, by, time, tool, label, callId, folder: this.#noteFolder(record.folder) })
        break
      }
      case 'entry': {
        const { n, i, by, state, path, slot, kind, reason, size, why, isOutput } = record
        const call = this.calls.get(n) ?? this.#guessCall(n)
        if (!call || call.entries.has(i)) break
        call.entries.set(i, {
          id: `${this.tag}-${n}-${i}`,
          call,
          i,
          path,
          slot,
          kind,
          reason,
          state,
          rev: 0,
          by,
          size,
          why,
          isOutput,
          to: undefined,
        })
        break
      }
      case 'state': {
        const entry = this.calls.get(record.n)?.entries.get(record.i)
        if (!entry || record.rev <= entry.rev) break
        const { state, rev, by, to, why, size = entry.size, isOutput = entry.isOutput } = record
        Object.assign(entry, { state, rev, by, to, why, size, isOutput })
        break
      }
      case 'guard':
        this.guardEvents.push(record)
        break
      case 'size': {
        const entry = this.calls.get(record.n)?.entries.get(record.i)
        if (entry) entry.size = record.size
      }
    }
  }

  #noteFolder(recorded: string): string {
    const folder = isAbsolute(recorded) ? recorded : join(this.#home, recorded)
    this.folders.add(folder)
    return folder
  }

  #noteCall(facts: Omit<Call, 'journal' | 'entries'>): Call {
    const call = { ...facts, journal: this, entries: new Map() }
    this.calls.set(call.n, call)
    this.#lastCall = Math.max(this.#lastCall, call.n)
    return call
  }

  /** Stands in for a call whose own line is damaged, so that its entries are not spoiled with it. */
  #guessCall(n: number): Call | undefined {
    const folder = [...this.folders].at(-1)
    const time = this.calls.get(this.#lastCall)?.time ?? Date.now()
    return folder === undefined ? undefined : this.#noteCall({ n, by: '', time, tool: 'unknown', label: '', folder })
  }
}
