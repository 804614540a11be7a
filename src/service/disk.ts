/** The disk that the store is on. Asking starts a process, so it is only for people who look. */
import checkDiskSpace from 'check-disk-space'
import { logFailure } from '../base/debug-log.ts'
import type { Disk } from '../views/trash/types.ts'

/** Undefined if the system does not say. */
export async function diskOf(folder: string): Promise<Disk | undefined> {
  try {
    const { diskPath, free, size } = await checkDiskSpace(folder)
    return { name: diskPath, free, size }
  } catch (error) {
    logFailure('asking about the disk', error)
    return undefined
  }
}
