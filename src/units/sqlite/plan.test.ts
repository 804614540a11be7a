import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { needs } from '../../../tools/harness/platform.ts'
import { hidden, Project } from '../../../tools/harness/project.ts'

const OPEN = `const db = new (require('node:sqlite').DatabaseSync)(process.argv[1])`

/** It exits without closing, so that in WAL mode the rows stay in the log. */
const sql = (statements, file = 'app.db') =>
  `node --no-warnings -e "${OPEN}; db.exec('${statements}'); process.kill(process.pid, 9)" '${file}' 2>/dev/null`

async function rowsIn(project, file = 'app.db') {
  const query = `console.log(db.prepare('PRAGMA integrity_check').get().integrity_check, db.prepare('SELECT group_concat(x) g FROM t').get().g)`
  return (await project.bash(`node --no-warnings -e "${OPEN}; ${query}" '${file}'`)).stdout.trim()
}

async function projectIn(mode) {
  const project = new Project()
  await project.bash(sql(`PRAGMA journal_mode = ${mode}; CREATE TABLE t (x); INSERT INTO t VALUES (1), (2)`))
  return project
}

/** A real process that holds the database open, and answers each line of SQL with one line. */
function startServer(t, project) {
  const script = `${OPEN}; require('readline').createInterface(process.stdin).on('line', (line) => console.log(Object.values(db.prepare(line).get() ?? {}).join()))`
  const server = spawn(process.execPath, ['--no-warnings', '-e', script, 'app.db'], {
    cwd: project.workspace,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  t.after(() => server.kill())
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]()
  return async (line) => (server.stdin.write(`${line}\n`), (await answers.next()).value)
}

test('rows deleted in the log are one entry for the database, and any of its names restores all of it [slow]', async () => {
  for (const name of ['app.db', 'app.db-wal']) {
    const project = await projectIn('wal')
    assert.match((await project.run(sql('DELETE FROM t'))).note, /: overwritten "app.db"\.$/)
    assert.deepEqual([project.entries(), project.restore([name])[0].restoredTo], [['overwritten app.db'], 'app (restored-1).db'])
    assert.deepEqual([await rowsIn(project, 'app (restored-1).db'), await rowsIn(project)], ['ok 1,2', 'ok null'])
  }
})

for (const how of ['undo', 'replace', 'restore']) {
  test(`a database that comes back by ${how} meets no foreign log [slow]`, async () => {
    const project = await projectIn('wal')
    await rowsIn(project)
    await project.run(`rm app.db && ${sql('PRAGMA journal_mode = wal; CREATE TABLE t (x, y); INSERT INTO t VALUES (8, 9)')}`)
    if (how === 'restore') await project.bash('mv app.db elsewhere')
    if (how === 'undo') project.undo()
    else project.restore([project.list().findLast(({ path }) => path === 'app.db').id], { replace: how === 'replace' })
    assert.deepEqual(
      [readdirSync(project.workspace).filter((name) => name.startsWith('app')), await rowsIn(project)],
      [['app.db'], 'ok 1,2'],
    )
  })
}

test('rows written since are a conflict for the database as a whole', async () => {
  const project = await projectIn('wal')
  await rowsIn(project)
  await project.run(`${sql('DELETE FROM t; PRAGMA wal_checkpoint(TRUNCATE)')}; rm app.db-*`)
  await project.bash(sql('INSERT INTO t VALUES (3)'))
  assert.deepEqual(
    project.undo(1).plan.conflicts.map(({ path }) => path),
    [project.path('app.db')],
  )
  project.undo(1, { onConflict: 'both' })
  assert.deepEqual([await rowsIn(project), await rowsIn(project, 'app (restored-1).db')], ['ok 3', 'ok 1,2'])
})

for (const mode of ['wal', 'delete']) {
  test(
    `a server that has the database open sees an undo, a redo and a restore, and writes on (${mode} mode) [slow]`,
    needs('held files'),
    async (t) => {
      const project = await projectIn(mode)
      const ask = startServer(t, project)
      const rows = () => ask('SELECT group_concat(x) FROM t')
      await ask('INSERT INTO t VALUES (3)')
      await project.run(sql('DELETE FROM t WHERE x > 1'))
      const seen = [await rows()]
      const { step } = project.undo()
      seen.push(await rows())
      project.undo(step)
      seen.push(await rows())
      project.restore(['app.db'], { replace: true })
      await ask('INSERT INTO t VALUES (4)')
      assert.deepEqual(
        [...seen, await ask('PRAGMA integrity_check'), await rowsIn(project)],
        ['1', '1,2,3', '1', 'ok', 'ok 1,2,3,4'],
      )
    },
  )

  test(
    `a server that holds a deleted database would not see it come back, so that is refused (${mode} mode)`,
    needs('held files'),
    async (t) => {
      const project = await projectIn(mode)
      await startServer(t, project)('SELECT count(*) FROM t')
      await project.run(hidden('rm app.db*'))
      assert.throws(() => project.undo(), /process \d+ has the database ".*app.db" open; stop it/)
      assert.deepEqual(readdirSync(project.workspace), [])
    },
  )

  test(
    `a server goes on with a database that was moved to the trash and back (${mode} mode) [slow]`,
    needs('held files'),
    async (t) => {
      const project = await projectIn(mode)
      const ask = startServer(t, project)
      await ask('INSERT INTO t VALUES (3)')
      await project.run('rm app.db*')
      project.undo()
      await ask('INSERT INTO t VALUES (4)')
      assert.equal(await rowsIn(project), 'ok 1,2,3,4')
    },
  )
}
