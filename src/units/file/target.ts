/** What one file or folder should become. Its content, its rights, its folder and its name are each added up on their own. */
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { hasSameRights } from '../../snapshot/node.ts'
import { findChanges } from '../../store/changes.ts'
import { lastOf } from '../../base/lists.ts'
import { type Change, gapOf, type Version } from '../../store/model.ts'
import { isSameTime } from '../../store/versions.ts'
import type { Conflict, Draft } from '../draft.ts'
import type { Move, Term } from '../moves.ts'
import { newState, type PlannedTree, type State } from '../planned-tree.ts'
import { type Difference, sumOfTerms } from '../terms.ts'
import type { Place } from '../whereabouts.ts'
import type { Chain } from './chains.ts'
import { LARGEST_MERGE, merge, type MergeOptions } from './merge.ts'
import { courseOf, type Retrace } from './retrace.ts'
import { revivesLine } from './revived-lines.ts'

/** Bytes to compare or merge: a version, a merge, or with `origin` a file on the disk. */
export interface Content {
  state: State
  origin?: string
}

/** How one kind of file is treated where it has changed since. Git's own files differ from all others. */
export interface Handling {
  /** Returns what is to be there instead of `now`, or undefined for a conflict. */
  merge(difference: Difference<Content | undefined>, now: Content | undefined): { content: Content | undefined } | undefined
  /** Notes a conflict at `path`. Returns whether the draft goes on to take the old version. */
  conflict(path: string, cause: Conflict['cause'], moves: Move[]): boolean
}

export interface Target {
  /** The chain's own node, if its bytes stay. */
  content: Content
  rights: Version
  place: Place
}

export const isSameContent = (tree: PlannedTree, a: Content | undefined, b: Content | undefined): boolean =>
  a && b ? a === b || (b.origin === undefined ? tree.isSame(a, b.state) : tree.isSame(b, a.state)) : a === b

/** Undefined if it should not exist. */
export function targetOf(draft: Draft, chain: Chain, handling: Handling): Target | undefined {
  const { node, moves, place } = chain
  const [{ unit }] = moves
  const retrace = moves.every((move) => move.unit === unit) ? draft.retraces.get(unit) : undefined
  const content = contentOf(draft, chain, retrace, handling)
  if (!content) return undefined
  const { whereabouts } = draft
  // Where someone has set it otherwise since, theirs holds.
  const sum = <Value>(
    present: Value,
    valueOf: (term: Term) => Value,
    isEqual: (a: Value, b: Value) => boolean = Object.is,
  ): Value => {
    const differencesOf = (some: Move[]): Difference<Value | undefined>[] =>
      some.map(({ from, to }) => ({ from: from && valueOf(from), to: to && valueOf(to) }))
    if (draft.discardsLaterWork) return differencesOf(moves).at(-1)?.to ?? present
    const isSame = (a?: Value, b?: Value): boolean => (a === undefined || b === undefined ? a === b : isEqual(a, b))
    const { differences } = courseOf(moves, retrace, { valueOf, differencesOf, isSame })
    const start = node || differences[0]?.from !== undefined ? present : undefined
    return sumOfTerms(start, differences, { isSame, settle: ({ to }, now) => to && (now ?? to) }) ?? present
  }
  const hasMoves = moves.some(({ from, to }) => from?.path !== to?.path) || draft.discardsLaterWork
  const folder = hasMoves ? sum(place.folder, (term) => whereabouts.placeOf(term).folder) : place.folder
  const name = hasMoves ? sum(place.name, (term) => whereabouts.placeOf(term).name) : place.name
  // Nothing is known of the rights that a call of format 1 left.
  const rights =
    moves[0].from?.version.gap === 'unrecorded'
      ? content.state
      : sum((node ?? content).state, ({ version }) => version, hasSameRights)
  return { content, rights, place: folder === place.folder && name === place.name ? place : { folder, name } }
}

function contentOf(
  draft: Draft,
  { node, moves, path }: Chain,
  retrace: Retrace | undefined,
  handling: Handling,
): Content | undefined {
  const { tree } = draft
  const isSame = (a: Content | undefined, b: Content | undefined): boolean => isSameContent(tree, a, b)
  if (draft.discardsLaterWork) {
    const wanted = contentAfter(draft, lastOf(moves), path)
    return isSame(node, wanted) ? node : wanted
  }
  const valueOf = ({ version }: Term): Content => ({ state: version })
  const differencesOf = (some: Move[]): Difference<Content | undefined>[] =>
    some
      .filter(({ change, from, to }) => change.type !== 'mode' || !from || !to)
      .map((move) => ({ from: move.from && valueOf(move.from), to: contentAfter(draft, move, path), isBack: move.isBack }))
  const { differences, blocked } = courseOf(moves, retrace, {
    valueOf,
    isSame,
    differencesOf,
    merge: (difference, now) => handling.merge(difference, now)?.content,
  })
  const settle = ({ from, to }: Difference<Content | undefined>, now: Content | undefined): Content | undefined => {
    if (now && from?.state.gap === 'unrecorded') return to
    const merged = handling.merge({ from, to }, now)
    if (merged) return merged.content
    if (!handling.conflict(path, !now ? 'removed' : from ? 'changed' : 'taken', moves)) return now
    return (draft.isOfHunks ? mergeText(tree, { from, to }, now, { overrules: true })?.content : undefined) ?? to
  }
  const planned = sumOfTerms(node, differences, { isSame, settle })
  // Whoever asks for a hunk or a redo means the lines that it adds.
  const onlyUndoes = !draft.isOfHunks && moves.every(({ isBack }) => isBack)
  if (!blocked || !onlyUndoes || !node || !planned || draft.conflicts.has(path)) return planned
  if (!revivesLine(tree, { from: node, to: planned }, blocked)) return planned
  return handling.conflict(path, 'changed', moves) ? sumOfTerms(node, differencesOf(blocked), { isSame, settle }) : node
}

/** What a move leads to, with the change under which that version's copy is kept. */
export function contentAfter(
  { history }: Draft,
  { change, isBack, to }: Pick<Move, 'change' | 'isBack' | 'to'>,
  path: string,
): Content | undefined {
  if (!to) return undefined
  const { version } = to
  // A plain copy belongs to the change that displaced it. One that was put back may have been displaced again since.
  const isOld = isBack && version !== change.after
  const isElsewhere = version.gap === 'restored' || (!isOld && version.slot)
  const holds = ({ before }: Change): boolean =>
    before?.size === version.size && isSameTime(before.mtime, version.mtime) && !gapOf(before)
  const holder = isElsewhere ? findChanges(history, { paths: [path, to.path], order: 'newest' }).find(holds) : undefined
  if (holder?.before) return { state: { ...holder.before, change: holder.id } }
  return { state: isOld && version.slot ? { ...version, change: change.id } : version }
}

/** A three-way merge of lines. With `overrules`, the difference wins where `now` has changed the same lines. */
export function mergeText(
  tree: PlannedTree,
  { from, to }: Difference<Content | undefined>,
  now: Content | undefined,
  options?: MergeOptions,
): { content: Content } | undefined {
  if (!from || !to || !now || ![from, to, now].every(({ state }) => state.kind === 'file' && state.size <= LARGEST_MERGE)) {
    return undefined
  }
  const read = ({ state, origin }: Content): Buffer => tree.read(state, origin)
  // A version with no copy is no fault, but a conflict like any other that does not merge.
  const bytes = attempt('reading the versions to merge', () =>
    unless(['no-copy'], () => merge(read(from), read(to), read(now), options)),
  )
  return bytes && { content: { state: newState('file', now.state, bytes) } }
}
