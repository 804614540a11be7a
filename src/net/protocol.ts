/** What the main thread and the net's worker say to each other. All paths are real. */
import type { Named } from '../command/reading.ts'
import type { Loss } from '../store/keeper.ts'
import type { Location } from '../store/locations.ts'
import type { Origin } from '../store/records.ts'

export type { Named }

/** How much of the workspace to copy. */
export interface Limits {
  budget: number
  /** Folder names, and absolute paths. */
  skip: string[]
}

/** One running call. It is written to disk, so that the next start can settle it after a crash. */
export interface WatchSpec extends Limits {
  id: string
  named: Named[]
  /** Where its commands run. */
  folders: string[]
  /** Losses here are not kept. */
  unprotected: string[]
  session: string
  origin: Origin
  location: Location
}

export interface Setup {
  /** The folder that holds this copy. */
  cache: string
  workspace: string
  home: string
  /** Never looked into. */
  excluded: string[]
  mostFiles: number
  /** See `Pulse`. */
  pulse: SharedArrayBuffer
}

/** The indexes of the counters that the worker updates while it is too busy to send messages. */
export const Pulse = { steps: 0, copied: 1, toCopy: 2 } as const

export interface FoundLoss extends Loss {
  /** For `extract`, until the next `commit`. */
  id: number
  /** Set if it is output that this session's commands wrote and have now replaced. */
  outputOf?: string
}

export interface SweepRequest {
  /** Whether any call could have caused a change. Otherwise all are the user's, and none is a loss. */
  judges: boolean
  /** A watch about to begin, whose paths are taken in. */
  adding?: WatchSpec
  /** The session to which new files are credited as output, except under the given paths. */
  writer?: { session: string; except: string[] }
}

export type GapCause = 'rebuildable' | 'skipped' | 'no-room' | 'unreadable' | 'changing' | 'special' | 'too-many'

export interface Coverage {
  /** Set if the workspace is too large to cover whole: the projects in it in which commands have run. */
  projects?: string[]
  files: number
  /** On disk. */
  bytes: number
  budget: number
  gaps: { cause: GapCause; count: number; examples: string[] }[]
}

export interface NetStatus {
  coverage?: Coverage
  /** Of the copying that is under way. */
  progress?: { done: number; total: number }
  /** Why the last attempt to cover a call failed. */
  failure?: string
}

export interface Armed {
  /** Why a named target cannot be kept. The watch has not begun. */
  refusal?: string
  isWhole: boolean
}

export interface Requests {
  /** The watches that were open when this copy was last used. */
  openWatches(): WatchSpec[]
  /** Brings the copy up to date with no call in view. */
  prepare(limits: Limits): Promise<void>
  /** Which of these, just moved to the trash, held nothing but output of the session. */
  findOutput(request: { session: string; moved: { path: string; stored: string }[] }): string[]
  sweep(request: SweepRequest): FoundLoss[]
  /** Writes each loss to a new path, and returns why for those that failed. It throws if the disk is full. */
  extract(items: { id: number; to: string }[]): Promise<(string | undefined)[]>
  /** Lets go of what the last sweep found lost, and of the watch `closing`. */
  commit(closing?: string): void
  /** Copies what has no copy yet and opens the watch. It commits too. */
  arm(spec: WatchSpec): Promise<Armed>
  /** Copies new files and reclaims space. */
  tidy(): Promise<Coverage>
}

/** Places in the memory that a sweep shares with its scouts. From `stamps` on, the sweep in which each file was last seen. */
export const Board = { sweep: 0, reached: 1, stamps: 32 } as const

/** ctime, mtime, size, inode and mode. */
export const SEEN_FIELDS = 5

/** A scout's share of the files: those in the slots `first`, `first + stride` and so on. */
export interface Briefing {
  paths: string[]
  first: number
  stride: number
  board: Int32Array
  seen: Float64Array
}
