/** Looking at the history: its steps, what one changed, and a file as it was. */
import { TrashError } from '../base/errors.ts'
import type { Kind } from '../base/files.ts'
import { toBytes } from '../base/names.ts'
import type { Caller } from '../calls/caller.ts'
import { scannedHistory } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { historyToLookAt } from '../calls/sources.ts'
import { shownEffectOf } from './history/standing.ts'
import type { History } from '../store/history.ts'
import type { ChangeType, Step } from '../store/model.ts'
import { findSteps, stepOf } from '../store/steps.ts'
import { newestTurns, type Turn, turnOfStep } from '../store/turns.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import { bytesOf } from '../store/versions.ts'
import { type Point, pointOf } from '../undo/points.ts'
import { type Diff, diffOf } from '../units/file/diff.ts'
import { type Commit, eventText } from '../units/git/event-text.ts'
import { byPath, type NetChange } from '../units/net-changes.ts'
import { workBetween } from './compare.ts'
import { sidesOfChange, withWholeDatabases } from '../units/sqlite/sides.ts'
import { hiddenDiffs, isOutsideFor } from './hidden.ts'
import { folderOfRepository, type Work, workOf } from './steps.ts'

export interface ShownChange {
  path: string
  change: ChangeType
  from?: string
  kind: Kind
  diff?: Diff
}

export interface ShownWork {
  changes: ShownChange[]
  /** What happened to repositories, in words. A commit that the step made has its files. */
  git: { repository: string; text: string; commit?: Commit }[]
}

export interface ShownStep extends Step, ShownWork {
  isUndone: boolean
  /** The turn that it belongs to. */
  prompt?: Turn
}

type ShownFile = Omit<NetChange, 'parts'>

interface Looking {
  caller: Caller
  /** A real path. Only what is at and under it counts. */
  path?: string
}

/** Newest first, after a scan. */
export function log(engines: Engines, { caller, path, since, limit }: Looking & { since?: string; limit: number }): ShownStep[] {
  const history = scannedHistory(engines, caller)
  if (!history) return []
  const above = since === undefined ? undefined : pointOf(history, since).step - 1
  return findSteps(history, { touching: path, above, order: 'newest', limit }).map((step) => shown(history, step, path))
}

/** With diffs. For the agent, they leave out the content of files that git ignores or that lie outside the workspace. */
export function showStep(engines: Engines, { caller, step: id, path }: Looking & { step: number }): ShownStep {
  const history = scannedHistory(engines, caller)
  const step = history && stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  return shownWithDiffs(history, caller, step, path)
}

/** @throws TrashError if the step changed nothing at `path`. */
function shownWithDiffs(history: History, caller: Caller, step: Step, path: string | undefined): ShownStep {
  const result = shown(history, step, path, diffsFor(history, caller))
  if (path !== undefined && result.changes.length === 0) throw new TrashError('not-in-step', { step: step.id, path })
  return result
}

/** What is compared, as the user typed it: a step, a turn, or from one point to another. */
export interface Span extends ShownWork {
  step?: ShownStep
  turn?: Turn
  points?: [Point, Point]
}

/** A mark or a time alone means from there to now. With no text, it is the newest turn. */
export function showSpan(engines: Engines, { caller, typed, path }: Looking & { typed?: string }): Span {
  const history = scannedHistory(engines, caller) ?? historyToLookAt(engines.store, caller)
  const [newest] = typed === undefined ? newestTurns(history, 1) : []
  if (typed === undefined && !newest) throw new TrashError('nothing-to-undo')
  const [start = '', end] = (typed ?? `t${newest?.number}`).split(/\.{2,}(.*)/s)
  const from = pointOf(history, start)
  const diffsOf = diffsFor(history, caller)
  return history.read(() => {
    const first = stepOf(history, from.step)
    if (end === undefined && first && from.kind === 'step') {
      const step = shownWithDiffs(history, caller, first, path)
      return { changes: step.changes, git: step.git, step }
    }
    const turn = end === undefined && first && from.kind === 'turn' && turnOfStep(history, first)
    if (turn) {
      const steps = findSteps(history, { ...turn, hasCall: true }).map(({ id }) => id)
      return { ...shownWork(history, workOf(history, steps, path), path, diffsOf), turn }
    }
    const to = pointOf(history, end || 'now')
    return { ...shownWork(history, workBetween(history, from, to, path), path, diffsOf), points: [from, to] }
  })
}

type DiffsOf = (changes: ShownFile[]) => Diff[]

const diffsFor =
  (history: History, caller: Caller): DiffsOf =>
  (changes) => {
    const hidden = hiddenDiffs(caller, changes)
    return changes.map((change) => hidden(change) ?? diffOf(...sidesOfChange(history, change)))
  }

function shown(history: History, step: Step, path: string | undefined, diffsOf?: DiffsOf): ShownStep {
  return {
    ...step,
    ...shownWork(history, workOf(history, [step.id], path), path, diffsOf),
    isUndone: shownEffectOf(history, [step.id]).isUndone,
    prompt: turnOfStep(history, step),
  }
}

function shownWork(history: History, { files, gitFiles, git }: Work, path: string | undefined, diffsOf?: DiffsOf): ShownWork {
  const isLookingIntoGit = path !== undefined && gitFolderOf(path) !== undefined
  const all = [...withWholeDatabases(history, files), ...gitFiles].toSorted(byPath)
  const changes = isLookingIntoGit ? all : withoutGitFiles(all)
  const diffs = diffsOf?.(changes)
  return {
    changes: changes.map(({ type, path: now, from, kind }, at) => ({ path: now, change: type, from, kind, diff: diffs?.[at] })),
    git: git.map((event) => ({
      repository: folderOfRepository(history, event.repository),
      text: eventText(event),
      commit: event.commit,
    })),
  }
}

/** A repository is one unit, so all that changed in it is one change. */
function withoutGitFiles(changes: ShownFile[]): ShownFile[] {
  return [...Map.groupBy(changes, ({ path }) => gitFolderOf(path) ?? {})].flatMap(([folder, own]): ShownFile | ShownFile[] => {
    if (typeof folder !== 'string') return own
    return own.find(({ path }) => path === folder) ?? { type: 'modified', path: folder, kind: 'folder' }
  })
}

/** The bytes of a file as it was at a point, also if no step has changed it. */
export function fileAt(engines: Engines, { caller, point, path }: Required<Looking> & { point: string }): Iterable<Buffer> {
  if (isOutsideFor(caller, path)) throw new TrashError('outside-for-agent', { path })
  const history = scannedHistory(engines, caller) ?? historyToLookAt(engines.store, caller)
  const { change: start, name } = pointOf(history, point)
  const engine = engines.of(history)
  const version = engine.exclusively(() => engine.snapshot.versionThen(path, start))
  if (version?.kind === 'link' && version.target !== undefined) return [toBytes(version.target)]
  if (version?.kind !== 'file') throw new TrashError('no-file-then', { name, path })
  // No byte is handed out before all are known to be sound.
  if (version.content !== undefined) history.contents.check(version.content)
  return bytesOf(history, version)
}
