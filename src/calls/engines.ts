/** The engines of one thread. */
import type { Monitor } from '../base/progress.ts'
import type { History } from '../store/history.ts'
import { Store } from '../store/store.ts'
import { Engine } from './engine.ts'

export class Engines {
  readonly store: Store
  readonly #open = new Map<string, Engine>()

  constructor(storeHome: string, monitor?: Monitor) {
    this.store = new Store(storeHome, monitor)
  }

  of(history: History): Engine {
    const { id } = history.workspace
    if (this.#open.get(id)?.history !== history) {
      this.#open.get(id)?.close()
      this.#open.set(id, new Engine(history))
    }
    return this.#open.get(id)!
  }

  /** The engine of the workspace at the real path `path`, which is started now if it is new. */
  at(path: string): Engine {
    const { store } = this
    return this.of(store.history(store.workspaces.claim(path)))
  }

  /** Lets go of the snapshots. The histories stay open. */
  unload(): void {
    for (const engine of this.#open.values()) engine.close()
    this.#open.clear()
  }

  close(): void {
    this.unload()
    this.store.close()
  }
}
