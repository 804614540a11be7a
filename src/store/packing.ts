/** How one chunk is hashed and compressed. */
import { hash } from 'node:crypto'
import { constants, zstdCompressSync } from 'node:zlib'
import { BLOCK, ZEROS } from '../base/descriptors.ts'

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
  zstdCompressSync(bytes, { chunkSize: bytes.length + 512, params: { [constants.ZSTD_c_compressionLevel]: 1 } })
