/** What the store holds, and whether it is sound. */
import type { Gap } from '../base/sentences.ts'
import { type Caller, limitsFor } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { changesInDoubt } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { totalsOf } from '../store/listing.ts'
import { sumOf } from '../base/lists.ts'
import { pathBefore } from '../store/model.ts'
import { contentsInUse, faultsIn } from '../store/space.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import { gapOnDisk } from '../store/versions.ts'

/** Which histories a request is for: the caller's own, or all. */
export interface WhichHistories {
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

export function historiesFor({ store }: Engines, { caller, all }: WhichHistories): History[] {
  return all ? store.all() : [ownHistory(store, caller) ?? []].flat()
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

export function status(engines: Engines, request: WhichHistories): StoreStatus {
  const histories = historiesFor(engines, request)
  const totals = histories.map(totalsOf)
  return {
    entries: sumOf(totals, ({ entries }) => entries),
    bytes: sumOf(totals, ({ bytes }) => bytes),
    steps: sumOf(totals, ({ steps }) => steps),
    historyBytes: sumOf(histories, ({ size }) => size),
    budget: sumOf(histories, (history) => history.budget(limitsFor(history, request.caller).budget)),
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
export function verify(engines: Engines, request: WhichHistories): Verified {
  const results = historiesFor(engines, request).map((history) => {
    const engine = engines.of(history)
    catchUpIfPossible(engine, request.caller)
    return engine.exclusively(() => verifyOne(engine))
  })
  return {
    contents: sumOf(results, ({ contents }) => contents),
    mended: sumOf(results, ({ mended }) => mended),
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
  const nodes = damaged.size > 0 ? [...engine.snapshot.root.walk()] : []
  const inWorkspace = nodes.filter(({ content }) => content !== undefined && damaged.has(content))
  if (inWorkspace.length > 0) engine.capture.force(inWorkspace)
  const mended = [...damaged].filter((id) => contents.check(id)).length
  return { contents: ids.length, mended, damage: [...faults.map((detail) => ({ path: file, detail })), ...knownDamage(history)] }
}
