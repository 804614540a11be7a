/** Adding up a unit's moves where earlier undos lie among them. `undo/retrace.ts` says why that needs another way. */
import type { Move, Term } from '../moves.ts'
import { type Difference, sumOfTerms } from '../terms.ts'

/** The way back through a unit's earlier undos. It runs on recorded versions, so it never meets what was edited since. */
export interface Retrace {
  /** The unit as the newest of those undos left it. */
  start?: Term
  /** The plan's moves of changes from before that undo. */
  replaced: Set<Move>
  /** What stands in for them: from `start` back through the undos, and on to the wanted effects. */
  moves: Move[]
  /**
   * The same way, but on to the present effects. Unless it ends at `start` again, it has lost or doubled someone's edit.
   * Absent where `moves` only go back to a recorded version.
   */
  check?: Move[]
  /** Those of `replaced` that have nothing left to take back, since the old version was taken over them. */
  displaced: Set<Move>
}

/** One side of a unit that is added up on its own, such as its content or its name. Undefined stands for no unit. */
export interface Aspect<Value> {
  valueOf(term: Term): Value
  differencesOf(moves: Move[]): Difference<Value | undefined>[]
  isSame(a: Value | undefined, b: Value | undefined): boolean
  /** Undefined for a conflict. */
  merge?(difference: Difference<Value | undefined>, now: Value | undefined): Value | undefined
}

export interface Course<Value> {
  differences: Difference<Value | undefined>[]
  /** The moves of the way through the undos, if that conflicts with someone's edit or loses it, and so was not taken. */
  blocked?: Move[]
}

/** The differences that `moves` make to one aspect of a unit. They are the moves' own, unless `retrace` ends elsewhere. */
export function courseOf<Value>(
  moves: Move[],
  retrace: Retrace | undefined,
  { valueOf, differencesOf, isSame, merge }: Aspect<Value>,
): Course<Value> {
  if (!retrace?.replaced.isSubsetOf(new Set(moves))) return { differences: differencesOf(moves) }
  const { replaced, check, displaced } = retrace
  const start = retrace.start && valueOf(retrace.start)
  const endOf = (way: Move[]): { value: Value | undefined } | undefined => {
    let hasConflict = false
    const value = sumOfTerms(start, differencesOf(way), {
      isSame,
      settle(difference, now) {
        const merged = hasConflict ? undefined : merge?.(difference, now)
        hasConflict ||= merged === undefined
        return merged ?? now
      },
    })
    return hasConflict ? undefined : { value }
  }
  const leadsTo = (way: Move[], value: Value | undefined): boolean => {
    const end = endOf(way)
    return end !== undefined && isSame(end.value, value)
  }
  const end = endOf(retrace.moves)
  if (end && leadsTo([...replaced], end.value)) return { differences: differencesOf(moves) }
  const later = moves.filter((move) => !replaced.has(move))
  if (!end || (check && !leadsTo(check, start))) {
    return { differences: differencesOf(moves.filter((move) => !displaced.has(move))), blocked: [...later, ...retrace.moves] }
  }
  return { differences: [...differencesOf(later), { from: start, to: end.value }] }
}
