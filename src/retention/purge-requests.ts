/** The ways to ask for a purge: by id or path, by age, and by expiry. */
import type { Failure } from '../base/errors.ts'
import { isWithin } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { ownHistory, relatedHistories, sourcesIn, sourcesOf } from '../calls/sources.ts'
import type { Cutoffs } from '../store/conditions.ts'
import { type EntryFilter, findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { countNewlyOld, hasOldVersions, type OldChanges } from '../store/purging.ts'
import { type Asked, select, type Selected, sizeOfSelected, versionsAt, whole } from '../undo/select-entries.ts'
import { type Amount, type Purged, purgeSelected } from './purge.ts'

export interface Purge extends Asked {
  caller: Caller
  /** With no ids or paths, the folder whose entries go. Without one, those of all workspaces do. */
  folder?: string
  /** Only what was lost up to this time. */
  until: number
  /** Only count. */
  dryRun?: boolean
}

export interface PurgeResult extends Purged {
  count: number
  bytes: number
  /** There are old versions that are no entries, such as git's own files. */
  hasOthers: boolean
  misses: { path: string; failure: Failure }[]
}

const entriesIn = (history: History, filter: EntryFilter): Selected[] =>
  findEntries(history, filter).map((entry) => whole(history, entry))

export function purge(engines: Engines, { caller, folder, until, dryRun, ...asked }: Purge): PurgeResult {
  const { store } = engines
  const own = ownHistory(store, caller)
  if (own && dryRun) catchUpIfPossible(engines.of(own), caller)
  const isNamed = Boolean(asked.ids?.length || asked.paths?.length)
  const sources = isNamed ? [] : folder === undefined ? sourcesOf(store, caller, 'everything') : sourcesIn(store, folder)
  const places: string[] = []
  const found = select(store, caller, asked, (place) => {
    places.push(place)
    const histories = new Set([...relatedHistories(store, place), ...(own ? [own] : [])])
    return [...histories].flatMap((history) => versionsAt({ history, filter: {} }, place))
  })
  const selected = [...found.selected, ...sources.flatMap(({ history, filter }) => entriesIn(history, filter))].filter(
    ({ entry }) => entry.step.time <= until,
  )
  const others = (history: History): OldChanges => {
    const within = isNamed ? places : folder === undefined || isWithin(folder, history.workspace.path) ? undefined : [folder]
    return { until, within }
  }
  const hasOthers = sources.some(({ history }) => hasOldVersions(history, others(history)))
  const totals = {
    count: selected.length,
    bytes: selected.reduce((sum, each) => sum + sizeOfSelected(each), 0),
    hasOthers,
    misses: found.misses,
  }
  if (dryRun) return { ...totals, results: [], holders: [] }
  return { ...totals, ...purgeSelected(engines, caller, selected, { others, histories: sources.map(({ history }) => history) }) }
}

const DAY_MS = 86_400_000
/** For what the user deleted or replaced themselves, with no call or job open. */
const OUTSIDE_DAYS = 30

/** `days` is the retention of each session that has one. */
function cutoffsFor(days: Map<string, number>): Cutoffs {
  const limits = new Map([...days, ['', Math.min(days.get('') || Infinity, OUTSIDE_DAYS)]])
  return new Map([...limits].map(([session, count]) => [session, Date.now() - count * DAY_MS]))
}

/** The entries that have expired under `after`, and not under `before`. */
export function expiring(
  { store }: Engines,
  { workspace, before, after }: { workspace: string } & Record<'before' | 'after', Map<string, number>>,
): Amount {
  const history = store.existing(store.workspaces.get(workspace))
  return history ? countNewlyOld(history, cutoffsFor(before), cutoffsFor(after)) : { count: 0, bytes: 0 }
}

export function expire(engines: Engines, history: History, days: Map<string, number>): void {
  const old = { olderThan: cutoffsFor(days) }
  if (!hasOldVersions(history, old)) return
  purgeSelected(engines, undefined, entriesIn(history, old), { others: () => old, isExpiry: true, histories: [history] })
}
