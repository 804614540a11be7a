/** The guard's questions that wait for the user in a browser, and the rules that they have allowed for a session. */
import type { Question } from '../policy/guard/question.ts'
import { Waiting } from './waiting.ts'

export const GUARD_ANSWERS = ['once', 'session', 'no'] as const
export type GuardAnswer = (typeof GUARD_ANSWERS)[number]

export interface GuardQuestion extends Question {
  id: string
  command: string
}

interface Asked extends GuardQuestion {
  /** The root session, so that a subagent's question shows in its parent. */
  session: string
}

export class Questions extends Waiting<Asked, GuardAnswer> {
  readonly #allowed = new Map<string, Set<string>>()

  isAllowed(session: string, rule: string): boolean {
    return this.#allowed.get(session)?.has(rule) ?? false
  }

  async ask(question: Question, command: string, session: string, stopped: AbortSignal): Promise<GuardAnswer | 'stopped'> {
    const id = crypto.randomUUID()
    const answer = await this.wait(id, { ...question, id, command, session }, stopped)
    // Only the rules that the user was shown.
    const rules = question.concerns.map(({ rule }) => rule)
    if (answer === 'session') this.#allowed.set(session, new Set([...(this.#allowed.get(session) ?? []), ...rules]))
    return answer
  }
}
