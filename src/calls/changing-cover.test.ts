import assert from 'node:assert/strict'
import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { testOrFull } from '../../tools/harness/runs.ts'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { CLI_SESSION } from './caller.ts'
import { catchUpIfPossible, catchUpWithDisk } from './catch-up.ts'

const FILES = { top: '0', 'thesis/one': '1', 'thesis/deep/two': '2', 'thesis/deep/er/three': '3' }
const OTHER = 'session-99999999-0000-4000-8000-000000000000'

const NARROW = [
  { unprotectedPaths: ['thesis'] },
  { unprotectedPaths: ['thesis/deep'] },
  { unprotectedPaths: ['thesis/deep/two', 'top'] },
  { unprotectedPaths: ['.'] },
  { net: { skip: ['deep'] } },
  { net: { enabled: false } },
  { bypass: true },
]

/** A session with `config` and one with the defaults, in one process or in two. */
function sessions(t, config, isOneProcess = false, files = FILES) {
  const wide = new Project({ files })
  const narrow = new Project({ root: wide.root, config, session: OTHER })
  if (isOneProcess) narrow.engines = wide.engines
  t.after(() => new Set([wide.engines, narrow.engines]).forEach((engines) => engines.close()))
  return { wide, narrow }
}

/** The next scan would list a fresh folder anyway. */
async function scanAtRest(project) {
  await sleep(40)
  project.prepare()
}

const created = (project) => project.steps().flatMap((step) => step.match(/created [^,]*/g) ?? [])

for (const [at, config] of NARROW.entries()) {
  for (const isOneProcess of [true, false]) {
    testOrFull(isOneProcess === (at % 2 === 0))(
      `what ${JSON.stringify(config)} left out is covered for another session${isOneProcess ? '' : ' and process'} [slow]`,
      async (t) => {
        const { wide, narrow } = sessions(t, config, isOneProcess)
        const calls = [
          () => wide.run(hidden('rm top thesis/one thesis/deep/two thesis/deep/er/three')),
          () => wide.run(hidden('touch new thesis/new thesis/deep/new')),
          () => wide.run('rm -r thesis top'),
          () => wide.write('thesis/deep/two', 'other'),
          () => wide.write('thesis/deep/new', 'other'),
        ]
        for (const call of calls) {
          await scanAtRest(narrow)
          catchUpIfPossible(narrow.engine, narrow.user(CLI_SESSION))
          narrow.tidy()
          const { step } = await call()
          await scanAtRest(narrow)
          assert.deepEqual([wide.undo(step).status, contents(wide.workspace)], ['done', FILES], String(call))
        }
        assert.deepEqual(
          wide.steps().filter((text) => text.startsWith('outside')),
          [],
        )
      },
    )
  }

  test(`a scan of a few paths with ${JSON.stringify(config)} takes nothing from another session's cover`, async (t) => {
    const { wide, narrow } = sessions(t, config)
    await scanAtRest(wide)
    const paths = Object.keys(FILES).map((name) => narrow.path(name))
    narrow.engine.exclusively(() => catchUpWithDisk(narrow.engine, narrow.user(), paths))
    const { step } = await wide.run(hidden('rm top thesis/one thesis/deep/two; touch thesis/deep/er/new'))
    assert.deepEqual([wide.undo(step).status, contents(wide.workspace)], ['done', FILES])
  })
}

test('what comes into view while a call names the folder above it is not created by that call', async (t) => {
  const { wide, narrow } = sessions(t, { unprotectedPaths: ['thesis/deep'] })
  const call = await narrow.start('ls; chmod -R u+w thesis; rm -r thesis')
  await narrow.bash('touch thesis/new')
  await wide.run(hidden('true'))
  call.end()
  assert.deepEqual(wide.steps(), ['agent: created thesis/new'])
})

