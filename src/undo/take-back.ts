/** Undo and rewind: plans the reverse of some steps and, if nothing stands in the way, applies it. */
import { TrashError, unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { shortPath, Trees } from '../base/paths.ts'
import { clipped, nameSome, quoted } from '../base/text.ts'
import type { Caller } from '../calls/caller.ts'
import { catchUpWithDisk } from '../calls/catch-up.ts'
import { recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { ownHistory } from '../calls/sources.ts'
import { programName } from '../command/programs/index.ts'
import { findEntries } from '../store/entries.ts'
import { leasesOf } from '../store/leases.ts'
import { type Change, gapOf, pathBefore, type Step } from '../store/model.ts'
import { DATABASE_SUFFIXES, gitFolderOf, unitOf } from '../store/unit-paths.ts'
import { changesNothing, diskChangesOf } from '../units/disk-changes.ts'
import type { Choice, Draft } from '../units/draft.ts'
import { gitEventsOf } from '../units/git/events.ts'
import { outerRepositoryOf } from '../units/git/folders.ts'
import { applyTree, assertAuthorised } from './apply.ts'
import { commandsIn, type Plan, planOf } from './plan.ts'
import { planReversal } from './planner.ts'
import { stepsOf, type TakeBackTarget } from './targets.ts'
import { tellSessions } from './tell.ts'

export interface TakeBack {
  caller: Caller
  target: TakeBackTarget
  /** Real paths. Only what is at and under them goes back. */
  paths?: string[]
  /** Real paths that stay as they are. */
  except?: string[]
  /** The steps' files are to be exactly as they were, whoever changed them since. */
  discardsLaterWork?: boolean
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
    throw target.step ? new TrashError('no-such-step', { step: target.step }) : new TrashError('nothing-to-undo')
  }
  const engine = engines.of(history)
  const once = (trustsCopies: boolean): TakenBack => engine.exclusively(() => planAndApply(engine, request, trustsCopies))
  // Applying reads every copy before it changes anything. If one is damaged, a second plan finds them all.
  return unless(['no-copy'], () => once(!request.dryRun)) ?? once(false)
}

/** Scans and plans. It needs the lock. */
export function draftFor(
  engine: Engine,
  request: TakeBack,
  trustsCopies: boolean,
): { draft: Draft; steps: Step[]; changes: Change[] } {
  const { history } = engine
  const { caller, target, paths, except, onConflict, choices = {} } = request
  const isEverything = target.kind === 'everything'
  recover(engine)
  // A call that is still open may have changes that are in no step yet.
  const scansFirst = isEverything || leasesOf(history).length > 0
  if (scansFirst) catchUpWithDisk(engine, caller)
  const { steps, changes } = stepsOf(history, caller, target)
  if (!scansFirst) catchUpWithDisk(engine, caller, scanFor(engine, changes))
  const choiceFor = (path: string): Choice | undefined => (Object.hasOwn(choices, path) ? choices[path] : onConflict)
  const discardsLaterWork = isEverything || request.discardsLaterWork
  const draft = planReversal(engine, { changes, paths, except, discardsLaterWork, trustsCopies, choiceFor })
  const outer = outerRepositoryOf(history.workspace.path)
  if (outer && steps.some((step) => commandsIn(step).some(({ words }) => programName(words[0]?.text ?? '') === 'git'))) {
    draft.limits.push({ kind: 'repository-outside', path: outer })
  }
  return { draft, steps, changes }
}

function planAndApply(engine: Engine, request: TakeBack, trustsCopies: boolean): TakenBack {
  const { history } = engine
  const { caller, target, paths, except = [] } = request
  const { draft, steps, changes } = draftFor(engine, request, trustsCopies)
  const plan = planOf(draft, steps, gitEventsOf(history, changes), request.withDiffs ?? false)
  if (request.dryRun) assertAuthorised(engine, draft.tree, caller)
  if (request.fingerprint !== undefined && request.fingerprint !== plan.fingerprint) return { status: 'stale', plan }
  if (plan.conflicts.some(({ choice }) => !choice)) return { status: 'conflict', plan }
  if (changesNothing(diskChangesOf(draft.tree))) return { status: 'nothing', plan }
  if (request.dryRun) return { status: 'planned', plan }
  const oldest = steps.at(-1)!
  const label = `${target.kind === 'rewind' ? 'rewind' : 'undo'} ${oldest.id}`
  const origin = {
    tool: 'undo',
    label: target.kind === 'everything' ? `rewind ${oldest.id} --everything` : label,
    session: oldest.session ?? caller.session,
  }
  const isWhole = !paths && except.length === 0
  const reversal = { steps: steps.map(({ id }) => ({ id, isWhole })), entries: entriesBroughtBack(draft, steps, request) }
  const step = applyTree(engine, draft.tree, { caller, origin, reversal })
  tellSessions(caller, steps, noticeOf(plan, target, history.workspace.path))
  return { status: 'done', plan, step }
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

function entriesBroughtBack({ history, conflicts }: Draft, steps: Step[], { paths, except = [] }: TakeBack): [number, string][] {
  const kept = [...conflicts.values()].filter(({ choice, cause }) => choice === 'keep' || cause === 'missing')
  const staying = new Trees([...except, ...kept.map(({ path }) => path)])
  const wanted = paths && new Trees(paths)
  return findEntries(history, { steps: steps.map(({ id }) => id) })
    .filter(({ path, version }) => !staying.holds(path) && wanted?.holds(path) !== false && !gapOf(version))
    .map(({ first, path }) => [first, path])
}

function noticeOf({ steps, actions, repositories }: Plan, { kind }: TakeBackTarget, workspace: string): string {
  const names = nameSome([...actions, ...repositories].map(({ path }) => shortPath(workspace, path)))
  const { id, actor, label } = steps.at(-1)!
  if (actor === 'undo' && steps.length === 1) {
    return `The user took back an undo, so these are again as they were before it: ${names}.`
  }
  const what = kind === 'rewind' || kind === 'everything' ? `rewound to before step ${id}` : `undid step ${id}`
  return `The user ${what}${label && ` (${quoted(clipped(label, 80))})`}, so these are as they were before it: ${names}.`
}
