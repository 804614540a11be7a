/** Removes entries for good. Afterwards their bytes are in no file of the store, unless something else still holds them. */
import { logFailure } from '../base/debug-log.ts'
import { type Failure, failureOf } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { sumOf } from '../base/lists.ts'
import { isWithin } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import { ownHistory, relatedHistories, relatedWorkspaces, type Source, sourcesIn, sourcesOf, twinKey } from '../calls/sources.ts'
import { lastChange } from '../store/changes.ts'
import { type EntryFilter, findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { presenceOf } from '../store/presence.ts'
import { hasOldVersions, type OldChanges } from '../store/purging.ts'
import { setAsideIn } from '../store/salvage.ts'
import type { Store } from '../store/store.ts'
import { hasCommands } from '../store/texts.ts'
import { type Asked, selectEntries, type Selected, sizeOfSelected, versionsAt, whole } from '../undo/select-entries.ts'
import { catchUpUnlessGone } from './catch-up.ts'
import { forget, spaceOfWorkspace } from './forget.ts'
import { type Purged, purgeShare, type Share, spaceOfShare, wholeUntil } from './purge-history.ts'

export interface Amount {
  count: number
  /** What comes free on the disk. */
  bytes: number
}

/** What the user was asked about. */
export interface Shown {
  /** For each workspace's id, its newest change then. Unlike a time, that holds whatever the clock does. */
  lastChanges: Record<string, number>
  /** The paths of the workspaces that were gone. */
  gone: string[]
}

export interface Purge extends Asked {
  caller: Caller
  /** With no ids or paths, the folder whose entries go. Without one, those of all workspaces do. */
  folder?: string
  /** Only what was lost up to this time. */
  until?: number
  /** What a dry run gave. Nothing newer goes. */
  shown?: Shown
  /** Only count. */
  dryRun?: boolean
}

export interface PurgeResult extends Purged, Amount {
  /** There is more to purge than entries, such as git's own files, commands, or copies of what is no longer covered. */
  hasOthers: boolean
  /** The workspaces that are gone, whose whole histories go. */
  gone: string[]
  shown: Shown
  /** Ids and paths that select nothing, and histories that could not be purged. */
  misses: Miss[]
}

interface Miss {
  path: string
  failure: Failure
}

export const entriesIn = (history: History, filter: EntryFilter): Selected[] =>
  findEntries(history, filter).map((entry) => whole(history, entry))

export function purge(engines: Engines, request: Purge): PurgeResult {
  const { store } = engines
  const { caller, folder, shown, dryRun } = request
  const isNamed = Boolean(request.ids?.length || request.paths?.length)
  const own = isNamed ? [ownHistory(store, caller)?.workspace ?? []].flat() : undefined
  const workspaces = own ?? (folder === undefined ? store.workspaces.all() : relatedWorkspaces(store, folder))
  // What the first scan finds is counted, and purged too.
  const visits = engines.visit(workspaces, (engine) => shown ?? catchUpUnlessGone(engine, caller, !isNamed))
  const { shares, selected, misses } = store.despiteDamage(() =>
    isNamed ? namedShares(store, request) : wholeShares(store, request),
  )
  // Selecting passes over a history that it finds damaged, and that must be said.
  const checks = store.visit(workspaces, (history) => history.assertNoKnownDamage())
  const unreadable = [...visits, ...checks].flatMap(({ workspace, failure }) =>
    failure ? { path: workspace.path, failure } : [],
  )
  const measured = eachShare(shares, (share) => ({
    share,
    lastChange: lastChange(share.history),
    hasOthers: !share.takesAll && hasOthersIn(share),
    bytes: shown ? 0 : spaceOf(store, share),
  }))
  const sound = measured.results.map(({ share }) => share)
  const gone = sound.flatMap((share) => (share.takesAll ? share.history.workspace.path : []))
  const lastChanges = Object.fromEntries(measured.results.map((each) => [each.share.history.workspace.id, each.lastChange]))
  const counts = {
    count: selected.length,
    bytes: shownSize(
      sumOf(measured.results, ({ bytes }) => bytes),
      selected,
    ),
    hasOthers: measured.results.some(({ hasOthers }) => hasOthers),
    gone,
    shown: { lastChanges, gone },
  }
  const { failures = [], results = [], holders = [] } = dryRun ? {} : purgeShares(engines, caller, sound, selected)
  const failed = new Map([...unreadable, ...measured.failures, ...failures].map((miss) => [miss.path, miss]))
  return { ...counts, results, holders, misses: [...misses, ...failed.values()] }
}

interface Shares {
  shares: Share[]
  /** Without their twins. */
  selected: Selected[]
  misses: Miss[]
}

function oldChangesOf({ until = Infinity, shown }: Purge, history: History, within?: string[]): OldChanges {
  return { until, lastChange: shown ? (shown.lastChanges[history.workspace.id] ?? 0) : lastChange(history), within }
}

const isAskedFor =
  ({ until = Infinity, shown }: Purge) =>
  ({ history, entry }: Selected): boolean =>
    entry.step.time <= until && (!shown || entry.first <= (shown.lastChanges[history.workspace.id] ?? 0))

function wholeShares(store: Store, request: Purge): Shares {
  const { caller, folder, shown } = request
  const isShown = ({ history }: Source): boolean => !shown || history.workspace.id in shown.lastChanges
  const sources = (folder === undefined ? sourcesOf(store, caller, 'everything') : sourcesIn(store, folder)).filter(isShown)
  const selected = sources.flatMap(({ history, filter }) => entriesIn(history, filter)).filter(isAskedFor(request))
  const others = sources.map(({ history }): [History, OldChanges] => {
    const isInside = folder === undefined || isWithin(folder, history.workspace.path)
    return [history, oldChangesOf(request, history, isInside ? undefined : [folder])]
  })
  const shares = sharesOf(store, selected, new Map(others)).map((share) => ({ ...share, takesAll: takesAll(share, shown) }))
  return { shares, selected, misses: [] }
}

function namedShares(store: Store, request: Purge): Shares {
  const own = ownHistory(store, request.caller)
  const placesOf = new Map<History, string[]>()
  /** In the order in which they were asked for. */
  const hasOthersAt: boolean[] = []
  const found = selectEntries(store, request.caller, request, (place) => {
    const histories = [...new Set([...relatedHistories(store, place), ...(own ? [own] : [])])]
    for (const history of histories) placesOf.set(history, [...(placesOf.get(history) ?? []), place])
    const entries = histories.flatMap((history) => versionsAt({ history, filter: {} }, place))
    if (entries.length === 0) {
      hasOthersAt.push(histories.some((each) => hasOldVersions(each, oldChangesOf(request, each, [place]))))
    }
    return entries
  })
  const selected = found.selected.filter(isAskedFor(request))
  const others = new Map(placesOf.entries().map(([history, places]) => [history, oldChangesOf(request, history, places)]))
  // A path can have old versions and no entry.
  const misses = found.misses.filter(({ failure }) => failure.code !== 'nothing-kept' || !hasOthersAt.shift())
  return { shares: sharesOf(store, selected, others), selected, misses }
}

function sharesOf(store: Store, selected: Selected[], others: Map<History, OldChanges> = new Map()): Share[] {
  const byHistory = Map.groupBy([...selected, ...twinsOf(store, selected)], ({ history }) => history)
  return [...new Set([...byHistory.keys(), ...others.keys()])].map((history) => ({
    history,
    selected: byHistory.get(history) ?? [],
    others: others.get(history),
  }))
}

/** The same losses as nested workspaces have recorded them. */
function twinsOf(store: Store, selected: Selected[]): Selected[] {
  return [...Map.groupBy(selected, ({ history }) => history)].flatMap(([own, some]) => {
    const related = relatedHistories(store, own.workspace.path).filter((history) => history !== own)
    if (related.length === 0) return []
    const ids = new Set(selected.map(({ entry }) => entry.id))
    const keys = new Set(some.filter(({ entry, path }) => path === entry.path).map(({ entry }) => twinKey(entry)))
    return related.flatMap((history) =>
      findEntries(history, { actor: 'outside', within: [own.workspace.path] })
        .filter((entry) => keys.has(twinKey(entry)) && !ids.has(entry.id))
        .map((entry) => whole(history, entry)),
    )
  })
}

/** A workspace that is gone has no present files whose copies would have to stay. */
function takesAll(share: Share, shown: Shown | undefined): boolean {
  const { state, lastUse } = presenceOf(share.history)
  const wasShown = shown?.gone.includes(share.history.workspace.path) ?? true
  return state === 'gone' && wasShown && lastUse <= (wholeUntil(share) ?? -Infinity)
}

function hasOthersIn(share: Share): boolean {
  const { history, others } = share
  const until = wholeUntil(share)
  const hasSetAside = until === Infinity && setAsideIn(history.folder).length > 0
  return (
    hasSetAside ||
    (until !== undefined && hasCommands(history, until)) ||
    (others !== undefined && hasOldVersions(history, others))
  )
}

const spaceOf = (store: Store, share: Share): number =>
  share.takesAll ? spaceOfWorkspace(store, share.history.workspace) : spaceOfShare(share)

const MB = 1 << 20

/**
 * The size to show for a purge. For a file of one byte, "1 MB comes free" would only puzzle. So for small files SQLite's log is
 * left out, and so is the rest of their disk blocks while that is under 1 MB.
 */
export function shownSize(freed: number, selected: Selected[], otherFiles: number = 0): number {
  const own = sumOf(selected, sizeOfSelected) + otherFiles
  const histories = new Set(selected.map(({ history }) => history))
  const logs = sumOf([...histories], ({ file }) => inspect(`${file}-wal`)?.size ?? 0)
  return own < MB && freed - logs < own + MB ? Math.min(freed, own) : freed
}

/** One history's failure does not stop the rest. */
function eachShare<Result>(shares: Share[], work: (share: Share) => Result): { results: Result[]; failures: Miss[] } {
  const results: Result[] = []
  const failures: Miss[] = []
  for (const share of shares) {
    try {
      results.push(work(share))
    } catch (error) {
      logFailure('purging a history', error)
      failures.push({ path: share.history.workspace.path, failure: failureOf(error) })
    }
  }
  return { results, failures }
}

function purgeShares(engines: Engines, caller: Caller, shares: Share[], selected: Selected[]): Purged & { failures: Miss[] } {
  const { results, failures } = eachShare(shares, (share): Purged => {
    const { history } = share
    if (share.takesAll) {
      forget(engines, history.workspace)
      return { results: share.selected.map(({ entry, path }) => ({ id: entry.id, path })), holders: [] }
    }
    return engines.with(history, (engine) => {
      // A file that is gone from the disk but still in the snapshot would keep its bytes alive.
      catchUpUnlessGone(engine, caller)
      return engine.exclusively(() => purgeShare(share))
    })
  })
  const ids = new Set(selected.map(({ entry }) => entry.id))
  return {
    results: results.flatMap((each) => each.results).filter(({ id }) => ids.has(id)),
    holders: results.flatMap(({ holders }) => holders),
    failures,
  }
}

/** The bytes that `purgeSelected` would free. */
export const spaceOfSelected = (store: Store, selected: Selected[]): number => sumOf(sharesOf(store, selected), spaceOfShare)

/** One failure does not stop the rest. */
export function purgeSelected(engines: Engines, caller: Caller, selected: Selected[]): Purged {
  const { results, holders, failures } = purgeShares(engines, caller, sharesOf(engines.store, selected), selected)
  const failed = failures.flatMap(({ path: workspace, failure }) =>
    selected.flatMap(({ history, entry, path }) => (history.workspace.path === workspace ? { id: entry.id, path, failure } : [])),
  )
  return { results: [...results, ...failed], holders }
}
