/** The SQL conditions for a search of the trash, which looks inside deleted folders too, and of the history. */
import { isAbsolute } from 'node:path'
import { attempt } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import { ENTRY_PATH, findEntries } from '../store/entries.ts'
import { escapeText, type History, sqlText } from '../store/history.ts'
import { type Filter, IMAGE_TYPES, isEntryId } from './view.ts'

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

/** `query` is part of a path, an id, or a path as typed from `base`. */
export function searchCondition(history: History, { query, reason, type }: Omit<Filter, 'scope'>, base: string): string {
  const images = [...IMAGE_TYPES.keys()].map((extension) => `${ENTRY_PATH} LIKE '%.${extension}'`).join(' OR ')
  const types = {
    folder: `v.kind = 'folder'`,
    link: `v.kind = 'link'`,
    image: `v.kind = 'file' AND (${images})`,
    file: `v.kind = 'file' AND NOT (${images})`,
  }
  const conditions = [
    reason && `e.reason = ${sqlText(reason)}`,
    type && types[type],
    needleOf(query) && queryCondition(history, needleOf(query), base),
  ]
  return conditions.filter(Boolean).join(' AND ') || '1'
}

function queryCondition(history: History, needle: string, base: string): string {
  const byId = isEntryId(needle) ? findEntries(history, needle.toLowerCase()).map(({ first }) => first) : []
  const members = 'SELECT 1 FROM changes m WHERE m.id BETWEEN e.first_change AND e.last_change'
  return `(e.first_change IN (${byId}) OR EXISTS (${members} AND ${matchOf(history, 'coalesce(m.old_path, m.path)', needle, base)}))`
}

function matchOf(history: History, path: string, needle: string, base: string): string {
  const matches = [`${path} GLOB ${containing(process.platform === 'win32' ? needle.replaceAll('\\', '/') : needle)}`]
  // What is no path matches only as text.
  attempt(() =>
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
