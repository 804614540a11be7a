import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { contents, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { elsewhere, mountSmallDisk, newStore, openStore } from '../../tools/harness/store.ts'
import { storedPath } from './journal.ts'
import { restore } from './restore.ts'
import { findHandPlaced, measure } from './survey.ts'

const AWKWARD = `
  mkdir -p tree/empty tree/locked 'tree/旧 资料'; echo a > tree/locked/a; echo b > 'tree/旧 资料/-rf'
  echo c > $'tree/two\\nlines'; echo d > $'tree/caf\\xe9'; echo e > $'top\\xff'; head -c 3000000 /dev/urandom > big
  printf '#!/bin/sh' > run; chmod 751 run; chmod 400 tree/locked/a; chmod 555 tree/locked
  ln -s nowhere dangling; ln -s ../run tree/link; ln -s tree folder-link
  find . -mindepth 1 -exec touch -h -d '2020-01-02 03:04:05.678' {} +`

for (const [where, location] of Object.entries({ 'on one filesystem': () => undefined, 'across two': elsewhere })) {
  test(`bytes, names, modes, mtimes and links come back ${where}`, async () => {
    const t = await newStore({}, location())
    execFileSync('bash', ['-c', AWKWARD], { cwd: t.workspace })
    const before = snapshot(t.workspace)
    const entries = await t.remove('tree', 'top\udcff', 'big', 'run', 'dangling', 'folder-link')
    assert.deepEqual(snapshot(t.workspace), {})

    const later = await openStore(t.root)
    const outcomes = await restore([...later.journal.entries()].map((entry) => ({ entry })))
    assert.deepEqual(
      outcomes.map(({ error }) => error),
      entries.map(() => undefined),
    )
    assert.deepEqual(snapshot(t.workspace), before)
    assert.deepEqual(snapshot(entries[0].call.folder, 'files'), {})
  })

  test(`what the command did not delete is put back ${where}`, async () => {
    const t = await newStore({ 'gone/a': '1', 'spared/b': '2', file: '3' }, location())
    const keeper = t.keeper()
    await keeper.move(['gone', 'spared', 'file'].map((name) => join(t.workspace, name)))
    fs.rmSync(join(t.workspace, 'gone'), { recursive: true })
    assert.deepEqual(
      (await keeper.settle()).map(({ slot }) => slot),
      ['gone'],
    )
    assert.deepEqual(contents(t.workspace), { file: '3', 'spared/b': '2' })
  })

  test(`a file recreated with the same size and mtime is still kept ${where}`, async () => {
    const t = await newStore({ 'a.conf': 'limit=10' }, location())
    const path = join(t.workspace, 'a.conf')
    fs.utimesSync(path, 1000, 1000)
    const keeper = t.keeper()
    await keeper.move([path])
    fs.rmSync(path)
    fs.writeFileSync(path, 'limit=99')
    fs.utimesSync(path, 1000, 1000)
    assert.equal(fs.readFileSync(storedPath((await keeper.settle())[0]), 'utf8'), 'limit=10')
  })
}

test('a new empty folder of the same name is not taken for the stand-in', async () => {
  const t = await newStore({ 'out/a': '1' })
  const keeper = t.keeper()
  await keeper.move([join(t.workspace, 'out')])
  execFileSync('bash', ['-c', 'rm -rf out && mkdir out'], { cwd: t.workspace })
  assert.equal((await keeper.settle())[0].state, 'kept')
  assert.deepEqual(contents(t.workspace), {})
})

test('a kept file does not change through its other hard link', async () => {
  const t = await newStore({ a: 'old' })
  fs.linkSync(join(t.workspace, 'a'), join(t.workspace, 'b'))
  const [entry] = await t.remove('a')
  fs.writeFileSync(join(t.workspace, 'b'), 'new')
  assert.equal(fs.readFileSync(storedPath(entry), 'utf8'), 'old')
})

test('each location has its documented folder, closed to other users', async () => {
  const custom = scratch()
  const expected = [
    [{ kind: 'default' }, (t) => join(t.store.home, 'trash/project-trash-root/w1-21f83772-trash')],
    [{ kind: 'workspace' }, (t) => join(t.workspace, '.dsh-trash/21f83772-trash')],
    [{ kind: 'custom', folder: custom }, () => join(custom, '21f83772-trash')],
  ]
  for (const [location, folderOf] of expected) {
    const t = await newStore({ 'src/a.txt': 'a' }, location)
    await t.remove('src/a.txt')
    assert.equal(fs.readFileSync(join(folderOf(t), 'files/1/src/a.txt'), 'utf8'), 'a')
    assert.equal(fs.statSync(folderOf(t)).mode & 0o777, 0o700)
  }
})

test('a trash in the workspace is ignored by git, and git clean -d spares it', async () => {
  const t = await newStore({ a: '1' }, { kind: 'workspace' })
  const [entry] = await t.remove('a')
  assert.equal(
    execFileSync('bash', ['-c', 'git init -q && git status --short && git clean -fd'], { cwd: t.workspace, encoding: 'utf8' }),
    '',
  )
  assert.ok(fs.existsSync(storedPath(entry)))
})

test('a workspace on another volume gets a trash at the top of that volume', async (context) => {
  const t = await newStore()
  const volume = join(t.root, 'volume')
  if (!mountSmallDisk(context, volume, 4)) return
  const workspace = writeFiles(join(volume, 'site'), { a: '1' })
  const journal = t.store.journal(t.store.workspaces.claim(workspace), t.journal.session)
  const entry = await t.store
    .keeper(journal, { kind: 'default' }, { tool: 'test', label: '' })
    .take(join(workspace, 'a'), 'deleted')
  assert.equal(storedPath(entry), join(volume, 'dsh-safety-trash/site-trash-root/w2-21f83772-trash/files/1/a'))
})

for (const megabytes of [3, 12]) {
  test(`a ${megabytes} MB file that does not fit stays where it is, and the error gives both figures`, async (context) => {
    const folder = join(scratch(), 'disk')
    if (!mountSmallDisk(context, folder, 2)) return
    const t = await newStore({ big: Buffer.alloc(megabytes << 20, 1) }, { kind: 'custom', folder })
    await assert.rejects(t.remove('big'), /big" could not be kept: there is no room in .*: \d+ MB needed, [12] MB free/)
    assert.equal(fs.statSync(join(t.workspace, 'big')).size, megabytes << 20)
    assert.deepEqual(contents(folder), {})
  })
}

test('an unusable trash folder is named, and nothing moves', async () => {
  const folder = join(writeFiles(scratch(), { file: '' }), 'file')
  const t = await newStore({ a: '1' }, { kind: 'custom', folder })
  await assert.rejects(t.remove('a'), /trash folder ".*file\/21f83772-trash" cannot be used: part of the path is not a folder/)
  assert.deepEqual(contents(t.workspace), { a: '1' })
})

test('nothing is moved through a link planted in place of the trash', async () => {
  const t = await newStore({ a: '1' }, { kind: 'workspace' })
  const outside = scratch()
  fs.symlinkSync(outside, join(t.workspace, '.dsh-trash'))
  await assert.rejects(t.remove('a'), /leads through a link/)
  assert.deepEqual(snapshot(outside), {})
})

test('a folder and a file kept from it earlier in the same call do not share a slot', async () => {
  const t = await newStore({ 'out/a': '1', 'out/b': '2' })
  const entries = await t.remove('out/a', 'out')
  assert.deepEqual(
    entries.map(({ slot }) => slot),
    ['out/a', '_2/out'],
  )
  await measure(entries)
  assert.deepEqual(
    entries.map(({ size }) => size),
    [1, 1],
  )
})

test('files placed by hand are found beside and among the kept ones', async () => {
  const t = await newStore({ 'src/a': '1', 'dir/b': '2' })
  const files = join((await t.remove('src/a', 'dir'))[0].call.folder, 'files')
  writeFiles(files, { 'top.txt': 'x', '1/src/extra': 'yy', '2/folder/z': 'zzz', '.DS_Store': '' })
  const found = (await findHandPlaced(t.journal)).map(({ stored, size }) => [stored.slice(files.length), size])
  assert.deepEqual(found.toSorted(), [
    ['/1/src/extra', 2],
    ['/2', 3],
    ['/top.txt', 1],
  ])

  writeFiles(t.workspace, { c: '3' })
  assert.equal((await t.remove('c'))[0].call.n, 3)
})
