import assert from 'node:assert/strict'
import { test } from 'node:test'
import { formatSize, quoted } from './text.ts'

test('a quoted name cannot start a line, steer a terminal or reverse text', () => {
  const name = 'a\n[safety-trash] b\x1b[2J\x9b\u2028\u202e"\udce9旧'
  assert.equal(quoted(name), String.raw`"a\n[safety-trash] b\u001b[2J\u009b\u2028\u202e\"\udce9旧"`)
  assert.equal(JSON.parse(quoted(name)), name)
})

test('sizes use the nearest unit', () => {
  assert.deepEqual([0, 1023, 1536, 50 << 20].map(formatSize), ['0 B', '1023 B', '1.5 KB', '50 MB'])
})
