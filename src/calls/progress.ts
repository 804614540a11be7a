/**
 * No event says that the user has rejected or interrupted a call. Only the agent's transcript does, and whichever process
 * scans next has to know. So a lease says where that is and how to read it.
 */
import { fstatSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { readInto, withDescriptor } from '../base/descriptors.ts'
import { inspect } from '../base/files.ts'
import type { CallState, Lease, Transcript } from '../store/leases.ts'
import { LONGEST_DELAY_MS } from './evidence/time.ts'

/** What a transcript says about a call. Its format may change, so this may be wrong. */
export interface CallProgress {
  state: CallState
  /** Since when. */
  time?: number
  /** When its command started, after any wait for approval. */
  startedAt?: number
}

/** What a transcript says about an open call is among the last things that happened. */
const TAIL_BYTES = 1 << 20

/** Up to the last `most` bytes of a transcript. */
export function tailOf(file: string, most: number): Buffer {
  const read = (open: number): Buffer => {
    const { size } = fstatSync(open)
    return readInto(open, Buffer.allocUnsafe(Math.min(size, most)), Math.max(0, size - most))
  }
  return (inspect(file) && attempt('reading a transcript', () => withDescriptor(file, 'r', read))) ?? Buffer.alloc(0)
}

/** The lines near the end of `file` that have `text` in them. */
export function lastLinesWith(text: string, file: string): string[] {
  const tail = tailOf(file, TAIL_BYTES)
  const lines = tail.includes(text) ? tail.toString().split('\n') : []
  return lines.filter((line) => line.includes(text))
}

const timeIn = (line: string | undefined): number | undefined =>
  Date.parse(/"timestamp":"([^"]*)"/.exec(line ?? '')?.[1] ?? '') || undefined

export function progressIn({ files, mark, results, start }: Transcript): CallProgress {
  const lines = files.flatMap((file) => lastLinesWith(mark, file))
  // Later lines may quote a result, as part of what the model was sent.
  const firstLike = (pattern: string): string | undefined => lines.find((line) => new RegExp(pattern).test(line))
  for (const [pattern, state] of results) {
    const line = firstLike(pattern)
    if (line !== undefined) return { state, time: timeIn(line), startedAt: start ? timeIn(firstLike(start)) : undefined }
  }
  return { state: 'running' }
}

/** `lease` with what its transcript says about how the call ended. It is the same object if that says nothing new. */
export function withProgress(lease: Lease): Lease {
  const { transcript, ...call } = lease.call
  if (!transcript || lease.state !== 'open') return lease
  const { state, time, startedAt } = progressIn(transcript)
  if (state === 'rejected') return { ...lease, call: { ...call, isRejected: true } }
  if (state === 'running' || state === 'runs-on' || time === undefined) return lease
  const notRunBefore = startedAt && startedAt - LONGEST_DELAY_MS
  return { ...lease, call: { ...call, notRunBefore, stoppedAt: time, runsOn: state === 'left-running' } }
}
