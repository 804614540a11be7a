/** The History view, one level at a time. */
import type { Engines } from '../../calls/engine.ts'
import { IDS } from '../../store/space.ts'
import type { Caller } from '../../calls/caller.ts'
import { needleOf, pathCondition } from '../search.ts'
import { ownHistory, requireHistory } from '../../calls/sources.ts'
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
    const { rows, hasMore } = history.db.read(() => topRows(history, caller, query, limit))
    return { nodes: rows, total: rows.length + Number(hasMore) }
  }
  if (listsSteps) {
    const rows = stepRows(history, caller, steps, query)
    return { nodes: rows.slice(0, limit), total: rows.length }
  }
  const sql = `SELECT m.id FROM changes m WHERE m.step IN ${IDS} AND ${pathCondition(history, query, history.workspace.path)}`
  const matches = needleOf(query) ? new Set(history.db.column<number>(sql, JSON.stringify(steps))) : undefined
  const { rows, total } = changeRows(history, steps, { fold, matches, limit })
  // A step's changes are also listed under its turn's total.
  const owner = `${steps[0]}${steps.length > 1 ? '+' : ''}`
  return { nodes: rows.map((row) => ({ ...row, ref: `${owner} ${row.ref}` })), total }
}

export function stepsSummary({ store }: Engines, { caller, steps }: { caller: Caller; steps: number[] }): StepsSummary {
  return summaryOf(requireHistory(store, caller), steps)
}
