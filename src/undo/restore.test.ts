import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, portable, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { NO_LOSSES } from '../calls/losses.ts'
import { restore } from './restore.ts'
import { putBackSpared } from './spared.ts'

const AS_ROOT = { skip: process.getuid?.() !== 0 && 'it needs root' }
const WAYS = { moved: (command) => command, 'deleted by a script': hidden }

const WAYS_OUT = {
  restored: (project, _step, path) => project.restore([path]),
  'restored by the agent': (project, _step, path) =>
    restore(project.engines, { caller: project.agent('safety_restore', ''), paths: [path], base: project.workspace }),
  'undone alone': (project, step, path) => project.undo(step, { paths: [project.path(path)] }),
  'kept in a review': (project, step, path) =>
    putBackSpared(project.engines, { caller: project.user(), ended: { step, losses: NO_LOSSES }, spared: [project.path(path)] }),
}

for (const [how, as] of Object.entries(WAYS)) {
  test(`a taken name is never overwritten, not even a dangling link (${how})`, needs('links'), async () => {
    const long = `${'长'.repeat(83)}.txt`
    const project = new Project({ files: { 'a.txt': 'old', '.env': 'old', 'v1.2/x': 'old', [long]: 'old' } })
    await project.run(as(`rm -r a.txt .env v1.2 ${long}`))
    writeFiles(project.workspace, { 'a.txt': 'new', 'a (restored-1).txt': 'newer', 'v1.2/y': 'new', [long]: 'new' })
    fs.symlinkSync('nowhere', project.path('.env'))
    project.restore(['.'])
    assert.deepEqual(contents(project.workspace), {
      'a.txt': 'new',
      'a (restored-1).txt': 'newer',
      'a (restored-2).txt': 'old',
      '.env': 'nowhere',
      '.env (restored-1)': 'old',
      'v1.2/y': 'new',
      'v1.2 (restored-1)/x': 'old',
      [long]: 'new',
      [`${'长'.repeat(76)} (restored-1).txt`]: 'old',
    })
  })

  test(`one file comes out of a folder, and the rest rejoins it (${how})`, async () => {
    const project = new Project({ files: { 'docs/a': '1', 'docs/sub/b': '2' } })
    await project.run(as('rm -r docs'))
    project.restore(['docs/sub/b'])
    assert.deepEqual([contents(project.workspace), project.entries()], [{ 'docs/sub/b': '2' }, ['deleted docs']])
    assert.deepEqual(
      project.restore(['docs']).map(({ error }) => error),
      [undefined],
    )
    assert.deepEqual([contents(project.workspace), project.entries()], [{ 'docs/a': '1', 'docs/sub/b': '2' }, ['restored docs']])
  })

  for (const [way, takeOut] of Object.entries(WAYS_OUT)) {
    test(`a file that was ${way} is listed as back, and the rest rejoins it after an edit (${how})`, async () => {
      const project = new Project({ files: { 'd/a': '1', 'd/sub/b': '2', 'd/sub/c': '3' } })
      const { step } = await project.run(as('rm -r d'))
      takeOut(project, step, 'd/sub/b')
      writeFiles(project.workspace, { 'd/sub/b': 'edited' })
      const stateOf = (query) => project.list(query).find((row) => row.step === step).state
      assert.deepEqual(['d/sub/b', 'd/sub/c', 'd/sub'].map(stateOf), ['restored', 'kept', 'kept'])
      project.restore(['d/sub/c'])
      assert.equal(stateOf('d/sub'), 'restored')
      project.undo(project.log()[0].id)
      assert.deepEqual(['d/sub/c', 'd/sub'].map(stateOf), ['kept', 'kept'])
      project.restore(['d'])
      assert.deepEqual(contents(project.workspace), { 'd/a': '1', 'd/sub/b': 'edited', 'd/sub/c': '3' })
    })
  }

  test(`a folder path restores the newest version of everything under it, once (${how})`, async () => {
    const project = new Project({ files: { 'src/a': 'a1', 'src/b': 'b1', other: 'x' } })
    await project.run(as('rm src/a src/b other'))
    writeFiles(project.workspace, { 'src/a': 'a2', 'src/c': 'c1' })
    await project.run(as('rm -r src'))
    writeFiles(project.workspace, { 'src/c': 'c2' })
    await project.run(as('rm src/c'))
    project.restore(['src'])
    assert.ok(project.restore(['src']).every(({ error }) => /already is that version/.test(error)))
    assert.deepEqual(contents(project.workspace), { 'src/a': 'a2', 'src/b': 'b1', 'src/c': 'c2' })
  })

  test(`the owner comes back, and setuid only with it (${how})`, AS_ROOT, async () => {
    const project = new Project({ files: { 'dir/tool': 'x' } })
    await project.bash('chown -R 1234:1234 dir; chmod 6755 dir/tool')
    await project.run(as('rm -r dir'))
    project.undo()
    assert.equal((await project.bash('stat -c "%u:%g %a" dir dir/tool')).stdout, '1234:1234 755\n1234:1234 6755\n')
  })

  test(`a path too long for the system costs only itself (${how})`, needs('a limit to paths'), async () => {
    const project = new Project({ files: { 'deep/a': '1' } })
    await project.bash(`cd deep; for n in $(seq 25); do mkdir ${'d'.repeat(200)}; cd d*; done; echo far > file`)
    const { note } = await project.run(as('rm -rf deep'))
    assert.equal(/NOT kept/.test(note), how !== 'moved')
    project.restore(['deep'])
    assert.equal(
      (await project.bash('cat deep/a; find deep -name file -execdir cat {} +')).stdout,
      how === 'moved' ? '1far\n' : '1',
    )
    await project.run(as('rm -rf deep'))
    assert.deepEqual([project.purge().errors, project.entries()], [[], []])
    assert.equal((await project.bash('find ~/.dsh -name "ddd*"')).stdout, '')
  })
}

