/** The lines in the chat: one under each turn that has steps, and one under each call that lost files. */
import { basename } from 'node:path'
import type { Caller } from '../../calls/caller.ts'
import type { History } from '../../store/history.ts'
import { lossesByStep } from '../../store/listing.ts'
import { groupsBy, sumOf } from '../../store/lists.ts'
import { findSteps } from '../../store/steps.ts'
import { standingOf } from './standing.ts'
import type { CallLoss, ChatLines } from './types.ts'

/** Older turns of a longer session are reached through the panel. */
const MOST_STEPS = 2000
const MOST_NAMES = 3

export function chatLinesOf(history: History, caller: Caller): ChatLines {
  const newest = findSteps(history, { conversation: caller, hasCall: true, order: 'newest', limit: MOST_STEPS + 1 })
  // Undo under a turn must never take back only the part of it that was read.
  const steps = newest.filter(({ turn }) => newest.length <= MOST_STEPS || turn !== newest.at(-1)?.turn).toReversed()
  const losses = lossesByStep(
    history,
    steps.map(({ id }) => id),
    MOST_NAMES,
  )
  const calls = groupsBy(steps, ({ turn, call }) => `${turn} ${call}`).flatMap((own): CallLoss | [] => {
    const { turn, call } = own[0]
    const lost = own.flatMap(({ id }) => losses.get(id) ?? [])
    if (call === undefined || lost.length === 0) return []
    const sum = (key: 'deleted' | 'count' | 'restored' | 'kept'): number => sumOf(lost, (each) => each[key])
    return {
      turn,
      call,
      names: lost.flatMap(({ paths }) => paths.map((path) => basename(path))).slice(0, MOST_NAMES),
      deleted: sum('deleted'),
      overwritten: sum('count') - sum('deleted'),
      notKept: sum('count') - sum('restored') - sum('kept'),
      isRestored: sum('kept') === 0 && sum('restored') > 0,
      standing: standingOf(history, own),
    }
  })
  const turns = [...Map.groupBy(steps, ({ turn }) => turn)].flatMap(([turn, own]) =>
    turn === undefined ? [] : { turn, standing: standingOf(history, own) },
  )
  return { turns, calls }
}
