/** The figures around the panel, and the line under each call in the chat. */
import { join } from 'node:path'
import { shortPath } from '../base/paths.ts'
import { type Caller, limitsFor, locationFor } from '../calls/caller.ts'
import { type Engine, engineOf, type Engines } from '../calls/engine.ts'
import { ownHistory, type Scope, sourcesOf } from '../calls/sources.ts'
import { type GuardEvent, guardEventsOf } from '../store/guard-events.ts'
import type { History } from '../store/history.ts'
import { countLostPaths } from '../store/listing.ts'
import { coveredFiles } from '../store/snapshot-rows.ts'
import { prepareFolder, sessionFolderPath } from '../store/trash/session-folders.ts'
import { outerRepositoryOf } from '../units/git/folders.ts'
import { handPlacedIn } from './entries.ts'
import { chatLinesOf } from './history/chat-lines.ts'
import type { ChatLines } from './history/types.ts'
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
    count: countLostPaths(history, caller),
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
  const gaps = [...Map.groupBy(covered.leftOut, ({ gap }) => gap)].map(([cause, own]) => ({
    cause,
    count: own.length,
    examples: own.slice(0, MOST_EXAMPLES).map(({ path }) => shortPath(workspace.path, path)),
  }))
  return {
    projects: projects?.map((path) => shortPath(workspace.path, path)),
    files: covered.files,
    budget: history.budget(budget),
    gaps,
    outerRepository: outerRepositoryOf(workspace.path),
  }
}
