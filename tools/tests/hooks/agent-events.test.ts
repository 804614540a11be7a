// Events of Qwen Code, Gemini CLI, Copilot CLI and Cursor that a run with no terminal does not give. Commands are never run.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, rmSync, statSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { leaveNotice, takeNotices } from '../../../src/store/notices.ts'
import { cliFor, cliProject } from '../../harness/cli.ts'
import { needs } from '../../harness/platform.ts'
import { contents, writeFiles } from '../../harness/scratch.ts'

function hooked(agent) {
  const project = cliProject({ 'a.txt': 'one', 'b.txt': 'two' })
  const { account, workspace, cli } = project
  const log = '.copilot/session-state/s1/events.jsonl'
  const transcript = join(writeFiles(account.home, { [log]: '' }), log)
  const send = (name, more) => {
    const event = { hook_event_name: name, session_id: 's1', cwd: workspace, transcript_path: transcript, ...more }
    const { stdout, stderr, status } = cli(['hook', agent], JSON.stringify(event))
    assert.deepEqual([status, stderr], [0, ''])
    return stdout
  }
  const note = (line) => appendFileSync(transcript, `${JSON.stringify(line)}\n`)
  const within = (env, args) => cliFor({ ...account, env: { ...account.env, ...env } }, workspace)(args)
  return { ...project, send, note, within }
}

const now = () => new Date().toISOString()
const shell = (name, command) => ({ tool_name: name, tool_input: { command } })

test('in Gemini CLI a rejected call owns nothing, and the same call made again is a step', () => {
  const { workspace, send, note, steps } = hooked('gemini')
  const name = 'run_shell_command'
  const request = (id) => {
    note({ timestamp: now(), toolCalls: [{ id, name, args: { command: 'rm a.txt' }, status: 'scheduled' }] })
    send('BeforeTool', shell(name, 'rm a.txt'))
  }
  send('BeforeAgent', { prompt: 'Go.' })
  request('c1')
  writeFiles(workspace, { 'a.txt': 'mine' })
  const response = { error: '[Operation Cancelled] Reason: User denied execution.' }
  note({ timestamp: now(), toolCalls: [{ id: 'c1', result: [{ functionResponse: { id: 'c1', name, response } }] }] })
  request('c2')
  rmSync(join(workspace, 'a.txt'))
  assert.match(send('AfterTool', shell(name, 'rm a.txt')), /Kept in the trash/)
  assert.deepEqual(steps(), ['outside: modified a.txt', 'agent rm a.txt: deleted a.txt'])
})

test('in Gemini CLI a question is a denial, also for an MCP tool, and the user can allow the call once', () => {
  const { send } = hooked('gemini')
  const mcp = { tool_name: 'mcp_my_db_query', mcp_context: { server_name: 'my_db', tool_name: 'query' } }
  const call = () => send('BeforeTool', { ...mcp, tool_input: { sql: 'DROP TABLE users' } })
  const { decision, systemMessage } = JSON.parse(call())
  assert.equal(decision, 'deny')
  assert.equal(JSON.parse(send('BeforeAgent', { prompt: /safety-trash allow .*/.exec(systemMessage)[0] })).decision, 'deny')
  assert.equal(call(), '')
})

test("in Qwen Code a note from before a call comes after it, and a tool's result starts no turn", () => {
  const { account, workspace, send, cli } = hooked('qwen')
  const call = (id) => ({ ...shell('run_shell_command', './build'), tool_call_id: id })
  send('UserPromptSubmit', { prompt_id: 'p1', prompt: 'Go.', submitted_prompt: 'Go.' })
  send('UserPromptSubmit', { prompt_id: 'p1', prompt: '' })
  assert.equal(send('UserPromptSubmit', { prompt_id: 'p1', prompt: 'safety-trash log' }), '')
  send('PreToolUse', call('c1'))
  writeFiles(workspace, { built: '' })
  leaveNotice(account.store, 's1', 'For the next prompt.')
  assert.equal(send('PostToolUse', call('c1')), '')
  assert.deepEqual(takeNotices(account.store, 's1'), ['For the next prompt.'])
  assert.equal(JSON.parse(cli(['log', '--json']).stdout)[0].prompt, 'Go.')

  writeFiles(account.store, { 'workspaces/w1/history.sqlite': 'x'.repeat(5000), 'workspaces/w1/history.sqlite-wal': '' })
  assert.equal(JSON.parse(send('PreToolUse', call('c2'))).hookSpecificOutput, undefined)
  assert.match(JSON.parse(send('PostToolUse', call('c2'))).hookSpecificOutput.additionalContext, /^\[safety-trash\] Not covered/)
})

test("in Copilot CLI a subagent's command is the agent's, and what follows Esc is the user's", () => {
  const { workspace, send, note, steps, within } = hooked('copilot')
  const subagent = { session_id: 'child', agent_id: 'child', parent_agent_id: 's1' }
  const purge = () => within({ COPILOT_AGENT_SESSION_ID: 'unseen' }, ['purge', '--older-than', '1d', '--yes']).stderr
  send('UserPromptSubmit', { prompt: 'Go.' })
  note({ type: 'abort', data: {}, timestamp: now() })
  assert.equal(send('UserPromptSubmit', { ...subagent, prompt: 'safety-trash purge --yes' }), '')
  send('PreToolUse', { ...subagent, ...shell('Bash', './build') })
  writeFiles(workspace, { '__built__.py': '' })
  assert.match(purge(), /the user/)
  note({ type: 'abort', data: {}, timestamp: now() })
  assert.equal(purge(), '')
  send('Stop')
  assert.deepEqual(steps(), ['agent ./build: created __built__.py'])
})

