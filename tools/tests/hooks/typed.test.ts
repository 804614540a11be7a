// Which prompts run as commands, and when the user hears of a turn.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { test } from 'node:test'
import { cliProject } from '../../harness/cli.ts'
import { contents } from '../../harness/scratch.ts'

function hooked(files) {
  const project = cliProject(files)
  const send = (name, more = {}) => {
    const event = { hook_event_name: name, session_id: 's1', cwd: project.workspace, ...more }
    return JSON.parse(project.cli(['hook', 'claude'], JSON.stringify(event)).stdout || '{}')
  }
  const run = (command) => {
    const call = { tool_name: 'Bash', tool_use_id: command, tool_input: { command } }
    send('PreToolUse', call)
    execFileSync('bash', ['-c', command], { cwd: project.workspace })
    send('PostToolUse', call)
  }
  return { ...project, send, run, prompt: (prompt, more) => send('UserPromptSubmit', { prompt, ...more }) }
}

test('only a prompt that a person typed, and that is exactly one of our commands, runs', () => {
  const { prompt, workspace } = hooked({ 'a b': 'a', c: 'c' })
  for (const [text, more] of [
    ['safety-trash remove c', { source: 'schedule_wakeup' }],
    ['safety-trash remove c', { agent_id: 'sub' }],
    ['safety-trash remove c; touch d'],
    ['safety-trash remove c > d'],
    ['safety-trash remove $(touch d)'],
    ['safety-trash remove c\nand tell me why'],
    ['safety-trash remove c?'],
    ["safety-trash isn't working"],
  ]) {
    assert.deepEqual(prompt(text, more), {}, text)
  }
  assert.deepEqual(contents(workspace), { 'a b': 'a', c: 'c' })
  assert.match(prompt('safety-trash undo --yse').reason, /unknown option.*\n.*Did you mean --yes/)
  assert.match(prompt('safety-trash -- bisect 1 -- touch d').reason, /in a terminal of its own/)
  assert.equal(prompt(' Safety-Trash remove "a b"\r\n').decision, 'block')
  assert.deepEqual(contents(workspace), { c: 'c' })
})

test('the user hears once of a turn, also of one that they interrupted, and not of a build', () => {
  const { send, run, prompt, workspace } = hooked({ '.gitignore': 'dist' })
  execFileSync('git', ['init', '-q'], { cwd: workspace })
  prompt('build it')
  run('mkdir dist; echo 1 > dist/a')
  assert.deepEqual(send('Stop'), {})
  prompt('write it')
  run('echo 1 > a')
  assert.match(prompt('no, stop').systemMessage, /^\[safety-trash\] t2 changed 1 file \+1\. .* safety-trash undo t2$/)
  run('echo 1 > b')
  const running = { background_tasks: [{}] }
  assert.deepEqual([/t3 changed/.test(send('Stop', running).systemMessage), send('Stop')], [true, {}])
})
