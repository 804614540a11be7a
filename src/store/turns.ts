/** A workspace's turns. Each gets its number with its first step. */
import type { History } from './history.ts'

export interface Turn {
  /** As in `t7`. */
  number: number
  session: string
  /** The host's own number for it. */
  turn: string
  /** The id of the agent, or "" if that is not known. */
  agent: string
  /** What the user wrote. */
  message: string
}

function turnsWhere({ db }: History, condition: string, ...values: (string | number)[]): Turn[] {
  return db
    .all<[number, string, string, string, string]>(
      `SELECT number, session, turn, agent, message FROM turns WHERE ${condition}`,
      ...values,
    )
    .map(([number, session, turn, agent, message]) => ({ number, session, turn, agent, message }))
}

export const turnOf = (history: History, session: string, turn: string): Turn | undefined =>
  turnsWhere(history, 'session = ? AND turn = ?', session, turn)[0]

export const turnNumbered = (history: History, number: number): Turn | undefined => turnsWhere(history, 'number = ?', number)[0]
