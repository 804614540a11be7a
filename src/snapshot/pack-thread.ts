/** The packer's thread. It leaves out the chunks of a file that is not as the scan saw it. */
import { fstatSync } from 'node:fs'
import { type MessagePort, workerData } from 'node:worker_threads'
import { BLOCK, CAREFULLY, readInto, withDescriptor } from '../base/descriptors.ts'
import { attempt } from '../base/errors.ts'
import { compress, hashOf } from '../store/packing.ts'

export interface PackSetup {
  port: MessagePort
  /** The place that the capture has come to. */
  reached: Float64Array
}

export type Chunk = [place: number, path: string, position: number, length: number, ctime: number, mtime: number, inode: number]
export type PackRequest = Chunk[]

/** Each part is a hash and its data. They share one buffer, since a buffer costs more to send than its bytes do. */
export interface PackAnswer {
  bytes: Uint8Array
  parts: [place: number, start: number, end: number][]
}

const { port, reached }: PackSetup = workerData
const block = Buffer.allocUnsafeSlow(BLOCK)

function read([, path, position, length, ...stamps]: Chunk): Buffer | undefined {
  let bytes: Buffer | undefined
  const readOpen = (file: number): void => {
    const some = readInto(file, block.subarray(0, length), position)
    const { ctimeMs, mtimeMs, ino } = fstatSync(file)
    if (some.length === length && [ctimeMs, mtimeMs, ino].every((stamp, at) => stamp === stamps[at])) bytes = some
  }
  attempt(() => withDescriptor(path, CAREFULLY, readOpen))
  return bytes
}

port.on('message', (chunks: PackRequest) => {
  const [first, last] = [chunks[0]?.[0] ?? 0, chunks.at(-1)?.[0] ?? 0]
  // The capture would be here before the answer, so this would only repeat its work.
  if (first - reached[0]! < (last - first) / 2) return
  const buffers: Buffer[] = []
  const parts: PackAnswer['parts'] = []
  for (const chunk of chunks) {
    const bytes = read(chunk)
    if (!bytes) continue
    const [hash, data, start] = [hashOf(bytes), compress(bytes), parts.at(-1)?.[2] ?? 0]
    buffers.push(hash, data)
    parts.push([chunk[0], start, start + hash.length + data.length])
  }
  port.postMessage({ bytes: Buffer.concat(buffers), parts } satisfies PackAnswer)
})
