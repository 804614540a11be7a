/** What each kind of evidence is given, and what it answers. */
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { Lease } from '../../store/leases.ts'
import type { ChangeGroup, Doubt, NewChange } from '../../store/model.ts'
import { databaseOf } from '../../store/unit-paths.ts'
import { isDatabase, isWholePages } from '../../units/sqlite/compare.ts'

/**
 * One thing that a scan found changed, and that has one owner: a file, a deleted folder with all that was in it, or a
 * database with the files beside it.
 */
export interface Found {
  path: string
  /** The first change of each group. */
  changes: [NewChange, ...NewChange[]]
  groups: ChangeGroup[]
  isDatabase: boolean
  /** When it happened, as far as the disk tells. */
  time: number
  /** The calls and jobs that can have done it, going by that time. Newest first. */
  leases: Lease[]
}

/** Whose a change is. With no lease it is outside: a background job's if one was running, unless it is `elsewhere`. */
export interface Owner {
  lease?: Lease
  doubt?: Doubt
  /** It is another workspace's. */
  isElsewhere?: boolean
}

export const OUTSIDE: Owner = {}

/** Says whose a change is, or leaves it to the next kind of evidence. */
export type Judge = (found: Found) => Owner | undefined

/** A call whose command is running, and that may write what it does not name. */
export const mayWriteAnything = ({ state, call }: Lease): boolean =>
  state === 'open' && call.isUnbounded && !call.claims?.isComplete

/** The first of `leases` gets the change. It is uncertain if they stand for more than one call. */
export function firstOf(leases: Lease[]): Owner | undefined {
  const [lease] = leases
  // A tool that runs code has a lease, and so has each tool that the code calls.
  const callOf = ({ id, call }: Lease): string => call.origin.call ?? id
  return lease && { lease, doubt: leases.some((other) => callOf(other) !== callOf(lease)) ? 'call' : undefined }
}

/** Their times and leases have yet to be filled in. */
export function foundIn(groups: ChangeGroup[], snapshot: Snapshot): Found[] {
  const beside = new Set(groups.flatMap(({ changes: [change] }) => (change && databaseOf(change.path)) ?? []))
  const databases = new Map<string, Found>()
  const all: Found[] = []
  for (const group of groups) {
    const [change] = group.changes
    if (!change) continue
    const main = databaseOf(change.path) ?? change.path
    const isPart = beside.has(main) && snapshot.find(main) !== undefined && isDatabase(main)
    const known = isPart ? databases.get(main) : undefined
    if (known) {
      known.changes.push(change)
      known.groups.push(group)
      continue
    }
    // SQLite writes whole pages, which spares most files the look at their first bytes.
    const hasPages = change.isInPlace === true && change.after !== undefined && isWholePages(change.after.size)
    const found: Found = {
      path: isPart ? main : change.path,
      changes: [change],
      groups: [group],
      isDatabase: isPart || (hasPages && isDatabase(change.path)),
      time: 0,
      leases: [],
    }
    if (isPart) databases.set(main, found)
    all.push(found)
  }
  return all
}
