/**
 * A call can leave a process behind that no job accounts for. What changes while that runs is outside, but it may be the
 * agent's doing, so it must not expire like the user's own deletions.
 */
import { attempt } from '../base/debug-log.ts'
import { isRunning, type ProcessId, startedBetween } from '../base/processes.ts'
import type { History } from '../store/history.ts'
import type { Lease } from '../store/leases.ts'
import { LONGEST_LIKELY_MS } from './evidence/time.ts'

const KEY = 'detached'
const MOST = 64

const noted = (history: History): ProcessId[] => history.getMeta(KEY) ?? []

/** Call it before the call's last scan, so that nothing can happen between that scan and the end of a process unseen. */
export function noteDetached(history: History, { state, call, isAbandoned }: Lease): void {
  const { time, isUnbounded, isRejected, stoppedAt } = call
  // A job's were noted when its call returned.
  if (time === undefined || !isUnbounded || isRejected || state === 'job') return
  const ended = stoppedAt ?? (isAbandoned ? time + LONGEST_LIKELY_MS : Infinity)
  const left = attempt('looking for processes that a call left', () => startedBetween(time, ended, history.workspace.path)) ?? []
  if (left.length > 0) history.setMeta(KEY, [...new Set([...noted(history), ...left])].slice(-MOST))
}

export const hasDetached = (history: History): boolean => noted(history).length > 0

/** Runs a scan of the whole cover, and then forgets the processes that had ended before it: it has found all that they did. */
export function forgettingEnded<Result>(history: History, scan: () => Result): Result {
  const before = noted(history)
  const running = before.filter(isRunning)
  const result = scan()
  if (running.length < before.length) history.setMeta(KEY, running.length > 0 ? running : undefined)
  return result
}
