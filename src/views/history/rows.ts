/** The History view, one level at a time. */
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory, requireHistory } from '../../calls/sources.ts'
import { changesMatching } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { isSome, lastOf, type Some } from '../../base/lists.ts'
import type { Step } from '../../store/model.ts'
import { needleOf } from '../../store/search.ts'
import { findSteps, stepOf } from '../../store/steps.ts'
import { messageOf, turnOfStep } from '../../store/turns.ts'
import { areListedAsOne, otherSessionOf } from '../steps.ts'
import { changeRows, summaryOf } from './folds.ts'
import { liesIn, marksMatching, withMarks } from './marks.ts'
import { describeStep, standingOf } from './standing.ts'
import type { Between, Branch, HistoryRow, StepsRow, StepsSummary } from './types.ts'

export interface HistoryLevel {
  nodes: HistoryRow[]
  /** The top level is not counted. There this is the number of `nodes`, and one more if older rows follow. */
  total: number
}

export function historyRows(
  { store }: Engines,
  { caller, steps = [], between, listsSteps, fold, query, limit }: { caller: Caller; query: string; limit: number } & Branch,
): HistoryLevel {
  const history = ownHistory(store, caller)
  if (!history) return { nodes: [], total: 0 }
  if (between) {
    const { rows, total } = changeRows(history, between, { fold, limit })
    return { nodes: rows, total }
  }
  if (steps.length === 0) return history.read(() => topRows(history, caller, query, limit))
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
  const history = requireHistory(store, caller)
  const first = stepOf(history, steps[0] ?? 0)
  return { ...summaryOf(history, steps), turnNumber: first && turnOfStep(history, first)?.number }
}

export function comparison({ store }: Engines, { caller, from, to }: { caller: Caller } & Between): StepsSummary {
  return summaryOf(requireHistory(store, caller), { from, to })
}

const STEPS_AT_ONCE = 500

const isInTurn = (step: Step): step is Step & { session: string; turn: string } =>
  step.session !== undefined && step.turn !== undefined && step.call !== undefined

function* newestFirst(history: History, query: string): Generator<Step> {
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const steps = findSteps(history, { below, query, order: 'newest', limit: STEPS_AT_ONCE })
    yield* steps
    const last = steps[STEPS_AT_ONCE - 1]
    if (!last) return
    below = last.id
  }
}

/**
 * The newest turns that have a step which matches, and between them the steps that belong to no turn. Without a query
 * it reads no change, so it is quick in any history.
 */
function topRows(history: History, caller: Caller, query: string, limit: number): HistoryLevel {
  // Each group has its newest step first.
  const groups: Step[][] = []
  const turns = new Set<string>()
  const marks = marksMatching(history, query)
  const joins = (step: Step, next: Step): boolean =>
    areListedAsOne(step, next) && !marks.some((mark) => liesIn(mark, [step.id, next.id]))
  let later: Step | undefined
  for (const step of newestFirst(history, query)) {
    if (isInTurn(step)) {
      const { session, turn } = step
      if (!turns.has(`${session} ${turn}`)) groups.push(findSteps(history, { session, turn, hasCall: true, order: 'newest' }))
      turns.add(`${session} ${turn}`)
    } else if (later && joins(step, later) && !query.trim()) {
      groups.at(-1)?.push(step)
    } else groups.push([step])
    later = step
    if (groups.length > limit) break
  }
  const shown = groups.slice(0, limit).map((steps) => steps.toReversed())
  const rows = shown.filter(isSome).map((steps): StepsRow => {
    const row = rowOf(history, caller, steps)
    const [first] = steps
    if (!isInTurn(first)) return row
    const { id, session, turn } = first
    return {
      ...row,
      row: 'turn',
      ref: `turn ${id}`,
      title: messageOf(history, session, turn),
      turn,
      turnNumber: turnOfStep(history, first)?.number,
      branch: { ...row.branch, listsSteps: true },
    }
  })
  const hasMore = groups.length > limit
  const nodes = withMarks(rows, marks, { level: 'top', hasMore })
  return { nodes, total: nodes.length + Number(hasMore) }
}

/** In the order in which they ran, as in the chat. */
function stepRows(history: History, caller: Caller, ids: number[], query: string): HistoryRow[] {
  const steps = findSteps(history, { ids, query, order: 'oldest' })
  const marks = marksMatching(history, query).filter((mark) => liesIn(mark, ids))
  const newest = steps.map((step) => rowOf(history, caller, [step])).toReversed()
  const rows = withMarks(newest, marks, { level: String(ids[0]) }).toReversed()
  if (!isSome(steps) || steps.length === 1 || query.trim()) return rows
  return [{ ...rowOf(history, caller, steps), row: 'total', ref: `total ${ids[0]}`, title: '' }, ...rows]
}

function rowOf(history: History, caller: Caller, steps: Some<Step>): StepsRow {
  const [first] = steps
  const standing = standingOf(history, steps)
  return {
    row: 'step',
    ref: `step ${first.id}`,
    branch: { steps: standing.steps },
    ...describeStep(history, first),
    time: lastOf(steps).time,
    standing,
    isUncertain: steps.some(({ isUncertain }) => isUncertain),
    otherSession: otherSessionOf(caller, first),
  }
}
