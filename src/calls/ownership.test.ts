import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, rmSync } from 'node:fs'
import { test } from 'node:test'
import { eventually } from '../../tools/harness/eventually.ts'
import { needs } from '../../tools/harness/platform.ts'
import { projectScript } from '../../tools/harness/project-script.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, writeFiles } from '../../tools/harness/scratch.ts'

const FILES = { a: '1', b: '2', c: '3', d: '4' }

test("the user's edits between calls are outside steps, and each call keeps what was there just before it", async () => {
  const project = new Project({ files: { a: 'v1', b: 'b' } })
  await project.run('printf v2 > a')
  writeFiles(project.workspace, { a: 'v3' })
  rmSync(project.path('b'))
  assert.match((await project.run(hidden('rm a'))).note, /: deleted "a"\.$/)
  assert.deepEqual(project.steps(), ['agent: modified a', 'outside: modified a, deleted b', 'agent: deleted a'])
  project.restore(['a', 'b'])
  assert.deepEqual(contents(project.workspace), { a: 'v3', b: 'b' })
})

test("what the user changed in a folder that a plain rm then moved is the user's step", async () => {
  const project = new Project({ files: { 'dir/a': '1' } })
  await project.run('make 2>&1')
  writeFiles(project.workspace, { 'dir/a': 'edited', 'dir/b': '2', 'fresh/c': '3' })
  await project.run('rm -r dir fresh/c')
  assert.deepEqual(project.steps(), [
    'outside: created fresh',
    'outside: modified dir/a, created dir/b, created fresh/c',
    'agent: deleted dir, deleted dir/a, deleted dir/b, deleted fresh/c',
  ])
})

test('what a daemon destroys after its call has ended is listed, and comes back', async () => {
  const project = new Project({ files: FILES })
  await project.run(`setsid -f sh -c 'until [ -e go ]; do sleep 0.02; done; echo ruined > b; ${hidden('rm a')}' >/dev/null 2>&1`)
  writeFiles(project.workspace, { go: '' })
  await eventually(() => existsSync(project.path('a')), false)
  assert.deepEqual(project.entries(), ['deleted a', 'overwritten b'])
  project.restore(['a', 'b'], { replace: true })
  assert.deepEqual(contents(project.workspace), { ...FILES, go: '' })
})

test('a job that deletes a file which later calls had changed or restored leaves the newest version', async () => {
  const project = new Project({ files: FILES })
  const job = await project.start('./server &')
  job.end({ runsOn: true })
  await project.bash('rm b')
  project.restore(['b'])
  await project.run('printf newer > a; printf newer >> b')
  await project.bash('rm a b')
  job.end()
  project.restore(['a', 'b'])
  assert.deepEqual(contents(project.workspace), { ...FILES, a: 'newer', b: '2newer' })
})

test("the user's edits beside a job are never told as its damage, but what it names is", async () => {
  const project = new Project({ files: FILES })
  const job = await project.start('./server; rm d &')
  job.end({ runsOn: true })
  writeFiles(project.workspace, { a: 'saved by the user' })
  assert.equal((await project.run('make 2>&1')).note, '')
  await project.bash('rm b d')
  assert.match(job.end().note, /: deleted "d"\.$/)
  assert.deepEqual(
    project
      .log()
      .map(({ actor, label, isUncertain, changes }) => [actor, label, isUncertain, changes.length])
      .toSorted(),
    [
      ['agent', './server; rm d &', false, 1],
      ['outside', './server; rm d &', true, 1],
      ['outside', './server; rm d &', true, 1],
    ],
  )
})

test('a change belongs to the call that names it, else to the newest, and then is marked uncertain', async () => {
  const project = new Project({ files: { ...FILES, e: '5' } })
  const slow = await project.start('make; rm e', 'slow')
  await project.bash('rm a')
  const quick = await project.run(hidden('rm b e'), 'quick')
  await project.run('rm c', 'quick')
  await project.bash('rm d')
  assert.deepEqual(project.steps(), ['outside: deleted a, deleted d, deleted e', 'agent: deleted b', 'agent: deleted c'])
  const { step } = slow.end()
  assert.deepEqual(
    project.log().map(({ id, actor, isUncertain }) => [actor, isUncertain, id === quick.step]),
    [
      ['agent', false, false],
      ['agent', true, true],
      ['agent', false, false],
    ],
  )
  project.undo(step)
  assert.deepEqual(contents(project.workspace), { a: '1', d: '4', e: '5' })
})

test('a long call that has deleted a folder does not keep its new content from being covered', async () => {
  const project = new Project({ files: { 'out/old': '1' } })
  const long = await project.start('rm -r out && ./serve', 'long')
  await project.bash('rm -r out; sleep 0.02; mkdir out; echo 2 > out/new')
  await project.run(hidden('rm out/new'))
  assert.match(long.end().note, /deleted "out"/)
  project.restore(['out/new'])
  assert.deepEqual(contents(project.workspace), { 'out/new': '2\n' })
})

test('a call whose process died is an outside step with its command, and can be undone', async () => {
  const project = new Project({ files: FILES })
  const command = `rm a; ${hidden('rm b; echo x > new')}`
  spawnSync(
    process.execPath,
    projectScript({ root: project.root }, `await project.start('${command}'); await project.bash('${command}')`),
  )
  assert.deepEqual(
    project.log().map(({ actor, label }) => [actor, label]),
    [['outside', command]],
  )
  project.undo()
  assert.deepEqual(contents(project.workspace), FILES)
})

test("another process leaves a running call's stand-in alone, and records nothing for it", async () => {
  const project = new Project({ files: FILES })
  await project.run('make 2>&1')
  const call = await project.start('rm a')
  const { stdout } = spawnSync(process.execPath, projectScript({ root: project.root }, 'console.log(project.steps())'), {
    encoding: 'utf8',
  })
  assert.deepEqual([stdout, contents(project.workspace).a], ['[]\n', ''])
  call.end()
  assert.deepEqual([project.steps(), contents(project.workspace)], [[], FILES])
})

test(
  'what a command creates through a link to nothing is its own, and a circle of links holds nothing up',
  needs('links'),
  async () => {
    const project = new Project({ files: { 'd/a': '1' } })
    await project.bash('ln -s new d/l; ln -s d/l chain; ln -s circle/circle circle; ln -s none/../round round')
    for (const command of [
      'echo x > d/l',
      'echo x >> chain',
      'touch chain',
      'truncate -s 1 d/l; echo x > circle; echo x > round',
    ]) {
      project.undo((await project.run(command)).step)
      assert.deepEqual(
        [command, project.steps().at(-2), existsSync(project.path('d/new'))],
        [command, 'agent: created d/new', false],
      )
    }
  },
)

test('a file that the user has replaced and saved a moment ago is not taken for a program', async () => {
  const project = new Project({ files: { a: 'first', b: 'second' } })
  project.prepare()
  for (const command of ['rm a', 'echo 1 > a', 'echo 2 > a']) {
    await project.bash(command)
    project.prepare()
  }
  await project.run(hidden('echo 3 > a'))
  assert.equal(project.steps().at(-1), 'agent: modified a')
})
