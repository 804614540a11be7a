// Our five tools in the real Codex and Claude Code, and the agents' own tools that fire no usual hook.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { copiedPluginProject, pluginProject } from '../../harness/agent-plugin.ts'
import { CLAUDE_SERVER } from '../../harness/agent-protocols.ts'
import { startTurn } from '../../harness/agent-turn.ts'
import { eventually } from '../../harness/eventually.ts'
import { fullOnly, testOrFull } from '../../harness/runs.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = { 'notes/a.md': 'one\n', 'b.txt': 'two\n' }
const settings = ({ account }, values) => writeFiles(account.store, { 'settings/preset.json': JSON.stringify(values) })

function commit({ workspace }) {
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=T', '-c', 'user.email=t@example.invalid', ...args], { cwd: workspace })
  for (const args of [
    ['init', '-q'],
    ['add', '.'],
    ['commit', '-qm', 'All'],
  ]) {
    git(...args)
  }
}

for (const agent of ['codex', 'claude']) {
  testOrFull(agent === 'codex')(
    `${agent}: strict mode sends the agent to safety_remove, and the other tools find and bring back what it removed`,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const { workspace, cli, steps } = project
      settings(project, { mode: 'strict' })
      cli(['remove', 'b.txt'])
      const turn = await startTurn(t, project)
      const [, advice] = /Call safety_remove instead, with (\{.*?\})/.exec(await turn.bash('rm -r notes'))
      assert.match(await turn.own('safety_remove', JSON.parse(advice)), /Moved to the trash "notes"/)
      assert.deepEqual(contents(workspace), {})
      assert.match(await turn.own('safety_list', { query: 'note' }), /"notes\/?" +deleted/)
      assert.match(await turn.own('safety_history', { step: 2 }), /safety_remove notes[^]*-one/)
      assert.match(await turn.own('safety_rewind', { step: 1, only: true }), /Step 1 is not this session's/)
      assert.match(await turn.own('safety_rewind', { step: 2, force: true }), /has no argument "force"/)
      assert.match(await turn.own('safety_rewind', { step: 2 }), /Done, as step 3/)
      assert.match(await turn.own('safety_restore', { paths: ['b.txt'] }), /Restored "b\.txt"/)
      await turn.end()
      assert.deepEqual([contents(workspace), steps().length], [FILES, 4])
    },
  )

  testOrFull(agent === 'claude')(
    `${agent}: the tools change nothing outside the workspace, nor what needs a review that nobody gives`,
    async (t) => {
      const project = copiedPluginProject(agent, FILES)
      const outside = writeFiles(scratch(), { report: 'kept', old: 'old' })
      project.cli(['remove', join(outside, 'old')])
      const turn = await startTurn(t, project)
      await turn.bash(`ln -s ${outside} link`)
      for (const path of [join(outside, 'report'), 'link/report']) {
        assert.match(await turn.own('safety_remove', { paths: [path] }), /only inside the workspace/)
      }
      assert.match(await turn.own('safety_restore', { paths: [join(outside, 'old')] }), /only inside the workspace/)
      settings(project, { mode: 'review' })
      assert.match(await turn.own('safety_remove', { paths: ['b.txt'] }), /review/)
      await turn.end()
      assert.deepEqual([contents(outside), contents(project.workspace)['b.txt']], [{ report: 'kept' }, 'two\n'])
    },
  )
}

test('in plan mode, under a read-only sandbox, or where the agent may not call them, the tools change nothing', async (t) => {
  const cases = [
    ['claude', ['--permission-mode', 'plan'], /plan mode/],
    ['claude', ['--allowedTools', 'Bash'], /permission/],
    ['claude', [], /permissions keep it/, { '.claude/settings.json': '{"permissions": {"deny": ["Edit"]}}' }],
    ['codex', ['sandbox_mode="read-only"'], /allows no changes/],
  ]
  for (const [agent, options, refusal, home] of cases) {
    const project = home ? pluginProject(agent, FILES, home) : copiedPluginProject(agent, FILES)
    const first = await startTurn(t, project)
    await first.bash('rm b.txt')
    await first.end()
    const before = stateOf(project.workspace, { times: true })
    const turn = await startTurn(t, project, { options, isResumed: true })
    assert.match(await turn.own('safety_remove', { paths: ['notes'] }), refusal)
    assert.match(await turn.own('safety_restore', { paths: ['b.txt'] }), refusal)
    assert.match(await turn.own('safety_rewind', { step: 1 }), refusal)
    await turn.end()
    assert.deepEqual([stateOf(project.workspace, { times: true }), project.steps().length], [before, 1])
  }
})

