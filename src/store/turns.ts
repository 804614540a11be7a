/** A workspace's turns. Each gets its number with its first step. */
import { groupsBy } from '../base/lists.ts'
import type { History } from './history.ts'
import type { Step } from './model.ts'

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

/** The turn of an agent's call. An undo by the user has a session too, but belongs to none of its turns. */
export const turnOfStep = (history: History, { call, session, turn }: Step): Turn | undefined =>
  call && session && turn ? turnOf(history, session, turn) : undefined

/** In the order of `steps`. Undefined if one of them belongs to none. */
export function turnsOfSteps(history: History, steps: Step[]): Turn[] | undefined {
  const firsts = groupsBy(steps, ({ call, session, turn }) => call && `${session} ${turn}`).map(([step]) => step)
  const turns = firsts.flatMap((step) => turnOfStep(history, step) ?? [])
  return turns.length === firsts.length ? turns : undefined
}

/** Newest first. */
export const newestTurns = (history: History, limit: number): Turn[] =>
  turnsWhere(history, '1 ORDER BY number DESC LIMIT ?', limit)

export const turnNumbered = (history: History, number: number): Turn | undefined => turnsWhere(history, 'number = ?', number)[0]

/** The largest number that a turn of `session` has had here, or 0. */
export const lastTurnOf = ({ db }: History, session: string): number =>
  db.number('SELECT max(CAST(turn AS INTEGER)) FROM steps WHERE session = ?', session)

export const messageOf = (history: History, session: string, turn: string): string =>
  turnOf(history, session, turn)?.message ?? ''
