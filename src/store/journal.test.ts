import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { promisify } from 'node:util'
import * as fc from 'fast-check'
import { runs } from '../../tools/harness/runs.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { newStore, openStore, storeScript } from '../../tools/harness/store.ts'
import { restore } from './restore.ts'
import { listEntries } from './select.ts'
import { findHandPlaced } from './survey.ts'

const run = promisify(execFile)
const slots = (journal) => [...journal.entries()].map(({ slot }) => slot)

test('a damaged line is reported and spoils only itself', async () => {
  const t = await newStore({ a: '1', b: '2', c: '3' })
  for (const name of ['a', 'b', 'c']) await t.remove(name)
  // One changed letter in an entry, and a call's line overwritten.
  const text = fs.readFileSync(t.journal.file, 'utf8')
  fs.writeFileSync(t.journal.file, text.replace('"slot":"a"', '"slot":"x"').replace(/.*"type":"call","n":2.*/, '\0\0\0'))
  const { journal } = await openStore(t.root)
  assert.deepEqual(
    [journal.damagedLines, slots(journal)],
    [
      [3, 5],
      ['b', 'c'],
    ],
  )
  assert.deepEqual(
    (await findHandPlaced(journal)).map(({ size }) => size),
    [1],
  )
  await restore(listEntries([journal]).map((entry) => ({ entry })))
  assert.deepEqual(contents(t.workspace), { b: '2', c: '3' })
})

test('a torn last line does not swallow the next record', async () => {
  const t = await newStore({ a: '1', b: '2' })
  await t.remove('a')
  fs.appendFileSync(t.journal.file, '{"v":1,"type":"ent')
  await (await openStore(t.root)).remove('b')
  assert.deepEqual(slots((await openStore(t.root)).journal), ['a', 'b'])
})

test('a journal saved with a BOM, CRLF and blank lines reads the same', async () => {
  const t = await newStore({ a: '1' })
  await t.remove('a')
  fs.writeFileSync(t.journal.file, `\uFEFF${fs.readFileSync(t.journal.file, 'utf8').replaceAll('\n', '\r\n\r\n')}`)
  const { journal } = await openStore(t.root)
  assert.deepEqual([journal.damagedLines, listEntries([journal]).map(({ state }) => state)], [[], ['kept']])
})

test('garbling a journal never crashes the reader or invents an entry', async () => {
  const t = await newStore({ a: '1', 'b/c': '2' })
  await t.remove('a', 'b')
  const whole = fs.readFileSync(t.journal.file)
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length), fc.nat(300), fc.uint8Array(), async (at, cut, noise) => {
      fs.writeFileSync(t.journal.file, Buffer.concat([whole.subarray(0, at), noise, whole.subarray(at + cut)]))
      for (const slot of slots((await openStore(t.root)).journal)) assert.match(slot, /^[ab]$/)
    }),
    runs(200, 20_000),
  )
})

test('the store still opens after its home has been moved', async () => {
  const t = await newStore({ a: '1' })
  await t.remove('a')
  fs.renameSync(t.store.home, join(t.root, 'moved'))
  const store = new t.store.constructor(join(t.root, 'moved'))
  await restore(listEntries(await store.journals()).map((entry) => ({ entry })))
  assert.deepEqual(contents(t.workspace), { a: '1' })
})

test('eight processes share one journal, and each entry is restored by exactly one', async () => {
  const workers = [0, 1, 2, 3, 4, 5, 6, 7]
  const files = Object.fromEntries(workers.flatMap((worker) => [0, 1, 2, 3, 4].map((n) => [`${worker}-${n}`, `${worker}.${n}`])))
  const t = await newStore(files)
  const inAll = (body) =>
    Promise.all(workers.map((worker) => run(process.execPath, storeScript(t.root, { kind: 'default' }, body(worker)))))

  await inAll(
    (worker) => `
    for (const path of ['/x', '/y', '/z${worker}']) t.store.workspaces.claim(path)
    for (let n = 0; n < 5; n++) await t.remove('${worker}-' + n)`,
  )
  await t.journal.refresh()
  assert.deepEqual([contents(t.workspace), slots(t.journal).length, t.journal.damagedLines], [{}, 40, []])
  assert.equal(t.store.workspaces.all().length, 11)

  const results = await inAll(
    () =>
      `console.log((await restore([...t.journal.entries()].map((entry) => ({ entry })))).filter((each) => !each.error).length)`,
  )
  assert.equal(
    results.reduce((sum, { stdout }) => sum + Number(stdout), 0),
    40,
  )
  assert.deepEqual(contents(t.workspace), files)
})
