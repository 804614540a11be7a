/** Versions as rows, and their bytes from wherever they are kept. */
import { mkdirSync } from 'node:fs'
import { blocksOf, writeBlocks } from '../base/descriptors.ts'
import { TrashError, unless } from '../base/errors.ts'
import { inspect, type Kind, kindOf } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Gap } from '../base/sentences.ts'
import { makeLink } from '../base/writing.ts'
import type { Value } from './database.ts'
import { escapeText, type History, unescapeText } from './history.ts'
import { gapOf, type Version } from './model.ts'
import { isDirect, slotPath } from './trash/session-folders.ts'

const COLUMNS = ['kind', 'mode', 'uid', 'gid', 'size', 'mtime', 'content', 'target', 'folder', 'slot', 'gap']

export const VERSION_WIDTH = COLUMNS.length + 1

/** The columns that `versionAt` reads, for a `versions` table that the query calls `alias`. */
export const versionColumns = (alias: string): string => ['id', ...COLUMNS].map((column) => `${alias}.${column}`).join(', ')

type Metadata = [id: number, kind: Kind, mode: number, uid: number, gid: number, size: number, mtime: number]
type Row = [
  ...Metadata,
  content: number | null,
  target: string | null,
  folder: number | null,
  slot: string | null,
  gap: Gap | null,
]

/** SQLite gives each row a string of its own, and a large plan holds very many. */
const KINDS: Record<Kind, Kind> = { file: 'file', folder: 'folder', link: 'link', special: 'special' }

export function versionAt(row: unknown[], start: number): Version {
  // Destructuring would take several times as long, which shows when a snapshot is loaded.
  const own = row.slice(start) as Row
  const target = own[8]
  const folder = own[9]
  const slot = own[10]
  return {
    id: own[0],
    kind: KINDS[own[1]],
    mode: own[2],
    uid: own[3],
    gid: own[4],
    size: own[5],
    mtime: own[6],
    content: own[7] ?? undefined,
    target: target === null ? undefined : unescapeText(target),
    slot: slot === null || folder === null ? undefined : { folder, path: unescapeText(slot) },
    gap: own[11] ?? undefined,
  }
}

/** For the columns of a LEFT JOIN. */
export const versionIfAny = (row: unknown[], start: number): Version | undefined =>
  row[start] === null ? undefined : versionAt(row, start)

export function versionOf({ db }: History, id: number): Version | undefined {
  const row = db.one(`SELECT ${versionColumns('v')} FROM versions v WHERE id = ?`, id)
  return row && versionAt(row, 0)
}

function valuesOf({ kind, mode, uid, gid, size, mtime, content, target, slot, gap }: Version): Value[] {
  return [
    kind,
    mode,
    uid,
    gid,
    size,
    mtime,
    content,
    target && escapeText(target),
    slot?.folder,
    slot && escapeText(slot.path),
    gap,
  ]
}

const INSERT = `INSERT INTO versions (${COLUMNS}) VALUES (${COLUMNS.map(() => '?')})`
const UPDATE = `UPDATE versions SET ${COLUMNS.map((column) => `${column} = ?`)} WHERE id = ?`

/** Writes `version`, and gives it an id if it has none. */
export function saveVersion({ db }: History, version: Version): void {
  if (version.id) db.run(UPDATE, ...valuesOf(version), version.id)
  else version.id = db.run(INSERT, ...valuesOf(version))
}

/** Writes only that a file has been copied, or why not. */
export function saveContentOf({ db }: History, { id, content, gap }: Version): void {
  db.run('UPDATE versions SET content = ?, gap = ? WHERE id = ?', content, gap, id)
}

/**
 * The path of the plain copy, if that is still the version. The agent may be able to write to a trash folder. A program
 * that had a file open may have gone on writing to it, and then it counts only for want of a better copy.
 */
export function plainCopyOf(history: History, { kind, size, mtime, content, slot }: Version): string | undefined {
  const path = slot && slotPath(history, slot)
  const stats = path !== undefined && isDirect(path) ? unless(['EACCES'], () => inspect(path)) : undefined
  if (!stats || kindOf(stats) !== kind) return undefined
  const isUntouched = stats.size === size && isSameTime(stats.mtimeMs, mtime)
  return kind !== 'file' || isUntouched || (content === undefined && stats.size >= size) ? path : undefined
}

/** Setting a time loses what is finer than a microsecond, and a copy may lose more. */
export const isSameTime = (a: number, b: number): boolean => Math.abs(a - b) < 0.01

/** Like `gapOf`, but it looks at the trash folder and at known damage. */
export function gapOnDisk(history: History, version: Version): Gap | undefined {
  if (plainCopyOf(history, version) !== undefined) return undefined
  if (version.content !== undefined) return history.contents.isDamaged(version.content) ? 'damaged' : undefined
  const gap = gapOf({ ...version, slot: undefined })
  return version.slot && gap ? 'missing' : gap
}

/** Like `gapOnDisk`, but a copy that is only in the history is read back first, which finds damage that was not known. */
export function checkedGapOf(history: History, version: Version): Gap | undefined {
  if (version.content !== undefined && !version.slot) history.contents.check(version.content)
  return gapOnDisk(history, version)
}

/** A file's bytes, a block at a time. @throws TrashError if there is no sound copy. */
export function bytesOf(history: History, version: Version): Iterable<Buffer> {
  const gap = gapOnDisk(history, version)
  if (gap) throw new TrashError('no-copy', { gap })
  if (version.content !== undefined && !history.contents.isDamaged(version.content)) return history.contents.read(version.content)
  const plain = plainCopyOf(history, version)
  return plain === undefined ? [] : blocksOf(plain)
}

/** The first `most` bytes of a file. @throws TrashError if there is no sound copy. */
export function readVersion(history: History, version: Version, most: number = Infinity): Buffer {
  const blocks: Buffer[] = []
  let size = 0
  for (const block of bytesOf(history, version)) {
    blocks.push(block)
    if ((size += block.length) >= most) break
  }
  return Buffer.concat(blocks, Math.min(size, most))
}

/** Writes `version` to the unused path `to`. A folder is left open, for its content to follow before its metadata. */
export function writeVersion(history: History, version: Version, to: string, bytes?: Buffer): void {
  if (version.kind === 'folder') mkdirSync(raw(to), 0o700)
  else if (version.kind !== 'link') writeBlocks(to, bytes ? [bytes] : bytesOf(history, version))
  else if (version.target === undefined) throw new TrashError('no-copy', { gap: version.gap ?? 'unreadable' })
  else makeLink(version.target, to)
}
