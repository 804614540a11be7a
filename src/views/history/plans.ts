/** Undo and rewind as the browser's dialog needs them: the plan, a diff in it, and applying it with the user's choices. */
import { isAbsolute, resolve } from 'node:path'
import { TrashError } from '../../base/errors.ts'
import { stampOf } from '../../base/files.ts'
import { sumOf } from '../../base/lists.ts'
import { catchUpIfPossible } from '../../calls/catch-up.ts'
import type { Engine, Engines } from '../../calls/engine.ts'
import { requireHistory } from '../../calls/sources.ts'
import type { History } from '../../store/history.ts'
import { sidesAt } from '../../undo/plan.ts'
import { takeBack } from '../../undo/take-back.ts'
import type { Side } from '../../units/file/diff.ts'
import { sideOnDisk } from '../../units/sqlite/sides.ts'
import { pageOf } from './diff-page.ts'
import { type OpenPlan, openPlan, type Question, shownWithout } from './open-plan.ts'
import type { DiffPage, PlanQuestion, PlanRow, ShownPlan, TakenBackShown } from './types.ts'

const KEPT_MS = 120_000

/** The latest plan that this thread has shown. It counts only until its history is written, and can be large. */
let kept: { open: OpenPlan; history: History; writes: number; timer: NodeJS.Timeout } | undefined

function forget(): void {
  clearTimeout(kept?.timer)
  kept = undefined
}

function planAndKeep(engine: Engine, question: Question): OpenPlan {
  const { history } = engine
  forget()
  // Planning scans only the steps' own paths, and the dialog also says what else the user has changed.
  catchUpIfPossible(engine, question.caller)
  return engine.exclusively(() => {
    const open = openPlan(engine, question)
    kept = { open, history, writes: history.writes, timer: setTimeout(forget, KEPT_MS).unref() }
    return open
  })
}

const allButTicks = ({ caller, target, discardsLaterWork = false, choices = {}, doubts = {} }: Question): string =>
  JSON.stringify([caller.session, target, discardsLaterWork, choices, doubts])

/** The kept plan, if `question` differs from its own at most by unticked rows that no other row depends on. */
function keptFor(history: History, question: Question): OpenPlan | undefined {
  if (kept?.history !== history || kept.writes !== history.writes) return undefined
  const { open, timer } = kept
  if (question.basis !== open.shown.basis || allButTicks(question) !== allButTicks(open.question)) return undefined
  if (!new Set(question.except).symmetricDifference(new Set(open.question.except)).isSubsetOf(open.independent)) return undefined
  timer.refresh()
  return open
}

export function showPlan(engines: Engines, question: Question): ShownPlan {
  const history = requireHistory(engines.store, question.caller)
  return shownWithout(keptFor(history, question) ?? planAndKeep(engines.of(history), question), question.except)
}

export function planDiff(engines: Engines, { path, row, page, ...question }: Question & PlanRow & { page: number }): DiffPage {
  const history = requireHistory(engines.store, question.caller)
  const place = resolve(history.workspace.path, path)
  const known = keptFor(history, question)
  // The present side is read from the disk, so it must still be what the plan was made from.
  const present = known?.plan.actions.find((each) => each.path === place)?.from ?? place
  const isCurrent = known !== undefined && known.stamps.get(present) === stampOf(present)
  const engine = engines.of(history)
  const open = isCurrent ? known : planAndKeep(engine, question)
  return engine.exclusively(() => ({ ...pageOf(history.file, path, sidesOfRow(open, place, row), page), isFinal: true }))
}

function sidesOfRow({ state }: OpenPlan, path: string, row: string): [Side?, Side?] {
  const { tree } = state
  if (row === 'remove') {
    const version = tree.original(path)?.was
    if (version?.kind === 'file') return [sideOnDisk(path)]
    return [version && { version, read: () => tree.read(version, path) }]
  }
  const [present, planned] = sidesAt({ ...state, conflicts: state.conflicts.filter(({ cause }) => cause === row) }, path)
  return [row === 'restore' ? undefined : present, planned]
}

export interface Agreement extends PlanQuestion {
  /** The fingerprint of the plan that the user saw. Without one, the plan is applied only if it leaves nothing to decide. */
  fingerprint?: string
}

/** It never relies on the kept plan. `running` are the sessions in which an agent is at work. */
export function applyPlan(
  engines: Engines,
  { fingerprint, running, ...question }: Agreement & Question & { running: string[] },
): TakenBackShown {
  const engine = engines.of(requireHistory(engines.store, question.caller))
  forget()
  return engine.exclusively(() => {
    const { request, plan, shown } = openPlan(engine, question)
    if (question.target.kind === 'rewind' && shown.sessions.some((session) => running.includes(session))) {
      throw new TrashError('turn-running')
    }
    if (fingerprint === undefined && !isClean(shown)) return { status: 'unclean', plan: shown }
    if (fingerprint !== undefined && fingerprint !== shown.fingerprint) return { status: 'stale', plan: shown }
    const { status, step } = takeBack(engines, { ...request, fingerprint: plan.fingerprint })
    if (status === 'done') return { status, step, files: sumOf(plan.actions, ({ files }) => files || 1) }
    if (status === 'stale') return { status, plan: openPlan(engine, question).shown }
    return { status: status === 'conflict' ? status : 'nothing', plan: shown }
  })
}

/**
 * Whether one press may apply it unseen. A conflict that has its choice by default, as a job's changes do, still has to be
 * seen. So do commits that come or go, and all that lies outside the workspace, where paths are absolute.
 */
function isClean({ actions, repositories, conflicts, limits, staying }: ShownPlan): boolean {
  return (
    conflicts.length + limits.length + staying.length === 0 &&
    !repositories.some(({ events }) => events.some(({ commit }) => commit)) &&
    ![...actions, ...repositories].some(({ path }) => isAbsolute(path))
  )
}
