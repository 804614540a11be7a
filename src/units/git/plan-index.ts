/** Git's index is merged entry by entry, so that what the user has staged since stays staged. */
import { attempt } from '../../base/debug-log.ts'
import { addConflict, type Draft } from '../draft.ts'
import type { Content } from '../file/target.ts'
import { newState } from '../planned-tree.ts'
import type { Difference } from '../terms.ts'
import { formatIndex, type GitIndex, isSameEntry, namesThatDiffer, parseIndex } from './index-file.ts'

/** Undefined if one of the three cannot be read. */
export function mergeIndex(
  draft: Draft,
  repository: string,
  { from, to }: Difference<Content | undefined>,
  now: Content | undefined,
): { content: Content | undefined } | undefined {
  const parse = ({ state, origin }: Content): GitIndex | undefined =>
    attempt("reading git's index", () => parseIndex(draft.tree.read(state, origin)))
  const present = now && parse(now)
  if (!present) return undefined
  const empty: GitIndex = { ...present, entries: new Map() }
  const left = from ? parse(from) : empty
  const wanted = to ? parse(to) : empty
  if (!left || !wanted) return undefined
  // Git has only refreshed it.
  if (namesThatDiffer(present.entries, left.entries).length === 0) return { content: to }
  if (![left, wanted, present].every(({ isWhole }) => isWhole)) return undefined
  const names = namesThatDiffer(wanted.entries, left.entries).filter(
    (name) => !isSameEntry(present.entries.get(name), wanted.entries.get(name)),
  )
  for (const name of names) {
    if (!isSameEntry(present.entries.get(name), left.entries.get(name))) {
      addConflict(draft, { path: repository, cause: 'moved', detail: 'index' })
    }
    const entry = wanted.entries.get(name)
    if (entry) present.entries.set(name, entry)
    else present.entries.delete(name)
  }
  return { content: names.length > 0 ? { state: newState('file', now.state, formatIndex(present)) } : now }
}
