import assert from 'node:assert/strict'
import { test } from 'node:test'
import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { sentenceOf } from '../base/errors.ts'
import { teamPolicyOf } from './team-policy.ts'

const policyIn = (text) => teamPolicyOf(writeFiles(scratch(), { '.safety-trash.yml': text }))
const CLEAN =
  "mode: review\nguard:\n  rules:\n    - pattern: '^terraform destroy'\n      reason: Ask first\n      level: critical\n"

test('a policy reads the same however it was saved', async () => {
  const expected = await policyIn(CLEAN)
  assert.deepEqual(expected, {
    mode: 'review',
    rules: [{ pattern: '^terraform destroy', reason: 'Ask first', level: 'critical' }],
  })
  for (const text of [
    `\uFEFF${CLEAN}`,
    CLEAN.replaceAll('\n', '\r\n'),
    `\n# Ours\n${CLEAN}\n\n`,
    CLEAN.trim(),
    CLEAN.replace('mode: review', 'Mode: REVIEW').replace('m d', 'm\u00A0d'),
  ]) {
    assert.deepEqual(await policyIn(text), expected)
  }
  assert.deepEqual(await policyIn('# Nothing yet\n'), { mode: undefined, rules: [] })
})

test('whatever loosens or is broken is reported with its line', async () => {
  const cases = [
    ['\nbypass: true', /line 2: "bypass" cannot be set here/],
    ['mode: recover', /line 1: mode must be one of strict, review/],
    ['guard:\n  allow: [.]', /line 2: "guard.allow" cannot be set here/],
    ['guard:\n  enabled: false', /line 2: "guard.enabled"/],
    ['guard:\n  rules:\n    - pattern: a\n      reason: b\n    - pattern: "("\n      reason: c', /line 5: .*invalid pattern/],
    ['mode: strict\nmode: review', /line 2: .*unique/],
    ['mode: strict\nguard: [', /line 2: /],
    [`# ${'x'.repeat(70_000)}`, /larger than 64 KB/],
  ]
  for (const [text, message] of cases) assert.match(sentenceOf((await policyIn(text)).problem), message)
})

test('while the file is broken, its rules stay: those that can be read, the last good ones, and the committed ones', async () => {
  const policy = (...patterns) =>
    `guard:\n  rules:\n${patterns.map((each) => `    - pattern: ${each}\n      reason: r\n`).join('')}`
  const root = scratch()
  const patternsWith = async (text) => {
    const { rules, problem } = await teamPolicyOf(writeFiles(root, { '.safety-trash.yml': text }))
    return [rules.map(({ pattern }) => pattern).toSorted(), problem !== undefined]
  }
  writeFiles(root, { '.safety-trash.yml': policy('committed') })
  execFileSync('sh', ['-c', 'git init -q && git add . && git -c user.name=T -c user.email=t@example.invalid commit -qm T'], {
    cwd: root,
  })
  assert.deepEqual(await patternsWith('{{{'), [['committed'], true])
  assert.deepEqual(await patternsWith(policy('good')), [['good'], false])
  assert.deepEqual(await patternsWith(`<<<<<<< HEAD\n${policy('"("', 'readable')}`), [['committed', 'good', 'readable'], true])
  assert.deepEqual(await patternsWith(policy('mended')), [['mended'], false])
})

test('a workspace inside a repository gets its policy, and one outside does not', async () => {
  const root = writeFiles(scratch(), {
    '.safety-trash.yml': 'mode: review',
    'plain/': '',
    'repo/.git/HEAD': '',
    'repo/.safety-trash.yml': 'mode: strict',
    'repo/app/': '',
  })
  assert.equal((await teamPolicyOf(join(root, 'repo/app'))).mode, 'strict')
  assert.equal((await teamPolicyOf(join(root, 'plain'))).mode, undefined)
})
