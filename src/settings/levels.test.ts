import assert from 'node:assert/strict'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { sentenceOf } from '../base/errors.ts'
import { SettingsLevels } from './levels.ts'
import { Config } from './schema.ts'

const SESSION = { workspace: 'w1', session: 's' }

test('each field is inherited on its own', () => {
  const levels = new SettingsLevels(scratch(), { mode: 'strict', bypass: true, folder: '/config', unprotectedPaths: ['a'] })
  levels.with({}, { bypass: false, folder: '/preset' }).write()
  levels.with({ workspace: 'w1' }, { folder: '/workspace', location: 'custom' }).write()
  levels.with(SESSION, { unprotectedPaths: [] }).write()
  const { mode, bypass, folder, location, unprotectedPaths } = levels.resolve(SESSION).settings
  assert.deepEqual([mode, bypass, folder, location, unprotectedPaths], ['strict', false, '/workspace', 'custom', []])
  assert.equal(levels.resolve({ workspace: 'w2', session: 's' }).settings.folder, '/preset')
})

test('an invalid setting is rejected by name', () => {
  const levels = new SettingsLevels(scratch(), {})
  const invalid = [
    [{ mode: 'strikt' }, /mode must be one of recover, strict, review, but is "strikt"/],
    [{ bypas: true }, /no setting "bypas"/],
    [{ bypass: 'yes' }, /bypass must be true or false/],
    [{ retentionDays: 1.5 }, /retentionDays must be a whole number, but is 1.5/],
    [{ mode: 'strict', MODE: 'review' }, /mode is set twice/],
    [{ location: 'custom' }, /folder must be set/],
    [{ folder: 'trash' }, /absolute path/],
    [{ unprotectedPaths: ['*.log'] }, /"\*.log" is a pattern/],
  ]
  for (const [level, message] of invalid) {
    assert.throws(() => levels.with({}, level), message)
    assert.throws(() => new SettingsLevels(scratch(), level), message)
  }
})

test('a file with a BOM, CRLF and blank entries reads like a clean one', () => {
  const home = writeFiles(scratch(), {
    'settings/preset.json': '\uFEFF{\r\n"unprotectedPaths": [" tmp/ ", ""]\r\n}\r\n',
    'settings/w1.json': '\r\n',
  })
  const { settings, problems } = new SettingsLevels(home, {}).resolve(SESSION)
  assert.deepEqual([settings.unprotectedPaths, problems], [['tmp/'], []])
})

const RULE = { pattern: '^make release', reason: 'CI does that', level: 'critical' }

test('comments and trailing commas are taken, and saving keeps them', () => {
  const text = `// Mine\r\n{\r\n  "Mode": "strict", // for now\r\n  /* ours */ "Guard": { "rules": [${JSON.stringify(RULE)},], },\r\n  "net": null,\r\n}\r\n`
  const home = writeFiles(scratch(), { 'settings/preset.json': text, 'settings/w1.json': '// Nothing yet\n' })
  const levels = new SettingsLevels(home, {})
  const set = () => {
    const { levels: all, problems } = levels.resolve(SESSION)
    return [all[1][1], all[2][1], problems]
  }
  assert.deepEqual(set(), [{ mode: 'strict', 'guard.rules': [RULE] }, {}, []])
  levels.with({}, { mode: 'review', 'guard.action': 'deny', 'net.budgetMB': 5, retentionDays: 3 }).write()
  levels.with({ workspace: 'w1' }, { 'net.enabled': false }).write()
  const changed = { mode: 'review', 'guard.action': 'deny', 'net.budgetMB': 5, retentionDays: 3 }
  assert.deepEqual(set(), [{ ...changed, 'guard.rules': [RULE] }, { 'net.enabled': false }, []])
  assert.match(contents(home)['settings/preset.json'], /^\/\/ Mine\r\n[^]*"Mode": "review", \/\/ for now[^]*\/\* ours \*\//)
  assert.match(contents(home)['settings/w1.json'], /Nothing yet/)
  for (const field of ['guard.rules', ...Object.keys(changed)]) levels.with({}, { [field]: null }).write()
  assert.deepEqual(set(), [{}, { 'net.enabled': false }, []])
})

test('while a file is broken, its last good settings stay in force, also in a new process and in a fork', () => {
  const good = JSON.stringify({ mode: 'strict', guard: { rules: [RULE] } })
  const slips = [
    ['{\n"mode": }', /line 2: it is not JSON: value expected/],
    [good.slice(0, 30), /line 1: it is not JSON/],
    [good.replace('strict', 'strikt'), /mode must be one of/],
    [good.replace('guard', 'gaurd'), /no setting "gaurd"/],
    ['{"bypass": true', /not JSON/],
  ]
  for (const [slip, message] of slips) {
    const home = writeFiles(scratch(), { 'settings/w1/s.json': good })
    const expected = new SettingsLevels(home, {}).resolve(SESSION).settings
    writeFiles(home, { 'settings/w1/s.json': slip })
    const levels = new SettingsLevels(home, {})
    const { settings, problems } = levels.resolve(SESSION)
    assert.deepEqual(settings, expected)
    assert.match(problems.map(sentenceOf).join(), message)
    assert.throws(() => levels.with(SESSION, { mode: 'review' }), /s\.json" is invalid/)
    levels.inherit('w1', 'fork', 's')
    assert.deepEqual(levels.resolve({ workspace: 'w1', session: 'fork' }).settings, expected)
  }
})

test('a file that never was good gives its readable guard rules, and nothing of a deleted one returns', () => {
  const home = writeFiles(scratch(), { 'settings/preset.json': '{"bypass": true}' })
  const resolve = () => new SettingsLevels(home, {}).resolve({}).settings
  resolve()
  rmSync(join(home, 'settings/preset.json'))
  resolve()
  writeFiles(home, {
    'settings/preset.json': `{"mode": "x" "guard": {"enabled": false, "rules": [{"pattern": "("}, ${JSON.stringify(RULE)}`,
  })
  const { bypass, guard } = resolve()
  assert.deepEqual([bypass, guard.enabled, guard.rules], [false, true, [RULE]])
})

test('a value as people type it reads like a clean one, in a file and in the cordis patch', () => {
  const clean = {
    mode: 'review',
    retentionDays: 30,
    bypass: false,
    guard: { rules: [{ pattern: 'git push', reason: 'No', level: 'critical' }], allow: ['a\\ '] },
  }
  const typed = {
    Mode: ' REVIEW',
    retentiondays: '３0 ',
    bypass: 'False',
    guard: { rules: [{ pattern: ' git\u00A0push\u200B ', reason: 'No ', level: 'Critical' }], allow: ['a\\  ', ''] },
  }
  const expected = new SettingsLevels(scratch(), clean).resolve({}).settings
  assert.deepEqual(expected.guard.allow, ['a\\ '])
  const home = writeFiles(scratch(), { 'settings/preset.json': JSON.stringify(typed) })
  assert.deepEqual(new SettingsLevels(home, {}).resolve({}).settings, expected)
  assert.deepEqual(new SettingsLevels(scratch(), Config['~standard'].validate(typed).value).resolve({}).settings, expected)
})

test('a folder cannot be reset while a lower level needs it', () => {
  for (const heir of [{ workspace: 'w1' }, SESSION]) {
    const levels = new SettingsLevels(scratch(), {})
    levels.with({}, { folder: '/preset' }).write()
    levels.with(heir, { location: 'custom' }).write()
    assert.throws(() => levels.with({}, { folder: null }), { code: 'folder-still-needed' })
  }
})
