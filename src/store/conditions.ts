/** The pieces that the store's queries are put together from. */
import { sep } from 'node:path'
import { isWithin } from '../base/paths.ts'
import type { Value } from './database.ts'
import { escapeText, type History } from './history.ts'

/** What a filter comes to: conditions that must all hold, and the values to bind to them. */
export class Where {
  text = '1'
  readonly values: Value[] = []

  and(condition: string | false | undefined): this {
    if (condition) this.text += ` AND ${condition}`
    return this
  }

  /** Adds a condition with one `?`, if the filter has a value for it. */
  given(condition: string, value: Value): this {
    if (value !== undefined) this.values.push(value)
    return this.and(value !== undefined && condition)
  }
}

/** Without an order, SQLite takes the quickest. */
export interface Ordered {
  order?: 'oldest' | 'newest'
  limit?: number
}

export const limitTo = (limit: number | undefined): string =>
  limit === undefined ? '' : ` LIMIT ${Math.min(limit, Number.MAX_SAFE_INTEGER)}`

export const orderBy = (id: string, { order, limit }: Ordered): string =>
  (order ? ` ORDER BY ${id}${order === 'newest' ? ' DESC' : ''}` : '') + limitTo(limit)

export const sqlText = (text: string): string => `'${text.replaceAll("'", "''").replaceAll('\0', '')}'`

/** `column` is `path` or lies under it. A "+" before the column keeps SQLite from using its index. */
export function within(history: History, column: string, path: string): string {
  const between = (folder: string, separator: string): string =>
    `${column} = ${sqlText(folder)} OR (${column} >= ${sqlText(folder + separator)} AND ${column} < ${sqlText(folder + String.fromCharCode(separator.charCodeAt(0) + 1))})`
  const outside = between(escapeText(path).replace(/[/\\]$/, ''), sep)
  if (isWithin(path, history.workspace.path)) {
    return `(${outside} OR NOT (${column} GLOB '${sep === '/' ? '/*' : '[A-Za-z\\][:\\]*'}'))`
  }
  return `(${isWithin(history.workspace.path, path) ? between(history.stored(path), '/') : outside})`
}

/** The turns that a fork took over from one of the sessions before it. */
export interface Inherited {
  session: string
  lastTurn: number
}

/** A session's own steps and, for a fork, those of the turns that it took over. */
export interface ConversationFilter {
  session: string
  inherited?: Inherited[]
}

/** The step `s` belongs to the conversation. */
export function inConversation({ session, inherited = [] }: ConversationFilter): string {
  const earlier = inherited.map(
    (each) => `(s.session = ${sqlText(each.session)} AND CAST(s.turn AS INTEGER) <= ${each.lastTurn})`,
  )
  return `(${[`s.session = ${sqlText(session)}`, ...earlier].join(' OR ')})`
}

/** For each session, the time before which its steps are old. "" stands for steps that have no session. */
export type Cutoffs = Map<string, number>

/** The key in `Cutoffs` for the steps with no session that a process which the agent left running may have made. */
export const BESIDE_DETACHED = '(beside a detached process)'

const SESSION_OF_STEP = `coalesce(s.session, iif(s.facts ->> 'besideDetached', '${BESIDE_DETACHED}', ''))`

/** The step `s` is older than its session's cutoff. */
export function olderThan(cutoffs: Cutoffs): string {
  const conditions = [...cutoffs].map(([session, time]) => `(${SESSION_OF_STEP} = ${sqlText(session)} AND s.time < ${time})`)
  return `(${conditions.join(' OR ')})`
}
