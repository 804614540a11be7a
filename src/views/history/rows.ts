/** The History view, one level at a time. */
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory, requireHistory } from '../../calls/sources.ts'
import { changesMatching } from '../../store/changes.ts'
import { needleOf } from '../../store/conditions.ts'
import { changeRows, summaryOf } from './folds.ts'
import { stepRows, topRows } from './turns.ts'
import type { Branch, HistoryRow, StepsSummary } from './types.ts'

export interface HistoryLevel {
  nodes: HistoryRow[]
  /** At the top, where nobody counts, one more than is shown if there are more. */
  total: number
}

export function historyRows(
  { store }: Engines,
  { caller, steps = [], listsSteps, fold, query, limit }: { caller: Caller; query: string; limit: number } & Branch,
): HistoryLevel {
  const history = ownHistory(store, caller)
  if (!history) return { nodes: [], total: 0 }
  if (steps.length === 0) {
    const { rows, hasMore } = history.read(() => topRows(history, caller, query, limit))
    return { nodes: rows, total: rows.length + Number(hasMore) }
  }
  if (listsSteps) {
    const rows = stepRows(history, caller, steps, query)
    return { nodes: rows.slice(0, limit), total: rows.length }
  }
  const matches = needleOf(query) ? new Set(changesMatching(history, steps, query)) : undefined
  const { rows, total } = changeRows(history, steps, { fold, matches, limit })
  // A step's changes are also listed under its turn's total.
  const owner = `${steps[0]}${steps.length > 1 ? '+' : ''}`
  return { nodes: rows.map((row) => ({ ...row, ref: `${owner} ${row.ref}` })), total }
}

export function stepsSummary({ store }: Engines, { caller, steps }: { caller: Caller; steps: number[] }): StepsSummary {
  return summaryOf(requireHistory(store, caller), steps)
}
