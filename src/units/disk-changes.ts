/** What a planned tree comes to, as against the disk. */
import { basename, dirname } from 'node:path'
import { hasSameRights } from '../snapshot/node.ts'
import { isSameTime } from '../store/versions.ts'
import { type DiskChanges, isAttached, isOriginal, type PlannedTree } from './planned-tree.ts'

/** Its lists are shared, so the caller must not change them. */
export const diskChangesOf = (tree: PlannedTree): DiskChanges => (tree.diskChanges ??= compare(tree))

function compare(tree: PlannedTree): DiskChanges {
  const changes: DiskChanges = { removed: [], moved: [], made: [], restamped: [] }
  const byLength = Map.groupBy(tree.touched, ({ path }) => path?.length ?? 0)
  for (const node of [...byLength].toSorted(([a], [b]) => a - b).flatMap(([, nodes]) => nodes)) {
    if (!isOriginal(node)) {
      if (isAttached(node)) changes.made.push(node)
      continue
    }
    const { origin, state, was } = node
    const parent = tree.original(dirname(origin))
    if (isAttached(node)) {
      if (node.parent !== parent || node.name !== basename(origin)) changes.moved.push(node)
      if (!hasSameRights(state, was) || (state.kind === 'file' && !isSameTime(state.mtime, was.mtime))) {
        changes.restamped.push(node)
      }
    } else if (parent?.path !== undefined) changes.removed.push(node)
  }
  return changes
}

/** A file that only gets its old time back is nothing that a person would call a change. */
export const changesNothing = ({ removed, moved, made, restamped }: DiskChanges): boolean =>
  removed.length + moved.length + made.length === 0 && restamped.every(({ state, was }) => hasSameRights(state, was))
