// The hook on events that are hard to get from a real agent. Dangerous text goes only to the hook, which runs nothing.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { needs } from '../../harness/platform.ts'
import { cliFor, cliProject, installedCli } from '../../harness/cli.ts'
import { eventually } from '../../harness/eventually.ts'
import { NEEDS_PWSH } from '../../harness/policy.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = { 'notes/a.md': 'one\n', 'b.txt': 'two\n' }

function hooked(agent = 'claude', files = FILES) {
  const project = cliProject(files)
  const send = (name, more = {}) => {
    const event = { hook_event_name: name, session_id: 's1', cwd: project.workspace, ...more }
    const { stdout, stderr, status } = project.cli(['hook', ...(agent ? [agent] : [])], `\uFEFF${JSON.stringify(event)}\r\n`)
    assert.deepEqual([status, stderr], [0, ''])
    return stdout ? JSON.parse(stdout).hookSpecificOutput : {}
  }
  const tool = (name) => (command, more) =>
    send(name, { tool_name: 'Bash', tool_use_id: command, tool_input: { command }, ...more })
  const settings = (values) => writeFiles(project.account.store, { 'settings/preset.json': JSON.stringify(values) })
  return { ...project, send, before: tool('PreToolUse'), after: tool('PostToolUse'), settings }
}

test('with only the PreToolUse line, a deletion runs and can be undone [quick]', () => {
  const { workspace, before, cli, steps } = hooked('')
  const start = stateOf(workspace, { times: true })
  assert.deepEqual(before('rm -r notes', { session_id: undefined, tool_use_id: undefined, hook_event_name: undefined }), {})
  assert.deepEqual(stateOf(workspace, { times: true }), start)
  rmSync(join(workspace, 'notes'), { recursive: true })
  assert.equal(cli(['undo', '--yes']).status, 0)
  assert.deepEqual(stateOf(workspace, { times: true }), start)
  writeFiles(workspace, { 'b.txt': 'later' })
  // On Windows this event's command is taken for PowerShell's, and only that can say what it writes.
  if (!needs('pwsh').skip) assert.equal(steps().at(-1), 'outside: modified b.txt')
})

test('in strict mode a deletion is denied with a command that works', needs('any name'), () => {
  const names = ["it's $(here)", '-dash', 'line\nbreak']
  const { cli, workspace, account, before, settings } = hooked('', Object.fromEntries(names.map((name) => [`${name}.log`, name])))
  settings({ mode: 'strict' })
  assert.deepEqual(before('ls > out'), {})
  const { permissionDecision, permissionDecisionReason } = before('rm ./*.log')
  assert.equal(permissionDecision, 'deny')
  const advice = /safety-trash remove .*/.exec(permissionDecisionReason)[0]
  assert.deepEqual(before(advice), {})
  execFileSync('bash', ['-c', advice], {
    cwd: workspace,
    env: { ...account.env, PATH: `${dirname(installedCli())}:${process.env.PATH}` },
  })
  assert.deepEqual([contents(workspace), JSON.parse(cli(['list', '--json']).stdout).length], [{}, 3])
})

test('the guard and the review ask where the agent can ask, and deny otherwise', needs('pwsh'), () => {
  const [claude, codex] = [hooked('claude'), hooked('codex')]
  const decisions = (command) =>
    [claude.before(command), claude.before(command, { permission_mode: 'bypassPermissions' }), codex.before(command)].map(
      (answer) => answer.permissionDecision,
    )
  assert.deepEqual(decisions('git push --force'), ['ask', 'deny', 'deny'])
  assert.deepEqual(decisions('rm -rf ~'), ['deny', 'deny', 'deny'])
  for (const { settings } of [claude, codex]) settings({ mode: 'review' })
  assert.deepEqual(decisions('rm b.txt'), ['ask', 'deny', 'deny'])
  for (const own of [
    'purge --yes',
    'forget --yes',
    'verify --repair',
    'rewind 1 --everything',
    'undo --on-conflict=take',
    'setup claude --remove',
    'ui',
  ]) {
    assert.equal(claude.before(`npx safety-trash ${own}`).permissionDecision, 'deny')
  }
  const write = { tool_name: 'Write', tool_input: { file_path: join(claude.account.store, 'settings', 'preset.json') } }
  assert.equal(claude.send('PreToolUse', write).permissionDecision, 'deny')
})

/** The command line with the session's id in its environment, as both the agent's commands and the user's `!` have it. */
const within = ({ account, workspace }, env = { CLAUDE_CODE_SESSION_ID: 's1' }) =>
  cliFor({ ...account, env: { ...account.env, ...env } }, workspace)

