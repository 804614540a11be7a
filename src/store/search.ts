/** SQL conditions for what a person types into a search. */
import { isAbsolute } from 'node:path'
import { placeOf } from '../base/files.ts'
import { sqlText, within } from './conditions.ts'
import { escapeText, type History } from './history.ts'

/** Longer than any name, and short enough for SQLite's limit on patterns. */
const LONGEST_QUERY = 4096

/** What a search looks for in paths. It is empty if the query asks for nothing. */
export const needleOf = (query: string): string =>
  query
    .trim()
    .slice(0, LONGEST_QUERY)
    .replace(/^\.\/|(?<=.)[/\\]$/g, '')

/** In a query, `*` stands for any text and `?` for one character. */
const hasWildcards = (needle: string): boolean => /[*?]/.test(needle)

/** Part of a pattern for GLOB that matches `text`. SQLite folds only ASCII, so each letter is matched in both cases. */
function literal(text: string): string {
  const atoms = [...escapeText(text)].map((char) => {
    const cases = new Set([char, char.toLowerCase(), char.toUpperCase()].filter((each) => [...each].length === 1))
    return cases.size > 1 || '*?['.includes(char) ? `[${[...cases].join('')}]` : char
  })
  return atoms.join('')
}

/** The same, with the wildcards left to work. A star also spans folders, so a double one is the same. */
const wild = (text: string): string => text.replace(/\*\*\//g, '*').replace(/[^*?]+/g, literal)

/** An "é" is stored as one character or as two, depending on the program that wrote it, so `text` is tried in each form. */
function matchesAnyForm(value: string, text: string, patternOf: (form: string) => string): string {
  const forms = new Set([text, text.normalize('NFC'), text.normalize('NFD')])
  return `(${[...forms].map((form) => `${value} GLOB ${sqlText(patternOf(form))}`).join(' OR ')})`
}

const contains = (value: string, text: string): string => matchesAnyForm(value, text, (form) => `*${literal(form)}*`)

const withSlashes = (path: string): string => (process.platform === 'win32' ? path.replaceAll('\\', '/') : path)

/**
 * The path in `column` contains `needle`, or is what `needle` names when it is typed in the folder `base`. With wildcards,
 * `needle` also matches the whole of the path's last names, so that `*.log` finds no `a.logs`.
 */
export function pathMatches(history: History, column: string, needle: string, base: string): string {
  const text = withSlashes(needle)
  const ways = [contains(column, text)]
  if (hasWildcards(text)) ways.push(matchesAnyForm(`'/' || ${column}`, text, (form) => `*/${wild(form)}`))
  let place: string
  try {
    place = placeOf(needle, base)
  } catch {
    // What cannot be a path matches only as text.
    return `(${ways.join(' OR ')})`
  }
  const isPath = isAbsolute(needle) || /^[.~]/.test(needle)
  ways.push(isPath ? within(history, column, place) : `${column} = ${sqlText(history.stored(place))}`)
  if (isPath && hasWildcards(text)) ways.push(matchesAnyForm(column, history.stored(place), wild))
  return `(${ways.join(' OR ')})`
}

/** The path of the change `c` matches, its old one or its new one. Git's own files are not searched. */
export function changeMatches(history: History, query: string): string {
  const matches = (column: string): string => pathMatches(history, column, needleOf(query), history.workspace.path)
  return `(${matches('c.path')} OR (c.old_path IS NOT NULL AND ${matches('c.old_path')})) AND '/' || c.path NOT GLOB '*/.git/*'`
}

/** The step `s` matches by its command, by the message of its turn, or by a path. */
export function stepMatches(history: History, query: string): string {
  if (!needleOf(query)) return '1'
  const text = query.trim().slice(0, LONGEST_QUERY)
  return `(${contains('s.label', text)}
    OR (s.call IS NOT NULL AND (SELECT ${contains('message', text)} FROM turns t WHERE t.session = s.session AND t.turn = s.turn))
    OR EXISTS (SELECT 1 FROM changes c WHERE c.step = s.id AND ${changeMatches(history, query)}))`
}
