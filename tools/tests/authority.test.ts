import assert from 'node:assert/strict'
import { readdirSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { eventually } from '../harness/eventually.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'

/** A move and its rollback would change the ctime. */
const ctime = (path) => statSync(path).ctimeMs

test('in read-only mode nothing is moved, removed or restored', async (t) => {
  const writer = await openSession(t, { files: { a: '1', b: '2' } })
  await writer.model.bash('rm b')
  const { model, workspace } = await openSession(t, {
    account: writer.account,
    workspace: writer.workspace,
    env: { DSH_PERMISSION_MODE: 'read-only' },
  })
  const before = ctime(join(workspace, 'a'))
  assert.match((await model.bash('rm a')).result, /denied under read-only/)
  assert.match((await model.call('safety_remove', { paths: ['a'] })).result, /sandbox mode \(read-only\)/)
  assert.match((await model.call('safety_restore', { paths: ['b'] })).result, /sandbox mode \(read-only\)/)
  assert.deepEqual([contents(workspace), ctime(join(workspace, 'a'))], [{ a: '1' }, before])
})

test('nothing outside the workspace is moved, by its own path or through a link', async (t) => {
  const outside = writeFiles(scratch(), { file: '1' })
  const before = ctime(join(outside, 'file'))
  const { model, workspace } = await openSession(t)
  symlinkSync(outside, join(workspace, 'exit'))
  for (const path of [join(outside, 'file'), 'exit/file']) {
    assert.match((await model.bash(`rm ${path}`)).result, /denied under workspace-write/)
    assert.match((await model.call('safety_remove', { paths: [path] })).result, /only inside the workspace/)
  }
  await model.call('safety_remove', { paths: ['exit/'] })
  assert.deepEqual([readdirSync(workspace), ctime(join(outside, 'file'))], [[], before])
})

test("a file in the host's /tmp is never moved, and is kept if the sandbox does let the command reach it", async (t) => {
  const folder = writeFiles(scratch('/tmp'), { file: '1' })
  const before = ctime(join(folder, 'file'))
  const { model } = await openSession(t)
  assert.match((await model.call('safety_remove', { paths: [folder] })).result, /only inside the workspace/)
  const { result, notes } = await model.bash(`rm ${folder}/file`)
  // Bubblewrap gives the command a /tmp of its own. Other sandboxes share the host's.
  if (result.includes('No such file')) assert.deepEqual([ctime(join(folder, 'file')), notes], [before, ''])
  else assert.match(notes, /Kept/)
})

test('with full access a file outside the workspace is kept and restored', async (t) => {
  const outside = writeFiles(scratch(), { file: '1' })
  const { model } = await openSession(t, { env: { DSH_PERMISSION_MODE: 'danger-full-access' } })
  await model.bash(`rm ${outside}/file`)
  assert.deepEqual(contents(outside), {})
  await model.call('safety_restore', { paths: [outside] })
  assert.deepEqual(contents(outside), { file: '1' })
})

test('subagents and Code Mode are covered, under the root session', async (t) => {
  const { model, workspace, account } = await openSession(t, {
    files: { a: '1', b: '2', c: '3' },
    env: { DSH_TOOLS_MODE: 'both' },
  })
  await model.bash('rm a')
  await model.start('subagent', { description: 'Tidy', prompt: 'Tidy up.', run_in_background: false })
  assert.match((await model.bash('rm b')).notes, /deleted "b"/)
  await model.say('Tidied.')
  const code = 'return (await tools.bash({ command: "rm c", description: "Remove" })).exitCode'
  assert.match((await model.call('run_code', { code, description: 'Remove' })).notes, /deleted "c"/)

  assert.equal(readdirSync(join(account.store, 'trash/project-trash-root')).length, 1)
  await model.call('safety_restore', { paths: ['.'] })
  assert.deepEqual(contents(workspace), { a: '1', b: '2', c: '3' })
})

const PERSISTENT = [
  { id: 'tool-bash', disabled: true },
  {
    insert: ['terminal', 'terminal-bash', 'tool-bash-persistent'].map((name) => ({
      id: `test-${name}`,
      name: `@deepseek-ai/dsh-${name}`,
    })),
  },
]

test('in a persistent shell only absolute paths are moved', async (t) => {
  const { model, workspace } = await openSession(t, {
    files: { a: 'top', 'sub/a': 'sub' },
    patch: PERSISTENT,
    config: { mode: 'strict' },
  })
  await model.call('bash', { command: 'cd sub' })
  assert.match((await model.call('bash', { command: 'rm a' })).result, /Refused.*absolute path/)
  assert.match((await model.call('bash', { command: `rm ${workspace}/sub/a` })).notes, /deleted "sub\/a"/)
  assert.deepEqual(contents(workspace), { a: 'top' })
})

test(
  'a persistent shell is covered in a rebuildable folder, and after DSH has ended a call early',
  { skip: process.platform !== 'linux' },
  async (t) => {
    const files = {
      'sub/node_modules/x.js': 'patched',
      'sub/late': 'mine',
      'sub/late.sh': 'timeout --foreground 2 cat; sleep 1; rm late',
    }
    const { model, workspace } = await openSession(t, { files, patch: PERSISTENT })
    for (const command of ['cd sub', 'rm -rf node_modules', 'sh late.sh']) await model.call('bash', { command })
    assert.ok('sub/late' in contents(workspace), 'DSH waited for the script')
    await eventually(() => Object.keys(contents(workspace)), ['sub/late.sh'])
    await model.call('bash', { command: 'touch next; ./none; rm next' })
    await model.call('safety_restore', { paths: ['.'] })
    assert.deepEqual(contents(workspace), files)
  },
)
