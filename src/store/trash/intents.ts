/**
 * Plain copies in a session folder. Each is announced by a synced intent before any file moves. What became of it is
 * then decided from the disk alone, so the same code serves after a call and after a crash, and can be repeated.
 */
import * as fs from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { syncFolder } from '../../base/descriptors.ts'
import { hasCode, TrashError, unless } from '../../base/errors.ts'
import { inspect, namesIn } from '../../base/files.ts'
import { raw } from '../../base/names.ts'
import { isAlive, newToken } from '../../base/owner.ts'
import { copyTree, isIntact, removeTree } from '../../base/tree.ts'
import { KEEPS_ACL_ON_MOVE, renameOwn, renameToFreeName } from '../../base/writing.ts'
import { LIST } from '../database.ts'
import { escapeText, type History, unescapeText } from '../history.ts'
import type { Slot } from '../model.ts'
import { assertDirect, makeTrashFolder, nextCallNumber, type SessionFolder, slotPath } from './session-folders.ts'
import { Slots } from './slots.ts'

/**
 * - `move`: renamed, with a stand-in in its place for the real command to delete.
 * - `take`: renamed, with no command to follow.
 * - `copy`: copied before a command deletes it.
 * - `link`: one file with no room for a copy, given a second name before a command deletes it.
 */
export type Way = 'move' | 'take' | 'copy' | 'link'

/**
 * The promise that `path` is about to be moved or copied to `slot`. It is on the disk before anything moves, so that
 * recovery knows both places to look at. `secure` carries it out, and `settle` decides what became of it.
 */
export interface Intent {
  way: Way
  path: string
  slot: Slot
}

/** Takes the folder's next number. Returns what gives each of the call's paths a slot under it. */
export function slotsForCall(history: History, folder: SessionFolder): (path: string) => Slot {
  const number = nextCallNumber(history, folder)
  const slots = new Slots(history.workspace.path)
  return (path) => ({ folder: folder.id, path: `${number}/${slots.take(path)}` })
}

/** Gives each path a slot, and records that. The transaction must be durable. */
export function addIntents(history: History, lease: string, folder: SessionFolder, wanted: Omit<Intent, 'slot'>[]): Intent[] {
  const nextSlot = slotsForCall(history, folder)
  return wanted.map(({ way, path }) => {
    const slot = nextSlot(path)
    const sql = 'INSERT INTO intents VALUES (?, ?, ?, ?, ?)'
    history.db.run(sql, lease, way, history.stored(path), slot.folder, escapeText(slot.path))
    return { way, path, slot }
  })
}

export function intentsOf(history: History, lease: string): Intent[] {
  return history.db
    .all<[Way, string, number, string]>('SELECT way, path, folder, slot FROM intents WHERE lease = ? ORDER BY rowid', lease)
    .map(([way, path, folder, slot]) => ({ way, path: history.pathOf(path), slot: { folder, path: unescapeText(slot) } }))
}

export function removeIntents({ db }: History, lease: string, intents: Intent[]): void {
  const slots = intents.map(({ slot }) => escapeText(slot.path))
  db.run(`DELETE FROM intents WHERE lease = ? AND slot IN ${LIST}`, lease, slots)
}

/** A fresh path on the trash's filesystem. */
function draftPath(history: History, { folder }: Pick<Slot, 'folder'>): string {
  return slotPath(history, { folder, path: `../tmp/${newToken()}` })
}

export function clearDrafts(history: History, { path }: SessionFolder): void {
  const drafts = join(path, 'tmp')
  for (const name of namesIn(drafts).filter((each) => /^\d+-\d+-/.test(each) && !isAlive(each))) {
    assertDirect(join(drafts, name))
    removeTree(join(drafts, name), history.monitor)
  }
}

/** Makes the folders that lead to the slots. */
export function prepareSlots(history: History, intents: Intent[]): void {
  for (const folder of new Set(intents.map(({ slot }) => dirname(slotPath(history, slot))))) makeTrashFolder(folder)
}

/** Carries out an intent whose slot is prepared. `settle` must follow, also on failure. */
export function secure(history: History, intent: Intent): void {
  const { way, path } = intent
  const stored = slotPath(history, intent.slot)
  try {
    const stats = fs.lstatSync(raw(path))
    if (way === 'link') fs.linkSync(raw(path), raw(stored))
    else if (way === 'take') take(history, intent, stored)
    // A link is as cheap to copy, and a file with a second name could still be rewritten through that name.
    else if (way === 'move' && !stats.isSymbolicLink() && !(stats.isFile() && stats.nlink > 1)) {
      move(history, intent, stored, stats)
    } else copyIn(history, intent)
  } catch (error) {
    throw new TrashError('not-secured', { path }, error)
  }
}

