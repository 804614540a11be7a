/**
 * A thread that reads, hashes and compresses the next chunks while a capture writes the present ones. The capture never
 * waits for it, so a slow or dead thread costs time and nothing else.
 */
import type { Worker } from 'node:worker_threads'
import { BLOCK } from '../base/descriptors.ts'
import { startHelper, stopThread } from '../base/threads.ts'
import { HASH_SIZE, OVERHEAD, type Packed } from '../store/content/packing.ts'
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

export class Packer {
  readonly #share: PackShare = {
    bytes: new Uint8Array(new SharedArrayBuffer(ROOMS * ROOM_SIZE)),
    ends: new Int32Array(new SharedArrayBuffer(4 * ROOMS * BATCH.chunks)),
    batches: new Int32Array(new SharedArrayBuffer(4 * (ROOMS + 1))),
  }
  readonly #thread: Worker = startHelper('pack-thread', import.meta.url, this.#share)
  /** Not yet asked for, the next one last. Of that one, the chunks before `#position` have been. */
  readonly #files: Node[]
  #position = 0
  /** What the thread has been asked for and the capture has yet to come to, in order. */
  readonly #asked: { file: Node; position: number; batch: number; place: number }[] = []
  #lastBatch = 0

  /** `queue` has the file that the capture will come to next at its end. */
  constructor(queue: Node[]) {
    this.#files = [...queue]
    this.#reach(0)
  }

  /** What the thread has made of a chunk of `file`, if it has come that far. It is valid until the next call. */
  take(file: Node, position: number): Packed | undefined {
    const found = this.#asked.findIndex((each) => each.file === file && each.position === position)
    if (found < 0) return undefined
    if (found > 0) this.#asked.splice(0, found)
    const { batch, place } = this.#asked.shift()!
    this.#reach(batch)
    const [{ bytes, ends, batches }, room] = [this.#share, batch % ROOMS]
    if (Atomics.load(batches, room) !== batch) return undefined
    const at = room * BATCH.chunks + place
    const [start, end] = [place === 0 ? room * ROOM_SIZE : ends[at - 1]!, ends[at]!]
    return end > start
      ? { hash: bytes.subarray(start, start + HASH_SIZE), data: bytes.subarray(start + HASH_SIZE, end) }
      : undefined
  }

  close(): void {
    void stopThread(this.#thread)
  }

  /** The rooms of all earlier batches are free again. */
  #reach(batch: number): void {
    Atomics.store(this.#share.batches, ROOMS, batch)
    while (this.#files.length > 0 && this.#lastBatch < batch + ROOMS - 1) this.#ask(++this.#lastBatch)
  }

  #ask(batch: number): void {
    const chunks: PackRequest['chunks'] = []
    for (let bytes = 0; this.#files.length > 0 && chunks.length < BATCH.chunks && bytes < BATCH.bytes;) {
      const [file, position] = [this.#files.at(-1)!, this.#position]
      const { path, size, ctime, mtime, inode } = file
      const length = Math.min(BLOCK, size - position)
      this.#asked.push({ file, position, batch, place: chunks.length })
      chunks.push({ path, ctime, mtime, inode, position, length })
      bytes += length
      this.#position = position + length < size ? position + length : 0
      if (this.#position === 0) this.#files.pop()
    }
    this.#thread.postMessage({ batch, chunks } satisfies PackRequest)
  }
}
