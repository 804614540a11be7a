/** The top of the History view, and a turn's steps. Nothing here reads a change, so it is quick in any history. */
import type { Caller } from '../../calls/caller.ts'
import type { History } from '../../store/history.ts'
import type { Step } from '../../store/model.ts'
import { Reversals } from '../../store/reversals.ts'
import { findSteps } from '../../store/steps.ts'
import { messageOf } from '../../store/turns.ts'
import { describeStep, standingOf } from './standing.ts'
import type { StepsRow } from './types.ts'

const STEPS_AT_ONCE = 500

const isInTurn = ({ turn, call }: Step): boolean => turn !== undefined && call !== undefined
const isOutside = ({ actor, call }: Step): boolean => actor === 'outside' && call === undefined

export function otherSessionOf({ session: own, inherited = [] }: Caller, { session, turn, actor }: Step): string | undefined {
  const isOwn = session === own || inherited.some((each) => each.session === session && Number(turn) <= each.lastTurn)
  return isOwn || actor !== 'agent' ? undefined : session
}

function* newestFirst(history: History, query: string): Generator<Step> {
  for (let below = Number.MAX_SAFE_INTEGER; ;) {
    const steps = findSteps(history, { below, query, order: 'newest', limit: STEPS_AT_ONCE })
    yield* steps
    if (steps.length < STEPS_AT_ONCE) return
    below = steps.at(-1)!.id
  }
}

/** The newest turns that have a step which matches, and between them the steps that belong to no turn. */
export function topRows(history: History, caller: Caller, query: string, limit: number): { rows: StepsRow[]; hasMore: boolean } {
  const groups: Step[][] = []
  const turns = new Set<string>()
  let later: Step | undefined
  for (const step of newestFirst(history, query)) {
    const key = `${step.session} ${step.turn}`
    if (isInTurn(step)) {
      const { session, turn } = step
      if (!turns.has(key)) groups.push(findSteps(history, { session, turn, hasCall: true, order: 'newest' }))
      turns.add(key)
    } else if (later && isOutside(later) && isOutside(step) && later.label === step.label && !query.trim()) {
      groups.at(-1)!.push(step)
    } else groups.push([step])
    later = step
    if (groups.length > limit) break
  }
  const reversals = new Reversals(history)
  const rows = groups.slice(0, limit).map((steps): StepsRow => {
    const row = rowOf(history, caller, reversals, steps.toReversed())
    const [{ session, turn }] = steps as [Step]
    if (!isInTurn(steps[0]!)) return row
    const branch = { ...row.branch, listsSteps: true }
    return { ...row, row: 'turn', ref: `turn ${steps.at(-1)!.id}`, title: messageOf(history, session!, turn!), turn, branch }
  })
  return { rows, hasMore: groups.length > limit }
}

/** In the order in which they ran, as in the chat. */
export function stepRows(history: History, caller: Caller, ids: number[], query: string): StepsRow[] {
  const reversals = new Reversals(history)
  const steps = findSteps(history, { ids, query, order: 'oldest' })
  const total: StepsRow[] =
    steps.length > 1 && !query.trim()
      ? [{ ...rowOf(history, caller, reversals, steps), row: 'total', ref: `total ${ids[0]}`, title: '' }]
      : []
  return [...total, ...steps.map((step) => rowOf(history, caller, reversals, [step]))]
}

function rowOf(history: History, caller: Caller, reversals: Reversals, steps: Step[]): StepsRow {
  const [first] = steps as [Step]
  const standing = standingOf(reversals, steps)
  return {
    row: 'step',
    ref: `step ${first.id}`,
    branch: { steps: standing.steps },
    ...describeStep(history, reversals, first),
    time: steps.at(-1)!.time,
    standing,
    isUncertain: steps.some(({ isUncertain }) => isUncertain),
    otherSession: otherSessionOf(caller, first),
  }
}
