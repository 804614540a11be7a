/** What each call of a session lost, for the line under it in the chat. */
import { basename } from 'node:path'
import type { CallLoss } from './api.ts'
import type { Entry, Journal } from '../store/journal.ts'
import { isListed } from '../store/select.ts'
import { stepsOf } from '../store/undo.ts'

/** Older calls of a longer session are reached through the panel. */
const MOST_CALLS = 2000

export function lossesOf(journal: Journal): Record<string, CallLoss> {
  const calls = [...journal.calls.values()].filter(({ callId }) => callId !== undefined).slice(-MOST_CALLS)
  const losses = [...Map.groupBy(calls, ({ callId }) => callId!)].flatMap(([callId, same]): [string, CallLoss][] => {
    const steps = stepsOf(same)
    const lost = steps[0]!.filter(isListed)
    const count = (test: (entry: Entry) => boolean): number => lost.filter(test).length
    const loss = {
      names: lost.slice(0, 3).map(({ path }) => basename(path)),
      deleted: count(({ reason }) => reason === 'deleted'),
      overwritten: count(({ reason }) => reason === 'overwritten'),
      notKept: count(({ state }) => state === 'not-kept'),
      state: stateOf(steps),
    }
    return lost.some(({ isOutput }) => !isOutput) ? [[callId, loss]] : []
  })
  return Object.fromEntries(losses)
}

function stateOf(steps: Entry[][]): CallLoss['state'] {
  if (steps.length % 2 === 0) return 'undone'
  const last = steps.at(-1)!
  if (last.some(({ state }) => state === 'kept')) return 'undoable'
  return last.some(({ state }) => state === 'restored') ? 'restored' : 'gone'
}
