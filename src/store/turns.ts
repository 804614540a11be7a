/** The message that began each turn. Only turns that have a step are stored. */
import { type History, sqlText } from './history.ts'
import { IDS } from './space.ts'

/** The turns that a fork took over from one of the sessions before it. */
export interface Inherited {
  session: string
  lastTurn: number
}

/** An SQL condition for the steps of one conversation: a session's own, and those that it took over. */
export function inConversation({ session, inherited = [] }: { session: string; inherited?: Inherited[] }): string {
  const earlier = inherited.map(
    (each) => `(s.session = ${sqlText(each.session)} AND CAST(s.turn AS INTEGER) <= ${each.lastTurn})`,
  )
  return `(${[`s.session = ${sqlText(session)}`, ...earlier].join(' OR ')})`
}

export function messageOf({ db }: History, session: string, turn: string): string {
  return db.value('SELECT message FROM turns WHERE session = ? AND turn = ?', session, turn) ?? ''
}

/** A message can hold the bytes that its turn wrote. Otherwise it stays for as long as one of its commands does. */
export function forgetMessages({ db }: History, writingSteps: number[]): void {
  db.run(
    `DELETE FROM turns WHERE (session, turn) IN (SELECT session, turn FROM steps WHERE id IN ${IDS})
      OR NOT EXISTS (SELECT 1 FROM steps s WHERE s.session = turns.session AND s.turn = turns.turn AND s.label != '')`,
    JSON.stringify(writingSteps),
  )
}
