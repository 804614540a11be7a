/** Git's index, in versions 2 to 4. Most of it caches what `lstat` said, which is no part of a repository's state. */
import { hash } from 'node:crypto'
import { attempt } from '../../base/debug-log.ts'

export interface GitIndex {
  /** By name, as latin1, with the entry of each stage in it. */
  entries: Map<string, IndexEntry[]>
  hashLength: number
  /** False for a split or sparse index, whose entries are not all here. */
  isWhole: boolean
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

/** Undefined if it is no index that this code can read. */
export function parseIndex(bytes: Buffer): GitIndex | undefined {
  if (bytes.length < 32 || bytes.toString('latin1', 0, 4) !== 'DIRC') return undefined
  // The file does not say which hash its repository uses, but it ends in one of itself, or in zeros.
  const endsInHash = (length: number): boolean => checksumOf(bytes.subarray(0, -length), length).equals(bytes.subarray(-length))
  const hashLength = !endsInHash(20) && (endsInHash(32) || bytes.subarray(-32).every((byte) => byte === 0)) ? 32 : 20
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
  let isWhole = true
  // An extension whose name is not in capitals changes what the entries mean.
  for (; at < bytes.length - hashLength; at += 8 + bytes.readUInt32BE(at + 4)) isWhole &&= bytes.readUInt8(at) <= 0x5a
  return { entries, hashLength, isWhole }
}

const stateOf = (entries: IndexEntry[] = []): string => entries.map(({ state }) => state).join()

export const isSameEntry = (a?: IndexEntry[], b?: IndexEntry[]): boolean => stateOf(a) === stateOf(b)

export function namesThatDiffer(a: GitIndex['entries'], b: GitIndex['entries']): string[] {
  return [...new Set([...a.keys(), ...b.keys()])].filter((name) => !isSameEntry(a.get(name), b.get(name)))
}

/** Whether two indexes differ only in what they cache. */
export function isRefresh(before: Buffer, after: Buffer): boolean {
  const a = parseIndex(before)
  const b = parseIndex(after)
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
