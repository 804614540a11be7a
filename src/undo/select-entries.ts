/** Finds the entries that ids and paths ask for. */
import { type Failure, failureOf, TrashError } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'
import { type Caller, CLI_SESSION } from '../calls/caller.ts'
import { ownHistory, relatedHistories, type Source, sourcesIn, sourcesOf } from '../calls/sources.ts'
import { changeOf, findChanges, keptSize, recordedSpelling } from '../store/changes.ts'
import { entriesHolding, entriesWithId, findEntries, isEntryId, isPartBack, membersOf, workspaceOfId } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { isSome } from '../base/lists.ts'
import { type ChangeWithOld, type Entry, hasOldVersion } from '../store/model.ts'
import type { Store } from '../store/store.ts'

/**
 * An entry, or one thing in a deleted folder, with the history that it is in. Ids, paths, searches and the panel's rows
 * all resolve to these, and restoring and purging take them.
 */
export interface Selected {
  history: History
  entry: Entry
  path: string
  /** Where it is to be restored, if not at `path`. */
  to?: string
}

export const whole = (history: History, entry: Entry): Selected => ({ history, entry, path: entry.path })

/** A folder's parts can go back on their own, so what is left of it is counted. */
export const sizeOfSelected = ({ history, entry, path }: Selected): number =>
  entry.first === entry.last ? entry.size : keptSize(membersOf(history, entry, path))

/** @throws TrashError if the entry had nothing at that path. */
export function changeAt({ history, entry, path }: Selected): ChangeWithOld {
  const { first, last } = entry
  const change = path === entry.path ? changeOf(history, first) : findChanges(history, { path, first, last })[0]
  if (!change || !hasOldVersion(change)) throw new TrashError('not-in-trash')
  return change
}

/** Where it is since it was restored, with its folder or on its own. */
export function restoredPlaceOf(selected: Selected): string | undefined {
  const { history, entry, path } = selected
  if (entry.restoredTo !== undefined) return entry.restoredTo + path.slice(entry.path.length)
  return path !== entry.path && isPartBack(history, entry, changeAt(selected).id) ? path : undefined
}

/** A thing in a deleted folder has the folder's id, a dot, and its place among the folder's changes: `w1-12-3.5`. */
export function idOf(selected: Selected): string {
  const { entry, path } = selected
  return path === entry.path ? entry.id : `${entry.id}.${changeAt(selected).id - entry.first}`
}

/** The entry's id, and 0 for the entry itself. */
export function splitId(text: string): { id: string; offset: number } {
  const [, id = text, offset = 0] = /^(w\d+-\d+-\d+)\.(\d{1,15})$/i.exec(text) ?? []
  return { id, offset: Number(offset) }
}

export const isId = (text: string): boolean => isEntryId(splitId(text).id)

/** Undefined if the entry has no such part, or no longer. */
export function partOf(history: History, entry: Entry, offset: number): Selected | undefined {
  if (offset === 0) return whole(history, entry)
  const change = entry.first + offset <= entry.last ? changeOf(history, entry.first + offset) : undefined
  return change && change.before?.gap !== 'purged' ? { history, entry, path: change.path } : undefined
}

export interface Asked {
  ids?: string[]
  paths?: string[]
  /** What relative paths start from. */
  base: string
}

/** Sorts what a person has typed. */
export const idsAndPaths = (typed: string[]): Pick<Asked, 'ids' | 'paths'> =>
  Object.groupBy(typed, (each) => (isId(each.trim()) ? 'ids' : 'paths'))

export interface Found {
  selected: Selected[]
  /** Ids and paths that select nothing, each with the cause. */
  misses: { path: string; failure: Failure }[]
}

/** `atPath` gives what one real path selects. */
export function selectEntries(
  store: Store,
  caller: Caller,
  { ids = [], paths = [], base }: Asked,
  atPath: (place: string) => Selected[],
): Found {
  const found: Found = { selected: [], misses: [] }
  const add = (asked: string, find: () => Selected[]): void => {
    try {
      const some = find()
      if (some.length === 0) throw new TrashError('nothing-kept')
      found.selected = found.selected.concat(some)
    } catch (error) {
      found.misses.push({ path: asked, failure: failureOf(error) })
    }
  }
  for (const id of ids) add(id, () => [byId(store, caller, id.trim().toLowerCase())])
  for (const path of paths) add(path, () => atPath(placeOf(path, base)))
  return { ...found, selected: [...new Map(found.selected.map((each) => [`${each.entry.id} ${each.path}`, each])).values()] }
}