test('replace keeps the current file, and restoring twice does not flip between the two', async () => {
  const project = new Project({ files: { a: 'v1' } })
  for (const version of ['v2', 'v3']) await project.run(`printf ${version} > a`)
  writeFiles(project.workspace, { a: 'saved by the user' })
  const [{ replacedId }] = project.restore(['a'], { replace: true })
  assert.match(project.restore(['a'], { replace: true })[0].error, /"a" already is that version; older ones have the ids w1-1-1$/)
  project.restore([replacedId])
  assert.deepEqual(contents(project.workspace), { a: 'v2', 'a (restored-1)': 'saved by the user' })
})

test("with replace, a folder takes only its latest step's losses", async () => {
  const project = new Project({ files: { 'src/old': 'long gone', 'src/a': 'a1', 'src/b': 'b1' } })
  await project.run(hidden('rm src/old; printf b2 > src/b'))
  await project.run(hidden('printf a2 > src/a'))
  project.restore(['src'], { replace: true })
  assert.deepEqual(contents(project.workspace), { 'src/a': 'a1', 'src/b': 'b2' })
})

test('a copy of an ignored file never lands where git would add it', needs('git'), async () => {
  const project = new Project({ files: { '.gitignore': '.env\n*.log\nkeys/\n', '.env': 'secret', 'a.log': '1', 'keys/k': '2' } })
  await project.bash('git init -q && git add -A && git commit -qm one')
  await project.run('rm -r keys; mkdir keys; touch keys/new; : > .env; : > a.log')
  const restored = project.restore(['.']).map(({ restoredTo }) => restoredTo)
  assert.deepEqual(restored.toSorted(), ['.env (restored-1)/.env', 'a (restored-1).log', 'keys (restored-1)/keys'])
  assert.equal((await project.bash('git add -A && git status --short; cat ".env (restored-1)/.env"')).stdout, 'secret')
})

test('nor does one that lies in a folder which goes beside', needs('git'), async () => {
  const project = new Project({ files: { '.gitignore': '/config/key\n', 'config/key': 'secret', 'config/a': '1' } })
  await project.bash('git init -q && git add -A && git commit -qm one')
  await project.run('rm -r config')
  writeFiles(project.workspace, { 'config/a': '1', 'config/new': '' })
  assert.equal(project.restore(['config'])[0].restoredTo, 'config (restored-1)/config')
  assert.equal((await project.bash('git status --short')).stdout, '?? config/new\n')
})

