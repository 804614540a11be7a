/**
 * Copies old rows into a database that a program has open, through SQLite itself, which does it in one transaction. The
 * present rows are copied out first, so that it can be reversed, and so that recovery can tell how far it got.
 */
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { copyFileSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { blocksOf, writeBlocks } from '../../base/descriptors.ts'
import { hasCode, TrashError } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import { raw } from '../../base/names.ts'
import type { History } from '../../store/history.ts'
import { bytesOf } from '../../store/versions.ts'
import type { State } from '../planned-tree.ts'

/** One open database that is to get other rows. */
export interface RowCopy {
  path: string
  /** The process that has it open. */
  pid: number
  /** A temporary folder for its copies: `wanted`, `present` as the undo found it, and `now` to compare with those two. */
  folder: string
}

type Copy = 'wanted' | 'present' | 'now'

/** In another process, since this one reads the database as plain bytes, which would drop SQLite's locks. */
const SCRIPT = `
  const { DatabaseSync, backup } = require('node:sqlite')
  const [task, path, copy, kept] = process.argv.slice(1)
  const open = (file) => new DatabaseSync(file, { timeout: 5000 })
  const pragma = (db, name) => Object.values(db.prepare('PRAGMA ' + name).get())[0]
  const copyAll = (db, to) => backup(db, to, { rate: 2 ** 30 })
  const assertFree = (db) => db.exec('BEGIN EXCLUSIVE; ROLLBACK')
  const tasks = {
    async prepare(live) {
      const old = open(kept)
      if (pragma(old, 'quick_check') !== 'ok') throw new Error('the kept version is not sound')
      const isFixed = pragma(live, 'journal_mode') === 'wal'
      if (isFixed && pragma(old, 'page_size') !== pragma(live, 'page_size')) throw new Error('its page size has changed')
      assertFree(live)
      await copyAll(old, copy)
      await copyAll(live, require('node:path').join(copy, '..', 'present'))
    },
    async read(live) {
      pragma(live, 'schema_version')
      await copyAll(live, copy)
    },
    async write(live) {
      assertFree(live)
      await copyAll(open(copy), path)
    },
  }
  tasks[task](open(path)).catch((error) => { console.error('Error: ' + error.message); process.exitCode = 1 })`

function run(task: 'prepare' | 'read' | 'write', { path, pid, folder }: RowCopy, copy: Copy): void {
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '' }
  const args = ['--no-warnings', '--eval', SCRIPT, task, path, join(folder, copy), join(folder, 'kept')]
  try {
    execFileSync(process.execPath, args, { env, stdio: 'pipe', timeout: 50_000 })
  } catch (error) {
    const said = /^Error: (.*)$/m.exec(String((error as { stderr?: Buffer }).stderr))?.[1]
    throw new TrashError('database-in-use', { path, pid }, said ?? (hasCode(error, 'ETIMEDOUT') ? 'it stays locked' : error))
  }
}

/** Changes nothing, and fails for all that can be foreseen. `files` are what the database should consist of, by suffix. */
export function prepareRows(history: History, database: RowCopy, files: [suffix: string, state: State][]): void {
  mkdirSync(database.folder, 0o700)
  for (const [suffix, state] of files) writeBlocks(join(database.folder, `kept${suffix}`), bytesOf(history, state))
  run('prepare', database, 'wanted')
}

export function restoreRows(database: RowCopy): void {
  run('write', database, 'wanted')
}

/** It stays as it is if its program has written since. */
export function reverseRows(database: RowCopy): void {
  if (whichCopyIs(database) === 'wanted') run('write', database, 'present')
}

/** Finishes it after a kill. Returns false if its program has written since, and then it stays as it is. */
export function finishRows(database: RowCopy): boolean {
  const copy = whichCopyIs(database)
  if (copy === 'present') restoreRows(database)
  return copy !== undefined
}

/** Writes what the database was to become to the unused `path`. */
export function copyRowsApart({ folder }: RowCopy, path: string): void {
  copyFileSync(join(folder, 'wanted'), raw(path))
}

function whichCopyIs(database: RowCopy): Copy | undefined {
  const { path, folder } = database
  if (!inspect(path)?.isFile()) return undefined
  rmSync(join(folder, 'now'), { force: true })
  run('read', database, 'now')
  const now = hashOfRows(join(folder, 'now'))
  return (['present', 'wanted'] as const).find((copy) => hashOfRows(join(folder, copy)) === now)
}

/** Where a copy's header differs from its original's: the journal mode, and SQLite's counters and version. */
const HEADER_NOISE = [
  [18, 20],
  [24, 28],
  [40, 44],
  [92, 100],
] as const

function hashOfRows(path: string): string {
  const hash = createHash('sha256')
  blocksOf(path).forEach((block, at) => {
    if (at === 0) for (const [start, end] of HEADER_NOISE) block.fill(0, start, end)
    hash.update(block)
  })
  return hash.digest('hex')
}
