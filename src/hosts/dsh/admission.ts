/** Whether a call may run: the decision, and the user's consent where that is needed. */
import { causeOf } from '../../base/errors.ts'
import { refusalText } from '../../calls/notes.ts'
import { recordFindings, seekConsent } from './consent.ts'
import { Decider, type Decision } from './decider.ts'
import type { Execution, PreDecision } from './dsh.ts'
import type { Runtime } from './runtime.ts'

/** `spared` are the paths that the user has chosen to keep in a review. */
export type Admitted = Exclude<Decision, { kind: 'refuse' }> & { spared: string[] }

export class Admission {
  readonly #runtime: Runtime
  readonly #decider: Decider
  /** For each call that the user has consented to, where needed, the paths that they keep from it. */
  readonly #spared = new WeakMap<Execution, string[]>()

  constructor(runtime: Runtime) {
    this.#runtime = runtime
    this.#decider = new Decider(runtime)
  }

  async admit(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision> {
    const decision = await this.#decider.decide(exec)
    if (decision.kind === 'refuse') {
      if (decision.caller && decision.findings[0]?.action === 'deny') {
        recordFindings(decision.findings, 'denied', decision.caller, this.#runtime)
      }
      return { kind: 'deny', reason: refusalText(decision.reason) }
    }
    // The user is not asked about a call that another plugin denies anyway.
    const others = await next()
    const objection = others.kind === 'allow' || others.kind === 'ask' ? await this.#consent(exec, decision) : undefined
    return objection ? { kind: 'deny', reason: refusalText(objection) } : others
  }

  /** Just before the call runs. Another plugin may have answered in our place before. @throws if it must not run. */
  async confirm(exec: Execution): Promise<Admitted> {
    const decision = await this.#decider.decide(exec)
    if (decision.kind === 'refuse') throw new Error(refusalText(decision.reason))
    const objection = await this.#consent(exec, decision)
    if (objection) throw new Error(refusalText(objection))
    return { ...decision, spared: this.#spared.get(exec) ?? [] }
  }

  /** Asks once for each call. Returns why it must not run. */
  async #consent(exec: Execution, decision: Decision): Promise<string | undefined> {
    if (decision.kind !== 'run' || this.#spared.has(exec)) return undefined
    const { findings, caller, toReview } = decision
    try {
      await seekConsent(exec, findings, caller, this.#runtime)
      this.#spared.set(exec, toReview ? await this.#runtime.review(exec, toReview, caller) : [])
      return undefined
    } catch (error) {
      return causeOf(error)
    }
  }
}
