/** What differs between two points. It reads only the changes in between, so its cost does not grow with the history. */
import { findChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { findSteps } from '../store/steps.ts'
import type { Point } from '../undo/points.ts'
import { byPath, type NetChange } from '../units/net-changes.ts'
import { type Work, workIn } from './steps.ts'

const OPPOSITE = { created: 'deleted', deleted: 'created', modified: 'modified', renamed: 'renamed', mode: 'mode' } as const

function reversed(change: NetChange): NetChange {
  const { type, path, from, before, after } = change
  return { ...change, type: OPPOSITE[type], path: from ?? path, from: from && path, before: after, after: before }
}

/** From one point to the other, whoever did it. If `to` is the earlier, the files go backwards and git's work is left out. */
export function workBetween(history: History, from: Point, to: Point, path?: string): Work {
  const first = Math.min(from.change, to.change)
  const last = Math.max(from.change, to.change) - 1
  const changes = findChanges(history, { first, last, touching: path, order: 'oldest' })
  const listed = new Set(findSteps(history, { ids: [...new Set(changes.map(({ step }) => step))] }).map(({ id }) => id))
  const work = workIn(
    history,
    changes.filter(({ step }) => listed.has(step)),
  )
  if (from.change <= to.change) return work
  const backwards = (some: NetChange[]): NetChange[] => some.map(reversed).toSorted(byPath)
  return { files: backwards(work.files), gitFiles: backwards(work.gitFiles), git: [] }
}
