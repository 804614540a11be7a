import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { contents, scratch } from '../../tools/harness/scratch.ts'
import { attempt, openDebugLog } from './debug-log.ts'
import { TrashError } from './errors.ts'

test('a failure is logged with its code, path and cause, and with nothing that an error quotes', () => {
  const home = scratch()
  openDebugLog(home)
  assert.deepEqual([attempt('adding', () => 1 + 1), attempt('reading', () => readFileSync(join(home, 'gone')))], [2, undefined])
  attempt('parsing', () => JSON.parse('KEY=hunter2\n    at hunter2'))
  attempt('checking', () => {
    throw new TrashError('settings-invalid', { path: '/a\nb' }, new TrashError('not-json', { detail: 'hunter2' }))
  })
  const lines = contents(home)['debug.log'].trimEnd().split('\n')
  assert.equal(lines.length, 3)
  assert.match(lines[0], /^20\S+Z \d+ reading: Error ENOENT open \S+gone at .*debug-log\.test\.ts/)
  assert.match(lines[1], /parsing: SyntaxError at /)
  assert.match(lines[2], /checking: TrashError settings-invalid \/a\\nb, from TrashError not-json at /)
  assert.doesNotMatch(lines.join(), /hunter2/)
})

test('the log stays within its size, and starts no store', (t) => {
  const home = scratch()
  t.mock.timers.enable({ apis: ['Date'] })
  openDebugLog(home)
  for (let second = 0; second < 2000; second++) {
    t.mock.timers.tick(1000)
    attempt('x'.repeat(1000), () => JSON.parse(''))
  }
  const sizes = Object.entries(contents(home)).map(([name, text]) => [name, text.length < 520 << 10])
  assert.deepEqual(Object.fromEntries(sizes), { 'debug.log': true, 'debug.log.1': true })
  openDebugLog(join(home, 'store'))
  attempt('parsing', () => JSON.parse(''))
  assert.equal(existsSync(join(home, 'store')), false)
})
