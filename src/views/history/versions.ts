/** One file's versions, also those under its earlier names, and bringing one of them back. */
import { resolve } from 'node:path'
import { TrashError } from '../../base/errors.ts'
import { shortPath } from '../../base/paths.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { requireHistory } from '../../calls/sources.ts'
import { changeOf, findChanges, momentAfter } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { type Change, type Entry, pathBefore, type Version } from '../../store/model.ts'
import { stepBehind } from '../../store/steps.ts'
import { gapOnDisk } from '../../store/versions.ts'
import { type Restored, restoreSelected } from '../../undo/restore.ts'
import { otherSessionOf } from '../steps.ts'
import { describeStep } from './standing.ts'
import type { VersionRow } from './types.ts'

/** The newest changes that led to `path`, before the scan `below`. */
function changesTo(history: History, path: string, below: number, limit: number): Change[] {
  const changes = [{ path }, { from: path }]
    .flatMap((place) => findChanges(history, { ...place, last: below - 1, order: 'newest', limit }))
    // In one scan, a path is left before it is taken.
    .toSorted(
      (a, b) => b.scan - a.scan || Number(b.path === path && Boolean(b.after)) - Number(a.path === path && Boolean(a.after)),
    )
    .slice(0, limit)
    .map((change) => (change.path === path ? change : { ...change, path, from: undefined, after: undefined }))
  // Where a rename replaced a file, as when an editor saves, the path's own past is what matters.
  const oldest = changes.at(-1)
  if (oldest?.from === undefined || changes.length === limit) return changes
  return [...changes, ...changesTo(history, oldest.from, oldest.scan, limit - changes.length)]
}

/** Newest first. */
export function fileVersions(
  { store }: Engines,
  { caller, path, limit }: { caller: Caller; path: string; limit: number },
): { versions: VersionRow[]; hasMore: boolean } {
  const history = requireHistory(store, caller)
  const { workspace } = history
  const changes = changesTo(history, resolve(workspace.path, path), Number.MAX_SAFE_INTEGER, limit + 1)
  const rowOf = (version: Version | undefined, place: string, madeBy?: Change, replacedBy?: Change): VersionRow => {
    const step = madeBy && stepBehind(history, madeBy)
    const moment = madeBy ? momentAfter(history, madeBy) : (replacedBy?.scan ?? 0)
    return {
      id: madeBy?.id ?? 0,
      at: version && { version: version.id, path: shortPath(workspace.path, place), moment },
      replacedBy: replacedBy?.id,
      madeBy: step && {
        ...describeStep(history, step),
        step: step.id,
        time: step.time,
        otherSession: otherSessionOf(caller, step),
        change: madeBy.type,
      },
      path: shortPath(workspace.path, place),
      size: version?.size,
      gap: version && replacedBy && gapOnDisk(history, version),
    }
  }
  const versions = changes.slice(0, limit).flatMap((change, at) => {
    const next = changes[at - 1]
    // A command that deletes a file and makes it again leaves no moment without it.
    if (!change.after && next?.step === change.step) return []
    const replacedBy = change.after && next?.before ? next : undefined
    return rowOf(replacedBy?.before ?? change.after, change.path, change, replacedBy)
  })
  const oldest = changes.length <= limit ? changes.at(-1) : undefined
  const first = oldest?.before ? [rowOf(oldest.before, pathBefore(oldest), undefined, oldest)] : []
  return { versions: [...versions, ...first], hasMore: changes.length > limit }
}

/** Puts the version that `change` replaced at `path`. What is there goes to the trash. */
export function restoreVersion(
  engines: Engines,
  { caller, path, change: id }: { caller: Caller; path: string; change: number },
): Restored[] {
  const history = requireHistory(engines.store, caller)
  const change = changeOf(history, id)
  if (!change?.before) throw new TrashError('no-such-entry')
  // Not every version is an entry: an append makes none.
  const from = pathBefore(change)
  const entry: Entry = {
    id: '',
    step: stepBehind(history, change),
    first: id,
    last: id,
    path: from,
    version: change.before,
    reason: 'overwritten',
    size: 0,
  }
  return restoreSelected(engines, caller, [{ history, entry, path: from, to: resolve(history.workspace.path, path) }], () => true)
}
