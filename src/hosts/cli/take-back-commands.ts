/** The commands undo, redo and rewind: plan, settle conflicts, ask and apply. */
import { TrashError } from '../../base/errors.ts'
import { placeOf } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { historyToLookAt } from '../../calls/sources.ts'
import { turnsOfSteps } from '../../store/turns.ts'
import { conflictText } from '../../undo/conflict-text.ts'
import type { Plan } from '../../undo/plan.ts'
import { pointOf } from '../../undo/points.ts'
import type { TakeBackTarget } from '../../undo/select.ts'
import { type TakeBack, takeBack, type TakenBack } from '../../undo/take-back.ts'
import type { Choice } from '../../units/draft.ts'
import { eventText } from '../../units/git/event-text.ts'
import { limitText, planLines, planSummaryLines } from '../../views/plan-text.ts'
import { shortTime } from '../../views/timeline-text.ts'
import { assertUser, isSurelyAgent } from './agent.ts'
import { pickPoint, settleConflicts } from './choices.ts'
import { chooseHunks } from './patch.ts'
import { type Opened, withWritableStore } from './project.ts'
import { ask, canAsk, isYes, page, print, printJson, warn } from './terminal.ts'

export interface TakeBackOptions {
  yes?: boolean
  dryRun?: boolean
  diff?: boolean
  path?: string[]
  onConflict?: Choice
  everything?: boolean
  turn?: boolean
  patch?: boolean
  json?: boolean
}

export const undoCommand = (point: string | undefined, options: TakeBackOptions): Promise<void> =>
  withWritableStore((opened) => planAndApply(opened, { kind: 'undo', point, wholeTurn: options.turn }, options))

export const redoCommand = (point: string | undefined, options: TakeBackOptions): Promise<void> =>
  withWritableStore((opened) => planAndApply(opened, { kind: 'redo', point }, options))

/** A time may be several words, as in `rewind 20 minutes ago`. */
export function rewindCommand(words: string[], options: TakeBackOptions): Promise<void> {
  return withWritableStore(async (opened) => {
    const typed = words.length > 0 ? words.join(' ') : await pickPoint(opened)
    const { kind, name } = pointOf(historyToLookAt(opened.engines.store, opened.caller), typed)
    // "Friday" and "2h" are read loosely, so the user sees what they were taken for. Nor must "2h" move on while they decide.
    if (kind === 'time' && !options.json) print([`Going back to ${name}.`])
    const point = kind === 'time' ? name : typed
    await planAndApply(opened, { kind: options.everything ? 'everything' : 'rewind', point }, options)
  })
}

/** For output that is no terminal. */
const USUAL_HEIGHT = 40

/** Prints a plan: as a summary, or in full with its diffs. */
type Show = (result: TakenBack, inFull?: boolean) => void

function showing({ engines, caller, cwd }: Opened, { json, diff }: TakeBackOptions): Show {
  const layout = { base: cwd, time: shortTime }
  return ({ plan }, inFull = diff) => {
    if (json) return
    if (inFull) return page(planLines(plan, { ...layout, mostFiles: Infinity, mostLines: Infinity }))
    const turns = turnsOfSteps(historyToLookAt(engines.store, caller), plan.steps)
    print(planSummaryLines(plan, turns, layout, (process.stdout.rows || USUAL_HEIGHT) - 2))
  }
}

async function planAndApply(opened: Opened, target: TakeBackTarget, options: TakeBackOptions): Promise<void> {
  const { engines, caller, cwd, configuration } = opened
  const { dryRun, path, onConflict, json } = options
  if (target.kind === 'everything' || onConflict === 'take') assertUser()
  const yes = options.yes || isSurelyAgent()
  const withDiffs = !caller.origin && (!yes || dryRun || options.diff)
  const paths = path?.map((typed) => placeOf(typed, cwd))
  const narrowed =
    options.patch && target.kind === 'undo' ? await chooseHunks(engines, { caller, target, paths }, cwd) : { paths }
  const request: TakeBack = { caller, target, onConflict, withDiffs, ...narrowed }
  const show = showing(opened, options)
  let result = takeBack(engines, { ...request, dryRun: dryRun || !yes })
  show(result)
  if (!dryRun && !yes) result = await applyIfAgreed(opened, request, result, show)
  if (result.status === 'conflict' || result.status === 'nothing') process.exitCode = 1
  if (json) printJson(resultJson(result, configuration.workspace))
  else (process.exitCode ? warn : print)([isAllKept(result) && !dryRun ? ALL_KEPT : verdictOf(result, options)])
}

