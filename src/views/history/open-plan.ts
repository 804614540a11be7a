/** Plans what the dialog asks, under the user's ticks and choices, and puts it into the form that the browser shows. */
import { hash } from 'node:crypto'
import { resolve } from 'node:path'
import { stampOf } from '../../base/files.ts'
import { ignoredByGit } from '../../base/git.ts'
import { ancestors, shortPath } from '../../base/paths.ts'
import type { Caller } from '../../calls/caller.ts'
import { catchUpWithDisk } from '../../calls/catch-up.ts'
import type { Engine } from '../../calls/engine.ts'
import { filesChangedByOthers, findChanges } from '../../store/changes.ts'
import { hasExtent } from '../../store/flips.ts'
import type { History } from '../../store/history.ts'
import { leasesOf } from '../../store/leases.ts'
import { pathBefore } from '../../store/model.ts'
import { findSteps, stepsWithChangesFrom } from '../../store/steps.ts'
import { gitFolderOf, isGitFolder, unitOf } from '../../store/unit-paths.ts'
import { assertAuthorised } from '../../undo/apply.ts'
import type { Plan, PlanAction } from '../../undo/plan.ts'
import { takenPathOf, type TargetState } from '../../undo/planner.ts'
import { pointOf } from '../../undo/points.ts'
import type { Selection, TakeBackTarget } from '../../undo/select.ts'
import { planFor, type TakeBack, targetFor } from '../../undo/take-back.ts'
import type { Move } from '../../units/moves.ts'
import { otherSessionOf } from '../steps.ts'
import { gitWorkOf } from './folds.ts'
import { isDoubt, type PlanQuestion, type ShownAction, type ShownPlan } from './types.ts'

const MOST_LATER_PATHS = 100

export type Question = PlanQuestion & { caller: Caller }

/**
 * A plan that a dialog shows, with the target state behind it. Planning is slow for a large step, so the thread keeps
 * this for a while: diffs are read from `state`, and a tick at one of the `independent` rows only leaves that row out.
 */
export interface OpenPlan {
  question: Question
  /** What applying it asks of the planner. */
  request: TakeBack
  state: TargetState
  plan: Plan
  shown: ShownPlan
  /** The files that it depends on as it found them, by their real paths. */
  stamps: Map<string, string | undefined>
  /** A line for each action, with its stamp, by the path that is shown. A fingerprint is made of these and of `otherFacts`. */
  rowFacts: [path: string, fact: string][]
  otherFacts: string
  /** The paths, as shown, of the rows that can be left out with no effect on any other. */
  independent: Set<string>
}

/** It needs the lock. */
export function openPlan(engine: Engine, question: Question): OpenPlan {
  const { history } = engine
  // What changed while a job ran is in no step until a scan has found it.
  if (leasesOf(history).length > 0) catchUpWithDisk(engine, question.caller)
  const request = requestOf(history, question)
  let target = targetFor(engine, request, false)
  // What has no copy can only stay, so the dialog offers no choice for it.
  const missing = target.state.conflicts.filter(({ cause, choice }) => cause === 'missing' && !choice)
  if (missing.length > 0) {
    request.choices = { ...request.choices, ...Object.fromEntries(missing.map(({ path }) => [path, 'keep'] as const)) }
    target = targetFor(engine, request, false)
  }
  const { state, selection } = target
  assertAuthorised(engine, state.tree, question.caller)
  const plan = planFor(target, false)
  const rows = rowsOf(plan, state, selection, question)

  const short = (path: string): string => shortPath(history.workspace.path, path)
  const stamps = new Map<string, string | undefined>()
  const stamp = (path: string): string | undefined => stamps.set(path, stampOf(path)).get(path)
  const rowFacts = plan.actions.map(({ action, path, from = path, files }): [string, string] => [
    short(path),
    `${action} ${path} ${from} ${files} ${stamp(from)}`,
  ])
  const inGit = [...state.tree.touched].flatMap(({ origin, path }) =>
    gitFolderOf(origin ?? path ?? '') === undefined ? [] : `${origin} ${path} ${origin && stampOf(origin)}`,
  )
  const otherFacts = JSON.stringify([rows.conflicts, plan.conflicts.map(({ path }) => stamp(path)), inGit, plan.limits])
  const fingerprint = fingerprintOf(rowFacts, otherFacts)
  const independent = new Set(independentIn(plan, selection.moves).map(short))
  const shown = { ...rows, fingerprint, basis: fingerprint }
  return { question, request, state, plan, shown, stamps, rowFacts, otherFacts, independent }
}

