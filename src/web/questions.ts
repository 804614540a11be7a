/** The guard's questions that wait for the user in a browser, and the rules that they have allowed for a session. */
import type { Revisions } from '../base/revisions.ts'
import type { Question } from '../policy/guard/question.ts'
import type { GuardAnswer, GuardQuestion } from './api.ts'

interface Waiting extends GuardQuestion {
  /** The root session, so that a subagent's question shows in its parent. */
  session: string
  resolve(answer: GuardAnswer | 'stopped'): void
}

export class Questions {
  readonly #revisions: Revisions
  readonly #waiting = new Map<string, Waiting>()
  readonly #allowed = new Map<string, Set<string>>()

  constructor(revisions: Revisions) {
    this.#revisions = revisions
  }

  get waiting(): Waiting[] {
    return [...this.#waiting.values()]
  }

  isAllowed(session: string, rule: string): boolean {
    return this.#allowed.get(session)?.has(rule) ?? false
  }

  async ask(question: Question, command: string, session: string, stopped: AbortSignal): Promise<GuardAnswer | 'stopped'> {
    if (stopped.aborted) return 'stopped'
    const [id, { promise, resolve }] = [crypto.randomUUID(), Promise.withResolvers<GuardAnswer | 'stopped'>()]
    stopped.addEventListener('abort', () => resolve('stopped'), { once: true })
    this.#waiting.set(id, { ...question, id, command, session, resolve })
    this.#revisions.announce()
    const answer = await promise
    this.#waiting.delete(id)
    this.#revisions.announce()
    // Only the rules that the user was shown.
    const rules = question.concerns.map(({ rule }) => rule)
    if (answer === 'session') this.#allowed.set(session, new Set([...(this.#allowed.get(session) ?? []), ...rules]))
    return answer
  }

  /** A second window may answer too late, which changes nothing. */
  answer(id: string, answer: GuardAnswer): void {
    this.#waiting.get(id)?.resolve(answer)
  }
}
