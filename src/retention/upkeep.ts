/** Work between calls: after each one, once an hour, and when the user asks for it. */
import { sizeOfTree } from '../base/tree.ts'
import { limitsFor, rememberedLimits } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import { hasAbandonedWork, recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { lastChange } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { sumOf } from '../store/lists.ts'
import { collectGarbage, compact, isScrubDue, scrubIfDue } from '../store/space.ts'
import { thin } from '../store/thinning.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import { expire } from './expire.ts'
import { fold, foldable } from './fold.ts'
import { historiesFor, type WhichHistories } from './verify.ts'

/** A path often gets its newer version a few calls after it was moved. */
const LOOK_BACK = 5000

/** Records calls that have ended, copies what has no copy yet, and folds. It yields often, so that a new call need not wait. */
export function* afterCall(
  engine: Engine,
  budget: number,
  since: number = lastChange(engine.history) - LOOK_BACK,
): Generator<void> {
  engine.exclusively(() => recover(engine))
  yield
  for (; engine.hasFilesToCopy; yield) engine.exclusively(() => engine.capture.next(budget))
  const upTo = lastChange(engine.history)
  if (upTo !== engine.foldedUpTo || since === 0) {
    for (const entry of foldable(engine, Math.min(since, engine.foldedUpTo || since))) yield* fold(engine, entry, budget)
    engine.foldedUpTo = upTo
  }
  engine.syncCopies()
  engine.shareFiles()
  engine.history.emptyLongLog()
  engine.history.refillReserve()
}

/** Folds, thins and compacts. */
function tidyHistory(engine: Engine, budget: number): void {
  const { history } = engine
  afterCall(engine, budget, 0).forEach(() => {})
  engine.exclusively(() =>
    history.withReserve(() => {
      if (history.size > history.budget(budget)) thin(history, history.budget(budget))
      else collectGarbage(history)
      scrubIfDue(history)
      compact(history)
    }),
  )
}

/** Folds, thins and compacts now. Returns the size of the histories before and after. */
export function tidy(engines: Engines, request: WhichHistories): { before: number; after: number } {
  const histories = historiesFor(engines, request)
  const size = (): number => sumOf(histories, sizeOnDisk)
  const before = size()
  for (const history of histories) {
    const engine = engines.of(history)
    catchUpIfPossible(engine, request.caller)
    tidyHistory(engine, limitsFor(history, request.caller).budget)
  }
  return { before, after: size() }
}

/** The history and its session folders. */
function sizeOnDisk(history: History): number {
  const folders = [history.folder, ...sessionFolders(history).map(({ path }) => path)]
  return sumOf(folders, (folder) => sizeOfTree(folder, history.monitor))
}

/** Purges what has expired in one workspace, and tidies it. `days` is the retention of each session that has one. */
export function upkeep(engines: Engines, { workspace, days }: { workspace: string; days: Map<string, number> }): void {
  const history = engines.store.existing(engines.store.workspaces.get(workspace))
  if (!history) return
  expire(engines, history, days)
  const tidied = history.getMeta<number>('tidied')
  if (tidied === lastChange(history) && !isScrubDue(history)) return
  tidyHistory(engines.of(history), rememberedLimits(history)?.budget ?? 0)
  history.exclusively(() => history.setMeta('tidied', lastChange(history)))
}

/** Finishes what crashes have left open in any workspace: that may be why DSH will not start. */
export function recoverAll(engines: Engines): void {
  for (const history of engines.store.all().filter(hasAbandonedWork)) {
    const engine = engines.of(history)
    engine.exclusively(() => recover(engine))
  }
}
