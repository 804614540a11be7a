import assert from 'node:assert/strict'
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { test } from 'node:test'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'

const ON_LINUX = { skip: process.platform !== 'linux' && "it gives Linux's number for NFS" }

/** Every filesystem says that it is NFS, until the test ends or the result is called. */
function onNfs(t) {
  const { statfsSync } = fs
  const mocked = t.mock.method(fs, 'statfsSync', (path) => ({ ...statfsSync(path), type: 0x6969 }))
  const leave = () => (mocked.mock.restore(), syncBuiltinESMExports())
  syncBuiltinESMExports()
  t.after(leave)
  return leave
}

const modeOf = ({ history }) => history.db.value('PRAGMA journal_mode')
const filesOf = ({ history }) => fs.readdirSync(history.folder).filter((name) => name.startsWith('history'))

function syncingOf({ history: { db } }) {
  const level = (durable) => db.write(() => ['OFF', 'NORMAL', 'FULL', 'EXTRA'][db.value('PRAGMA synchronous')], { durable })
  return [level(false), level(true)]
}

test('on a local disk a history has a log, and asks for full syncs', () => {
  const project = new Project()
  const asked = ['fullfsync', 'checkpoint_fullfsync'].map((name) => project.history.db.value(`PRAGMA ${name}`))
  assert.deepEqual([modeOf(project), syncingOf(project), asked], ['wal', ['NORMAL', 'FULL'], [1, 1]])
})

test('on a network filesystem it has none, and keeps, undoes and purges all the same', ON_LINUX, async (t) => {
  onNfs(t)
  const files = {
    a: '1',
    secret: 'TOP SECRET',
    large: Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString('hex'),
  }
  const project = new Project({ files })
  const second = new Project({ root: project.root })
  await project.run(hidden('rm a secret large'))
  second.undo()
  assert.deepEqual(contents(project.workspace), files)
  await project.run(hidden('rm secret large'))
  const before = fs.statSync(project.history.file).size
  assert.deepEqual(second.purge('secret', 'large').errors, [])
  project.upkeep()
  assert.ok(!fs.readFileSync(project.history.file).includes('TOP SECRET'))
  assert.ok(fs.statSync(project.history.file).size < before - 40_000)
  assert.deepEqual([modeOf(project), syncingOf(second), filesOf(project)], ['delete', ['FULL', 'EXTRA'], ['history.sqlite']])
})

test('a history that has moved there gives up its log once nobody else has it open, and for good', ON_LINUX, async (t) => {
  const local = new Project({ files: { a: '1' } })
  await local.run(hidden('rm a'))
  const leave = onNfs(t)
  const meanwhile = new Project({ root: local.root })
  assert.deepEqual([modeOf(meanwhile), syncingOf(meanwhile)], ['wal', ['NORMAL', 'FULL']])
  for (const project of [local, meanwhile]) project.close()
  const moved = new Project({ root: local.root })
  assert.deepEqual([modeOf(moved), filesOf(moved)], ['delete', ['history.sqlite']])
  leave()
  const server = new Project({ root: local.root })
  server.undo()
  assert.deepEqual([modeOf(server), syncingOf(server), contents(server.workspace)], ['delete', ['FULL', 'EXTRA'], { a: '1' }])
})

test('a numbered parameter can repeat, beside plain ones and text that only looks like one', () => {
  const { db } = new Project().history
  assert.deepEqual(db.one(`SELECT ?2, '?1 it''s ?', ?1, ?2, ?`, 'a', 'b', 'c'), ['b', "?1 it's ?", 'a', 'b', 'c'])
})
