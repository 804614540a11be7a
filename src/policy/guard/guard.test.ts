// Nothing here is executed: the commands are only text for the decision function.
import assert from 'node:assert/strict'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { BASH, PWSH } from '../../../tools/cases/guard.ts'
import { ruleTables } from '../../../tools/guard-docs.ts'
import { ROOT } from '../../../tools/harness/account.ts'
import { decideOn, NEEDS_PWSH, newPolicy, POWERSHELL } from '../../../tools/harness/policy.ts'
import { SLOW_COMMANDS } from '../../../tools/harness/slow-commands.ts'
import { readCommand, shellStartIn } from '../../command/read.ts'
import { RULE_IDS, RULES } from '../../settings/rules/index.ts'
import { checkLevel, mergeLevels } from '../../settings/schema.ts'
import { decide } from '../decide.ts'
import { UNCONFINED } from '../sandbox.ts'

const base = { ...newPolicy({ a: '' }), isStrict: false }
symlinkSync('/', join(base.workspace, 'top'))
const withGuard = (guard) => ({ ...base, guard: mergeLevels([checkLevel({ guard })]).guard })

async function findings(command, policy = base, shell = 'bash') {
  return (await decideOn(command, policy, shell)).findings.map(({ rule, action }) => `${action} ${rule}`).join()
}

for (const [shell, table] of Object.entries({ bash: BASH, pwsh: PWSH })) {
  for (const [finding, [spellings, lookalikes]] of Object.entries(table)) {
    test(`${shell}: ${finding}`, shell === 'pwsh' ? NEEDS_PWSH : {}, async () => {
      for (const command of spellings) assert.equal(await findings(command, base, shell), finding, command)
      for (const command of lookalikes) assert.equal(await findings(command, base, shell), '', command)
    })
  }
}

test('PowerShell that bash starts is judged too', NEEDS_PWSH, async () => {
  assert.equal(await findings('pwsh -NoProfile -c "Remove-Item ~ -Recurse"'), 'deny wipe-home')
  assert.equal(await findings(`pwsh -enc ${Buffer.from('Format-Volume D', 'utf16le').toString('base64')}`), 'deny format-disk')
})

test('every built-in rule has its spellings here, stops its own example, and is in the docs', async () => {
  assert.deepEqual(
    RULES.map(({ id }) => id),
    RULE_IDS,
  )
  assert.deepEqual(
    RULE_IDS.filter((id) => !Object.keys(BASH).some((finding) => finding.endsWith(` ${id}`))),
    [],
  )
  for (const { id, isCritical, example } of RULES) assert.equal(await findings(example), `${isCritical ? 'deny' : 'ask'} ${id}`)
  assert.ok(readFileSync(join(ROOT, 'docs/guard.md'), 'utf8').includes(ruleTables()), 'Run npm run docs.')
})

test('no everyday command is stopped, and every irreversible one is', async () => {
  for (const [file, isStopped] of [
    ['everyday.txt', false],
    ['irreversible.txt', true],
  ]) {
    const wrong = []
    for (const command of readFileSync(join(ROOT, 'tools/cases', file), 'utf8')
      .trim()
      .split('\n')) {
      const { kind, findings } = await decideOn(command, base)
      if ((kind === 'refuse' || findings.length > 0) !== isStopped) wrong.push(command)
    }
    assert.deepEqual(wrong, [])
  }
})

test('a default is taken for a variable that nothing sets, so the deletion is covered and not refused', async () => {
  const open = { ...base, sandbox: UNCONFINED }
  const kindOf = async (command) => {
    const reading = await readCommand(command, 'bash', shellStartIn(base.workspace, { PATH: '/bin' }), POWERSHELL)
    const { kind, move, scan } = await decide(reading, open)
    return kind === 'run' ? [move, scan.named.map(({ path }) => path)] : kind
  }
  assert.deepEqual(await kindOf('rm -rf "${TMPDIR:-/tmp}/no-such-build"'), [[], ['/tmp/no-such-build']])
  assert.deepEqual(await kindOf('rm -rf "${OUT:-a}"'), [[], [join(base.workspace, 'a')]])
  for (const setter of ['source env', 'read OUT', 'eval "$(x)"', 'OUT=$(x)']) {
    assert.equal(await kindOf(`${setter}; rm -rf "\${OUT:-a}"`), 'refuse', setter)
  }
})

