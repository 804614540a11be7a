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

const STAT_LENGTH = 40
const EXTENDED = 0x4000

const checksumOf = (bytes: Buffer, length: number): Buffer => hash(length === 32 ? 'sha256' : 'sha1', bytes, 'buffer')

const endsInHash = (bytes: Buffer, length: number): boolean =>
  checksumOf(bytes.subarray(0, -length), length).equals(bytes.subarray(-length))

/** Undefined if it is no index that this code can read. */
export function parseIndex(bytes: Buffer): GitIndex | undefined {
  if (bytes.length < 32 || bytes.toString('latin1', 0, 4) !== 'DIRC') return undefined
  // The file does not say which hash its repository uses, but it ends in one of itself, or in zeros.
  const hashLength =
    !endsInHash(bytes, 20) && (endsInHash(bytes, 32) || bytes.subarray(-32).every((byte) => byte === 0)) ? 32 : 20
  // It fails if the file is cut short.
  return attempt("reading git's index", () => parseEntries(bytes, hashLength))
}

function parseEntries(bytes: Buffer, hashLength: number): GitIndex {
  const isPrefixed = bytes.readUInt32BE(4) === 4
  const entries: GitIndex['entries'] = new Map()
  let at = 12
  let name = ''
  for (let left = bytes.readUInt32BE(8); left > 0; left--) {
    const start = at
    const flags = bytes.readUInt16BE(start + STAT_LENGTH + hashLength)
    at += STAT_LENGTH + hashLength + (flags & EXTENDED ? 4 : 2)
    const head = bytes.subarray(start, at)
    let dropped = isPrefixed ? -1 : name.length
    for (let hasMore = isPrefixed; hasMore; hasMore = bytes.readUInt8(at++) > 127) {
      dropped = ((dropped + 1) << 7) | (bytes.readUInt8(at) & 127)
    }
    const end = bytes.indexOf(0, at)
    if (end < 0) throw new RangeError('The name has no end.')
    name = name.slice(0, name.length - dropped) + bytes.toString('latin1', at, end)
    at = isPrefixed ? end + 1 : start + ((end - start + 8) & ~7)
    const entry = { head, state: head.toString('latin1', 24, 28) + head.toString('latin1', STAT_LENGTH) }
    entries.set(name, [...(entries.get(name) ?? []), entry])
  }
  const index: GitIndex = { entries, hashLength, isWhole: true }
  for (; at < bytes.length - hashLength; at += 8 + bytes.readUInt32BE(at + 4)) {
    // An extension whose name is not in capitals changes what the entries mean.
    index.isWhole &&= bytes.readUInt8(at) <= 0x5a
    if (bytes.toString('latin1', at, at + 4) === 'link') {
      index.shared = `sharedindex.${bytes.toString('hex', at + 8, at + 8 + hashLength)}`
    }
  }
  return index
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
    .filter(({ head }) => head.readUInt32BE(24) !== SUBMODULE && !isSkipped(head))
    .map(({ head }) => head.toString('hex', STAT_LENGTH, end))
}

const stateOf = (entries: IndexEntry[] = []): string => entries.map(({ state }) => state).join()

export const isSameEntry = (a?: IndexEntry[], b?: IndexEntry[]): boolean => stateOf(a) === stateOf(b)

export function namesThatDiffer(a: GitIndex['entries'], b: GitIndex['entries']): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => !isSameEntry(a.get(name), b.get(name)))
}

/** Whether two indexes differ only in what they cache. */
export function isRefresh(before: Buffer, after: Buffer, gitDir: string): boolean {
  const parse = (bytes: Buffer): GitIndex | undefined => {
    const index = parseIndex(bytes)
    // Two sparse ones can be compared as they are.
    return index?.shared ? parseWholeIndex(bytes, gitDir, (name) => bytesOnDisk(join(gitDir, name))) : index
  }
  const a = parse(before)
  const b = isSoundIndex(after) ? parse(after) : undefined
  return (
    a !== undefined && b !== undefined && a.entries.size === b.entries.size && namesThatDiffer(a.entries, b.entries).length === 0
  )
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
