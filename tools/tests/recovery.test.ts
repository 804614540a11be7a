import assert from 'node:assert/strict'
import { appendFileSync, existsSync, readdirSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { textOf } from '../harness/model.ts'
import { testOrFull } from '../harness/runs.ts'
import { contents, scratch, snapshot, writeFiles } from '../harness/scratch.ts'
import { withFault } from '../harness/project-script.ts'
import { openSession } from '../harness/session.ts'
import { mountSmallDisk } from '../harness/disks.ts'

const FILES = { 'notes/a.md': 'one', 'notes/b.md': 'two', 'c.txt': 'three' }

test('the agent deletes, lists and restores', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES })
  const before = snapshot(workspace)
  assert.match(textOf((await model.request()).messages[0]), /frees no disk space.*call safety_list/)

  const deleted = await model.bash('rm -r notes c.txt missing')
  assert.equal(deleted.result, "[stderr]\nrm: cannot remove 'missing': No such file or directory\n[exit code: 1]")
  assert.match(deleted.notes, /^\[safety-trash\] Kept .*deleted "notes", "c.txt"\.$/)
  assert.deepEqual(contents(workspace), {})

  const { result: list } = await model.call('safety_list', {})
  assert.match(list, /^w1-1-1 {2}"notes\/" {2}deleted {2}6 B {2}\S+Z {2}kept {2}rm -r notes c.txt missing\nw1-1-2 {2}"c.txt"/)
  assert.match((await model.call('safety_list', { query: 'notes/b.md' })).result, /^w1-1-1\.\d {2}"notes\/b.md"[^\n]*$/)
  await model.call('safety_restore', { ids: [list.split(' ')[0]], paths: ['./c.txt'] })
  assert.deepEqual(snapshot(workspace), before)
  assert.equal((await model.bash('ls')).notes, '')
})

test('safety_remove gives each path its own outcome, and a later session can restore it', async (t) => {
  const first = await openSession(t, { files: { ...FILES, '~/stray': 'tilde' } })
  const { result } = await first.model.call('safety_remove', {
    paths: ['notes/', 'notes/a.md', 'missing', '', '.', '~', '*.txt'],
  })
  for (const line of [
    /"missing": nothing is there/,
    /"": the path is empty/,
    /".": it is or holds the workspace root/,
    /"\*.txt": nothing/,
    /Moved to the trash "notes\/"/,
  ]) {
    assert.match(result, line)
  }
  assert.deepEqual(contents(first.workspace), { 'c.txt': 'three' })

  const { model } = await openSession(t, { account: first.account, workspace: first.workspace, files: { 'notes/new.md': 'new' } })
  assert.match((await model.call('safety_restore', { paths: ['notes', './~'], replace: true })).result, /now in the trash/)
  assert.deepEqual(contents(join(first.workspace, 'notes')), { 'a.md': 'one', 'b.md': 'two' })
})

test('bad input gets an error that names the remedy', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES })
  const errors = [
    ['safety_restore', {}, /Give ids or paths/],
    ['safety_restore', { ids: ['nope'] }, /"nope": no entry has this id; see safety_list/],
    ['safety_restore', { paths: ['never'] }, /"never": nothing is kept/],
    ['safety_restore', { path: 'c.txt' }, /no argument "path"; it takes ids, paths, replace/],
    ['safety_remove', { paths: 'c.txt' }, /paths expected array/],
    ['safety_list', { limit: 0 }, /limit expected number >= 1/],
    ['bash', { command: `rm c.txt # ${'x'.repeat(1 << 20)}`, description: 'Long' }, /over the limit of 1 MB/],
  ]
  for (const [tool, args, message] of errors) assert.match((await model.call(tool, args)).result, message)
  assert.deepEqual(contents(workspace), FILES)
})

test('a call that DSH rejects after the move is rolled back', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES })
  const before = snapshot(workspace)
  const { result, notes } = await model.call('bash', { command: 'rm -r notes c.txt' })
  assert.match(result, /^Error: .*description/)
  assert.deepEqual([snapshot(workspace), notes], [before, ''])
  assert.match((await model.call('safety_list', {})).result, /^No entry/)
})

