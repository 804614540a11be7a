/** Ids for the calls of an agent whose events have none. The events before and after a call are paired by what it does. */
import { attempt } from '../../base/debug-log.ts'
import { lastLinesWith } from '../../calls/progress.ts'
import type { OpenCall } from '../../store/hook-sessions.ts'
import type { AgentEvent } from './agent.ts'

/** A call as the agent has logged it, with the id that the model gave it. */
export interface LoggedCall {
  id: string
  /** What `withCallId` is given for it. */
  subject: unknown
}

/** FNV-1a. It only has to tell a few open calls apart, and loading Node's own hashes would slow every call down. */
function digestOf(subject: unknown): string {
  const sum = Buffer.from(JSON.stringify([subject])).reduce((hash, byte) => Math.imul(hash ^ byte, 0x01_00_01_93), 0x81_1c_9d_c5)
  return (sum >>> 0).toString(16).padStart(8, '0')
}

/** `subject` has to be the same before and after the call. */
export function withCallId(event: AgentEvent, subject: unknown): AgentEvent {
  if (event.kind === 'before-call') return { ...event, id: `${digestOf(subject)}-${Date.now()}-${process.pid}` }
  return event.kind === 'after-call' ? { ...event, id: digestOf(subject), isStartOfId: true } : event
}

export const madeAt = ({ id }: OpenCall): number => Number(id.split('-')[1]) || 0

/** The id of `call` in the newest message before it that has `mark`. Undefined if that has no such call, or two alike. */
export function loggedIdOf<Message extends { timestamp: string }>(
  call: OpenCall,
  mark: string,
  callsIn: (message: Message) => LoggedCall[],
): string | undefined {
  return attempt('reading a transcript', () => {
    const lines = call.transcript ? lastLinesWith(mark, call.transcript) : []
    const isEarlier = (line: string): boolean => Date.parse(/"timestamp":"([^"]*)"/.exec(line)?.[1] ?? '') <= madeAt(call)
    const line = lines.findLast(isEarlier)
    const alike = (line ? callsIn(JSON.parse(line)) : []).filter(({ subject }) => call.id.startsWith(digestOf(subject)))
    return alike.length === 1 ? alike[0]?.id : undefined
  })
}

/** A regular expression for the id as JSON has it. With no id it matches nothing. */
export const patternFor = (id: string | undefined): string =>
  id === undefined ? '(?!)' : JSON.stringify(id).replace(/[^\w"-]/g, '\\$&')
