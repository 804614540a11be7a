/**
 * A thread that reads, hashes and compresses the next small files while a capture writes the present ones. The capture
 * never waits for it, so a slow or dead thread costs time and nothing else.
 */
import { MessageChannel, type MessagePort, receiveMessageOnPort, type Worker } from 'node:worker_threads'
import { startThread, stopThread } from '../base/threads.ts'
import { HASH_SIZE, type Packed } from '../store/packing.ts'
import type { Node } from './node.ts'
import type { PackAnswer, PackRequest, PackSetup } from './pack-thread.ts'

const FILES_AT_ONCE = 50
/** Enough to keep the thread busy while the capture commits. It bounds the memory. */
const AHEAD = { files: 2000, bytes: 8 << 20 }

export class Packer {
  readonly #thread: Worker
  readonly #port: MessagePort
  readonly #files: Node[]
  readonly #places: Map<Node, number>
  readonly #reached = new Int32Array(new SharedArrayBuffer(4))
  readonly #packed = new Map<number, Packed>()
  #asked = 0

  /** `files` have one chunk each, and are in the order in which the capture will come to them. */
  constructor(files: Node[]) {
    const { port1, port2 } = new MessageChannel()
    this.#port = port1
    this.#thread = startThread('pack-thread', import.meta.url, {
      workerData: { port: port2, reached: this.#reached } satisfies PackSetup,
      transferList: [port2],
      resourceLimits: { maxYoungGenerationSizeMb: 2 },
    })
    this.#thread.on('error', () => {}).unref()
    this.#files = files
    this.#places = new Map(files.map((file, place) => [file, place]))
  }

  /** What the thread has made of `file`, if it has come that far. */
  take(file: Node): Packed | undefined {
    const place = this.#places.get(file)
    if (place === undefined) return undefined
    if (!this.#packed.has(place)) this.#receive(place)
    const packed = this.#packed.get(place)
    for (; this.#reached[0]! <= place; this.#reached[0]!++) this.#packed.delete(this.#reached[0]!)
    // The files come by size, so this one stands for the next.
    const limit = Math.min(this.#files.length, place + Math.min(AHEAD.files, AHEAD.bytes / file.size))
    for (; this.#asked < limit; this.#asked += FILES_AT_ONCE) {
      const next = this.#files.slice(this.#asked, this.#asked + FILES_AT_ONCE)
      const files = next.map(({ path, size, ctime, mtime, inode }) => ({ path, size, ctime, mtime, inode }))
      this.#port.postMessage({ first: this.#asked, files } satisfies PackRequest)
    }
    return packed
  }

  close(): void {
    this.#port.close()
    void stopThread(this.#thread)
  }

  #receive(from: number): void {
    for (let answer; (answer = receiveMessageOnPort(this.#port));) {
      const { bytes, parts }: PackAnswer = answer.message
      for (const [place, start, end] of parts.filter(([each]) => each >= from)) {
        this.#packed.set(place, { hash: bytes.subarray(start, start + HASH_SIZE), data: bytes.subarray(start + HASH_SIZE, end) })
      }
    }
  }
}
