/** Looks at what is really in a session's folders: files that were placed by hand, and the sizes of kept folders. */
import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { inspect, type Kind, kindOf, mapYielding, namesIn, realPath } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'
import { listTree, sizeOf } from '../base/tree.ts'
import { type Entry, isUnfinished, type Journal, storedPath } from './journal.ts'
import { locate } from './restore.ts'

/** Something in a `files/` folder that the journal does not know. It has no original path. */
export interface HandPlaced {
  id: string
  journal: Journal
  /** Where it is, in the trash. */
  stored: string
  kind: Kind
  size?: number
  time: number
}

/** What file managers drop into every folder that they show. */
export const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.directory'])

const holdsFiles = (entry: Entry): boolean => entry.state === 'kept' || isUnfinished(entry)

export async function findHandPlaced(journal: Journal): Promise<HandPlaced[]> {
  const before = await layoutOf(journal)
  const unknown: string[] = []
  for (let folders = [...journal.folders].map((folder) => join(folder, 'files')); folders.length > 0;) {
    const childrenOf = async (folder: string): Promise<string[]> => {
      if (realPath(folder) !== folder) return []
      return (await namesIn(folder)).filter((name) => !LITTER.has(name)).map((name) => join(folder, name))
    }
    const children = (await mapYielding(folders, childrenOf)).flat()
    for (const path of children) if (!before.has(path)) unknown.push(path)
    folders = children.filter((path) => before.get(path) === 'way')
  }
  if (unknown.length === 0) return []

  // A call may have run meanwhile. Its intent was written before its files appeared.
  await journal.refresh()
  const after = await layoutOf(journal)
  const describe = async (stored: string): Promise<HandPlaced[]> => {
    const stats = after.has(stored) ? undefined : inspect(stored)
    if (!stats) return []
    const id = `${journal.tag}-h-${createHash('sha256').update(stored).digest('hex').slice(0, 12)}`
    const size = stats.isDirectory() ? sizeOf(await listTree(stored).catch(() => [])) : stats.size
    return [{ id, journal, stored, kind: kindOf(stats), size, time: Math.round(stats.ctimeMs) }]
  }
  return (await mapYielding(unknown, describe)).flat()
}

/** The paths that a journal accounts for: filled slots, and the folders on the way to any slot. */
export type Layout = Map<string, Entry | 'way'>

export async function layoutOf(journal: Journal): Promise<Layout> {
  const layout: Layout = new Map()
  await mapYielding(journal.entries(), (entry) => {
    const stored = storedPath(entry)
    if (holdsFiles(entry)) layout.set(stored, entry)
    for (const folder of ancestors(stored)) {
      if (layout.has(folder)) break
      layout.set(folder, 'way')
    }
  })
  return layout
}

/** Measures the kept folders among `entries` that have no size yet. It walks them, so keep it off a call's path. */
export async function measure(entries: Iterable<Entry>, signal?: AbortSignal): Promise<void> {
  for (const entry of entries) {
    if (entry.size === undefined && !signal?.aborted) await measureAnew(entry, signal)
  }
}

export async function measureAnew(entry: Entry, signal?: AbortSignal): Promise<void> {
  if (entry.state !== 'kept') return
  let size: number
  try {
    size = sizeOf(await listTree(locate({ entry }), () => !signal?.aborted))
  } catch {
    // A folder that cannot be read keeps an unknown size.
    return
  }
  if (signal?.aborted || entry.state !== 'kept') return
  await entry.call.journal.append([{ type: 'size', n: entry.call.n, i: entry.i, size }], { durable: false })
}

/** The entries among `kept` whose files someone has taken out of the trash. */
export async function findMissing(kept: Entry[]): Promise<Entry[]> {
  return (await mapYielding(kept, (entry) => (inspect(storedPath(entry)) ? [] : [entry]))).flat()
}
