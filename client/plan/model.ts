/** The plan dialog's state, and what its buttons do. */
import { failureOf } from '../../src/base/errors.ts'
import type { Agreement, Failure, ShownPlan } from '../../src/service/api.ts'
import { conversationRewinder } from '../host/places.ts'
import { call } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'
import { lastResult, openRequest, type Request } from './actions.ts'

export const PARTS = ['both', 'files', 'conversation'] as const
export type Part = (typeof PARTS)[number]
export type Choice = NonNullable<Agreement['choices']>[string]

interface PlanState {
  plan?: ShownPlan
  /** What is to go back. */
  part: Part
  discardsLaterWork: boolean
  /** By path. */
  unticked: ReadonlySet<string>
  choices: ReadonlyMap<string, Choice>
  activity?: 'planning' | 'waiting' | 'applying'
  /** Why the last press changed nothing. */
  setback?: 'stale' | 'conflict' | 'nothing'
  failure?: Failure
}

/**
 * One opening of the plan dialog. The plan is not a live query, since it must not change while the user reads it:
 * it is loaded again only when they change an option, or when the host answers that it is out of date.
 */
export class PlanModel {
  readonly request: Request
  readonly state: Cell<PlanState>
  /** The turn before which the conversation can be forked. */
  readonly turn: string | undefined
  #loads = 0

  constructor(request: Request) {
    const { target } = request
    this.request = request
    this.turn = target.kind === 'rewind' && target.since === undefined && conversationRewinder.get() ? target.turn : undefined
    this.state = new Cell<PlanState>({
      part: this.turn ? 'both' : 'files',
      discardsLaterWork: false,
      unticked: new Set(),
      choices: new Map(),
    })
  }

  get undecided(): number {
    const { plan, choices, part } = this.state.get()
    return part === 'conversation'
      ? 0
      : (plan?.conflicts.filter(({ path, cause }) => cause !== 'missing' && !choices.has(path)).length ?? 0)
  }

  get hasFiles(): boolean {
    const { plan, unticked } = this.state.get()
    return (
      plan !== undefined &&
      (plan.conflicts.length > 0 || [...plan.actions, ...plan.repositories].some(({ path }) => !unticked.has(path)))
    )
  }

  get canApply(): boolean {
    const { plan, part, activity } = this.state.get()
    return plan !== undefined && !activity && this.undecided === 0 && (part !== 'files' || this.hasFiles)
  }

  async load(changes: Partial<PlanState> = {}): Promise<void> {
    const load = ++this.#loads
    this.state.update({ ...changes, activity: 'planning', failure: undefined, setback: undefined })
    const { session, target } = this.request
    const loaded = await call('plan', { session, target, discardsLaterWork: this.state.get().discardsLaterWork }).then(
      (plan) => ({ plan }),
      (error) => ({ plan: undefined, failure: failureOf(error) }),
    )
    if (load === this.#loads) this.state.update({ ...loaded, activity: undefined })
  }

  /** The rewind follows when the turn has ended. */
  async wait({ stops }: { stops: boolean }): Promise<void> {
    const { plan } = this.state.get()
    this.state.update({ activity: 'waiting' })
    if (stops && plan) await this.#attempt(() => call('stop', { session: plan.session }))
  }

  /** More steps of the turn are what the user expects. Anything else that is new they have to see first. */
  async afterTurn(): Promise<void> {
    const { activity, plan: seen, discardsLaterWork } = this.state.get()
    await this.load()
    if (activity !== 'waiting' || openRequest.get() !== this.request) return
    const { plan } = this.state.get()
    const caveatsOf = (each?: ShownPlan): string =>
      JSON.stringify([each?.conflicts, each?.limits, discardsLaterWork && each?.laterWork])
    if (this.canApply && caveatsOf(plan) === caveatsOf(seen)) await this.apply()
    else this.state.update({ setback: 'stale' })
  }

  async apply(): Promise<void> {
    const { session, verb, subject } = this.request
    const { plan, part } = this.state.get()
    if (!plan || !this.canApply) return
    const turn = part === 'files' ? undefined : this.turn
    this.state.update({ activity: 'applying', failure: undefined, setback: undefined })
    await this.#attempt(async () => {
      const start = turn === undefined ? undefined : await call('turnStart', { session, turn })
      const result =
        part !== 'conversation' && this.hasFiles ? await call('applyPlan', { session, ...this.#agreement(plan) }) : undefined
      if (result && result.status !== 'done' && !(start && result.status === 'nothing')) {
        return this.state.update({
          plan: result.plan,
          setback: result.status === 'unclean' ? 'stale' : result.status,
          activity: undefined,
        })
      }
      await reloadAll()
      openRequest.set(undefined)
      // The files are back by now, so a failure must not hide the way to redo.
      const failure = start && (await conversationRewinder.get()!(session, start).then(() => undefined, failureOf))
      const step = result?.status === 'done' ? result.step : undefined
      return lastResult.set(
        failure && !step ? { failure } : { session, verb: step ? verb : 'conversation', step, subject, failure },
      )
    })
  }

  #agreement({ actions, repositories, conflicts, fingerprint }: ShownPlan): Agreement {
    const { unticked, choices, discardsLaterWork } = this.state.get()
    const left = [...actions, ...repositories].filter(({ path }) => unticked.has(path))
    return {
      target: this.request.target,
      discardsLaterWork,
      fingerprint,
      except: left.flatMap((each) => [each.path, ...('from' in each && each.from ? [each.from] : [])]),
      choices: Object.fromEntries(
        conflicts.flatMap(({ path, cause }) => {
          const choice = cause === 'missing' ? 'keep' : choices.get(path)
          return choice ? [[path, choice]] : []
        }),
      ),
    }
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error) => this.state.update({ failure: failureOf(error), activity: undefined }))
  }
}
