/**
 * The arithmetic of taking back. A change that flips takes one value away and adds another, so what a unit should be is
 * its present value plus all those differences. Equal terms cancel, and only what is left has to be merged.
 */

export interface Difference<Value> {
  from: Value
  to: Value
  /** Whether it goes back in time. A run that goes back and then forward has no values on its way. */
  isBack?: boolean
}

export interface Arithmetic<Value> {
  isSame(a: Value, b: Value): boolean
  /** For a difference that starts from something other than `now`. It merges, or notes a conflict and returns `to`. */
  settle(difference: Difference<Value>, now: Value): Value
}

/** `differences` come in the order in which they apply. Returns `present` itself if they leave it as it is. */
export function sumOfTerms<Value>(
  present: Value,
  differences: Difference<Value>[],
  { isSame, settle }: Arithmetic<Value>,
): Value {
  const runs: (Difference<Value> & { between: Value[] })[] = []
  for (const { from, to, isBack } of differences) {
    if (isSame(from, to)) continue
    const last = runs.at(-1)
    if (last && isSame(last.to, from)) Object.assign(last, { to, between: last.isBack === isBack ? [...last.between, from] : [] })
    else runs.push({ from, to, isBack, between: [] })
  }
  let now = present
  for (const { from, to, between } of runs) {
    if (isSame(from, to) || isSame(now, to)) continue
    // Someone may have gone part of the way by hand.
    now = isSame(now, from) || between.some((value) => isSame(now, value)) ? to : settle({ from, to }, now)
  }
  return isSame(present, now) ? present : now
}
