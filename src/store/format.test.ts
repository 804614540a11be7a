// The fixture is what users have on disk. Never change it: a new format gets a fixture of its own.
import assert from 'node:assert/strict'
import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { crc32 } from 'node:zlib'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { openStore, SESSION } from '../../tools/harness/store.ts'
import { SettingsLevels } from '../settings/levels.ts'
import { restore } from './restore.ts'
import { Store } from './store.ts'

const FIXTURE = join(import.meta.dirname, '../../tools/fixtures/store-v1')

test('a format 1 store opens as it is', async () => {
  const [journal] = await new Store(FIXTURE).journals()
  assert.deepEqual([journal.workspace.path, journal.damagedLines, journal.guardEvents.length], ['/home/user/project', [], 1])
  assert.deepEqual(
    [...journal.entries()].map(({ id, state }) => `${id} ${state}`),
    ['1-1 kept', '2-1 kept', '3-1 restored', '4-1 purged', '5-1 pending'].map((each) => `21f83772-${each}`),
  )
  const { settings, problems } = new SettingsLevels(FIXTURE, {}).resolve({ workspace: 'w1', session: SESSION })
  assert.deepEqual([problems, settings.mode, settings.net.budgetMB, settings.guard.action], [[], 'strict', 512, 'deny'])
})

test('a format 1 store recovers from its crash, and restores', async () => {
  const root = scratch()
  const workspace = writeFiles(join(root, 'project'), { 'config.txt': 'new' })
  cpSync(FIXTURE, join(root, 'store'), { recursive: true })
  // Only the workspace's path changes, to one that the test may write to.
  for (const file of ['workspaces/w1/path', `journals/w1/${SESSION}.jsonl`].map((name) => join(root, 'store', name))) {
    const moved = readFileSync(file, 'utf8').replaceAll('/home/user/project', workspace)
    writeFileSync(
      file,
      moved.replace(/^(.*),"sum":\d+}$/gm, (_, body) => `${body},"sum":${crc32(body)}}`),
    )
  }
  const { store, journal } = await openStore(root)
  assert.deepEqual(await store.recover(), [])
  await restore([...journal.entries()].filter(({ state }) => state === 'kept').map((entry) => ({ entry })))
  assert.deepEqual(contents(workspace), {
    'config (restored-1).txt': 'three',
    'config.txt': 'new',
    'notes/a.md': 'one',
    'notes/草稿.md': 'two',
    'pending.txt': 'six',
  })
})
