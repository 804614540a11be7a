/**
 * A thread that reads, hashes and compresses the next chunks while a capture writes the present ones. The capture never
 * waits for it, so a slow or dead thread costs time and nothing else.
 */
import { extname } from 'node:path'
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads'
import { BLOCK } from '../base/descriptors.ts'
import { HASH_SIZE, type Packed } from '../store/packing.ts'
import type { Node } from './node.ts'
import type { Chunk, PackAnswer, PackRequest, PackSetup } from './pack-thread.ts'

/** In bytes, of which each chunk counts for at least a few thousand. `AHEAD` bounds the memory. */
const [AT_ONCE, AHEAD, LEAST] = [512 << 10, 12 << 20, 4096]

export class Packer {
  readonly #thread: Worker
  readonly #port: MessagePort
  readonly #reached = new Float64Array(new SharedArrayBuffer(8))
  /** All files, laid end to end, with where each starts. That place names a chunk. */
  readonly #starts = new Map<Node, number>()
  readonly #unasked: Iterator<Chunk, undefined>
  readonly #packed = new Map<number, Packed>()
  #askedUpTo = 0

  /** `files` are in the order in which the capture will come to them. */
  constructor(files: Node[]) {
    const { port1, port2 } = new MessageChannel()
    this.#port = port1
    // `pack-thread.ts` beside the source, and `pack-thread.js` beside the bundle.
    this.#thread = new Worker(new URL(`pack-thread${extname(import.meta.url)}`, import.meta.url), {
      workerData: { port: port2, reached: this.#reached } satisfies PackSetup,
      transferList: [port2],
      execArgv: ['--no-warnings'],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    })
    this.#thread.on('error', () => {}).unref()
    let end = 0
    for (const file of files) {
      this.#starts.set(file, end)
      end += Math.max(LEAST, file.size)
    }
    this.#unasked = this.#chunks()
  }

  /** What the thread has made of the chunk at `position` in `file`, if it has come that far. */
  take(file: Node, position: number): Packed | undefined {
    const start = this.#starts.get(file)
    if (start === undefined) return undefined
    const place = (this.#reached[0] = start + position)
    if (!this.#packed.has(place)) this.#receive()
    const packed = this.#packed.get(place)
    this.#packed.delete(place)
    while (this.#askedUpTo < place + AHEAD) this.#ask()
    return packed
  }

  close(): void {
    this.#port.close()
    void this.#thread.terminate()
  }

  *#chunks(): Generator<Chunk, undefined> {
    for (const [{ path, size, ctime, mtime, inode }, start] of this.#starts) {
      for (let at = 0; at < size; at += BLOCK) yield [start + at, path, at, Math.min(BLOCK, size - at), ctime, mtime, inode]
    }
  }

  #ask(): void {
    const chunks: PackRequest = []
    for (const limit = this.#askedUpTo + AT_ONCE; this.#askedUpTo < limit;) {
      const { value } = this.#unasked.next()
      this.#askedUpTo = value?.[0] ?? Infinity
      if (value) chunks.push(value)
    }
    this.#port.postMessage(chunks)
  }

  #receive(): void {
    const reached = this.#reached[0]!
    // The capture has passed these over.
    for (const place of this.#packed.keys()) {
      if (place >= reached) break
      this.#packed.delete(place)
    }
    for (let answer; (answer = receiveMessageOnPort(this.#port));) {
      const { bytes, parts }: PackAnswer = answer.message
      for (const [place, start, end] of parts) {
        this.#packed.set(place, { hash: bytes.subarray(start, start + HASH_SIZE), data: bytes.subarray(start + HASH_SIZE, end) })
      }
    }
  }
}
