/** The calls that ended with a quick scan, and that no full scan or sweep has followed yet. Each is a row of `meta`. */
import type { History } from './history.ts'
import type { Lease } from './leases.ts'

export interface UncheckedCall {
  /** As it was when it ended. */
  lease: Lease
  /** Its time by the clock that stamps files, without `to` itself. */
  from: number
  to: number
}

export const IS_UNCHECKED = "key GLOB 'unchecked *'"

const keyOf = ({ lease }: UncheckedCall): string => `unchecked ${lease.id}`

/** In the order in which they began. */
export const uncheckedCalls = ({ db }: History): UncheckedCall[] =>
  db
    .column<string>(`SELECT value FROM meta WHERE ${IS_UNCHECKED}`)
    .map((text): UncheckedCall => JSON.parse(text))
    .toSorted((a, b) => a.from - b.from)

export const countUnchecked = ({ db }: History): number => db.number(`SELECT count(*) FROM meta WHERE ${IS_UNCHECKED}`)

export const saveUnchecked = (history: History, call: UncheckedCall): void => history.setMeta(keyOf(call), call)

/** Without `calls`, all of them. */
export function forgetUnchecked(history: History, calls: UncheckedCall[] = uncheckedCalls(history)): void {
  if (calls.length > 0) history.write(() => calls.forEach((call) => history.setMeta(keyOf(call), undefined)))
}
