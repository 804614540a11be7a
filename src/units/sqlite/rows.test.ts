import assert from 'node:assert/strict'
import { spawn, spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { needs } from '../../../tools/harness/platform.ts'
import { projectScript } from '../../../tools/harness/project-script.ts'
import { Project } from '../../../tools/harness/project.ts'

const SERVER = `const db = new (require('node:sqlite').DatabaseSync)(process.argv[1])
  require('readline').createInterface(process.stdin).on('line', (line) => console.log(Object.values(db.prepare(line).get() ?? {}).join()))`

/** A real process that holds a database open, and answers each line of SQL with one line. */
function startServer(t, project, name) {
  const server = spawn(process.execPath, ['--no-warnings', '-e', SERVER, name], {
    cwd: project.workspace,
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  t.after(() => server.kill())
  const answers = createInterface(server.stdout)[Symbol.asyncIterator]()
  return async (line) => (server.stdin.write(`${line}\n`), (await answers.next()).value)
}

const BEFORE = ['1', '1', 'old', 'old']
const AFTER = ['2', '2', 'new', 'gone']

/** One step has changed two open databases, edited a file and deleted another. */
async function afterStep(t, mode) {
  const project = new Project({ files: { edited: 'old', deleted: 'old' } })
  const servers = ['a.db', 'bb.db'].map((name) => startServer(t, project, name))
  const askAll = (line) => Promise.all(servers.map((ask) => ask(line)))
  for (const line of [`PRAGMA journal_mode = ${mode}`, 'CREATE TABLE t (x)', 'INSERT INTO t VALUES (1)']) await askAll(line)
  const update = `for (const name of ['a.db', 'bb.db']) new (require('node:sqlite').DatabaseSync)(name).exec('UPDATE t SET x = 2')`
  const command = `node --no-warnings -e "${update}"; printf new > edited; rm deleted; : a.db bb.db`
  const { step } = await project.run(command)
  const textOf = (name) => (readdirSync(project.workspace).includes(name) ? readFileSync(project.path(name), 'utf8') : 'gone')
  const seen = async () => [...(await askAll('SELECT group_concat(x) FROM t')), textOf('edited'), textOf('deleted')]
  return { project, servers, step, seen }
}

/** Undoes in a process that does `fault` in place of its nth write to a database. */
function undoWithFault(project, step, nth, fault) {
  const body = `
    const processes = require('node:child_process')
    const real = processes.execFileSync
    let count = 0
    processes.execFileSync = (...args) => { if (args[1].includes('write') && ++count === ${nth}) { ${fault} }; return real(...args) }
    project.undo(${step})`
  assert.notEqual(spawnSync(process.execPath, projectScript({ root: project.root }, body)).status, 0)
}

const KILL = `process.kill(process.pid, 'SIGKILL')`
const leftOver = (project) => readdirSync(project.history.folder).filter((name) => name.startsWith('database-'))

test('if one of two open databases is locked, nothing changes until it is free [slow]', needs('held files'), async (t) => {
  const { project, servers, step, seen } = await afterStep(t, 'wal')
  await servers[1]('BEGIN IMMEDIATE')
  assert.throws(() => project.undo(step), /has the database ".*bb.db" open/)
  await servers[1]('ROLLBACK')
  assert.deepEqual(await seen(), AFTER)
  project.undo(step)
  assert.deepEqual([await seen(), leftOver(project)], [BEFORE, []])
})

for (const mode of ['wal', 'delete']) {
  test(
    `if the second database fails late, the first goes forward again (${mode} mode) [slow]`,
    needs('held files'),
    async (t) => {
      const { project, step, seen } = await afterStep(t, mode)
      undoWithFault(project, step, 2, `throw new Error('injected')`)
      assert.deepEqual([await seen(), leftOver(project)], [AFTER, []])
    },
  )

  test(`a kill between two databases is carried through (${mode} mode) [slow]`, needs('held files'), async (t) => {
    const { project, step, seen } = await afterStep(t, mode)
    undoWithFault(project, step, 2, KILL)
    project.list()
    const beside = readdirSync(project.workspace).filter((name) => name.includes('restored'))
    assert.deepEqual([await seen(), leftOver(project), beside], [BEFORE, [], []])
  })
}

test(
  'rows that a server has written since the kill stay, and the old database goes beside [slow]',
  needs('held files'),
  async (t) => {
    const { project, servers, step, seen } = await afterStep(t, 'wal')
    undoWithFault(project, step, 2, KILL)
    await servers[1]('INSERT INTO t VALUES (3)')
    project.list()
    const beside = await startServer(t, project, 'bb.db (restored-1)/bb.db')('SELECT group_concat(x) FROM t')
    assert.deepEqual([await seen(), beside], [['1', '2,3', 'old', 'old'], '1'])
  },
)
