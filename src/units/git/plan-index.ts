/** Git's index is merged entry by entry, so that what the user has staged since stays staged. */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { changeBefore } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { addConflict, type Draft, giveUp } from '../draft.ts'
import type { Content } from '../file/target.ts'
import { newState } from '../planned-tree.ts'
import type { Difference } from '../terms.ts'
import { repositoryOf } from './folders.ts'
import { formatIndex, type GitIndex, isSameEntry, namesThatDiffer, parseIndex, parseWholeIndex } from './index-file.ts'
import { bytesBefore, bytesOnDisk } from './refs.ts'

/** Any version of the index in `gitDir`. The file that a split one builds on never changes, but git may have deleted it since. */
export function wholeIndexOf(history: History, gitDir: string, bytes: Buffer): GitIndex | undefined {
  const read = (name: string): Buffer | undefined => {
    const path = join(gitDir, name)
    return bytesOnDisk(path) ?? bytesBefore(history, path, changeBefore(history, path)?.id ?? 0)
  }
  return parseWholeIndex(bytes, gitDir, read)
}

/** Undefined if an old version cannot be read. */
export function mergeIndex(
  draft: Draft,
  gitDir: string,
  { from, to }: Difference<Content | undefined>,
  now: Content | undefined,
): { content: Content | undefined } | undefined {
  const repository = repositoryOf(gitDir)
  const parse = ({ state, origin }: Content): GitIndex | undefined =>
    attempt("reading git's index", () => {
      const bytes = draft.tree.read(state, origin)
      const whole = wholeIndexOf(draft.history, gitDir, bytes)
      if (!whole && parseIndex(bytes)) giveUp(draft, repository, 'needs-git')
      return whole
    })
  const present = now && parse(now)
  // Nothing can be staged in an index that has been deleted or wrecked since.
  if (!present) return { content: to }
  const empty: GitIndex = { ...present, entries: new Map() }
  const left = from ? parse(from) : empty
  const wanted = to ? parse(to) : empty
  if (!left || !wanted) return undefined
  // Git has only refreshed it.
  if (namesThatDiffer(present.entries, left.entries).length === 0) return { content: to }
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
