/** The engines that a thread works with, one for each workspace. */
import { homedir } from 'node:os'
import { realPath } from '../base/files.ts'
import { newToken } from '../base/owner.ts'
import type { Monitor } from '../base/progress.ts'
import type { Limits } from '../settings/configuration.ts'
import { Capture } from '../snapshot/capture.ts'
import { isTooWide, projectOf } from '../snapshot/cover.ts'
import { HeldFiles } from '../snapshot/held.ts'
import { InstalledFiles } from '../snapshot/installed.ts'
import { Journal, type JournalLimits } from '../snapshot/journal.ts'
import type { Node } from '../snapshot/node.ts'
import { Snapshot } from '../snapshot/snapshot.ts'
import { StatThreads } from '../snapshot/stat-threads.ts'
import type { History } from '../store/history.ts'
import { rowsInSnapshot } from '../store/snapshot-rows.ts'
import { Store, type Visited } from '../store/store.ts'
import { noteUse } from '../store/use.ts'
import type { Workspace } from '../store/workspaces.ts'
import type { Caller } from './caller.ts'

const MOST_PROJECTS = 4

/**
 * All that work on one workspace shares: its history, the lock, and the snapshot in memory. Loading a snapshot takes long,
 * so a long-lived host keeps its engines between calls. Whatever changes the history or uses the snapshot runs inside
 * `exclusively`, which loads the snapshot anew if another process has changed it meanwhile.
 */
export class Engine {
  readonly history: History
  readonly held = new HeldFiles()
  readonly installed = new InstalledFiles()
  readonly threads = new StatThreads()
  /** Only in a thread that lives as long as the session, and only for the workspace that it works in. */
  journal: Journal | undefined
  /** Calls that have ended although that could not be written, as on a full disk. */
  readonly endedUnrecorded = new Set<string>()
  /** While an undo is being recorded, the unit that it has put at each path. */
  placed: Map<string, number> | undefined
  /** Entries up to here have been considered for folding. */
  foldedUpTo = 0
  readonly #home = realPath(homedir())
  #loaded: { snapshot: Snapshot; capture: Capture } | undefined
  #depth = 0

  constructor(history: History) {
    this.history = history
  }

