/** Reading and writing through open files. */
import * as fs from 'node:fs'
import { isNotDownloaded } from './cloud.ts'
import { unless } from './errors.ts'
import { raw } from './names.ts'

/** Neither follows a link nor waits on a FIFO that has just taken the file's place. */
const CAREFULLY = fs.constants.O_RDONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK

/** What macOS answers when it will not download a file. Node has no name for it, and gives its number. */
export const NOT_DOWNLOADED = ['EDEADLK', 'Unknown system error -11']

/** Opens a file to keep or compare it. @throws EDEADLK if that would download it. */
export function openLocal(path: string): number {
  if (isNotDownloaded(path)) throw Object.assign(new Error(`${path} has not been downloaded`), { code: 'EDEADLK' })
  return fs.openSync(raw(path), CAREFULLY)
}

export const withLocalFile = <T>(path: string, use: (descriptor: number) => T): T => closing(openLocal(path), use)

export function withDescriptor<T>(path: string, flags: string | number, use: (descriptor: number) => T): T {
  return closing(fs.openSync(raw(path), flags, 0o600), use)
}

function closing<T>(descriptor: number, use: (descriptor: number) => T): T {
  try {
    return use(descriptor)
  } finally {
    fs.closeSync(descriptor)
  }
}

/** Fills `buffer` from `position` on. The result is shorter only at the end of the file. */
export function readInto(descriptor: number, buffer: Buffer, position: number): Buffer {
  let done = 0
  for (let read = 1; read > 0 && done < buffer.length; done += read) {
    read = fs.readSync(descriptor, buffer, done, buffer.length - done, position + done)
  }
  return done === buffer.length ? buffer : buffer.subarray(0, done)
}

export function readStart(path: string, length: number): Buffer {
  return withDescriptor(path, CAREFULLY, (file) => readInto(file, Buffer.allocUnsafe(length), 0))
}

export const BLOCK = 128 << 10

/** The file's bytes, a block at a time. */
export function* blocksOf(path: string): Generator<Buffer> {
  const file = openLocal(path)
  try {
    for (let position = 0; ; position += BLOCK) {
      const block = readInto(file, Buffer.allocUnsafe(BLOCK), position)
      if (block.length > 0) yield block
      if (block.length < BLOCK) return
    }
  } finally {
    fs.closeSync(file)
  }
}

export const ZEROS = Buffer.alloc(BLOCK)

/** Writes a new file. A block of zeros becomes a hole. */
export function writeBlocks(path: string, blocks: Iterable<Buffer>): void {
  withDescriptor(path, 'wx', (file) => {
    let size = 0
    let endsInHole = false
    for (const block of blocks) {
      endsInHole = block.equals(ZEROS)
      for (let done = endsInHole ? block.length : 0; done < block.length;) {
        done += fs.writeSync(file, block, done, undefined, size + done)
      }
      size += block.length
    }
    if (endsInHole) fs.ftruncateSync(file, size)
  })
}

/** Makes a folder's list of names durable. Windows and some network filesystems have no such call. */
export function syncFolder(path: string): void {
  unless(['EPERM', 'EISDIR', 'EINVAL', 'ENOTSUP'], () => withDescriptor(path, 'r', fs.fsyncSync))
}
