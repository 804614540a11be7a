/** The packer's thread. It leaves out a file that is not as the scan saw it. */
import { fstatSync } from 'node:fs'
import { type MessagePort, workerData } from 'node:worker_threads'
import { BLOCK, CAREFULLY, readInto, withDescriptor } from '../base/descriptors.ts'
import { attempt } from '../base/errors.ts'
import { compress, hashOf } from '../store/packing.ts'
import type { Node } from './node.ts'

export interface PackSetup {
  port: MessagePort
  /** The place in the list of files that the capture has come to. */
  reached: Int32Array
}

type File = Pick<Node, 'path' | 'size' | 'ctime' | 'mtime' | 'inode'>

export interface PackRequest {
  /** The place of the first of them. */
  first: number
  files: File[]
}

/** Each part is a hash and its data. They share one buffer, since a buffer costs more to send than its bytes do. */
export interface PackAnswer {
  bytes: Uint8Array
  parts: [place: number, start: number, end: number][]
}

const { port, reached }: PackSetup = workerData
const block = Buffer.allocUnsafeSlow(BLOCK)

function read({ path, size, ctime, mtime, inode }: File): Buffer | undefined {
  let bytes: Buffer | undefined
  const readOpen = (file: number): void => {
    const all = readInto(file, block.subarray(0, size), 0)
    const { ctimeMs, mtimeMs, ino } = fstatSync(file)
    if (all.length === size && ctimeMs === ctime && mtimeMs === mtime && ino === inode) bytes = all
  }
  attempt(() => withDescriptor(path, CAREFULLY, readOpen))
  return bytes
}

port.on('message', ({ first, files }: PackRequest) => {
  // The capture would be here before the answer, so this would only repeat its work.
  if (first < Atomics.load(reached, 0) + files.length) return
  const buffers: Buffer[] = []
  const parts: PackAnswer['parts'] = []
  for (const [at, file] of files.entries()) {
    const bytes = read(file)
    if (!bytes) continue
    const [hash, data, start] = [hashOf(bytes), compress(bytes), parts.at(-1)?.[2] ?? 0]
    buffers.push(hash, data)
    parts.push([first + at, start, start + hash.length + data.length])
  }
  port.postMessage({ bytes: Buffer.concat(buffers), parts } satisfies PackAnswer)
})
