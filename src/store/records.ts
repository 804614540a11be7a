/** The lines of a journal: format version 1. docs/store.md describes them for people. */
import { crc32 } from 'node:zlib'
import type { Kind } from '../base/files.ts'

const FORMAT_VERSION = 1

export type Reason = 'deleted' | 'overwritten'

/** `pending`, `restoring` and `purging` are intents: a process holds the entry and is changing the disk. */
export type State = 'pending' | 'kept' | 'restoring' | 'restored' | 'purging' | 'purged' | 'released' | 'not-kept'

/** What caused a group of entries. */
export interface Origin {
  tool: string
  /** The command, or whatever else tells a person which call this was. */
  label: string
  /** The host's id for the call that the chat shows. */
  callId?: string
}

/** A session folder came into use. */
export interface FolderRecord {
  type: 'folder'
  folder: string
}

export interface CallRecord extends Origin {
  type: 'call'
  n: number
  by: string
  time: number
  folder: string
}

/** What can be learned about an entry after it was first recorded. */
export interface EntryFacts {
  size?: number
  /** Where it is being restored to, or was. */
  to?: string
  /** Why it was not kept. */
  why?: string
  /** It is output that a command wrote and another replaced, and is kept only up to a budget. */
  isOutput?: boolean
}

export interface EntryRecord extends EntryFacts {
  type: 'entry'
  n: number
  i: number
  by: string
  state: 'pending' | 'not-kept'
  path: string
  /** Its place under `files/<n>/`. */
  slot: string
  kind: Kind
  reason: Reason
}

/** Of several records with the same `rev` for one entry, the first in the file wins. */
export interface StateRecord extends EntryFacts {
  type: 'state'
  n: number
  i: number
  by: string
  rev: number
  state: State
}

export interface SizeRecord {
  type: 'size'
  n: number
  i: number
  size: number
}

/** The guard stopped or noted a command. */
export interface GuardRecord {
  type: 'guard'
  time: number
  rule: string
  source: string
  outcome: 'denied' | 'approved' | 'rejected' | 'logged'
}

export type JournalRecord = FolderRecord | CallRecord | EntryRecord | StateRecord | SizeRecord | GuardRecord

const SUM = ',"sum":'

export function encodeRecord(record: JournalRecord): string {
  const body = JSON.stringify({ v: FORMAT_VERSION, ...record }).slice(0, -1)
  return `${body}${SUM}${crc32(body)}}\n`
}

const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && (value as number) > 0
const areText = (...values: unknown[]): boolean => values.every((value) => typeof value === 'string' && !value.includes('\0'))

function isSound(record: JournalRecord): boolean {
  switch (record.type) {
    case 'folder':
      return areText(record.folder)
    case 'call':
      return isCount(record.n) && areText(record.by, record.folder, record.tool) && typeof record.label === 'string'
    case 'entry':
      return isCount(record.n) && isCount(record.i) && areText(record.by, record.path, record.slot) && staysInside(record.slot)
    case 'state':
      return isCount(record.rev) && areText(record.by, record.state)
    case 'guard':
      return isCount(record.time) && [record.rule, record.source, record.outcome].every((value) => typeof value === 'string')
    case 'size':
      return typeof record.size === 'number'
    default:
      return false
  }
}

// A backslash separates names only on Windows.
const LEAVES_FOLDER = process.platform === 'win32' ? /(^|[/\\])\.\.([/\\]|$)/ : /(^|\/)\.\.(\/|$)/
const staysInside = (slot: string): boolean => slot !== '' && !LEAVES_FOLDER.test(slot)

/** The record on `line`, or undefined if the line is damaged or in another format. */
export function decodeRecord(line: string): JournalRecord | undefined {
  try {
    const record: JournalRecord & { v: unknown; sum: unknown } = JSON.parse(line)
    const whole = record.sum === crc32(line.slice(0, line.lastIndexOf(SUM)))
    return whole && record.v === FORMAT_VERSION && isSound(record) ? record : undefined
  } catch {
    // Not JSON, or not an object: damaged like any other bad line.
    return undefined
  }
}
