import assert from 'node:assert/strict'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { contents, scratch, snapshot, writeFiles } from '../../tools/harness/scratch.ts'
import { mountSmallDisk, newStore } from '../../tools/harness/store.ts'
import { storedPath } from './journal.ts'
import { purge } from './purge.ts'
import { restore } from './restore.ts'
import { listEntries, newestAt } from './select.ts'

const items = (entries) => entries.map((entry) => ({ entry }))
const restorePath = async (t, path) => restore(newestAt(join(t.workspace, path), listEntries([t.journal])))

test('a taken name is never overwritten, not even a dangling link', async () => {
  const long = `${'长'.repeat(83)}.txt`
  const t = await newStore({ 'a.txt': 'old', '.env': 'old', 'v1.2/x': 'old', [long]: 'old' })
  const entries = await t.remove('a.txt', '.env', 'v1.2', long)
  writeFiles(t.workspace, { 'a.txt': 'new', 'a (restored-1).txt': 'newer', 'v1.2/': '', [long]: 'new' })
  fs.symlinkSync('nowhere', join(t.workspace, '.env'))
  await restore(items(entries))
  assert.deepEqual(contents(t.workspace), {
    'a.txt': 'new',
    'a (restored-1).txt': 'newer',
    'a (restored-2).txt': 'old',
    '.env': 'nowhere',
    '.env (restored-1)': 'old',
    'v1.2 (restored-1)/x': 'old',
    [long]: 'new',
    [`${'长'.repeat(79)} (restored-1).txt`]: 'old',
  })
})

test('replace first puts the current file in the trash', async () => {
  const t = await newStore({ a: 'old' })
  const entries = await t.remove('a')
  writeFiles(t.workspace, { a: 'new' })
  const [{ replaced }] = await restore(items(entries), { replaceWith: t.keeper() })
  assert.deepEqual(contents(t.workspace), { a: 'old' })
  assert.equal(fs.readFileSync(storedPath(replaced), 'utf8'), 'new')
})

test('one failure does not stop the rest', async () => {
  const t = await newStore({ a: '1', b: '2', c: '3' })
  const [a, b, c] = await t.remove('a', 'b', 'c')
  fs.rmSync(storedPath(a))
  await restore(items([b]))
  const outcomes = await restore(items([a, b, c]))
  assert.match(outcomes[0].error, /missing from the trash/)
  assert.match(outcomes[1].error, /already restored/)
  assert.deepEqual(contents(t.workspace), { b: '2', c: '3' })
})

test('a parent that has become a file is bypassed, and one that leads out of the workspace is refused', async () => {
  const t = await newStore({ 'src/a': '1', 'lib/b': '2' })
  const entries = await t.remove('src/a', 'lib/b')
  const outside = scratch()
  for (const name of ['src', 'lib']) fs.rmdirSync(join(t.workspace, name))
  writeFiles(t.workspace, { src: 'a file now' })
  fs.symlinkSync(outside, join(t.workspace, 'lib'))
  const [a, b] = await restore(items(entries))
  assert.equal(a.to, join(t.workspace, 'src (restored-1)/a'))
  assert.match(b.error, /now a link/)
  assert.deepEqual(contents(outside), {})
})

test('a path inside a kept folder is copied out, and the entry stays whole', async () => {
  const t = await newStore({ 'docs/a': '1', 'docs/sub/b': '2' })
  const [entry] = await t.remove('docs')
  await restorePath(t, 'docs/sub/b')
  assert.deepEqual(contents(t.workspace), { 'docs/sub/b': '2' })
  assert.deepEqual([entry.state, contents(storedPath(entry))], ['kept', { a: '1', 'sub/b': '2' }])
})

test('a folder path restores the newest version of everything under it, once', async () => {
  const t = await newStore({ 'src/a': 'a1', 'src/b': 'b1', other: 'x' })
  await t.remove('src/a', 'src/b', 'other')
  writeFiles(t.workspace, { 'src/a': 'a2' })
  await t.remove('src')
  await restorePath(t, 'src')
  await restorePath(t, 'src')
  assert.deepEqual(contents(t.workspace), { 'src/a': 'a2', 'src/b': 'b1' })
})

test('restore and purge follow no link out of the trash', async () => {
  const outside = writeFiles(scratch(), { a: 'secret' })
  const t = await newStore({ 'src/a': '1', 'dir/': '' })
  fs.symlinkSync(outside, join(t.workspace, 'dir/link'))
  const [file, folder] = await t.remove('src/a', 'dir')
  fs.rmSync(join(storedPath(file), '..'), { recursive: true })
  fs.symlinkSync(outside, join(storedPath(file), '..'))

  const outcomes = await restore([{ entry: file }, { entry: folder, part: 'link/a' }, { entry: folder, part: '../src' }])
  assert.deepEqual(
    outcomes.map(({ error }) => /through a link|not inside/.test(error)),
    [true, true, true],
  )
  assert.deepEqual(
    (await purge([file, folder])).map(({ error }) => Boolean(error)),
    [true, false],
  )
  assert.deepEqual([contents(outside), contents(t.workspace)], [{ a: 'secret' }, {}])
})

test('purge empties the slot and the list', async () => {
  const t = await newStore({ 'deep/dir/a': '1' })
  const entries = await t.remove('deep/dir')
  await purge(entries)
  assert.deepEqual([listEntries([t.journal]), snapshot(entries[0].call.folder, 'files')], [[], {}])
})

test('purge crosses no mount', async (context) => {
  const t = await newStore({ 'dir/mounted/': '' })
  const entries = await t.remove('dir')
  const mounted = join(storedPath(entries[0]), 'mounted')
  if (!mountSmallDisk(context, mounted, 1)) return
  writeFiles(mounted, { a: 'on another disk' })
  assert.match((await purge(entries))[0].error, /EBUSY/)
  assert.deepEqual([contents(mounted), entries[0].state], [{ a: 'on another disk' }, 'kept'])
})
