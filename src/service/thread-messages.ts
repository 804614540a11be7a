/** What a host and a history's thread say to each other. */
import type { Failure } from '../base/errors.ts'
import type { RequestName } from './requests.ts'

/** Places in the counters that a thread updates while it is too busy to send messages. */
export const Counter = { ticks: 0, activity: 1, done: 2, total: 3 } as const

export interface ThreadSetup {
  storeHome: string
  counters: Int32Array
  /** It keeps its workspace's snapshot in memory, and copies and folds between requests. */
  ownsWorkspace: boolean
}

export interface ToThread {
  id: number
  name: RequestName | 'close'
  input: object
}

export type FromThread = { id: number; output?: unknown; failure?: Failure } | { upkeep: 'running' | 'done'; failure?: Failure }
