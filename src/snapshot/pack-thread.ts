/** The packer's thread. It leaves out a chunk whose file is not as the scan saw it. */
import { fstatSync } from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { BLOCK, readInto, withLocalFile } from '../base/descriptors.ts'
import { failureIn } from '../base/errors.ts'
import { compress, hashOf } from '../store/content/packing.ts'
import { BATCH, type PackRequest, type PackShare, ROOM_SIZE, ROOMS } from './packer.ts'

const { bytes, ends, batches }: PackShare = workerData
const block = Buffer.allocUnsafeSlow(BLOCK)

function read({ path, position, length, ctime, mtime, inode }: PackRequest['chunks'][number]): Buffer | undefined {
  let sound: Buffer | undefined
  const readOpen = (file: number): void => {
    const all = readInto(file, block.subarray(0, length), position)
    const { ctimeMs, mtimeMs, ino } = fstatSync(file)
    if (all.length === length && ctimeMs === ctime && mtimeMs === mtime && ino === inode) sound = all
  }
  failureIn(() => withLocalFile(path, readOpen))
  return sound
}

parentPort!.on('message', ({ batch, chunks }: PackRequest) => {
  // The capture would be there first, so this would only repeat its work.
  if (batch <= Atomics.load(batches, ROOMS) + 1) return
  const room = batch % ROOMS
  let end = room * ROOM_SIZE
  for (const [place, chunk] of chunks.entries()) {
    const plain = read(chunk)
    for (const part of plain ? [hashOf(plain), compress(plain)] : []) end += part.copy(bytes, end)
    ends[room * BATCH.chunks + place] = end
  }
  Atomics.store(batches, room, batch)
})
