/** Finishes what is left of calls that have ended or died. All work under the lock starts with this. */
import { failureIn } from '../base/errors.ts'
import { clearDrafts } from '../store/trash/intents.ts'
import type { History } from '../store/history.ts'
import { type Lease, leasesOf } from '../store/leases.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import type { Engine } from './engine.ts'
import { finish } from './finish.ts'
import { isRearranging, resumeRearranging } from './rearrange.ts'

const isOver = ({ state, isAbandoned, call }: Lease): boolean => state === 'ended' || isAbandoned || call.reversal !== undefined

/** A reader can ask this without the lock. */
export const hasAbandonedWork = (history: History): boolean => leasesOf(history).some(({ isAbandoned }) => isAbandoned)

export function recover(engine: Engine): void {
  const { history, endedUnrecorded } = engine
  // An undo holds the lock from start to end, so one that is found here has been cut short.
  if (isRearranging(history)) resumeRearranging(history)
  const over = leasesOf(history).filter((lease) => isOver(lease) || endedUnrecorded.has(lease.id))
  for (const lease of over) {
    finish(engine, lease, lease.state === 'ended' || endedUnrecorded.has(lease.id) ? 'ended' : 'abandoned')
  }
  if (over.some(({ isAbandoned }) => isAbandoned)) {
    for (const folder of sessionFolders(history)) failureIn(() => clearDrafts(history, folder))
  }
}
