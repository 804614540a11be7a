/** Copies that check for room first and leave nothing behind when they fail. */
import { dirname } from 'node:path'
import checkDiskSpace from 'check-disk-space'
import { hasCode, TrashError } from '../base/errors.ts'
import { copyTree, listTree, removeTree, sizeOf } from '../base/tree.ts'
import { quoted } from '../base/text.ts'

export const MB = 1 << 20

/** Asking for the free space starts a process, so smaller copies are simply tried. */
export const SIZEABLE = 8 * MB

/** Room that is never taken, so that the journal and the user's programs can still write. */
const RESERVE = 16 * MB

export const diskSpace: (folder: string) => Promise<{ free: number; size: number }> = checkDiskSpace

export function noRoom(folder: string, needed: number, free: number): TrashError {
  return new TrashError(
    `there is no room in ${quoted(folder)}: ${Math.ceil(needed / MB)} MB needed, ${Math.max(0, Math.floor(free / MB))} MB free`,
  )
}

/** Makes a verified copy of `from` at the unused path `to`. */
export async function copyWhole(from: string, to: string): Promise<void> {
  const nodes = await listTree(from)
  const size = sizeOf(nodes)
  const folder = dirname(to)
  if (size > SIZEABLE) {
    // Where the question has no answer, as on a UNC path, the copy itself finds out.
    const { free } = await diskSpace(folder).catch(() => ({ free: Infinity }))
    if (size + RESERVE > free) throw noRoom(folder, size + RESERVE, free)
  }
  try {
    await copyTree(from, to, nodes)
  } catch (error) {
    await removeTree(to)
    throw hasCode(error, 'ENOSPC') ? noRoom(folder, size, (await diskSpace(folder)).free) : error
  }
}
