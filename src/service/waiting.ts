/** What waits for the user's answer in a browser. Each page is told when something comes or goes. */
import type { Revisions } from './revisions.ts'

export class Waiting<Item, Answer> {
  protected readonly revisions: Revisions
  readonly #open = new Map<string, { item: Item; resolve(answer: Answer): void }>()

  constructor(revisions: Revisions) {
    this.revisions = revisions
  }

  get items(): Item[] {
    return [...this.#open.values()].map(({ item }) => item)
  }

  protected find(id: string): Item | undefined {
    return this.#open.get(id)?.item
  }

  protected async wait(id: string, item: Item, stopped: AbortSignal): Promise<Answer | 'stopped'> {
    if (stopped.aborted) return 'stopped'
    const { promise, resolve } = Promise.withResolvers<Answer | 'stopped'>()
    stopped.addEventListener('abort', () => resolve('stopped'), { once: true })
    this.#open.set(id, { item, resolve })
    this.revisions.announce()
    return promise.finally(() => {
      this.#open.delete(id)
      this.revisions.announce()
    })
  }

  /** A second window may answer too late, which changes nothing. */
  answer(id: string, answer: Answer): void {
    this.#open.get(id)?.resolve(answer)
  }
}
