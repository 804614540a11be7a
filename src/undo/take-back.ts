/** Undo, redo and rewind: selects changes, plans their flips and, if nothing stands in the way, applies the plan. */
import { basename, dirname } from 'node:path'
import { TrashError, unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpWithDisk } from '../calls/catch-up.ts'
import { recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { asKept, flipsOf, markKept } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import { leasesOf } from '../store/leases.ts'
import { type Change, type ChangeEffect, pathBefore, type Step } from '../store/model.ts'
import { findSteps } from '../store/steps.ts'
import { countUnchecked } from '../store/unchecked.ts'
import { DATABASE_SUFFIXES, gitFolderOf, unitOf } from '../store/unit-paths.ts'
import { pathsOfLaterChanges } from '../store/units.ts'
import { changesNothing, diskChangesOf } from '../units/disk-changes.ts'
import type { Choice, DraftConflict } from '../units/draft.ts'
import { gitEventsOf, withCommits } from '../units/git/events.ts'
import type { Move } from '../units/moves.ts'
import type { PlannedTree } from '../units/planned-tree.ts'
import { withSameUnits } from '../units/together.ts'
import { type Application, applyTree, assertAuthorised } from './apply.ts'
import { narrowToHunks } from './hunks.ts'
import { type FlippedEvent, type Plan, planOf } from './plan.ts'
import { planMoves, type TargetState } from './planner.ts'
import { retraced } from './retrace.ts'
import { select, type Selection, type TakeBackTarget } from './select.ts'
import { hunksNoticeOf, noticeOf, tellSessions } from './tell.ts'

export interface TakeBack {
  caller: Caller
  target: TakeBackTarget
  /** Real paths. Only what is at and under them goes back. */
  paths?: string[]
  /** Real paths that stay as they are. */
  except?: string[]
  /** For an undo: only these go back. They are ids that `listHunks` gave for the same steps. */
  hunks?: string[]
  /** The steps' files are to be exactly as they were, whoever changed them since. */
  discardsLaterWork?: boolean
  onConflict?: Choice
  /** For single conflicts, by path. */
  choices?: Record<string, Choice>
  /** For all uncertain changes at once, and for all that a background job may have made. With `take` they are the agent's. */
  doubts?: Partial<Record<'uncertain' | 'job', Choice>>
  dryRun?: boolean
  withDiffs?: boolean
  /** That of the plan which the user agreed to. */
  fingerprint?: string
}

export interface TakenBack {
  /** Only with `done` has anything changed. With `stale`, the plan is a new one. */
  status: 'done' | 'planned' | 'nothing' | 'conflict' | 'stale'
  plan: Plan
  /** The step that it made. Undoing that one is redo. */
  step?: number
}

export function takeBack(engines: Engines, request: TakeBack): TakenBack {
  const history = ownHistory(engines.store, request.caller)
  const { target } = request
  if (!history) {
    if ('step' in target && target.step) throw new TrashError('no-such-step', { step: target.step })
    throw new TrashError(target.kind === 'redo' ? 'nothing-to-redo' : 'nothing-to-undo')
  }
  const engine = engines.of(history)
  const once = (trustsCopies: boolean): TakenBack => engine.exclusively(() => planAndApply(engine, request, trustsCopies))
  // Applying reads every copy before it changes anything. If one is damaged, a second plan finds them all.
  return unless(['no-copy'], () => once(!request.dryRun)) ?? once(false)
}

interface Target {
  state: TargetState
  selection: Selection
}

/** A plain undo names no step, path or hunk, and takes back all of the newest step. */
const isPlainUndo = ({ target, paths, except, hunks }: TakeBack): boolean =>
  target.kind === 'undo' && target.step === undefined && !target.steps && !target.point && !paths && !except && !hunks

/**
 * Scans and plans. It needs the lock. A plain undo passes the steps that someone has reversed by other means, and notes
 * them as out of effect together with the one that it does take back.
 */
export function targetFor(engine: Engine, request: TakeBack, trustsCopies: boolean): Target {
  const passed = new Set<number>()
  const reversed: Change[] = []
  for (;;) {
    const { state, selection } = targetPast(engine, request, trustsCopies, passed)
    const { conflicts, limits, staying, tree } = state
    const hasNothingToSay =
      conflicts.length + limits.length + staying.size === 0 && !selection.steps.some(({ facts }) => facts?.remote?.length)
    if (!isPlainUndo(request) || !hasNothingToSay || !changesNothing(diskChangesOf(tree))) {
      for (const change of reversed) selection.effects.set(change, 'out')
      return { state, selection }
    }
    for (const { id } of selection.steps) passed.add(id)
    for (const [change, effect] of selection.effects) if (effect === 'out') reversed.push(change)
  }
}

/** The plan for `request`, where a plain undo goes on past the steps in `passed`. */
function targetPast(engine: Engine, request: TakeBack, trustsCopies: boolean, passed: Set<number>): Target {
  const { history } = engine
  const { caller, target, paths, except, hunks } = request
  const isEverything = target.kind === 'everything'
  recover(engine)
  // A call that is still open, or that ended with a quick scan, may have changes that are in no step yet.
  const scansFirst = isEverything || leasesOf(history).length > 0 || countUnchecked(history) > 0
  if (scansFirst) catchUpWithDisk(engine, caller)
  const selection = history.read(() => {
    const whole = select(history, caller, target, passed)
    return hunks ? narrowToHunks(history, whole, hunks) : whole
  })
  const { moves, steps } = selection
  if (!scansFirst) catchUpWithDisk(engine, caller, pathsToScan(engine, moves))
  // A user who asks for a job's step by itself means what is in it.
  const asksForJob = !caller.origin && target.kind === 'undo' && steps.every(({ kind }) => kind === 'job')
  const discardsLaterWork = isEverything || request.discardsLaterWork
  const planned = discardsLaterWork ? { moves } : history.read(() => retraced(history, selection))
  const state = planMoves(engine, {
    ...planned,
    effects: selection.effects,
    paths,
    except,
    trustsCopies,
    isOfHunks: hunks !== undefined,
    discardsLaterWork,
    doubtOf: ({ change: { doubt }, isBack }) =>
      !doubt || !isBack || asksForJob ? undefined : doubt === 'job' ? 'job' : 'uncertain',
    choiceFor: (conflict) => choiceFor(conflict, request),
  })
  return { state, selection: { ...selection, moves: planned.moves } }
}

function choiceFor(
  { path, cause, moves }: DraftConflict,
  { onConflict, choices = {}, doubts = {} }: TakeBack,
): Choice | undefined {
  if (cause === 'job') return (doubts.job ?? onConflict) === 'take' ? 'take' : 'keep'
  if (cause !== 'uncertain') return Object.hasOwn(choices, path) ? choices[path] : onConflict
  // The user is not asked a second time about what they have said is theirs.
  return doubts.uncertain ?? onConflict ?? (moves.every(({ change }) => change.effect === 'kept') ? 'keep' : undefined)
}

/** The plan of what `targetFor` gave. */
export function planFor({ state, selection }: Target, withDiffs: boolean): Plan {
  return planOf(state, selection.steps, gitWorkIn(state.history, selection), withDiffs)
}

/** What git did in the changes that flip. An undo's own changes only mirror those, and would read as their opposite. */
function gitWorkIn(history: History, { effects }: Selection): FlippedEvent[] {
  const inGit = [...effects].filter(
    ([{ path, effect }, wanted]) => gitFolderOf(path) && (effect === 'out') !== (wanted === 'out'),
  )
  const steps = findSteps(history, { ids: [...new Set(inGit.map(([{ step }]) => step))] })
  const undos = new Set(steps.flatMap(({ id, actor }) => (actor === 'undo' ? id : [])))
  const changes = inGit.flatMap(([change]) => (undos.has(change.step) ? [] : change)).toSorted((a, b) => a.id - b.id)
  return [...Map.groupBy(changes, ({ effect }) => effect === 'out')].flatMap(([isForward, own]) =>
    withCommits(gitEventsOf(history, own)).map((event) => ({ ...event, isForward })),
  )
}

function planAndApply(engine: Engine, request: TakeBack, trustsCopies: boolean): TakenBack {
  const prepared = prepare(engine, request, trustsCopies)
  if ('status' in prepared) return prepared
  const { plan, tree, application, steps, notice } = prepared
  const step = applyTree(engine, tree, application)
  tellSessions(request.caller, steps, notice)
  return { status: 'done', plan, step }
}

/** A plan that is to be applied. It has none of the changes and moves, which take much memory in a large one. */
interface Prepared {
  plan: Plan
  tree: PlannedTree
  application: Application
  steps: Step[]
  notice: string
}

function prepare(engine: Engine, request: TakeBack, trustsCopies: boolean): TakenBack | Prepared {
  const { history } = engine
  const { caller, target } = request
  const { state, selection } = targetFor(engine, request, trustsCopies)
  const { kind, steps, first } = selection
  const plan = planFor({ state, selection }, request.withDiffs ?? false)
  if (request.dryRun) assertAuthorised(engine, state.tree, caller)
  if (request.fingerprint !== undefined && request.fingerprint !== plan.fingerprint) return { status: 'stale', plan }
  if (plan.conflicts.some(({ choice }) => !choice)) return { status: 'conflict', plan }
  const oldest = first ?? steps.at(-1)
  if (!oldest || changesNothing(diskChangesOf(state.tree))) {
    // Otherwise the same question would come again, and a plain undo would never get past this step.
    const kept = Array.from(isPlainUndo(request) ? selection.moves : state.kept, ({ change }) => change.id)
    if (!request.dryRun && !caller.origin && !request.hunks) markKept(history, kept)
    return { status: 'nothing', plan }
  }
  if (request.dryRun) return { status: 'planned', plan }
  const asked = target.point?.trim() ?? oldest.id
  const label = target.kind === 'everything' ? `rewind ${asked} --everything` : `${target.kind} ${asked}`
  const application: Application = {
    caller,
    origin: { tool: 'undo', label, session: oldest.session ?? caller.session },
    reversal: { kind, flips: flipsOf(effectsUnder(state, selection, request)), entries: [] },
    placed: state.placed,
  }
  const workspace = history.workspace.path
  const notice = request.hunks ? hunksNoticeOf(plan, workspace) : noticeOf(plan, selection, oldest, workspace)
  return { plan, tree: state.tree, application, steps, notice }
}

/** What the plan leaves out stays in effect. A change that has no move of its own goes as the rest of its unit does. */
function effectsUnder(
  { unasked, kept }: TargetState,
  { effects, moves }: Selection,
  { hunks }: TakeBack,
): Map<Change, ChangeEffect> {
  const left = [...unasked, ...kept]
  if (left.length === 0) return effects
  const ofLeftUnits = withSameUnits(
    left.map(({ change }) => change),
    effects.keys(),
  )
  const moving = new Set(moves.map(({ change }) => change))
  const under = new Map(effects.entries().filter(([change]) => moving.has(change) || !ofLeftUnits.has(change.id)))
  for (const { change } of left) under.delete(change)
  // Keeping one hunk says nothing about the rest of its file.
  for (const { change, isBack } of hunks ? [] : kept) {
    if (isBack && change.effect.startsWith('in')) under.set(change, asKept(change.effect))
  }
  return under
}

/** Only the paths that the units have or had need a scan, unless one has gone: it may have been renamed to anywhere. */
function pathsToScan({ history, snapshot }: Engine, moves: Move[]): string[] | undefined {
  const later = pathsOfLaterChanges(
    history,
    moves.map(({ unit }) => unit),
  )
  const own = moves.flatMap(({ change }) => [change.path, pathBefore(change)])
  const paths = new Set([...own, ...later].map((path) => gitFolderOf(path) ?? path))
  const hasGone = (path: string): boolean => {
    const node = snapshot.find(path)
    return node !== undefined && node.inode !== inspect(path)?.ino
  }
  if (paths.values().some(hasGone)) return undefined
  for (const unit of Array.from(paths, unitOf)) {
    const names = snapshot.find(dirname(unit))?.children
    for (const suffix of DATABASE_SUFFIXES) if (names?.has(basename(unit) + suffix)) paths.add(unit + suffix)
  }
  return [...paths]
}
