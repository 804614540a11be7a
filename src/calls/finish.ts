/** Closing a lease. The same steps serve after a call and after a crash, and can be interrupted and repeated. */
import { changesWhere } from '../store/changes.ts'
import { type Intent, intentsOf, removeIntents, settle } from '../store/trash/intents.ts'
import { type Lease, leasesOf, removeLease, type Reversal, saveLease } from '../store/leases.ts'
import { releaseSlots } from '../store/trash/plain-copies.ts'
import { pruneSlots } from '../store/trash/session-folders.ts'
import { markUncertain } from './ownership.ts'
import type { Engine } from './engine.ts'
import { captureAll, recordKept, scan } from './record.ts'

export const leaseOf = ({ history }: Engine, id: string): Lease | undefined => leasesOf(history).find((lease) => lease.id === id)

/** Puts back what the call did not destroy after all. Returns the other intents. */
export function settleIntents({ history }: Engine, lease: string): Intent[] {
  const { kept = [], released = [] } = history.db.read(() =>
    Object.groupBy(intentsOf(history, lease), (intent) => (settle(history, intent) ? 'kept' : 'released')),
  )
  if (released.length === 0) return kept
  pruneSlots(
    history,
    released.map(({ slot }) => slot),
  )
  removeIntents(history, lease, released)
  return kept
}

/** Records what the call changed, and returns its step if it has one. With `runs-on` the lease stays, as a job. */
export function finish(engine: Engine, { id, call }: Lease, how: 'ended' | 'runs-on' | 'abandoned'): number | undefined {
  const { history } = engine
  const kept = settleIntents(engine, id)
  recordKept(engine, leaseOf(engine, id)!, kept)
  const named = call.named.map(({ path }) => path)
  if (call.isUnbounded) scan(engine, { limits: call.limits })
  else if (named.length > 0) scan(engine, { limits: call.limits, only: named })
  const { step } = leaseOf(engine, id)!
  if (call.reversal?.returned.length) captureAll(engine, { limits: call.limits })
  history.db.write(() => {
    if (step !== undefined && call.reversal) noteReversal(engine, step, call.reversal)
    else if (step !== undefined && how === 'abandoned') markUncertain(history, step)
    else if (step !== undefined) history.db.run(`UPDATE steps SET actor = 'agent' WHERE id = ?`, step)
    if (how === 'runs-on') saveLease(history, { id, state: 'job', call })
    else removeLease(history, id)
  })
  engine.endedUnrecorded.delete(id)
  if (leasesOf(history).length === 0) engine.held.release()
  return step
}

function noteReversal({ history, snapshot }: Engine, step: number, { steps, entries, returned }: Reversal): void {
  const { db } = history
  for (const { id, isWhole } of steps) {
    db.run('INSERT OR REPLACE INTO reversals VALUES (?, ?, ?)', id, step, isWhole)
    // What a call that is still open changes from now on must not join a step that has been undone.
    db.run('UPDATE leases SET step = NULL WHERE step = ?', id)
    if (isWhole) db.run('UPDATE entries SET restored_to = NULL, restored_by = NULL WHERE restored_by = ?', id)
  }
  for (const [entry, path] of entries) {
    db.run('UPDATE entries SET restored_to = ?, restored_by = ? WHERE first_change = ?', history.stored(path), step, entry)
  }
  const versions = returned.flatMap(([change, path]) => {
    const { before } = changesWhere(history, 'c.id = ?', change)[0] ?? {}
    const node = snapshot.find(path)
    // Its plain copy is the file in the workspace again, so that file's content is its content.
    if (before && node?.size === before.size) before.content ??= node.content
    return before ?? []
  })
  releaseSlots(history, versions)
}
