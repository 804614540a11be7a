/**
 * A thread that reads, hashes and compresses the next chunks while a capture writes the present ones. The capture never
 * waits for it, so a slow or dead thread costs time and nothing else.
 */
import type { Worker } from 'node:worker_threads'
import { BLOCK } from '../base/descriptors.ts'
import { startHelper, stopThread } from '../base/threads.ts'
import { HASH_SIZE, OVERHEAD, type Packed } from '../store/content/packing.ts'
import type { Node } from './node.ts'

/** The thread fills a ring of buffers, each with one batch of chunks. This many keep it busy while the capture commits. */
export const BUFFERS = 24
export const BATCH = { chunks: 64, bytes: 2 * BLOCK }
/** The last chunk of a batch may go past `BATCH.bytes`. */
export const BUFFER_SIZE = BATCH.bytes + BLOCK + BATCH.chunks * (HASH_SIZE + OVERHEAD)

/** The memory that the capture and the thread share. */
export interface PackShare {
  /** Each chunk is its hash and then its data. */
  bytes: Uint8Array
  /** For each buffer, where each of its chunks ends. One that was left out has no length. */
  ends: Int32Array
  /** For each buffer, the number of the batch that is ready in it. One last element is the batch that the capture is at. */
  batches: Int32Array
}

export interface PackRequest {
  /** Counted from 1. */
  batch: number
  chunks: (Pick<Node, 'path' | 'ctime' | 'mtime' | 'inode'> & { position: number; length: number })[]
}

export class Packer {
  readonly #share: PackShare = {
    bytes: new Uint8Array(new SharedArrayBuffer(BUFFERS * BUFFER_SIZE)),
    ends: new Int32Array(new SharedArrayBuffer(4 * BUFFERS * BATCH.chunks)),
    batches: new Int32Array(new SharedArrayBuffer(4 * (BUFFERS + 1))),
  }
  readonly #thread: Worker = startHelper('pack-thread', import.meta.url, this.#share)
  /** The files still to send to the thread, taken from the end. The last one has been sent up to `#position`. */
  readonly #files: Node[]
  #position = 0
  /** The chunks that were sent to the thread and that the capture has not taken yet, in order. */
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
    const asked = this.#asked[found]
    if (!asked) return undefined
    if (found > 0) this.#asked.splice(0, found)
    this.#asked.shift()
    const { batch, place } = asked
    this.#reach(batch)
    const { bytes, ends, batches } = this.#share
    const buffer = batch % BUFFERS
    if (Atomics.load(batches, buffer) !== batch) return undefined
    const at = buffer * BATCH.chunks + place
    const start = place === 0 ? buffer * BUFFER_SIZE : Atomics.load(ends, at - 1)
    const end = Atomics.load(ends, at)
    if (end <= start) return undefined
    return { hash: bytes.subarray(start, start + HASH_SIZE), data: bytes.subarray(start + HASH_SIZE, end) }
  }

  close(): void {
    void stopThread(this.#thread)
  }

  /** Notes that the capture is at `batch`, and has the thread refill the buffers of all earlier batches. */
  #reach(batch: number): void {
    Atomics.store(this.#share.batches, BUFFERS, batch)
    while (this.#files.length > 0 && this.#lastBatch < batch + BUFFERS - 1) this.#ask(++this.#lastBatch)
  }

  #ask(batch: number): void {
    const chunks: PackRequest['chunks'] = []
    for (let bytes = 0; chunks.length < BATCH.chunks && bytes < BATCH.bytes;) {
      const file = this.#files.at(-1)
      if (!file) break
      const position = this.#position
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
