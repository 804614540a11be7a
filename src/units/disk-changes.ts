/** What a planned tree comes to, as against the disk. */
import { basename, dirname } from 'node:path'
import { hasSameRights } from '../snapshot/node.ts'
import { isSameTime } from '../store/versions.ts'
import type { Planned, PlannedTree } from './planned-tree.ts'

export interface DiskChanges {
  /** Each goes with all that is in it, except what is moved. */
  removed: Planned[]
  moved: Planned[]
  /** Each folder before its content. */
  made: Planned[]
  /** They stay or move, and get other rights or another time. */
  restamped: Planned[]
}

export function diskChangesOf(tree: PlannedTree): DiskChanges {
  const outcome: DiskChanges = { removed: [], moved: [], made: [], restamped: [] }
  const placed = [...tree.touched].map((node) => ({ node, path: node.path }))
  for (const { node, path } of placed.toSorted((a, b) => (a.path?.length ?? 0) - (b.path?.length ?? 0))) {
    const { origin, state, was = state } = node
    const parent = origin === undefined ? undefined : tree.original(dirname(origin))
    if (origin === undefined) {
      if (path !== undefined) outcome.made.push(node)
    } else if (path === undefined) {
      if (parent?.path !== undefined) outcome.removed.push(node)
    } else {
      if (node.parent !== parent || node.name !== basename(origin)) outcome.moved.push(node)
      if (!hasSameRights(state, was) || (state.kind === 'file' && !isSameTime(state.mtime, was.mtime))) {
        outcome.restamped.push(node)
      }
    }
  }
  return outcome
}

/** A file that only gets its old time back is nothing that a person would call a change. */
export const changesNothing = ({ removed, moved, made, restamped }: DiskChanges): boolean =>
  removed.length + moved.length + made.length === 0 && restamped.every(({ state, was = state }) => hasSameRights(state, was))
