/** Keeps what one call is about to lose: record the intent, secure the files, and settle once the call has run. */
import * as fs from 'node:fs'
import { dirname } from 'node:path'
import { causeOf, TrashError, unless } from '../base/errors.ts'
import { inspect, kindOf, mapYielding, renameOwn, renameToFreeName } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { needsCopy, removeTree } from '../base/tree.ts'
import { clipped, quoted } from '../base/text.ts'
import { type Call, type Entry, type Journal, storedPath } from './journal.ts'
import { type Location, makeTrashFolder, prepareFolder } from './locations.ts'
import { newToken } from './owner.ts'
import type { EntryRecord, Origin, Reason } from './records.ts'
import { settlePending } from './settle.ts'
import { draftPath, fillSlot } from './slot-files.ts'
import { Slots } from './slots.ts'
import { copyWhole } from './space.ts'
import { makeStandIn } from './stand-in.ts'

const LONGEST_LABEL = 2000

/** What is known about an entry before it has a number. */
export type Loss = Pick<EntryRecord, 'path' | 'kind' | 'reason' | 'size' | 'why' | 'isOutput'>

export class Keeper {
  readonly journal: Journal
  readonly #origin: Origin
  readonly #folderFor: (location: Location) => string
  #location: Location
  readonly #slots: Slots
  readonly #entries: Entry[] = []
  #call: Promise<Call> | undefined
  #count = 0

  /** Nothing is written, and `folderFor` is not asked, until there is something to keep. */
  constructor(journal: Journal, origin: Origin, location: Location, folderFor: (location: Location) => string) {
    this.journal = journal
    this.#origin = { ...origin, label: clipped(origin.label, LONGEST_LABEL) }
    this.#location = location
    this.#folderFor = folderFor
    this.#slots = new Slots(journal.workspace.path)
  }

  get entries(): readonly Entry[] {
    return this.#entries
  }

