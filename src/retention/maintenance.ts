/** The state of the store, checking it, and tidying it. */
import type { Gap } from '../base/sentences.ts'
import { sizeOfTree } from '../base/tree.ts'
import { type Caller, limitsFor, rememberedLimits } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import { hasAbandonedWork, recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { changesInDoubt, lastChange } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { totalsOf } from '../store/listing.ts'
import { pathBefore } from '../store/model.ts'
import { contentsInUse, faultsIn, isScrubDue } from '../store/space.ts'
import { sessionsIn } from '../store/steps.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import { gapOnDisk } from '../store/versions.ts'
import { expire } from './purge-requests.ts'
import { tidyHistory } from './upkeep.ts'

export interface Maintain {
  caller: Caller
  all?: boolean
}

export interface Damage {
  path: string
  /** The step that displaced the damaged version. Absent if it is the database itself that is damaged. */
  step?: number
  gap?: Gap
  detail?: string
}

const total = <Item>(items: Item[], count: (item: Item) => number): number => items.reduce((sum, item) => sum + count(item), 0)

function historiesFor({ store }: Engines, { caller, all }: Maintain): History[] {
  return all ? store.all() : [ownHistory(store, caller) ?? []].flat()
}

/** Finishes what crashes have left open in any workspace: that may be why DSH will not start. */
export function recoverAll(engines: Engines): void {
  for (const history of engines.store.all().filter(hasAbandonedWork)) {
    const engine = engines.of(history)
    engine.exclusively(() => recover(engine))
  }
}

/** Plain copies that are gone, and content that has been found damaged. It reads no content. */
function knownDamage(history: History): Damage[] {
  return changesInDoubt(history).flatMap((change) => {
    history.monitor.tick()
    const gap = gapOnDisk(history, change.before)
    return gap ? { path: pathBefore(change), step: change.step, gap } : []
  })
}

export interface StoreStatus {
  entries: number
  bytes: number
  steps: number
  historyBytes: number
  budget: number
  folders: string[]
  damage: Damage[]
}

export function status(engines: Engines, request: Maintain): StoreStatus {
  const histories = historiesFor(engines, request)
  const totals = histories.map(totalsOf)
  return {
    entries: total(totals, ({ entries }) => entries),
    bytes: total(totals, ({ bytes }) => bytes),
    steps: total(totals, ({ steps }) => steps),
    historyBytes: total(histories, ({ size }) => size),
    budget: total(histories, (history) => history.budget(limitsFor(history, request.caller).budget)),
    folders: histories.flatMap(sessionFolders).map(({ path }) => path),
    damage: histories.flatMap(knownDamage),
  }
}

export interface Verified {
  contents: number
  /** Damaged content that a file in the workspace still had. */
  mended: number
  damage: Damage[]
}

/** Checks all content against its hash. */
export function verify(engines: Engines, request: Maintain): Verified {
  const results = historiesFor(engines, request).map((history) => {
    const engine = engines.of(history)
    catchUpIfPossible(engine, request.caller)
    return engine.exclusively(() => verifyOne(engine))
  })
  return {
    contents: total(results, ({ contents }) => contents),
    mended: total(results, ({ mended }) => mended),
    damage: results.flatMap(({ damage }) => damage),
  }
}

function verifyOne(engine: Engine): Verified {
  const { history } = engine
  const { contents, file } = history
  const faults = faultsIn(history)
  const ids = contentsInUse(history)
  const damaged = new Set(
    ids.filter((id, done) => {
      history.monitor.report('verifying', done, ids.length)
      return !contents.check(id)
    }),
  )
  // Storing the same bytes again mends them.
  const inWorkspace =
    damaged.size > 0
      ? engine.snapshot.root
          .walk()
          .filter(({ content }) => damaged.has(content!))
          .toArray()
      : []
  if (inWorkspace.length > 0) engine.capture.force(inWorkspace)
  const mended = [...damaged].filter((id) => contents.check(id)).length
  return { contents: ids.length, mended, damage: [...faults.map((detail) => ({ path: file, detail })), ...knownDamage(history)] }
}

/** Folds, thins and compacts now. Returns the size of the histories before and after. */
export function tidy(engines: Engines, request: Maintain): { before: number; after: number } {
  const histories = historiesFor(engines, request)
  const size = (): number => histories.reduce((sum, history) => sum + sizeOnDisk(history), 0)
  const before = size()
  for (const history of histories) {
    const engine = engines.of(history)
    catchUpIfPossible(engine, request.caller)
    tidyHistory(engine, limitsFor(history, request.caller).budget).forEach(() => {})
  }
  return { before, after: size() }
}

/** The history and its session folders. */
function sizeOnDisk(history: History): number {
  return [history.folder, ...sessionFolders(history).map(({ path }) => path)].reduce(
    (sum, folder) => sum + sizeOfTree(folder, history.monitor),
    0,
  )
}

/** The sessions of each workspace that has a history, by its id. */
export function sessions({ store }: Engines): [workspace: string, sessions: string[]][] {
  return store.all().map((history) => [history.workspace.id, sessionsIn(history)])
}

/** Purges what has expired in one workspace, and tidies it. `days` is the retention of each session that has one. */
export function upkeep(engines: Engines, { workspace, days }: { workspace: string; days: Map<string, number> }): void {
  const history = engines.store.existing(engines.store.workspaces.get(workspace))
  if (!history) return
  expire(engines, history, days)
  const tidied = history.getMeta<number>('tidied')
  if (tidied === lastChange(history) && !isScrubDue(history)) return
  tidyHistory(engines.of(history), rememberedLimits(history)?.budget ?? 0).forEach(() => {})
  history.exclusively(() => history.setMeta('tidied', lastChange(history)))
}
