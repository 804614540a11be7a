/** Undo and rewind as the browser's dialog needs them: the plan, a diff in it, and applying it with the user's choices. */
import { resolve } from 'node:path'
import { TrashError } from '../../base/errors.ts'
import { ignoredByGit } from '../../base/git.ts'
import { shortPath } from '../../base/paths.ts'
import type { Caller } from '../../calls/caller.ts'
import { catchUpIfPossible } from '../../calls/catch-up.ts'
import type { Engines } from '../../calls/engine.ts'
import { requireHistory } from '../../calls/sources.ts'
import { filesChangedByOthers } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { type Plan, sidesAt } from '../../undo/plan.ts'
import { targetFor, type TakeBack, takeBack } from '../../undo/take-back.ts'
import type { Choice } from '../../units/draft.ts'
import { otherSessionOf } from '../steps.ts'
import { pageOf } from './diff-page.ts'
import { gitWorkOf } from './folds.ts'
import type { DiffPage, PlanQuestion, ShownPlan, TakenBackShown } from './types.ts'

const MOST_LATER_PATHS = 100

type Question = PlanQuestion & { caller: Caller }

/** For a rewind, discarding later work means the whole workspace, and not only the files that the steps changed. */
function requestOf({ caller, target, discardsLaterWork }: Question): TakeBack {
  return {
    caller,
    discardsLaterWork,
    target: target.kind === 'rewind' && discardsLaterWork ? { ...target, kind: 'everything' } : target,
  }
}

export function showPlan(engines: Engines, question: Question): ShownPlan {
  const history = requireHistory(engines.store, question.caller)
  // Planning scans only the steps' own paths, and the dialog also says what else the user has changed.
  catchUpIfPossible(engines.of(history), question.caller)
  return shown(history, takeBack(engines, { ...requestOf(question), dryRun: true }).plan, question)
}

export function planDiff(engines: Engines, { path, page, ...question }: Question & { path: string; page: number }): DiffPage {
  const history = requireHistory(engines.store, question.caller)
  const engine = engines.of(history)
  return engine.exclusively(() => {
    const { state } = targetFor(engine, requestOf(question), true)
    return { ...pageOf(history.file, path, sidesAt(state, resolve(history.workspace.path, path)), page), isFinal: true }
  })
}

export interface Agreement extends PlanQuestion {
  /** That of the plan which the user saw. Without one, it goes ahead only if the plan leaves nothing to decide. */
  fingerprint?: string
  /** The paths that the user has unticked. */
  except?: string[]
  choices?: Record<string, Choice>
}

/** `running` are the sessions in which an agent is at work. */
export function applyPlan(
  engines: Engines,
  { fingerprint, except = [], choices = {}, running, ...question }: Agreement & Question & { running: string[] },
): TakenBackShown {
  const history = requireHistory(engines.store, question.caller)
  const placeOf = (path: string): string => resolve(history.workspace.path, path)
  return engines.of(history).exclusively(() => {
    const request = requestOf(question)
    const { plan: seen } = takeBack(engines, { ...request, dryRun: true })
    if (question.target.kind === 'rewind' && running.includes(sessionOf(seen, question))) throw new TrashError('turn-running')
    if (fingerprint === undefined ? !isClean(seen) : fingerprint !== seen.fingerprint) {
      return { status: fingerprint === undefined ? 'unclean' : 'stale', plan: shown(history, seen, question) }
    }
    const chosen = Object.fromEntries(Object.entries(choices).map(([path, choice]) => [placeOf(path), choice]))
    const { status, plan, step } = takeBack(engines, { ...request, except: except.map(placeOf), choices: chosen })
    if (status === 'done') return { status, step, files: plan.actions.reduce((sum, { files }) => sum + (files || 1), 0) }
    // Leaving a path out can make a conflict of another.
    const conflicts = [...new Map([...seen.conflicts, ...plan.conflicts].map((each) => [each.path, each])).values()]
    return { status: status === 'conflict' ? status : 'nothing', plan: shown(history, { ...seen, conflicts }, question) }
  })
}

const isClean = ({ conflicts, limits, staying, steps }: Plan): boolean =>
  conflicts.length + limits.length + staying.length === 0 && !steps.some(({ isUncertain }) => isUncertain)

/** A fork's own steps follow those that it took over. */
const sessionOf = ({ steps }: Plan, { caller }: Question): string =>
  (steps.at(-1) && otherSessionOf(caller, steps.at(-1)!)) ?? caller.session

function shown(history: History, plan: Plan, question: Question): ShownPlan {
  const short = (path: string): string => shortPath(history.workspace.path, path)
  const asked = ({ path, kind }: Plan['actions'][number]): string => path + (kind === 'folder' ? '/' : '')
  const ignored = ignoredByGit(plan.actions.map(asked))
  const inConflict = new Set(plan.conflicts.map(({ path }) => path))
  const later = laterWork(history, plan, question)
    .filter((path) => !inConflict.has(path))
    .map(short)
  return {
    fingerprint: plan.fingerprint,
    session: sessionOf(plan, question),
    steps: plan.steps.length,
    isUncertain: plan.steps.some(({ isUncertain }) => isUncertain),
    actions: plan.actions.map((each) => ({
      ...each,
      path: short(each.path),
      from: each.from && short(each.from),
      isIgnored: ignored.has(asked(each)),
    })),
    repositories: plan.repositories.map(({ path, events }) => ({
      path: short(path),
      events: events.map((event) => gitWorkOf(history, event)),
    })),
    conflicts: plan.conflicts.map(({ path, cause, detail, gap }) => ({
      path: short(path),
      cause,
      detail,
      gap,
      isRepository: gitFolderOf(path) !== undefined,
    })),
    staying: plan.staying.map(short),
    limits: plan.limits.map((limit) => ({ ...limit, path: limit.path && short(limit.path) })),
    laterWork: { count: later.length, paths: later.slice(0, MOST_LATER_PATHS) },
  }
}

/** The files that the user and other sessions have changed since the oldest step of `plan`. */
function laterWork(history: History, { steps }: Plan, { caller }: Question): string[] {
  const first = steps.at(-1)
  if (!first) return []
  const own = otherSessionOf(caller, first) ? { session: first.session! } : caller
  const after = first.call === undefined ? steps[0]!.id : first.id
  const paths = filesChangedByOthers(history, after, own)
  return [...new Set(paths.map((path) => gitFolderOf(path) ?? path))]
}
