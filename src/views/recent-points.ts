/** The points that a person is offered: the newest turns, and the marks. */
import type { History } from '../store/history.ts'
import { marksOf } from '../store/marks.ts'
import { findSteps } from '../store/steps.ts'
import { newestTurns } from '../store/turns.ts'

export interface RecentPoint {
  kind: 'turn' | 'mark'
  name: string
  /** How to type it so that it cannot be taken for another kind of point. */
  typed: string
  time: number
  /** A turn's prompt. */
  message: string
}

const MOST_TURNS = 50

/** Newest first. */
export function recentPoints(history: History): RecentPoint[] {
  const turns = newestTurns(history, MOST_TURNS).flatMap(({ number, session, turn, message }): RecentPoint[] =>
    findSteps(history, { session, turn, hasCall: true, order: 'oldest', limit: 1 }).map(({ time }) => ({
      kind: 'turn',
      name: `t${number}`,
      typed: `t${number}`,
      time,
      message,
    })),
  )
  const marks = marksOf(history).map(({ name, time }): RecentPoint => ({
    kind: 'mark',
    name,
    typed: `mark:${name}`,
    time,
    message: '',
  }))
  return [...turns, ...marks].toSorted((a, b) => b.time - a.time)
}
