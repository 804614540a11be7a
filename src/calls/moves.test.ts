import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { needs } from '../../tools/harness/platform.ts'
import { mountSmallDisk, trashElsewhere } from '../../tools/harness/disks.ts'
import { Project } from '../../tools/harness/project.ts'
import { contents, portable, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'

const AWKWARD = `
  mkdir -p tree/empty tree/locked 'tree/旧 资料'; echo a > tree/locked/a; echo b > 'tree/旧 资料/-rf'
  echo c > $'tree/two\\nlines'; echo d > $'tree/caf\\xe9'; echo e > $'top\\xff'; head -c 3000000 /dev/urandom > big
  printf '#!/bin/sh' > run; chmod 751 run; chmod 400 tree/locked/a; chmod 555 tree/locked
  ln -s nowhere dangling; ln -s ../run tree/link; ln -s tree folder-link
  find . -mindepth 1 -exec touch -h -d '2020-01-02 03:04:05.678' {} +`

const filesOf = (project) => join(sessionFolders(project.history)[0].path, 'files')

for (const [where, configOf] of Object.entries({ 'on one filesystem': () => ({}), 'across two': trashElsewhere })) {
  test(`bytes, names, modes, mtimes and links come back ${where}`, needs('links'), async () => {
    const project = new Project({ config: configOf() })
    await project.bash(AWKWARD)
    const before = snapshot(project.workspace)
    project.remove('tree', 'top\udcff', 'big', 'run', 'dangling', 'folder-link')
    assert.deepEqual(snapshot(project.workspace), {})
    const later = new Project({ root: project.root })
    assert.deepEqual(
      later.restore(['.']).filter(({ error }) => error),
      [],
    )
    assert.deepEqual([snapshot(project.workspace), snapshot(filesOf(project))], [before, {}])
  })

  test(`what the command did not delete is put back ${where}`, async () => {
    const project = new Project({ files: { 'gone/a': '1', 'spared/b': '2', file: '3' }, config: configOf() })
    const call = await project.start('rm -r gone spared file')
    fs.rmSync(project.path('gone'), { recursive: true })
    call.end()
    assert.deepEqual([project.entries(), contents(project.workspace)], [['deleted gone'], { file: '3', 'spared/b': '2' }])
    assert.deepEqual(contents(filesOf(project)), { '1/gone/a': '1' })
  })

  test(`a file recreated with the same size and mtime is still kept ${where}`, async () => {
    const project = new Project({ files: { 'a.conf': 'limit=10' }, config: configOf() })
    await project.bash('touch -d @1000 a.conf')
    await project.run('rm a.conf; printf limit=99 > a.conf; touch -d @1000 a.conf')
    project.undo()
    assert.deepEqual(contents(project.workspace), { 'a.conf': 'limit=10' })
  })
}

test('a new empty folder of the same name is not taken for the stand-in', async () => {
  const project = new Project({ files: { 'out/a': '1' } })
  await project.run('rm -rf out && mkdir out')
  assert.deepEqual([project.entries(), Object.keys(snapshot(project.workspace))], [['deleted out'], ['out']])
})

for (const commands of [
  ['rm d/a', 'echo x > b'],
  ['rm -rf d', 'echo x > b'],
  ['rm -rf d; echo x > b'],
  ['rm -rf d; echo x >> b'],
]) {
  test(`a kept file does not change through its other hard link: ${commands.join(', then ')}`, async () => {
    const project = new Project({ files: { 'd/a': 'old' } })
    await project.bash('ln d/a b')
    for (const command of commands) await project.run(command)
    project.restore(['d'])
    assert.equal(contents(project.workspace)['d/a'], 'old')
  })
}

test('each location has its documented folder, closed to other users', needs('modes'), () => {
  const custom = scratch()
  const expected = [
    [{}, (project) => join(project.storeHome, 'trash/project-trash-root/w1-21f83772-trash')],
    [{ location: 'workspace' }, (project) => project.path('.dsh-trash/21f83772-trash')],
    [{ location: 'custom', folder: custom }, () => join(custom, '21f83772-trash')],
  ]
  for (const [config, folderOf] of expected) {
    const project = new Project({ files: { 'src/a.txt': 'a' }, config })
    project.remove('src/a.txt')
    assert.equal(fs.readFileSync(join(folderOf(project), 'files/1/src/a.txt'), 'utf8'), 'a')
    for (const folder of [folderOf(project), project.history.folder]) assert.equal(fs.statSync(folder).mode & 0o777, 0o700)
  }
})

test('a trash in the workspace is ignored by git, and git clean -d spares it', async () => {
  const project = new Project({ files: { a: '1' }, config: { location: 'workspace' } })
  project.remove('a')
  assert.equal((await project.bash('git init -q && git status --short && git clean -fd')).stdout, '')
  assert.deepEqual(contents(filesOf(project)), { '1/a': '1' })
})

test('a workspace on another volume gets a trash at the top of that volume', (context) => {
  const root = scratch()
  if (!mountSmallDisk(context, join(root, 'volume'), 4)) return
  new Project({ root, folder: 'volume/site', files: { a: '1' } }).remove('a')
  assert.deepEqual(contents(join(root, 'volume')), { 'dsh-safety-trash/site-trash-root/w1-21f83772-trash/files/1/a': '1' })
})

test('a file that does not fit stays where it is, and the error gives both figures', (context) => {
  const folder = join(scratch(), 'disk')
  if (!mountSmallDisk(context, folder, 2)) return
  const project = new Project({ files: { big: Buffer.alloc(3 << 20, 1) }, config: { location: 'custom', folder } })
  assert.match(project.remove('big')[0].error, /big" could not be kept: there is no room in .*: 3 MB needed, [12] MB free/)
  assert.deepEqual([fs.statSync(project.path('big')).size, contents(folder), project.entries()], [3 << 20, {}, []])
})

test('an unusable trash folder is named, and nothing moves', async () => {
  const folder = join(writeFiles(scratch(), { file: '' }), 'file')
  const project = new Project({ files: { a: '1' }, config: { location: 'custom', folder } })
  await assert.rejects(
    project.run('rm a'),
    /trash folder ".*file[/\\]+21f83772-trash" cannot be used: (part of the path is not a folder|a file has that name)/,
  )
  assert.deepEqual(contents(project.workspace), { a: '1' })
})

test('nothing is moved through a link planted in place of the trash', needs('links'), async () => {
  const project = new Project({ files: { a: '1' }, config: { location: 'workspace' } })
  const outside = scratch()
  fs.symlinkSync(outside, project.path('.dsh-trash'))
  await assert.rejects(project.run('rm a'), /leads through a link/)
  assert.deepEqual(snapshot(outside), {})
})

test('files placed by hand are found beside and among the kept ones', () => {
  const project = new Project({ files: { 'src/a': '1', 'dir/b': '2', c: '3' } })
  project.remove('src/a', 'dir')
  writeFiles(filesOf(project), { 'top.txt': 'x', '1/src/extra': 'yy', '2/folder/z': 'zzz', '.DS_Store': '' })
  const byHand = project.list().flatMap(({ name, size }) => (name ? `${portable(name)} ${size}` : []))
  assert.deepEqual(byHand.toSorted(), ['1/src/extra 2', '2 3', 'top.txt 1'])
  project.remove('c')
  assert.equal(contents(filesOf(project))['3/c'], '3')
})

test(
  'a moved folder is folded into the history once its path has a newer version, and still comes back whole',
  needs('links'),
  async () => {
    const project = new Project({
      files: { 'dist/a.js': 'first', 'dist/sub/b.js': 'same', 'dist/empty/': '', 'notes/n': 'plain' },
    })
    await project.bash('ln -s a.js dist/link; chmod 750 dist/sub')
    const before = snapshot(project.path('dist'))
    await project.run('rm -r notes dist')
    project.upkeep()
    assert.equal(Object.keys(contents(filesOf(project))).length, 4)
    await project.run('mkdir dist && echo second > dist/a.js')
    project.upkeep()
    assert.deepEqual(Object.keys(snapshot(filesOf(project))), ['1', '1/notes', '1/notes/n'])
    project.restore(['dist'], { replace: true })
    assert.deepEqual(snapshot(project.path('dist')), before)
  },
)