  /**
   * Moves each path into the trash and leaves a stand-in for the real command to delete. What cannot be renamed is
   * copied and stays in place. The paths are real, and none lies in another. `settle` must follow, also on failure.
   */
  move(paths: string[]): Promise<void> {
    return this.#secure(paths, 'deleted', async (entry, stats) => {
      // A link is as cheap to copy.
      if (stats.isSymbolicLink() || isShared(stats)) return copyIn(entry)
      const standIn = draftPath(entry.call)
      makeStandIn(standIn, stats)
      try {
        if (await renameOrCopyIn(entry)) fs.renameSync(standIn, raw(entry.path))
      } catch (error) {
        if (inspect(storedPath(entry))) renameToFreeName(storedPath(entry), entry.path)
        throw error
      } finally {
        if (inspect(standIn)) await removeTree(standIn)
      }
    })
  }

  /** Copies each path into the trash and leaves the original alone. `settle` must follow, also on failure. */
  copy(paths: string[], reason: Reason): Promise<void> {
    return this.#secure(paths, reason, copyIn)
  }

  /** Takes `path` away into the trash, with no command to follow. */
  async take(path: string, reason: Reason): Promise<Entry> {
    const first = this.#entries.length
    try {
      await this.#secure([path], reason, async (entry, stats) => {
        // Any other failure, such as a file that a program has locked, would stop the removal half way.
        if (!isShared(stats) && unless(['EXDEV'], () => renameOwn(path, storedPath(entry)) ?? true)) return
        await copyIn(entry)
        await removeTree(path)
      })
    } finally {
      await settlePending(this.journal, this.#entries.slice(first))
    }
    const entry = this.#entries[first]
    if (entry?.state !== 'kept') throw new TrashError(`${quoted(path)} is not a file, a folder or a link`)
    return entry
  }

  /**
   * Keeps what is already lost and has a copy elsewhere. `build` writes the losses at the given indexes to the given
   * paths, and returns why for each that it could not. A loss that has a `why` is only listed.
   */
  async adopt(
    losses: Loss[],
    build: (drafts: { at: number; draft: string }[]) => Promise<(string | undefined)[]>,
  ): Promise<void> {
    if (losses.length === 0) return
    // There is no refusing any more, so a trash that is unusable, or that the command has wiped, must not stand in the way.
    await this.open()
      .then(({ folder }) => prepareFolder(this.journal, folder))
      .catch(() => this.#reopenAtHome())
    const call = await this.open()
    const drafts = await mapYielding(
      losses.keys().filter((at) => losses[at]!.why === undefined),
      (at) => ({ at, draft: draftPath(call) }),
    )
    try {
      const failures = await build(drafts)
      const whys = new Map(drafts.map(({ at }, index) => [at, failures[index]]))
      const entries = await this.#record(losses.map((loss, at) => ({ ...loss, why: loss.why ?? whys.get(at) })))
      const built = drafts.filter(({ at }) => whys.get(at) === undefined)
      await mapYielding(built, ({ at, draft }) => renameOwn(draft, storedPath(entries[at]!)))
      await this.journal.change(
        built.map(({ at }) => ({ entry: entries[at]!, state: 'kept' })),
        { durable: false },
      )
    } catch (error) {
      await mapYielding(drafts, ({ draft }) => removeTree(draft))
      throw error
    }
  }

  /**
   * Puts back or lets go of whatever the call did not destroy after all.
   * @returns the entries for what it did.
   */
  async settle(): Promise<Entry[]> {
    await settlePending(this.journal, this.#entries)
    return this.#entries.filter((entry) => entry.state !== 'released')
  }

  /** Writes the intent to keep `losses`. One with a `why` is only listed, as not kept. */
  async #record(losses: Loss[]): Promise<Entry[]> {
    if (losses.length === 0) return []
    const call = await this.open()
    const by = newToken()
    const records = await mapYielding(losses, (loss): EntryRecord => {
      const state = loss.why === undefined ? 'pending' : 'not-kept'
      return { type: 'entry', n: call.n, i: ++this.#count, by, state, slot: this.#slots.take(loss.path), ...loss }
    })
    try {
      await this.journal.append(records)
    } finally {
      await this.journal.refresh()
      for (const { i } of records) if (call.entries.has(i)) this.#entries.push(call.entries.get(i)!)
    }
    const entries = records.flatMap(({ i }) => call.entries.get(i) ?? [])
    if (entries.length < records.length) throw new TrashError(`the journal ${quoted(this.journal.file)} did not take the record`)
    const parents = entries.filter((entry) => entry.state === 'pending').map((entry) => dirname(storedPath(entry)))
    await mapYielding(new Set(parents), makeTrashFolder)
    return entries
  }

  /** Records the call itself. Keeping something does that too. */
  open(): Promise<Call> {
    const addCall = async (): Promise<Call> => {
      const folder = this.#folderFor(this.#location)
      await prepareFolder(this.journal, folder)
      return this.journal.addCall(this.#origin, folder)
    }
    return (this.#call ??= addCall())
  }

  #reopenAtHome(): Promise<Call> {
    this.#location = { kind: 'default' }
    this.#call = undefined
    return this.open()
  }

  async #secure(paths: string[], reason: Reason, secure: (entry: Entry, stats: fs.Stats) => Promise<void>): Promise<void> {
    const seen = await mapYielding(paths, (path) => ({ path, stats: inspect(path) }))
    const found = seen.flatMap(({ path, stats }) => (stats && kindOf(stats) !== 'special' ? { path, stats } : []))
    const losses = found.map(({ path, stats }) => ({
      path,
      reason,
      kind: kindOf(stats),
      size: stats.isDirectory() ? undefined : stats.size,
    }))
    const entries = await this.#record(losses).catch((error) => Promise.reject(notKept(paths[0]!, error)))
    await mapYielding(entries, (entry, at) =>
      secure(entry, found[at]!.stats).catch((error) => Promise.reject(notKept(entry.path, error))),
    )
  }
}

function notKept(path: string, error: unknown): TrashError {
  return new TrashError(`${quoted(path)} could not be kept: ${causeOf(error)}`, { cause: error })
}

/** A file with a second name could still be rewritten through that name, so it is copied. */
const isShared = (stats: fs.Stats): boolean => stats.isFile() && stats.nlink > 1

/** @returns true if the original has left its place, false if it was copied and is still there. */
async function renameOrCopyIn(entry: Entry): Promise<boolean> {
  try {
    fs.renameSync(raw(entry.path), raw(storedPath(entry)))
    return true
  } catch (error) {
    if (!needsCopy(error)) throw error
    await copyIn(entry)
    return false
  }
}

function copyIn(entry: Entry): Promise<void> {
  return fillSlot(entry, (draft) => copyWhole(entry.path, draft))
}
