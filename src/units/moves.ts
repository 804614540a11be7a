/** A change as a plan uses it: in one direction, for one unit. */
import { type Change, pathBefore, type Version } from '../store/model.ts'

/** A unit as it was on one side of a change. */
export interface Term {
  version: Version
  path: string
  /** When it was so, as `store/units.ts` counts time. */
  time: number
}

/**
 * One change that has to flip on the disk. Going back it leads from what the change left to what it found, and going
 * forward the other way. A side is missing where the unit did not exist.
 */
export interface Move {
  change: Change
  unit: number
  isBack: boolean
  from?: Term
  to?: Term
}

/** The versions that a change leads from and to. */
export type Sides = Pick<Change, 'before' | 'after'>

/** Two, if an undo put another unit in the place of the one that was there. */
export function movesOf(change: Change, isBack: boolean, { before, after }: Sides = change): Move[] {
  const { path, scan, unit, oldUnit } = change
  const found = before && { version: before, path: pathBefore(change), time: scan }
  const left = after && { version: after, path, time: scan + 1 }
  const move = (own: number, old?: Term, now?: Term): Move =>
    isBack ? { change, unit: own, isBack, from: now, to: old } : { change, unit: own, isBack, from: old, to: now }
  return oldUnit === undefined ? [move(unit, found, left)] : [move(oldUnit, found), move(unit, undefined, left)]
}

/** The order in which moves apply: back from the newest, and then forward from the oldest. Within a scan, a unit leaves first. */
export function inOrder(a: Move, b: Move): number {
  const scans = a.isBack ? b.change.scan - a.change.scan : a.change.scan - b.change.scan
  return Number(b.isBack) - Number(a.isBack) || scans || Number(!a.from) - Number(!b.from)
}

export const versionOfMove = ({ change: { before, after } }: Move): Version | undefined => before ?? after
