/** The nets of all workspaces in this process. */
import { purge } from '../store/purge.ts'
import { listEntries } from '../store/select.ts'
import type { Store } from '../store/store.ts'
import type { Workspace } from '../store/workspaces.ts'
import { claimCache, removeStaleCaches, takeOver, unownedCaches } from './caches.ts'
import { Net, type NetOptions } from './net.ts'
import type { NetStatus } from './protocol.ts'

/** A workspace with more files than this is covered one project at a time. */
export const MOST_FILES = 200_000

/** The rest is for the next build, which arrives before the oldest goes. */
const OUTPUT_SHARE = 0.9

/** After this long without a call, a workspace's worker and its memory are let go. */
const IDLE_MS = 30 * 60_000

export class Nets {
  readonly #store: Store
  readonly #options: NetOptions
  readonly #open = new Map<Workspace, { opening: Promise<Net>; net?: Net; lastUsed: number }>()

  constructor(store: Store, options: NetOptions) {
    this.#store = store
    this.#options = options
  }

  of(workspace: Workspace): Promise<Net> {
    let slot = this.#open.get(workspace)
    if (!slot) {
      const opening = claimCache(this.#store.home, workspace).then(
        (cache) => (slot!.net = new Net(this.#store, workspace, cache, this.#options)),
      )
      this.#open.set(workspace, (slot = { opening, lastUsed: 0 }))
      opening.catch(() => this.#open.delete(workspace))
    }
    slot.lastUsed = Date.now()
    return slot.opening
  }

  statusOf(workspace: Workspace): NetStatus | undefined {
    return this.#open.get(workspace)?.net?.status
  }

  /** Lists what the calls of dead processes lost. */
  async recover(): Promise<void> {
    for (const workspace of this.#store.workspaces.all()) {
      for (const { cache, isInterrupted } of await unownedCaches(this.#store.home, workspace)) {
        const ours = isInterrupted ? takeOver(cache) : undefined
        if (!ours) continue
        const net = new Net(this.#store, workspace, ours, this.#options)
        await net.recover().finally(() => net.close())
      }
    }
  }

  /** Closes idle nets and removes stale copies. */
  async tidy(): Promise<void> {
    for (const [workspace, { net, lastUsed }] of this.#open) {
      if (!net?.isIdle || Date.now() - lastUsed < IDLE_MS) continue
      this.#open.delete(workspace)
      await net.close()
    }
    for (const workspace of this.#store.workspaces.all()) await removeStaleCaches(this.#store.home, workspace)
  }

  /** Purges a workspace's replaced output, oldest first, until it fits `budget`. No other entry is touched. */
  async trimOutput(workspace: Workspace, budget: number): Promise<void> {
    let bytes = 0
    const output = listEntries(await this.#store.journals(workspace)).filter(
      ({ isOutput, state }) => isOutput && state === 'kept',
    )
    await purge(output.filter(({ size = 0 }) => (bytes += size) > budget * OUTPUT_SHARE))
  }

  async close(): Promise<void> {
    const slots = [...this.#open.values()]
    this.#open.clear()
    await Promise.allSettled(slots.map(async ({ opening }) => (await opening).close()))
  }
}
