/** What is shown around the panel: its figures, the lines under turns and calls in the chat, and the list of sessions. */
import { join } from 'node:path'
import { groupsBy, sumOf } from '../base/lists.ts'
import { shortPath } from '../base/paths.ts'
import { type Caller, CLI_SESSION, limitsFor, locationFor } from '../calls/caller.ts'
import { type Engine, engineOf, type Engines } from '../calls/engine.ts'
import { ownHistory, type Scope, sourcesOf } from '../calls/sources.ts'
import { type GuardEvent, guardEventsOf } from '../store/guard-events.ts'
import type { History } from '../store/history.ts'
import { hookSessionsIn, SessionFiles } from '../store/hook-sessions.ts'
import { countLostPaths, lossesByStep, type RecentSession, recentSessions } from '../store/listing.ts'
import { linkedFoldersOf } from '../store/outer-roots.ts'
import { coveredFiles } from '../store/snapshot-rows.ts'
import { findSteps } from '../store/steps.ts'
import { prepareFolder, sessionFolderPath } from '../store/trash/session-folders.ts'
import { handPlacedIn } from './entries.ts'
import { shortNames } from './history/names.ts'
import { standingOf } from './history/standing.ts'
import type { CallLoss, ChatLines } from './history/types.ts'
import type { Coverage } from './trash/types.ts'

const MOST_EVENTS = 100

export interface Summary {
  /** How many paths of the session can be restored. */
  count: number
  chat: ChatLines
  /** The latest first. */
  guard: { total: number; events: GuardEvent[] }
  coverage?: Coverage
}

/** A summary is worked out again only after its history has changed. */
const known = new WeakMap<History, { writes: number; summaries: Map<string, Summary> }>()

export function summary(engines: Engines, { caller }: { caller: Caller }): Summary {
  const history = ownHistory(engines.store, caller)
  if (!history) return { count: 0, chat: { turns: [], calls: [] }, guard: { total: 0, events: [] } }
  const { session } = caller
  const { budget } = limitsFor(history, caller)
  const { writes } = history
  const earlier = known.get(history)
  const summaries = earlier?.writes === writes ? earlier.summaries : new Map<string, Summary>()
  const key = `${budget} ${session}`
  const result = summaries.get(key) ?? {
    count: countLostPaths(history, { conversation: caller }),
    chat: chatLinesOf(history, caller),
    guard: guardEventsOf(history, session, MOST_EVENTS),
    coverage: coverageOf(engines.of(history), budget),
  }
  known.set(history, { writes, summaries: summaries.set(key, result) })
  return result
}

/** Changes when any process changes a history, or when a file is placed in the trash of `shown` by hand. */
export function stamp({ store }: Engines, { shown }: { shown?: { caller: Caller; scope: Scope } }): string {
  const sources = shown ? sourcesOf(store, shown.caller, shown.scope) : []
  const byHand = sources.flatMap((source) => handPlacedIn(source)).map(({ id, size }) => `${id}:${size}`)
  return [...store.all().map(({ writesByOthers }) => writesByOthers), ...byHand].join()
}

/** The session folder now in effect. With `creates`, its `files/`, which then exists. */
export function sessionFolder(engines: Engines, { caller, creates }: { caller: Caller; creates?: boolean }): string {
  const { history } = engineOf(engines, caller)
  const location = locationFor(history, caller)
  if (!creates) return sessionFolderPath(history, caller.session, location)
  return join(history.exclusively(() => prepareFolder(history, caller.session, location)).path, 'files')
}

const MOST_EXAMPLES = 20

/** Undefined before the first scan. It reads the table, and needs no lock. */
export function coverageOf({ history, projects }: Engine, budget: number): Coverage | undefined {
  const { workspace } = history
  const covered = coveredFiles(history)
  if (!covered) return undefined
  const tooLarge = linkedFoldersOf(history).flatMap(({ path, wasTooLarge }) =>
    wasTooLarge ? { gap: 'partial' as const, path } : [],
  )
  const gaps = [...Map.groupBy([...covered.leftOut, ...tooLarge], ({ gap }) => gap)].map(([cause, own]) => ({
    cause,
    count: own.length,
    examples: own.slice(0, MOST_EXAMPLES).map(({ path }) => shortPath(workspace.path, path)),
  }))
  return {
    projects: projects?.map((path) => shortPath(workspace.path, path)),
    files: covered.files,
    budget: history.budget(budget),
    gaps,
  }
}

/** Older turns of a longer session are reached through the panel. */
const MOST_STEPS = 2000
const MOST_NAMES = 3

export function chatLinesOf(history: History, caller: Caller): ChatLines {
  const newest = findSteps(history, { conversation: caller, hasCall: true, order: 'newest', limit: MOST_STEPS + 1 })
  // Undo under a turn must never take back only the part of it that was read.
  const steps = newest.filter(({ turn }) => newest.length <= MOST_STEPS || turn !== newest.at(-1)?.turn).toReversed()
  const losses = lossesByStep(
    history,
    steps.map(({ id }) => id),
    MOST_NAMES,
  )
  const calls = groupsBy(steps, ({ turn, call }) => `${turn} ${call}`).flatMap((own): CallLoss | [] => {
    const { turn, call } = own[0]
    const lost = own.flatMap(({ id }) => losses.get(id) ?? [])
    if (call === undefined || lost.length === 0) return []
    const sum = (key: 'deleted' | 'count' | 'restored' | 'kept'): number => sumOf(lost, (each) => each[key])
    return {
      turn,
      call,
      names: shortNames(lost.flatMap(({ paths }) => paths).slice(0, MOST_NAMES)),
      deleted: sum('deleted'),
      overwritten: sum('count') - sum('deleted'),
      notKept: sum('count') - sum('restored') - sum('kept'),
      isRestored: sum('kept') === 0 && sum('restored') > 0,
      standing: standingOf(history, own),
    }
  })
  const turns = [...Map.groupBy(steps, ({ turn }) => turn)].flatMap(([turn, own]) =>
    turn === undefined ? [] : { turn, standing: standingOf(history, own) },
  )
  return { turns, calls }
}

const MOST_CONVERSATIONS = 200

/** One that has changed nothing has no time, and a title only while its turn runs. */
export type Conversation = Partial<RecentSession> & { id: string }

/** For a page that has no host to list them. The most recent first, and then the terminal agents' that have changed nothing. */
export function conversations({ store }: Engines, { caller }: { caller: Caller }): Conversation[] {
  const history = ownHistory(store, caller)
  const recent = history ? recentSessions(history, CLI_SESSION, MOST_CONVERSATIONS) : []
  const unchanged = hookSessionsIn(store.home, caller.configuration.workspace)
    .filter((id) => !history || findSteps(history, { session: id, hasCall: true, limit: 1 }).length === 0)
    .map((id): Conversation => ({ id, title: new SessionFiles(store.home, id).message }))
    .toSorted((a, b) => Number(b.title !== undefined) - Number(a.title !== undefined))
  return [...recent, ...unchanged].map((each) => ({
    ...each,
    agent: each.agent ?? new SessionFiles(store.home, each.id).session?.agent,
  }))
}