const fingerprintOf = (rowFacts: OpenPlan['rowFacts'], otherFacts: string): string =>
  hash('sha256', [otherFacts, ...rowFacts.map(([, fact]) => fact)].join('\0')).slice(0, 16)

/** The plan without the independent rows among `except`, just as planning it again would give it. */
export function shownWithout({ shown, rowFacts, otherFacts, independent }: OpenPlan, except: string[] = []): ShownPlan {
  const left = independent.intersection(new Set(except))
  const remaining = rowFacts.filter(([path]) => !left.has(path))
  return {
    ...shown,
    actions: shown.actions.filter(({ path }) => !left.has(path)),
    fingerprint: fingerprintOf(remaining, otherFacts),
  }
}

/**
 * The paths of the rows that can be left out with no effect on any other. These are plain files that never had another
 * name, under a name that was never a folder's. If the file comes or goes, the folders above it must be no part of the
 * plan either. There are none while a copy is missing, since what the plan removes then depends on what comes back.
 */
function independentIn({ actions, conflicts }: Plan, moves: Move[]): string[] {
  if (conflicts.some(({ cause }) => cause === 'missing')) return []
  const entangled = new Set(conflicts.flatMap(({ path, beside = path }) => [path, beside]))
  const moved = new Set<string>()
  for (const own of Map.groupBy(moves, ({ unit }) => unit).values()) {
    const terms = own.flatMap(({ from, to }) => [from ?? [], to ?? []].flat())
    const paths = new Set(terms.map(({ path }) => path))
    const isPlain = paths.size === 1 && terms.every(({ version }) => version.kind !== 'folder')
    for (const path of paths) {
      moved.add(path)
      if (!isPlain || unitOf(path) !== path) entangled.add(path).add(unitOf(path))
    }
  }
  const isIndependent = ({ action, path, from }: PlanAction): boolean =>
    from === undefined &&
    moved.has(path) &&
    !entangled.has(path) &&
    ((action !== 'restore' && action !== 'remove') || !ancestors(path).some((folder) => entangled.has(folder)))
  return actions.filter(isIndependent).map(({ path }) => path)
}

function requestOf(history: History, question: Question): TakeBack {
  const { caller, target, discardsLaterWork, except = [], choices = {}, doubts } = question
  const placeOf = (path: string): string => resolve(history.workspace.path, path)
  return {
    caller,
    discardsLaterWork,
    doubts,
    target: targetOf(history, question),
    hunks: target.kind === 'undo' ? target.hunks : undefined,
    except: except.map(placeOf),
    choices: Object.fromEntries(Object.entries(choices).map(([path, choice]) => [placeOf(path), choice])),
  }
}

function targetOf(history: History, { caller, target, discardsLaterWork }: Question): TakeBackTarget {
  // Hunks are known by the very steps that they were listed for.
  if (target.kind !== 'rewind') return { kind: target.kind, steps: target.hunks ? target.steps : withJobs(history, target.steps) }
  // For a rewind, discarding later work means the whole workspace, and not only the files that the steps changed.
  const kind = discardsLaterWork ? 'everything' : 'rewind'
  const { step, turn, since, sent, mark } = target
  if (mark !== undefined) return { kind, point: `mark:${mark}` }
  const hasSteps = findSteps(history, { conversation: caller, hasCall: true, turn, since, order: 'oldest', limit: 1 }).length > 0
  if (sent === undefined || hasSteps) return { kind, step, turn, since }
  // What the user did before the message may have been recorded only after it, and must not be discarded.
  const next = findSteps(history, { since: sent, order: 'oldest' }).find((each) => each.kind !== 'outside')
  return { kind, since: next?.time }
}

/** What changed while a background job ran goes with the call that started it, and with the whole of that call's turn. */
function withJobs(history: History, ids: number[]): number[] {
  const asked = new Set(ids)
  const calls = findSteps(history, { ids, hasCall: true })
  const jobs = [...Map.groupBy(calls, ({ session, turn }) => `${session} ${turn}`).values()].flatMap((own) => {
    const { session, turn } = own[0] ?? {}
    const inTurn = turn === undefined ? [] : findSteps(history, { session, turn })
    const isWhole = inTurn.every(({ id, call }) => call === undefined || asked.has(id))
    return inTurn.filter(({ kind, label }) => kind === 'job' && (isWhole || own.some((call) => call.label === label)))
  })
  return [...asked.union(new Set(jobs.map(({ id }) => id)))]
}

