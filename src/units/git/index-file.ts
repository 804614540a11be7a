/** Git's index, in versions 2 to 4. Most of it caches what `lstat` said, which is no part of a repository's state. */
import { hash } from 'node:crypto'
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { bytesOnDisk } from './refs.ts'
import type { ReadFile } from './reftable.ts'
import { inScratch, type Scratch } from './scratch.ts'

export interface GitIndex {
  /** By name, as latin1, with the entry of each stage in it. */
  entries: Map<string, IndexEntry[]>
  hashLength: number
  /** False for a split or sparse index, whose entries are not all here. */
  isWhole: boolean
  /** For a split index, the name of the file that has the other entries. */
  shared?: string
}

interface IndexEntry {
  /** The part before the name, as it is in the file. */
  head: Buffer
  /** Its mode, object and flags: what counts. */
  state: string
}

/** An entry starts with what `lstat` said. */
const STAT_LENGTH = 40
/** Where the mode is in that. */
const MODE = 24
const EXTENDED = 0x4000
/** A longer name has all these bits set. */
const NAME_LENGTH = 0xfff

const checksumOf = (bytes: Buffer, length: number): Buffer => hash(length === 32 ? 'sha256' : 'sha1', bytes, 'buffer')

const endsInHash = (bytes: Buffer, length: number): boolean =>
  checksumOf(bytes.subarray(0, -length), length).equals(bytes.subarray(-length))

/** The length of its hashes, or undefined if it is no index. The file does not say, but it ends in a hash of itself, or in zeros. */
function hashLengthOf(bytes: Buffer): number | undefined {
  if (bytes.length < 32 || bytes.toString('latin1', 0, 4) !== 'DIRC') return undefined
  return !endsInHash(bytes, 20) && (endsInHash(bytes, 32) || bytes.subarray(-32).every((byte) => byte === 0)) ? 32 : 20
}

/** Undefined if it is no index that this code can read. */
export function parseIndex(bytes: Buffer): GitIndex | undefined {
  const hashLength = hashLengthOf(bytes)
  // It fails if the file is cut short.
  return hashLength === undefined ? undefined : attempt("reading git's index", () => parseEntries(bytes, hashLength))
}

/** Where an entry's parts are. From version 4 on, its name starts as the one before it does, less `dropped` bytes. */
type EntryVisitor = (start: number, headEnd: number, nameStart: number, nameEnd: number, dropped: number) => void

/** Returns where the entries end. */
function visitEntries(bytes: Buffer, hashLength: number, visit: EntryVisitor): number {
  const isPrefixed = bytes.readUInt32BE(4) === 4
  let at = 12
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at
    const flags = bytes.readUInt16BE(start + STAT_LENGTH + hashLength)
    const headEnd = start + STAT_LENGTH + hashLength + (flags & EXTENDED ? 4 : 2)
    let dropped = isPrefixed ? -1 : Infinity
    at = headEnd
    for (let hasMore = isPrefixed; hasMore; hasMore = bytes.readUInt8(at++) > 127) {
      dropped = ((dropped + 1) << 7) | (bytes.readUInt8(at) & 127)
    }
    const end = !isPrefixed && (flags & NAME_LENGTH) < NAME_LENGTH ? at + (flags & NAME_LENGTH) : bytes.indexOf(0, at)
    if (end < 0) throw new RangeError('The name has no end.')
    visit(start, headEnd, at, end, dropped)
    at = isPrefixed ? end + 1 : start + ((end - start + 8) & ~7)
  }
  return at
}

function parseEntries(bytes: Buffer, hashLength: number): GitIndex {
  const entries: GitIndex['entries'] = new Map()
  let name = ''
  const end = visitEntries(bytes, hashLength, (start, headEnd, nameStart, nameEnd, dropped) => {
    const head = bytes.subarray(start, headEnd)
    name = name.slice(0, Math.max(0, name.length - dropped)) + bytes.toString('latin1', nameStart, nameEnd)
    const entry = { head, state: head.toString('latin1', MODE, MODE + 4) + head.toString('latin1', STAT_LENGTH) }
    entries.set(name, [...(entries.get(name) ?? []), entry])
  })
  const extensions = extensionsOf(bytes, end, hashLength)
  const link = extensions.get('link')?.toString('hex', 0, hashLength)
  // An extension whose name is not in capitals changes what the entries mean.
  const isWhole = extensions.keys().every((each) => /^[A-Z]/.test(each))
  return { entries, hashLength, isWhole, shared: link && `sharedindex.${link}` }
}

/** What follows the entries, by name. */
function extensionsOf(bytes: Buffer, start: number, hashLength: number): Map<string, Buffer> {
  const extensions = new Map<string, Buffer>()
  for (let at = start; at < bytes.length - hashLength; at += 8 + bytes.readUInt32BE(at + 4)) {
    extensions.set(bytes.toString('latin1', at, at + 4), bytes.subarray(at + 8))
  }
  return extensions
}

