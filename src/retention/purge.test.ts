import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { megabytesIn, mountSmallDisk } from '../../tools/harness/disks.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { expire } from './expire.ts'
import { upkeep } from './upkeep.ts'

const SECRET = 'sk-9fA27qLm'
const isInStore = (project, text) => Object.values(contents(project.storeHome)).some((bytes) => bytes.includes(text))

const LIVES = {
  'written by a command and moved': async (project) => [await project.run(`echo ${SECRET} > key`), await project.run('rm key')],
  'deleted by a script': async (project) => [writeFiles(project.workspace, { key: SECRET }), await project.run(hidden('rm key'))],
  'backed up by a file tool': (project) => [writeFiles(project.workspace, { key: SECRET }), project.write('key', 'gone')],
  'appended to, renamed and deleted': async (project) => {
    for (const command of [
      `echo ${SECRET} > k`,
      'echo more >> k',
      'chmod 600 k',
      'mv k key',
      'echo more >> key',
      hidden('rm key'),
    ]) {
      await project.run(command)
    }
  },
  'deleted by the user since the last scan': async (project) => {
    await project.run(`echo ${SECRET} | tee key > copy`)
    await project.run('rm key')
    rmSync(project.path('copy'))
    project.list()
  },
}

for (const [life, live] of Object.entries(LIVES)) {
  for (const by of life.includes('user') ? ['all'] : ['all', 'id', 'path']) {
    test(`a secret that was ${life} is in no file of the store after a purge by ${by}`, async () => {
      const project = new Project({ files: Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`f${n}`, `other ${n}`])) })
      await live(project)
      assert.ok(isInStore(project, SECRET))
      const { errors, holders } = project.purge(...{ all: [], id: [project.list()[0].id], path: ['key'] }[by])
      assert.deepEqual([errors, holders, project.entries(), isInStore(project, SECRET)], [[], [], [], false])
    })
  }
}

// A file that is moved before any scan has only its plain copy.
for (const commands of [[hidden('rm a b x')], ['rm a b x'], ['rm a x', hidden('rm b')], ['rm b x', hidden('rm a')]]) {
  test(`after ${commands.join('; ')}, a purge says what still holds the same bytes, and leaves that restorable`, async () => {
    for (const bytes of [SECRET, SECRET.repeat(20_000)]) {
      const project = new Project({ files: { a: bytes, b: bytes, c: bytes, x: `${bytes.slice(0, -1)}x` } })
      for (const command of commands) await project.run(command)
      assert.deepEqual(project.purge('a').holders, [
        { path: project.path('c') },
        { id: project.list().find(({ path }) => path === 'b').id, path: project.path('b') },
      ])
      project.restore(['b'])
      assert.deepEqual(contents(project.workspace), { b: bytes, c: bytes })
    }
  })
}

test('purging a path takes every version of it, also out of deleted folders, and the space is back', async () => {
  const project = new Project({ files: { 'dir/big': randomBytes(4 << 20), 'dir/small': 's' } })
  await project.run(hidden('head -c 4194304 /dev/urandom > dir/big'))
  await project.run('rm -r dir')
  assert.equal(project.purge('dir/big').count, 2)
  assert.deepEqual(
    [project.list().map(({ path, size }) => [path, size]), megabytesIn(project.storeHome) < 1],
    [[['dir', 1]], true],
  )
  assert.deepEqual([project.restore(['dir']).length, contents(project.workspace)], [1, { 'dir/small': 's' }])
  assert.deepEqual(snapshot(join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash/files')), {})
})

test('purge crosses no mount', (context) => {
  const project = new Project({ files: { 'dir/mounted/': '' } })
  project.remove('dir')
  const mounted = join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash/files/1/dir/mounted')
  if (!mountSmallDisk(context, mounted, 1)) return
  writeFiles(mounted, { a: 'on another disk' })
  assert.match(project.purge().errors.join(), /EBUSY/)
  assert.deepEqual([contents(mounted), project.entries()], [{ a: 'on another disk' }, ['deleted dir']])
})

test("the user's own deletions expire after 30 days, and the agent's only with retentionDays", async () => {
  const project = new Project({ files: { mine: 'a', one: 'b', two: 'c' } })
  await project.run(hidden('rm one'), 'one')
  await project.run('rm two', 'two')
  rmSync(project.path('mine'))
  const after = (days, retention = {}) => {
    project.list()
    project.history.db.run('UPDATE steps SET time = time - ?', days * 86_400_000)
    expire(project.engines, project.history, new Map(Object.entries(retention)))
    return project.entries()
  }
  assert.deepEqual(after(29), ['deleted mine', 'deleted one', 'deleted two'])
  assert.deepEqual(after(2), ['deleted one', 'deleted two'])
  assert.deepEqual(after(1000, { two: 30 }), ['deleted one'])
  assert.deepEqual(contents(join(project.storeHome, 'trash')), {})
})

test('a history that is too large to rewrite at once is rewritten by the next upkeep', async (t) => {
  const project = new Project({ files: { key: SECRET } })
  await project.run(hidden('rm key'))
  const { history, engines } = project
  const keepUp = () => upkeep(engines, { workspace: history.workspace.id, days: new Map() })
  // Only a rewrite changes this number.
  const rewrites = () => history.db.value('PRAGMA schema_version')
  const before = rewrites()
  keepUp()
  const size = t.mock.getter(history, 'size', () => 1 << 30)
  project.purge()
  size.mock.restore()
  const counts = [rewrites(), (keepUp(), rewrites()), (keepUp(), rewrites())]
  assert.deepEqual([counts, isInStore(project, SECRET)], [[before, before + 1, before + 1], false])
})
