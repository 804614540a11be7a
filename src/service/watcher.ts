/** While a browser waits, notices what no call of this host has announced: the user's edits, other processes, and files placed by hand. */
import { logFailure } from '../base/debug-log.ts'
import type { Caller } from '../calls/caller.ts'
import type { Scope } from '../calls/sources.ts'
import type { WebHost } from './host.ts'
import type { Service } from './service.ts'

const LONGEST_WAIT_MS = 25_000
const LOOK_EVERY_MS = 2000
const PROGRESS_EVERY_MS = 300
const LONGEST_PAUSE_MS = 30_000
/** Looking and scanning each take at most this share of the time. */
const SHARE = 1 / 20

export class Watcher {
  readonly #service: Service
  readonly #hostStamp: () => string
  #shown: { caller: Caller; scope: Scope } | undefined
  #stamp: string | void = ''
  #nextLook = 0
  readonly #nextScan = new Map<string, number>()

  constructor(host: Pick<WebHost, 'service' | 'stamp'>) {
    this.#service = host.service
    this.#hostStamp = () => host.stamp?.() ?? ''
  }

  /** Notes which trash the panel shows. */
  show(caller: Caller, scope: Scope): void {
    this.#shown = { caller, scope }
  }

  /** Records what the user has changed since the last scan, unless that was too recent. */
  async scan(caller: Caller): Promise<void> {
    const { workspace, settings } = caller.configuration
    const started = performance.now()
    if (settings.bypass || started < (this.#nextScan.get(workspace) ?? 0) || this.#service.threadOf(caller).isBusy) return
    // The thread logs a failure, and the coverage shows it.
    await this.#service.ask('refresh', { caller }).catch(() => undefined)
    this.#nextScan.set(workspace, started + Math.min(LONGEST_PAUSE_MS, (performance.now() - started) / SHARE))
  }

  /** Resolves when something has changed since `revision`, when one of `signals` aborts, or after a while. */
  async waitAfter(revision: number, signals: AbortSignal[]): Promise<void> {
    const { revisions } = this.#service
    // A thread at work sends no messages, so the browser is woken on a timer to show its progress.
    const timers = [
      setInterval(() => void this.#look(), LOOK_EVERY_MS),
      setInterval(() => this.#service.hasProgress && revisions.announce(), PROGRESS_EVERY_MS),
    ]
    await revisions.after(revision, AbortSignal.any([...signals, AbortSignal.timeout(LONGEST_WAIT_MS)]))
    timers.forEach(clearInterval)
  }

  async #look(): Promise<void> {
    const started = performance.now()
    if (started < this.#nextLook) return
    this.#nextLook = Infinity
    const stamp = await this.#service
      .ask('stamp', { shown: this.#shown })
      .then((ofStore) => ofStore + this.#hostStamp())
      .catch((error) => logFailure('looking for changes', error))
    this.#nextLook = performance.now() + (performance.now() - started) / SHARE
    if (stamp !== this.#stamp) this.#service.revisions.announce()
    this.#stamp = stamp
  }
}