/** With all its entries. Git puts a split or sparse one together, for which it may `read` another file of `gitDir`. */
export function parseWholeIndex(bytes: Buffer, gitDir: string, read: ReadFile): GitIndex | undefined {
  const index = parseIndex(bytes)
  if (!index || index.isWhole) return index
  const expand = (scratch: Scratch): Buffer => {
    scratch.write('index', [bytes])
    if (index.shared) scratch.write(index.shared, [read(index.shared) ?? Buffer.alloc(0)])
    scratch.git(['update-index', '--no-split-index', '--force-write-index'])
    return scratch.read('index')
  }
  const whole = attempt("putting git's index together", () => parseIndex(inScratch({ gitDir }, 'files', expand)))
  return whole?.isWhole ? whole : undefined
}

/** Whether git wrote these bytes. It ends them in their hash, unless it is set to write zeros. */
export const isSoundIndex = (bytes: Buffer): boolean =>
  endsInHash(bytes, 20) || endsInHash(bytes, 32) || bytes.subarray(-20).every((byte) => byte === 0)

const SUBMODULE = 0o160000
const SKIP_WORKTREE = 0x4000

/** The ids of the objects that `planned` has for a name, and `present` does not. A partial clone may lack those that it skips. */
export function objectsAddedTo(present: GitIndex | undefined, planned: GitIndex | undefined): string[] {
  const { entries = new Map<string, IndexEntry[]>(), hashLength = 0 } = planned ?? {}
  const end = STAT_LENGTH + hashLength
  const isSkipped = (head: Buffer): boolean => head.length > end + 2 && (head.readUInt16BE(end + 2) & SKIP_WORKTREE) !== 0
  return [...entries]
    .flatMap(([name, stages]) => (isSameEntry(present?.entries.get(name), stages) ? [] : stages))
    .filter(({ head }) => head.readUInt32BE(MODE) !== SUBMODULE && !isSkipped(head))
    .map(({ head }) => head.toString('hex', STAT_LENGTH, end))
}

const stateOf = (entries: IndexEntry[] = []): string => entries.map(({ state }) => state).join()

export const isSameEntry = (a?: IndexEntry[], b?: IndexEntry[]): boolean => stateOf(a) === stateOf(b)

export function namesThatDiffer(a: GitIndex['entries'], b: GitIndex['entries']): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => !isSameEntry(a.get(name), b.get(name)))
}

/** Its entries with zeros for what they cache. It runs at each `git add`, so it builds nothing for single entries. */
function withoutCaches(bytes: Buffer, hashLength: number): { entries: Buffer; isSplit: boolean } {
  const copy = Buffer.from(bytes)
  const end = visitEntries(bytes, hashLength, (start) => {
    for (let at = 0; at < STAT_LENGTH; at++) if (at < MODE || at >= MODE + 4) copy[start + at] = 0
  })
  return { entries: copy.subarray(0, end), isSplit: extensionsOf(bytes, end, hashLength).has('link') }
}

/** Whether two indexes differ only in what they cache. @throws if one is cut short. */
export function isRefresh(before: Buffer, after: Buffer, gitDir: string): boolean {
  const hashLength = hashLengthOf(before)
  if (hashLength === undefined || hashLength !== hashLengthOf(after)) return false
  const old = withoutCaches(before, hashLength)
  const now = withoutCaches(after, hashLength)
  if (!old.isSplit && !now.isSplit) return old.entries.equals(now.entries) && isSoundIndex(after)
  const whole = (bytes: Buffer): GitIndex | undefined => parseWholeIndex(bytes, gitDir, (name) => bytesOnDisk(join(gitDir, name)))
  const a = whole(before)
  const b = a && isSoundIndex(after) ? whole(after) : undefined
  return a !== undefined && b !== undefined && namesThatDiffer(a.entries, b.entries).length === 0
}

/** Writes no extensions. They are caches too, which git builds again. */
export function formatIndex({ entries, hashLength }: GitIndex): Buffer {
  const records = [...entries.keys()].toSorted().flatMap((name) =>
    (entries.get(name) ?? []).map(({ head }) => {
      const record = Buffer.alloc((head.length + name.length + 8) & ~7)
      record.write(name, head.copy(record), 'latin1')
      return record
    }),
  )
  const header = Buffer.from('DIRC\0\0\0\0\0\0\0\0', 'latin1')
  const isExtended = entries.values().some((stages) => stages.some(({ head }) => head.length > STAT_LENGTH + hashLength + 2))
  header.writeUInt32BE(isExtended ? 3 : 2, 4)
  header.writeUInt32BE(records.length, 8)
  const body = Buffer.concat([header, ...records])
  return Buffer.concat([body, checksumOf(body, hashLength)])
}
