/** Marks in their places among the History's rows, and the points that a comparison offers. */
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownHistory } from '../../calls/sources.ts'
import type { History } from '../../store/history.ts'
import { keyOf, type Mark, marksOf } from '../../store/marks.ts'
import type { Step } from '../../store/model.ts'
import { findSteps } from '../../store/steps.ts'
import { turnOfStep } from '../../store/turns.ts'
import { describeStep } from './standing.ts'
import type { MarkRow, OfferedPoint, StepsRow } from './types.ts'

const MOST_OFFERED_STEPS = 200

/** Newest first. */
export function marksMatching(history: History, query: string): Mark[] {
  return marksOf(history)
    .filter(({ name }) => keyOf(name).includes(keyOf(query)))
    .toReversed()
}

/** Whether it has some of `steps` on both sides. */
export const liesIn = ({ lastStep }: Mark, steps: number[]): boolean =>
  steps.some((id) => id <= lastStep) && steps.some((id) => id > lastStep)

/**
 * Puts each mark above the newest row that had begun when it was set. Both lists are newest first. Marks that are older
 * than all rows are left out if more rows are to come. `level` keeps the refs of two lists apart.
 */
export function withMarks(
  rows: StepsRow[],
  marks: Mark[],
  { level, hasMore = false }: { level: string; hasMore?: boolean },
): (StepsRow | MarkRow)[] {
  const above = Map.groupBy(marks, ({ lastStep }) => rows.find(({ standing }) => standing.steps.some((id) => id <= lastStep)))
  const marksAbove = (row: StepsRow | undefined): MarkRow[] =>
    (above.get(row) ?? []).map((mark) => ({
      row: 'mark',
      ref: `mark ${level} ${mark.name}`,
      name: mark.name,
      time: mark.time,
      during: row && liesIn(mark, row.standing.steps) ? row.turnNumber : undefined,
    }))
  return [...rows.flatMap((row) => [...marksAbove(row), row]), ...(hasMore ? [] : marksAbove(undefined))]
}

/** All marks and the newest steps, newest first. A turn stands for its first step. */
export function offeredPoints({ store }: Engines, { caller }: { caller: Caller }): OfferedPoint[] {
  const history = ownHistory(store, caller)
  if (!history) return []
  const pointBefore = (step: Step): OfferedPoint => {
    const own = turnOfStep(history, step)
    const first = own && findSteps(history, { session: own.session, turn: own.turn, order: 'oldest', limit: 1 })[0]
    return own && first?.id === step.id
      ? { kind: 'turn', number: own.number, cause: 'call', title: own.message }
      : { kind: 'step', number: step.id, ...describeStep(history, step) }
  }
  return history.read(() => {
    const marks = marksMatching(history, '').map(({ name, lastStep }) => ({
      after: lastStep,
      point: { kind: 'mark', name } as const,
    }))
    const steps = findSteps(history, { order: 'newest', limit: MOST_OFFERED_STEPS }).map((step) => ({
      after: step.id - 1,
      point: pointBefore(step),
    }))
    return [...steps, ...marks].toSorted((a, b) => b.after - a.after).map(({ point }) => point)
  })
}