// These would run until the test's time limit. `npm run bench -- slow` looks for more of their kind.
test('text that unfolds or backtracks gets an answer [slow]', async () => {
  for (const command of Object.values(SLOW_COMMANDS)) {
    const answer = await decideOn(command, base).then(
      ({ kind }) => kind,
      ({ code }) => code,
    )
    assert.match(answer, /^(run|command-too-complex)$/)
  }
})

test('action decides for medium rules only, and a denial names its rule and the way forward', async () => {
  assert.equal(await findings('git push -f; wipefs -a x', withGuard({ action: 'log' })), 'deny format-disk,log force-push')
  assert.match(
    (await decideOn('git push -f', withGuard({ action: 'deny' }))).reason,
    /^Guard rule "force-push": "git push -f" .* use --force-with-lease\.$/,
  )
})

test('rules can be turned off, but not those for what could not be kept', async () => {
  const command = 'git push -f; kubectl delete x; ./deploy live'
  const rules = [{ pattern: 'deploy live', reason: 'Shared' }]
  assert.equal(
    await findings(command, withGuard({ rules, disableBuiltin: ['force-push'] })),
    'ask kubectl-delete,ask deploy live',
  )
  assert.equal(await findings(command, withGuard({ rules, disableBuiltin: true })), 'ask deploy live')
  assert.equal(await findings(command, withGuard({ rules, enabled: false })), '')
  assert.equal(await findings('rm -rf ~', withGuard({ enabled: false, allow: ['.'] })), 'deny wipe-home')
})

test('a custom rule sees through quotes and wrappers, and one with a pipe sees the pipeline', async () => {
  const policy = withGuard({
    rules: [
      { pattern: '^make release', reason: 'x', level: 'critical' },
      { pattern: 'yes \\| ', reason: 'y' },
    ],
  })
  for (const command of ['sudo "make" release', 'p=release; bash -c "make $p"', 'uv run make release']) {
    assert.equal(await findings(command, policy), 'deny ^make release', command)
  }
  assert.match(await findings('yes | apt-get install x', policy), /^ask yes/)
  assert.equal(await findings('echo make release # make release', policy), '')
})

test('allow excuses only the simple command that it matches, and keeping goes on', async () => {
  const policy = withGuard({ allow: ['^git push -f origin scratch$', '^echo', '^mkfs', '^sudo rm a$'] })
  assert.equal(await findings('git push -f origin scratch && mkfs /dev/loop9', policy), '')
  assert.equal(await findings('git push -f origin scratch; git push -f origin main', policy), 'ask force-push')
  assert.equal(await findings('echo $(kubectl delete x)', policy), 'ask kubectl-delete')
  const { findings: none, move } = await decideOn('sudo rm a', policy)
  assert.deepEqual([none, move], [[], [join(base.workspace, 'a')]])
})

test('an invalid pattern is rejected by name, and a slow one is cut off', async () => {
  assert.throws(() => withGuard({ rules: [{ pattern: '(a', reason: 'x' }] }), /guard\.rules has the invalid pattern "\(a"/)
  assert.throws(() => withGuard({ allow: ['*'] }), /guard\.allow has the invalid pattern "\*"/)
  assert.throws(() => withGuard({ rules: [{ pattern: 'a', reason: 'x', levle: 'critical' }] }), /no setting "guard.rules.levle"/)
  const [slow, command] = ['(a+)+$', `git push -f ${'a'.repeat(60)}!`]
  assert.match(
    (await decideOn(command, withGuard({ rules: [{ pattern: slow, reason: 'x', level: 'critical' }] }))).reason,
    /\(a\+\)\+\$.*took too long/,
  )
  assert.equal(await findings(command, withGuard({ allow: [slow] })), 'ask force-push')
})
