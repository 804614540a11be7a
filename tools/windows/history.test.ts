// The store, the scan, the engine and undo on Windows. Node and cmd do what a command would.
import assert from 'node:assert/strict'
import { execSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import * as fs from 'node:fs'
import { join, parse } from 'node:path'
import { test } from 'node:test'
import { Project } from '../harness/project.ts'
import { contents, scratch, snapshot, writeFiles } from '../harness/scratch.ts'

const FILES = { 'src/a.txt': 'one\r\n', 'src/deep/b.txt': 'two', 'Readme.md': 'three', 'empty/': '' }

function open(t, files = FILES, writable = []) {
  const project = new Project({ files, writable })
  t.after(() => project.close())
  project.prepare()
  /** `command` is what the plugin reads, and `act` is what happens. */
  const call = async (command, act) => {
    const started = await project.start(command)
    act()
    const ended = started.end()
    project.upkeep()
    return ended
  }
  return { project, call, path: (name) => project.path(name) }
}

/** Folders' times change with what is in them. */
const stateOf = (root) =>
  Object.entries(snapshot(root)).map(([path, { mode, mtime, content }]) => [path, mode, content, content && mtime])

/** Wine takes a direct rename for one that changes nothing. */
function respell(from, to) {
  fs.renameSync(from, `${to}.tmp`)
  fs.renameSync(`${to}.tmp`, to)
}

const ACTS = {
  'a script that deletes, overwrites and creates': [
    './script',
    (path) => {
      fs.rmSync(path('src/deep'), { recursive: true })
      fs.writeFileSync(path('Readme.md'), 'new')
      writeFiles(path('made'), { 'x/y': 'z' })
    },
  ],
  'a plain deletion, which is a move': ['rm -r src', (path) => fs.rmSync(path('src'), { recursive: true })],
  'a deletion after cd, by a glob': ['cd src && rm *.txt', (path) => fs.rmSync(path('src/a.txt'))],
  'a deletion in another letter case': ['rm README.MD', (path) => fs.rmSync(path('README.MD'))],
  'a deletion by cmd': ['cmd /c "rd /s /q src"', (path) => execSync('rd /s /q src', { cwd: path('.') })],
  'a renamed folder': ['./script', (path) => fs.renameSync(path('src'), path('lib'))],
  'a file renamed only in case': ['./script', (path) => respell(path('Readme.md'), path('README.md'))],
  'a folder renamed only in case': ['./script', (path) => respell(path('src'), path('SRC'))],
  'a file that became a folder': [
    './script',
    (path) => (fs.rmSync(path('Readme.md')), writeFiles(path('Readme.md'), { a: '1' })),
  ],
  'a file made read-only': ['./script', (path) => fs.chmodSync(path('Readme.md'), 0o444)],
}

for (const [name, [command, act]] of Object.entries(ACTS)) {
  test(`undo and redo are exact for ${name}`, async (t) => {
    const { project, call, path } = open(t)
    const before = stateOf(project.workspace)
    await call(command, () => act(path))
    const after = stateOf(project.workspace)
    assert.notDeepEqual(after, before)
    const { step } = project.undo()
    assert.deepEqual(stateOf(project.workspace), before)
    project.undo(step)
    assert.deepEqual([stateOf(project.workspace), project.verify().damage], [after, []])
  })
}

for (const [kind, name] of Object.entries({
  'a reserved name': 'nul.txt',
  'a name that ends in a dot': 'odd.',
  'a path past 260 characters': `${'long-folder-name/'.repeat(20)}a.txt`,
  'Chinese names': '文档/说明.txt',
})) {
  test(`${kind} is kept and comes back`, async (t) => {
    const { project, call, path } = open(t, { [`dir/${name}`]: 'kept' })
    const before = stateOf(project.workspace)
    for (const command of ['./script', 'rm -r dir']) {
      await call(command, () => fs.rmSync(path('dir'), { recursive: true }))
      project.undo()
      assert.deepEqual(stateOf(project.workspace), before)
    }
  })
}

test('a read-only file comes back read-only, and can be purged', async (t) => {
  const { project, call, path } = open(t)
  fs.chmodSync(path('src/a.txt'), 0o444)
  const before = stateOf(project.workspace)
  for (const command of ['./script', 'rm -rf src']) {
    await call(command, () => fs.rmSync(path('src'), { recursive: true, force: true }))
    project.undo()
    assert.deepEqual(stateOf(project.workspace), before)
  }
  project.remove('src')
  assert.deepEqual([project.purge().errors, project.list()], [[], []])
})

test("a file tool's edit is undone around the user's own", (t) => {
  const lines = (first, last) => `${first}\r\n2\r\n3\r\n4\r\n5\r\n${last}\r\n`
  const { project, path } = open(t, { 'a.txt': lines('a', 'z') })
  const { step } = project.write('a.txt', lines('agent', 'z'))
  fs.writeFileSync(path('a.txt'), lines('agent', 'user'))
  project.undo(step)
  assert.deepEqual(contents(project.workspace), { 'a.txt': lines('a', 'user') })
})

test('paths are found however they are typed', (t) => {
  const { project, path } = open(t)
  const before = stateOf(project.workspace)
  for (const typed of ['src\\a.txt', 'src/a.txt', 'SRC\\A.TXT', path('src/a.txt').toLowerCase()]) {
    assert.deepEqual(
      project.remove(typed).map(({ error }) => error),
      [undefined],
    )
    assert.deepEqual(
      project.restore([typed]).map(({ error }) => error),
      [undefined],
      typed,
    )
    assert.deepEqual(stateOf(project.workspace), before)
  }
})

const otherDrive = parse(import.meta.dirname).root
test(
  'a file on another drive is kept when it is named',
  { skip: otherDrive === parse(scratch()).root && 'there is one drive' },
  async (t) => {
    const { project, call } = open(t, FILES, [import.meta.dirname])
    const folder = writeFiles(scratch(import.meta.dirname), { report: 'kept' })
    const file = join(folder, 'report')
    const asGitBash = `/${file[0].toLowerCase()}${file.slice(2).replaceAll('\\', '/')}`
    await call(`rm '${asGitBash}'`, () => fs.rmSync(file))
    project.undo()
    assert.deepEqual(contents(folder), { report: 'kept' })
  },
)

test('while another process locks a file, undo changes nothing, and afterwards it works', async (t) => {
  const { project, call, path } = open(t)
  const before = stateOf(project.workspace)
  await call('./script', () => writeFiles(project.workspace, { 'Readme.md': 'new', 'src/a.txt': 'new' }))
  const after = stateOf(project.workspace)
  // libuv's UV_FS_O_EXLOCK, which shares the file with nobody.
  const script = `fs.openSync(process.argv[1], 0x10000000); console.log('held'); process.stdin.resume()`
  const holder = spawn(process.execPath, ['-e', script, path('src/a.txt')])
  t.after(() => holder.kill())
  await once(holder.stdout, 'data')
  assert.throws(() => project.undo(), /EBUSY|EPERM/)
  holder.stdin.end()
  await once(holder, 'exit')
  assert.deepEqual(stateOf(project.workspace), after)
  project.undo()
  assert.deepEqual(stateOf(project.workspace), before)
})

test('a name that is now taken in another letter case is a conflict, and a restore goes beside it', async () => {
  const outcomes = {
    keep: { 'Notes.md': 'new', 'Docs/b': 'new' },
    take: { 'notes.md': 'old', 'docs/a': 'old' },
    both: { 'Notes.md': 'new', 'Docs/b': 'new', 'notes (restored-1).md': 'old', 'docs (restored-1)/a': 'old' },
  }
  for (const [onConflict, expected] of Object.entries(outcomes)) {
    const project = new Project({ files: { 'notes.md': 'old', 'docs/a': 'old' } })
    const { step } = await project.run('rm -r notes.md docs')
    writeFiles(project.workspace, outcomes.keep)
    assert.equal(project.undo(step).status, 'conflict')
    const undone = project.undo(step, { onConflict })
    assert.deepEqual(contents(project.workspace), expected)
    if (undone.step) project.undo(undone.step)
    else project.restore(project.list().map(({ id }) => id))
    assert.deepEqual(contents(project.workspace), undone.step ? outcomes.keep : outcomes.both)
  }
})

test('a search takes a path with backslashes', async () => {
  const project = new Project({ files: { 'src/deep/a.txt': '1' } })
  await project.run('rm src/deep/a.txt')
  assert.equal(project.list('deep\\a').length, 1)
})
