/** Moves literal paths to the trash, the same for the model's tool and for people. */
import { failureIn, type Failure, failureOf } from '../base/errors.ts'
import { newToken } from '../base/owner.ts'
import { ancestors, isWithin, outermost } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { removablePlace } from '../policy/protected.ts'
import { entriesOf } from '../store/entries.ts'
import type { Origin } from '../store/model.ts'
import { intentsOf, secure } from '../store/trash/intents.ts'
import { type Caller, policyFor } from './caller.ts'
import { begin, end, engineOf } from './calls.ts'
import type { Engines } from './engines.ts'

export interface Removal {
  /** As it was typed. */
  path: string
  /** Absent if the path was unprotected and deleted for real, or went with its folder. */
  id?: string
  failure?: Failure
}

export interface Remove {
  caller: Caller
  origin: Origin
  paths: string[]
  /** What relative paths start from. */
  base: string
  /** The paths that the user has chosen to keep in a review. */
  spared?: string[]
}

/** One failure does not stop the rest. `lines` are for the model. */
export function remove(
  engines: Engines,
  { caller, origin, paths, base, spared = [] }: Remove,
): { removals: Removal[]; lines: string[] } {
  const engine = engineOf(engines, caller)
  const { history } = engine
  const policy = policyFor(history, caller)
  const asked = paths.map((path): Removal & { place?: string } => {
    try {
      return { path, place: removablePlace(path, base, policy) }
    } catch (error) {
      return { path, failure: failureOf(error) }
    }
  })
  const tops = outermost(asked.flatMap(({ place }) => place ?? []))
  const { unprotected = [], take = [] } = Object.groupBy(tops, (place) =>
    policy.unprotected.holds(place) ? 'unprotected' : 'take',
  )
  const failures = new Map(unprotected.map((place) => [place, failureIn(() => removeTree(place, history.monitor))]))
  const id = newToken()
  const { step, lines } = engine.exclusively(() => {
    begin(engines, { caller: { ...caller, origin }, id, take })
    for (const [done, intent] of intentsOf(history, id).entries()) {
      history.monitor.report('copying', done, take.length)
      failures.set(
        intent.path,
        failureIn(() => secure(history, intent)),
      )
    }
    return end(engines, { caller, id, spared, needsStep: true })
  })
  const ids = new Map((step === undefined ? [] : entriesOf(history, step)).map((entry) => [entry.path, entry.id]))
  const removals = asked.flatMap(({ path, place = '', failure: refusal }): Removal[] => {
    const why = refusal ?? [place, ...ancestors(place)].map((each) => failures.get(each)).find(Boolean)
    return why ? [{ path, failure: why }] : spared.some((each) => isWithin(each, place)) ? [] : [{ path, id: ids.get(place) }]
  })
  return { removals, lines: spared.length > 0 ? lines.slice(-1) : [] }
}
