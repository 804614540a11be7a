// The mod in the interactive Claude Code, and the session's process as the mod talks to it.
import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { copiedPluginProject } from '../../harness/agent-plugin.ts'
import { CLAUDE_SERVER } from '../../harness/agent-protocols.ts'
import { cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { startInteractive } from '../../harness/interactive.ts'
import { startMcp } from '../../harness/mcp.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'
import { HAS_TERMINAL } from '../../harness/terminal.ts'

const FILES = { 'app.js': 'port = 3000\n', 'notes/a.md': 'a\n', 'notes/b.md': 'b\n', 'bump.sh': 'echo bumped > app.js\n' }

test('/history undoes a turn, /take-back rewinds files and conversation, and finishes a /rewind', HAS_TERMINAL, async (t) => {
  const project = copiedPluginProject('claude', FILES)
  const { workspace, steps } = project
  const before = stateOf(workspace)
  const options = ['--settings', JSON.stringify({ permissions: { ask: ['Bash(sh bump.sh)'] } })]
  const { terminal, model, send, turn } = await startInteractive(t, project, { options })
  const press = async (key, expected) => (terminal.press(key), terminal.shows(expected))
  const idle = () => terminal.shows(/^(?![^]*esc to interrupt)/)
  const command = async (name, expected) => (await idle(), await send(name), terminal.shows(expected))

  await turn('tidy up', String.raw`rm -r notes; echo 'port = 8080' > app.js; touch "$(printf 'z\033[2J\nz')"`)
  await command('/history', /┃\d\d:\d\d {2}t1 {2}tidy up +4 files \+1 -3/)
  await press('Enter', /┃modified app\.js[^]*created +"z\\u001b\[2J\\nz"/)
  await press('Enter', /1 -port = 3000\s+1 \+port = 8080/)
  await press('b', /u: Undo/)
  await press('u', /Plan:\n. +revert +"app\.js"\n +restore +"notes\/" with 2 files\n +remove +"z[^]*y: Apply/)
  assert.deepEqual(Object.keys(contents(workspace)), ['app.js', 'bump.sh', 'z\x1b[2J\nz'])
  await press('y', /Done: 4 files changed[^]*tidy up.*\[undone\]/)
  assert.deepEqual(stateOf(workspace), before)
  await press('Escape', /^(?![^]*Done: 4)/)

  await send('bump it')
  assert.match(await model.next(), /The user undid step 1/)
  model.answer([[`${CLAUDE_SERVER}__mod`, { kind: 'history', session: 's', project: workspace, isAtWork: false }]])
  assert.match(await model.next(), /No such tool/)
  model.answer([['Bash', { command: 'sh bump.sh' }]])
  await terminal.shows(/Do you want to proceed/)
  // The hooks alone could not tell a save this late from the command's own work.
  writeFiles(workspace, { 'app.js': 'mine\n' })
  // The question ignores keys for a moment after it comes up.
  await eventually(() => (terminal.press('Enter'), contents(workspace)['app.js']), 'bumped\n')
  await model.next()
  model.answer('It is bumped.')
  await terminal.shows(/It is bumped/)
  assert.deepEqual(steps().slice(-2), ['outside: modified app.js', 'agent sh bump.sh: modified app.js'])

  await command('/take-back', /┃\d\d:\d\d {2}bump it\n.*tidy up/)
  await press('Enter', /revert +"app\.js"\s+y: Files and conversation/)
  await press('y', /Done: 1 file changed[^]*❯.bump it/)
  const mine = { ...before, 'app.js': before['app.js'].replace(FILES['app.js'], 'mine\n') }
  assert.deepEqual(stateOf(workspace), mine)
  assert.doesNotMatch(terminal.screen(), /It is bumped/)

  await turn('drop the notes', 'rm -r notes')
  await command('/rewind', /❯ \(current\)/)
  await press('Up', /❯ drop the notes\n(?!─)[^]*\(current\)/)
  await press('Enter', /1\. Restore/)
  await press('Enter', /\/rewind left 1 change in place: "notes"/)
  await send('/take-back')
  await terminal.shows(/What \/rewind left of: drop the notes[^]*y: Apply/)
  // No row of this plan opens, and still Enter does not apply it.
  await press('Enter', /before which prompt/)
  await press('Escape', /^(?![^]*which prompt)/)
  await send('/take-back')
  await terminal.shows(/What \/rewind left of/)
  await press('y', /Done: 2 files changed/)
  assert.deepEqual(stateOf(workspace), mine)

  // The arrow keys move the focus also in a list that does not fit.
  await turn('make many', 'for n in $(seq 10 55); do seq $n > f$n; done')
  await command('/take-back', /┃.*make many/)
  await press('Enter', /┃ +remove +"f10"[^]*↓ \d+ more/)
  await press('Down', /┃ +remove +"f11"/)
  await press('f', /Done: 46 files changed/)
  assert.deepEqual(stateOf(workspace), mine)
  assert.match(terminal.screen(), /Done with: make many/)
})

const CLAUDE = { name: 'claude-code', version: '2.1.358' }

async function served(t, { account, workspace }, clientInfo = CLAUDE) {
  const env = { ...account.env, CLAUDE_CODE_SESSION_ID: 's' }
  const { request, call } = await startMcp(t, { args: ['claude'], env, clientInfo })
  const hook = (name, more) => call('hook', { hook_event_name: name, session_id: 's', cwd: workspace, ...more })
  const begin = (command) =>
    hook('PreToolUse', { tool_name: 'Bash', tool_use_id: command, tool_input: JSON.stringify({ command }) })
  const mod = (wish) => call('mod', { session: 's', project: workspace, isAtWork: false, ...wish })
  let screen
  /** Returns all the text of the next screen. */
  const show = async (wish) => {
    screen = JSON.parse(await mod(wish)).screen
    return [...screen.head, ...screen.rows]
      .map(({ text }) => text)
      .concat(screen.buttons.map(({ label }) => label))
      .join('\n')
  }
  const press = (pattern, more) => {
    const { action } = [...screen.buttons, ...screen.rows].find((each) => each.action && pattern.test(each.label ?? each.text))
    return show({ kind: 'press', action, ...more })
  }
  return { request, hook, begin, mod, show, press }
}

test('a plan is applied only as it was seen, with a choice at each conflict and a warning of a running turn', async (t) => {
  const project = cliProject(FILES)
  const { workspace } = project
  const { hook, begin, show, press } = await served(t, project)
  await hook('UserPromptSubmit', { prompt: 'Go' })
  await begin('./script')
  writeFiles(workspace, { 'app.js': 'port = 8080\n' })
  await hook('PostToolUse', { tool_use_id: './script' })
  await show({ kind: 'history' })
  await press(/t1 {2}Go/)
  assert.match(await press(/^Undo$/), /revert +"app\.js"\nApply\n/)

  writeFiles(workspace, { 'app.js': 'mine\n' })
  assert.match(await press(/^Apply$/), /Nothing was changed[^]*1 conflict needs your choice(?![^]*Apply)/)
  await press(/app\.js/)
  await press(/put the old one beside/)
  assert.match(await press(/^Apply$/, { isAtWork: true }), /a turn has started[^]*still at work[^]*Apply anyway/)
  assert.deepEqual(contents(workspace), { ...FILES, 'app.js': 'mine\n' })
  assert.match(await press(/^Apply anyway$/, { isAtWork: true }), /^Done: 1 file changed/)
  assert.deepEqual(contents(workspace), { ...FILES, 'app.js': 'mine\n', 'app (restored-1).js': FILES['app.js'] })
})

test('with no transcript, a call that the mod saw rejected owns nothing, and an interrupted one what came before', async (t) => {
  const project = cliProject(FILES)
  const { workspace, steps } = project
  const { hook, begin, mod, show } = await served(t, project)
  await hook('UserPromptSubmit', { prompt: 'Go' })
  await begin('./rejected')
  rmSync(join(workspace, 'bump.sh'))
  await mod({ kind: 'call', id: './rejected', state: 'rejected', time: Date.now() })
  await begin('./stopped')
  writeFiles(workspace, { early: '' })
  const time = Date.now()
  await mod({ kind: 'call', id: './stopped', state: 'stopped', time })
  // A command has a moment to tidy up.
  await eventually(() => Date.now() - time > 300, true)
  writeFiles(workspace, { late: '' })
  await show({ kind: 'history' })
  assert.deepEqual(steps().toSorted(), ['agent ./stopped: created early', 'outside: created late', 'outside: deleted bump.sh'])
})

test("neither another client nor a process that the agent's command starts gets the user's pane", async (t) => {
  const project = cliProject(FILES)
  for (const client of [
    { ...CLAUDE, name: 'other' },
    { ...CLAUDE, version: '2.0.1' },
  ]) {
    const { request, mod } = await served(t, project, client)
    assert.deepEqual(
      (await request('tools/list')).tools.filter(({ name }) => name === 'mod'),
      [],
    )
    assert.match(await mod({ kind: 'history' }), /There is no tool mod/)
  }
  const session = await served(t, project)
  await session.begin('./script')
  assert.match(await (await served(t, project)).mod({ kind: 'history' }), /Only the user may/)
  assert.match(await session.show({ kind: 'history' }), /Nothing has changed/)
})
