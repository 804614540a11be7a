/** Searches the trash, also inside deleted folders. */
import { sep } from 'node:path'
import type { Source } from '../calls/sources.ts'
import { needleOf } from '../store/conditions.ts'
import { entriesWithId, findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { searchEntries, type SearchHit } from '../store/listing.ts'
import { isId, partOf, type Selected, splitId } from '../undo/select-entries.ts'
import { type Filter, IMAGE_TYPES } from './trash/types.ts'

/**
 * All that matches, the newest step first. A folder is a hit only if it matches itself, and then stands for its content.
 * `query` is part of a path, an id, or a path as typed from `base`. Without one, only whole entries match.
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

/** Rows are named by their change. */
export interface Older {
  /** For each row that has some, its older ones, newest first. */
  beneath: Map<number, SearchHit[]>
  /** For each step, its rows that are beneath another. */
  byStep: Map<number, SearchHit[]>
}

export const NO_OLDER: Older = { beneath: new Map(), byStep: new Map() }

export function olderAmong(rows: SearchHit[]): Older {
  const paths = [...Map.groupBy(rows, ({ path }) => path).values()]
    .filter((own) => own.length > 1)
    .map((own) => own.toSorted((a, b) => b.change - a.change))
  return {
    beneath: new Map(paths.map((own) => [own[0]!.change, own.slice(1)])),
    byStep: Map.groupBy(
      paths.flatMap((own) => own.slice(1)),
      ({ step }) => step,
    ),
  }
}
