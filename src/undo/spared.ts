/** Puts back what the user chose to keep in a review, with its place in git's index, which `git rm` takes. */
import { dirname, relative, sep } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { type Failure, failureIn, sentenceOf, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { toBytes } from '../base/names.ts'
import { ancestors, isWithin, shortPath, Trees } from '../base/paths.ts'
import { nameSome } from '../base/text.ts'
import type { Caller } from '../calls/caller.ts'
import type { Ended } from '../calls/end.ts'
import { type Engine, engineOf, type Engines } from '../calls/engine.ts'
import { namesOf } from '../calls/notes.ts'
import { UNCONFINED } from '../policy/sandbox.ts'
import { findChanges } from '../store/changes.ts'
import { entriesOf, removeEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import type { Change, Version } from '../store/model.ts'
import { stepBehind } from '../store/steps.ts'
import { type Index, indexesOf } from '../units/git/folders.ts'
import { formatIndex, namesThatDiffer } from '../units/git/index-file.ts'
import { wholeIndexOf } from '../units/git/plan-index.ts'
import { inOrder, movesOf } from '../units/moves.ts'
import { newState, type PlannedTree } from '../units/planned-tree.ts'
import { applyTree } from './apply.ts'
import { planMoves } from './planner.ts'

/** For a call that has ended. Returns what remains of its losses, and what the model is told of the rest. */
export function putBackSpared(
  engines: Engines,
  { caller, ended, spared }: { caller: Caller; ended: Ended; spared: string[] },
): { ended: Ended; lines: string[] } {
  const engine = engineOf(engines, caller)
  const { workspace } = caller.configuration
  const { step, losses } = ended
  const entries = step === undefined ? [] : entriesOf(engine.history, step)
  const gone = spared.filter((path) => entries.some((entry) => isWithin(entry.path, path) || isWithin(path, entry.path)))
  if (step === undefined || gone.length === 0) return { ended, lines: [] }
  let staged: string[] = []
  const failure = failureIn(() => (staged = engine.exclusively(() => putBack(engine, caller, step, gone))))
  const back = new Trees(gone)
  const isLost = (path: string): boolean => !back.holds(path)
  return {
    ended: {
      step,
      losses: { ...losses, deleted: losses.deleted.filter(isLost), overwritten: losses.overwritten.filter(isLost) },
    },
    lines: [...(staged.length > 0 ? [stillStagedLine(staged, workspace)] : []), sparedLine(gone, failure, workspace)],
  }
}

/**
 * Plans to reverse what `changes` did to the index entries at and under `spared`, and to no others.
 * Returns the paths for which that is not possible.
 */
function planIndexes(history: History, tree: PlannedTree, changes: Change[], spared: string[]): string[] {
  return indexesOf(spared).flatMap((index) => {
    const old = changes.find(({ path, before }) => path === index.file && before)?.before
    if (!old) return []
    return attempt("planning git's index", () => planIndex(history, tree, old, index)) ? [] : index.paths
  })
}

/** For the model. */
const stillStagedLine = (paths: string[], workspace: string): string =>
  `Git's index could not be put back for ${nameSome(paths.map((path) => shortPath(workspace, path)))}. If git status shows a staged deletion there, run git restore --staged on it.`

function planIndex(history: History, tree: PlannedTree, old: Version, { file, top, paths }: Index): boolean {
  const node = tree.find(file)
  if (!node) return true
  const before = wholeIndexOf(history, dirname(file), tree.read(old))
  const now = wholeIndexOf(history, dirname(file), tree.read(node.state, node.origin))
  if (!before || !now) return false
  const kept = new Set(paths.map((path) => toBytes(relative(top, path).replaceAll(sep, '/')).toString('latin1')))
  const isKept = (name: string): boolean => name.split('/').some((_, at, parts) => kept.has(parts.slice(0, at + 1).join('/')))
  const names = namesThatDiffer(before.entries, now.entries).filter(isKept)
  for (const name of names) {
    const entry = before.entries.get(name)
    if (entry) now.entries.set(name, entry)
    else now.entries.delete(name)
  }
  if (names.length > 0) tree.put(newState('file', node.state, formatIndex(now)), file)
  return true
}

/**
 * The command ran as written. Putting back is part of its step, so that the step as a whole has left these paths alone.
 * Returns those whose entries in git's index may not be back.
 */
function putBack(engine: Engine, caller: Caller, step: number, spared: string[]): string[] {
  const { history } = engine
  const own = findChanges(history, { step, order: 'oldest' })
  const wanted = new Trees(spared)
  const above = new Set(spared.flatMap((path) => [...ancestors(path)]))
  // The folders on the way come back as they were, too.
  const changes = own.filter(({ path, type }) => wanted.holds(path) || (type === 'deleted' && above.has(path) && !inspect(path)))
  const moves = changes.flatMap((change) => movesOf(change, true)).toSorted(inOrder)
  const { tree, conflicts, placed } = planMoves(engine, { moves, choiceFor: () => 'take' })
  const entries = entriesOf(history, step).filter(({ path }) => wanted.holds(path))
  const staged = planIndexes(history, tree, own, spared)
  applyTree(engine, tree, {
    caller: { ...caller, origin: undefined, sandbox: UNCONFINED },
    origin: stepBehind(history, { step }),
    reversal: { kind: 'restore', flips: [], entries: [] },
    placed,
    step,
  })
  const gap = conflicts.find((conflict) => conflict.gap)?.gap
  if (gap) throw new TrashError('no-copy', { gap })
  for (const { first } of entries) removeEntries(history, first)
  return staged
}

/** What the user unticked in a review. */
function sparedLine(paths: string[], failure: Failure | undefined, workspace: string): string {
  const names = namesOf(paths, workspace)
  return failure
    ? `The user chose to keep ${names}, but putting that back failed (${sentenceOf(failure)}). Call safety_restore.`
    : `The user chose to keep ${names}: still in place, and not to be deleted again.`
}
