/**
 * Decides from the disk alone what became of pending entries. The same steps serve after a call and after a crash,
 * and can be interrupted and repeated.
 */
import { inspect, mapYielding, renameToFreeName } from '../base/files.ts'
import { isIntact } from '../base/tree.ts'
import { type Change, type Entry, type Journal, storedPath } from './journal.ts'
import { assertUnmoved } from './locations.ts'
import { emptySlot, pruneSlots } from './slot-files.ts'
import { removeStandIn } from './stand-in.ts'

export const COPY_MISSING = 'its copy is missing from the trash'

export async function settlePending(journal: Journal, entries: Entry[]): Promise<void> {
  const pending = entries.filter((entry) => entry.state === 'pending')
  // If the disk twice gives no clear answer, the entry stays listed: it may be the only copy.
  const settleOrKeep = (entry: Entry): Promise<Change> =>
    settleOne(entry)
      .catch(() => settleOne(entry))
      .catch(() => ({ entry, state: 'kept' }))
  const changes = await mapYielding(pending, settleOrKeep)
  await pruneSlots(changes.filter(({ state }) => state === 'released').map(({ entry }) => entry))
  await journal.change(changes, { durable: false })
}

async function settleOne(entry: Entry): Promise<Change> {
  const stored = storedPath(entry)
  assertUnmoved(stored)
  if (!inspect(stored)) {
    // Either it never left its place, or the command itself wiped the trash.
    if (!removeStandIn(entry.path) && inspect(entry.path)) return { entry, state: 'released' }
    return { entry, state: 'not-kept', why: COPY_MISSING }
  }
  if (!inspect(entry.path)) return { entry, state: 'kept' }
  assertUnmoved(entry.path)
  if (removeStandIn(entry.path)) return { entry, state: renameToFreeName(stored, entry.path) ? 'released' : 'kept' }
  if (!(await isIntact(entry.path, stored))) return { entry, state: 'kept' }
  await emptySlot(entry)
  return { entry, state: 'released' }
}
