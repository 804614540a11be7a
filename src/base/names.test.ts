import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { fromBytes, toBytes } from './names.ts'

test('any bytes survive as a string, also through JSON', () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      assert.deepEqual(toBytes(JSON.parse(JSON.stringify(fromBytes(Buffer.from(bytes))))), Buffer.from(bytes))
    }),
    { seed: 1, numRuns: 1000 },
  )
})

test('a bad name does not change how the folders above it are spelled', () => {
  assert.equal(fromBytes(Buffer.concat([Buffer.from('/旧/caf'), Buffer.of(0xe9)])), '/旧/caf\udce9')
})
