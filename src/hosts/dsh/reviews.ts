/** Holds a call while the user reviews what it would delete: in the browser, or else through DSH's approval. */
import { TrashError } from '../../base/errors.ts'
import { Review, type Subject } from '../../policy/review/review.ts'
import type { Journal } from '../../store/journal.ts'
import type { SessionTrash } from '../../trash.ts'
import type { Adapter } from './adapter.ts'
import type { Changes } from './changes.ts'
import type { Execution } from './dsh.ts'
import { originOf } from './origin.ts'

/** A hidden page calls in about once a minute. */
const BROWSER_GONE_MS = 150_000

interface Waiting {
  review: Review
  /** Of the root session, so that a subagent's review shows in its parent. */
  journal: Journal
  answer(isConfirmed: boolean): void
}

export class Reviews {
  readonly #adapter: Adapter
  readonly #changes: Changes
  readonly #closing: AbortSignal
  readonly #waiting = new Map<string, Waiting>()
  #browserSeen = -Infinity

  constructor(adapter: Adapter, changes: Changes, closing: AbortSignal) {
    this.#adapter = adapter
    this.#changes = changes
    this.#closing = closing
  }

  get waiting(): Waiting[] {
    return [...this.#waiting.values()]
  }

  noteBrowser(): void {
    this.#browserSeen = Date.now()
  }

  get(id: string): Waiting {
    const waiting = this.#waiting.get(id)
    if (!waiting) throw new TrashError('This review is over.')
    return waiting
  }

  /** Returns the paths that the user keeps. @throws TrashError if the deletion must not go ahead. */
  async hold(exec: Execution, subject: Subject, trash: SessionTrash): Promise<string[]> {
    const review = new Review(subject, originOf(exec).label, trash.workspace, () => this.#changes.announce())
    try {
      const answer =
        Date.now() - this.#browserSeen < BROWSER_GONE_MS
          ? await this.#inBrowser(review, exec, trash)
          : await this.#inApproval(review, exec)
      if (answer === 'yes') return review.tree.keptPaths()
      if (answer === 'no') {
        throw new TrashError('The user reviewed this deletion and rejected it. Do not try another way; ask what they want.')
      }
      throw new TrashError(
        'Deletions here need the user to review them, and nobody could be asked. Tell the user what you meant to delete.',
      )
    } finally {
      review.close()
    }
  }

  async #inBrowser(review: Review, exec: Execution, { journal }: SessionTrash): Promise<'yes' | 'no' | 'nobody'> {
    const { promise, resolve } = Promise.withResolvers<'yes' | 'no' | 'nobody'>()
    const stopped = AbortSignal.any([exec.signal, this.#closing])
    if (stopped.aborted) return 'nobody'
    stopped.addEventListener('abort', () => resolve('nobody'), { once: true })
    this.#waiting.set(review.id, { review, journal, answer: (isConfirmed) => resolve(isConfirmed ? 'yes' : 'no') })
    this.#changes.announce()
    return promise.finally(() => {
      this.#waiting.delete(review.id)
      this.#changes.announce()
    })
  }

  async #inApproval(review: Review, exec: Execution): Promise<'yes' | 'no' | 'nobody'> {
    await review.scanned
    return this.#adapter.ask(exec, review.summary)
  }
}
