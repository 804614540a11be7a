// Calls that end with no event, and turns whose start no hook saw. The transcripts' lines are those of the real agents.
import assert from 'node:assert/strict'
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const FILES = { 'a.txt': 'a', 'b.txt': 'b' }
const aborted = (id) => ({
  payload: { type: 'function_call_output', call_id: id, output: 'Wall time: 5.0 seconds\naborted by user' },
})
const result = (id) => ({ message: { content: [{ type: 'tool_result', is_error: true, tool_use_id: id }] } })
const LINES = {
  claude: { rejected: (id) => [{ ...result(id), toolDenialBeforeRun: true }], interrupted: (id) => [result(id)] },
  codex: {
    rejected: (id) => [aborted(id), { payload: { item: { type: 'CommandExecution', id, status: 'declined' } } }],
    interrupted: (id) => [aborted(id)],
  },
}

function hooked(agent) {
  const project = cliProject(FILES)
  const transcript = join(scratch(), 'transcript.jsonl')
  const send = (name, more = {}) => {
    const event = { hook_event_name: name, session_id: 's1', cwd: project.workspace, transcript_path: transcript, ...more }
    const { stderr, status } = project.cli(['hook', agent], JSON.stringify(event))
    assert.deepEqual([status, stderr], [0, ''])
  }
  const tool = (name, command, more) => send(name, { tool_name: 'Bash', tool_use_id: command, tool_input: { command }, ...more })
  const log = (lines) => {
    for (const line of lines) appendFileSync(transcript, `${JSON.stringify({ timestamp: new Date(), ...line })}\n`)
  }
  const query = (sql) => {
    const db = new DatabaseSync(join(project.account.store, 'workspaces/w1/history.sqlite'), { readOnly: true, timeout: 5000 })
    const rows = db.prepare(sql).all()
    db.close()
    return rows.map((row) => Object.values(row).filter(Boolean).join(' '))
  }
  const save = (files) => writeFiles(project.workspace, files)
  const touch = (name, more) => (
    tool('PreToolUse', `touch ${name}`, more),
    save({ [name]: '' }),
    tool('PostToolUse', `touch ${name}`, more)
  )
  const recorded = () => query('SELECT path, kind, doubt FROM changes c JOIN steps s ON s.id = c.step ORDER BY path, c.id')
  const turns = () => query('SELECT label, agent, turn, message FROM steps JOIN turns USING (session, turn) ORDER BY id')
  return { ...project, send, tool, log, save, touch, recorded, turns }
}

for (const agent of ['claude', 'codex']) {
  test(`${agent}: a rejected call owns nothing, not even what it names or what was found while it waited`, async () => {
    const { workspace, send, tool, log, save, recorded, cli } = hooked(agent)
    const command = 'rm b.txt; echo x > a.txt; make'
    send('UserPromptSubmit')
    tool('PreToolUse', command)
    tool('PermissionRequest', command)
    save({ early: '' })
    await eventually(() => recorded().length, 1)
    log(LINES[agent].rejected(command))
    save({ 'a.txt': 'mine', late: '' })
    rmSync(join(workspace, 'b.txt'))
    assert.equal(cli(['undo', '--yes']).status, 1)
    assert.deepEqual(recorded(), ['a.txt outside', 'b.txt outside', 'early outside', 'late outside'])
    assert.deepEqual(contents(workspace), { 'a.txt': 'mine', early: '', late: '' })
  })

  test(`${agent}: an interrupted call owns what came before Esc`, async () => {
    const { workspace, send, tool, log, save, recorded, cli } = hooked(agent)
    const command = 'echo x > a.txt; ./slow'
    save({ 'old/x': 'x', 'mine/y': 'y' })
    send('UserPromptSubmit')
    tool('PreToolUse', command)
    save({ 'b.txt': 'half', 'made/z': 'z' })
    rmSync(join(workspace, 'old/x'))
    log(LINES[agent].interrupted(command))
    await sleep(400)
    save({ 'a.txt': 'mine', 'made/fix': 'mine' })
    rmSync(join(workspace, 'mine/y'))
    send('UserPromptSubmit')
    save({ later: '' })
    cli(['log'])
    // Codex lets the command go on.
    const after = agent === 'codex' ? 'job job' : 'outside'
    const expected = { 'a.txt': after, 'b.txt': 'call', later: after, made: 'call', 'made/fix': after, 'made/z': 'call' }
    assert.deepEqual(
      recorded(),
      Object.entries({ ...expected, 'mine/y': after, 'old/x': 'call' }).map((each) => each.join(' ')),
    )
  })

  test(`${agent}: what is saved during the wait for approval is not simply given to a call that is then interrupted`, async () => {
    const { send, tool, log, save, recorded } = hooked(agent)
    const command = 'echo x > b.txt; ./slow'
    send('UserPromptSubmit')
    tool('PreToolUse', command)
    tool('PermissionRequest', command)
    save({ 'a.txt': 'mine' })
    await eventually(() => recorded().length, 1)
    await sleep(1500)
    if (agent === 'claude') log([{ type: 'call-started', toolUseId: command }])
    save({ 'b.txt': 'x' })
    log(LINES[agent].interrupted(command))
    send('UserPromptSubmit')
    assert.deepEqual(recorded(), [agent === 'claude' ? 'a.txt outside' : 'a.txt call save', 'b.txt call'])
  })
}

test('a call of which nothing more is heard owns what it names, and the next call is not doubted for it', async () => {
  const { tool, save, recorded, cli } = hooked('claude')
  tool('PreToolUse', 'echo x > b.txt; make', { transcript_path: null })
  save({ 'b.txt': 'x' })
  await sleep(3200)
  save({ 'a.txt': 'mine' })
  tool('PreToolUse', './next', { transcript_path: null })
  save({ built: '' })
  cli(['log'])
  assert.deepEqual(recorded(), ['a.txt call save', 'b.txt call', 'built call'])
})

test('a command that Codex has stopped waiting for is a job, and casts no doubt on the next call', () => {
  const { send, tool, log, save, recorded } = hooked('codex')
  send('UserPromptSubmit')
  tool('PreToolUse', './serve')
  log([{ payload: { type: 'function_call_output', call_id: './serve', output: 'Process running with session ID 1' } }])
  tool('PreToolUse', './build')
  save({ built: '' })
  tool('PostToolUse', './build')
  save({ served: '' })
  tool('PostToolUse', './serve')
  assert.deepEqual(recorded(), ['built call', 'served job job'])
})

test('work never joins an old turn', () => {
  const { account, send, touch, turns } = hooked('claude')
  const bypass = (isOn) => writeFiles(account.store, { 'settings/preset.json': JSON.stringify({ bypass: isOn }) })
  touch('installed-in-mid-turn')
  send('UserPromptSubmit', { prompt: 'Second' })
  touch('second')
  bypass(true)
  send('UserPromptSubmit', { prompt: 'Unprotected' })
  bypass(false)
  touch('turned-on')
  touch('same-turn')
  send('Stop')
  touch('after-stop')
  rmSync(join(account.store, 'hooks/sessions'), { recursive: true })
  send('UserPromptSubmit', { prompt: 'Resumed', prompt_id: 'p1' })
  send('Stop')
  touch('made-to-go-on', { prompt_id: 'p1' })
  touch('other-prompt', { prompt_id: 'p2' })
  assert.deepEqual(turns(), [
    'touch installed-in-mid-turn claude 1',
    'touch second claude 2 Second',
    'touch turned-on claude 3',
    'touch same-turn claude 3',
    'touch after-stop claude 4',
    'touch made-to-go-on claude 5',
    'touch other-prompt claude 6',
  ])
})