export function byId(store: Store, caller: Caller, asked: string): Selected {
  const { id, offset } = splitId(asked)
  if (id.includes('-h-')) throw new TrashError('placed-by-hand')
  const within = (histories: (History | undefined)[]): Selected[] =>
    histories.flatMap((history) =>
      history ? entriesWithId(history, id).flatMap((entry) => partOf(history, entry, offset) ?? []) : [],
    )
  const workspace = workspaceOfId(id)
  // The agent reaches only what it can list. An id from format 1 does not say which workspace it is from.
  const reachable = caller.origin ? relatedHistories(store, caller.configuration.workspace) : undefined
  const own = within(workspace ? (reachable ?? [store.existing(store.workspaces.get(workspace))]) : [ownHistory(store, caller)])
  const found = own.length > 0 || workspace ? own : within(reachable ?? store.all())
  if (found.length > 1) throw new TrashError('ambiguous-id', { paths: found.map(({ path }) => path) })
  if (!found[0]) throw new TrashError('no-such-entry')
  return found[0]
}

/** Every entry at or under `place`, and its part of each folder that held it. Newest first. */
export function versionsAt({ history, filter }: Source, place: string): Selected[] {
  const own = findEntries(history, { ...filter, within: [place, ...(filter.within ?? [])] }).map((entry) => whole(history, entry))
  const isInScope = ({ step }: Entry): boolean => !filter.conversation || step.session === filter.conversation.session
  const holders = entriesHolding(history, place).filter(
    (entry) => isInScope(entry) && membersOf(history, entry, place).length > 0,
  )
  return [...own, ...holders.map((entry) => ({ history, entry, path: place }))].toSorted(newestFirst)
}

const newestFirst = ({ entry: a, history }: Selected, b: Selected): number =>
  history === b.history ? b.entry.first - a.first : b.entry.step.time - a.step.time

/** Undos and the user's own saves are no losses. */
const isLoss = ({ step, reason }: Entry): boolean => step.kind === 'call' || (step.actor === 'outside' && reason === 'deleted')

/**
 * The version before the latest loss of `place` and of everything under it. A session's own losses come first, so that
 * it does not also get all that earlier ones deleted from a folder on purpose.
 */
export function latestLosses(store: Store, caller: Caller, place: string, isOneStep: boolean): Selected[] {
  const circles = [
    () => (caller.session === CLI_SESSION ? [] : sourcesOf(store, caller, 'session')),
    () => sourcesOf(store, caller, 'workspace'),
    () => (caller.origin ? [] : sourcesIn(store, place)),
    () => (caller.origin ? [] : sourcesOf(store, caller, 'everything')),
  ]
  let fallback: Selected | undefined
  for (const circle of circles) {
    const versions = circle()
      .flatMap((source) => versionsAt(source, place))
      .toSorted(newestFirst)
    const losses = versions.filter(({ entry }) => isLoss(entry))
    if (isSome(losses)) {
      const latest = stepPrefix(losses[0].entry)
      return newestOfEach(isOneStep ? losses.filter(({ entry }) => entry.id.startsWith(latest)) : losses)
    }
    fallback ??= versions.find(({ path }) => path === place)
  }
  // A program that outlived its call looks like the user, so what it overwrote is still there for the asking.
  if (fallback) return [fallback]
  const respelled = respelledAsKept(ownHistory(store, caller), place)
  return respelled === undefined ? [] : latestLosses(store, caller, respelled, isOneStep)
}

/** Where letter case is ignored, people type it freely, and the disk can no longer say how a deleted path was spelled. */
function respelledAsKept(history: History | undefined, place: string): string | undefined {
  if (!history || process.platform === 'linux') return undefined
  const spelling = recordedSpelling(history, place)
  return spelling === place ? undefined : spelling
}

const stepPrefix = ({ id }: Entry): string => id.slice(0, id.lastIndexOf('-') + 1)

function newestOfEach(losses: Selected[]): Selected[] {
  const chosen = new Map<string, Selected>()
  for (const each of losses) {
    const isHeldBy = (newer: Selected | undefined): boolean =>
      newer !== undefined && membersOf(newer.history, newer.entry, each.path).length > 0
    const isOutdated = chosen.has(each.path) || ancestors(each.path).some((folder) => isHeldBy(chosen.get(folder)))
    if (!isOutdated) chosen.set(each.path, each)
  }
  return [...chosen.values()]
}

/** The ids of the older versions of one path. */
export function olderIds({ history, entry, path }: Selected): string[] {
  const older = versionsAt({ history, filter: {} }, path).filter((each) => each.path === path && each.entry.first < entry.first)
  return older.slice(0, 5).map(idOf)
}
