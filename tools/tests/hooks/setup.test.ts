import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { ROOT } from '../../harness/account.ts'
import { needs } from '../../harness/platform.ts'
import { cliFor, cliProject } from '../../harness/cli.ts'
import { contents, scratch, writeFiles } from '../../harness/scratch.ts'

const theirs = { matcher: 'Bash', hooks: [{ type: 'command', command: 'lint hook' }] }
const json = (value, indent) => `${JSON.stringify(value, null, indent)}\n`

test('setup --hooks can be repeated, and --remove gives back the file byte for byte', needs('links'), () => {
  const { account, cli } = cliProject({})
  const plain = { model: 'x', size: JSON.rawJSON('12345678901234567890.0'), hooks: { PreToolUse: [theirs], Other: [] }, z: '中' }
  const [link, file] = [join(account.home, '.claude/settings.json'), join(account.home, 'dotfiles/claude.json')]
  writeFiles(account.home, { '.claude/': '' })
  symlinkSync(file, link)
  for (const text of [json(plain, 2), `\uFEFF${json(plain, '\t').replaceAll('\n', '\r\n')}`, json({ model: 'x' }, 4).trim()]) {
    writeFiles(account.home, { 'dotfiles/claude.json': text })
    chmodSync(file, 0o640)
    assert.match(cli(['setup', 'Claude', '--hooks']).stdout, /^Added/)
    assert.match(cli(['setup', 'claude', '--hooks']).stdout, /already set up/)
    assert.match(cli(['status']).stdout, /Agents:\n {2}Claude Code: set up, never called\n {2}Not set up: DSH, Codex/)
    assert.match(cli(['setup', 'claude', '--remove']).stdout, /^Removed/)
    assert.deepEqual(
      [readFileSync(file, 'utf8'), statSync(file).mode & 0o777, lstatSync(link).isSymbolicLink()],
      [text, 0o640, true],
    )
  }
})

test('setup --hooks replaces a line that was written by hand, in the folder that CODEX_HOME names', () => {
  const { account, workspace } = cliProject({})
  const byHand = { ...theirs, hooks: [...theirs.hooks, { type: 'command', command: 'safety-trash hook' }] }
  writeFiles(account.home, { 'codex/hooks.json': json({ hooks: { PreToolUse: [byHand] } }) })
  const cli = cliFor({ ...account, env: { ...account.env, CODEX_HOME: '~/codex/' } }, workspace)
  assert.equal(JSON.parse(cli(['status', '--json']).stdout).agents[0].setUp, 'partly')
  assert.match(cli(['setup', 'codex', '--hooks']).stdout, /\/hooks and trust/)
  const [first, ours, ...more] = JSON.parse(contents(account.home)['codex/hooks.json']).hooks.PreToolUse
  assert.deepEqual([first, more], [theirs, []])
  assert.match(ours.hooks[0].command, /^\/\S+ '?\/\S+ hook codex$|^& '\w:.*' 'hook' 'codex'; exit/)
})

test('a file that cannot be parsed is left alone', () => {
  const { account, cli } = cliProject({})
  for (const text of ['{"a": 1,}', '// note\n{}', '[]', 'null', '{"hooks": []}', '{"hooks": {"Stop": {}}}', '{"a": "\xe9"}']) {
    writeFiles(account.home, { '.claude/settings.json': Buffer.from(text, 'latin1') })
    const { status, stderr } = cli(['setup', 'claude'])
    assert.deepEqual([status, contents(join(account.home, '.claude'))], [1, { 'settings.json': text }])
    assert.match(stderr, /settings\.json" cannot be read, and was left as it is: \w/)
  }
  assert.deepEqual([cli(['setup', 'cursor']).status, cli(['setup', 'codex', '--remove']).status], [2, 0])
})

test('setup with no agent shows its plan, asks, and goes on past a file that it cannot parse', needs('links'), () => {
  const { account, workspace } = cliProject({})
  const PATH = writeFiles(scratch(), { copilot: '' })
  const options = { cwd: workspace, env: { ...account.env, PATH }, encoding: 'utf8' }
  const cli = (...args) => spawnSync(process.execPath, [join(ROOT, 'lib/bin.cjs'), ...args], options)
  const mine = '\uFEFF{\r\n  // Mine.\r\n  "hooks": { "enabled": true }, /* too */\r\n  "model": 1.0 // last\r\n}\r\n'
  writeFiles(account.home, { '.gemini/settings.json': mine, '.qwen/settings.json': '{"a": }' })
  const before = contents(account.home)

  const asked = cli('setup')
  assert.match(asked.stdout, /^Gemini CLI: add hooks to .*settings\.json\nCopilot CLI: write .*safety-trash\.json\n$/)
  assert.match(asked.stderr, /^Qwen Code: .*cannot be read, and was left as it is.*\n.*To say yes: safety-trash setup --yes\n$/)
  assert.deepEqual(contents(account.home), before)

  assert.equal(cli('setup', '--yes').status, 1)
  assert.match(cli('status').stdout, /^Partly protected, in Gemini CLI and Copilot CLI\. In Qwen Code, /)
  assert.equal(cli('setup').stdout, 'Gemini CLI: already set up\nCopilot CLI: already set up\n')
  assert.match(cli('setup', '--remove').stdout, /^Gemini CLI: take our hooks out of .*\nCopilot CLI: delete .*\n$/)
  cli('setup', '--remove', '--yes')
  assert.deepEqual(contents(account.home), before)
})

test('status says what keeps Qwen Code, Gemini CLI and Copilot CLI from running the hooks', () => {
  const { account, workspace, cli } = cliProject({
    '.qwen/settings.json': '// Off.\n{"disableAllHooks": true}',
    '.gemini/settings.json': '{"hooksConfig": {"disabled": ["safety-trash"]}}',
    '.github/copilot/settings.json': '{"disableAllHooks": true}',
  })
  for (const agent of ['qwen', 'gemini', 'copilot']) cli(['setup', agent])
  const first = () => cli(['status']).stdout.split('\n')[0]
  assert.match(
    first(),
    /^Not protected\. In Qwen Code, disableAll.* In Gemini CLI, our hooks are disabled.* In Copilot CLI, disableAll/,
  )
  writeFiles(account.home, { '.gemini/trustedFolders.json': JSON.stringify({ [workspace]: 'DO_NOT_TRUST' }) })
  assert.match(first(), /In Gemini CLI, this folder is not trusted/)
})
