import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { needs } from '../../../tools/harness/platform.ts'
import { Project } from '../../../tools/harness/project.ts'
import { scratch } from '../../../tools/harness/scratch.ts'
import { stateOf } from '../../../tools/harness/state.ts'
import { findChanges } from '../../store/changes.ts'
import { showStep } from '../../views/log.ts'
import { diffNoteText } from '../file/diff-notes.ts'
import { diffOf } from '../file/diff.ts'
import { netChanges } from '../net-changes.ts'
import { databaseChangeText } from './change-text.ts'
import { sideOnDisk, sidesOfChange, withWholeDatabases } from './sides.ts'
import { compareDatabases } from './tables.ts'

const USERS = `CREATE TABLE users (id INTEGER PRIMARY KEY, name TEXT COLLATE NOCASE, age INT);
  WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120) INSERT INTO users SELECT i, 'secret' || i, i FROM n;`

function run(path, sql) {
  const db = new DatabaseSync(path)
  db.function('own', { deterministic: true }, (value) => value)
  db.exec(sql)
  db.close()
  return path
}

function pair(first, then) {
  const folder = scratch()
  const old = run(join(folder, 'old'), first)
  fs.copyFileSync(old, join(folder, 'now'))
  return [old, run(join(folder, 'now'), then)]
}

const texts = (diff) => diff.notes.map(diffNoteText)
const told = (old, now) => texts(diffOf(old && sideOnDisk(old), now && sideOnDisk(now)))

const CASES = [
  [USERS, 'DELETE FROM users WHERE id > 97', ['users: 120 rows become 97']],
  [USERS, 'UPDATE users SET name = upper(name) WHERE id < 4', ['users: 3 of 120 rows changed']],
  [
    USERS,
    'DELETE FROM users WHERE id > 97; UPDATE users SET age = NULL WHERE id = 1',
    ['users: 120 rows become 97, 1 of them changed'],
  ],
  [
    USERS,
    'ALTER TABLE users ADD a; ALTER TABLE users ADD b; ALTER TABLE users DROP age',
    ['users: columns a, b added; column age removed'],
  ],
  [
    USERS,
    'DROP TABLE users; CREATE TABLE "a ""b\n" (x); INSERT INTO "a ""b\n" VALUES (1)',
    ['table "a \\"b\\n" is added, with 1 row', 'table users is dropped, with 120 rows'],
  ],
  [
    'CREATE TABLE t (x INT); INSERT INTO t VALUES (1)',
    'CREATE TABLE n (x TEXT); INSERT INTO n SELECT * FROM t; DROP TABLE t; ALTER TABLE n RENAME TO t',
    ['t: column x changed; 1 of 1 row changed'],
  ],
  [
    'CREATE TABLE t (x)',
    'DROP TABLE t; CREATE TABLE t (x UNIQUE); CREATE INDEX i ON t (x)',
    ['t: its definition changed', 'index i is added'],
  ],
  [
    'CREATE TABLE t (x); INSERT INTO t VALUES (1), (2), (2), (3)',
    'DELETE FROM t; INSERT INTO t VALUES (3), (2), (1), (1)',
    ['t: 1 of 4 rows changed'],
  ],
  [
    'CREATE TABLE t (k PRIMARY KEY, v); INSERT INTO t VALUES (NULL, 1), (NULL, 2), (1, 3)',
    'UPDATE t SET v = 4 WHERE k = 1',
    ['t: 1 of 3 rows changed'],
  ],
  [
    'CREATE TABLE t (a, b, v, PRIMARY KEY (a, b)) WITHOUT ROWID; INSERT INTO t VALUES (1, 1, 1), (1, 2, 2)',
    'UPDATE t SET v = 1',
    ['t: 1 of 2 rows changed'],
  ],
  [USERS, 'VACUUM; ANALYZE', ['no table or row differs']],
  // Reading the view would never end, and the column and the virtual table would fail.
  [
    'CREATE TABLE t (x, y AS (own(x))); INSERT INTO t VALUES (1), (2)',
    `UPDATE t SET x = 3 WHERE x = 1; CREATE VIEW v AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT * FROM n;
      CREATE VIRTUAL TABLE s USING dbstat; CREATE TRIGGER g AFTER DELETE ON t BEGIN SELECT 1; END`,
    ['t: 1 of 2 rows changed', 'virtual table s is added', 'trigger g is added', 'view v is added'],
  ],
]

for (const [first, then, expected] of CASES) {
  test(`a database's change is told by its tables: ${expected.join(', ')}`, () =>
    assert.deepEqual(told(...pair(first, then)), expected))
}

