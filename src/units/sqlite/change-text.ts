/** What differs between two versions of a database, and that in English. Nothing here needs Node, so the browser can import it. */
import { clipped, counted, formatCount, quoted } from '../../base/text.ts'

export interface TableChange {
  what: 'table'
  name: string
  /** How many rows it has. A side on which there is no such table has no number. */
  from?: number
  to?: number
  /**
   * How many more rows differ than the two numbers explain, judged by the columns that both sides have. Absent for a table
   * that came or went, and where the rows could not be compared in time.
   */
  changedRows?: number
  addedColumns: string[]
  removedColumns: string[]
  /** In their type, default, NOT NULL or place in the primary key. */
  changedColumns: string[]
  /** Its columns are the same, and something else in its definition is not, such as a constraint. */
  isRedefined: boolean
}

/** None has the content of a row. */
export type DatabaseChange =
  | TableChange
  | { what: 'index' | 'view' | 'trigger' | 'virtual table'; name: string; change: 'added' | 'dropped' | 'changed' }
  /** The last of a list that was cut short. */
  | { what: 'more'; count: number }
  /** The only one, where all tables and rows are the same. */
  | { what: 'nothing' }

/** Any text can be a name, so an unusual one is quoted. */
export const sqlName = (name: string): string => (/^[\p{L}\p{N}_]{1,80}$/u.test(name) ? name : quoted(clipped(name, 80)))

const MOST_NAMES = 8

export const sqlNames = (names: string[], comma: string = ', '): string =>
  [...names.slice(0, MOST_NAMES).map(sqlName), ...(names.length > MOST_NAMES ? ['…'] : [])].join(comma)

export function databaseChangeText(change: DatabaseChange): string {
  if (change.what === 'nothing') return 'no table or row differs'
  if (change.what === 'more') return `and ${counted(change.count, 'more change')}`
  if (change.what !== 'table') return `${change.what} ${sqlName(change.name)} is ${change.change}`
  const { name, from, to } = change
  if (from === undefined || to === undefined) {
    return `table ${sqlName(name)} is ${to === undefined ? 'dropped' : 'added'}, with ${counted(from ?? to ?? 0, 'row')}`
  }
  const columns = (names: string[], how: string): string | false =>
    names.length > 0 && `${names.length === 1 ? 'column' : 'columns'} ${sqlNames(names)} ${how}`
  const parts = [
    columns(change.addedColumns, 'added'),
    columns(change.removedColumns, 'removed'),
    columns(change.changedColumns, 'changed'),
    change.isRedefined && 'its definition changed',
    rowsText(from, to, change.changedRows),
  ]
  return `${sqlName(name)}: ${parts.filter(Boolean).join('; ')}`
}

function rowsText(from: number, to: number, changed: number | undefined): string {
  const rows = counted(from, 'row')
  if (from === to) {
    return changed === undefined ? `${rows}, not compared` : changed > 0 ? `${formatCount(changed)} of ${rows} changed` : ''
  }
  return `${rows} ${from === 1 ? 'becomes' : 'become'} ${formatCount(to)}${changed ? `, ${formatCount(changed)} of them changed` : ''}`
}
