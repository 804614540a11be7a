import assert from 'node:assert/strict'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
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

test('a broken file is named and skipped', () => {
  const home = writeFiles(scratch(), { 'settings/w1.json': '{"mode": }', 'settings/preset.json': '{"mode": "strict"}' })
  const { settings, problems } = new SettingsLevels(home, {}).resolve(SESSION)
  assert.equal(settings.mode, 'strict')
  assert.match(problems.map(sentenceOf).join(), /w1\.json" is invalid: /)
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
