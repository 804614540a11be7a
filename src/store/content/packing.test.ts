import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { test } from 'node:test'
import { zstdDecompressSync } from 'node:zlib'
import { BLOCK } from '../../base/descriptors.ts'
import { compress, OVERHEAD } from './packing.ts'

test('each chunk is a frame that zstd reads alone, whatever was compressed before and after it', () => {
  const chunks = [Buffer.from('text '.repeat(999)), Buffer.alloc(0), randomBytes(BLOCK), Buffer.alloc(BLOCK), randomBytes(1)]
  const frames = [...chunks, ...chunks].map((chunk) => compress(chunk))
  assert.deepEqual(
    frames.map((frame) => zstdDecompressSync(frame)),
    [...chunks, ...chunks],
  )
})

test('a chunk that does not compress grows by less than the packer has room for', () => {
  for (const size of [1, 100, 5000, BLOCK - 1, BLOCK]) {
    assert.ok(compress(randomBytes(size)).length < size + OVERHEAD, String(size))
  }
})