  /** Runs `work` under the history's lock. The snapshot may be used only there. */
  exclusively<Result>(work: () => Result): Result {
    return this.history.exclusively(() => {
      if (this.#depth++ === 0 && !this.#loaded?.snapshot.isCurrent) this.#unload()
      this.#loaded?.snapshot.resume()
      try {
        return work()
      } catch (error) {
        // The tree may be ahead of what was committed. The table still has the old versions, so the next scan finds the same.
        this.#unload()
        throw error
      } finally {
        this.#depth--
      }
    })
  }

  get snapshot(): Snapshot {
    return this.#load().snapshot
  }

  get capture(): Capture {
    return this.#load().capture
  }

  get hasFilesToCopy(): boolean {
    return this.#loaded?.capture.hasMore ?? false
  }

  /** Makes the snapshot's copies outlast a power cut. Done between calls, it spares the next one the wait. */
  syncCopies(): void {
    const snapshot = this.#loaded?.snapshot
    if (!snapshot || snapshot.isSynced) return
    // SQLite syncs only a transaction that changes something.
    this.history.exclusively(() => this.history.write(() => this.history.setMeta('synced', newToken()), { durable: true }))
    snapshot.isSynced = true
  }

  /** Call it just before a full scan. If the snapshot has to be loaded, the stat threads look at its files meanwhile. */
  loadForScan(): void {
    // The journal's events must be read before any file is looked at.
    if (!this.#loaded && !this.journal?.isWatching) this.#load(this.threads.startEarly(rowsInSnapshot(this.history)))
  }

  /** Tells the stat threads of new files. */
  shareFiles(): void {
    // With the journal no call waits for a full scan, so the threads are not worth their memory.
    if (this.journal?.isWatching) this.threads.close()
    else if (this.#loaded) this.threads.share(this.#loaded.snapshot.root)
  }

  /** Set if only these projects in the workspace are covered. The last is the most recent. */
  get projects(): string[] | undefined {
    const { history } = this
    if (!isTooWide(history.workspace.path, this.#home)) return undefined
    return (history.getMeta<string[]>('projects') ?? []).map((path) => history.pathOf(path))
  }

  /** Notes the folders in which a command runs. No project loses its cover while another call is open. */
  workIn(folders: string[], mayForget: boolean): void {
    const { history, projects } = this
    if (!projects) return
    const used = folders.flatMap((folder) => projectOf(folder, history.workspace.path, this.#home) ?? [])
    const all = [...new Set([...projects.filter((project) => !used.includes(project)), ...used])]
    history.setMeta(
      'projects',
      all.slice(mayForget ? -Math.max(MOST_PROJECTS, used.length) : 0).map((path) => history.stored(path)),
    )
  }

  rootsFor(limits: Limits[]): string[] {
    return limits.some(({ coversWorkspace }) => coversWorkspace) ? (this.projects ?? [this.history.workspace.path]) : []
  }

  close(): void {
    this.held.release()
    this.threads.close()
    this.journal?.close()
    this.journal = undefined
    this.#unload()
  }

  #unload(): void {
    this.#loaded?.capture.close()
    this.#loaded = undefined
    this.threads.cancel()
  }

  #load(onFile?: (file: Node) => void): { snapshot: Snapshot; capture: Capture } {
    if (!this.#loaded) {
      const snapshot = new Snapshot(this.history, onFile)
      this.#loaded = { snapshot, capture: new Capture(this.history, snapshot) }
    }
    return this.#loaded
  }
}

/** A store, and the engines that are open on it. Each operation takes this first, and then plain data that can cross to a thread. */
export class Engines {
  readonly store: Store
  readonly #open = new Map<string, Engine>()
  readonly #journalLimits: JournalLimits | undefined

  /** With `journalLimits`, each workspace that is worked in gets a journal. */
  constructor(storeHome: string, monitor?: Monitor, journalLimits?: JournalLimits) {
    this.#journalLimits = journalLimits
    this.store = new Store(storeHome, monitor)
  }

  of(history: History): Engine {
    const { id } = history.workspace
    const known = this.#open.get(id)
    if (known?.history === history) return known
    known?.close()
    const engine = new Engine(history)
    this.#open.set(id, engine)
    return engine
  }

  /** The engine of the workspace at the real path `path`, which is started now if it is new. That counts as a use. */
  at(path: string): Engine {
    const { store } = this
    const history = store.history(store.workspaces.claim(path))
    noteUse(history.folder)
    const engine = this.of(history)
    if (this.#journalLimits) engine.journal ??= new Journal(this.#journalLimits)
    return engine
  }

  /** For work on one of many histories. Its snapshot does not stay in memory, unless it was there before. */
  with<Result>(history: History, work: (engine: Engine) => Result): Result {
    const wasOpen = this.#open.get(history.workspace.id)?.history === history
    try {
      return work(this.of(history))
    } finally {
      if (!wasOpen) this.#unload(history.workspace)
    }
  }

  /** Like the store's `visit`. */
  visit<Result>(workspaces: Workspace[], work: (engine: Engine) => Result): Visited<Result>[] {
    return this.store.visit(workspaces, (history) => this.with(history, work))
  }

  /** Closes all that is open of one workspace, whose files are about to be replaced or deleted. */
  release(workspace: Workspace): void {
    this.#unload(workspace)
    this.store.release(workspace)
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

  #unload({ id }: Workspace): void {
    this.#open.get(id)?.close()
    this.#open.delete(id)
  }
}

export const engineOf = (engines: Engines, { configuration }: Caller): Engine => engines.at(configuration.workspace)