/** The arguments that ask for the same plan again, although an agent may have made a newer step by then. */
function pinned({ target }: TakeBack, { steps: [newest] }: Plan): string[] {
  const args = process.argv.slice(2)
  return target.kind === 'undo' && target.point === undefined && newest ? args.toSpliced(1, 0, String(newest.id)) : args
}

/** `planned` has been shown. Only a plan that the user has seen is applied. */
async function applyIfAgreed(opened: Opened, request: TakeBack, planned: TakenBack, show: Show): Promise<TakenBack> {
  const { engines, caller, cwd } = opened
  const { status, plan } = planned
  const apply = (): TakenBack => takeBack(engines, { ...request, fingerprint: plan.fingerprint })
  const planAgain = (next: TakeBack): Promise<TakenBack> => {
    const result = takeBack(engines, { ...next, dryRun: true })
    show(result)
    return applyIfAgreed(opened, next, result, show)
  }
  // No file changes by keeping, so noting that choice needs no consent.
  if (isAllKept(planned)) return apply()
  if (status === 'conflict' && canAsk() && !caller.origin) return planAgain(await settleConflicts(plan, request, cwd))
  if (status !== 'planned') return planned
  const question = (): Promise<string> => ask('Apply this plan?', 'y/N, d for the diffs', pinned(request, plan))
  let answer = await question()
  for (; /^d(iffs?)?$/.test(answer); answer = await question()) show(planned, true)
  if (!isYes(answer)) throw new TrashError('declined')
  const result = apply()
  if (result.status !== 'stale') return result
  warn(['Something has changed since the plan was made. This is the new plan.'])
  return planAgain(request)
}

const ALL_KEPT = 'There is nothing to change. What stays is noted, so the next plain undo goes further back.'

const isAllKept = ({ status, plan: { conflicts, staying, limits } }: TakenBack): boolean =>
  status === 'nothing' && conflicts.length + staying.length + limits.length > 0

function verdictOf({ status, step, plan }: TakenBack, { diff }: TakeBackOptions): string {
  if (status === 'done') return `Done, as step ${step}. To take this back: safety-trash undo ${step}`
  if (status === 'conflict' && plan.conflicts.every(({ cause }) => cause === 'missing')) {
    return 'Nothing was changed. To leave what cannot come back as it is, and go on with the rest, add --on-conflict keep.'
  }
  if (status === 'conflict') {
    return 'Nothing was changed. Choose with --on-conflict keep, take or both, or narrow the plan with --path.'
  }
  if (status !== 'planned') return 'There is nothing to change.'
  return `This was a dry run. Nothing was changed.${diff ? '' : ' --diff shows the diffs.'}`
}

function resultJson({ status, step, plan }: TakenBack, workspace: string): object {
  const short = (path: string): string => shortPath(workspace, path)
  return {
    status,
    step,
    steps: plan.steps.map(({ id }) => id),
    uncertain: plan.steps.filter(({ isUncertain }) => isUncertain).map(({ id }) => id),
    actions: plan.actions.map((action) => ({ ...action, path: short(action.path), from: action.from && short(action.from) })),
    repositories: plan.repositories.map(({ path, events }) => ({
      path: short(path),
      events: events.map(eventText),
      broughtBack: events.filter(({ isForward }) => isForward).map(eventText),
    })),
    conflicts: plan.conflicts.map((conflict) => ({ ...conflict, path: short(conflict.path), text: conflictText(conflict) })),
    staying: plan.staying.map(short),
    limits: plan.limits.map((limit) => ({ kind: limit.kind, text: limitText(limit, workspace) })),
  }
}
