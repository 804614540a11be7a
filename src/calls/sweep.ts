/** The work that makes up for quick scans, while the model or the user thinks. */
import type { Limits } from '../settings/configuration.ts'
import { leasesOf } from '../store/leases.ts'
import { countUnchecked, forgetUnchecked, uncheckedCalls } from '../store/unchecked.ts'
import { recover } from './end.ts'
import type { Engine } from './engine.ts'
import { scan } from './record.ts'

/** Spares the next call a second look at many new folders or files. A scan during a call would record half of its work. */
export function clearBacklog(engine: Engine, limits: Limits): void {
  if (!engine.journal?.hasBacklog || !limits.coversWorkspace) return
  engine.exclusively(() => leasesOf(engine.history).length > 0 || scan(engine, { limits, quickWith: [] }))
}

/** Checks the calls that have ended by now, and yields often. Returns whether it had to scan. */
export function* sweep(engine: Engine): Generator<void, boolean> {
  const { history, journal } = engine
  const calls = uncheckedCalls(history)
  const newest = calls.at(-1)
  if (!journal || !newest) return false
  const needsScan = yield* journal.sweep(Math.max(...calls.map(({ to }) => to)))
  if (!history.isOnDisk || countUnchecked(history) === 0) return false
  return engine.exclusively(() => {
    // Another process may have changed the snapshot meanwhile.
    const scans = needsScan || !journal.continues(engine.snapshot)
    if (scans) {
      recover(engine)
      scan(engine, { limits: newest.lease.call.limits, quickWith: [] })
    }
    forgetUnchecked(history, calls)
    return scans
  })
}