test('one failure does not stop the rest', () => {
  const project = new Project({ files: { a: '1', b: '2', c: '3' } })
  const ids = project.remove('a', 'b', 'c').map(({ id }) => id)
  fs.rmSync(join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash/files/1/a'))
  project.restore(['b'])
  const errors = Object.fromEntries(project.restore([...ids, 'w1-9-9', 'never']).map(({ path, error }) => [path, error]))
  assert.deepEqual(errors, {
    a: 'it was not kept: its copy is missing from the trash',
    b: '"b" already is that version',
    c: undefined,
    'w1-9-9': 'no entry has this id',
    never: 'nothing is kept at or under this path',
  })
  assert.deepEqual(contents(project.workspace), { b: '2', c: '3' })
})

test('a parent that has become a file is bypassed, and one that leads out of the workspace is refused', needs('links'), () => {
  const project = new Project({ files: { 'src/a': '1', 'lib/b': '2' } })
  const ids = project.remove('src/a', 'lib/b').map(({ id }) => id)
  const outside = scratch()
  for (const name of ['src', 'lib']) fs.rmdirSync(project.path(name))
  writeFiles(project.workspace, { src: 'a file now' })
  fs.symlinkSync(outside, project.path('lib'))
  const [a, b] = ids.flatMap((id) => project.restore([id]))
  assert.equal(a.restoredTo, 'src (restored-1)/a')
  assert.match(b.error, /now a link/)
  assert.deepEqual(snapshot(outside), {})
})

test('restore and purge follow no link out of the trash', needs('links'), () => {
  const outside = writeFiles(scratch(), { a: 's' })
  const project = new Project({ files: { 'src/a': '1', 'dir/': '' } })
  fs.symlinkSync(outside, project.path('dir/link'))
  project.remove('src/a', 'dir')
  const stored = join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash/files/1/src')
  fs.rmSync(stored, { recursive: true })
  fs.symlinkSync(outside, stored)
  assert.ok(project.restore(['src/a', 'dir/link/a']).every(({ error }) => error))
  assert.match(project.purge().errors.join(), /^[^,]*through a link[^,]*$/)
  assert.deepEqual([contents(outside), contents(project.workspace)], [{ a: 's' }, {}])
})

test('a search finds a file inside a deleted folder, however its path is typed', async () => {
  const project = new Project({ files: { 'Docs/Über [1].md': '1', other: '2' } })
  await project.run('rm -r Docs other')
  const file = 'Docs/Über [1].md'
  for (const [query, hit] of [
    ['über [1]', file],
    ['./Docs/Über [1].md', file],
    ['docs/', 'Docs'],
    [project.path(file), file],
    [project.list('docs')[0].id.toUpperCase(), 'Docs'],
  ]) {
    assert.deepEqual(
      project.list(query).map(({ path, command }) => [portable(path), command]),
      [[hit, 'rm -r Docs other']],
      query,
    )
  }
  assert.deepEqual(
    ["' OR 1 --", '[a-z]*', '%'].flatMap((query) => project.list(query)),
    [],
  )
})

test('one file of a deleted folder replaces only that file, and the rest can rejoin it after an edit', async () => {
  const project = new Project({ files: { 'docs/a': '1', 'docs/b': '2', 'docs/sub/c': '3' } })
  await project.run('rm -r docs')
  project.restore(['docs/a'])
  writeFiles(project.workspace, { 'docs/a': 'edited', 'docs/b': 'new', 'docs/mine': 'mine' })
  project.restore(['docs/b'], { replace: true })
  assert.deepEqual(contents(project.workspace), { 'docs/a': 'edited', 'docs/b': '2', 'docs/mine': 'mine' })
  project.restore(['w1-1-1'])
  assert.deepEqual(contents(project.workspace), {
    'docs/a': 'edited',
    'docs/b': '2',
    'docs/mine': 'mine',
    'docs/sub/c': '3',
  })
})

test('where git gives no answer, a copy goes into a folder that ignores itself', async () => {
  const project = new Project({ files: { '.git/HEAD': 'not a repository', '.env': 'secret' } })
  await project.run('echo new > .env')
  assert.equal(project.restore(['.env'])[0].restoredTo, '.env (restored-1)/.env')
  assert.deepEqual(contents(project.path('.env (restored-1)')), { '.env': 'secret', '.gitignore': '*\n' })
})

test('a file that was overwritten in place is replaced in place, so its other name is right too', needs('links'), async () => {
  const project = new Project({ files: { a: 'old' } })
  await project.bash('ln a ../other')
  await project.run('printf new > a')
  project.restore(['a'], { replace: true })
  assert.deepEqual([contents(project.workspace), contents(project.root).other], [{ a: 'old' }, 'old'])
})
