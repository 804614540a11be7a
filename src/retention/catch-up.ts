/** Brings a history up to date before it is purged, tidied or verified, without undoing what thinning has done. */
import { DISK_FULL, unless } from '../base/errors.ts'
import { type Caller, limitsFor } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import { recover } from '../calls/end.ts'
import type { Engine } from '../calls/engine.ts'
import { scan } from '../calls/record.ts'
import { presenceOf } from '../store/presence.ts'
import { unmountedVolumeOf } from '../store/volumes.ts'

/**
 * An idle workspace is not copied again, and one that is gone or not mounted is not recorded as deleted. With
 * `dropsUncovered` it scans even where the settings want no scans, which takes what calls have named out of the snapshot.
 */
export function catchUpUnlessGone(engine: Engine, caller: Caller, dropsUncovered: boolean = false): void {
  if (unmountedVolumeOf(engine.history.folder)) return
  const { state } = presenceOf(engine.history)
  const limits = limitsFor(engine.history, caller)
  if (state === 'active' && limits.coversWorkspace) return catchUpIfPossible(engine, caller)
  const look = (): void => {
    recover(engine)
    if (state !== 'gone' && (limits.coversWorkspace || dropsUncovered)) scan(engine, { limits })
  }
  unless([...DISK_FULL, 'EROFS'], () => engine.exclusively(look))
}
