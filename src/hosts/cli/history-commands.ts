/** The commands for the history: log, diff, cat, undo and rewind. */
import { once } from 'node:events'
import { placeOf } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { localTime, quoted } from '../../base/text.ts'
import { conflictText } from '../../undo/conflict-text.ts'
import type { TakeBackTarget } from '../../undo/select.ts'
import { takeBack, type TakenBack } from '../../undo/take-back.ts'
import type { Choice } from '../../units/draft.ts'
import { eventText } from '../../units/git/event-text.ts'
import { limitText, planLines, type Shown, stepLines } from '../../views/history-text.ts'
import { isoTime } from '../../views/list-text.ts'
import { fileBefore, log, type ShownStep, showStep } from '../../views/log.ts'
import { assertUser, isSurelyAgent } from './agent.ts'
import { withStore, withWritableStore } from './session.ts'
import { clearProgress, confirm, print, printJson, warn } from './terminal.ts'

export const DEFAULT_STEPS = 30

const shownFrom = (base: string, mostFiles: number, mostLines: number): Shown => ({ base, mostFiles, mostLines, time: localTime })

/** Paths are relative to the workspace. */
function stepJson(
  { id, time, actor, label, session, isUndone, isUncertain, changes, git }: ShownStep,
  workspace: string,
): object {
  return {
    step: id,
    time: isoTime(time),
    actor,
    label,
    session,
    undone: isUndone,
    uncertain: isUncertain,
    changes: changes.map((change) => ({
      ...change,
      path: shortPath(workspace, change.path),
      from: change.from && shortPath(workspace, change.from),
    })),
    git: git.map(({ repository, ...rest }) => ({ repository: shortPath(workspace, repository), ...rest })),
  }
}

export function logCommand(
  typed: string | undefined,
  { limit = DEFAULT_STEPS, json }: { limit?: number; json?: boolean },
): Promise<void> {
  return withStore(({ engines, caller, cwd, listed, configuration: { workspace } }) => {
    const path = typed === undefined ? (listed === workspace ? undefined : listed) : placeOf(typed, cwd)
    const found = log(engines, { caller, path, limit: limit + 1 })
    const steps = found.slice(0, limit)
    if (json) return printJson(steps.map((step) => stepJson(step, workspace)))
    if (steps.length === 0) return print([`The history has no steps for ${quoted(path ?? workspace)}.`])
    print(steps.flatMap((step) => stepLines(step, shownFrom(cwd, 8, 0))))
    if (found.length > limit) print([{ text: 'There are older steps. Raise --limit to see them.', style: 'faint' }])
  })
}

export function diffCommand(step: number, typed: string | undefined, { json }: { json?: boolean }): Promise<void> {
  return withStore(({ engines, caller, cwd, configuration }) => {
    const shown = showStep(engines, { caller, step, path: typed === undefined ? undefined : placeOf(typed, cwd) })
    if (json) printJson(stepJson(shown, configuration.workspace))
    else print(stepLines(shown, shownFrom(cwd, Infinity, Infinity)))
  })
}

export function catCommand(step: number, typed: string): Promise<void> {
  return withStore(async ({ engines, caller, cwd }) => {
    const blocks = fileBefore(engines, { caller, step, path: placeOf(typed, cwd) })
    clearProgress()
    for (const block of blocks) if (!process.stdout.write(block)) await once(process.stdout, 'drain')
  })
}

export interface TakeBackOptions {
  yes?: boolean
  dryRun?: boolean
  path?: string[]
  onConflict?: Choice
  everything?: boolean
  turn?: boolean
  json?: boolean
}

export const undoCommand = (step: number | undefined, options: TakeBackOptions): Promise<void> =>
  takeBackCommand({ kind: 'undo', step, wholeTurn: options.turn }, options)

export function rewindCommand(step: number, options: TakeBackOptions): Promise<void> {
  return takeBackCommand({ kind: options.everything ? 'everything' : 'rewind', step }, options)
}

function takeBackCommand(
  target: TakeBackTarget,
  { yes: isConfirmed, dryRun, path, onConflict, json }: TakeBackOptions,
): Promise<void> {
  if (target.kind === 'everything' || onConflict === 'take') assertUser()
  return withWritableStore(async ({ engines, caller, cwd, configuration }) => {
    const yes = isConfirmed || isSurelyAgent()
    const request = {
      caller,
      target,
      onConflict,
      paths: path?.map((typed) => placeOf(typed, cwd)),
      withDiffs: !caller.origin && (!yes || dryRun),
    }
    const show = ({ plan }: TakenBack): void =>
      json ? undefined : print(planLines(plan, shownFrom(cwd, dryRun ? Infinity : 50, dryRun ? Infinity : 40)))
    let result = takeBack(engines, { ...request, dryRun: dryRun || !yes })
    const awaitsConsent = (): boolean => result.status === 'planned' && !dryRun
    show(result)
    // No file changes by keeping, so noting that choice needs no consent.
    if (isAllKept(result) && !dryRun && !yes) result = takeBack(engines, { ...request, fingerprint: result.plan.fingerprint })
    while (awaitsConsent()) {
      await confirm('Apply this plan?')
      result = takeBack(engines, { ...request, fingerprint: result.plan.fingerprint })
      if (result.status !== 'stale') break
      warn(['Something has changed since the plan was made. This is the new plan.'])
      show((result = takeBack(engines, { ...request, dryRun: true })))
    }
    if (result.status === 'conflict' || result.status === 'nothing') process.exitCode = 1
    if (json) printJson(resultJson(result, configuration.workspace))
    else (process.exitCode ? warn : print)([isAllKept(result) && !dryRun ? ALL_KEPT : verdictOf(result)])
  })
}

const ALL_KEPT = 'There is nothing to change. What stays is noted, so the next plain undo goes further back.'

const isAllKept = ({ status, plan: { conflicts, staying, limits } }: TakenBack): boolean =>
  status === 'nothing' && conflicts.length + staying.length + limits.length > 0

function verdictOf({ status, step }: TakenBack): string {
  if (status === 'done') return `Done, as step ${step}. To take this back: safety-trash undo ${step}`
  if (status === 'conflict') {
    return 'Nothing was changed. Choose with --on-conflict keep, take or both, or narrow the plan with --path.'
  }
  return status === 'planned' ? 'This was a dry run. Nothing was changed.' : 'There is nothing to change.'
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
