/** What a planned tree comes to, as against the disk. */
import { basename, dirname } from 'node:path'
import { hasSameRights } from '../snapshot/node.ts'
import { isSameTime } from '../store/versions.ts'
import { type Attached, isAttached, isOriginal, type Original, type PlannedTree } from './planned-tree.ts'

export interface DiskChanges {
  /** Each goes with all that is in it, except what is moved. */
  removed: Original[]
  moved: (Original & Attached)[]
  /** Each folder before its content. */
  made: Attached[]
  /** They stay or move, and get other rights or another time. */
  restamped: (Original & Attached)[]
}

export function diskChangesOf(tree: PlannedTree): DiskChanges {
  const outcome: DiskChanges = { removed: [], moved: [], made: [], restamped: [] }
  const placed = [...tree.touched].map((node) => ({ node, length: node.path?.length ?? 0 }))
  for (const { node } of placed.toSorted((a, b) => a.length - b.length)) {
    if (!isOriginal(node)) {
      if (isAttached(node)) outcome.made.push(node)
      continue
    }
    const { origin, state, was } = node
    const parent = tree.original(dirname(origin))
    if (isAttached(node)) {
      if (node.parent !== parent || node.name !== basename(origin)) outcome.moved.push(node)
      if (!hasSameRights(state, was) || (state.kind === 'file' && !isSameTime(state.mtime, was.mtime))) {
        outcome.restamped.push(node)
      }
    } else if (parent?.path !== undefined) outcome.removed.push(node)
  }
  return outcome
}

/** A file that only gets its old time back is nothing that a person would call a change. */
export const changesNothing = ({ removed, moved, made, restamped }: DiskChanges): boolean =>
  removed.length + moved.length + made.length === 0 && restamped.every(({ state, was }) => hasSameRights(state, was))
