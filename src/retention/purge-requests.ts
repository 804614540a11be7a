/** The ways to ask for a purge: by id or path, by age, and by expiry. */
import type { Failure } from '../base/errors.ts'
import { isWithin } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { ownHistory, relatedHistories, type Source, sourcesIn, sourcesOf } from '../calls/sources.ts'
import { entriesWhere } from '../store/entries.ts'
import { type History, sqlText } from '../store/history.ts'
import { type Asked, select, type Selected, sizeOfSelected, versionsAt } from '../undo/select-entries.ts'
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

const entriesIn = ({ history, where }: Source): Selected[] =>
  entriesWhere(history, where).map((entry) => ({ history, entry, path: entry.path }))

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
    return [...histories].flatMap((history) => versionsAt({ history, where: '1' }, place))
  })
  const selected = [...found.selected, ...sources.flatMap(entriesIn)].filter(({ entry }) => entry.step.time <= until)
  const others = (history: History): string => {
    const within = isNamed ? places : folder === undefined || isWithin(folder, history.workspace.path) ? undefined : [folder]
    return `s.time <= ${Math.min(until, Number.MAX_SAFE_INTEGER)} AND (${within ? ['0', ...within.map((place) => history.within('c.path', place))].join(' OR ') : '1'})`
  }
  const hasOthers = sources.some(({ history }) => hasVersions(history, others(history)))
  const totals = {
    count: selected.length,
    bytes: selected.reduce((sum, each) => sum + sizeOfSelected(each), 0),
    hasOthers,
    misses: found.misses,
  }
  if (dryRun) return { ...totals, results: [], holders: [] }
  return { ...totals, ...purgeSelected(engines, caller, selected, { others, histories: sources.map(({ history }) => history) }) }
}

/** Whether any change for which an SQL condition on `c` and `s` holds still has its old version. */
function hasVersions({ db }: History, condition: string): boolean {
  const sql = `SELECT 1 FROM steps s CROSS JOIN changes c ON c.step = s.id JOIN versions v ON v.id = c.old_version
    WHERE ${condition} AND v.gap IS NOT 'purged' AND v.id NOT IN (SELECT version FROM snapshot)`
  return db.one(sql) !== undefined
}

const DAY_MS = 86_400_000
/** For what the user deleted or replaced themselves, with no call or job open. */
const OUTSIDE_DAYS = 30

/** The sessions that have steps, with "" for steps that have none. */
export const sessionsIn = ({ db }: History): string[] => [
  '',
  ...db.column<string>('SELECT DISTINCT session FROM steps WHERE session IS NOT NULL'),
]

/** An SQL condition for the steps whose old versions have expired. `days` is the retention of each session that has one. */
function isOldUnder(days: Map<string, number>): string {
  const limits = new Map([...days, ['', Math.min(days.get('') || Infinity, OUTSIDE_DAYS)]])
  const conditions = [...limits].map(
    ([session, count]) => `(coalesce(s.session, '') = ${sqlText(session)} AND s.time < ${Date.now() - count * DAY_MS})`,
  )
  return `(${conditions.join(' OR ')})`
}

/** The entries that have expired under `after`, and not under `before`. */
export function expiring(
  { store }: Engines,
  { workspace, before, after }: { workspace: string } & Record<'before' | 'after', Map<string, number>>,
): Amount {
  const history = store.existing(store.workspaces.get(workspace))
  const sql = `SELECT count(*), total(e.size) FROM steps s CROSS JOIN entries e ON e.step = s.id WHERE ${isOldUnder(after)} AND NOT ${isOldUnder(before)}`
  const [count = 0, bytes = 0] = history?.db.one<[number, number]>(sql) ?? []
  return { count, bytes }
}

export function expire(engines: Engines, history: History, days: Map<string, number>): void {
  const isOld = isOldUnder(days)
  if (!hasVersions(history, isOld)) return
  purgeSelected(engines, undefined, entriesIn({ history, where: isOld }), {
    others: () => isOld,
    isExpiry: true,
    histories: [history],
  })
}