test('a database that comes or goes is told by its tables, and a long list is cut', () => {
  const [old, now] = pair(USERS, `BEGIN; ${Array.from({ length: 103 }, (_, at) => `CREATE TABLE t${at} (x);`).join('')} COMMIT`)
  assert.deepEqual(
    [told(old), told(undefined, old)],
    [['table users is dropped, with 120 rows'], ['table users is added, with 120 rows']],
  )
  assert.deepEqual(told(old, now).slice(100), ['and 3 more changes'])
})

test('what is damaged, encrypted or in the middle of a write is told by its size, and no copy is left', (t) => {
  const [old, now] = pair(USERS, 'DELETE FROM users WHERE id = 1')
  const temporary = scratch()
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
  const usual = process.env[variable]
  t.after(() => (usual === undefined ? delete process.env[variable] : (process.env[variable] = usual)))
  process.env[variable] = temporary
  fs.mkdirSync(join(temporary, 'safety-trash-db-4194305-1-killed'))
  const sound = fs.readFileSync(now)
  for (const bytes of [Buffer.from(sound).fill(0xff, 4096), randomBytes(sound.length).fill(0, 50, 51)]) {
    fs.writeFileSync(now, bytes)
    assert.match(told(old, now).join(), /^binary: /)
  }
  fs.writeFileSync(now, sound)
  fs.writeFileSync(`${now}-journal`, Buffer.from('d9d505f920a163d7', 'hex'))
  assert.match(told(old, now).join(), /^binary: /)
  fs.writeFileSync(`${now}-journal`, Buffer.alloc(512))
  assert.deepEqual([told(old, now), fs.readdirSync(temporary)], [['users: 120 rows become 119'], []])
})

test('when the time is up, the counts are still told, and nothing is called the same', (t) => {
  const [old, now] = pair(USERS, 'UPDATE users SET age = 0')
  assert.throws(() => compareDatabases(old, now, 0))
  let looks = 0
  t.mock.method(performance, 'now', () => looks++)
  assert.deepEqual(compareDatabases(old, now, 4.5).map(databaseChangeText), ['users: 120 rows, not compared'])
})

test(
  'a change that is only in the log is one row for the database, in steps, plans and conflicts',
  needs('held files'),
  async (t) => {
    const project = new Project()
    const db = new DatabaseSync(project.path('app.db'))
    t.after(() => db.close())
    db.exec(`PRAGMA journal_mode = wal; ${USERS}`)
    const steps = []
    for (const sql of ['DELETE FROM users WHERE id > 97', 'DELETE FROM users WHERE id > 90']) {
      const call = await project.start('./migrate')
      db.exec(sql)
      steps.push(call.end().step)
    }
    project.log()
    const netOf = (ids) =>
      withWholeDatabases(project.history, netChanges(findChanges(project.history, { steps: ids, order: 'oldest' })))
    const shown = (changes) => changes.map((change) => [change.path, ...texts(diffOf(...sidesOfChange(project.history, change)))])
    const rows = (list) => list.map(({ path, diff }) => [path, ...texts(diff)])
    const only = (text) => [[project.path('app.db'), text]]
    const before = stateOf(project.workspace, { times: true })
    assert.deepEqual(shown(netOf([steps[0]])), only('users: 120 rows become 97'))
    assert.deepEqual(shown(netOf(steps)), only('users: 120 rows become 90'))
    const backwards = netOf(steps).map((change) => ({ ...change, before: change.after, after: change.before }))
    assert.deepEqual(shown(backwards), only('users: 90 rows become 120'))
    for (const caller of [project.user(), project.agent('safety_history', '')]) {
      assert.deepEqual(rows(showStep(project.engines, { caller, step: steps[0] }).changes), only('users: 120 rows become 97'))
    }
    const asked = { dryRun: true, withDiffs: true }
    assert.deepEqual(rows(project.undo(steps[1], asked).plan.actions), only('users: 90 rows become 97'))
    assert.deepEqual(rows(project.undo(steps[0], asked).plan.conflicts), only('users: 90 rows become 120'))
    assert.deepEqual(stateOf(project.workspace, { times: true }), before)
  },
)

test('a file that only has the name of a journal keeps its own row', async () => {
  const project = new Project({ files: { trip: 'x'.repeat(512), 'trip-journal': 'day 1\n' } })
  const { step } = await project.run('echo day 2 >> trip-journal')
  const net = withWholeDatabases(project.history, netChanges(findChanges(project.history, { step })))
  for (const rows of [net, project.undo(step).plan.actions]) {
    assert.deepEqual(
      rows.map(({ path }) => path),
      [project.path('trip-journal')],
    )
  }
})
