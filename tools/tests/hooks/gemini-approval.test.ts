// Gemini CLI does not say when the user approved a call. No tool is really run.
import assert from 'node:assert/strict'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { cliFor, cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

/** The user has saved a.txt while they are asked about a call, and has then taken a moment. */
async function savedWhileAsked(tool_name, tool_input) {
  const project = cliProject({ 'a.txt': 'old' })
  const { account, workspace, cli } = project
  const send = (name, more) => {
    const event = { hook_event_name: name, session_id: 's1', cwd: workspace, timestamp: new Date(), ...more }
    const { stderr, status } = cli(['hook', 'gemini'], JSON.stringify(event))
    assert.deepEqual([status, stderr], [0, ''])
  }
  // Unlike `log`, this does not scan.
  const hasChanges = () => {
    const db = new DatabaseSync(join(account.store, 'workspaces/w1/history.sqlite'), { readOnly: true, timeout: 5000 })
    const row = db.prepare('SELECT 1 FROM changes').get()
    db.close()
    return row !== undefined
  }
  send('BeforeAgent', { prompt: 'Go.' })
  send('BeforeTool', { tool_name, tool_input })
  send('Notification', { notification_type: 'ToolPermission' })
  writeFiles(workspace, { 'a.txt': 'mine' })
  await eventually(hasChanges, true)
  await sleep(2500)
  return { ...project, end: (tool_response) => send('AfterTool', { tool_name, tool_input, tool_response }) }
}

test('what the user saves while Gemini CLI asks about a file tool stays theirs', async () => {
  const { workspace, cli, steps, end } = await savedWhileAsked('write_file', { file_path: 'a.txt', content: 'new' })
  writeFiles(workspace, { 'a.txt': 'new' })
  end({ llmContent: 'Successfully overwrote file: a.txt.' })
  assert.deepEqual(steps(), ['outside: modified a.txt', 'agent write_file a.txt: modified a.txt'])
  assert.equal(cli(['undo', '--yes']).status, 0)
  assert.deepEqual(contents(workspace), { 'a.txt': 'mine' })
})

fullOnly(test)('an edit that no longer fits what the user has saved owns nothing', async () => {
  const { steps, end } = await savedWhileAsked('replace', { file_path: 'a.txt', old_string: 'old', new_string: 'new' })
  end({ error: { type: 'edit_no_occurrence_found', message: 'Failed to edit.' } })
  assert.deepEqual(steps(), ['outside: modified a.txt'])
})

test('a save to a file that an approved command then overwrites is uncertain', async () => {
  const { workspace, cli, end } = await savedWhileAsked('run_shell_command', { command: 'echo new > a.txt' })
  writeFiles(workspace, { 'a.txt': 'new' })
  end({ llmContent: 'Output: (empty)' })
  assert.equal(cli(['undo', '--yes']).status, 1)
  assert.deepEqual(contents(workspace), { 'a.txt': 'new' })
  assert.equal(cli(['undo', '--yes', '--on-conflict', 'keep']).status, 0)
  assert.deepEqual(contents(workspace), { 'a.txt': 'mine' })
})

test('a command that the user types in one project is theirs, while a session in another has a call open', () => {
  const { account, workspace, cli } = cliProject({ a: '1' })
  const event = { hook_event_name: 'BeforeTool', session_id: 's1', cwd: workspace, timestamp: new Date() }
  cli(['hook', 'gemini'], JSON.stringify({ ...event, tool_name: 'run_shell_command', tool_input: { command: 'make' } }))
  const inGemini = { ...account, env: { ...account.env, GEMINI_CLI_IN_SHELL: '1' } }
  const other = scratch()
  assert.equal(JSON.parse(cliFor(inGemini, other)(['status', '--json']).stdout).workspace, other)
  assert.deepEqual(
    [other, workspace].map((folder) => cliFor(inGemini, folder)(['purge', '--yes']).status),
    [0, 1],
  )
})
