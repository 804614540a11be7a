import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { megabytesIn, mountSmallDisk } from '../../tools/harness/disks.ts'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { testOrFull } from '../../tools/harness/runs.ts'
import { contents, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { addGuardEvents } from '../store/guard-events.ts'
import { amountOf } from '../views/trash/space.ts'
import { expire } from './expire.ts'
import { purge } from './purge.ts'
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
    expire(project.engine, new Map(Object.entries(retention)))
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
  const keepUp = () => upkeep(engines, {})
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

const TRACES = {
  'a command that lost nothing': (project) => project.run(`TOKEN=${SECRET} touch out`),
  'a note that waits for the model': async (project) => [await project.run(`echo ${SECRET} > key`), project.undo()],
  'the command of a job that still runs': async (project) =>
    (await project.start(`./serve --key ${SECRET} &`)).end({ runsOn: true }),
  'a command that the guard refused': (project) =>
    addGuardEvents(project.history, 's', [{ time: Date.now(), rule: 'r', source: `drop ${SECRET}`, outcome: 'denied' }]),
  'the copy of a file that a command only named': async (project) => {
    writeFiles(project.home, { notes: SECRET })
    await project.run('test -f nope && rm ~/notes; true')
  },
  'the copy of a file in a folder that became unprotected': async (project) => {
    await project.run(hidden(`mkdir scratch; echo ${SECRET} > scratch/key`))
    project.preset({ unprotectedPaths: ['scratch'] })
  },
  'an entry from when the clock was ahead': async (project) => {
    writeFiles(project.workspace, { key: SECRET })
    await project.run('rm key')
    project.history.db.run('UPDATE steps SET time = time + 1e9')
  },
}

for (const [trace, leave] of Object.entries(TRACES)) {
  test(`a purge takes a secret out of ${trace}`, async () => {
    const project = new Project()
    await leave(project)
    assert.ok(isInStore(project, SECRET))
    const asked = { caller: project.user(), base: project.workspace, folder: project.workspace }
    purge(project.engines, { ...asked, shown: purge(project.engines, { ...asked, dryRun: true }).shown })
    assert.deepEqual([isInStore(project, SECRET), project.purge().hasOthers], [false, false])
  })
}

test('purging a file takes its keys out of the commands and messages that used them, and leaves the rest of those', async () => {
  const project = new Project({ files: { '.env': `PORT=80\nKEY=${SECRET}\nPASSWORD="correcthorse"\n`, other: 'o' } })
  project.beginTurn(`Call it with ${SECRET}, please`)
  await project.run(`echo "Bearer ${SECRET}" correcthorse | wc -c > other`)
  project.beginTurn('Tidy up')
  await project.run('rm .env')
  project.purge('.env')
  assert.deepEqual([isInStore(project, SECRET), project.log().at(-1).label], [false, 'echo "Bearer …" … | wc -c > other'])
})

test('a path that has copies but no entry can be purged by name', async () => {
  const project = new Project()
  await project.run(hidden(`mkdir scratch; echo ${SECRET} > scratch/key`))
  project.preset({ unprotectedPaths: ['scratch'] })
  const { errors, hasOthers } = project.purge('nothing', 'scratch')
  assert.deepEqual([errors.length, hasOthers, isInStore(project, SECRET)], [1, true, false])
})

test('what is lost between the question and the answer is not purged', async () => {
  const project = new Project({ files: { a: '1', b: '2' } })
  await project.run('rm a')
  const asked = { caller: project.user(), base: project.workspace }
  const { shown } = purge(project.engines, { ...asked, dryRun: true })
  await project.run('rm b')
  const other = project.beside('other', { c: '3' })
  await other.run('rm c')
  project.history.db.run('UPDATE steps SET time = 0')
  purge(project.engines, { ...asked, shown })
  assert.deepEqual([project.entries(), project.log()[0].label, other.entries()], [['deleted b'], 'rm b', ['deleted c']])
})

const MB = 1 << 20
const HOLDINGS = {
  'a file that compresses well': [{ f: 'x'.repeat(20 * MB) }, hidden('rm f')],
  'a file that does not': [{ f: randomBytes(5 * MB) }, hidden('rm f')],
  'a version that shares most of its chunks': [
    { f: randomBytes(8 * MB) },
    hidden('head -c 1500000 /dev/urandom | dd of=f conv=notrunc'),
  ],
  'a file with a twin in the workspace': [{ f: randomBytes(4 * MB) }, 'cp f twin', hidden('rm f')],
  'a file that has both a plain and a stored copy': [{ f: randomBytes(3 * MB) }, 'make', 'rm f'],
  'a moved file with holes': [{}, 'truncate -s 200M f; echo x >> f', 'rm f'],
  'a file with many earlier versions': [
    { f: randomBytes(2 * MB) },
    ...Array(3).fill('head -c 1000000 /dev/urandom >> f'),
    hidden('rm f'),
  ],
  'very many tiny files': [
    Object.fromEntries(Array.from({ length: 8000 }, (_, n) => [`f/${n}`, `file ${n}`])),
    hidden('find f -type f -delete'),
  ],
  'a folder of files that half fill a page': [
    Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`f/${n}`, randomBytes(8500)])),
    hidden('rm -r f'),
  ],
}

for (const [what, [files, ...commands]] of Object.entries(HOLDINGS)) {
  testOrFull(what !== 'very many tiny files')(
    `the size that is promised for ${what} is what comes free [slow]`,
    Object.keys(files).length > 1000 ? needs('quick files') : {},
    async () => {
      const project = new Project({ files })
      for (const command of commands) await project.run(command)
      project.prepare()
      // SQLite's log comes and goes by itself, so it is no part of what is promised for small files.
      project.history.db.exec('PRAGMA wal_checkpoint(TRUNCATE)')
      const promised = amountOf(project.engines, { refs: project.list('f').map(({ id }) => id) }).bytes / MB
      const before = megabytesIn(project.storeHome)
      project.purge('f')
      const freed = before - megabytesIn(project.storeHome)
      assert.ok(
        Math.abs(freed - promised) <= Math.max(0.4, freed / 10),
        `${promised} MB were promised, and ${freed} MB came free`,
      )
    },
  )
}

test("the size of a small file is shown without SQLite's log, however long that is", async () => {
  const project = new Project({ files: { 'docs/a': '1', 'docs/b': '2', 'docs/sub/c': '3' } })
  await project.run('rm -r docs')
  for (const name of ['docs/a', 'docs/b']) project.restore([name])
  assert.ok(statSync(`${project.history.file}-wal`).size > MB)
  assert.equal(amountOf(project.engines, { refs: project.list('su?').map(({ id }) => id) }).bytes, 1)
})
