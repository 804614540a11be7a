/** How one chunk is hashed and compressed. */
import { hash } from 'node:crypto'
import { constants, zstdCompressSync, zstdDecompressSync } from 'node:zlib'
import { BLOCK, ZEROS } from '../base/descriptors.ts'
import { withoutStopping } from '../base/threads.ts'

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

export const compress = (bytes: Buffer): Buffer =>
  withoutStopping(() =>
    zstdCompressSync(bytes, { chunkSize: bytes.length + 512, params: { [constants.ZSTD_c_compressionLevel]: 1 } }),
  )

export const decompress = (data: Uint8Array, size: number): Buffer =>
  withoutStopping(() => zstdDecompressSync(data, { chunkSize: size + 64, maxOutputLength: BLOCK }))
