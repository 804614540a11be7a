/** What a scan and its stat threads share. */

/** Places in `control`. From `stamps` on: for each file, the scan in which a thread last looked at it. */
export const Control = { scan: 0, reached: 16, stamps: 32 } as const

/** ctime, mtime, size, inode and mode. */
export const SEEN_FIELDS = 5

/** Files of one folder that have the places from `first` on. */
export interface Run {
  first: number
  prefix: string
  /** Joined by "/", since one string takes a fraction of the memory that many do. */
  names: string
}

/** One thread's files, in the order of their places. */
export interface Share {
  runs: Run[]
  control: Int32Array
  seen: Float64Array
}
