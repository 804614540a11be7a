/** Undo and rewind: chooses the steps, plans their reverse and, if nothing stands in the way, applies it. */
import { TrashError, unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { shortPath, Trees } from '../base/paths.ts'
import { clipped, nameSome, quoted } from '../base/text.ts'
import { programName } from '../command/programs/index.ts'
import type { Engine } from '../engine/engine.ts'
import type { Engines } from '../engine/engines.ts'
import { recover } from '../engine/recover.ts'
import { changesWhere } from '../store/changes.ts'
import { entriesWhere } from '../store/entries.ts'
import { gitEventsOf } from '../store/git/events.ts'
import type { History } from '../store/history.ts'
import { type Change, gapOf, pathBefore, type Step } from '../store/model.ts'
import { IDS } from '../store/space.ts'
import { isByCall, isInEffect, reversalsOf, stepOf, stepsWhere } from '../store/steps.ts'
import { gitFolderOf, unitOf } from '../store/units.ts'
import { type Caller, catchUpWithDisk } from './caller.ts'
import { outerRepositoryOf } from './coverage.ts'
import { apply, assertAuthorised } from './plan/apply.ts'
import { DATABASE_SUFFIXES } from './plan/databases.ts'
import type { Choice, Draft } from './plan/draft.ts'
import { isEmpty, outcomeOf } from './plan/outcome.ts'
import { planReversal } from './plan/planner.ts'
import { commandsIn, type Plan, planOf } from './plan/view.ts'
import { ownHistory } from './sources.ts'
import { tellSessions } from './tell.ts'

export type Target =
  /** With no step, the agent's newest that is still in effect. */
  | { kind: 'undo'; step?: number }
  /** A call of the caller's session or, if that is undone, the undoing. */
  | { kind: 'call'; call: string }
  | { kind: 'rewind' | 'everything'; step: number }

export interface TakeBack {
  caller: Caller
  target: Target
  /** Real paths. Only what is at and under them goes back. */
  paths?: string[]
  onConflict?: Choice
  /** For single conflicts, by path. */
  choices?: Record<string, Choice>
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
    throw 'step' in target && target.step
      ? new TrashError('no-such-step', { step: target.step })
      : new TrashError('nothing-to-undo')
  }
  const engine = engines.of(history)
  const once = (trustsCopies: boolean): TakenBack => engine.exclusively(() => planAndApply(engine, request, trustsCopies))
  // Applying reads every copy before it changes anything. If one is damaged, a second plan finds them all.
  return unless(['no-copy'], () => once(!request.dryRun)) ?? once(false)
}

function planAndApply(engine: Engine, request: TakeBack, trustsCopies: boolean): TakenBack {
  const { history } = engine
  const { caller, target, paths, onConflict, choices = {} } = request
  const isEverything = target.kind === 'everything'
  recover(engine)
  if (isEverything) catchUpWithDisk(engine, caller)
  const { steps, changes } = chosen(history, caller, target)
  if (!isEverything) catchUpWithDisk(engine, caller, scanFor(engine, changes))
  const choiceFor = (path: string): Choice | undefined => (Object.hasOwn(choices, path) ? choices[path] : onConflict)
  const draft = planReversal(engine, { changes, paths, discardsLaterWork: isEverything, trustsCopies, choiceFor })
  const outer = outerRepositoryOf(history.workspace.path)
  if (outer && steps.some((step) => commandsIn(step).some(({ words }) => programName(words[0]?.text ?? '') === 'git'))) {
    draft.limits.push({ kind: 'repository-outside', path: outer })
  }
  const plan = planOf(draft, steps, gitEventsOf(history, changes), request.withDiffs ?? false)
  if (request.dryRun) assertAuthorised(engine, draft.tree, caller)
  if (request.fingerprint !== undefined && request.fingerprint !== plan.fingerprint) return { status: 'stale', plan }
  if (plan.conflicts.some(({ choice }) => !choice)) return { status: 'conflict', plan }
  if (isEmpty(outcomeOf(draft.tree))) return { status: 'nothing', plan }
  if (request.dryRun) return { status: 'planned', plan }
  const oldest = steps.at(-1)!
  const label = `${target.kind === 'rewind' ? 'rewind' : 'undo'} ${oldest.id}`
  const origin = {
    tool: 'undo',
    label: isEverything ? `rewind ${oldest.id} --everything` : label,
    session: oldest.session ?? caller.session,
  }
  const reversal = { steps: steps.map(({ id }) => ({ id, isWhole: !paths })), entries: entriesBroughtBack(draft, steps, paths) }
  const step = apply(engine, draft.tree, { caller, origin, reversal })
  tellSessions(caller, steps, noticeOf(plan, target, history.workspace.path))
  return { status: 'done', plan, step }
}