test('in Copilot CLI a prompt runs as a command line, unless it may come from a schedule', () => {
  const { send, note } = hooked('copilot')
  const prompt = 'safety-trash --version'
  assert.match(JSON.parse(send('UserPromptSubmit', { prompt })).reason, /^```\n\d+\.\d+\.\d+\n```$/)
  note({ type: 'session.schedule_created', data: { prompt, origin: 'model' }, timestamp: now() })
  assert.equal(send('UserPromptSubmit', { prompt }), '')
})

test('in Copilot CLI a patch and an MCP tool are judged, and a name stays text', () => {
  const { workspace, send, steps } = hooked('copilot')
  writeFiles(workspace, { '__a__.py': 'one' })
  send('UserPromptSubmit', { prompt: 'Go.' })
  const patch = { tool_name: 'Edit', tool_input: '*** Begin Patch\n*** Delete File: __a__.py\n*** End Patch' }
  send('PreToolUse', patch)
  rmSync(join(workspace, '__a__.py'))
  send('PostToolUse', patch)
  assert.deepEqual(steps(), ['agent apply_patch __a__.py: deleted __a__.py'])
  const answer = send('PreToolUse', { tool_name: 'my-db-execute_sql', tool_input: { sql: 'DROP TABLE users' } })
  assert.equal(JSON.parse(answer).permissionDecision, 'ask')
  assert.match(JSON.parse(send('Stop').split('\n')[0]).message, /cannot give back \\_\\_a\\_\\_\.py/)
})

test('a hook whose Node has gone blocks nothing in Gemini CLI and Copilot CLI, and status says so', needs('links'), () => {
  const { account, cli } = cliProject({})
  const run = (agent, file, commandIn) => {
    cli(['setup', agent])
    const text = readFileSync(join(account.home, file), 'utf8').replaceAll(process.execPath, '/gone/node')
    writeFiles(account.home, { [file]: text })
    return spawnSync('bash', ['-c', commandIn(JSON.parse(text).hooks)], { input: '{}', encoding: 'utf8' })
  }
  assert.equal(run('gemini', '.gemini/settings.json', (hooks) => hooks.BeforeAgent[0].hooks[0].command).status, 1)
  const { status, stdout } = run('copilot', '.copilot/hooks/safety-trash.json', (hooks) => hooks.PreToolUse[0].bash)
  assert.deepEqual([status, JSON.parse(stdout).type], [0, 'progress'])
  assert.match(
    cli(['status']).stdout,
    /^Not protected\. In Gemini CLI, the hooks do not start.* In Copilot CLI, the hooks do not/,
  )
})

test("a program that borrows Claude Code's hooks gets an answer that decides nothing", () => {
  const { account, workspace } = cliProject({ 'a.txt': 'one' })
  const call = { tool_name: 'Shell', tool_input: { command: 'git push --force' } }
  const cursor = { cursor_version: '3.0', conversation_id: 'c', workspace_roots: [workspace], cwd: '', ...call }
  const events = [
    [{ ...cursor, hook_event_name: 'preToolUse' }],
    [{ ...cursor, hook_event_name: 'PreToolUse', tool_input: '{}' }],
    [{ ...call, hook_event_name: 'PreToolUse', timestamp: now() }, { COPILOT_PROJECT_DIR: workspace }],
  ]
  for (const [event, env] of events) {
    const cli = cliFor({ ...account, env: { ...account.env, ...env } }, workspace)
    const { status, stdout, stderr } = cli(['hook', 'claude'], `\uFEFF${JSON.stringify(event)}`)
    assert.deepEqual([status, stdout, stderr], [0, '{}\n', ''])
  }
  assert.deepEqual([existsSync(account.store), contents(workspace)], [false, { 'a.txt': 'one' }])
})

test('a hook gives the same answer with compiled code, and replaces a cache that is cut short', () => {
  const { account, workspace } = cliProject({})
  writeFiles(account.store, { 'hooks/': '' })
  const cli = cliFor({ ...account, env: { ...account.env, NODE_COMPILE_CACHE: undefined } }, workspace)
  const event = { hook_event_name: 'PreToolUse', session_id: 's', cwd: workspace, ...shell('Bash', 'git push --force') }
  const answer = () => cli(['hook', 'codex'], JSON.stringify(event)).stdout
  const cache = join(account.store, 'hooks/compiled/PreToolUse-command')
  const first = answer()
  assert.match(first, /"deny"/)
  const { mtimeMs, size } = statSync(cache)
  assert.deepEqual([answer(), statSync(cache).mtimeMs], [first, mtimeMs])
  truncateSync(cache, size >> 1)
  assert.deepEqual([answer(), statSync(cache).size > size >> 1], [first, true])
})
