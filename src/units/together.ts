/** Which changes stay or go together when only a part of an operation can be carried out. */
import type { Change } from '../store/model.ts'
import { unitOf } from '../store/unit-paths.ts'

/** A file is one unit through its renames, a plan may join two that had one name, and a database or a repository has many files. */
const keysOf = ({ path, unit, oldUnit = unit }: Change): (string | number)[] => [unit, oldUnit, unitOf(path)]

/** The ids of `some`, and of those among `all` that are to the same units. */
export function withSameUnits(some: Change[], all: Iterable<Change>): Set<number> {
  const ids = new Set(some.map(({ id }) => id))
  if (ids.size === 0) return ids
  const byKey = new Map<string | number, Change[]>()
  for (const change of all) {
    for (const key of keysOf(change)) {
      const known = byKey.get(key)
      if (known) known.push(change)
      else byKey.set(key, [change])
    }
  }
  const keys = new Set(some.flatMap(keysOf))
  // The loop also reaches the keys that it adds.
  for (const key of keys) {
    for (const change of byKey.get(key) ?? []) {
      ids.add(change.id)
      for (const further of keysOf(change)) keys.add(further)
    }
  }
  return ids
}
