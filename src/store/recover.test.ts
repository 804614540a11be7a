import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { contents, snapshot } from '../../tools/harness/scratch.ts'
import { withFault } from '../../tools/harness/session.ts'
import { elsewhere, newStore, openStore, storeScript } from '../../tools/harness/store.ts'
import { isUnfinished, storedPath } from './journal.ts'
import { restore } from './restore.ts'
import { listEntries } from './select.ts'
import { hasStandInMark } from './stand-in.ts'

const FILES = { 'dir/a': '1', file: '2' }
const PATHS = `['dir', 'file'].map((name) => t.workspace + '/' + name)`
const ALL = '[...t.journal.entries()]'

const STEPS = {
  'a move that is rolled back': {
    script: `const keeper = t.keeper(); try { await keeper.move(${PATHS}) } finally { await keeper.settle() }`,
  },
  'a removal': { script: `await t.remove('dir', 'file')` },
  'a restore': { startsInTrash: true, script: `await restore(${ALL}.map((entry) => ({ entry })))` },
}

/** Runs `script` with the fault at its first file call, then at its second, and so on until it runs clean. */
async function atEveryStep(fault, location, { script, startsInTrash }, check) {
  for (let step = 1; ; step++) {
    const where = location() ?? { kind: 'default' }
    const t = await newStore(FILES, where)
    if (startsInTrash) await t.remove('dir', 'file')
    const args = storeScript(t.root, where, `process.on('exit', () => console.log(globalThis.faultStruck)); ${script}`)
    const { signal, stdout } = spawnSync(process.execPath, args, {
      env: { ...process.env, ...withFault(`${fault},*,${step}`) },
      encoding: 'utf8',
    })
    if (!signal && stdout.trim() !== 'true') return assert.ok(step > 5, 'the fault was never injected')
    const later = await openStore(t.root, where)
    assert.deepEqual(await later.store.recover(), [])
    await later.journal.refresh()
    assert.deepEqual([...later.journal.entries()].filter(isUnfinished), [], `step ${step}`)
    await check(later, `step ${step}`)
  }
}

for (const [where, location] of Object.entries({ 'on one filesystem': () => undefined, 'across two': elsewhere })) {
  for (const [what, steps] of Object.entries(STEPS)) {
    for (const fault of where === 'across two' ? ['kill'] : ['kill', 'ENOSPC']) {
      test(`${fault} at any step of ${what} ${where} loses nothing and leaves no stand-in`, async () => {
        await atEveryStep(fault, location, steps, async (t, step) => {
          for (const path of Object.keys(snapshot(t.workspace))) {
            assert.ok(
              !hasStandInMark(lstatSync(join(t.workspace, path))) && !path.includes('.safety-trash'),
              `${step}: ${path} remains`,
            )
          }
          const kept = listEntries([t.journal]).filter(({ state }) => state === 'kept')
          await restore(
            kept.map((entry) => ({ entry })),
            { replaceWith: t.keeper() },
          )
          assert.deepEqual(contents(t.workspace), FILES, step)
        })
      })
    }
  }
}

test('a kill at any step of a purge leaves listed exactly what is still there', async () => {
  await atEveryStep(
    'kill',
    () => undefined,
    { startsInTrash: true, script: `await purge(${ALL})` },
    async (t, step) => {
      for (const entry of t.journal.entries()) assert.equal(entry.state, existsSync(storedPath(entry)) ? 'kept' : 'purged', step)
    },
  )
})

test('recovery leaves alone what a running process is working on', async () => {
  const t = await newStore(FILES)
  const keeper = t.keeper()
  await keeper.move([join(t.workspace, 'file')])
  assert.equal(spawnSync(process.execPath, storeScript(t.root, { kind: 'default' }, 'await t.store.recover()')).status, 0)
  assert.equal(contents(t.workspace).file, '')
  await keeper.settle()
  assert.deepEqual(contents(t.workspace), FILES)
})

test('a folder that another program has locked gives a clear error, and nothing is half moved', async () => {
  const t = await newStore(FILES)
  const { stderr } = spawnSync(process.execPath, storeScript(t.root, { kind: 'default' }, `await t.remove('dir')`), {
    env: { ...process.env, ...withFault('EBUSY,rename,1,/project/dir') },
    encoding: 'utf8',
  })
  assert.match(stderr, /dir" could not be kept: another program is using it/)
  assert.deepEqual([contents(t.workspace), listEntries(await t.store.journals())], [FILES, []])
})
