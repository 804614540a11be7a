import assert from 'node:assert/strict'
import { test } from 'node:test'
import { scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { SettingsLevels } from './levels.ts'

const SESSION = { workspace: 'w1', session: 's' }

test('each field is inherited on its own', () => {
  const levels = new SettingsLevels(scratch(), { mode: 'strict', bypass: true, folder: '/config', unprotectedPaths: ['a'] })
  levels.save({}, { bypass: false, folder: '/preset' })
  levels.save({ workspace: 'w1' }, { folder: '/workspace', location: 'custom' })
  levels.save(SESSION, { unprotectedPaths: [] })
  const { mode, bypass, folder, location, unprotectedPaths } = levels.resolve(SESSION).settings
  assert.deepEqual([mode, bypass, folder, location, unprotectedPaths], ['strict', false, '/workspace', 'custom', []])
  assert.equal(levels.resolve({ workspace: 'w2', session: 's' }).settings.folder, '/preset')
})

test('an invalid setting is rejected by name', () => {
  const levels = new SettingsLevels(scratch(), {})
  const invalid = [
    [{ mode: 'Strict' }, /mode expected "recover" \| "strict"/],
    [{ bypas: true }, /no setting "bypas"/],
    [{ bypass: 'yes' }, /bypass expected boolean/],
    [{ location: 'custom' }, /folder must be set/],
    [{ folder: 'trash' }, /absolute path/],
    [{ unprotectedPaths: ['*.log'] }, /"\*.log" is a pattern/],
  ]
  for (const [level, message] of invalid) {
    assert.throws(() => levels.save({}, level), message)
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
  assert.match(problems.join(), /w1\.json" is invalid: /)
})
