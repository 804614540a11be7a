/**
 * Changes many paths as one, also across a kill. All that is new is built under temporary names first. Then what has
 * to go leaves its place, what is new arrives, and last some files and databases are written where they lie. A kill before
 * the first arrival is rolled back, and a later one is carried through, since the user may by then have edited a file.
 */
import { chmodSync, mkdirSync, rmSync, unlink, writeFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { attempt, logFailure } from '../base/debug-log.ts'
import { DISK_FULL, hasCode, TrashError } from '../base/errors.ts'
import { inspect, kindOf, readText } from '../base/files.ts'
import { freeName } from '../base/free-name.ts'
import { raw } from '../base/names.ts'
import { removeTree } from '../base/tree.ts'
import { makeFolders, type Metadata, renameOwn, renameToFreeName, setMetadata } from '../base/writing.ts'
import type { History } from '../store/history.ts'
import { removeLease } from '../store/leases.ts'
import { intentsOf, settle } from '../store/trash/intents.ts'
import { pruneSlots } from '../store/trash/session-folders.ts'
import { copyRowsApart, finishRows, restoreRows, reverseRows, type RowCopy } from '../units/sqlite/rows.ts'
import { finishRewrite, reverseRewrite, type Rewrite, rewrite, writeApart } from './rewrite.ts'

export type Rename = [from: string, to: string]

/** All the renames and writes that carry out one plan. It is stored before the first of them, so that recovery knows what was meant. */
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
  rewrites: Rewrite[]
  /** They come after all else that can fail, since their programs may write on at any moment. */
  databases: RowCopy[]
  /** Set last, the deepest first. */
  metadata: [path: string, metadata: Metadata][]
  /** Whatever is left under these names at the end has a copy, and goes. */
  temporary: string[]
}

type Phase = 'leaving' | 'arriving' | 'written'

const ARRANGEMENT = 'arrangement'
const PHASE = 'phase'
const MANY = 100
/** Each request to the thread pool takes a kilobyte until the event loop turns. */
const MOST_IN_POOL = 5000
/** The long lists are stored in parts, since one text of them all would take several times their memory. */
const LISTS = ['leaving', 'arriving', 'rewrites', 'metadata', 'temporary'] as const
const PART = 200
const LOCK_TEXT = 'safety-trash\n'

function enter(history: History, phase: Phase): void {
  history.write(() => history.setMeta(PHASE, phase), { durable: true })
}

const partKey = (list: string, part: number): string => `${ARRANGEMENT} ${list} ${part}`

function saveArrangement(history: History, arrangement: Arrangement): void {
  const head: Record<string, unknown> = { ...arrangement }
  for (const list of LISTS) {
    const items = arrangement[list]
    head[list] = items.slice(0, PART)
    for (let part = 1; part * PART < items.length; part++) {
      history.setMeta(partKey(list, part), items.slice(part * PART, (part + 1) * PART))
    }
  }
  history.setMeta(ARRANGEMENT, head)
}

function loadArrangement(history: History): Arrangement | undefined {
  const head = history.getMeta<Omit<Arrangement, 'rewrites' | 'databases'>>(ARRANGEMENT)
  if (!head) return undefined
  // An arrangement that an older release has left lacks these two lists.
  const arrangement: Arrangement = { rewrites: [], databases: [], ...head }
  for (const list of LISTS) {
    const items: unknown[] = arrangement[list]
    for (let part = 1; items.length === part * PART; part++) {
      items.push(...(history.getMeta<unknown[]>(partKey(list, part)) ?? []))
    }
  }
  return arrangement
}

/**
 * `build` writes what is new under the temporary names. `readAhead` has the bytes of some of the rewrites.
 * If this throws, everything is as it was and the lease is gone.
 */
