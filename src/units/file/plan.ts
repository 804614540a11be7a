/** Plans plain files and folders: works out what each should become, and puts that into the draft's tree. */
import { ancestors } from '../../base/paths.ts'
import { hasSameRights, lacksContent } from '../../snapshot/node.ts'
import { lastOf } from '../../base/lists.ts'
import { gapOf } from '../../store/model.ts'
import { isInUncoveredFolder } from '../compare.ts'
import { addConflict, type Draft } from '../draft.ts'
import type { Move } from '../moves.ts'
import type { Planned, State } from '../planned-tree.ts'
import type { Unit } from '../whereabouts.ts'
import { type Chain, chainsOf } from './chains.ts'
import { type Handling, mergeText, type Target, targetOf } from './target.ts'

export const plainHandling = (draft: Draft): Handling => ({
  merge: (difference, now) => mergeText(draft.tree, difference, now),
  conflict(path, cause, moves) {
    addConflict(draft, { path, cause }, moves)
    return true
  },
})

/** What is to get a new place: a node that is there, or a version that comes back. */
interface Arrival {
  chain: Chain
  what: Planned | State
}

/** `moves` are in order. All that goes or moves leaves its place before anything arrives, so names can be swapped. */
export function planFiles(draft: Draft, moves: Move[], handlingOf: (path: string) => Handling): void {
  const { tree, places, whereabouts } = draft
  const { uncovered = [], others = [] } = Object.groupBy(moves, ({ change }) =>
    isInUncoveredFolder(change) ? 'uncovered' : 'others',
  )
  for (const { unit } of uncovered) draft.limits.push({ kind: 'dependencies', path: places.pathOf(whereabouts.unit(unit)) })
  const targets = chainsOf(draft, others).map((chain) => ({ chain, target: targetOf(draft, chain, handlingOf(chain.path)) }))
  const going: Chain[] = []
  const arrivals: Arrival[] = []
  for (const { chain, target } of targets) {
    if (!target) going.push(chain)
    else if (!chain.node) arrivals.push({ chain, what: stateOf(target) })
    else {
      const node = revise(draft, chain, chain.node, target)
      if (target.place !== chain.place) arrivals.push({ chain, what: node })
    }
  }
  for (const { chain, target } of targets) if (target) places.set(chain.unit, target.place, true)
  const possible = arrivals.filter((arrival) => !endsInItself(draft, arrival))
  for (const { what } of possible) if ('state' in what) tree.reserved.add(tree.detach(what))
  const needed = foldersAround(draft, possible)
  for (const chain of going.toSorted((a, b) => b.path.length - a.path.length)) remove(draft, chain, needed)
  const placed = possible.map((arrival) => ({ ...arrival, path: places.pathOf(arrival.chain.unit) }))
  for (const each of placed.toSorted((a, b) => a.path.length - b.path.length)) arrive(draft, each, handlingOf(each.path))
  tree.reserved.clear()
}

function stateOf({ content: { state }, rights }: Target): State {
  return hasSameRights(state, rights) ? state : { ...state, mode: rights.mode, uid: rights.uid, gid: rights.gid }
}

function note({ placed }: Draft, node: Planned, { moves, isSavedOver }: Chain): Planned {
  placed.set(node, { unit: isSavedOver ? undefined : lastOf(moves).unit, moves })
  return node
}

/** Gives what is there its new content and rights, where it is. Returns what is there then. */
function revise(draft: Draft, chain: Chain, node: Planned, target: Target): Planned {
  const { tree } = draft
  if (target.content === node) {
    if (!hasSameRights(node.state, target.rights)) tree.setRights(node, target.rights)
    return node
  }
  const revised = tree.put(stateOf(target), chain.path)
  const isInPlace = chain.moves.every(({ change, from, to }) => from && to && (change.isInPlace || change.type !== 'modified'))
  if (revised !== node && node.origin !== undefined) {
    revised.replaces = { node, isInPlace }
    node.replacedBy = revised
  }
  return note(draft, revised, chain)
}

/** A folder cannot go back into one that someone has since moved into it. It stays where it is. */
function endsInItself({ places, staying }: Draft, { chain, what }: Arrival): boolean {
  if (!('state' in what) || what.state.kind !== 'folder') return false
  const seen = new Set<Unit>()
  for (const folder of places.around(places.of(chain.unit).place)) {
    if (seen.has(folder)) break
    seen.add(folder)
  }
  if (!seen.has(chain.unit)) return false
  places.set(chain.unit, chain.place, true)
  staying.add(chain.path)
  return true
}

function foldersAround({ places }: Draft, arrivals: Arrival[]): Set<Unit> {
  const folders = new Set<Unit>()
  for (const { chain } of arrivals) {
    for (const folder of places.around(places.of(chain.unit).place)) {
      if (folders.has(folder)) break
      folders.add(folder)
    }
  }
  return folders
}

function remove(draft: Draft, { node, unit, place, moves }: Chain, needed: Set<Unit>): void {
  const { tree, places } = draft
  if (!node) return
  // What is in a folder that was never covered is all the step's own.
  const isWhollyOwn = lastOf(moves).from?.version.gap !== undefined
  const isInUse = node.state.kind === 'folder' && (needed.has(unit) || (!isWhollyOwn && tree.childrenOf(node).length > 0))
  const isLastTrace = draft.sparesUncopied && node.origin !== undefined && lacksContent(node.state)
  if (isInUse || isLastTrace) return void draft.staying.add(places.pathAt(place))
  tree.detach(node)
  places.set(unit, place, false)
}

function arrive(draft: Draft, { chain, what, path }: Arrival & { path: string }, handling: Handling): void {
  const { tree } = draft
  if (!('state' in what)) {
    const occupant = tree.find(path)
    if (occupant && tree.isSame(occupant, what)) return
    const gap = gapOf(what)
    if (gap === 'rebuildable' || gap === 'skipped' || gap === 'no-setting' || gap === 'special') {
      return void draft.limits.push({ kind: gap === 'rebuildable' ? 'dependencies' : 'not-covered', path })
    }
  }
  const nearest = tree.occupantOf(path) ? path : ancestors(path).find((folder) => tree.occupantOf(folder))
  const inTheWay = nearest === undefined ? undefined : tree.occupantOf(nearest)
  if (nearest !== undefined && inTheWay && (nearest === path || inTheWay.path !== nearest || inTheWay.state.kind !== 'folder')) {
    if (!handling.conflict(nearest, 'taken', chain.moves)) return
    // Its name is spelled otherwise, so putting something at this one would not displace it.
    if (inTheWay.path !== nearest) tree.detach(inTheWay)
  }
  note(draft, 'state' in what ? tree.attach(what, path) : tree.put(what, path), chain)
}
