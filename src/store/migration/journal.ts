/**
 * Reads a journal of format 1: JSON Lines, each with `"v":1` and the CRC-32 of what stands before `,"sum":`. A damaged
 * line spoils only itself, and the files that it described are then listed as placed by hand.
 */
import { hash } from 'node:crypto'
import { isAbsolute, join } from 'node:path'
import { crc32 } from 'node:zlib'
import { type Kind, readText } from '../../base/files.ts'
import type { GuardEvent } from '../guard-events.ts'
import type { Reason } from '../model.ts'

export interface OldEntry {
  i: number
  /** The process that last changed its state. */
  by: string
  state: 'pending' | 'kept' | 'restoring' | 'restored' | 'purging' | 'purged' | 'released' | 'not-kept'
  rev: number
  path: string
  slot: string
  kind: Kind
  reason: Reason
  size?: number
  to?: string
  why?: string
}

export interface OldCall {
  n: number
  by: string
  time: number
  folder: string
  tool: string
  label: string
  callId?: string
  entries: Map<number, OldEntry>
}

export interface OldJournal {
  session: string
  /** The start of its entries' ids. */
  tag: string
  folders: Set<string>
  calls: Map<number, OldCall>
  guardEvents: GuardEvent[]
}

type Line =
  | { type: 'folder'; folder: string }
  | ({ type: 'call' } & OldCall)
  | ({ type: 'entry' | 'state' | 'size'; n: number } & OldEntry)
  | ({ type: 'guard' } & GuardEvent)

function decode(line: string): Line | undefined {
  try {
    const record = JSON.parse(line)
    return record.v === 1 && record.sum === crc32(line.slice(0, line.lastIndexOf(',"sum":'))) ? record : undefined
  } catch {
    return undefined
  }
}

export function readJournal(file: string, session: string, storeHome: string): OldJournal {
  const tag = /^(?:session-)?([0-9a-f]{8})/.exec(session)?.[1] ?? hash('sha256', session).slice(0, 8)
  const journal: OldJournal = { session, tag, folders: new Set(), calls: new Map(), guardEvents: [] }
  const noteFolder = (recorded: string): string => {
    const folder = isAbsolute(recorded) ? recorded : join(storeHome, recorded)
    journal.folders.add(folder)
    return folder
  }
  for (const line of readText(file).split('\n').map(decode)) {
    if (line?.type === 'folder') noteFolder(line.folder)
    else if (line?.type === 'guard') journal.guardEvents.push(line)
    else if (line?.type === 'call') {
      if (!journal.calls.has(line.n)) journal.calls.set(line.n, { ...line, folder: noteFolder(line.folder), entries: new Map() })
    } else if (line) applyToEntry(journal, line)
  }
  return journal
}

/** Of several lines with the same number or revision, the first wins. */
function applyToEntry(journal: OldJournal, line: Extract<Line, { i: number }>): void {
  const { entries } = journal.calls.get(line.n) ?? guessCall(journal, line.n) ?? {}
  const entry = entries?.get(line.i)
  if (line.type === 'entry' && !entry && !/(^|\/)\.\.(\/|$)/.test(line.slot)) entries?.set(line.i, { ...line, rev: 0 })
  if (line.type === 'size' && entry) entry.size = line.size
  if (line.type === 'state' && entry && line.rev > entry.rev) {
    Object.assign(entry, { state: line.state, rev: line.rev, by: line.by, to: line.to, why: line.why })
  }
}

/** Stands in for a call whose own line is damaged. */
function guessCall({ folders, calls }: OldJournal, n: number): OldCall | undefined {
  const folder = [...folders].at(-1)
  const time = calls.get(n - 1)?.time ?? Date.now()
  return folder === undefined
    ? undefined
    : calls.set(n, { n, by: '', time, folder, tool: 'unknown', label: '', entries: new Map() }).get(n)
}
