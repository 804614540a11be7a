/** Copies what can be read of a damaged history into a new one, and sets the damaged files aside. */
import { renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { syncFolder } from '../base/descriptors.ts'
import { unless } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import type { Monitor } from '../base/progress.ts'
import { makePrivateFolder } from '../base/writing.ts'
import { Database, LIST, PAGE, type Value } from './database.ts'
import { forgetDamage } from './known-damage.ts'
import { type History, HISTORY_FILE } from './history.ts'
import { FORMAT, SCHEMA } from './schema.ts'
import { outdateSnapshot } from './snapshot-rows.ts'
import { IS_UNCHECKED } from './unchecked.ts'
import { DATABASE_SUFFIXES } from './unit-paths.ts'

/** The folders in which repairs have left damaged files. `folder` is the history's. */
export const setAsideIn = (folder: string): string[] =>
  namesIn(folder).flatMap((name) => (name.startsWith('damaged-') ? join(folder, name) : []))

/** These have no rowid, and are ordered by the given column. */
const KEYS: Record<string, string> = { chunks: 'content', flips: 'step', old_ids: 'source' }

/**
 * Mends or removes the rows that refer to lost ones. A lost step gets an empty one in its place, and all open calls expire.
 * "left-out" is removed so that the next scan does not record the files which the snapshot has lost as newly created.
 */
const MEND = `
INSERT INTO steps (id, time, kind, actor, tool, label)
  SELECT DISTINCT step, unixepoch() * 1000, 'call', 'agent', '', '' FROM changes WHERE step NOT IN (SELECT id FROM steps);
UPDATE versions SET content = NULL, gap = 'damaged' WHERE content NOT IN (SELECT id FROM contents);
UPDATE versions SET folder = NULL, slot = NULL, gap = iif(content IS NULL, 'damaged', gap) WHERE folder NOT IN (SELECT id FROM folders);
DELETE FROM changes WHERE old_version NOT IN (SELECT id FROM versions) OR new_version NOT IN (SELECT id FROM versions);
DELETE FROM snapshot WHERE version NOT IN (SELECT id FROM versions);
DELETE FROM entries WHERE first_change NOT IN (SELECT id FROM changes);
UPDATE entries SET last_change = (SELECT max(id) FROM changes WHERE id <= last_change);
DELETE FROM flips WHERE first_change NOT IN (SELECT id FROM changes) OR step NOT IN (SELECT id FROM steps);
UPDATE changes SET unit = NULL WHERE unit >= id;
DELETE FROM intents WHERE folder NOT IN (SELECT id FROM folders) OR lease NOT IN (SELECT id FROM leases);
UPDATE leases SET expires = 0, step = (SELECT id FROM steps WHERE id = step);
DELETE FROM meta WHERE key IN ('left-out', 'tidied') OR ${IS_UNCHECKED} OR NOT json_valid(value);`

/** It needs the history's lock, and nothing may have the history open in this thread. Returns where the damaged files are now. */
export function salvage(folder: string, monitor: Monitor): string | undefined {
  const file = join(folder, HISTORY_FILE)
  const draft = join(folder, 'repaired.sqlite')
  const removeDraft = (): void => DATABASE_SUFFIXES.forEach((suffix) => rmSync(draft + suffix, { force: true }))
  removeDraft()
  try {
    build(draft, file, monitor)
    const aside = setAside(folder)
    renameSync(draft, file)
    forgetDamage(folder)
    syncFolder(folder)
    return aside
  } finally {
    removeDraft()
  }
}

function build(draft: string, damaged: string, monitor: Monitor): void {
  const db = new Database(draft)
  // SQLite deletes the log beside an empty file as soon as it opens that.
  const wreck = inspect(damaged)?.size
    ? attempt('opening a damaged history', () => new Database(damaged, { isWreck: true }))
    : undefined
  try {
    db.exec(`PRAGMA page_size = ${PAGE}; PRAGMA auto_vacuum = INCREMENTAL; PRAGMA secure_delete = ON`)
    const fill = (): void => {
      db.exec(`${SCHEMA} PRAGMA user_version = ${FORMAT}`)
      const tables = db.column<string>(`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`)
      if (wreck) {
        for (const table of tables) copyTable(wreck, db, table, monitor)
        copySequences(wreck, db)
      }
      db.exec(MEND)
    }
    db.write(fill, { durable: true })
    db.useJournal('wal')
  } finally {
    wreck?.close()
    db.close()
  }
}

/** Keeps the numbers of lost steps and contents from being given out again. */
function copySequences(wreck: Database, db: Database): void {
  const rows = attempt('reading a damaged history', () => wreck.all<Value[]>('SELECT seq, name FROM sqlite_sequence')) ?? []
  for (const row of rows) {
    db.run('DELETE FROM sqlite_sequence WHERE name = ?2 AND seq < ?1', ...row)
    db.run('INSERT INTO sqlite_sequence (seq, name) SELECT ?1, ?2 WHERE ?2 NOT IN (SELECT name FROM sqlite_sequence)', ...row)
  }
}

/** No table has rows further apart. */
const LONGEST_LEAP = 2 ** 32

/** It reads on until it meets damage, leaps further and further until it can read again, and then reads back to the damage. */
function copyTable(wreck: Database, db: Database, table: string, monitor: Monitor): void {
  const columns = db.column<string>('SELECT name FROM pragma_table_info(?)', table)
  const key = KEYS[table] ?? 'rowid'
  const insert = `INSERT OR IGNORE INTO ${table} VALUES (${columns.map(() => '?')})`
  let copied = 0
  /** Returns the last key that it read, and whether it got to the end. */
  const copy = (condition: string, ...values: Value[]): { last?: Value; isWhole: boolean } => {
    let last: Value
    const read = (): true => {
      wreck.each(`SELECT ${key}, ${columns} FROM ${table} WHERE ${condition}`, values, ([at, ...row]: Value[]) => {
        monitor.report('verifying', ++copied, 0)
        db.run(insert, ...row)
        last = at
      })
      return true
    }
    const isWhole = unless(['history-damaged', 'ERR_OUT_OF_RANGE'], read) ?? false
    return { last, isWhole }
  }
  const hasTable = attempt('reading a damaged history', () => wreck.all(`SELECT ${columns} FROM ${table} LIMIT 0`))
  if (!hasTable) return
  let { last: reached = 0, isWhole } = copy(`1 ORDER BY ${key}`)
  for (let leap = 1; !isWhole && typeof reached === 'number' && leap < LONGEST_LEAP; leap = Math.ceil(leap * 1.2)) {
    const start: number = reached + leap
    const further = copy(`${key} >= ? ORDER BY ${key}`, start)
    if (further.last === undefined && !further.isWhole) continue
    copy(`${key} > ? AND ${key} < ? ORDER BY ${key} DESC`, reached, start)
    reached = further.last ?? start
    isWhole = further.isWhole
    // The loop rounds this up, so the next leap is 1 again.
    leap = 0.5
  }
}

function setAside(folder: string): string | undefined {
  const aside = join(folder, `damaged-${Date.now()}`)
  for (const name of DATABASE_SUFFIXES.map((suffix) => HISTORY_FILE + suffix)) {
    if (name.endsWith('-shm') || !inspect(join(folder, name))?.size) rmSync(join(folder, name), { force: true })
    else {
      makePrivateFolder(aside)
      renameSync(join(folder, name), join(aside, name))
    }
  }
  return inspect(aside) && aside
}

/** Their versions stay listed as damaged. A present file among them is copied anew. */
export function dropDamaged(history: History, contents: number[]): void {
  history.db.run(`UPDATE versions SET content = NULL, gap = 'damaged' WHERE content IN ${LIST}`, contents)
  outdateSnapshot(history)
}

export const countDamaged = ({ db }: History): number =>
  db.number(`SELECT count(*) FROM changes c JOIN versions v ON v.id = c.old_version WHERE v.gap = 'damaged' AND v.slot IS NULL`)

/** What SQLite finds wrong with the file's own structure. */
export const faultsIn = ({ db }: History): string[] => db.column<string>('PRAGMA integrity_check').filter((line) => line !== 'ok')