test('what a rename brings into view is not created, so an undo leaves it', needs('birth times'), async (t) => {
  const { narrow } = sessions(t, { unprotectedPaths: ['thesis/deep', 'top'] })
  const { step } = await narrow.run(hidden('mv thesis paper; mv top bottom; touch new'))
  assert.deepEqual(created(narrow), ['created new'])
  const { top, ...others } = FILES
  assert.deepEqual([narrow.undo(step).status, contents(narrow.workspace)], ['done', { ...others, bottom: top }])
})

test('a name that was left out and has gone is new when a call makes it again', async (t) => {
  const { wide, narrow } = sessions(t, { unprotectedPaths: ['top'] })
  await scanAtRest(narrow)
  await wide.bash('rm top')
  wide.write('top', 'again')
  assert.deepEqual(wide.steps(), ['agent: created top'])
})

test('a session folder that the user has moved within the workspace is not created', needs('birth times'), async (t) => {
  const root = scratch()
  const inFolder = (name) => new Project({ root, config: { location: 'custom', folder: join(root, 'project', name) } })
  const first = inFolder('old')
  writeFiles(first.workspace, { a: '1', 'old/': '', 'new/': '' })
  await first.run('rm a')
  await scanAtRest(first)
  renameSync(first.path('old/21f83772-trash'), first.path('new/21f83772-trash'))
  const second = inFolder('new')
  t.after(() => [first, second].forEach((project) => project.close()))
  await second.run(hidden('touch b'))
  assert.deepEqual(created(second), ['created b'])
  second.prepare()
  second.restore(['a'])
  assert.equal(contents(second.workspace).a, '1')
})

test('a history that has no record of what was left out finds it', async (t) => {
  const { wide, narrow } = sessions(t, { unprotectedPaths: ['thesis/deep'] })
  await scanAtRest(narrow)
  narrow.history.setMeta('left-out', undefined)
  const { step } = await wide.run(hidden('rm thesis/deep/two; touch thesis/new'))
  assert.deepEqual([created(wide), wide.undo(step).status, contents(wide.workspace)], [['created thesis/new'], 'done', FILES])
})

test('what two open calls both leave unprotected is not copied, however each of them says it', async (t) => {
  const { narrow } = sessions(t, { unprotectedPaths: ['thesis'] })
  const other = new Project({ root: narrow.root, config: { unprotectedPaths: ['thesis/deep'] } })
  t.after(() => other.close())
  const call = await narrow.start('make')
  await other.run(hidden('true'))
  call.end()
  assert.equal(other.history.db.value('SELECT count(*) FROM contents'), ['top', 'thesis/one'].length)
})

test("a call keeps what it names in a skipped folder, also when that was covered for another call's sake", async (t) => {
  const { wide, narrow } = sessions(t, { net: { skip: ['deep'] } })
  const command = 'cd thesis/deep && n=$(echo two | cat -) && rm "./$n"'
  const earlier = await wide.start('make')
  const call = await narrow.start(command)
  earlier.end()
  await narrow.bash(command)
  const { step } = call.end()
  assert.deepEqual(narrow.entries(step), ['deleted thesis/deep/two'])
})

test('a moved folder takes what was left out of it along, and that comes back with it', async (t) => {
  const { wide, narrow } = sessions(t, { unprotectedPaths: ['thesis/deep'] })
  await scanAtRest(narrow)
  writeFiles(wide.workspace, { 'thesis/mine': '4' })
  const { step } = await wide.run('rm -r thesis')
  assert.deepEqual(created(wide), ['created thesis/mine'])
  assert.deepEqual([wide.undo(step).status, contents(wide.workspace)], ['done', { ...FILES, 'thesis/mine': '4' }])
})

test('undoing the creation of a folder leaves an unprotected file that was put into it', async (t) => {
  const { narrow } = sessions(t, { unprotectedPaths: ['out/key'] })
  const { step } = await narrow.run(hidden('mkdir out; touch out/made'))
  writeFiles(narrow.workspace, { 'out/key': 'mine' })
  await scanAtRest(narrow)
  narrow.undo(step)
  assert.deepEqual(contents(narrow.workspace), { ...FILES, 'out/key': 'mine' })
})
