// The first line of `status`, and what the user is shown when a call goes unrecorded.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { ROOT } from '../../harness/account.ts'
import { cliProject } from '../../harness/cli.ts'
import { scratch, writeFiles } from '../../harness/scratch.ts'

function setUp(...agents) {
  const project = cliProject({ 'a.txt': 'one' })
  for (const agent of agents) project.cli(['setup', agent, '--hooks'])
  const edit = (name, change) => {
    const file = join(project.account.home, name)
    writeFileSync(file, change(readFileSync(file, 'utf8')))
  }
  const send = (name, command) => {
    const event = { hook_event_name: name, session_id: 's', cwd: project.workspace, tool_use_id: 'c', tool_input: { command } }
    return JSON.parse(project.cli(['hook', 'claude'], JSON.stringify(event)).stdout || '{}')
  }
  return { ...project, edit, send, status: () => project.cli(['status']).stdout }
}

test('it says whether Claude Code would run the hooks', () => {
  assert.match(setUp().status(), /^Not protected\. No agent is set up\. Run safety-trash setup/)
  assert.match(setUp('claude').status(), /^Protected in Claude Code\.\n[^]*Nothing is damaged/)
  const inSettings = (from, to) => (project) => project.edit('.claude/settings.json', (text) => text.replaceAll(from, to))
  const breakages = [
    [inSettings('"hooks": {', '"disableAllHooks": true, "hooks": {'), /disableAllHooks is set in .*Take that setting out/],
    [
      ({ workspace }) => writeFiles(workspace, { '.claude/settings.local.json': '{"disableAllHooks": true}' }),
      /settings\.local\.json/,
    ],
    [inSettings(process.execPath, '/gone/node'), /do not start \(.*not found\)\. Run safety-trash setup claude/],
    [inSettings('bin.cjs', 'gone/bin.cjs'), /do not start \(Error: Cannot find module/],
    [inSettings('"hooks": {', '"hooks": {,'), /cannot be read.*Correct that file/],
  ]
  for (const [breakIt, cause] of breakages) {
    const project = setUp('claude')
    breakIt(project)
    const [first, ...rest] = project.status().split('\n')
    assert.match(first, /^Not protected\. In Claude Code, /)
    assert.match(first, cause)
    assert.doesNotMatch(rest.join('\n'), /Nothing is damaged/)
  }
})

test("a project's own hooks count, and are not run", () => {
  const { workspace, status } = setUp()
  const hook = { type: 'command', command: `touch ${workspace}/ran; safety-trash hook` }
  writeFiles(workspace, { '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [{ hooks: [hook] }] } }) })
  assert.match(status(), /^Partly protected, in Claude Code\./)
  assert.equal(existsSync(join(workspace, 'ran')), false)
})

test('it says whether Codex trusts the hooks, and names each host that is off', () => {
  const { account, status, edit } = setUp('claude', 'codex')
  assert.match(
    status(),
    /^Partly protected, in Claude Code\. In Codex, the hooks are not trusted yet\. Start Codex, open \/hooks/,
  )
  const events = ['pre_tool_use', 'permission_request', 'post_tool_use', 'session_start', 'user_prompt_submit', 'stop']
  const config = join(account.home, '.codex/config.toml')
  for (const event of events) {
    appendFileSync(config, `[hooks.state.'${account.home}/.codex/hooks.json:${event}:0:0']\ntrusted_hash = "sha256:0"\n`)
  }
  writeFiles(account.home, { '.dsh/profiles/web/node_modules/dsh-safety-trash/': '' })
  assert.match(status(), /^Protected in DSH, Codex, and Claude Code\.\n/)
  appendFileSync(config, 'enabled = false\n')
  assert.match(status(), /^Partly.* In Codex, some of the hooks are switched off/)
  edit('.codex/config.toml', (text) => `features.hooks = false\n${text}`)
  writeFiles(account.home, { '.dsh/profiles/web/cordis.patch.yml': '- id: safety-trash\n  disabled: true\n' })
  assert.match(status(), /^Partly protected, in Claude Code\. In DSH, .*patch\.yml switches.* In Codex, hooks = false is set in /)
})

test('it says when the settings switch protection off', () => {
  const { account, workspace, status } = setUp('claude')
  const cases = [
    [{ bypass: true }, /^Not protected: the setting bypass is on\. Turn it off/],
    [{ unprotectedPaths: [workspace] }, /^Not protected: unprotectedPaths holds the whole project/],
    [{ net: { enabled: false } }, /^Partly protected, in Claude Code\. What scripts change is not recorded/],
  ]
  for (const [settings, first] of cases) {
    writeFiles(account.store, { 'settings/preset.json': JSON.stringify(settings) })
    assert.match(status(), first)
  }
})

test('a call that cannot be recorded is told to the user, and status says so too', () => {
  const { account, send, status } = setUp('claude')
  assert.deepEqual(send('PreToolUse', './build'), {})
  writeFiles(account.store, { 'workspaces/w1/history.sqlite': 'x'.repeat(5000), 'workspaces/w1/history.sqlite-wal': '' })
  assert.match(send('PostToolUse', './build').systemMessage, /^\[safety-trash\] What this call changed could not be recorded/)
  const { systemMessage, hookSpecificOutput } = send('PreToolUse', './build')
  assert.match(systemMessage, /^\[safety-trash\] Not covered: .*\)\.$/)
  assert.equal(hookSpecificOutput.additionalContext, `${systemMessage} Tell the user.`)
  assert.match(status(), /^Not protected: the history .* is damaged; safety-trash verify --repair/)
})

test('on a Node that is too old it names the one that it needs, and the hook stops only deletions', () => {
  const { account, workspace } = setUp()
  const old = join(
    writeFiles(scratch(), { 'old.cjs': "Object.defineProperty(process.versions, 'node', { value: '20.20.2' })" }),
    'old.cjs',
  )
  const run = (args, event) => {
    const options = { cwd: workspace, env: account.env, input: JSON.stringify(event ?? ''), encoding: 'utf8' }
    const { status, stderr } = spawnSync(process.execPath, ['-r', old, join(ROOT, 'lib/bin.cjs'), ...args], options)
    assert.match(stderr, /^safety-trash needs Node 22\.19 or a later 22, or 24 and up, but .* is Node 20\.20\.2\./)
    return status
  }
  const hook = (name, command) => run(['hook', 'claude'], { hook_event_name: name, tool_input: { command } })
  assert.deepEqual(
    [run(['log']), hook('PreToolUse', 'ls'), hook('PreToolUse', 'cd .\nrm a.txt'), hook('PostToolUse', 'rm a.txt')],
    [1, 1, 2, 1],
  )
})

test('status says that a location does not hold what commands delete, and a hook says first that a file has no room', () => {
  const { account, workspace, send, status } = setUp('claude')
  assert.doesNotMatch(status(), /does not apply/)
  const settings = { location: 'custom', folder: scratch(), net: { budgetMB: 1 } }
  writeFiles(account.store, { 'settings/preset.json': JSON.stringify(settings) })
  assert.match(status(), /location does not apply to what commands delete in Claude Code/)
  writeFiles(workspace, { 'data.db': randomBytes(2 << 20) })
  assert.match(send('PreToolUse', './migrate data.db').systemMessage, /no room in the history's budget for "data.db" \(2.0 MB\)/)
})

test('a broken settings file is in the first line', () => {
  const { account, status } = setUp('claude')
  writeFiles(account.store, { 'settings/preset.json': '{"mode": "stict"}' })
  assert.match(status(), /^Partly protected, in Claude Code\. Deletions are refused until .*\n[^]*preset\.json/)
})
