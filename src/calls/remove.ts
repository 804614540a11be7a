/** Moves literal paths to the trash, the same for the model's tool and for people. */
import { type Failure, failureIn, failureOf } from '../base/errors.ts'
import { newToken } from '../base/owner.ts'
import { ancestors, outermost } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { removablePlace } from '../policy/protected.ts'
import { entriesOf } from '../store/entries.ts'
import { intentsOf, secure } from '../store/trash/intents.ts'
import { begin } from './begin.ts'
import { type AgentCaller, policyFor } from './caller.ts'
import { assertDownloaded } from './cloud.ts'
import { end, type Ended } from './end.ts'
import { engineOf, type Engines } from './engine.ts'

export interface Removal {
  /** As it was typed. */
  path: string
  /** Its real path, unless it was turned down. */
  place?: string
  /** Absent if the path was unprotected and deleted for real, or went with its folder. */
  id?: string
  failure?: Failure
}

export interface Remove {
  caller: AgentCaller
  paths: string[]
  /** What relative paths start from. */
  base: string
}

/** One failure does not stop the rest. */
export function remove(engines: Engines, { caller, paths, base }: Remove): { removals: Removal[]; ended: Ended } {
  const engine = engineOf(engines, caller)
  const { history } = engine
  const policy = policyFor(history, caller)
  const asked = paths.map((path): Removal => {
    try {
      const place = removablePlace(path, base, policy)
      if (!policy.unprotected.holds(place)) assertDownloaded(history, place)
      return { path, place }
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
  const ended = engine.exclusively(() => {
    begin(engines, { caller, id, take })
    for (const [done, intent] of intentsOf(history, id).entries()) {
      history.monitor.report('copying', done, take.length)
      const failure = failureIn(() => secure(history, intent))
      failures.set(intent.path, failure)
    }
    return end(engines, { caller, id, needsStep: true })
  })
  const ids = new Map((ended.step === undefined ? [] : entriesOf(history, ended.step)).map((entry) => [entry.path, entry.id]))
  const removals = asked.map(({ path, place = '', failure: refusal }): Removal => {
    const failure = refusal ?? [place, ...ancestors(place)].map((each) => failures.get(each)).find(Boolean)
    return failure ? { path, failure } : { path, place, id: ids.get(place) }
  })
  return { removals, ended }
}
