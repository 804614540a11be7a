/** What several changes to a file come to together. */
import { basename, dirname, join } from 'node:path'
import type { Kind } from '../base/files.ts'
import { groupsBy, lastOf, type Some } from '../base/lists.ts'
import { hasSameRights } from '../snapshot/node.ts'
import { type Change, type NewChange, pathBefore, type Version } from '../store/model.ts'

/** What happened to one path over several changes, from how the first found it to how the last left it. */
export interface NetChange extends NewChange {
  kind: Kind
  /** The changes that it is made of, oldest first. */
  parts: Some<Change>
}

export const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0)

/** `changes` are in the order of their ids. What only went along with its folder is no change. */
export function netChanges(changes: Change[]): NetChange[] {
  // The changes of each file, by the path that it has so far or, once it is gone, by the path that it had at first.
  const present = new Map<string, Some<Change>>()
  const gone = new Map<string, Some<Change>>()
  for (const scanned of groupsBy(changes, ({ scan }) => scan)) {
    // The changes of one scan have no order, so all leave their old paths before any takes its new one.
    const chains = scanned.map((change): Some<Change> => {
      const earlier = change.before && present.get(pathBefore(change))
      return earlier ? [...earlier, change] : [change]
    })
    for (const change of scanned) if (change.before) present.delete(pathBefore(change))
    for (const chain of chains) {
      const { after, path } = lastOf(chain)
      if (after) present.set(path, chain)
      else if (chain[0].before) gone.set(pathBefore(chain[0]), chain)
    }
  }
  const reunite = (formerPathOf: (path: string, first: Change) => string | undefined): void => {
    for (const [path, chain] of present) {
      const former = chain[0].before ? undefined : formerPathOf(path, chain[0])
      const lost = former === undefined ? undefined : gone.get(former)
      if (former === undefined || !lost || lost[0].before?.kind !== lastOf(chain).after?.kind) continue
      present.set(path, [...lost, ...chain])
      gone.delete(former)
    }
  }
  reunite((path) => path)
  // An undo that gives a file its old name and its old content writes a new file, which is still the same unit.
  const byUnit = new Map(gone.entries().map(([path, chain]) => [lastOf(chain).unit, path]))
  reunite((_, { unit, after }) => (after?.kind === 'file' ? byUnit.get(unit) : undefined))
  const net = [...gone.values(), ...present.values()].flatMap((parts) => netOf(parts) ?? [])
  const renames = new Map(net.flatMap(({ path, from }) => (from === undefined ? [] : [[path, from]])))
  const isImplied = ({ path, from, before, after }: NetChange): boolean =>
    from === join(renames.get(dirname(path)) ?? '', basename(path)) &&
    before?.content === after?.content &&
    before?.mode === after?.mode
  return net.filter((change) => !isImplied(change)).toSorted(byPath)
}

function netOf(parts: Some<Change>): NetChange | undefined {
  const [first] = parts
  const { before } = first
  const { after, path } = lastOf(parts)
  const from = pathBefore(first)
  if (!after) return before && { type: 'deleted', path: from, kind: before.kind, before, parts }
  const change = { path, kind: after.kind, before, after, parts }
  if (!before) return { type: 'created', ...change }
  if (from !== path) return { type: 'renamed', from, ...change }
  if (parts.length === 1 && first.type !== 'mode') return { type: first.type, ...change }
  if (parts.length > 1 && (!looksSame(before, after) || parts.some(isInJournal))) return { type: 'modified', ...change }
  return hasSameRights(before, after) ? undefined : { type: 'mode', ...change }
}

/** A database whose rows changed only in its journal is recorded with the same version on both sides. */
const isInJournal = ({ type, before, after }: Change): boolean =>
  type === 'modified' && before?.kind === 'file' && before.id === after?.id

function looksSame(before: Version, after: Version): boolean {
  if (before.kind === 'folder') return !before.slot || !after.gap
  const hasSameBytes = before.content === undefined ? before.mtime === after.mtime : before.content === after.content
  return before.size === after.size && before.target === after.target && hasSameBytes
}
