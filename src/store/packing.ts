/** How one chunk is hashed and compressed. */
import { hash } from 'node:crypto'
import { constants, createZstdCompress, type ZstdCompress, zstdDecompressSync } from 'node:zlib'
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

/** What `zstdCompressSync` uses inside. It has been the same for every zlib stream since Node 10. */
interface Compressor extends ZstdCompress {
  _handle: {
    writeSync(flush: number, input: Buffer, from: number, length: number, output: Buffer, at: number, room: number): void
  }
  _writeState: [roomLeft: number, inputLeft: number]
}

/** More than zstd adds to a chunk that does not compress. */
export const OVERHEAD = BLOCK / 64 + 512

let compressor: { stream: Compressor; output: Buffer } | undefined

/**
 * One frame, which is valid until the next call. All of a thread's calls share one context, since setting one up takes
 * twice as long as a source file does.
 */
export function compress(bytes: Buffer): Buffer {
  const { stream, output } = (compressor ??= {
    stream: withoutStopping(() => createZstdCompress({ params: { [constants.ZSTD_c_compressionLevel]: 1 } })) as Compressor,
    output: Buffer.allocUnsafeSlow(BLOCK + OVERHEAD),
  })
  const { _handle: handle, _writeState: state } = stream
  handle.writeSync(constants.ZSTD_e_end, bytes, 0, bytes.length, output, 0, output.length)
  const [roomLeft, inputLeft] = state
  if (!stream.errored && roomLeft > 0 && inputLeft === 0) return output.subarray(0, output.length - roomLeft)
  compressor = undefined
  throw stream.on('error', () => {}).errored ?? new Error('zstd left a frame unfinished')
}

export const decompress = (data: Uint8Array, size: number): Buffer =>
  withoutStopping(() => zstdDecompressSync(data, { chunkSize: size + 64, maxOutputLength: BLOCK }))
