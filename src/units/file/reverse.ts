/** Reverses the changes that one scan found to plain files and folders. They have no order, so it goes in stages. */
import { basename, dirname, join } from 'node:path'
import { failureIn } from '../../base/errors.ts'
import { ancestors } from '../../base/paths.ts'
import { hasSameRights, lacksContent } from '../../snapshot/node.ts'
import { findChanges } from '../../store/changes.ts'
import { type Change, gapOf, type Version } from '../../store/model.ts'
import { isInGit } from '../../store/unit-paths.ts'
import { isSameTime } from '../../store/versions.ts'
import { isInUncoveredFolder } from '../compare.ts'
import { addConflict, type Conflict, type Draft } from '../draft.ts'
import { newState, type Planned, type State } from '../planned-tree.ts'
import { LARGEST_MERGE, merge } from './merge.ts'

/** A change, with its paths as they are called now. */
export interface PlacedChange {
  change: Pick<Change, 'type' | 'before' | 'after' | 'isInPlace'> & { id?: number }
  path: string
  /** Where the old version goes. */
  target: string
  /** What a conflict is reported for. */
  unit: string
  /** If it has changed since, that is no conflict: `skip` leaves it, and `force` takes the old version. */
  ifChanged?: 'skip' | 'force'
  /** Its text is not for merging. */
  isAtomic?: boolean
  /** What comes back in place of the deleted version. */
  instead?: Planned
}

export type RecordedChange = PlacedChange & { change: Change }

type Found = PlacedChange & { node: Planned | undefined }

const byDepth = (a: string, b: string): number => a.length - b.length

export function reverseFiles(draft: Draft, reversals: PlacedChange[]): void {
  const { tree } = draft
  const renames = new Map(reversals.flatMap(({ change, path, target }) => (change.type === 'renamed' ? [[path, target]] : [])))
  const found = reversals.map((each): Found => ({ ...each, node: tree.find(each.path) }))
  // What only went along with its folder goes back with it.
  const stage = ({ change: { type }, path, target }: Found): string =>
    type === 'mode' || (type === 'renamed' && join(renames.get(dirname(path)) ?? '', basename(path)) === target)
      ? 'modified'
      : type
  const { modified = [], renamed = [], created = [], deleted = [] } = Object.groupBy(found, stage)
  for (const each of [...modified, ...renamed]) {
    const present = each.node?.replaces?.node ?? each.node
    each.node = revert(draft, each)
    if (each.node && each.node.origin === undefined && present?.origin !== undefined)
      each.node.replaces = { node: present, isInPlace: each.change.isInPlace === true }
  }
  for (const { node } of renamed) if (node) tree.detach(node)
  for (const each of created.toSorted((a, b) => byDepth(b.path, a.path))) remove(draft, each)
  const returning = [
    ...renamed,
    ...deleted.map((each) => ({ ...each, node: each.instead })),
    ...modified.filter(({ node }) => !node),
  ]
  for (const each of returning.toSorted((a, b) => byDepth(a.target, b.target))) bringBack(draft, each)
}

/** Returns whether to go ahead. */
function conflict(draft: Draft, { change, unit, path, ifChanged }: PlacedChange, cause: Conflict['cause']): boolean {
  if (!ifChanged) {
    addConflict(
      draft,
      isInGit(path)
        ? { path: unit, cause: 'moved', detail: path.slice(unit.length + 1) }
        : { path: unit, cause, old: unit === path ? change.before : undefined },
    )
  }
  return ifChanged !== 'skip' || draft.discardsLaterWork
}

/** A plain copy that was put back may have been displaced again since, and is then kept under that later change. */
function oldState({ history }: Draft, { change, target }: PlacedChange): State {
  const { gap, size, mtime } = change.before!
  const isIt = ({ before }: Change): boolean => before?.size === size && isSameTime(before.mtime, mtime) && !gapOf(before)
  const later = gap === 'restored' ? findChanges(history, { path: target }).findLast(isIt) : undefined
  const { before, id } = later ?? change
  return { ...before!, change: id }
}

