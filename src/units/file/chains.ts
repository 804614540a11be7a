/** Sorts moves by the file or folder that they are about, and finds that on the disk. */
import { groupsBy, isSome, type Some } from '../../base/lists.ts'
import { nameSavedOver } from '../../store/units.ts'
import type { Draft } from '../draft.ts'
import { inOrder, type Move, versionOfMove } from '../moves.ts'
import type { Planned } from '../planned-tree.ts'
import type { Place, Unit } from '../whereabouts.ts'

/** All the moves of one file or folder, in the order in which they apply. */
export interface Chain {
  /** An editor has saved a new file under its name. That one is changed, and the unit itself stays as the editor's backup. */
  isSavedOver?: boolean
  unit: Unit
  moves: Some<Move>
  /** Where it is, or last was. */
  place: Place
  path: string
  /** Absent if it is not there. */
  node?: Planned
}

export function chainsOf(draft: Draft, moves: Move[]): Chain[] {
  const chains = groupsBy(moves, ({ unit }) => unit).map((own) => chainOf(draft, own))
  if (chains.every(({ node }) => node)) return chains
  const byNode = new Map(chains.values().flatMap((chain) => (chain.node ? [[chain.node, chain] as const] : [])))
  return chains.filter((chain) => {
    const successor = chain.node ? undefined : successorOf(draft, chain)
    const other = successor && byNode.get(successor)
    if (!successor || (other && !canJoin(draft, chain, other))) return true
    if (!other) return byNode.set(successor, Object.assign(chain, { node: successor }))
    const joined = [...other.moves, ...chain.moves].toSorted(inOrder)
    if (isSome(joined)) other.moves = joined
    return false
  })
}

/**
 * Whether the moves of a unit that is gone can be made on the file that `other` is about. That one must keep its name.
 * Where all is to be exactly as it was, it must be no known unit either, as in a folder that scans leave out.
 */
function canJoin({ discardsLaterWork }: Draft, gone: Chain, other: Chain): boolean {
  const keepsName = other.moves.every(({ change }) => change.from === undefined)
  return keepsName && (discardsLaterWork ? !other.unit.exists : gone.moves[0].from !== undefined)
}

function chainOf({ history, tree, whereabouts, places, discardsLaterWork }: Draft, moves: Some<Move>): Chain {
  const [first] = moves
  const unit = whereabouts.unit(first.unit)
  const { place, exists } = places.of(unit)
  if (typeof place === 'string') throw new Error('the top of a filesystem cannot change')
  const now = places.pathAt(place)
  // A large plan has many paths, so an equal one shares its string.
  const path = now === first.from?.path ? first.from.path : now
  const kind = versionOfMove(first)?.kind
  // After such a save the name counts, and not the file, which has become the editor's backup.
  const mayBeSavedOver = kind === 'file' && first.from && first.from.path !== path && !discardsLaterWork
  const name = mayBeSavedOver ? nameSavedOver(history, first.unit, first.change.scan + 1) : undefined
  if (name) {
    const saved = whereabouts.placeOf(name)
    return { unit, moves, place: saved, path: places.pathAt(saved), isSavedOver: true }
  }
  const node = exists ? tree.find(path) : undefined
  return { unit, moves, place, path, node: node?.state.kind === kind ? node : undefined }
}

/**
 * What has the name of a unit that is gone, if people would call it the same file: git has checked it out again, or
 * someone has copied it back. Where the unit is only to come back, anything else there is merely in the way.
 */
function successorOf({ tree, discardsLaterWork }: Draft, { path, moves: [first] }: Chain): Planned | undefined {
  const node = tree.find(path)
  if (!node || node.state.kind !== versionOfMove(first)?.kind) return undefined
  const isBack = first.to && node.state.kind !== 'folder' && tree.isSame(node, first.to.version)
  return first.from || isBack || discardsLaterWork ? node : undefined
}