export function rearrange(
  history: History,
  arrangement: Arrangement,
  readAhead: Map<Rewrite, Buffer[]>,
  build: () => void,
): void {
  const { locks, loosened, leaving, arriving, rewrites, databases } = arrangement
  const total = leaving.length + arriving.length + rewrites.length
  let arrived = 0
  let rewritesBegun = 0
  let restored = 0
  // Where files are only written in place, nothing is built and nothing leaves, which saves a sync.
  const first: Phase = arrangement.temporary.length + locks.length + loosened.length === 0 ? 'arriving' : 'leaving'
  const start = (): void => {
    saveArrangement(history, arrangement)
    history.setMeta(PHASE, first)
  }
  try {
    history.write(start, { durable: true })
    for (const [path, mode] of loosened) chmodSync(raw(path), mode | 0o700)
    for (const path of locks) takeLock(path)
    build()
    for (const [at, [from, to]] of leaving.entries()) {
      history.monitor.report('restoring', at, total)
      renameOwn(from, to)
    }
    if (first === 'leaving') enter(history, 'arriving')
    for (const [from, to] of arriving) {
      history.monitor.report('restoring', leaving.length + arrived, total)
      if (!renameToFreeName(from, to)) throw new TrashError('name-taken', { path: to })
      arrived++
    }
    history.read(() => {
      for (const each of rewrites) {
        history.monitor.report('restoring', leaving.length + arrived + rewritesBegun++, total)
        rewrite(history, each, readAhead.get(each))
      }
    })
    for (const each of databases) {
      restoreRows(each)
      restored++
    }
  } catch (error) {
    // If one of these fails too, the arrangement stays, and recovery carries it through.
    for (const each of databases.slice(0, restored)) reverseRows(each)
    for (const each of rewrites.slice(0, rewritesBegun).toReversed()) reverseRewrite(history, each)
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
  const arrangement = phase && loadArrangement(history)
  if (!arrangement) return
  if (phase === 'leaving') return rollBack(history, arrangement)
  if (phase === 'arriving') carryThrough(history, arrangement)
  complete(history, arrangement)
}

/** A full disk stops it, and the next recovery goes on from there. */
function carryThrough(history: History, { arriving, rewrites, databases }: Arrangement): void {
  for (const [from, to] of arriving) moveIfThere(from, to)
  for (const each of rewrites) {
    if (!unlessHopeless(() => finishRewrite(history, each))) putApart(each.path, (to) => writeApart(history, each, to))
  }
  for (const each of databases) {
    if (!unlessHopeless(() => finishRows(each))) putApart(each.path, (to) => copyRowsApart(each, to))
  }
}

/** A failure that may never pass must not keep the history from all further work. */
function unlessHopeless<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (hasCode(error, ...DISK_FULL)) throw error
    logFailure('finishing an interrupted undo', error)
    return undefined
  }
}

/** Someone has written `path` since the kill, so it stays. What it was to become goes beside, hidden from git and from others. */
function putApart(path: string, write: (to: string) => void): void {
  unlessHopeless(() => {
    const folder = freeName(path, 'folder', (name) => name === path || inspect(name))
    mkdirSync(raw(folder), 0o700)
    writeFileSync(raw(join(folder, '.gitignore')), '*\n')
    write(freeName(join(folder, basename(path)), 'file'))
  })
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
    forget(history, arrangement)
  })
}

function complete(history: History, arrangement: Arrangement): void {
  const { rewrites, databases } = arrangement
  // Recovery must not look for the temporary files that these were written from.
  if (databases.length > 0 || rewrites.some(({ to }) => to.file !== undefined)) enter(history, 'written')
  cleanUp(history, arrangement)
  // A path that cannot be given its metadata is still back, and the scan that follows records it as it is.
  for (const [path, metadata] of arrangement.metadata) attempt('restoring metadata', () => setMetadata(path, metadata))
  history.write(() => forget(history, arrangement))
}

function cleanUp(history: History, { temporary, locks }: Arrangement): void {
  // Freeing a file's blocks is the slow part of a large undo, so Node's thread pool works from the other end.
  if (temporary.length > MANY) for (const path of temporary.slice(0, MOST_IN_POOL)) unlink(raw(path), () => {})
  for (const path of temporary.toReversed()) removeTree(path, history.monitor)
  for (const path of locks) if (inspect(path)?.size === LOCK_TEXT.length && readText(path) === LOCK_TEXT) rmSync(raw(path))
}

function forget(history: History, arrangement: Arrangement): void {
  for (const list of LISTS) {
    for (let part = 1; part * PART < arrangement[list].length; part++) history.setMeta(partKey(list, part), undefined)
  }
  for (const key of [ARRANGEMENT, PHASE]) history.setMeta(key, undefined)
}