/** Gives a file or folder its old content and rights, where it is. Returns what is there then. */
function revert(draft: Draft, found: Found): Planned | undefined {
  const { tree } = draft
  const { change, node, path } = found
  const { before, after } = change as { before: Version; after: Version }
  if (isInUncoveredFolder({ ...change, path })) draft.limits.push({ kind: 'dependencies', path })
  if (!node) return undefined
  const rights = draft.discardsLaterWork || after.gap === 'unrecorded' || hasSameRights(node.state, after) ? before : node.state
  const keepsContent = change.type === 'mode' || (change.type === 'renamed' && isSameContent(before, after))
  if ((keepsContent && node.state.kind === before.kind) || tree.isSame(node, before)) {
    if (!hasSameRights(node.state, rights) && node.state.kind === before.kind) tree.setRights(node, rights)
    return node
  }
  const { mode, uid, gid } = node.state.kind === before.kind ? rights : before
  if (after.gap === 'unrecorded' || tree.isSame(node, after)) return tree.put({ ...oldState(draft, found), mode, uid, gid }, path)
  const merged = draft.discardsLaterWork || found.isAtomic ? undefined : mergeInto(draft, node, before, after)
  if (merged) return tree.put(newState('file', rights, merged), path)
  return conflict(draft, found, 'changed') ? tree.put(oldState(draft, found), path) : node
}

function isSameContent(a: Version, b: Version): boolean {
  if (a.kind !== 'file') return true
  return a.content !== undefined && b.content !== undefined ? a.content === b.content : a.size === b.size && a.mtime === b.mtime
}

function mergeInto({ tree }: Draft, { state, origin }: Planned, before: Version, after: Version): Buffer | undefined {
  if (![state, before, after].every(({ kind, size }) => kind === 'file' && size <= LARGEST_MERGE)) return undefined
  let merged: Buffer | undefined
  // With a version missing there is nothing to merge from.
  failureIn(() => (merged = merge(tree.read(after), tree.read(before), tree.read(state, origin))))
  return merged
}

/** With no `after`, nothing should be there. */
function remove(draft: Draft, found: Found): void {
  const { tree } = draft
  const { change, node, path } = found
  if (!node?.parent) return
  const isAsLeft = change.after !== undefined && tree.isSame(node, change.after)
  // What is in a folder that was never covered is all the step's own.
  const isInUse = isAsLeft && !change.after!.gap && tree.childrenOf(node).length > 0
  const isLastTrace = draft.sparesUncopied && node.origin !== undefined && lacksContent(node.state)
  if (isInUse || isLastTrace) draft.staying.add(path)
  else if (isAsLeft || conflict(draft, found, 'changed')) tree.detach(node)
}

function bringBack(draft: Draft, found: Found): void {
  const { tree } = draft
  const { change, node, target } = found
  const before = change.before!
  const occupant = tree.find(target)
  if (!node && occupant && tree.isSame(occupant, before)) return
  if (!node && (change.type === 'mode' || isInUncoveredFolder({ ...change, path: target }))) return
  const gap = node ? undefined : gapOf(before)
  if (gap === 'rebuildable' || gap === 'skipped' || gap === 'special') {
    return void draft.limits.push({ kind: gap === 'rebuildable' ? 'dependencies' : 'not-covered', path: target })
  }
  if (!node && change.type !== 'deleted' && !conflict(draft, found, 'removed')) return
  const blocker = [target, ...ancestors(target)].find((path) => tree.occupantOf(path))!
  const inTheWay = tree.occupantOf(blocker)!
  if (blocker === target || inTheWay.path !== blocker || inTheWay.state.kind !== 'folder') {
    if (!conflict(draft, { ...found, unit: found.unit === found.path ? blocker : found.unit }, 'taken')) return
    if (inTheWay.path !== blocker) tree.detach(inTheWay)
  }
  if (node) tree.attach(node, target)
  else tree.put(oldState(draft, found), target)
}
