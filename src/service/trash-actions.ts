/** What the buttons of the Trash view do. */
import { basename } from 'node:path'
import { type Failure, failure, failureIn, failureOf } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { shortPath } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import type { Holder } from '../retention/purge-history.ts'
import { purgeSelected } from '../retention/purge.ts'
import { findChanges } from '../store/changes.ts'
import { stepBehind } from '../store/steps.ts'
import { restoreSelected } from '../undo/restore.ts'
import { changeAt, restoredPlaceOf, type Selected } from '../undo/select-entries.ts'
import { expand } from '../views/trash/refs.ts'
import type { Action, ActionResult, Ref, Selection } from '../views/trash/types.ts'
import { handOver, moveToSystemTrash } from './system-trash.ts'

const MOST_OUTCOMES = 500

/** How an action went, for the panel's footer. */
export interface Report {
  succeeded: number
  failed: number
  /** How many were not restored, since they are back already or an earlier restore or undo has settled them. */
  skipped: number
  /** How many took the place of something. */
  replaced: number
  /** Undoing these takes a restore back. */
  steps: number[]
  /** Failures first. A very long list is cut. */
  outcomes: ActionResult[]
  /** Cut in the same way. */
  holders: Holder[]
  holderCount: number
}

/** Whether an entry takes the place of what has its name now. What was overwritten is expected back in its place. */
const REPLACES: Partial<Record<Action, (selected: Selected) => boolean>> = {
  restore: ({ entry }) => entry.reason === 'overwritten',
  replace: () => true,
  'keep-both': () => false,
}

/** Whether it is back already, or restoring it would reverse a restore or an undo. Those are the steps whose actor is `undo`. */
function isSettled(selected: Selected): boolean {
  const { history, entry, path } = selected
  if (restoredPlaceOf(selected) !== undefined || entry.step.actor === 'undo') return true
  const { id, before } = changeAt(selected)
  // A folder that was made for one of its files still lacks the others.
  if (before?.kind === 'folder') return false
  return findChanges(history, { path, first: id + 1 }).some((change) => stepBehind(history, change).actor === 'undo')
}

/** Ticking a folder ticks what was taken out of it too. Restore skips such a part, while Keep both and Replace bring it again. */
const isTakenOut = (selected: Selected): boolean =>
  selected.entry.restoredTo === undefined && restoredPlaceOf(selected) !== undefined && inspect(selected.path) !== undefined

interface ActionRequest extends Selection {
  caller: Caller
  action: Action
  /** The rows were ticked with Select all or as a range, and not one by one. Restoring then skips what is settled. */
  isBulk?: boolean
}

export async function act(engines: Engines, request: ActionRequest): Promise<Report> {
  const replaces = REPLACES[request.action]
  return replaces ? restoreRows(engines, request, replaces) : removeRows(engines, request)
}

const staleResult = ({ ref, failure: why }: { ref: Ref; failure: Failure }): ActionResult => ({
  name: basename(ref),
  failure: why,
})

function restoreRows(
  engines: Engines,
  { caller, action, isBulk, refs, except }: ActionRequest,
  replaces: (selected: Selected) => boolean,
): Report {
  const { selected, handPlaced, stale } = expand(engines.store, { refs, except })
  const { workspace } = caller.configuration
  const wanted = selected.filter((each) => !(isBulk ? isSettled(each) : action === 'restore' && isTakenOut(each)))
  const restored = restoreSelected(engines, caller, wanted, replaces)
  // The footer's Undo works only on steps of the session's own workspace.
  const isOwn = selected.every(({ history }) => history.workspace.path === workspace)
  const results = stale.map(staleResult)
  for (const stored of handPlaced) results.push({ name: basename(stored), failure: failure('placed-by-hand') })
  // What is back already is as the user wants it, so it counts as skipped and not as failed.
  const attempted = restored.filter(({ failure: why }) => why?.code !== 'already-there')
  for (const { path, to = path, step, replacedId, failure: why } of attempted) {
    const as = to === path ? undefined : shortPath(workspace, to)
    const hasReplaced = replacedId !== undefined
    results.push({ name: shortPath(workspace, path), as, hasReplaced, step: isOwn && !why ? step : undefined, failure: why })
  }
  return reportOf(results, [], selected.length - wanted.length + restored.length - attempted.length)
}

/** Deletes for good, or hands over to the system trash. An entry that the system trash did not take is not purged. */
async function removeRows(engines: Engines, { caller, action, refs, except }: ActionRequest): Promise<Report> {
  const { selected, handPlaced, stale } = expand(engines.store, { refs, except })
  const nameOf = (path: string): string => shortPath(caller.configuration.workspace, path)
  const results = stale.map(staleResult)
  for (const stored of handPlaced) {
    const why =
      action === 'delete'
        ? failureIn(() => removeTree(stored, engines.store.monitor))
        : await moveToSystemTrash(stored).then(() => undefined, failureOf)
    results.push({ name: basename(stored), failure: why })
  }
  const leaving: Selected[] = []
  for (const each of selected) {
    const why = action === 'delete' ? undefined : await handOver(each).then(() => undefined, failureOf)
    if (why) results.push({ name: nameOf(each.path), failure: why })
    else leaving.push(each)
  }
  const purged = purgeSelected(engines, caller, leaving)
  const outcomes = [...results, ...purged.results.map(({ path, failure: why }) => ({ name: nameOf(path), failure: why }))]
  const holders = action === 'delete' ? purged.holders.map((holder) => ({ ...holder, path: nameOf(holder.path) })) : []
  return reportOf(outcomes, holders, 0)
}

function reportOf(outcomes: ActionResult[], holders: Holder[], skipped: number): Report {
  const rank = ({ failure, as }: ActionResult): number => (failure ? 0 : as ? 1 : 2)
  const failed = outcomes.filter(({ failure }) => failure).length
  return {
    succeeded: outcomes.length - failed,
    failed,
    skipped,
    replaced: outcomes.filter(({ hasReplaced }) => hasReplaced).length,
    steps: [...new Set(outcomes.flatMap(({ step }) => step ?? []))],
    outcomes: outcomes.toSorted((a, b) => rank(a) - rank(b)).slice(0, MOST_OUTCOMES),
    holders: holders.slice(0, MOST_OUTCOMES),
    holderCount: holders.length,
  }
}
