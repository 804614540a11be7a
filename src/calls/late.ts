/**
 * A quick scan misses a write that raised no event. So a call that ended with one stays unchecked until a full scan or a
 * sweep has followed, in any process. A write that is found late goes to the call in whose time it happened.
 */
import { groupsBy } from '../base/lists.ts'
import type { History } from '../store/history.ts'
import { type Lease, removeLease } from '../store/leases.ts'
import type { ChangeGroup } from '../store/model.ts'
import { markAsAgents } from '../store/steps.ts'
import { type UncheckedCall, uncheckedCalls, saveUnchecked } from '../store/unchecked.ts'
import type { Engine } from './engine.ts'
import { CLOCK_LAG_MS, timeInPlace } from './evidence/time.ts'
import { attribute, type Scanned } from './ownership.ts'

/** `lease` has just ended with a quick scan at the time `to`. */
export function noteUnchecked(history: History, { id, state, step, call }: Lease, to: number): void {
  const { origin, limits, claims, time = to, quickScanAt, notRunBefore, hasWaited, stoppedAt = Date.now() } = call
  const lease: Lease = {
    // The call may go on as a job, under its own id.
    id: `${id} until ${to}`,
    state,
    step,
    // Each scan has looked at the paths that it names.
    call: {
      origin,
      limits,
      named: [],
      claims: claims && { ...claims, paths: [] },
      isUnbounded: true,
      time,
      notRunBefore,
      hasWaited,
      stoppedAt,
    },
  }
  saveUnchecked(history, { lease, from: quickScanAt ?? time - CLOCK_LAG_MS, to })
}

/** Writes the groups that are found late into their steps. Returns the others. `open` are the leases, oldest first. */
export function attributeLate(engine: Engine, groups: ChangeGroup[], open: Lease[], scanned: Scanned): ChangeGroup[] {
  const { history } = engine
  const unchecked = uncheckedCalls(history)
  if (unchecked.length === 0) return groups
  const callsAt = ({ changes: [change] }: ChangeGroup): UncheckedCall[] => {
    const time = change && timeInPlace(change)
    return time === undefined ? [] : unchecked.filter(({ from, to }) => from <= time && time < to)
  }
  const { late: allLate = [], others = [] } = Object.groupBy(groups, (group) => (callsAt(group).length > 0 ? 'late' : 'others'))
  for (const late of groupsBy(allLate, (group) => String(callsAt(group).map(({ lease }) => lease.id)))) {
    const calls = callsAt(late[0])
    const overlapping = open.filter(({ call }) => calls.some(({ to }) => (call.quickScanAt ?? call.time ?? Infinity) < to))
    attribute(engine, late, [...overlapping, ...calls.map(({ lease }) => lease)], scanned)
    for (const each of calls) {
      const { id, step } = each.lease
      if (step === undefined) continue
      // Giving a lease its step has saved it as an open one.
      removeLease(history, id)
      markAsAgents(history, step)
      saveUnchecked(history, each)
    }
  }
  return others
}
