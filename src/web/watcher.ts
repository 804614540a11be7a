/** While a browser waits, notices what no call of this host has announced: other processes, and files placed by hand. */
import type { Caller } from '../operations/caller.ts'
import type { Service } from '../operations/service.ts'
import type { Scope } from '../operations/view.ts'

const LOOK_EVERY_MS = 2000
const SCAN_EVERY_MS = 10_000
/** Looking takes at most this share of the time. */
const SHARE = 1 / 20

export class Watcher {
  readonly #service: Service
  #shown: { caller: Caller; scope: Scope } | undefined
  #stamp: string | undefined
  #nextLook = 0
  #nextScan = 0

  constructor(service: Service) {
    this.#service = service
  }

  /** Notes what the panel shows. A scan lists what a program deleted after its call had ended. */
  show(caller: Caller, scope: Scope): void {
    this.#shown = { caller, scope }
    if (performance.now() < this.#nextScan) return
    this.#nextScan = performance.now() + SCAN_EVERY_MS
    // A failure shows in the coverage.
    this.#service.ask('prepare', { caller }).catch(() => undefined)
  }

  async waitAfter(revision: number, signal: AbortSignal): Promise<void> {
    const timer = setInterval(() => void this.#look(), LOOK_EVERY_MS)
    await this.#service.revisions.after(revision, signal)
    clearInterval(timer)
  }

  async #look(): Promise<void> {
    const started = performance.now()
    if (started < this.#nextLook) return
    this.#nextLook = Infinity
    const stamp = await this.#service.threads.reader.ask('stamp', { shown: this.#shown }).catch(() => '')
    this.#nextLook = performance.now() + (performance.now() - started) / SHARE
    if (stamp !== this.#stamp) this.#service.revisions.announce()
    this.#stamp = stamp
  }
}
