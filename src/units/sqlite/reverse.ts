/** An SQLite database goes back with the files beside it, or not at all: a foreign `-wal` would ruin it. */
import type { Snapshot } from '../../snapshot/snapshot.ts'
import { DATABASE_SUFFIXES, databaseOf, SHARED_MEMORY_SUFFIX } from '../../store/unit-paths.ts'
import type { Draft } from '../draft.ts'
import type { PlacedChange } from '../file/reverse.ts'
import type { Span } from '../git/refs.ts'
import type { State } from '../planned-tree.ts'
import { isDatabaseVersion } from './compare.ts'

/** Gives each database among `reversals` a reversal for every file of its, also those that the step left alone. */
export function joinDatabases(
  { history, tree }: Draft,
  snapshot: Snapshot,
  reversals: PlacedChange[],
  { start, end }: Span,
): PlacedChange[] {
  const byPath = new Map(reversals.map((each) => [each.path, each]))
  const hasCompany = (path: string): boolean =>
    DATABASE_SUFFIXES.slice(1).some((suffix) => byPath.has(path + suffix) || tree.find(path + suffix))
  const candidates = new Set(
    reversals.flatMap(({ path, change }) => (change.type === 'renamed' ? [] : (databaseOf(path) ?? path))),
  )
  const joined = new Map<string, PlacedChange[]>()
  for (const database of candidates.values().filter(hasCompany)) {
    const paths = DATABASE_SUFFIXES.map((suffix) => database + suffix)
    const at = (path: string, id: number): State | undefined => snapshot.versionThen(path, id)
    const isRenamed = paths.some((path) => byPath.get(path)?.change.type === 'renamed')
    if (isRenamed || ![start, end].some((id) => isDatabaseVersion(history, at(database, id)))) continue
    for (const path of paths) {
      const [before, after] = [at(path, start), at(path, end)]
      const type = !before ? 'created' : after ? 'modified' : 'deleted'
      const change = { type, before, after, id: before?.change } as const
      const isRebuilt = path.endsWith(SHARED_MEMORY_SUFFIX)
      // It only describes the log, so an old one is of use only to a program that still has it open.
      const own = isRebuilt && !before?.slot ? { type: 'created' as const } : change
      joined.set(path, [
        { change: own, path, target: path, unit: database, isAtomic: true, ifChanged: isRebuilt ? 'force' : undefined },
      ])
    }
  }
  return [...reversals.filter(({ path }) => !joined.has(path)), ...[...joined.values()].flat()]
}
