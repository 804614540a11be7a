// Commands in the background that outlive their turn. The results and the transcript's lines are those of the real agents.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { cliProject } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { testOrFull } from '../../harness/runs.ts'
import { writeFiles } from '../../harness/scratch.ts'

const COMMAND = './serve; rm named.txt'
const USUAL = { prompt: 'UserPromptSubmit', before: 'PreToolUse', after: 'PostToolUse', stop: 'Stop' }
const STARTED = '<command started in background with shellId: 0>'
const NOTIFICATION =
  '<system_notification>\nShell command "Serve" (shellId: 0) has completed successfully.\n</system_notification>'

const AGENTS = {
  qwen: {
    events: USUAL,
    tool: { tool_name: 'run_shell_command', tool_call_id: 'c1', tool_input: { command: COMMAND, is_background: true } },
    result: (pid) => ({ tool_response: { llmContent: `Background shell started.\nid: bg_19470d30\npid: ${pid}\n` } }),
  },
  gemini: {
    events: { prompt: 'BeforeAgent', before: 'BeforeTool', after: 'AfterTool', stop: 'AfterAgent' },
    tool: { tool_name: 'run_shell_command', tool_input: { command: COMMAND, is_background: true } },
    result: (pid) => ({ tool_response: { llmContent: `Command is running in background. PID: ${pid}. Initial output:\n` } }),
  },
  copilot: {
    events: USUAL,
    tool: { tool_name: 'Bash', tool_input: { command: COMMAND, mode: 'async' } },
    result: () => ({ tool_result: { text_result_for_llm: STARTED } }),
  },
}

/** A session whose first turn has ended while its command runs. */
function afterTurn(t, agent) {
  const project = cliProject({ 'named.txt': 'a', 'unnamed.txt': 'b', 'mine.txt': 'c' })
  const { account, workspace, cli } = project
  const { events, tool, result } = AGENTS[agent]
  const log = '.copilot/session-state/s1/events.jsonl'
  const transcript = join(writeFiles(account.home, { [log]: '' }), log)
  const note = (type, data) => appendFileSync(transcript, `${JSON.stringify({ type, data, timestamp: new Date() })}\n`)
  const send = (name, more) => {
    const event = { hook_event_name: events[name] ?? name, session_id: 's1', cwd: workspace, ...more }
    const { stdout, stderr, status } = cli(['hook', agent], JSON.stringify(event))
    assert.deepEqual([status, stderr], [0, ''])
    return stdout
  }
  const query = (sql) => {
    const db = new DatabaseSync(join(account.store, 'workspaces/w1/history.sqlite'), { readOnly: true, timeout: 5000 })
    const rows = db.prepare(sql).all()
    db.close()
    return rows.map((row) => Object.values(row).filter(Boolean).join(' '))
  }
  const recorded = () => {
    cli(['log'])
    return query('SELECT path, kind, turn FROM changes c JOIN steps s ON s.id = c.step ORDER BY path')
  }
  const command = spawn(process.execPath, ['-e', 'process.stdin.resume()'])
  t.after(() => command.kill())
  send('prompt', { prompt: 'Go.', submitted_prompt: 'Go.' })
  send('before', tool)
  send('after', { ...tool, ...result(command.pid) })
  note('tool.execution_complete', { result: { content: STARTED } })
  note('tool.execution_complete', { result: { content: '<shellId: 01 completed with exit code 0>' } })
  send('stop', { background_tasks: [] })
  const remove = (name) => rmSync(join(workspace, name))
  return { ...project, send, note, query, recorded, remove, command }
}

for (const agent of Object.keys(AGENTS)) {
  testOrFull(agent === 'qwen')(`${agent}: a command in the background is a job until it ends, also after its turn`, async (t) => {
    const { cli, send, note, query, recorded, remove, command } = afterTurn(t, agent)
    remove('named.txt')
    remove('unnamed.txt')
    command.stdin.end()
    await once(command, 'exit')
    note('system.notification', { content: NOTIFICATION, kind: { type: 'shell_completed', shellId: '0' } })
    await eventually(() => query('SELECT id FROM leases'), [])
    remove('mine.txt')
    assert.deepEqual(recorded(), ['mine.txt outside', 'named.txt call 1', 'unnamed.txt job 1'])
    assert.match(cli(['rewind', 't1']).stdout, /"unnamed\.txt"/)
    assert.match(send('prompt', { prompt: 'Next.', submitted_prompt: 'Next.' }), /in the background: Kept .*named\.txt/)
  })
}

test('a job ends with its session', (t) => {
  const { send, recorded, remove } = afterTurn(t, 'gemini')
  send('SessionEnd')
  remove('named.txt')
  assert.deepEqual(recorded(), ['named.txt outside'])
})

test("Copilot CLI's notice of a command's end begins no turn", (t) => {
  const { send, note, recorded, remove } = afterTurn(t, 'copilot')
  send('prompt', { prompt: NOTIFICATION })
  note('tool.execution_complete', { result: { content: '<detached command with shellId: 0 completed with exit code 0>' } })
  const tool = { tool_name: 'Bash', tool_input: { command: 'rm mine.txt' } }
  send('before', tool)
  remove('mine.txt')
  send('after', tool)
  send('stop')
  remove('named.txt')
  assert.deepEqual(recorded(), ['mine.txt call 1', 'named.txt outside'])
})