test("inside one of the agent's calls the command line has only the agent's authority", () => {
  const openings = [
    ({ before }) => before('./script'),
    ({ before, settings }) => (settings({ net: { enabled: false } }), before('./script')),
    ({ before, after }) => [before, after].forEach((send) => send('(sleep 1; safety-trash undo) &')),
  ]
  for (const open of openings) {
    const project = hooked()
    project.send('SessionStart')
    project.cli(['remove', 'b.txt'])
    open(project)
    const asAgent = within(project)
    for (const args of ['purge --yes', 'setup claude', 'ui', 'rewind 1 --everything', 'undo 1 --yes', 'undo --yes']) {
      assert.deepEqual([args, asAgent(args.split(' ')).status], [args, 1])
    }
    assert.equal(asAgent(['restore', 'b.txt']).status, 0)
    assert.deepEqual(contents(project.workspace), FILES)
  }
  const codex = hooked('codex')
  codex.send('SessionStart')
  assert.match(within(codex, { CODEX_SESSION_ID: 's1', CODEX_TOOL_CALL_ID: 'c' })(['purge', '--yes']).stderr, /Only the user/)
})

test("typed within the agent it is the user's, also after Esc and beside a job", () => {
  const transcript = join(scratch(), 'transcript.jsonl')
  const logged = (line) => writeFileSync(transcript, `${JSON.stringify(line)}\n`)
  const situations = [
    ({ send }) => send('Stop'),
    ({ before }) => {
      before('safety-trash undo', { transcript_path: transcript })
      logged({ type: 'tool_result', tool_use_id: 'safety-trash undo' })
    },
    ({ before, after }) => (before('./serve'), after('./serve', { tool_response: { backgroundTaskId: 'b1' } })),
  ]
  const besideCodexServer = ({ before }) => {
    before('./serve', { transcript_path: transcript })
    logged({ type: 'function_call_output', call_id: './serve', output: 'Process running with session ID 1' })
  }
  for (const situation of [...situations, besideCodexServer]) {
    const isCodex = situation === besideCodexServer
    const project = hooked(isCodex ? 'codex' : 'claude')
    project.before('rm b.txt')
    rmSync(join(project.workspace, 'b.txt'))
    project.after('rm b.txt')
    situation(project)
    const typed = within(project, isCodex ? { CODEX_SESSION_ID: 's1' } : undefined)
    assert.match(typed(['undo']).stderr, /Apply this plan\?/)
    assert.deepEqual(contents(project.workspace), { 'notes/a.md': 'one\n' })
    assert.equal(typed(['rewind', '1', '--everything', '--yes']).status, 0)
    assert.deepEqual(contents(project.workspace), FILES)
  }
})

test('while a call that does not name the command line is open, an undo still asks first', () => {
  const project = hooked()
  project.before('rm b.txt')
  rmSync(join(project.workspace, 'b.txt'))
  project.after('rm b.txt')
  project.before('npm test')
  assert.match(within(project)(['undo']).stderr, /Apply this plan\?/)
  assert.deepEqual(contents(project.workspace), { 'notes/a.md': 'one\n' })
})

test("the hook neither rewrites nor carries out the agent's own commands", () => {
  for (const agent of ['codex', 'claude']) {
    const { workspace, send, before, after } = hooked(agent)
    send('SessionStart')
    for (const command of ['safety-trash remove b.txt', 'if [[ -f nope ]]; then safety-trash remove b.txt; fi']) {
      assert.deepEqual([before(command), after(command), contents(workspace)], [{}, {}, FILES])
    }
  }
})

test('the workspace is fixed at the start, and paths named outside it are covered [quick]', () => {
  const { workspace, send, before, after, cli } = hooked()
  const outside = writeFiles(scratch(), { report: 'kept' })
  send('SessionStart')
  before('rm report', { cwd: outside })
  rmSync(join(outside, 'report'))
  assert.match(after('rm report', { cwd: outside }).additionalContext, /safety-trash undo 1/)
  assert.equal(cli(['undo', '--yes']).status, 0)
  assert.deepEqual([contents(outside), contents(workspace)], [{ report: 'kept' }, FILES])
})

