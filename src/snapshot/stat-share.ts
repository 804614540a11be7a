/** What a scan and its stat threads share. */

/** Places in `control`. From `stamps` on: for each file, the scan in which a thread last looked at it. */
export const Control = { scan: 0, reached: 1, stamps: 32 } as const

/** ctime, mtime, size, inode and mode. */
export const SEEN_FIELDS = 5

/** One thread's files: those in the places `first`, `first + stride` and so on. */
export interface Share {
  paths: string[]
  first: number
  stride: number
  control: Int32Array
  seen: Float64Array
}
