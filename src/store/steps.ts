/** Writing steps, and reading them back. */
import { clipped } from '../base/text.ts'
import type { History } from './history.ts'
import type { Actor, Origin, Step } from './model.ts'

const LONGEST_LABEL = 2000

export const STEP_COLUMNS = 's.id, s.time, s.actor, s.tool, s.label, s.session, s.turn, s.call, s.is_uncertain'

type Row = [number, number, Actor, string, string, string | null, string | null, string | null, number]

export function stepAt(row: unknown[], start: number): Step {
  const [id, time, actor, tool, label, session, turn, call, isUncertain] = row.slice(start) as Row
  const origin = { tool, label, session: session ?? undefined, turn: turn ?? undefined, call: call ?? undefined }
  return { id, time, actor, ...origin, isUncertain: isUncertain === 1 }
}

export const labelOf = (text: string): string => clipped(text, LONGEST_LABEL).toWellFormed().replaceAll('\0', '\uFFFD')

export function addStep(
  { db }: History,
  actor: Actor,
  { tool, label, session, turn, call, message }: Origin,
  time: number = Date.now(),
): number {
  if (session && turn && message) db.run('INSERT OR IGNORE INTO turns VALUES (?, ?, ?)', session, turn, labelOf(message))
  const sql = 'INSERT INTO steps (time, actor, tool, label, session, turn, call) VALUES (?, ?, ?, ?, ?, ?, ?)'
  return db.run(sql, time, actor, tool, labelOf(label), session, turn, call)
}

/** The steps for which an SQL condition on `s` holds. It may go on with an order and a limit. */
export function stepsWhere({ db }: History, condition: string, ...values: (string | number)[]): Step[] {
  return db.all(`SELECT ${STEP_COLUMNS} FROM steps s WHERE ${condition}`, ...values).map((row) => stepAt(row, 0))
}

export const stepOf = (history: History, id: number): Step | undefined => stepsWhere(history, 's.id = ?', id)[0]

/** A call's own doing. One that never ended is an outside step, but has its call. */
export const isByCall = ({ actor, call }: Step): boolean => actor === 'agent' || (actor === 'outside' && call !== undefined)
