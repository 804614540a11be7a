/** The guard's questions that wait for the user in a browser, and the rules that they have allowed for a session. */
import type { Question } from '../policy/guard/question.ts'
import { AllowedScripts } from '../settings/allowed-scripts.ts'
import { labelOf } from '../settings/guard.ts'
import { Waiting } from './waiting.ts'

export const GUARD_ANSWERS = ['once', 'script', 'session', 'no'] as const
export type GuardAnswer = (typeof GUARD_ANSWERS)[number]

/** What the waiting call hears. */
type CallAnswer = Exclude<GuardAnswer, 'script'>

export interface GuardQuestion extends Omit<Question, 'allowable'> {
  id: string
  command: string
  /** Those that the answer "script" would allow. */
  scripts: string[]
}

interface Asked extends GuardQuestion, Question {
  /** The root session, so that a subagent's question shows in its parent. */
  session: string
}

export class Questions extends Waiting<Asked, CallAnswer> {
  readonly #allowed = new Map<string, Set<string>>()

  isAllowed(session: string, rule: string): boolean {
    return this.#allowed.get(session)?.has(rule) ?? false
  }

  async ask(question: Question, command: string, session: string, stopped: AbortSignal): Promise<CallAnswer | 'stopped'> {
    const id = crypto.randomUUID()
    const scripts = [...new Set(question.allowable?.lines.map(labelOf))]
    const answer = await this.wait(id, { ...question, id, command, session, scripts }, stopped)
    // Only the rules that the user was shown.
    const rules = question.concerns.map(({ rule }) => rule)
    if (answer === 'session') this.#allowed.set(session, new Set([...(this.#allowed.get(session) ?? []), ...rules]))
    return answer
  }

  /** @throws TrashError if the scripts cannot be saved as allowed. The question then stays open. */
  settle(id: string, answer: GuardAnswer, storeHome: string): void {
    const allowable = answer === 'script' ? this.find(id)?.allowable : undefined
    if (allowable) new AllowedScripts(storeHome, allowable.workspace).allow(allowable.lines)
    this.answer(id, answer === 'script' ? 'once' : answer)
  }
}
