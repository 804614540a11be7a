/** What an agent is not shown. The history holds files that its host might never let it read. */
import { ignoredByGit } from '../base/git.ts'
import { isWithin } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { type NewChange, pathBefore } from '../store/model.ts'
import type { Diff } from '../units/file/diff.ts'

export const isOutsideFor = ({ origin, configuration }: Caller, path: string): boolean =>
  origin !== undefined && !isWithin(configuration.workspace, path)

/** Returns a function that gives what stands in for the diff of one of `changes`, if the caller must not see that. */
export function hiddenDiffs(caller: Caller, changes: NewChange[]): (change: NewChange) => Diff | undefined {
  const pathsOf = (change: NewChange): string[] => [change.path, pathBefore(change)]
  const ignored = ignoredByGit(caller.origin ? changes.flatMap(pathsOf) : [])
  return (change) => {
    const paths = pathsOf(change)
    if (paths.some((path) => isOutsideFor(caller, path))) return { notes: [{ kind: 'outside' }], lines: [] }
    return paths.some((path) => ignored.has(path)) ? { notes: [{ kind: 'ignored' }], lines: [] } : undefined
  }
}
