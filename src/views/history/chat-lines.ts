/** The lines in the chat: one under each turn that has steps, and one under each call that lost files. */
import { basename } from 'node:path'
import { ENTRY_PATH, ENTRY_TABLES, IS_KEPT } from '../../store/entries.ts'
import type { History } from '../../store/history.ts'
import { Reversals } from '../../store/reversals.ts'
import { IDS } from '../../store/space.ts'
import { stepsWhere } from '../../store/steps.ts'
import { inConversation } from '../../store/turns.ts'
import type { Caller } from '../../calls/caller.ts'
import { standingOf } from './standing.ts'
import type { CallLoss, ChatLines } from './types.ts'

/** Older turns of a longer session are reached through the panel. */
const MOST_STEPS = 2000
const MOST_NAMES = 3

type Row = [step: number, deleted: number, count: number, restored: number, kept: number, paths: string]

export function chatLinesOf(history: History, caller: Caller): ChatLines {
  const condition = `${inConversation(caller)} AND s.call IS NOT NULL ORDER BY s.id DESC LIMIT ${MOST_STEPS + 1}`
  const newest = stepsWhere(history, condition)
  // Undo under a turn must never take back only the part of it that was read.
  const steps = newest.filter(({ turn }) => newest.length <= MOST_STEPS || turn !== newest.at(-1)!.turn).toReversed()
  const reversals = new Reversals(history)
  const rows = history.db.all<Row>(
    `SELECT e.step, total(e.reason = 'deleted'), count(*), total(e.restored_to IS NOT NULL), total(${IS_KEPT}),
       json_group_array(${ENTRY_PATH}) FILTER (WHERE e.number <= ${MOST_NAMES})
     FROM ${ENTRY_TABLES} WHERE e.step IN ${IDS} AND s.actor != 'undo' GROUP BY e.step`,
    JSON.stringify(steps.map(({ id }) => id)),
  )
  const losses = new Map(rows.map((row) => [row[0], row]))
  const calls = [...Map.groupBy(steps, ({ turn, call }) => `${turn} ${call}`).values()].flatMap((own): CallLoss[] => {
    const lost = own.flatMap(({ id }) => (losses.has(id) ? [losses.get(id)!] : []))
    if (lost.length === 0) return []
    const sum = (column: 1 | 2 | 3 | 4): number => lost.reduce((total, row) => total + row[column], 0)
    const [deleted, count, restored, kept] = [sum(1), sum(2), sum(3), sum(4)]
    const paths = lost.flatMap((row): string[] => JSON.parse(row[5])).slice(0, MOST_NAMES)
    return [
      {
        turn: own[0]!.turn,
        call: own[0]!.call!,
        names: paths.map((path) => basename(history.pathOf(path))),
        deleted,
        overwritten: count - deleted,
        notKept: count - restored - kept,
        isRestored: kept === 0 && restored > 0,
        standing: standingOf(reversals, own),
      },
    ]
  })
  const turns = [...Map.groupBy(steps, ({ turn }) => turn)].flatMap(([turn, own]) =>
    turn === undefined ? [] : { turn, standing: standingOf(reversals, own) },
  )
  return { turns, calls }
}
