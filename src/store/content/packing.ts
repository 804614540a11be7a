/** How one chunk is hashed and compressed. */
import { hash } from 'node:crypto'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { BLOCK, ZEROS } from '../../base/descriptors.ts'
import { withoutStopping } from '../../base/threads.ts'

export const HASH_SIZE = 32

export interface Packed {
  hash: Uint8Array
  data: Uint8Array
}

let hashOfZeros: Buffer | undefined

/** Holes are common, and comparing is much quicker than hashing. */
export function hashOf(bytes: Buffer): Buffer {
  const isHole = bytes.length === BLOCK && bytes.equals(ZEROS)
  return isHole ? (hashOfZeros ??= hash('sha256', bytes, 'buffer')) : hash('sha256', bytes, 'buffer')
}

/** More than zstd adds to a chunk that does not compress. */
export const OVERHEAD = BLOCK / 256 + 128

/** One frame. An output buffer that just fits is written in one go, and leaves less garbage than Node's 16 KB. */
export function compress(bytes: Buffer): Buffer {
  const chunkSize = bytes.length + (bytes.length >> 8) + 128
  return withoutStopping(() => zstdCompressSync(bytes, { params: { [constants.ZSTD_c_compressionLevel]: 1 }, chunkSize }))
}

export const decompress = (data: Uint8Array, size: number): Buffer =>
  withoutStopping(() => zstdDecompressSync(data, { chunkSize: size + 64, maxOutputLength: BLOCK }))