test("every version that a file tool replaces is kept, and the agent is told when it writes over the user's", async (t) => {
  const { model, workspace } = await openSession(t, { files: { 'a.txt': 'by the user' } })
  const overwrite = async (content) => {
    await model.call('read', { file_path: 'a.txt' })
    return (await model.call('write', { file_path: 'a.txt', content })).notes
  }
  assert.equal((await model.call('write', { file_path: 'a.txt', content: 'unread, so rejected' })).notes, '')
  assert.equal(await overwrite('by the user'), '')
  assert.match(await overwrite('agent 1'), /overwritten "a.txt"/)
  assert.equal(await overwrite('agent 2'), '')
  appendFileSync(join(workspace, 'a.txt'), ', edited')
  await model.call('read', { file_path: 'a.txt' })
  assert.equal((await model.call('edit', { file_path: 'a.txt', old_string: 'edited', new_string: 'lost' })).notes, '')

  await model.call('safety_restore', { ids: (await model.call('safety_list', {})).result.match(/^\S+/gm) })
  assert.deepEqual(Object.values(contents(workspace)).toSorted(), ['agent 1', 'agent 2, edited', 'agent 2, lost', 'by the user'])
})

for (const [moment, fault] of [
  ['before a stand-in is in place', 'kill,rename,2,/project/notes'],
  ['between two targets', 'kill,writeFile,1,-trash/tmp/'],
  ['with a stand-in in place', 'kill,rename,1,/project/c.txt'],
]) {
  testOrFull(moment === 'with a stand-in in place')(`a host killed ${moment} loses nothing and leaves no stand-in`, async (t) => {
    const crashed = await openSession(t, { files: FILES, env: withFault(fault) })
    await assert.rejects(crashed.model.bash('rm -r notes c.txt'), /DSH has exited/)
    const { model, workspace } = await openSession(t, { account: crashed.account, workspace: crashed.workspace })
    await model.call('safety_restore', { paths: ['.'] })
    assert.deepEqual([contents(workspace), readdirSync(workspace)], [FILES, ['c.txt', 'notes']])
  })
}

test('a full trash folder refuses a deletion, and an overwrite is kept by the history alone', async (t) => {
  const folder = join(scratch(), 'disk')
  if (!mountSmallDisk(t, folder, 1)) return
  const big = 'line\n'.repeat(400_000)
  const { model, workspace } = await openSession(t, { files: { big, small: 's' }, config: { location: 'custom', folder } })
  assert.match(
    (await model.bash('rm small big')).result,
    /Refused.*big" could not be kept.*2 MB needed, \d MB free.*Ask the user/,
  )
  await model.call('read', { file_path: 'big' })
  await model.call('write', { file_path: 'big', content: '' })
  assert.equal((await model.bash('wc -c < big')).result, '0\n')
  await model.call('safety_restore', { paths: ['big'], replace: true })
  assert.deepEqual(contents(workspace), { big, small: 's' })
})

test('settings apply to the next call, and a broken file blocks only deletions', async (t) => {
  const { model, workspace, account } = await openSession(t, {
    files: { ...FILES, 'tmp/x': '' },
    config: { location: 'custom', folder: '~/bin/', unprotectedPaths: ['tmp/'] },
  })
  await model.bash('rm -r notes/a.md tmp')
  assert.deepEqual(Object.values(contents(join(account.home, 'bin'))), ['one'])

  writeFiles(account.store, { 'settings/w1.json': '{"bypas": true}' })
  assert.match((await model.bash('rm c.txt')).result, /w1\.json" is invalid: there is no setting "bypas"/)
  assert.equal((await model.bash('echo hi > new && cat new')).result, 'hi\n')

  writeFiles(account.store, { 'settings/w1.json': '{"bypass": true}' })
  assert.deepEqual(await model.bash('ls > /dev/null; rm c.txt new').then(({ result, notes }) => [result, notes]), [
    '(no output)',
    '',
  ])
  await model.call('safety_restore', { paths: [workspace] })
  assert.deepEqual(Object.keys(contents(workspace)), ['notes/a.md', 'notes/b.md'])
})

test('in strict mode a deletion that is not a move is refused', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES, config: { mode: 'strict' } })
  symlinkSync('notes', join(workspace, 'link'))
  for (const [command, more] of [['find notes -name a.md -delete'], ['rm -r link/'], ['rm c.txt', { run_in_background: true }]]) {
    assert.match((await model.bash(command, more)).result, /^Error: \[safety-trash\] Refused.*safety_remove/)
  }
  assert.ok(existsSync(join(workspace, 'c.txt')) && existsSync(join(workspace, 'notes/a.md')))
})
