/**
 * Undoes a call, and undoes the undoing. Each undo is itself a call in the journal, under the same call id, which
 * holds whatever it displaced. So no state is kept but that chain of calls, and no step destroys anything.
 */
import { causeOf } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import type { Call, Entry } from './journal.ts'
import type { Keeper } from './keeper.ts'
import { restore, type RestoreOutcome } from './restore.ts'

export const UNDO_TOOL = 'undo'

/** The entries of each step in the history of one call id: first what the call lost, then what each undo displaced. */
export function stepsOf(calls: Call[]): Entry[][] {
  const entriesOf = (call: Call): Entry[] => [...call.entries.values()]
  const undos = calls.filter(({ tool }) => tool === UNDO_TOOL)
  return [calls.filter(({ tool }) => tool !== UNDO_TOOL).flatMap(entriesOf), ...undos.map(entriesOf)]
}

export interface Undoing {
  restored: RestoreOutcome[]
  /** What the previous undo had brought back, and this one took away again. */
  removed: { path: string; error?: string }[]
}

/** Reverses the last of `steps`. `keeper` must be for a call with `UNDO_TOOL` and the same call id. */
export async function undoLastStep(steps: Entry[][], keeper: Keeper, onProgress?: (done: number) => void): Promise<Undoing> {
  // A path that was lost twice goes back to how it was first.
  const covered = new Trees()
  const entries = steps.at(-1)!.filter(({ state, path }) => {
    if (state !== 'kept' || covered.holds(path)) return false
    covered.add(path)
    return true
  })

  const removed: Undoing['removed'] = []
  for (const { state, path, to } of steps.at(-2) ?? []) {
    if (state !== 'restored' || to !== path || covered.holds(path) || !inspect(path)) continue
    removed.push({ path, error: await keeper.take(path, 'deleted').then(() => undefined, causeOf) })
  }
  const restored = await restore(
    entries.map((entry) => ({ entry })),
    { replaceWith: keeper, onProgress },
  )
  const outcomes = [...removed, ...restored]
  if (outcomes.length === 0 || outcomes.some(({ error }) => error === undefined)) await keeper.open()
  return { restored, removed }
}
