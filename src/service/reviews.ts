/** The deletions that wait for the user in a browser. */
import { TrashError } from '../base/errors.ts'
import { placeOf } from '../base/files.ts'
import type { Consent } from '../calls/admit.ts'
import type { Caller } from '../calls/caller.ts'
import { Review, type Subject } from '../policy/review/review.ts'
import { Waiting } from './waiting.ts'

/** A hidden page calls in about once a minute. */
const BROWSER_GONE_MS = 150_000

interface Held {
  review: Review
  /** Of the root session, so that a subagent's review shows in its parent. */
  caller: Caller
}

export interface Asking {
  label: string
  signal: AbortSignal
  /** Puts the question some other way, where no browser is open. */
  askElsewhere(summary: string): Promise<Consent>
}

export class Reviews extends Waiting<Held, 'yes' | 'no'> {
  #browserSeen = -Infinity

  get hasBrowser(): boolean {
    return Date.now() - this.#browserSeen < BROWSER_GONE_MS
  }

  noteBrowser(): void {
    this.#browserSeen = Date.now()
  }

  get(id: string): Held {
    const held = this.find(id)
    if (!held) throw new TrashError('review-over')
    return held
  }

  /** Keeps, or no longer keeps, the row of `path`. Or keeps a path as `typed`, or everything with a `name`. */
  keep(id: string, { path = '', typed, name, isKept }: { path?: string; typed?: string; name?: string; isKept: boolean }): void {
    const { review, caller } = this.get(id)
    if (name !== undefined) review.tree.keepNamed(name)
    else if (typed !== undefined) {
      const places = [typed, typed.trim()].map((each) => placeOf(each, caller.configuration.workspace))
      if (!places.some((place) => review.keepPlace(place))) throw new TrashError('nothing-to-keep', { path: typed.trim() })
    } else if (!review.keepRow(path, isKept)) throw new TrashError('not-in-review', { path })
    this.revisions.announce()
  }

  /** Returns the paths that the user keeps. @throws TrashError if the deletion must not go ahead. */
  async hold(subject: Subject, caller: Caller, { label, signal, askElsewhere }: Asking): Promise<string[]> {
    const review = new Review(subject, label, caller.configuration.workspace, () => this.revisions.announce())
    try {
      const answer = await (this.hasBrowser
        ? this.wait(review.id, { review, caller }, signal)
        : review.scanned.then(() => askElsewhere(review.summary)))
      if (answer === 'yes') return review.tree.keptPaths()
      throw new TrashError(answer === 'no' ? 'review-rejected' : answer === 'stopped' ? 'stopped' : 'review-unasked')
    } finally {
      review.close()
    }
  }
}
