/** The store: its home folder, and the histories in it that this thread has open. */
import { join } from 'node:path'
import { attempt, logFailure } from '../base/debug-log.ts'
import { type Failure, failureOf, hasCode } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { type Monitor, UNMONITORED } from '../base/progress.ts'
import { History, HISTORY_FILE } from './history.ts'
import { hasFormat1, migrate } from './migration/migrate.ts'
import { type Workspace, Workspaces } from './workspaces.ts'

/** What came of some work on one of several histories. */
export type Visited<Result> = { workspace: Workspace } & (
  { result: Result; failure?: undefined } | { result?: undefined; failure: Failure }
)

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
    this.release(workspace)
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

  hasHistory({ id }: Workspace): boolean {
    return inspect(join(this.workspaces.folderOf(id), HISTORY_FILE)) !== undefined || hasFormat1(this.home, id)
  }

  /** For looking, which starts no history. */
  existing(workspace: Workspace | undefined): History | undefined {
    return workspace && this.hasHistory(workspace) ? this.history(this.workspaces.follow(workspace)) : undefined
  }

  /** The histories of `workspaces`, without those that cannot be opened or have turned out to be damaged. */
  all(workspaces: Workspace[] = this.workspaces.all()): History[] {
    return workspaces.flatMap((workspace) => {
      const history = attempt('opening a history', () => this.existing(workspace))
      return history && !history.isDamaged ? history : []
    })
  }

  /** For reading from several histories. If `read` meets damage in one that `all` gave, it starts again without that. */
  despiteDamage<Result>(read: () => Result): Result {
    const countDamaged = (): number => [...this.#open.values()].filter(({ isDamaged }) => isDamaged).length
    for (;;) {
      const known = countDamaged()
      try {
        return read()
      } catch (error) {
        if (!hasCode(error, 'history-damaged') || countDamaged() <= known) throw error
      }
    }
  }

  /** Works on one history after another, and closes each that was not open before. One failure does not stop the rest. */
  visit<Result>(workspaces: Workspace[], work: (history: History) => Result): Visited<Result>[] {
    return workspaces.flatMap((workspace): Visited<Result> | [] => {
      const wasOpen = this.#open.has(workspace.id)
      try {
        const history = this.existing(workspace)
        return history ? { workspace: history.workspace, result: work(history) } : []
      } catch (error) {
        logFailure('working on one of several histories', error)
        return { workspace, failure: failureOf(error) }
      } finally {
        if (!wasOpen) this.release(workspace)
      }
    })
  }

  /** Closes the history of `workspace`, if it is open. */
  release({ id }: Workspace): void {
    const history = this.#open.get(id)
    this.#open.delete(id)
    history?.close()
  }

  close(): void {
    for (const history of this.#open.values()) history.close()
    this.#open.clear()
  }
}
