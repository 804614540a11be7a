/** The work that follows each call, while the model thinks. */
import { fstatSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { withLocalFile } from '../base/descriptors.ts'
import { freeSpace } from '../base/files.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import { recover } from '../calls/end.ts'
import type { Engine } from '../calls/engine.ts'
import { changeBefore, findChanges, lastChange } from '../store/changes.ts'
import { findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import type { Entry, Version } from '../store/model.ts'
import { sizeOfFiles, sizeOfHistories, totalOf } from '../store/total.ts'
import { releaseSlots } from '../store/trash/plain-copies.ts'
import { plainCopyOf, saveVersion } from '../store/versions.ts'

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

const FILES_AT_ONCE = 500
/** Folding leaves this share of each limit for the files in the workspace. */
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
      const others = sizeOfHistories(history.storeHome) - sizeOfFiles(history.folder)
      const most = Math.min(history.budget(budget) * (1 - LEFT_FREE), totalOf(history.storeHome) * (1 - LEFT_FREE) - others)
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
