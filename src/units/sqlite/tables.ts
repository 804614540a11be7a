/**
 * Compares two scratch copies of a database. Either may be damaged or made to do harm, so only the stored columns of plain
 * tables are read. No view, trigger, virtual table or computed column is run, and each row that is read checks the clock.
 */
import type { DatabaseSync } from 'node:sqlite'
import { loadSqlite } from '../../store/database.ts'
import type { DatabaseChange, TableChange } from './change-text.ts'

type Schema = 'old' | 'now'

/** A row of `sqlite_schema`. */
interface Definition {
  what: Exclude<DatabaseChange['what'], 'more' | 'nothing'>
  name: string
  sql: string
}

interface Column {
  name: string
  /** Its place in the primary key, or 0. */
  key: number
  isStored: boolean
  definition: string
}

interface Table {
  /** As SQL names it. */
  source: string
  columns: Column[]
  rows: number
}

const SQLITE_ERROR = 1

const quote = (name: string): string => `"${name.replaceAll('"', '""')}"`

/** Without layout, letter case and the quotes that SQLite adds when it renames a table. Strings stay as they are. */
const plain = (sql: string): string =>
  sql.replaceAll(/'[^']*'|[^']+/g, (part) => (part.startsWith("'") ? part : part.replaceAll(/[\s"`[\]]+/g, '').toLowerCase()))

class TimeIsUp extends Error {}

/**
 * `old` and `now` are paths, and a missing one is an empty database. `deadline` is a time of `performance.now()`.
 * @throws if one is no sound database, or if not even the rows could be counted in time.
 */
export function compareDatabases(old: string | undefined, now: string | undefined, deadline: number): DatabaseChange[] {
  // What is attached is read-only too.
  const db = new (loadSqlite().DatabaseSync)(':memory:', { readOnly: true, allowExtension: false })
  try {
    db.exec('PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON')
    let calls = 0
    db.function('in_time', { directOnly: true }, () => {
      if (calls++ % 64 === 0 && performance.now() > deadline) throw new TimeIsUp()
      return 1
    })
    db.prepare('ATTACH ? AS old').run(old ?? ':memory:')
    db.prepare('ATTACH ? AS now').run(now ?? ':memory:')
    return changesIn(db, deadline)
  } finally {
    db.close()
  }
}

function changesIn(db: DatabaseSync, deadline: number): DatabaseChange[] {
  const old = definitionsIn(db, 'old')
  const now = definitionsIn(db, 'now')
  const pairs = [...new Map([...old, ...now])].map(([key, { what, name }]) => ({
    what,
    name,
    from: old.get(key),
    to: now.get(key),
  }))
  const tables = pairs
    .filter(({ what }) => what === 'table')
    .map(({ name, from, to }) => ({
      name,
      from: from && tableOf(db, 'old', name),
      to: to && tableOf(db, 'now', name),
      isRewritten: plain(from?.sql ?? '') !== plain(to?.sql ?? ''),
    }))
  // All are counted first, and the small ones compared first, so that one huge table leaves the others their time.
  const changes = tables
    .toSorted((a, b) => (a.from?.rows ?? 0) - (b.from?.rows ?? 0))
    .map(({ name, from, to, isRewritten }): TableChange => {
      const columns = from && to ? columnChanges(from, to) : { addedColumns: [], removedColumns: [], changedColumns: [] }
      const isRedefined = Boolean(from && to) && isRewritten && Object.values(columns).flat().length === 0
      const changedRows = from && to ? changedRowsOf(db, from, to, deadline) : undefined
      return { what: 'table', name, from: from?.rows, to: to?.rows, changedRows, ...columns, isRedefined }
    })
  const others = pairs.flatMap(({ what, name, from, to }): DatabaseChange | [] =>
    what === 'table' || (from && to && plain(from.sql) === plain(to.sql))
      ? []
      : { what, name, change: !from ? 'added' : to ? 'changed' : 'dropped' },
  )
  return [...changes.filter(differs).toSorted((a, b) => (a.name < b.name ? -1 : 1)), ...others]
}

const differs = (table: TableChange): boolean =>
  table.from !== table.to ||
  table.changedRows !== 0 ||
  table.isRedefined ||
  table.addedColumns.length + table.removedColumns.length + table.changedColumns.length > 0

/** SQLite's own tables and indexes are left out. */
function definitionsIn(db: DatabaseSync, schema: Schema): Map<string, Definition> {
  const rows = db
    .prepare(
      `SELECT lower(type) AS type, CAST(name AS TEXT) AS name, CAST(sql AS TEXT) AS sql FROM ${schema}.sqlite_schema
      WHERE in_time() AND sql != '' AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\' ORDER BY 1, 2`,
    )
    .all() as { type: string; name: string; sql: string }[]
  return new Map(
    rows.map(({ type, name, sql }) => {
      const kind = (['index', 'view', 'trigger'] as const).find((each) => each === type)
      // SQLite itself always stores these first words in this form, so nothing else can pass for a plain table.
      const what = kind ?? (/^CREATE TABLE /i.test(sql) ? 'table' : 'virtual table')
      return [`${what} ${name}`, { what, name, sql }]
    }),
  )
}

const countOf = (db: DatabaseSync, sql: string): number => Number(Object.values(db.prepare(sql).get() ?? {})[0])

/** What `table_xinfo` says of a column that is computed each time it is read. */
const COMPUTED = 2

function tableOf(db: DatabaseSync, schema: Schema, name: string): Table {
  const source = `${schema}.${quote(name)}`
  const columns = db
    .prepare(`PRAGMA ${schema}.table_xinfo(${quote(name)})`)
    .all()
    .map(({ name: column, type, notnull, dflt_value: initial, pk, hidden }) => ({
      name: String(column),
      key: Number(pk),
      isStored: hidden !== COMPUTED,
      definition: JSON.stringify([plain(String(type)), notnull, initial, pk, hidden]),
    }))
  return { source, columns, rows: countOf(db, `SELECT count(*) FROM ${source} WHERE in_time()`) }
}

function columnChanges(from: Table, to: Table): Pick<TableChange, 'addedColumns' | 'removedColumns' | 'changedColumns'> {
  const old = new Map(from.columns.map(({ name, definition }) => [name, definition]))
  const now = new Map(to.columns.map(({ name, definition }) => [name, definition]))
  return {
    addedColumns: [...now.keys()].filter((name) => !old.has(name)),
    removedColumns: [...old.keys()].filter((name) => !now.has(name)),
    changedColumns: [...now.keys()].filter((name) => old.has(name) && old.get(name) !== now.get(name)),
  }
}

function changedRowsOf(db: DatabaseSync, from: Table, to: Table, deadline: number): number | undefined {
  const most = Math.min(from.rows, to.rows)
  const storedIn = ({ columns }: Table): Set<string> =>
    new Set(columns.flatMap(({ name, isStored }) => (isStored ? quote(name) : [])))
  const shared = [...storedIn(from).intersection(storedIn(to))]
  if (most === 0 || shared.length === 0) return 0
  if (performance.now() > deadline) return undefined
  try {
    return most - countSameRows(db, from, to, shared)
  } catch (error) {
    // A plain error means that the table needs something of its own program's, such as a collation.
    if (error instanceof TimeIsUp || (error as { errcode?: number }).errcode === SQLITE_ERROR) return undefined
    throw error
  }
}

/** How many rows both tables have, going by the values in `columns`. */
function countSameRows(db: DatabaseSync, from: Table, to: Table, columns: string[]): number {
  // The plus keeps a column's type from converting what it is compared with.
  const valuesOf = (alias: string): string[] => columns.map((column) => `+${alias}.${column} COLLATE BINARY`)
  const keyOf = (table: Table): string[] => table.columns.flatMap(({ name, key }) => (key > 0 ? quote(name) : []))
  const key = keyOf(from)
  const hasSameKey = key.length > 0 && key.join() === keyOf(to).join()
  const hasRowIds = [from, to].every(
    (table) => keyOf(table).length === 0 && !table.columns.some(({ name }) => /^_rowid_$/i.test(name)),
  )
  const matching = hasSameKey ? key : hasRowIds ? ['_rowid_'] : []
  if (matching.length > 0) {
    const same = countOf(
      db,
      `SELECT count(*) FROM ${from.source} a CROSS JOIN ${to.source} b ON ${matching.map((column) => `b.${column} = a.${column}`).join(' AND ')}
      WHERE in_time() AND (${valuesOf('a')}) IS (${valuesOf('b')})`,
    )
    const withNullKey = `SELECT count(*) FROM ${from.source} WHERE ${key.map((column) => `${column} IS NULL`).join(' OR ')}`
    if (same === Math.min(from.rows, to.rows) || (hasSameKey && countOf(db, withNullKey) === 0)) return same
  }
  // With no key, a row that only got another number is still the same row. Finding those takes a sort.
  const rowsOf = ({ source }: Table, isOld: number): string =>
    `SELECT ${isOld} AS is_old, ${valuesOf('t').map((value, at) => `${value} AS c${at}`)} FROM ${source} t WHERE in_time()`
  return countOf(
    db,
    `SELECT total(same) FROM (SELECT min(sum(is_old), sum(1 - is_old)) AS same FROM (${rowsOf(from, 1)} UNION ALL ${rowsOf(to, 0)})
      GROUP BY ${columns.map((_, at) => `c${at}`)}) WHERE in_time()`,
  )
}
