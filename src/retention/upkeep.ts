/** Work between calls: after each one, once an hour, and when the user asks for it. */
import { fstatSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { withLocalFile } from '../base/descriptors.ts'
import { freeSpace } from '../base/files.ts'
import { sizeOfTree, SPARE_ROOM } from '../base/tree.ts'
import { limitsFor, rememberedLimits } from '../calls/caller.ts'
import { catchUpIfPossible } from '../calls/catch-up.ts'
import { hasAbandonedWork, recover } from '../calls/end.ts'
import type { Engine, Engines } from '../calls/engine.ts'
import { changeBefore, findChanges, lastChange } from '../store/changes.ts'
import { findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import { pruneLinks } from '../store/links.ts'
import { sumOf } from '../base/lists.ts'
import type { Entry, Version } from '../store/model.ts'
import { collectGarbage, compact, isScrubDue, scrubIfDue } from '../store/space.ts'
import { thin } from '../store/thinning.ts'
import { releaseSlots } from '../store/trash/plain-copies.ts'
import { sessionFolders } from '../store/trash/session-folders.ts'
import { plainCopyOf, saveVersion } from '../store/versions.ts'
import { expire } from './expire.ts'
import { historiesFor, type WhichHistories } from './verify.ts'

/** A path often gets its newer version a few calls after it was moved. */
const LOOK_BACK = 5000

/** Records calls that have ended, copies what has no copy yet, and folds. It yields often, so that a new call need not wait. */
export function* afterCall(
  engine: Engine,
  budget: number,
  since: number = lastChange(engine.history) - LOOK_BACK,
): Generator<void> {
  engine.exclusively(() => recover(engine))
  yield
  for (; engine.hasFilesToCopy; yield) engine.exclusively(() => engine.capture.next(budget))
  const upTo = lastChange(engine.history)
  if (upTo !== engine.foldedUpTo || since === 0) {
    for (const entry of foldable(engine, Math.min(since, engine.foldedUpTo || since))) yield* fold(engine, entry, budget)
    engine.foldedUpTo = upTo
  }
  engine.syncCopies()
  engine.shareFiles()
  engine.history.emptyLongLog()
  engine.history.refillReserve()
}

/** Folds, thins and compacts. */
function tidyHistory(engine: Engine, budget: number): void {
  const { history } = engine
  afterCall(engine, budget, 0).forEach(() => {})
  engine.exclusively(() =>
    history.withReserve(() => {
      if (history.size > history.budget(budget)) thin(history, history.budget(budget))
      else collectGarbage(history)
      pruneLinks(history)
      scrubIfDue(history)
      compact(history)
    }),
  )
}

/** Folds, thins and compacts now. Returns the size of the histories before and after. */
export function tidy(engines: Engines, request: WhichHistories): { before: number; after: number } {
  const histories = historiesFor(engines, request)
  const size = (): number => sumOf(histories, sizeOnDisk)
  const before = size()
  for (const history of histories) {
    const engine = engines.of(history)
    catchUpIfPossible(engine, request.caller)
    tidyHistory(engine, limitsFor(history, request.caller).budget)
  }
  return { before, after: size() }
}

/** The history and its session folders. */
function sizeOnDisk(history: History): number {
  const folders = [history.folder, ...sessionFolders(history).map(({ path }) => path)]
  return sumOf(folders, (folder) => sizeOfTree(folder, history.monitor))
}

/** Purges what has expired in one workspace, and tidies it. `days` is the retention of each session that has one. */
export function upkeep(engines: Engines, { workspace, days }: { workspace: string; days: Map<string, number> }): void {
  const history = engines.store.existing(engines.store.workspaces.get(workspace))
  if (!history) return
  expire(engines, history, days)
  const tidied = history.getMeta<number>('tidied')
  if (tidied === lastChange(history) && !isScrubDue(history)) return
  tidyHistory(engines.of(history), rememberedLimits(history)?.budget ?? 0)
  history.exclusively(() => history.setMeta('tidied', lastChange(history)))
}

/** Finishes what crashes have left open in any workspace: that may be why DSH will not start. */
export function recoverAll(engines: Engines): void {
  for (const history of engines.store.all().filter(hasAbandonedWork)) {
    const engine = engines.of(history)
    engine.exclusively(() => recover(engine))
  }
}

const FILES_AT_ONCE = 500
/** Folding leaves this share of the budget for the files in the workspace. */
const LEFT_FREE = 0.3

/** The entries with a first change after `since` that can be folded, oldest first. */
function foldable({ history }: Engine, since: number): Entry[] {
  return findEntries(history, { above: since, reason: 'deleted', hasPlainCopy: true, order: 'oldest' }).filter(
    ({ path, last }) => (changeBefore(history, path)?.id ?? 0) > last,
  )
}

/**
 * Folds a moved file into the history once its own path has a newer version, as after `rm -rf dist` and a build. Its
 * plain copy goes only after its content has been read back and synced. What does not fit or cannot be read stays.
 */
function* fold(engine: Engine, { first, last }: Entry, budget: number): Generator<void> {
  const { history } = engine
  // From the end, so that a folder comes after its content.
  for (let end = last; end >= first; end -= FILES_AT_ONCE) {
    engine.exclusively(() => {
      const members = findChanges(history, { first: Math.max(first, end - FILES_AT_ONCE + 1), last: end, order: 'oldest' })
      const versions = members.flatMap(({ before }) => (before?.slot ? before : []))
      const most = history.budget(budget) * (1 - LEFT_FREE)
      const safe = history.write(() => versions.filter((version) => storeContent(history, version, most)), { durable: true })
      history.write(() => releaseSlots(history, safe))
    })
    yield
  }
}

/** Returns whether the history now holds all of `version`. */
function storeContent(history: History, version: Version, most: number): boolean {
  const { kind, content, target, gap } = version
  if (kind !== 'file') return kind === 'link' ? target !== undefined : kind === 'folder' && !gap
  if (content !== undefined && history.contents.check(content)) return true
  const plain = plainCopyOf(history, version)
  const room = Math.min(most - history.size, freeSpace(history.folder) - 2 * SPARE_ROOM)
  let isStored = false
  const copy = (file: number): void => {
    const { size, mtimeMs: mtime } = fstatSync(file)
    const added = size < room && history.contents.add(file, size, room)
    isStored = typeof added === 'number' && fstatSync(file).mtimeMs === mtime && history.contents.check(added)
    if (isStored) saveVersion(history, Object.assign(version, { content: added, size, mtime, gap: undefined }))
  }
  if (plain !== undefined) attempt('folding a plain copy', () => withLocalFile(plain, copy))
  return isStored
}
