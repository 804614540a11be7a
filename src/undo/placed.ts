/** A scan sees only bytes and paths. This tells the history which unit an undo has put where, so that each keeps its identity. */
import type { Engine } from '../calls/engine.ts'
import { addChanges, firstChangeOf } from '../store/changes.ts'
import type { ChangeGroup } from '../store/model.ts'
import { unitNowAt } from '../store/units.ts'

/** `record` scans what the undo has written, and returns its step. It takes the paths that it has seen out of `placed`. */
export function recordPlaced(
  engine: Engine,
  placed: Map<string, number> | undefined,
  record: () => number | undefined,
): number | undefined {
  const { history } = engine
  const unseen = placed ?? new Map<string, number>()
  let step: number | undefined
  engine.placed = unseen
  try {
    step = record()
  } finally {
    engine.placed = undefined
  }
  if (step === undefined) return undefined
  const start = firstChangeOf(history, step)
  // Where a unit has taken the place of one that looks just the same, the scan has found nothing.
  const groups = [...unseen].flatMap(([path, unit]): ChangeGroup | [] => {
    const node = engine.snapshot.find(path)
    const oldUnit = unitNowAt(history, path, start)
    return node?.id && oldUnit !== unit ? { changes: [{ type: 'mode', path, before: node, after: node, unit, oldUnit }] } : []
  })
  if (groups.length > 0) history.write(() => addChanges(history, step, groups, { joinsLastScan: true }))
  return step
}
