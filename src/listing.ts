/** The trash as a list of rows, for the model's tool and for people at a command line. */
import { placeOf } from './actions.ts'
import { DISK_FULL, ignoring } from './base/errors.ts'
import { mapYielding } from './base/files.ts'
import { shortPath } from './base/paths.ts'
import type { Entry, Journal } from './store/journal.ts'
import { holds, listEntries } from './store/select.ts'
import { findHandPlaced, type HandPlaced, measure } from './store/survey.ts'
import { formatSize, quoted } from './base/text.ts'

export interface Row {
  id: string
  /** The original path. A file placed by hand has none, only a `name`. */
  path?: string
  name?: string
  kind: string
  reason: string
  size?: number
  time: string
  state: string
  /** Where it was restored to, or why it was not kept. */
  detail?: string
}

export interface Listing {
  rows: Row[]
  total: number
  /** What is damaged. */
  warnings: string[]
}

function rowOf({ id, path, kind, reason, size, state, to, why, call }: Entry, shownFrom: string): Row {
  const shown = (place: string): string => shortPath(shownFrom, place)
  const detail = state === 'restored' && to !== undefined && to !== path ? `to ${quoted(shown(to))}` : why
  return { id, path: shown(path), kind, reason, size, time: isoTime(call.time), state, detail }
}

const isoTime = (time: number): string => new Date(time).toISOString().replace(/\.\d+/, '')

function handPlacedRow({ id, stored, kind, size, time }: HandPlaced): Row {
  return {
    id,
    name: stored.slice(stored.search(/(?<=-trash[/\\]files[/\\])/)),
    kind,
    reason: 'placed by hand',
    size,
    time: isoTime(time),
    state: 'kept',
  }
}

const MEASURE_MS = 500

/**
 * The newest `limit` rows whose path or id holds `query`, in any letter case. A query that is the path of something
 * inside a kept folder, relative to `base`, finds that folder.
 */
export async function searchTrash(
  journals: Journal[],
  query: string,
  limit: number,
  base: string,
  shownFrom: string = base,
): Promise<Listing> {
  const place = query.trim() && !query.includes('\0') ? placeOf(query.trim(), base) : undefined
  const needle = query
    .trim()
    .replace(/^\.\/|(?<=.)\/$/g, '')
    .toLowerCase()
  const matches = (id: string, path: string): boolean => id === needle || path.toLowerCase().includes(needle)
  const entries: Entry[] = []
  for (const entry of listEntries(journals)) {
    const path = needle.startsWith('/') ? entry.path : shortPath(entry.call.journal.workspace.path, entry.path)
    if (matches(entry.id, path) || entry.path === place || (place !== undefined && holds(entry, place))) entries.push(entry)
  }
  // Sizes are a courtesy: neither a huge folder nor a full disk may hold up the list.
  await measure(entries.slice(0, limit), AbortSignal.timeout(MEASURE_MS)).catch(ignoring(...DISK_FULL, 'EROFS', 'EACCES'))
  const handPlaced = (await mapYielding(journals, findHandPlaced)).flat()
  const others = handPlaced.map(handPlacedRow).filter(({ id, name }) => matches(id, name!))
  const rows = [...entries.slice(0, limit).map((entry) => rowOf(entry, shownFrom)), ...others]
    .toSorted((a, b) => b.time.localeCompare(a.time))
    .slice(0, limit)
  return { rows, total: entries.length + others.length, warnings: journals.flatMap(damageIn) }
}

export function damageIn({ file, damagedLines }: Journal): string[] {
  if (damagedLines.length === 0) return []
  const lines = `${damagedLines.slice(0, 5).join(', ')}${damagedLines.length > 5 ? ' and more' : ''}`
  return [`The journal ${quoted(file)} is damaged at line ${lines}. Files that it described are listed as placed by hand.`]
}

export function listingLines({ rows, total, warnings }: Listing): string[] {
  const more = total > rows.length ? [`… and ${total - rows.length} more. Narrow the search to see them.`] : []
  const none = 'No entry matches. A deleted folder is one entry, so search for the whole path of a missing file, or for nothing.'
  return [...(total === 0 ? [none] : rows.map(rowText)), ...more, ...warnings]
}

function rowText({ id, path, name, kind, reason, size, time, state, detail }: Row): string {
  const where = path === undefined ? `${quoted(name!)} (no original path)` : quoted(kind === 'folder' ? `${path}/` : path)
  return [
    id,
    where,
    reason,
    size === undefined ? 'size unknown' : formatSize(size),
    time,
    detail ? `${state} (${detail})` : state,
  ].join('  ')
}
