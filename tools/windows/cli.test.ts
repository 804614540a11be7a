// The built command line and hook on Windows. Wine's pwsh.exe prints only to a terminal, so PowerShell is not read here.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { bareAccount, ROOT } from '../harness/account.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'

function project() {
  const [account, cwd] = [bareAccount(), writeFiles(join(scratch(), 'My Project'), { 'src/a.txt': 'one', 'b.txt': 'two' })]
  const cli = (args, input = '') => {
    const { stdout, stderr, status } = spawnSync(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), ...args], {
      cwd,
      env: account.env,
      input,
      encoding: 'utf8',
    })
    assert.deepEqual([status, stderr], [0, ''])
    return stdout
  }
  return { account, cwd, cli, before: contents(cwd) }
}

test('remove, list, restore, verify, tidy and purge', () => {
  const { cwd, cli, before } = project()
  cli(['remove', 'src\\', 'B.TXT'])
  assert.match(cli(['list']), /b\.txt/)
  cli(['restore', 'src'])
  assert.match(cli(['verify']), /Nothing is damaged/)
  cli(['tidy'])
  cli(['restore', 'b.txt'])
  assert.deepEqual(contents(cwd), before)
  cli(['remove', 'b.txt'])
  cli(['purge', 'b.txt', '--yes'])
  assert.equal(cli(['list', 'b.txt', '--json']).trim(), '[]')
})

test("Claude Code's Git Bash: a deletion by a /c/ path is kept, and the agent's own undo brings it back", () => {
  const { cwd, cli, before } = project()
  const asGitBash = `/${cwd[0].toLowerCase()}${cwd.slice(2).replaceAll('\\', '/')}`
  const send = (name, command, more) =>
    cli(
      ['hook', 'claude'],
      JSON.stringify({
        hook_event_name: name,
        session_id: 's',
        cwd: asGitBash,
        tool_name: 'Bash',
        tool_use_id: 'c',
        tool_input: { command },
        ...more,
      }),
    )
  send('SessionStart')
  assert.match(send('PreToolUse', `rm -rf '${asGitBash}'`), /wipe-workspace/)
  send('PreToolUse', `rm -r '${asGitBash}/src'`)
  rmSync(join(cwd, 'src'), { recursive: true })
  assert.match(send('PostToolUse'), /safety-trash undo 1/)
  assert.match(cli(['undo', '1', '--yes']), /Done, as step 2/)
  assert.deepEqual(contents(cwd), before)
})

test('setup writes a hook that needs no shell, and takes it out again', () => {
  const { account, cli } = project()
  const settings = () => JSON.parse(contents(join(account.home, '.claude'))['settings.json'])
  cli(['setup', 'claude', '--hooks'])
  const { command, args } = settings().hooks.Stop[0].hooks[0]
  assert.deepEqual([command, ...args], [process.execPath, join(ROOT, 'lib', 'bin.cjs'), 'hook', 'claude'])
  assert.match(cli(['status']), /Claude Code: set up/)
  cli(['setup', 'claude', '--remove'])
  assert.deepEqual(settings(), {})
})