test('what the user saves while a call waits for approval is not undone with it', async () => {
  const { workspace, before, after, cli, steps } = hooked()
  before('./build')
  await sleep(50)
  writeFiles(workspace, { 'b.txt': 'mine' })
  await sleep(1200)
  writeFiles(workspace, { built: 'x' })
  after('./build', { duration_ms: 5 })
  assert.deepEqual(steps().toSorted(), ['agent ./build: created built', 'outside: modified b.txt'])
  cli(['undo', '--yes'])
  assert.deepEqual(contents(workspace), { ...FILES, 'b.txt': 'mine' })
})

/** Unlike `log`, this does not scan. */
function stepCount({ store }) {
  const db = new DatabaseSync(join(store, 'workspaces/w1/history.sqlite'), { readOnly: true, timeout: 5000 })
  const { count } = db.prepare('SELECT count(*) AS count FROM steps').get()
  db.close()
  return count
}

test('an edit made during the wait for approval comes back, although the command or file tool replaced it', async () => {
  for (const tool of ['Bash', 'Write']) {
    const { account, workspace, send, cli, steps } = hooked()
    const call = { tool_name: tool, tool_use_id: '-1', tool_input: { command: './build', file_path: join(workspace, 'b.txt') } }
    send('PreToolUse', call)
    assert.deepEqual(send('PermissionRequest', { ...call, tool_use_id: undefined }), {})
    writeFiles(workspace, { 'b.txt': 'mine' })
    await eventually(() => stepCount(account), 1)
    await sleep(2000)
    const approved = Date.now()
    writeFiles(workspace, { 'b.txt': 'half' })
    // A scan falls into the run.
    await sleep(800)
    writeFiles(workspace, { 'b.txt': 'built' })
    send('PostToolUse', { ...call, duration_ms: Date.now() - approved })
    assert.match(steps().join('\n'), /^outside: modified b\.txt\nagent .*: modified b\.txt[^\n]*$/)
    assert.equal(cli(['undo', '--yes']).status, 0)
    assert.deepEqual(contents(workspace), { ...FILES, 'b.txt': 'mine' })
  }
})

test('a lease ends at the next prompt, but not at the notice of a background task', () => {
  const { workspace, send, before, after, steps } = hooked()
  send('UserPromptSubmit', { prompt: 'First' })
  before('./never')
  send('UserPromptSubmit', { prompt: 'Second' })
  writeFiles(workspace, { mine: 'x' })
  before('./job')
  after('./job', { tool_response: { backgroundTaskId: 'b1' } })
  send('Stop', { background_tasks: [{}] })
  before('./next')
  rmSync(join(workspace, 'b.txt'))
  send('UserPromptSubmit', { prompt: '<task-notification><tool-use-id>./job</tool-use-id></task-notification>' })
  after('./next')
  assert.deepEqual(steps(), ['outside: created mine', 'agent ./next: deleted b.txt'])
})

test('a broken store or settings file blocks deletions, and nothing harmless', () => {
  const breakages = [
    (store) => writeFiles(dirname(store), { 'safety-trash': '' }),
    (store) => writeFiles(store, { 'settings/preset.json': '{' }),
  ]
  for (const breakIt of breakages) {
    const { account, before, after } = hooked()
    breakIt(account.store)
    assert.deepEqual([before('ls'), after('ls'), before('./build').permissionDecision], [{}, {}, undefined])
    assert.equal(before('rm b.txt').permissionDecision, 'deny')
  }
})

test('PowerShell is read as PowerShell, whatever the tool is called', { skip: needs('pwsh').skip || NEEDS_PWSH.skip }, () => {
  const { before, settings } = hooked('codex')
  settings({ mode: 'strict' })
  for (const tool_name of ['Bash', 'PowerShell']) {
    assert.match(before('Remove-Item -Recurse .\\notes', { tool_name }).permissionDecisionReason, /safety-trash remove 'notes'$/)
  }
})

test('input that is no event exits 2', () => {
  const { cli } = hooked()
  for (const input of ['', '{', 'null', '{"tool_input": {"command": 1}}']) {
    const { status, stderr } = cli(['hook'], input)
    assert.deepEqual([status, /could not be read: \w/.test(stderr)], [2, true])
  }
})

test('a purge also forgets the message of a running turn', () => {
  const { account, workspace, send, before, after, cli } = hooked()
  send('UserPromptSubmit', { prompt: 'The key is hunter2' })
  before('rm b.txt')
  rmSync(join(workspace, 'b.txt'))
  after('rm b.txt')
  cli(['purge', '--yes'])
  assert.deepEqual(
    Object.entries(contents(account.store))
      .filter(([, text]) => text.includes('hunter2'))
      .map(([path]) => path),
    [],
  )
})
