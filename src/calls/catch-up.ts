/** Brings a history up to date with the disk between calls: as a session or a turn starts, and before anyone looks or undoes. */
import { DISK_FULL, TrashError, unless } from '../base/errors.ts'
import type { History } from '../store/history.ts'
import { followMovedFolders, sessionFolders } from '../store/trash/session-folders.ts'
import { surelyUnmountedVolumeOf } from '../store/volumes.ts'
import { type Caller, limitsFor, locationFor, rememberLimits } from './caller.ts'
import { hasAbandonedWork, recover } from './end.ts'
import { type Engine, engineOf, type Engines } from './engine.ts'
import { captureAll, scan } from './record.ts'
import { ownHistory } from './sources.ts'

/** A scan would then record all files as deleted. */
const unmountedVolumeIn = ({ folder, workspace }: History): string | undefined => surelyUnmountedVolumeOf(folder, workspace.path)

/** Finishes what a crash left open, so that no command meets a stand-in. Returns the workspace's session folders. */
export function open(engines: Engines, { caller }: { caller: Caller }): string[] {
  const engine = engineOf(engines, caller)
  if (hasAbandonedWork(engine.history)) engine.exclusively(() => recover(engine))
  return sessionFolders(engine.history).map(({ path }) => path)
}

/** The full scan as a session starts, and at a turn's start and end. The copying follows in the background. */
export function prepare(engines: Engines, { caller }: { caller: Caller }): void {
  scanBetweenCalls(engines, caller, undefined)
}

function scanBetweenCalls(engines: Engines, caller: Caller, quickWith: string[] | undefined): void {
  const engine = engineOf(engines, caller)
  if (unmountedVolumeIn(engine.history)) return
  const limits = limitsFor(engine.history, caller)
  engine.exclusively(() => {
    rememberLimits(engine.history, limits)
    followMovedFolders(engine.history, locationFor(engine.history, caller))
    recover(engine)
    if (limits.coversWorkspace) scan(engine, { limits, quickWith })
  })
}

/** The scan for someone who only looks, which starts no history. */
export function refresh(engines: Engines, { caller }: { caller: Caller }): void {
  if (ownHistory(engines.store, caller)) scanBetweenCalls(engines, caller, [])
}

/** For a host that has no background to copy in. */
export function prepareFully(engines: Engines, { caller }: { caller: Caller }): void {
  prepare(engines, { caller })
  const engine = engineOf(engines, caller)
  engine.exclusively(() => captureAll(engine, { limits: limitsFor(engine.history, caller) }))
  engine.history.emptyLongLog()
  engine.history.refillReserve()
}

/**
 * Records and copies what has changed since the last scan: everywhere, or only at `paths`. It needs the lock.
 * @throws TrashError if the workspace's disk is not mounted.
 */
export function catchUpWithDisk(engine: Engine, caller: Caller, paths?: string[]): void {
  const unmounted = unmountedVolumeIn(engine.history)
  if (unmounted) throw new TrashError('not-mounted', { path: unmounted })
  const limits = limitsFor(engine.history, caller)
  followMovedFolders(engine.history, locationFor(engine.history, caller))
  recover(engine)
  if (!limits.coversWorkspace) return
  scan(engine, { limits, only: paths, outerRoots: 'all' })
  captureAll(engine, { limits })
}

/** The caller's history, if it has one, after a scan. */
export function scannedHistory(engines: Engines, caller: Caller): History | undefined {
  const history = ownHistory(engines.store, caller)
  if (history) catchUpIfPossible(engines.of(history), caller)
  return history
}

/** For looking, which must still work when the disk is full, read-only or not mounted. */
export function catchUpIfPossible(engine: Engine, caller: Caller): void {
  unless([...DISK_FULL, 'EROFS', 'not-mounted'], () => engine.exclusively(() => catchUpWithDisk(engine, caller)))
}
