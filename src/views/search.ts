/** Searches the trash, also inside deleted folders, and gives the SQL conditions for a search of the history. */
import { isAbsolute, sep } from 'node:path'
import { failureIn } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import { ENTRY_TABLES, entriesWhere, findEntries } from '../store/entries.ts'
import { escapeText, type History, sqlText } from '../store/history.ts'
import { IDS } from '../store/space.ts'
import { IS_PART_BACK, isId, partOf, type Selected, splitId } from '../undo/select-entries.ts'
import type { Source } from '../calls/sources.ts'
import { type Filter, IMAGE_TYPES } from './trash/types.ts'

/** A pattern for GLOB. SQLite folds only ASCII, so each letter is matched in both cases. */
function containing(text: string): string {
  const atoms = [...escapeText(text)].map((char) => {
    const cases = new Set([char, char.toLowerCase(), char.toUpperCase()].filter((each) => [...each].length === 1))
    return cases.size > 1 || '*?['.includes(char) ? `[${[...cases].join('')}]` : char
  })
  return sqlText(`*${atoms.join('')}*`)
}

/** Longer than any name, and short enough for SQLite's limit on patterns. */
const LONGEST_QUERY = 4096

export const needleOf = (query: string): string =>
  query
    .trim()
    .slice(0, LONGEST_QUERY)
    .replace(/^\.\/|(?<=.)[/\\]$/g, '')

/** What a search has found: an entry, or one thing in a deleted folder. Both are named by their changes. */
export interface SearchHit {
  entry: number
  change: number
  step: number
  time: number
  /** As it is stored. */
  path: string
  isRestored: boolean
}

const MEMBER_PATH = 'coalesce(m.old_path, m.path)'

/**
 * All that matches, the newest step first. A folder is a hit only if it matches itself, and then stands for its content.
 * `query` is part of a path, an id, or a path as typed from `base`. Without one, only whole entries match.
 */
export function hitsIn({ history, where }: Source, { query, reason, type }: Omit<Filter, 'scope'>, base: string): SearchHit[] {
  const images = [...IMAGE_TYPES.keys()].map((extension) => `${MEMBER_PATH} LIKE '%.${extension}'`).join(' OR ')
  const types = {
    folder: `b.kind = 'folder'`,
    link: `b.kind = 'link'`,
    image: `b.kind = 'file' AND (${images})`,
    file: `b.kind = 'file' AND NOT (${images})`,
  }
  const needle = needleOf(query)
  const conditions = [
    where,
    reason && `e.reason = ${sqlText(reason)}`,
    type && types[type],
    needle && `(m.id IN (${changesWithId(history, needle)}) OR ${matchOf(history, MEMBER_PATH, needle, base)})`,
    // A part that has an entry of its own is found as that entry.
    `(m.id = e.first_change OR (b.gap IS NOT 'purged' AND NOT EXISTS (SELECT 1 FROM entries WHERE first_change = m.id)))`,
  ]
  const rows = history.db.all<[number, number, number, number, string, number]>(
    `SELECT e.first_change, m.id, s.id, s.time, ${MEMBER_PATH}, e.restored_to IS NOT NULL OR (m.id != e.first_change AND ${IS_PART_BACK})
     FROM ${ENTRY_TABLES} CROSS JOIN changes m ON m.id BETWEEN e.first_change AND ${needle ? 'e.last_change' : 'e.first_change'}
     CROSS JOIN versions b ON b.id = m.old_version
     WHERE ${conditions.filter(Boolean).join(' AND ')} ORDER BY s.id DESC, e.number, m.id`,
  )
  const hits: SearchHit[] = []
  for (const [entry, change, step, time, path, restored] of rows) {
    // A folder's content comes right after it.
    const last = hits.at(-1)
    const isInLast = last?.entry === entry && (last.change === entry || isStoredIn(last.path, path))
    if (!isInLast) hits.push({ entry, change, step, time, path, isRestored: restored === 1 })
  }
  return hits
}

const isStoredIn = (folder: string, path: string): boolean =>
  path.startsWith(folder) && ['/', sep].includes(path.charAt(folder.length))

function changesWithId(history: History, needle: string): number[] {
  const { id, offset } = splitId(needle.toLowerCase())
  const entries = isId(needle) ? findEntries(history, id) : []
  return entries.flatMap(({ first, last }) => (first + offset <= last ? first + offset : []))
}

/** In the same order, without those that have been purged meanwhile. */
export function selectedBy(history: History, hits: Pick<SearchHit, 'entry' | 'change'>[]): Selected[] {
  const found = entriesWhere(history, `e.first_change IN ${IDS}`, JSON.stringify(hits.map(({ entry }) => entry)))
  const entries = new Map(found.map((entry) => [entry.first, entry]))
  return hits.flatMap((hit) => {
    const entry = entries.get(hit.entry)
    return (entry && partOf(history, entry, hit.change - hit.entry)) ?? []
  })
}

function matchOf(history: History, path: string, needle: string, base: string): string {
  const matches = [`${path} GLOB ${containing(process.platform === 'win32' ? needle.replaceAll('\\', '/') : needle)}`]
  // What is no path matches only as text.
  failureIn(() =>
    matches.push(
      isAbsolute(needle) || /^[.~]/.test(needle)
        ? history.within(path, placeOf(needle, base))
        : `${path} = ${sqlText(history.stored(placeOf(needle, base)))}`,
    ),
  )
  return `(${matches.join(' OR ')})`
}

/** For a change `m` whose path, old or new, matches. Git's own files are not searched. */
export function pathCondition(history: History, query: string, base: string): string {
  const [now, old] = ['m.path', 'm.old_path'].map((column) => matchOf(history, column, needleOf(query), base))
  return `(${now} OR (m.old_path IS NOT NULL AND ${old})) AND '/' || m.path NOT GLOB '*/.git/*'`
}

/** For a step `s` that matches by its command, by the message of its turn, or by a path. */
export function stepCondition(history: History, query: string): string {
  if (!needleOf(query)) return '1'
  const text = containing(query.trim().slice(0, LONGEST_QUERY))
  return `(s.label GLOB ${text}
    OR (s.call IS NOT NULL AND (SELECT message FROM turns t WHERE t.session = s.session AND t.turn = s.turn) GLOB ${text})
    OR EXISTS (SELECT 1 FROM changes m WHERE m.step = s.id AND ${pathCondition(history, query, history.workspace.path)}))`
}
