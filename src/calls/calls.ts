/** What a host asks for around its agent's calls. */
import { failureIn, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { ancestors, isWithin, Trees } from '../base/paths.ts'
import type { Named } from '../command/reading.ts'
import { type Found, scanAfterWait, scanDuringWait } from './approval.ts'
import { beginCall, type Beginning } from './begin.ts'
import { type Intended, refuseIfAtStake } from './failing.ts'
import { endCall, type Ending } from './end.ts'
import type { Engine } from './engine.ts'
import type { Engines } from './engines.ts'
import { type Commands, lossLines, notCoveredLine, notRecordedLine, sparedLine } from './notes.ts'
import { captureAll, scan } from './record.ts'
import { hasAbandonedWork, recover } from './recover.ts'
import { UNCONFINED } from '../policy/sandbox.ts'
import { changesOf } from '../store/changes.ts'
import { entriesOf } from '../store/entries.ts'
import { addGuardEvents, type GuardEvent } from '../store/guard-events.ts'
import { hasIntents } from '../store/trash/intents.ts'
import { expireLease } from '../store/leases.ts'
import { followMovedFolders, sessionFolders } from '../store/trash/session-folders.ts'
import { stepOf } from '../store/steps.ts'
import { type Caller, limitsFor, locationFor, rememberLimits } from './caller.ts'
import { apply } from '../undo/apply.ts'
import { planReversal } from '../undo/planner.ts'
import { indexesOf, planIndexes, stillStagedLine } from '../undo/spared.ts'
import { ownHistory } from './sources.ts'

export const engineOf = (engines: Engines, { configuration }: Caller): Engine => engines.at(configuration.workspace)

/** Finishes what a crash left open, so that no command meets a stand-in. Returns the workspace's session folders. */
export function open(engines: Engines, { caller }: { caller: Caller }): string[] {
  const engine = engineOf(engines, caller)
  if (hasAbandonedWork(engine.history)) engine.exclusively(() => recover(engine))
  return sessionFolders(engine.history).map(({ path }) => path)
}

/** The scan at the start of a session or a turn. The copying follows in the background. */
export function prepare(engines: Engines, { caller }: { caller: Caller }): void {
  const engine = engineOf(engines, caller)
  const limits = limitsFor(engine.history, caller)
  engine.exclusively(() => {
    rememberLimits(engine.history, limits)
    followMovedFolders(engine.history, locationFor(engine.history, caller))
    recover(engine)
    if (limits.coversWorkspace) scan(engine, { limits })
  })
}

/** The scan for someone who only looks, which starts no history. */
export function refresh(engines: Engines, { caller }: { caller: Caller }): void {
  if (ownHistory(engines.store, caller)) prepare(engines, { caller })
}

/** For a host that has no background to copy in. */
export function prepareFully(engines: Engines, { caller }: { caller: Caller }): void {
  prepare(engines, { caller })
  const engine = engineOf(engines, caller)
  engine.exclusively(() => captureAll(engine, { limits: limitsFor(engine.history, caller) }))
  engine.history.emptyLongLog()
  engine.history.refillReserve()
}

/** For calls whose end will never come. */
export function abandon(engines: Engines, { caller, ids }: { caller: Caller; ids: string[] }): void {
  const { history } = engineOf(engines, caller)
  history.exclusively(() => ids.forEach((id) => expireLease(history, id)))
}

export interface Begin extends Omit<Beginning, 'limits' | 'location' | 'origin'> {
  caller: Caller & Required<Pick<Caller, 'origin'>>
  /** The paths that the user has chosen to keep in a review. */
  spared?: string[]
}

export interface Begun {
  /** A line for the model, if the call runs uncovered. */
  trouble?: string
  /** Without one, the end of a file tool's call has nothing to tell. */
  hasPlainCopy: boolean
}

/** @throws TrashError if the call must not run. */
export function begin(engines: Engines, { caller, spared = [], ...beginning }: Begin): Begun {
  let engine: Engine
  try {
    engine = engineOf(engines, caller)
  } catch (error) {
    return uncovered(beginning, error)
  }
  const { history } = engine
  const limits = limitsFor(history, caller)
  failureIn(() => rememberLimits(history, limits))
  // What is spared must have a copy, even where the settings skip it or leave it unprotected.
  const named = spared.map((path): Named => ({ path, kind: 'delete', effort: 'all' }))
  for (const { file } of indexesOf(spared)) named.push({ path: file, kind: 'overwrite', effort: 'all' })
  const plan = beginning.scan && { ...beginning.scan, named: [...beginning.scan.named, ...named] }
  const origin = { ...caller.origin, session: caller.session }
  const failure = beginCall(engine, { ...beginning, scan: plan, origin, limits, location: locationFor(history, caller) })
  return { trouble: failure && notCoveredLine(failure), hasPlainCopy: !failure && hasIntents(history, beginning.id) }
}

/** For a call whose beginning has failed. @throws TrashError if it must not run like that. */
export function uncovered(intended: Intended, error: unknown): Begun {
  return { trouble: notCoveredLine(refuseIfAtStake(intended, error)), hasPlainCopy: false }
}

export interface End extends Ending {
  caller: Caller
  spared?: string[]
  commands?: Commands
}

/** Returns the lines for the model. */
export function end(engines: Engines, { caller, spared = [], commands, ...ending }: End): { step?: number; lines: string[] } {
  const engine = engineOf(engines, caller)
  const { workspace } = caller.configuration
  const { step, losses, failure } = endCall(engine, { ...ending, needsStep: ending.needsStep || spared.length > 0 })
  if (failure) return { lines: [notRecordedLine(failure)] }
  const entries = step === undefined || spared.length === 0 ? [] : entriesOf(engine.history, step)
  const gone = spared.filter((path) => entries.some((entry) => isWithin(entry.path, path) || isWithin(path, entry.path)))
  if (gone.length === 0) return { step, lines: lossLines(losses, step, workspace, commands) }
  let staged: string[] = []
  const notBack = failureIn(() => (staged = engine.exclusively(() => putBack(engine, caller, step!, gone))))
  const back = new Trees(gone)
  const isLost = (path: string): boolean => !back.holds(path)
  const rest = { ...losses, deleted: losses.deleted.filter(isLost), overwritten: losses.overwritten.filter(isLost) }
  const inIndex = staged.length > 0 ? [stillStagedLine(staged, workspace)] : []
  return { step, lines: [...lossLines(rest, step, workspace), ...inIndex, sparedLine(gone, notBack, workspace)] }
}

/**
 * The command ran as written. Putting back is part of its step, so that the step as a whole has left these paths alone.
 * Returns those whose entries in git's index may not be back.
 */
function putBack(engine: Engine, caller: Caller, step: number, spared: string[]): string[] {
  const { history } = engine
  const own = changesOf(history, step)
  const wanted = new Trees(spared)
  const above = new Set(spared.flatMap((path) => [...ancestors(path)]))
  // The folders on the way come back as they were, too.
  const changes = own.filter(({ path, type }) => wanted.holds(path) || (type === 'deleted' && above.has(path) && !inspect(path)))
  const { tree, conflicts } = planReversal(engine, { changes, choiceFor: () => 'take' })
  const entries = entriesOf(history, step).filter(({ path }) => wanted.holds(path))
  const staged = planIndexes(tree, own, spared)
  apply(engine, tree, {
    caller: { ...caller, origin: undefined, sandbox: UNCONFINED },
    origin: stepOf(history, step)!,
    reversal: { steps: [], entries: [] },
    step,
  })
  const missing = conflicts.values().find(({ gap }) => gap)
  if (missing) throw new TrashError('no-copy', { gap: missing.gap! })
  for (const { first } of entries) history.db.run('DELETE FROM entries WHERE first_change = ?', first)
  return staged
}

export function afterApproval(engines: Engines, { caller, id }: { caller: Caller; id: string }): void {
  scanAfterWait(engineOf(engines, caller), id)
}

export function duringApproval(engines: Engines, { caller, id }: { caller: Caller; id: string }): Found | undefined {
  return scanDuringWait(engineOf(engines, caller), id)
}

export function noteGuardEvents(engines: Engines, { caller, events }: { caller: Caller; events: GuardEvent[] }): void {
  const { history } = engineOf(engines, caller)
  history.exclusively(() => addGuardEvents(history, caller.session, events))
}
