/** The packer's thread. It leaves out a chunk whose file is not as the scan saw it. */
import { fstatSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { attempt } from '../base/debug-log.ts'
import { BLOCK, readInto, withLocalFile } from '../base/descriptors.ts'
import { compress, hashOf } from '../store/content/packing.ts'
import { BATCH, BUFFER_SIZE, BUFFERS, type PackRequest, type PackShare } from './packer.ts'

const { bytes, ends, batches }: PackShare = workerData
const block = Buffer.allocUnsafeSlow(BLOCK)

function read({ path, position, length, ctime, mtime, inode }: PackRequest['chunks'][number]): Buffer | undefined {
  return withLocalFile(path, (file) => {
    const all = readInto(file, block.subarray(0, length), position)
    const { ctimeMs, mtimeMs, ino } = fstatSync(file)
    return all.length === length && ctimeMs === ctime && mtimeMs === mtime && ino === inode ? all : undefined
  })
}

parentPort?.on('message', ({ batch, chunks }: PackRequest) => {
  // The capture has nearly reached this batch, and will have read it itself before this thread could.
  if (batch <= Atomics.load(batches, BUFFERS) + 1) return
  const buffer = batch % BUFFERS
  let end = buffer * BUFFER_SIZE
  for (const [place, chunk] of chunks.entries()) {
    // The capture opens a file that fails here itself, and records why.
    const plain = attempt('reading a file to pack it', () => read(chunk))
    for (const part of plain ? [hashOf(plain), compress(plain)] : []) end += part.copy(bytes, end)
    ends[buffer * BATCH.chunks + place] = end
  }
  Atomics.store(batches, buffer, batch)
})
