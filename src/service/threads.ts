/** A host's threads: one for each workspace that it works in, one for looking, which never waits behind a scan, and one for upkeep. */
import { Thread } from './thread.ts'

/** After this long without a request, a thread and its memory are let go. */
const IDLE_MS = 30 * 60_000

export class Threads {
  readonly reader: Thread
  readonly forUpkeep: Thread
  readonly #storeHome: string
  readonly #onChange: () => void
  readonly #byWorkspace = new Map<string, Thread>()

  constructor(storeHome: string, onChange: () => void) {
    this.#storeHome = storeHome
    this.#onChange = onChange
    this.reader = new Thread(storeHome, false, onChange)
    this.forUpkeep = new Thread(storeHome, false, onChange)
  }

  get haveProgress(): boolean {
    return this.#byWorkspace.values().some(({ progress }) => progress !== undefined)
  }

  /** Nothing is started until it is asked for something. */
  of(workspace: string): Thread {
    if (!this.#byWorkspace.has(workspace)) this.#byWorkspace.set(workspace, new Thread(this.#storeHome, true, this.#onChange))
    return this.#byWorkspace.get(workspace)!
  }

  /** An open call loses only its held files, since its lease is in the history. */
  async closeIdle(): Promise<void> {
    const idle = this.#all().filter(({ isBusy, lastUsed }) => !isBusy && Date.now() - lastUsed > IDLE_MS)
    await Promise.all(idle.map((thread) => thread.close()))
  }

  async close(): Promise<void> {
    await Promise.all(this.#all().map((thread) => thread.close()))
  }

  #all(): Thread[] {
    return [this.reader, this.forUpkeep, ...this.#byWorkspace.values()]
  }
}
