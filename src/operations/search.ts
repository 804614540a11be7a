/** The SQL condition for a search of the trash. It looks inside deleted folders too. */
import { isAbsolute } from 'node:path'
import { attempt } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import { ENTRY_PATH, findEntries } from '../store/entries.ts'
import { escapeText, type History, sqlText } from '../store/history.ts'
import { type Filter, IMAGE_TYPES, isEntryId } from './view.ts'

/** SQLite folds only ASCII, so each letter is matched in both cases. */
function globFor(text: string): string {
  const atoms = [...escapeText(text)].map((char) => {
    const cases = new Set([char, char.toLowerCase(), char.toUpperCase()].filter((each) => [...each].length === 1))
    return cases.size > 1 || '*?['.includes(char) ? `[${[...cases].join('')}]` : char
  })
  return atoms.join('')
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
  const path = 'coalesce(m.old_path, m.path)'
  const matches = [
    `${path} GLOB ${sqlText(`*${globFor(process.platform === 'win32' ? needle.replaceAll('\\', '/') : needle)}*`)}`,
  ]
  // What is no path matches only as text.
  attempt(() =>
    matches.push(
      isAbsolute(needle) || /^[.~]/.test(needle)
        ? history.within(path, placeOf(needle, base))
        : `${path} = ${sqlText(history.stored(placeOf(needle, base)))}`,
    ),
  )
  const byId = isEntryId(needle) ? findEntries(history, needle.toLowerCase()).map(({ first }) => first) : []
  return `(e.first_change IN (${byId}) OR EXISTS (SELECT 1 FROM changes m WHERE m.id BETWEEN e.first_change AND e.last_change AND (${matches.join(' OR ')})))`
}
