/** What a capture and its packer's thread share: a ring of rooms, each of which holds one batch of packed chunks. */
import { BLOCK } from '../base/descriptors.ts'
import { HASH_SIZE, OVERHEAD } from '../store/content/packing.ts'
import type { Node } from './node.ts'

/** Enough to keep the thread busy while the capture commits. */
export const ROOMS = 24
export const BATCH = { chunks: 64, bytes: 2 * BLOCK }
/** A batch ends with the chunk that fills it. */
export const ROOM_SIZE = BATCH.bytes + BLOCK + BATCH.chunks * (HASH_SIZE + OVERHEAD)

export interface PackShare {
  /** Each chunk is its hash and then its data. */
  bytes: Uint8Array
  /** For each room, where each of its chunks ends. One that was left out has no length. */
  ends: Int32Array
  /** For each room, the batch that is complete in it. After those, the batch that the capture has come to. */
  batches: Int32Array
}

export interface PackRequest {
  /** Counted from 1. */
  batch: number
  chunks: (Pick<Node, 'path' | 'ctime' | 'mtime' | 'inode'> & { position: number; length: number })[]
}
