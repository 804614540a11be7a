/** Writes other bytes into a file where it lies, in such a way that it can be reversed, or finished after a kill. */
import * as fs from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { blocksOf, readInto, withDescriptor, writeBlocks, ZEROS } from '../base/descriptors.ts'
import { TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { type Metadata, setMetadata } from '../base/writing.ts'
import type { History } from '../store/history.ts'
import { isSameTime } from '../store/versions.ts'

/** What a file is before or after. Unless it is empty, its bytes are `content` in the history or in the temporary `file`. */
export interface Side extends Metadata {
  size: number
  content?: number
  file?: string
}

/** One file that keeps its inode, and with that its ACL, its other names and the programs that hold it open. */
export interface Rewrite {
  /** Once all renames are done. */
  path: string
  inode: number
  from: Side
  to: Side
}

const WRITING = fs.constants.O_RDWR | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK
/** A write that is cut short ends at a multiple of this. */
const SECTOR = 512
const NO_BYTES = Buffer.alloc(0)

/** Why a file cannot be opened for writing although it could be replaced: it runs, is another's, or is locked. */
export const REFUSALS = ['ETXTBSY', 'EACCES', 'EPERM', 'EBUSY']

/** @throws what a rewrite would, if the file cannot be opened for one. */
export const tryOpening = (path: string): void => withDescriptor(path, WRITING, () => {})

/** Its owner may always make it writable. */
export const isOwnReadOnly = ({ mode, uid }: Pick<Metadata, 'mode' | 'uid'>): boolean =>
  (mode & 0o200) === 0 && uid === (process.getuid?.() ?? uid)

/** If this throws, `reverseRewrite` must follow. `blocks` are the new bytes, if they have been read already. */
export function rewrite(history: History, { path, inode, from, to }: Rewrite, blocks?: Buffer[]): void {
  withWritable(path, from, (file) => {
    const { ino, size, mtimeMs } = fs.fstatSync(file)
    // What was written since the scan has no copy.
    if (ino !== inode || size !== from.size || !isSameTime(mtimeMs, from.mtime)) {
      throw new TrashError('changed-while-copied', { path })
    }
    try {
      fill(history, file, size, to, blocks)
    } catch (error) {
      // A write that fails can end anywhere, and only here is it sure that nobody else made the mix.
      attempt('putting back the bytes of a file', () => fill(history, file, fs.fstatSync(file).size, from))
      throw error
    }
  })
  describe(path, to)
}

/** The file stays as it is if someone else has written it since. */
export function reverseRewrite(history: History, each: Rewrite): void {
  bringTo(history, each, each.from)
}

/** Finishes it after a kill. Returns false if someone else has written or replaced the file since, which then stays. */
export const finishRewrite = (history: History, each: Rewrite): boolean => bringTo(history, each, each.to)

/** Writes what the file was to become to the unused `path`. */
export function writeApart(history: History, { to }: Rewrite, path: string): void {
  writeBlocks(path, blocksIn(history, to))
  setMetadata(path, to)
}

function bringTo(history: History, each: Rewrite, side: Side): boolean {
  const { path, inode } = each
  const stats = inspect(path)
  if (!stats?.isFile() || stats.ino !== inode) return false
  if (!holdsOnlySides(history, { ...each, from: side, to: side }, stats.size)) {
    if (!holdsOnlySides(history, each, stats.size)) return false
    withWritable(path, stats, (file) => fill(history, file, stats.size, side))
  }
  describe(path, side)
  return true
}

/** A file of another owner is still back, and the scan that follows records it as it is. */
function describe(path: string, side: Side): void {
  attempt('setting the time and mode of a file', () => setMetadata(path, side))
}

function withWritable(path: string, rights: Pick<Metadata, 'mode' | 'uid'>, use: (file: number) => void): void {
  if (!isOwnReadOnly(rights)) return withDescriptor(path, WRITING, use)
  const mode = rights.mode & 0o7777
  fs.chmodSync(raw(path), mode | 0o200)
  try {
    withDescriptor(path, WRITING, use)
  } finally {
    fs.chmodSync(raw(path), mode)
  }
}

function* blocksIn({ contents }: History, { content, file }: Side): Generator<Buffer, undefined> {
  if (file !== undefined) yield* blocksOf(file)
  else if (content !== undefined) yield* contents.read(content)
}

/** Only the blocks that differ are written, so holes stay, and a small change to a large file needs no room. */
function fill(history: History, file: number, size: number, side: Side, blocks?: Buffer[]): void {
  let position = 0
  let end = size
  for (const block of blocks ?? blocksIn(history, side)) {
    const present = position < size ? readInto(file, Buffer.allocUnsafe(block.length), position) : ZEROS
    if (!block.equals(present)) {
      for (let done = 0; done < block.length;) done += fs.writeSync(file, block, done, undefined, position + done)
      end = Math.max(end, position + block.length)
    }
    position += block.length
  }
  if (end !== position) fs.ftruncateSync(file, position)
  // The temporary file is about to go, and a merge has no other copy.
  if (side.file !== undefined) fs.fsyncSync(file)
}

/** Whether the file is one side, the other, or a mix that only an interrupted write leaves. Then it holds nobody's work. */
function holdsOnlySides(history: History, { path, from, to }: Rewrite, size: number): boolean {
  const isCutShort = size % SECTOR === 0 && size > Math.min(from.size, to.size) && size < Math.max(from.size, to.size)
  if (size !== from.size && size !== to.size && !isCutShort) return false
  const old = blocksIn(history, from)
  const wanted = blocksIn(history, to)
  try {
    return blocksOf(path).every((block) => isMixOf(block, old.next().value ?? NO_BYTES, wanted.next().value ?? NO_BYTES))
  } finally {
    for (const blocks of [old, wanted]) blocks.return(undefined)
  }
}

function isMixOf(block: Buffer, a: Buffer, b: Buffer): boolean {
  const over = (top: Buffer, below: Buffer): Buffer => Buffer.concat([top, below.subarray(top.length)])
  const layers = [over(a, b), over(b, a)]
  for (let start = 0; start < block.length; start += SECTOR) {
    const sector = block.subarray(start, start + SECTOR)
    if (!layers.some((layer) => sector.equals(layer.subarray(start, start + sector.length)))) return false
  }
  return true
}
