/** Work between calls. It comes in slices, so that a call which arrives meanwhile need not wait for all of it. */
import { lastChange } from '../store/changes.ts'
import { collectGarbage, compact, scrubIfDue } from '../store/space.ts'
import { thin } from '../store/thinning.ts'
import type { Engine } from '../calls/engine.ts'
import { fold, foldable } from './fold.ts'
import { recover } from '../calls/end.ts'

/** A path often gets its newer version a few calls after it was moved. */
const LOOK_BACK = 5000

/** Records calls that have ended, copies what has no copy yet, and folds. */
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
export function* tidyHistory(engine: Engine, budget: number): Generator<void> {
  const { history } = engine
  yield* afterCall(engine, budget, 0)
  engine.exclusively(() =>
    history.withReserve(() => {
      if (history.size > history.budget(budget)) thin(history, history.budget(budget))
      else collectGarbage(history)
      scrubIfDue(history)
      compact(history)
    }),
  )
}
