/** The work that makes up for quick scans, while the model or the user thinks. */
import type { Limits } from '../settings/configuration.ts'
import type { History } from '../store/history.ts'
import { type Lease, leasesOf } from '../store/leases.ts'
import { forgetUnchecked, uncheckedCalls } from '../store/unchecked.ts'
import { recover } from './end.ts'
import type { Engine } from './engine.ts'
import { scan } from './record.ts'

/** Spares the next call a second look at many new folders or files. A scan during a call would record half of its work. */
export function clearBacklog(engine: Engine, limits: Limits): void {
  if (!engine.journal?.hasBacklog || !limits.coversWorkspace) return
  engine.exclusively(() => leasesOf(engine.history).length > 0 || scan(engine, { limits, quickWith: [] }))
}

/** The limits of a call that needs a sweep: one that is unchecked, or that waits for approval while the user may be at work. */
function limitsToSweepWith(history: History): Limits | undefined {
  const isWaiting = ({ state, call }: Lease): boolean => state === 'open' && call.hasWaited === true
  return (uncheckedCalls(history).at(-1)?.lease ?? leasesOf(history).find(isWaiting))?.call.limits
}

export const needsSweep = ({ history, journal }: Engine): boolean =>
  journal?.isWatching === true && limitsToSweepWith(history) !== undefined

/** Finds the writes that have raised no event so far, and yields often. Returns whether it had to scan. */
export function* sweep(engine: Engine): Generator<void, boolean> {
  const { history, journal } = engine
  if (!journal || !needsSweep(engine)) return false
  const calls = uncheckedCalls(history)
  const hasFound = yield* journal.sweep(Math.max(...calls.map(({ to }) => to)))
  // A full scan may have done the work meanwhile.
  const limits = history.isOnDisk && limitsToSweepWith(history)
  if (!limits) return false
  return engine.exclusively(() => {
    // Another process may have changed the snapshot.
    const scans = hasFound || !journal.continues(engine.snapshot)
    if (scans) {
      recover(engine)
      scan(engine, { limits, quickWith: [] })
    }
    forgetUnchecked(history, calls)
    return scans
  })
}
