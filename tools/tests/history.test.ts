import assert from 'node:assert/strict'
import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cliFor } from '../harness/cli.ts'
import { contents, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'
import { stateOf } from '../harness/state.ts'

const FILES = { 'src/a.ts': 'one\ntwo\nthree\nfour\n', 'src/b.ts': 'b\n', '.env': 'KEY=1\n', '.gitignore': '.env\n' }
const REFACTOR = 'sed -i s/one/uno/ src/a.ts && mv src/b.ts src/c.ts && echo KEY=2 > .env && mkdir out'

test('from a terminal: log, diff and cat show a step, and undo merges with a later edit and can be undone', async (t) => {
  const { model, account, workspace } = await openSession(t, { files: FILES })
  const cli = cliFor(account, workspace)
  await model.bash(REFACTOR)
  appendFileSync(join(workspace, 'src/a.ts'), 'mine\n')
  const edited = stateOf(workspace)

  const log = cli(['log', '--json'])
  assert.deepEqual(
    JSON.parse(log.stdout).map(({ step, actor, changes }) => [
      step,
      actor,
      changes.map(({ change, path }) => `${change} ${path}`),
    ]),
    [
      [2, 'outside', ['modified src/a.ts']],
      [1, 'agent', ['modified .env', 'created out', 'modified src/a.ts', 'renamed src/c.ts']],
    ],
  )
  assert.equal(log.stderr, '')
  assert.match(cli(['diff', '1', 'src/a.ts']).stdout, /-one\n\s*\+uno/)
  assert.equal(cli(['cat', '1', '.env']).stdout, 'KEY=1\n')

  assert.match(cli(['undo']).stderr, /--yes/)
  assert.match(cli(['undo', '--dry-run']).stdout, /dry run/)
  assert.deepEqual(stateOf(workspace), edited)
  assert.match(cli(['undo', '--yes']).stdout, /Done, as step 3/)
  assert.deepEqual(contents(workspace), { ...FILES, 'src/a.ts': `${FILES['src/a.ts']}mine\n` })
  assert.match(JSON.stringify((await model.bash('true'), await model.request()).messages), /The user undid step 1/)
  assert.match(cli(['undo', '--yes']).stderr, /No step of the agent is left/)

  cli(['undo', '3', '--yes'])
  assert.deepEqual(stateOf(workspace), edited)
  assert.deepEqual([cli(['tidy']).status, cli(['verify']).status, cli(['diff', '99']).status], [0, 0, 1])
})

test('from a terminal: a conflict changes nothing until it has a choice, and --everything discards later work', async (t) => {
  const { model, account, workspace } = await openSession(t, { files: FILES })
  const cli = cliFor(account, workspace)
  const original = stateOf(workspace, { times: true })
  await model.bash(REFACTOR)
  await model.bash('rm src/c.ts')
  writeFiles(workspace, { '.env': 'KEY=mine\n' })
  const edited = stateOf(workspace)

  const refused = cli(['rewind', '1', '--yes', '--json'])
  assert.deepEqual(
    [refused.status, JSON.parse(refused.stdout).conflicts.map(({ path }) => path), stateOf(workspace)],
    [1, ['.env'], edited],
  )
  cli(['rewind', '1', '--yes', '--on-conflict', 'both'])
  assert.deepEqual(contents(workspace), { ...FILES, '.env': 'KEY=mine\n', '.env (restored-1)': 'KEY=1\n' })
  cli(['rewind', '1', '--yes', '--everything'])
  assert.deepEqual(stateOf(workspace, { times: true }), original)
})

test('the agent reads its history without secrets, and rewinds only its own steps', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES })
  const call = async (tool, args) => (await model.call(tool, args)).result
  await model.bash('git init -q')
  await model.bash(REFACTOR)
  writeFiles(workspace, { 'mine.md': 'mine' })
  await model.bash('find src -delete')

  assert.match(await call('safety_history', {}), /^4 .*find src[^]*^3 .*outside[^]*mine\.md[^]*^2 /m)
  const diff = await call('safety_history', { step: 2 })
  assert.deepEqual([/\+uno/.test(diff), /KEY=1/.test(diff)], [true, false])
  assert.match(await call('safety_rewind', { step: 3 }), /^Error: /)
  assert.match(await call('safety_rewind', { step: 2, dryRun: true }), /only the plan/)
  assert.match(await call('safety_rewind', { step: 2 }), /Done, as step 5/)
  const files = Object.entries(contents(workspace)).filter(([path]) => !path.startsWith('.git/'))
  assert.deepEqual(Object.fromEntries(files), { ...FILES, 'mine.md': 'mine' })
})
