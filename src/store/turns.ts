/** The message that began each turn. Only turns that have a step are stored. */
import type { History } from './history.ts'

/** The turns that a fork took over from one of the sessions before it. */
export interface Inherited {
  session: string
  lastTurn: number
}

export function messageOf({ db }: History, session: string, turn: string): string {
  return db.value('SELECT message FROM turns WHERE session = ? AND turn = ?', session, turn) ?? ''
}
