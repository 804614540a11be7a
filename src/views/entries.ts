/**
 * What entries come to when they are shown: their state and size, which of them a search finds, and which are older
 * ones of the same path. The command line, the agent's tools and the panel all start from this.
 */
import { sep } from 'node:path'
import { groupsBy } from '../base/lists.ts'
import type { Gap } from '../base/sentences.ts'
import type { Source } from '../calls/sources.ts'
import { searchFor } from '../policy/review/search.ts'
import { entriesWithId, findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { searchEntries, type SearchHit } from '../store/listing.ts'
import type { Version } from '../store/model.ts'
import { needleOf } from '../store/search.ts'
import { findHandPlaced, type HandPlaced } from '../store/trash/hand-placed.ts'
import { gapOnDisk } from '../store/versions.ts'
import { changeAt, isId, partOf, restoredPlaceOf, type Selected, sizeOfSelected, splitId } from '../undo/select-entries.ts'
import { type Filter, IMAGE_TYPES } from './trash/types.ts'

/** What has become of an entry, or of one thing in a deleted folder. It looks at the disk, so it is for the rows in view. */
export interface EntryState {
  version: Version
  state: 'kept' | 'restored' | 'not-kept'
  /** Why it was not kept. */
  gap?: Gap
  /** The other path at which it was restored. */
  restoredAs?: string
  /** Of all its files that have a copy. For a part of a folder it has to be counted. */
  size(): number
}

export function stateOf(selected: Selected): EntryState {
  const { history, entry, path } = selected
  const isWhole = path === entry.path
  const version = isWhole ? entry.version : changeAt(selected).before
  const size = (): number => (isWhole ? entry.size : sizeOfSelected(selected))
  const restoredTo = restoredPlaceOf(selected)
  if (restoredTo !== undefined) {
    return { version, size, state: 'restored', restoredAs: restoredTo === path ? undefined : restoredTo }
  }
  const gap = gapOnDisk(history, version)
  return { version, size, state: gap ? 'not-kept' : 'kept', gap }
}

/** The files that were placed in the trash by hand, and match `query` by their id or name. */
export function handPlacedIn({ history, filter }: Source, query: string = ''): HandPlaced[] {
  const needle = needleOf(query).toLowerCase()
  const matches = searchFor(needle)
  return findHandPlaced(history, filter.conversation?.session).filter(({ id, name }) => id === needle || matches(name))
}

/**
 * All that matches, the newest step first. A folder is a hit only if it matches itself, and then stands for its content.
 * `query` is part of a path, a pattern, an id, or a path as typed from `base`. Without one, only whole entries match.
 */
export function hitsIn({ history, filter }: Source, { query, reason, type }: Omit<Filter, 'scope'>, base: string): SearchHit[] {
  const needle = needleOf(query)
  const named = changesWithId(history, needle)
  const hits: SearchHit[] = []
  for (const hit of searchEntries(history, {
    ...filter,
    reason,
    type,
    needle,
    base,
    named,
    imageExtensions: [...IMAGE_TYPES.keys()],
  })) {
    const last = hits.at(-1)
    const isInLast = last?.entry === hit.entry && (last.change === hit.entry || isStoredIn(last.path, hit.path))
    if (!isInLast) hits.push(hit)
  }
  return hits
}

const isStoredIn = (folder: string, path: string): boolean =>
  path.startsWith(folder) && ['/', sep].includes(path.charAt(folder.length))

function changesWithId(history: History, needle: string): number[] {
  const { id, offset } = splitId(needle.toLowerCase())
  const entries = isId(needle) ? entriesWithId(history, id) : []
  return entries.flatMap(({ first, last }) => (first + offset <= last ? first + offset : []))
}

/** In the same order, without those that have been purged meanwhile. */
export function selectedBy(history: History, hits: SearchHit[]): Selected[] {
  const found = findEntries(history, { only: hits.map(({ entry }) => entry) })
  const entries = new Map(found.map((entry) => [entry.first, entry]))
  return hits.flatMap((hit) => {
    const entry = entries.get(hit.entry)
    return (entry && partOf(history, entry, hit.change - hit.entry)) ?? []
  })
}

/** The panel lists each path once, with its older entries beneath the newest. Rows are named by their change. */
export interface Older {
  /** For each row that has some, its older ones, newest first. */
  beneath: Map<number, SearchHit[]>
  /** For each step, its rows that are beneath another. */
  byStep: Map<number, SearchHit[]>
}

export function olderAmong(rows: SearchHit[]): Older {
  const beneath = new Map<number, SearchHit[]>()
  const newestFirst = rows.toSorted((a, b) => b.change - a.change)
  for (const [newest, ...older] of groupsBy(newestFirst, ({ path }) => path)) {
    if (older.length > 0) beneath.set(newest.change, older)
  }
  return { beneath, byStep: Map.groupBy([...beneath.values()].flat(), ({ step }) => step) }
}