/** The steps, newest first, and their changes, oldest first. */
function chosen(history: History, caller: Caller, target: Target): { steps: Step[]; changes: Change[] } {
  if (target.kind === 'everything') {
    const first = history.db.value<number>(
      'SELECT min(id) FROM changes WHERE step = ?',
      existing(history, caller, target.step).id,
    )!
    const changes = changesWhere(history, 'c.id >= ? ORDER BY c.id', first)
    return {
      steps: stepsWhere(
        history,
        `s.id IN ${IDS} ORDER BY s.id DESC`,
        JSON.stringify([...new Set(changes.map(({ step }) => step))]),
      ),
      changes,
    }
  }
  const steps =
    target.kind === 'call'
      ? stepsOfCall(history, caller.session, target.call)
      : target.kind === 'rewind'
        ? sessionSince(history, existing(history, caller, target.step))
        : [target.step === undefined ? newestInEffect(history) : existing(history, caller, target.step)]
  return { steps, changes: changesWhere(history, `c.step IN ${IDS} ORDER BY c.id`, JSON.stringify(steps.map(({ id }) => id))) }
}

function existing(history: History, { origin, session }: Caller, id: number): Step {
  const step = stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  if (origin && (step.session !== session || step.call === undefined)) throw new TrashError('not-own-step', { step: id })
  return step
}

function newestInEffect(history: History): Step {
  // One that only changed a dependency folder could never be undone, and would stand in the way for good.
  const condition = `s.id < ? AND (s.actor = 'agent' OR (s.actor = 'outside' AND s.call IS NOT NULL))
    AND EXISTS (SELECT 1 FROM changes c JOIN versions v ON v.id = coalesce(c.new_version, c.old_version)
      WHERE c.step = s.id AND (c.type != 'modified' OR v.kind != 'folder'))
    ORDER BY s.id DESC LIMIT 1`
  for (let limit = Number.MAX_SAFE_INTEGER; ;) {
    const [step] = stepsWhere(history, condition, limit)
    if (!step) throw new TrashError('nothing-to-undo')
    if (isInEffect(history, step.id)) return step
    limit = step.id
  }
}

/** What pressing Undo under a call would reverse now: the call, its undo, the undo of that, and so on. */
export function stepsOfCall(history: History, session: string, call: string): Step[] {
  const own = stepsWhere(history, `s.session = ? AND s.call = ? AND s.actor != 'undo' ORDER BY s.id DESC`, session, call)
  if (!own[0]) throw new TrashError('nothing-to-undo')
  const undo = reversalsOf(history, own[0].id).find((id) => isInEffect(history, id))
  return undo === undefined ? own : [stepOf(history, undo)!]
}

/** An undo of one of these steps is reversed too, since the two then cancel out. */
function sessionSince(history: History, first: Step): Step[] {
  const steps = new Map([[first.id, first]])
  for (const step of stepsWhere(
    history,
    `s.id > ? AND (s.session = ? OR s.actor = 'undo') ORDER BY s.id`,
    first.id,
    first.session ?? '',
  )) {
    const isOwn = step.session === first.session && (isByCall(step) || step.call !== undefined)
    const reversed =
      step.actor === 'undo' ? history.db.column<number>('SELECT reversed FROM reversals WHERE step = ?', step.id) : []
    if (isOwn || (reversed.length > 0 && reversed.every((id) => steps.has(id)))) steps.set(step.id, step)
  }
  return [...steps.values()].toReversed()
}

/** Only the steps' own paths need a scan, unless one has gone: then it may have been renamed. */
function scanFor({ snapshot }: Engine, changes: Change[]): string[] | undefined {
  const paths = new Set(changes.flatMap((change) => [change.path, pathBefore(change)]).map((path) => gitFolderOf(path) ?? path))
  const withDatabases = [...paths].flatMap((path) =>
    DATABASE_SUFFIXES.map((suffix) => unitOf(path) + suffix).filter((each) => each === path || snapshot.find(each)),
  )
  const hasGone = (path: string): boolean =>
    snapshot.find(path) !== undefined && snapshot.find(path)!.inode !== inspect(path)?.ino
  return paths.values().some(hasGone) ? undefined : [...paths, ...withDatabases]
}

function entriesBroughtBack({ history, conflicts }: Draft, steps: Step[], paths: string[] | undefined): [number, string][] {
  const staying = new Trees(
    [...conflicts.values()].filter(({ choice, cause }) => choice === 'keep' || cause === 'missing').map(({ path }) => path),
  )
  const wanted = paths && new Trees(paths)
  return entriesWhere(history, `e.step IN ${IDS}`, JSON.stringify(steps.map(({ id }) => id)))
    .filter(({ path, version }) => !staying.holds(path) && wanted?.holds(path) !== false && !gapOf(version))
    .map(({ first, path }) => [first, path])
}

function noticeOf({ steps, actions, repositories }: Plan, { kind }: Target, workspace: string): string {
  const names = nameSome([...actions, ...repositories].map(({ path }) => shortPath(workspace, path)))
  const { id, actor, label } = steps.at(-1)!
  if (actor === 'undo' && steps.length === 1) {
    return `The user took back an undo, so these are again as they were before it: ${names}.`
  }
  const what = kind === 'rewind' || kind === 'everything' ? `rewound to before step ${id}` : `undid step ${id}`
  return `The user ${what}${label && ` (${quoted(clipped(label, 80))})`}, so these are as they were before it: ${names}.`
}
