/**
 * Changes many paths as one, also across a kill. All that is new is built under temporary names first. Then what has
 * to go leaves its place, and then what is new arrives. A kill before the first arrival is rolled back, and a later one
 * is carried through, since the user may by then have edited a file that has arrived.
 */
import { chmodSync, rmSync, unlink, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { inspect, kindOf, readText } from '../base/files.ts'
import { freeName } from '../base/free-name.ts'
import { raw } from '../base/names.ts'
import { removeTree } from '../base/tree.ts'
import { makeFolders, type Metadata, renameOwn, renameToFreeName, setMetadata } from '../base/writing.ts'
import type { History } from '../store/history.ts'
import { removeLease } from '../store/leases.ts'
import { intentsOf, settle } from '../store/trash/intents.ts'
import { pruneSlots } from '../store/trash/session-folders.ts'

export type Rename = [from: string, to: string]

/** All the renames that carry out one plan. It is stored before the first of them, so that recovery knows what was meant. */
export interface Arrangement {
  lease: string
  /** Git's lock files, held for the duration. */
  locks: string[]
  /** Read-only folders that are made writable meanwhile, with their modes. */
  loosened: [path: string, mode: number][]
  /** To temporary names or into the trash, the deepest first. */
  leaving: Rename[]
  /** From temporary names, the shallowest first. */
  arriving: Rename[]
  /** Set last, the deepest first. */
  metadata: [path: string, metadata: Metadata][]
  /** Whatever is left under these names at the end has a copy, and goes. */
  temporary: string[]
}

type Phase = 'leaving' | 'arriving'

const ARRANGEMENT = 'arrangement'
const PHASE = 'phase'
const MANY = 100
const LOCK_TEXT = 'safety-trash\n'

function enter(history: History, phase: Phase): void {
  history.write(() => history.setMeta(PHASE, phase), { durable: true })
}

/** `build` writes what is new under the temporary names. If this throws, everything is as it was and the lease is gone. */
export function rearrange(history: History, arrangement: Arrangement, build: () => void): void {
  const { locks, loosened, leaving, arriving } = arrangement
  const total = leaving.length + arriving.length
  let arrived = 0
  try {
    history.setMeta(ARRANGEMENT, arrangement)
    enter(history, 'leaving')
    for (const [path, mode] of loosened) chmodSync(raw(path), mode | 0o700)
    for (const path of locks) takeLock(path)
    build()
    for (const [at, [from, to]] of leaving.entries()) {
      history.monitor.report('restoring', at, total)
      renameOwn(from, to)
    }
    enter(history, 'arriving')
    for (const [from, to] of arriving) {
      history.monitor.report('restoring', leaving.length + arrived, total)
      if (!renameToFreeName(from, to)) throw new TrashError('name-taken', { path: to })
      arrived++
    }
  } catch (error) {
    for (const [from, to] of arriving.slice(0, arrived).toReversed()) renameOwn(to, from)
    if (history.getMeta(PHASE) === 'arriving') enter(history, 'leaving')
    rollBack(history, arrangement)
    throw error
  }
  complete(history, arrangement)
}

/** Rolls back or carries through what a kill has interrupted, if anything. */
export function resumeRearranging(history: History): void {
  const phase = history.getMeta<Phase>(PHASE)
  const arrangement = phase && history.getMeta<Arrangement>(ARRANGEMENT)
  if (!arrangement) return
  if (phase === 'leaving') return rollBack(history, arrangement)
  for (const [from, to] of arrangement.arriving) moveIfThere(from, to)
  complete(history, arrangement)
}

function takeLock(path: string): void {
  try {
    writeFileSync(raw(path), LOCK_TEXT, { flag: 'wx' })
  } catch (error) {
    if (hasCode(error, 'EEXIST')) throw new TrashError('git-busy', { path })
    // A ref whose folder is missing cannot be in use.
    if (!hasCode(error, 'ENOENT', 'ENOTDIR')) throw error
  }
}

/** If someone has taken the name since, it goes beside. */
function moveIfThere(from: string, to: string): void {
  const source = inspect(from)
  const taken = inspect(to)
  if (!source) return
  // A file arrives by a link and an unlink, and the kill came between the two.
  if (source.isFile() && source.nlink > 1 && source.ino === taken?.ino) return rmSync(raw(from))
  makeFolders(dirname(to))
  renameToFreeName(from, freeName(to, kindOf(source)))
}

function rollBack(history: History, arrangement: Arrangement): void {
  for (const [from, to] of arrangement.leaving.toReversed()) moveIfThere(to, from)
  const emptied = intentsOf(history, arrangement.lease).flatMap((intent) => (settle(history, intent) ? [] : intent.slot))
  pruneSlots(history, emptied)
  cleanUp(history, arrangement)
  for (const [path, mode] of arrangement.loosened.toReversed()) attempt('setting a mode back', () => chmodSync(raw(path), mode))
  history.write(() => {
    removeLease(history, arrangement.lease)
    forget(history)
  })
}

function complete(history: History, arrangement: Arrangement): void {
  cleanUp(history, arrangement)
  // A path that cannot be given its metadata is still back, and the scan that follows records it as it is.
  for (const [path, metadata] of arrangement.metadata) attempt('restoring metadata', () => setMetadata(path, metadata))
  history.write(() => forget(history))
}

function cleanUp(history: History, { temporary, locks }: Arrangement): void {
  // Freeing a file's blocks is the slow part of a large undo, so Node's thread pool works from the other end.
  if (temporary.length > MANY) for (const path of temporary.toReversed()) unlink(raw(path), () => {})
  for (const path of temporary) removeTree(path, history.monitor)
  for (const path of locks) if (inspect(path)?.size === LOCK_TEXT.length && readText(path) === LOCK_TEXT) rmSync(raw(path))
}

function forget(history: History): void {
  for (const key of [ARRANGEMENT, PHASE]) history.setMeta(key, undefined)
}