/** Has `build` write a draft, and renames that into the slot. After a crash the slot is then either complete or absent. */
export function fillSlot(history: History, slot: Slot, build: (draft: string) => void): void {
  const draft = draftPath(history, slot)
  const stored = slotPath(history, slot)
  try {
    build(draft)
    renameOwn(draft, stored)
    syncFolder(dirname(stored))
  } finally {
    removeTree(draft, history.monitor)
  }
}

export function copyIn(history: History, { path, slot }: Pick<Intent, 'path' | 'slot'>): void {
  fillSlot(history, slot, (draft) => copyTree(path, draft, history.monitor))
}

/** Any failure but another filesystem, such as a file that a program has locked, would stop a removal half way. */
function take(history: History, intent: Intent, stored: string): void {
  if (unless(['EXDEV'], () => renameOwn(intent.path, stored) ?? true)) return
  copyIn(history, intent)
  removeTree(intent.path, history.monitor)
}

function move(history: History, intent: Intent, stored: string, stats: fs.Stats): void {
  const standIn = draftPath(history, intent.slot)
  try {
    if (!KEEPS_ACL_ON_MOVE) makeStandIn(standIn, stats)
    fs.renameSync(raw(intent.path), raw(stored))
    if (KEEPS_ACL_ON_MOVE) makeStandIn(intent.path, stats)
    else fs.renameSync(standIn, raw(intent.path))
  } catch (error) {
    attempt('removing a stand-in', () => removeTree(standIn, history.monitor))
    if (inspect(stored)) renameToFreeName(stored, intent.path)
    else if (hasCode(error, 'EXDEV', 'EACCES', 'EPERM', 'EROFS', 'EBUSY')) return copyIn(history, intent)
    throw error
  }
}

/** Whether the command has deleted a moved target's stand-in. */
export function isCarriedOut(history: History, { way, path, slot }: Intent): boolean {
  const original = inspect(path)
  const copy = inspect(slotPath(history, slot))
  return way === 'move' && copy !== undefined && (!original || (!isStandIn(path, original) && original.mtimeMs > copy.ctimeMs))
}

/**
 * Puts back or lets go of what the call did not destroy after all.
 * @returns whether the slot now holds something that is no longer in its place.
 */
export function settle(history: History, intent: Intent): boolean {
  const stored = slotPath(history, intent.slot)
  const decide = (): boolean | undefined => attempt('settling a plain copy', () => settleOnce(history, intent, stored))
  // If the disk twice gives no clear answer, the copy stays: it may be the only one.
  return decide() ?? decide() ?? true
}

function settleOnce(history: History, { way, path, slot }: Intent, stored: string): boolean {
  assertDirect(stored)
  const copy = inspect(stored)
  const original = inspect(path)
  if (!copy) {
    // Either it never left its place, or the command itself wiped the trash.
    removeStandIn(path)
    return false
  }
  if (!original) return true
  assertDirect(path)
  if (removeStandIn(path)) return !renameToFreeName(stored, path)
  if (way === 'link' ? original.ino !== copy.ino : !isIntact(path, stored, history.monitor)) return true
  discard(history, slot)
  return false
}

/** Empties a slot in one step. */
export function discard(history: History, slot: Slot): void {
  const doomed = draftPath(history, slot)
  const stored = slotPath(history, slot)
  if (!inspect(stored)?.isDirectory()) return removeTree(stored, history.monitor)
  makeTrashFolder(dirname(doomed))
  renameOwn(stored, doomed)
  removeTree(doomed, history.monitor)
}

/** Inode numbers get reused, so a stand-in is known by its mtime. Every filesystem, even FAT, can store this one. */
const MARK = new Date('1987-06-05T04:32:10Z')

/**
 * The empty file or folder that takes a moved target's place, for the real command to delete. For a moment it lacks its
 * mark, so where possible it is built elsewhere and renamed into place.
 */
function makeStandIn(path: string, original: fs.Stats): void {
  if (original.isDirectory()) fs.mkdirSync(raw(path), 0o700)
  else fs.writeFileSync(raw(path), '', { flag: 'wx', mode: original.mode & 0o777 })
  fs.utimesSync(raw(path), MARK, MARK)
}

export function isStandIn(path: string, stats: fs.Stats | undefined = inspect(path)): boolean {
  if (stats?.mtimeMs !== MARK.getTime()) return false
  return stats.isDirectory() ? namesIn(path).length === 0 : stats.isFile() && stats.size === 0
}

/** Removes what is at `path` if it is an untouched stand-in, and says whether it was. */
function removeStandIn(path: string): boolean {
  const stats = inspect(path)
  if (!stats || !isStandIn(path, stats)) return false
  if (stats.isFile()) fs.unlinkSync(raw(path))
  else fs.rmdirSync(raw(path))
  return true
}
