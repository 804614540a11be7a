/** Brings entries back. Nothing that is in the way is ever destroyed. */
import { mkdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { causeOf, TrashError, unless } from '../base/errors.ts'
import { inspect, type Kind, kindOf, renameToFreeName, yieldIfDue } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { isWithin } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { quoted } from '../base/text.ts'
import { freeName, placeFor } from './destination.ts'
import { type Entry, storedPath } from './journal.ts'
import type { Keeper } from './keeper.ts'
import { assertUnmoved } from './locations.ts'
import { COPY_MISSING } from './settle.ts'
import { emptySlot, pruneSlots } from './slot-files.ts'
import { copyWhole } from './space.ts'
import { removeStandIn } from './stand-in.ts'

/** An entry, or one thing inside a kept folder. */
export interface Item {
  entry: Entry
  /** Relative to the entry. It is copied out, and the entry stays whole. */
  part?: string
}

export interface RestoreOptions {
  /** Takes whatever has the name into the trash first. Without it, a taken name gives `name (restored-1).ext`. */
  replaceWith?: Keeper
  /** Throws if the real path `place` may not be written. */
  authorize?: (place: string) => void
  onProgress?: (done: number) => void
}

export type RestoreOutcome = { item: Item; to: string; replaced?: Entry; error?: undefined } | { item: Item; error: string }

export const originalPath = ({ entry, part = '' }: Item): string => join(entry.path, part)

/** Restores each item, folders before what lay in them. One failure does not stop the rest. */
export async function restore(items: Item[], options: RestoreOptions = {}): Promise<RestoreOutcome[]> {
  const outcomes: RestoreOutcome[] = []
  for (const item of items.toSorted((a, b) => originalPath(a).length - originalPath(b).length)) {
    outcomes.push(await restoreOne(item, options).catch((error) => ({ item, error: causeOf(error) })))
    options.onProgress?.(outcomes.length)
    await yieldIfDue()
  }
  await pruneSlots(items.map(({ entry }) => entry).filter((entry) => entry.state === 'restored'))
  return outcomes
}

/** The real path of an item in the trash, after checking that no link leads out on the way to it. */
export function locate({ entry, part = '' }: Item): string {
  const stored = storedPath(entry)
  const path = join(stored, part)
  if (!isWithin(stored, path)) throw new TrashError(`${quoted(part)} is not inside the kept folder`)
  assertUnmoved(path)
  return path
}

function whyUnavailable({ state, to, why }: Entry): string {
  if (state === 'restored') return `it was already restored, to ${quoted(to ?? '')}`
  if (state === 'not-kept') return `it was not kept: ${why}`
  return state === 'purged' || state === 'released'
    ? 'it is no longer in the trash'
    : 'something else is working on it; try again'
}

async function restoreOne(item: Item, { replaceWith, authorize }: RestoreOptions): Promise<RestoreOutcome> {
  const { entry, part } = item
  const { journal } = entry.call
  await journal.refresh()
  if (entry.state !== 'kept') throw new TrashError(whyUnavailable(entry))
  const source = locate(item)
  const stats = inspect(source)
  if (!stats) throw new TrashError(part ? 'the kept folder holds nothing of that name' : COPY_MISSING)
  const place = placeFor(originalPath(item), journal.workspace.path)
  authorize?.(place)

  const [claimed] = await journal.change([{ entry, state: 'restoring', to: place }])
  if (!claimed) throw new TrashError(whyUnavailable(entry))
  const staging = stagingPath(entry)
  let replaced: Entry | undefined
  let to: string | undefined
  try {
    mkdirSync(raw(dirname(place)), { recursive: true })
    removeStandIn(place)
    // The copy comes before the current file leaves, so that a full disk changes nothing.
    let staged = Boolean(part) || stats.dev !== inspect(dirname(place))?.dev
    if (staged) await copyWhole(source, staging)
    if (replaceWith && inspect(place)) replaced = await replaceWith.take(place, 'overwritten')
    // Two mounts of one device refuse a rename too.
    if (!staged) to = unless(['EXDEV'], () => publish(source, place, kindOf(stats)))
    if (!staged && !to) await copyWhole(source, staging)
    staged = !to
    to ??= publish(staging, place, kindOf(stats))
    if (staged && !part) await emptySlot(entry)
    return { item, to, replaced }
  } finally {
    await removeTree(staging)
    await journal.change([to && !part ? { entry, state: 'restored', to } : { entry, state: 'kept' }], { durable: false })
  }
}

function publish(from: string, place: string, kind: Kind): string {
  for (;;) {
    const name = freeName(place, kind)
    if (renameToFreeName(from, name)) return name
  }
}

/** Beside the destination, because only there can the last step be a rename. */
const stagingPath = (entry: Entry): string => join(dirname(entry.to ?? entry.path), `.safety-trash-${entry.by}`)

/** Ends a restore whose process died. */
export async function recoverRestore(entry: Entry): Promise<void> {
  await removeTree(stagingPath(entry))
  const stored = inspect(locate({ entry }))
  const placed = inspect(entry.to ?? entry.path)
  const isLinkedTwice = stored?.isFile() && stored.ino === placed?.ino && stored.dev === placed.dev
  if (isLinkedTwice) await emptySlot(entry)
  await entry.call.journal.change([
    stored && !isLinkedTwice ? { entry, state: 'kept' } : { entry, state: 'restored', to: entry.to },
  ])
  await pruneSlots([entry])
}
