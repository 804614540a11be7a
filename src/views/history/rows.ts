/** The History view, one level at a time. */
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory, requireHistory } from '../../calls/sources.ts'
import { changesMatching } from '../../store/changes.ts'
import { needleOf } from '../../store/conditions.ts'
import type { History } from '../../store/history.ts'
import type { Step } from '../../store/model.ts'
import { Reversals } from '../../store/reversals.ts'
import { findSteps, messageOf } from '../../store/steps.ts'
import { otherSessionOf } from '../steps.ts'
import { changeRows, summaryOf } from './folds.ts'
import { describeStep, standingOf } from './standing.ts'
import type { Branch, HistoryRow, StepsRow, StepsSummary } from './types.ts'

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

const STEPS_AT_ONCE = 500

const isInTurn = ({ turn, call }: Step): boolean => turn !== undefined && call !== undefined
const isOutside = ({ actor, call }: Step): boolean => actor === 'outside' && call === undefined

function* newestFirst(history: History, query: string): Generator<Step> {
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const steps = findSteps(history, { below, query, order: 'newest', limit: STEPS_AT_ONCE })
    yield* steps
    if (steps.length < STEPS_AT_ONCE) return
    below = steps.at(-1)!.id
  }
}

/** The newest turns that have a step which matches, and between them the steps that belong to no turn. */
export function topRows(history: History, caller: Caller, query: string, limit: number): { rows: StepsRow[]; hasMore: boolean } {
  const groups: Step[][] = []
  const turns = new Set<string>()
  let later: Step | undefined
  for (const step of newestFirst(history, query)) {
    const key = `${step.session} ${step.turn}`
    if (isInTurn(step)) {
      const { session, turn } = step
      if (!turns.has(key)) groups.push(findSteps(history, { session, turn, hasCall: true, order: 'newest' }))
      turns.add(key)
    } else if (later && isOutside(later) && isOutside(step) && later.label === step.label && !query.trim()) {
      groups.at(-1)!.push(step)
    } else groups.push([step])
    later = step
    if (groups.length > limit) break
  }
  const reversals = new Reversals(history)
  const rows = groups.slice(0, limit).map((steps): StepsRow => {
    const row = rowOf(history, caller, reversals, steps.toReversed())
    const [{ session, turn }] = steps as [Step]
    if (!isInTurn(steps[0]!)) return row
    const branch = { ...row.branch, listsSteps: true }
    return { ...row, row: 'turn', ref: `turn ${steps.at(-1)!.id}`, title: messageOf(history, session!, turn!), turn, branch }
  })
  return { rows, hasMore: groups.length > limit }
}

/** In the order in which they ran, as in the chat. */
export function stepRows(history: History, caller: Caller, ids: number[], query: string): StepsRow[] {
  const reversals = new Reversals(history)
  const steps = findSteps(history, { ids, query, order: 'oldest' })
  const total: StepsRow[] =
    steps.length > 1 && !query.trim()
      ? [{ ...rowOf(history, caller, reversals, steps), row: 'total', ref: `total ${ids[0]}`, title: '' }]
      : []
  return [...total, ...steps.map((step) => rowOf(history, caller, reversals, [step]))]
}

function rowOf(history: History, caller: Caller, reversals: Reversals, steps: Step[]): StepsRow {
  const [first] = steps as [Step]
  const standing = standingOf(reversals, steps)
  return {
    row: 'step',
    ref: `step ${first.id}`,
    branch: { steps: standing.steps },
    ...describeStep(history, reversals, first),
    time: steps.at(-1)!.time,
    standing,
    isUncertain: steps.some(({ isUncertain }) => isUncertain),
    otherSession: otherSessionOf(caller, first),
  }
}
