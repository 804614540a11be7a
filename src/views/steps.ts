/** What several changes add up to: one for each path, from how they found it to how they left it. */
import { basename, dirname, join } from 'node:path'
import type { Caller } from '../calls/caller.ts'
import { type Change, type NewChange, pathBefore, type Step, type Version } from '../store/model.ts'

export interface NetChange extends NewChange {
  /** The changes that it is made of, oldest first. */
  parts: Change[]
}

/** `changes` are in the order of their ids. What only went along with its folder is no change. */
export function netChanges(changes: Change[]): NetChange[] {
  /** By the path that each has so far, and by the path that each had at first. */
  const [present, gone] = [new Map<string, Change[]>(), new Map<string, Change[]>()]
  for (const scanned of Map.groupBy(changes, ({ scan }) => scan).values()) {
    // The changes of one scan have no order, so all leave their old paths before any takes its new one.
    const chains = scanned.map((change) => [...((change.before && present.get(pathBefore(change))) || []), change])
    for (const change of scanned) if (change.before) present.delete(pathBefore(change))
    for (const chain of chains) {
      if (chain.at(-1)!.after) present.set(chain.at(-1)!.path, chain)
      else if (chain[0]!.before) gone.set(pathBefore(chain[0]!), chain)
    }
  }
  for (const [path, chain] of present) {
    const lost = chain[0]!.before ? undefined : gone.get(path)
    if (!lost || lost[0]!.before!.kind !== chain.at(-1)!.after!.kind) continue
    present.set(path, [...lost, ...chain])
    gone.delete(path)
  }
  const net = [...gone.values(), ...present.values()].flatMap(netOf)
  const renames = new Map(net.flatMap(({ path, from }) => (from === undefined ? [] : [[path, from]])))
  const isImplied = ({ path, from, before, after }: NetChange): boolean =>
    from === join(renames.get(dirname(path)) ?? '', basename(path)) &&
    before!.content === after!.content &&
    before!.mode === after!.mode
  return net.filter((change) => !isImplied(change)).toSorted((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0))
}

function netOf(parts: Change[]): NetChange[] {
  if (parts.length === 1) return [{ ...parts[0]!, parts }]
  const [{ before }, { after, path }, from] = [parts[0]!, parts.at(-1)!, pathBefore(parts[0]!)]
  if (!before || !after) {
    return [before ? { type: 'deleted', path: from, before, parts } : { type: 'created', path, after, parts }]
  }
  if (from !== path) return [{ type: 'renamed', path, from, before, after, parts }]
  const isSame = looksSame(before, after)
  return isSame && before.mode === after.mode ? [] : [{ type: isSame ? 'mode' : 'modified', path, before, after, parts }]
}

function looksSame(before: Version, after: Version): boolean {
  if (before.kind === 'folder') return !before.slot || !after.gap
  const hasSameBytes = before.content === undefined ? before.mtime === after.mtime : before.content === after.content
  return before.size === after.size && before.target === after.target && hasSameBytes
}

export function otherSessionOf({ session: own, inherited = [] }: Caller, { session, turn, actor }: Step): string | undefined {
  const isOwn = session === own || inherited.some((each) => each.session === session && Number(turn) <= each.lastTurn)
  return isOwn || actor !== 'agent' ? undefined : session
}