/** The paths at which changes only come back into effect, and none goes out of it. A repository counts as one path. */
function forwardPaths(history: History, { effects }: Selection): Set<string> {
  const ids = [...new Set(effects.keys().map(({ step }) => step))]
  // The changes of an undo only mirror those that it flipped, which are among the effects too.
  const undos = new Set(findSteps(history, { ids }).flatMap(({ id, actor }) => (actor === 'undo' ? id : [])))
  const back = new Set<string>()
  const forward = new Set<string>()
  for (const [change, effect] of effects) {
    if (undos.has(change.step)) continue
    // A change that loses some hunks stays in effect, and yet does not come back.
    const paths = effect !== 'out' && (change.effect === 'out' || !hasExtent(effect)) ? forward : back
    for (const path of [change.path, pathBefore(change)]) paths.add(gitFolderOf(path) ?? path)
  }
  return forward.difference(back)
}

function rowsOf(
  plan: Plan,
  state: TargetState,
  selection: Selection,
  { caller, target }: Question,
): Omit<ShownPlan, 'fingerprint' | 'basis'> {
  const { history } = state
  const short = (path: string): string => shortPath(history.workspace.path, path)
  const asked = ({ path, kind }: PlanAction): string => path + (kind === 'folder' ? '/' : '')
  const ignored = ignoredByGit(plan.actions.map(asked))
  const forward = forwardPaths(history, selection)
  // These paths change only through a choice, which the row of their conflict already shows.
  const ofChoices = new Set(
    state.conflicts.flatMap((conflict) => {
      const { cause, choice, beside } = conflict
      if (beside !== undefined) return [beside, ...ancestors(beside).filter((folder) => !state.tree.find(folder)?.origin)]
      return choice === 'take' && !isDoubt(cause) ? takenPathOf(conflict) : []
    }),
  )
  const inConflict = new Set(plan.conflicts.map(({ path }) => path))
  const mark = target.kind === 'rewind' ? target.mark : undefined
  const changedLater = mark === undefined ? laterWork(history, plan, caller) : ownWorkSince(history, mark)
  const later = changedLater.filter((path) => !inConflict.has(path))
  const oldest = plan.steps.at(-1)
  // A fork's own steps follow those that it took over. A mark belongs to no session.
  const sessions =
    mark === undefined
      ? [(oldest && otherSessionOf(caller, oldest)) ?? caller.session]
      : [...new Set([caller.session, ...plan.steps.flatMap((step) => otherSessionOf(caller, step) ?? [])])]
  const actionOf = (each: PlanAction): ShownAction => ({
    ...each,
    path: short(each.path),
    from: each.from && short(each.from),
    isIgnored: ignored.has(asked(each)),
    isForward: forward.has(each.path),
  })
  return {
    sessions,
    steps: plan.steps.length,
    actions: plan.actions.filter(({ path }) => !ofChoices.has(path)).map(actionOf),
    repositories: plan.repositories
      .filter(({ path }) => !ofChoices.has(path))
      .map(({ path, events }) => ({
        path: short(path),
        events: events.map((event) => ({ ...gitWorkOf(history, event), isForward: event.isForward })),
      })),
    conflicts: plan.conflicts.map((each) => ({
      ...each,
      path: short(each.path),
      beside: each.beside && short(each.beside),
      isRepository: isGitFolder(each.path),
    })),
    staying: plan.staying.map(short),
    limits: plan.limits.map((limit) => ({ ...limit, path: limit.path && short(limit.path) })),
    laterWork: { count: later.length, paths: later.slice(0, MOST_LATER_PATHS).map(short) },
  }
}

/** The files that the user and other sessions have changed since the oldest step of a plan. */
function laterWork(history: History, { steps }: Plan, caller: Caller): string[] {
  const newest = steps[0]
  const oldest = steps.at(-1)
  if (!newest || !oldest) return []
  const session = otherSessionOf(caller, oldest)
  const after = oldest.call === undefined ? newest.id : oldest.id
  const paths = filesChangedByOthers(history, after, session === undefined ? caller : { session })
  return [...new Set(paths.map((path) => gitFolderOf(path) ?? path))]
}

/** The files that the user has changed since a mark. */
function ownWorkSince(history: History, mark: string): string[] {
  const { change: first } = pointOf(history, `mark:${mark}`)
  const steps = findSteps(history, { ids: stepsWithChangesFrom(history, first) }).filter(({ kind }) => kind === 'outside')
  const changes = findChanges(history, { steps: steps.map(({ id }) => id), first })
  const files = changes.filter(({ before, after, effect }) => effect !== 'out' && (after ?? before)?.kind !== 'folder')
  return [...new Set(files.map(({ path }) => gitFolderOf(path) ?? path))].toSorted()
}
