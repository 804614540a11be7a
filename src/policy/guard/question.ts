/** What the user is asked when the guard's action is to ask. */
import { counted } from '../../base/text.ts'
import { doomedBy } from './doomed.ts'
import type { Finding } from './index.ts'

const MOST_ASKED = 3
const MOST_NAMED = 8

export interface Concern extends Pick<Finding, 'rule' | 'source' | 'message'> {
  /** What would go, where that could be found out. */
  doomed: string[]
}

export interface Question {
  concerns: Concern[]
  /** How many further findings there are. */
  more: number
}

/** `command` is the whole command. */
export async function questionOn(findings: Finding[], command: string, workspace: string): Promise<Question> {
  const concerns = findings.slice(0, MOST_ASKED).map(async ({ rule, source, message, command: own }) => ({
    rule,
    source,
    message,
    doomed: await doomedBy(own, command, workspace),
  }))
  return { concerns: await Promise.all(concerns), more: Math.max(0, findings.length - MOST_ASKED) }
}

/** For a host that can show only text. */
export function questionText({ concerns, more }: Question): string {
  const sentences = concerns.map(({ message, doomed }) => {
    const others = doomed.length > MOST_NAMED ? `, and ${doomed.length - MOST_NAMED} more` : ''
    return doomed.length > 0 ? `${message} At stake: ${doomed.slice(0, MOST_NAMED).join(', ')}${others}.` : message
  })
  return [...sentences, ...(more > 0 ? [`And ${counted(more, 'more command')}.`] : [])].join(' ')
}
