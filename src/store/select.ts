/** Finds entries: those worth listing, and those that a path asks for. */
import { relative } from 'node:path'
import { inspect } from '../base/files.ts'
import { ancestors, isWithin, pathKey } from '../base/paths.ts'
import type { Call, Entry, Journal } from './journal.ts'
import { type Item, locate } from './restore.ts'

/** A pending entry may still be put back, and a released or purged one is history. */
export const isListed = ({ state }: Entry): boolean => state !== 'pending' && state !== 'released' && state !== 'purged'

export function newestCalls(journals: Journal[]): Call[] {
  return journals.flatMap((journal) => [...journal.calls.values()]).toSorted((a, b) => b.time - a.time || b.n - a.n)
}

/** Newest call first, and within a call in the order of keeping. */
export function listEntries(journals: Journal[]): Entry[] {
  return newestCalls(journals).flatMap((call) => [...call.entries.values()].filter(isListed))
}

export const isEntryId = (text: string): boolean => /^[0-9a-f]{8}-(\d+-\d+|h-[0-9a-f]+)$/i.test(text)

export function findEntry(journals: Journal[], id: string): Entry | undefined {
  const [tag, n, i] = id.split('-')
  const candidates = journals
    .filter((journal) => journal.tag === tag)
    .map((journal) => journal.calls.get(Number(n))?.entries.get(Number(i)))
  return candidates.find((entry) => entry?.id === id && isListed(entry))
}

/**
 * The newest version of `path` and of everything under it, among `entries`, which come newest first. A version may
 * be a part of a kept folder. One that is already restored is included, so that no older one takes its turn.
 */
export function newestAt(path: string, entries: Entry[]): Item[] {
  const chosen = new Map<string, Item>()
  const hasNewerVersion = (older: string): boolean => {
    if (chosen.has(pathKey(older))) return true
    for (const folder of ancestors(older)) {
      const newer = chosen.get(pathKey(folder))?.entry
      if (newer && holds(newer, older)) return true
    }
    return false
  }
  for (const entry of entries) {
    if (isWithin(path, entry.path)) {
      if (!hasNewerVersion(entry.path)) chosen.set(pathKey(entry.path), { entry })
    } else if (isWithin(entry.path, path) && entry.state === 'kept' && !chosen.has(pathKey(path)) && holds(entry, path)) {
      chosen.set(pathKey(path), { entry, part: relative(entry.path, path) })
    }
  }
  return [...chosen.values()]
}

/** Whether the folder of `entry` had something at the original path `path`. */
export function holds(entry: Entry, path: string): boolean {
  if (entry.kind !== 'folder' || !isWithin(entry.path, path)) return false
  if (entry.state === 'restored') return Boolean(inspect((entry.to ?? entry.path) + path.slice(entry.path.length)))
  try {
    return Boolean(inspect(locate({ entry, part: relative(entry.path, path) })))
  } catch {
    // The way to it leads through a link, or cannot be read.
    return false
  }
}
