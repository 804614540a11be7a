/** The store: its home folder, and the histories in it that this thread has open. */
import { join } from 'node:path'
import { inspect } from '../base/files.ts'
import { type Monitor, UNMONITORED } from '../base/progress.ts'
import { History, HISTORY_FILE } from './history.ts'
import { hasFormat1, migrate } from './migration/migrate.ts'
import { type Workspace, Workspaces } from './workspaces.ts'

/** It opens each history once, migrates it if need be, and opens it anew if its file or its workspace has moved. */
export class Store {
  readonly home: string
  readonly monitor: Monitor
  readonly workspaces: Workspaces
  readonly #open = new Map<string, History>()

  /** `home` must be a real path. It is created on first use. */
  constructor(home: string, monitor: Monitor = UNMONITORED) {
    this.home = home
    this.monitor = monitor
    this.workspaces = new Workspaces(home)
  }

  /** The history of `workspace`, which is started now if there is none. */
  history(workspace: Workspace): History {
    const known = this.#open.get(workspace.id)
    if (known?.isOnDisk && known.workspace.path === workspace.path) return known
    this.#open.delete(workspace.id)
    known?.close()
    const history = new History(workspace, this.workspaces.folderOf(workspace.id), this.home, this.monitor)
    try {
      migrate(history)
    } catch (error) {
      history.close()
      throw error
    }
    this.#open.set(workspace.id, history)
    return history
  }

  /** For looking, which starts no history. */
  existing(workspace: Workspace | undefined): History | undefined {
    const exists =
      workspace && (inspect(join(this.workspaces.folderOf(workspace.id), HISTORY_FILE)) || hasFormat1(this.home, workspace.id))
    return exists ? this.history(this.workspaces.follow(workspace)) : undefined
  }

  all(): History[] {
    return this.workspaces.all().flatMap((workspace) => this.existing(workspace) ?? [])
  }

  close(): void {
    for (const history of this.#open.values()) history.close()
    this.#open.clear()
  }
}
