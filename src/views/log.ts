/** Looking at the history: its steps, what one changed, and a file as it was. */
import { TrashError } from '../base/errors.ts'
import type { Kind } from '../base/files.ts'
import { toBytes } from '../base/names.ts'
import type { Caller } from '../calls/caller.ts'
import { scannedHistory } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { firstChangeOf } from '../store/changes.ts'
import { effectOfStep } from '../store/flips.ts'
import type { History } from '../store/history.ts'
import type { ChangeType, Step } from '../store/model.ts'
import { findSteps, stepOf } from '../store/steps.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import { bytesOf } from '../store/versions.ts'
import { type Diff, diffOf, sideOf } from '../units/file/diff.ts'
import { type Commit, eventText } from '../units/git/event-text.ts'
import { byPath, type NetChange } from '../units/net-changes.ts'
import { hiddenDiffs, isOutsideFor } from './hidden.ts'
import { folderOfRepository, workOf } from './steps.ts'

export interface ShownChange {
  path: string
  change: ChangeType
  from?: string
  kind: Kind
  diff?: Diff
}

export interface ShownStep extends Step {
  isUndone: boolean
  changes: ShownChange[]
  /** What happened to repositories, in words. A commit that the step made has its files. */
  git: { repository: string; text: string; commit?: Commit }[]
}

type ShownFile = Omit<NetChange, 'parts'>

interface Looking {
  caller: Caller
  /** A real path. Only what is at and under it counts. */
  path?: string
}

/** Newest first, after a scan. */
export function log(engines: Engines, { caller, path, limit }: Looking & { limit: number }): ShownStep[] {
  const history = scannedHistory(engines, caller)
  if (!history) return []
  return findSteps(history, { touching: path, order: 'newest', limit }).map((step) => shown(history, step, path))
}

/** With diffs. For the agent, they leave out the content of files that git ignores or that lie outside the workspace. */
export function showStep(engines: Engines, { caller, step: id, path }: Looking & { step: number }): ShownStep {
  const history = scannedHistory(engines, caller)
  const step = history && stepOf(history, id)
  if (!step) throw new TrashError('no-such-step', { step: id })
  const result = shown(history, step, path, (changes) => {
    const hidden = hiddenDiffs(caller, changes)
    return changes.map((change) => hidden(change) ?? diffOf(sideOf(history, change.before), sideOf(history, change.after)))
  })
  if (path !== undefined && result.changes.length === 0) throw new TrashError('not-in-step', { step: id, path })
  return result
}

function shown(history: History, step: Step, path: string | undefined, diffsOf?: (changes: ShownFile[]) => Diff[]): ShownStep {
  const { files, gitFiles, git } = workOf(history, [step.id], path)
  const isLookingIntoGit = path !== undefined && gitFolderOf(path) !== undefined
  const all = [...files, ...gitFiles].toSorted(byPath)
  const changes = isLookingIntoGit ? all : withoutGitFiles(all)
  const diffs = diffsOf?.(changes)
  return {
    ...step,
    isUndone: effectOfStep(history, step.id).isUndone,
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

/** The bytes of a file as it was before a step, also if that step did not change it. */
export function fileBefore(engines: Engines, { caller, step, path }: Required<Looking> & { step: number }): Iterable<Buffer> {
  if (isOutsideFor(caller, path)) throw new TrashError('outside-for-agent', { path })
  const history = scannedHistory(engines, caller)
  const start = history && firstChangeOf(history, step)
  if (!history || start === undefined) throw new TrashError('no-such-step', { step })
  const engine = engines.of(history)
  const version = engine.exclusively(() => engine.snapshot.versionThen(path, start))
  if (version?.kind === 'link' && version.target !== undefined) return [toBytes(version.target)]
  if (version?.kind !== 'file') throw new TrashError('no-file-then', { step, path })
  // No byte is handed out before all are known to be sound.
  if (version.content !== undefined) history.contents.check(version.content)
  return bytesOf(history, version)
}