test('claude: the tools follow the rules for single paths, and work in the folders that the user has added', async (t) => {
  const permissions = { deny: ['Edit(/notes/*.md)', 'Read(secret.txt)'] }
  const files = { ...FILES, 'deep/secret.txt': 'hunter2\n', '.claude/settings.json': JSON.stringify({ permissions }) }
  const project = copiedPluginProject('claude', files)
  const added = writeFiles(scratch(), { report: 'one' })
  const turn = await startTurn(t, project, { options: ['--add-dir', added] })
  for (const path of ['notes', 'notes/a.md', 'deep', '.claude']) {
    assert.match(await turn.own('safety_remove', { paths: [path] }), /permissions keep it/)
  }
  assert.match(await turn.own('safety_remove', { paths: [join(added, 'report')] }), /Moved to the trash/)
  writeFiles(project.workspace, { 'deep/secret.txt': 'hunter3\n', 'b.txt': 'three\n' })
  const diff = await turn.own('safety_history', { step: 2 })
  assert.match(diff, /\+three[^]*secret\.txt/)
  assert.doesNotMatch(diff, /hunter/)
  await turn.end()
  assert.deepEqual([Object.keys(contents(project.workspace)).length, contents(added)], [4, {}])
})

test('codex: the tools leave alone what its sandbox keeps read-only, and reach as far as it does', async (t) => {
  const project = copiedPluginProject('codex', FILES)
  commit(project)
  const outside = writeFiles(scratch(), { one: '1', two: '2' })
  const confined = await startTurn(t, project, { options: [`sandbox_workspace_write.writable_roots=["${outside}"]`] })
  assert.match(await confined.own('safety_remove', { paths: ['.git/HEAD'] }), /permissions keep it/)
  assert.match(await confined.own('safety_remove', { paths: [join(outside, 'one')] }), /Moved to the trash/)
  await confined.end()
  const free = await startTurn(t, project, { options: ['sandbox_mode="danger-full-access"'] })
  assert.match(await free.own('safety_remove', { paths: [join(outside, 'two')] }), /Moved to the trash/)
  await free.end()
  assert.deepEqual([contents(outside), project.steps().length], [{}, 2])
})

test('claude: a worktree that it makes and discards is two steps, and the discarded work comes back', async (t) => {
  const project = copiedPluginProject('claude', { ...FILES, '.gitignore': 'node_modules' })
  const { workspace, cli, steps } = project
  commit(project)
  const turn = await startTurn(t, project, { options: ['--allowedTools', `Bash,EnterWorktree,ExitWorktree,${CLAUDE_SERVER}`] })
  await turn.call(['EnterWorktree', { name: 'try' }])
  const worktree = join(workspace, '.claude/worktrees/try')
  writeFiles(worktree, { 'draft.txt': 'mine', 'node_modules/patched/index.js': 'mine too' })
  const before = stateOf(worktree)
  assert.match(
    await turn.call(['ExitWorktree', { action: 'remove', discard_changes: true }]),
    /Kept in the trash.*worktrees\/try/,
  )
  await turn.end()
  assert.deepEqual(
    steps().map((step) => step.split(':')[0]),
    ['agent EnterWorktree try', 'outside', 'agent ExitWorktree remove'],
  )
  assert.equal(cli(['undo', '--yes']).status, 0)
  assert.deepEqual(stateOf(worktree), before)
  assert.equal(execFileSync('git', ['branch', '--show-current'], { cwd: worktree, encoding: 'utf8' }), 'worktree-try\n')
})

fullOnly(test)('codex: what it types into a running shell belongs to the call that started the shell', async (t) => {
  const project = copiedPluginProject('codex', FILES)
  const { workspace, cli, steps } = project
  const turn = await startTurn(t, project)
  const [, shell] = /session ID (\d+)/.exec(await turn.bash('sh', { tty: true, yield_time_ms: 300 }))
  const type = (chars, ms) => turn.call(['write_stdin', { session_id: Number(shell), chars, yield_time_ms: ms }])
  await turn.bash('touch first')
  await type('echo typed > b.txt\n', 500)
  await eventually(() => contents(workspace)['b.txt'], 'typed\n')
  // Another process scans before the agent's next event, and the call is long enough for a change to look like a save.
  await sleep(3200)
  cli(['log'])
  assert.match(await turn.bash('touch second'), /overwritten "b\.txt"/)
  assert.match(await type('rm -r notes; exit\n', 20_000), /deleted "notes"/)
  await turn.end()
  assert.deepEqual(steps(), [
    'agent touch first: created first',
    'agent sh: modified b.txt',
    'agent touch second: created second',
    'agent sh: deleted notes, deleted notes/a.md',
  ])
  assert.equal(cli(['undo', '--turn', '--yes']).status, 0)
  assert.deepEqual(contents(workspace), FILES)
})
