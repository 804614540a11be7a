/**
 * A change of which hunks are undone counts as leading between other texts than its own two versions. The planner needs
 * to know nothing of that: it is given those texts as terms, and they cancel and merge like any others.
 */
import { unless } from '../../base/errors.ts'
import { effectWith, extentOf, flippedBy, hasExtent, isSameEffect, type Piece } from '../../store/flips.ts'
import type { History } from '../../store/history.ts'
import { type Change, type ChangeEffect, type Version } from '../../store/model.ts'
import { hasSameRights } from '../../snapshot/node.ts'
import { type Move, movesOf, type Sides } from '../moves.ts'
import { newState } from '../planned-tree.ts'
import {
  bytesOfLines,
  type Edit,
  editsBetween,
  editsByOrigin,
  isSameLines,
  joined,
  type Line,
  piecesOf,
  Texts,
  withEdits,
} from './lines.ts'

/** What it takes on the disk to give `change` another effect. */
export function movesTo(history: History, change: Change, effect: ChangeEffect): Move[] {
  if (!hasExtent(effect) && !hasExtent(change.effect)) return movesOf(change, effect === 'out')
  const texts = new Texts(history)
  const back = change.effect === 'out' ? [] : movesOf(change, true, sidesUnder(texts, change, change.effect))
  const forward = effect === 'out' ? [] : movesOf(change, false, sidesUnder(texts, change, effect))
  const [going] = back
  const [coming] = forward
  const hasSameStart = String(extentOf(effect)?.before) === String(extentOf(change.effect)?.before)
  // The two would cancel only if no other move came between them. As one, they meet no later edit to the hunks that stay.
  return going && coming && hasSameStart ? [{ ...going, to: coming.to }] : [...back, ...forward]
}

function sidesUnder(texts: Texts, { before, after }: Change, effect: ChangeEffect): Sides {
  const extent = extentOf(effect)
  const versionOf = (own: Version | undefined, pieces: Piece[] | undefined): Version | undefined => {
    if (!own || !pieces) return own
    const bytes = unless(['no-copy'], () => {
      const host = texts.of(own)
      return host && bytesOfLines(texts.linesOf(pieces), host)
    })
    // With no time either, a text that cannot be read passes for no other.
    return bytes ? newState('file', own, bytes) : { ...newState('file', own), size: own.size || 1, mtime: NaN, gap: 'thinned' }
  }
  return { before: versionOf(before, extent?.before), after: versionOf(after, extent?.after) }
}

/** The texts that a change counts as leading from and to. A side is missing where there was no file. */
export interface LineSides {
  before?: Line[]
  after?: Line[]
}

/** Undefined if a side is no text. @throws TrashError if one has no copy. */
export function linesUnder(texts: Texts, change: Change, effect: ChangeEffect): LineSides | undefined {
  const extent = extentOf(effect)
  const sides: LineSides = {}
  for (const side of ['before', 'after'] as const) {
    const version = change[side]
    const text = version && texts.of(version)
    if (version && !text) return undefined
    const pieces = extent?.[side]
    sides[side] = pieces ? texts.linesOf(pieces) : text?.lines
  }
  return sides
}

/** Whether it does more than change what is in a file. */
export const isMoreThanEdit = ({ from, before, after }: Pick<Change, 'from' | 'before' | 'after'>): boolean =>
  from !== undefined || !before || !after || !hasSameRights(before, after)

/** The effect under which `change` leads from one of `sides` to the other. */
export function effectFor(texts: Texts, change: Change, { before = [], after = [] }: LineSides): ChangeEffect {
  if (joined(before) === joined(after) && !isMoreThanEdit(change)) return 'out'
  const own = linesUnder(texts, change, 'in')
  const piecesFor = (lines: Line[], plain: Line[] | undefined): Piece[] | undefined =>
    !plain || isSameLines(lines, plain) ? undefined : piecesOf(lines)
  const work = (old: Line[] = [], now: Line[] = []): string =>
    JSON.stringify(editsBetween(old, now).map(({ start, end, lines }) => [joined(old.slice(start, end)), joined(lines)]))
  const extent = { before: piecesFor(before, own?.before), after: piecesFor(after, own?.after) }
  return effectWith({ ...extent, isPartial: !extent.before || work(before, after) !== work(own?.before, own?.after) })
}

/**
 * For taking back `undo` after other hunks of the same files have been flipped. Gives each such change the effect that has
 * the hunks of `undo` as they were before it, and the others as they are now.
 */
export function overtakenHunks(history: History, undo: number): Map<Change, ChangeEffect> {
  const texts = new Texts(history)
  const effects = new Map<Change, ChangeEffect>()
  for (const { change, was, now } of flippedBy(history, undo)) {
    if (isSameEffect(change.effect, now) || ![was, now, change.effect].some(hasExtent)) continue
    const effect = unless(['no-copy'], () => mergeEffects(texts, change, now, was))
    if (effect) effects.set(change, effect)
  }
  return effects
}

/** The change's present effect, with the difference from `base` to `other`. Undefined if they are about the same lines. */
function mergeEffects(texts: Texts, change: Change, base: ChangeEffect, other: ChangeEffect): ChangeEffect | undefined {
  if (isSameEffect(change.effect, other)) return undefined
  const start = linesUnder(texts, change, [base, change.effect].find((effect) => effect !== 'out') ?? other)?.before
  const sidesOf = (effect: ChangeEffect): LineSides | undefined =>
    effect === 'out' ? { before: start, after: start } : linesUnder(texts, change, effect)
  const merged: LineSides = {}
  for (const side of ['before', 'after'] as const) {
    const old = sidesOf(base)?.[side] ?? []
    const editsTo = (effect: ChangeEffect): Edit[] => editsByOrigin(old, sidesOf(effect)?.[side] ?? [])
    const edits = withoutTwins([...editsTo(other), ...editsTo(change.effect)].toSorted((a, b) => a.start - b.start))
    if (edits.some(({ start: first }, at) => first <= (edits[at - 1]?.end ?? -1))) return undefined
    merged[side] = withEdits(old, edits)
  }
  const own = linesUnder(texts, change, 'in')
  const isWhole = (['before', 'after'] as const).every((side) => joined(merged[side] ?? []) === joined(own?.[side] ?? []))
  return isWhole ? 'in' : effectFor(texts, change, merged)
}

const withoutTwins = (edits: Edit[]): Edit[] => [
  ...new Map(edits.map((edit) => [`${edit.start} ${edit.end} ${joined(edit.lines)}`, edit])).values(),
]
