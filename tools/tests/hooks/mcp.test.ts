// The session's process on faults and events that are hard to get from a real agent.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { appendFileSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { cliProject } from '../../harness/cli.ts'
import { startMcp } from '../../harness/mcp.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const FILES = { 'a.txt': 'one', 'b.txt': 'two' }

/** As a `begin` comes, a thread takes one letter from the file `faults`: with "c" it crashes, and with "h" it hangs. */
const FAULTS = `
  const fs = require('node:fs')
  const { parentPort } = require('node:worker_threads')
  const { setInterval } = globalThis
  globalThis.setInterval = (work, ms) => setInterval(work, ms === 120000 ? 2000 : ms)
  const on = parentPort?.on.bind(parentPort)
  if (on) parentPort.on = (name, listener) => on(name, (message) => {
    const faults = message.a?.[0] === 'begin' ? fs.readFileSync(__dirname + '/faults', 'utf8') : ''
    if (faults) fs.writeFileSync(__dirname + '/faults', faults.slice(1))
    if (faults[0] === 'c') throw new Error('injected')
    if (faults[0] === 'h') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)
    listener(message)
  })`

async function served(t, prepare = () => {}) {
  const project = cliProject(FILES)
  prepare(project)
  const folder = writeFiles(scratch(), { 'faults.cjs': FAULTS, faults: '', transcript: '' })
  const env = { ...project.account.env, NODE_OPTIONS: `--require=${join(folder, 'faults.cjs')}` }
  const { child, request, call } = await startMcp(t, { env, clientInfo: { name: 'codex-mcp-client', version: '1' } })
  const transcript = join(folder, 'transcript')
  const send = (name, more) =>
    call('hook', { hook_event_name: name, session_id: 's', cwd: project.workspace, transcript_path: transcript, ...more })
  const tool = (name) => (command) => send(name, { tool_name: 'Bash', tool_use_id: command, tool_input: { command } })
  await send('UserPromptSubmit', { prompt: 'Go' })
  const fail = (faults) => writeFiles(folder, { faults })
  return { ...project, child, request, call, send, transcript, fail, before: tool('PreToolUse'), after: tool('PostToolUse') }
}

test('a thread that crashes or hangs is replaced before the call runs, so even what a script deletes is kept', async (t) => {
  const { workspace, fail, before, after, cli } = await served(t)
  for (const [fault, name] of Object.entries({ c: 'a.txt', h: 'b.txt' })) {
    writeFiles(workspace, { [name]: 'just saved' })
    fail(fault)
    assert.equal(await before(`./script ${fault}`), '')
    rmSync(join(workspace, name))
    assert.match(await after(`./script ${fault}`), /Kept in the trash/)
  }
  assert.equal(cli(['undo', '--turn', '--yes']).status, 0)
  assert.deepEqual(contents(workspace), { 'a.txt': 'just saved', 'b.txt': 'just saved' })
})

test('while every thread crashes, a deletion is refused and nothing else is, and then the next call works', async (t) => {
  const { workspace, fail, before, after, steps } = await served(t)
  fail('cccc')
  assert.match(await before('rm a.txt'), /"deny"/)
  assert.equal(await before('ls'), '')
  assert.match(await before('./build'), /^\{"systemMessage":"\[safety-trash\] Not covered/)
  await after('./build')
  assert.equal(await before('rm a.txt'), '')
  rmSync(join(workspace, 'a.txt'))
  await after('rm a.txt')
  assert.deepEqual(steps(), ['agent rm a.txt: deleted a.txt'])
})

test('a file that has no room in the history is held open, and so outlasts a script that deletes it', async (t) => {
  const large = randomBytes(3 << 20)
  const { workspace, before, after, cli } = await served(t, ({ account, workspace }) => {
    writeFiles(account.store, { 'settings/preset.json': '{"net": {"budgetMB": 1}}' })
    writeFiles(workspace, { large })
  })
  await before('./script')
  rmSync(join(workspace, 'large'))
  assert.match(await after('./script'), /Kept in the trash/)
  assert.equal(cli(['undo', '--yes']).status, 0)
  assert.ok(large.equals(readFileSync(join(workspace, 'large'))))
})

test("a file tool's edits are steps in their order, also those whose end is not waited for", async (t) => {
  const { workspace, send, steps, cli } = await served(t)
  const told = []
  for (const text of ['1', '2', '3']) {
    const call = { tool_name: 'apply_patch', tool_use_id: text, tool_input: { command: '*** Update File: a.txt' } }
    await send('PreToolUse', call)
    writeFiles(workspace, { 'a.txt': text })
    told.push(await send('PostToolUse', call))
  }
  await send('PreToolUse', { tool_name: 'Bash', tool_use_id: 'next', tool_input: { command: './script' } })
  assert.deepEqual([told.slice(1), steps()], [['', ''], Array(3).fill('agent apply_patch a.txt: modified a.txt')])
  assert.equal(cli(['cat', '3', 'a.txt']).stdout, '2')
})

test('a store that is broken blocks deletions, and nothing harmless', async (t) => {
  const { before, after } = await served(t, ({ account }) => writeFiles(account.home, { '.dsh/safety-trash': '' }))
  assert.deepEqual([await before('ls'), await after('ls')], ['', ''])
  assert.doesNotMatch(await before('./build'), /"deny"/)
  assert.match(await before('rm a.txt'), /"deny"/)
})

test("the hooks' tool is not listed, and a tool changes nothing unless the agent has said what it may do", async (t) => {
  const { workspace, request, call, send, transcript } = await served(t)
  const { tools } = await request('tools/list')
  assert.deepEqual(
    tools.map(({ name }) => name),
    ['safety_remove', 'safety_list', 'safety_restore', 'safety_history', 'safety_rewind'],
  )
  const remove = (meta) => call('safety_remove', { paths: ['a.txt'] }, { callId: 'c', ...meta })
  const announce = () => send('PreToolUse', { tool_name: 'mcp__safety_trash__safety_remove', tool_use_id: 'c', tool_input: {} })
  const unconfined = { 'codex/sandbox-state-meta': { permissionProfile: { type: 'disabled' } } }
  const turnIn = (mode) =>
    appendFileSync(transcript, `${JSON.stringify({ type: 'turn_context', payload: { collaboration_mode: { mode } } })}\n`)
  assert.match(await remove(unconfined), /hooks of safety-trash do not run/)
  await announce()
  assert.match(await remove({}), /allows no changes/)
  turnIn('plan')
  await announce()
  assert.match(await remove(unconfined), /plan mode/)
  assert.deepEqual(contents(workspace), FILES)
  turnIn('default')
  await announce()
  assert.match(await remove(unconfined), /Moved to the trash/)
})

test('when its input closes it ends, and the call that was open owns nothing that comes later', async (t) => {
  const { workspace, child, before, steps } = await served(t)
  await before('make; rm a.txt')
  rmSync(join(workspace, 'a.txt'))
  child.stdin.end()
  assert.deepEqual(await once(child, 'exit'), [0, null])
  writeFiles(workspace, { mine: '' })
  assert.deepEqual(steps(), ['outside make; rm a.txt: deleted a.txt', 'outside: created mine'])
})
