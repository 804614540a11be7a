/** The plan dialog's state, and what its buttons do. */
import { failureOf } from '../../src/base/errors.ts'
import type { Doubt, Failure, PlanQuestion, ShownConflict, ShownPlan } from '../../src/service/api.ts'
import { conversationRewinder } from '../host/places.ts'
import { call } from '../host/transport.ts'
import { Cell } from '../state/cell.ts'
import { reloadAll } from '../state/live.ts'
import { lastResult, openRequest, type Request } from './actions.ts'

export const PARTS = ['both', 'files', 'conversation'] as const
export type Part = (typeof PARTS)[number]
export type Choice = NonNullable<ShownConflict['choice']>

export const DOUBTS: Doubt[] = ['uncertain', 'job']
export const isDoubt = ({ cause }: ShownConflict): boolean => DOUBTS.some((doubt) => doubt === cause)

/** What the user has ticked and chosen. The plan is made anew whenever one of these changes. */
interface Decisions {
  discardsLaterWork: boolean
  /** The path of each unticked row, with the one that its file has now. */
  unticked: ReadonlyMap<string, string>
  /** By path. */
  choices: ReadonlyMap<string, Choice>
  doubts: NonNullable<PlanQuestion['doubts']>
}

interface PlanState extends Decisions {
  /** It also has the unticked rows, as they were last planned. */
  plan?: ShownPlan
  /** What its diffs are asked with. That stays the same while its basis does, so a tick does not load them again. */
  question?: PlanQuestion
  /** What is to go back. */
  part: Part
  activity?: 'planning' | 'waiting' | 'applying'
  /** Why the last press changed nothing. */
  setback?: 'stale' | 'conflict' | 'nothing'
  failure?: Failure
}

/**
 * One opening of the plan dialog. The plan is not a live query, since it must not change while the user reads it:
 * it is loaded again only when they change a tick or a choice, or when the host answers that it is out of date.
 */
export class PlanModel {
  readonly request: Request
  readonly state: Cell<PlanState>
  /** The turn before which the conversation can be forked. */
  readonly turn: string | undefined
  #loads = 0
  #loading: Promise<unknown> = Promise.resolve()

  constructor(request: Request) {
    const { target } = request
    this.request = request
    this.turn = target.kind === 'rewind' && target.since === undefined && conversationRewinder.get() ? target.turn : undefined
    this.state = new Cell<PlanState>({
      part: this.turn ? 'both' : 'files',
      discardsLaterWork: false,
      unticked: new Map(),
      choices: new Map(),
      doubts: {},
    })
  }

  /** The conflicts that wait for a choice. */
  get undecided(): ShownConflict[] {
    const { plan, part } = this.state.get()
    return part === 'conversation' ? [] : (plan?.conflicts.filter(({ choice }) => !choice) ?? [])
  }

  get hasFiles(): boolean {
    const { plan, unticked } = this.state.get()
    return (
      plan !== undefined &&
      (plan.conflicts.some(({ cause, choice }) => cause !== 'missing' && (choice === 'take' || choice === 'both')) ||
        [...plan.actions, ...plan.repositories].some(({ path }) => !unticked.has(path)))
    )
  }

  /** The user has said that the uncertain changes are theirs, and there is nothing else. That is still worth noting. */
  get onlyAnswers(): boolean {
    const { doubts, part } = this.state.get()
    return part === 'files' && doubts.uncertain === 'keep' && !this.hasFiles
  }

  get canApply(): boolean {
    const { plan, part, activity } = this.state.get()
    return (
      plan !== undefined && !activity && this.undecided.length === 0 && (part !== 'files' || this.hasFiles || this.onlyAnswers)
    )
  }

  /** Scans and plans anew. */
  load(): Promise<void> {
    return this.#plan({}, undefined)
  }

  /** Nothing can be applied until the plan that follows from this is shown. */
  async decide(changes: Partial<Decisions>): Promise<void> {
    const { plan, activity } = this.state.get()
    if (activity !== 'applying') await this.#plan(changes, plan?.basis)
  }

  /** One request at a time. Of those that wait meanwhile, only the last is sent. */
  async #plan(changes: Partial<Decisions>, basis: string | undefined): Promise<void> {
    const load = ++this.#loads
    this.state.update({ ...changes, activity: 'planning', failure: undefined, setback: undefined })
    const ask = async (): Promise<void> => {
      if (load !== this.#loads) return
      const question = this.#question()
      const loaded = await call('plan', { session: this.request.session, ...question, basis }).then(
        (plan) => this.#showing(plan, question),
        // The unticked rows go with the plan, and a tick that is not shown must not count.
        (error) => ({ plan: undefined, unticked: new Map<string, string>(), failure: failureOf(error) }),
      )
      if (load === this.#loads) this.state.update({ ...loaded, activity: undefined })
    }
    this.#loading = this.#loading.then(ask)
    await this.#loading
  }

  #showing(plan: ShownPlan, question: PlanQuestion): Partial<PlanState> {
    const { plan: before, question: asked, unticked } = this.state.get()
    const withUnticked = <Row extends { path: string }>(rows: Row[], earlier: Row[] = []): Row[] =>
      [...rows.filter(({ path }) => !unticked.has(path)), ...earlier.filter(({ path }) => unticked.has(path))].toSorted((a, b) =>
        a.path < b.path ? -1 : Number(a.path > b.path),
      )
    return {
      plan: {
        ...plan,
        actions: withUnticked(plan.actions, before?.actions),
        repositories: withUnticked(plan.repositories, before?.repositories),
      },
      question: asked?.basis === plan.basis ? asked : { ...question, basis: plan.basis },
    }
  }

  /** The rewind follows when the turn has ended. `stops` are the sessions to stop for that. */
  async wait({ stops }: { stops: string[] }): Promise<void> {
    this.state.update({ activity: 'waiting' })
    await this.#attempt(() => Promise.all(stops.map((session) => call('stop', { session }))))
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
      const question = this.#question()
      const agreement = { session, ...question, fingerprint: plan.fingerprint }
      const { onlyAnswers } = this
      const result = onlyAnswers || (part !== 'conversation' && this.hasFiles) ? await call('applyPlan', agreement) : undefined
      if (result && result.status !== 'done' && !((start || onlyAnswers) && result.status === 'nothing')) {
        return this.state.update({
          ...this.#showing(result.plan, question),
          setback: result.status === 'unclean' ? 'stale' : result.status,
          activity: undefined,
        })
      }
      await reloadAll()
      openRequest.set(undefined)
      if (onlyAnswers) return undefined
      // The files are back by now, so a failure must not hide the way to redo.
      const failure = start && (await conversationRewinder.get()!(session, start).then(() => undefined, failureOf))
      const step = result?.status === 'done' ? result.step : undefined
      const beside = step ? plan.conflicts.flatMap((conflict) => conflict.beside ?? []) : []
      return lastResult.set(
        failure && !step ? { failure } : { session, verb: step ? verb : 'conversation', step, subject, beside, failure },
      )
    })
  }

  #question(): PlanQuestion {
    const { unticked, choices, doubts, discardsLaterWork } = this.state.get()
    const except = [...unticked].flatMap(([path, present]) => (present === path ? path : [path, present]))
    return { target: this.request.target, discardsLaterWork, except, choices: Object.fromEntries(choices), doubts }
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    await work().catch((error) => this.state.update({ failure: failureOf(error), activity: undefined }))
  }
}
