/** What the user is told once a turn is over. */
import { hasOutputsName } from '../base/output.ts'
import { shortPath } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { recover } from '../calls/end.ts'
import type { Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { effectOfSteps } from '../store/flips.ts'
import { findSteps } from '../store/steps.ts'
import { turnOf } from '../store/turns.ts'
import { assess } from './history/assess.ts'
import { summaryOf } from './history/folds.ts'
import type { StepsSummary } from './history/types.ts'

export interface TurnNews {
  /** As in `t7`. */
  number: number
  lastStep: number
  summary: StepsSummary
}

/** Undefined if the turn has no step after `told`, or has in the end changed nothing but logs and build output. */
export function turnNews(
  engines: Engines,
  { caller, turn, told }: { caller: Caller; turn: string; told: number },
): TurnNews | undefined {
  const history = ownHistory(engines.store, caller)
  if (!history) return undefined
  const engine = engines.of(history)
  // A call that the user interrupted has had no end.
  engine.exclusively(() => recover(engine))
  const { session } = caller
  const steps = findSteps(history, { session, turn, hasCall: true, order: 'oldest' }).map(({ id }) => id)
  const lastStep = steps.at(-1) ?? 0
  const number = turnOf(history, session, turn)?.number
  if (lastStep <= told || number === undefined || effectOfSteps(history, steps).isUndone) return undefined
  const { changes, git } = assess(history, steps)
  const isOutput = changes.every(
    ({ routine, path }) => routine === 'ignored' && hasOutputsName(shortPath(history.workspace.path, path)),
  )
  return isOutput && git.length === 0 ? undefined : { number, lastStep, summary: summaryOf(history, steps) }
}
