// The hooks that `setup` writes on Windows, run by the real PowerShell and the real Claude Code.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { agentNamed } from '../../../src/hosts/agents/agents.ts'
import { hookEntry } from '../../../src/hosts/agents/setup.ts'
import { ROOT } from '../../harness/account.ts'
import { startTurn } from '../../harness/agent-turn.ts'
import { cliProject } from '../../harness/cli.ts'
import { NEEDS_PWSH } from '../../harness/policy.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

function entryFor(agent) {
  const folder = writeFiles(join(scratch(), "Program Files (x86)/O'Neil’s $HOME & 中文"), {})
  symlinkSync(process.execPath, join(folder, 'node'))
  symlinkSync(join(ROOT, 'lib'), join(folder, 'lib'))
  return hookEntry(agentNamed(agent), {
    platform: 'win32',
    execPath: join(folder, 'node'),
    argv: ['', join(folder, 'lib', 'bin.cjs')],
  })
}

test("Codex's hook runs in PowerShell, with its input, answer and exit code", NEEDS_PWSH, () => {
  const { account, workspace, cli } = cliProject({ '草稿.txt': 'one' })
  writeFiles(account.store, { 'settings/preset.json': '{"mode": "strict"}' })
  const entry = entryFor('codex')
  const run = (input) =>
    spawnSync('pwsh', ['-NoProfile', '-Command', entry.command], { env: account.env, input, encoding: 'utf8' })
  const { stdout, status } = run(JSON.stringify({ cwd: workspace, tool_input: { command: 'rm 草稿.txt' } }))
  assert.equal(status, 0)
  assert.match(JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason, /safety-trash remove '草稿\.txt'/)
  assert.equal(run('{').status, 2)

  writeFiles(account.home, { '.codex/hooks.json': JSON.stringify({ hooks: { Stop: [{ hooks: [entry] }] } }) })
  cli(['setup', 'codex', '--remove'])
  assert.deepEqual(JSON.parse(contents(account.home)['.codex/hooks.json']), { hooks: {} })
})

test("Claude Code's hook runs with no shell", async (t) => {
  const project = { agent: 'claude', ...cliProject({ 'a.txt': 'one' }) }
  const groups = [{ hooks: [{ type: 'command', ...entryFor('claude') }] }]
  writeFiles(project.account.home, {
    '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: groups, PostToolUse: groups } }),
  })
  const turn = await startTurn(t, project)
  await turn.bash('rm a.txt')
  await turn.end()
  assert.deepEqual(project.steps(), ['agent rm a.txt: deleted a.txt'])
  assert.match(project.cli(['status']).stdout, /^Partly protected, in Claude Code\. Claude Code has only some of the hooks/)
})
