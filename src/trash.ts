/** One session's trash: its journal and its settings, and what follows from the two. It does not know DSH. */
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { inspect, realPath, realPlace } from './files/disk.ts'
import { expandHome, Trees } from './files/paths.ts'
import type { Sandbox } from './policy/sandbox.ts'
import type { Situation } from './policy/situation.ts'
import type { SettingsLevels } from './settings/levels.ts'
import type { Settings } from './settings/schema.ts'
import type { Journal } from './store/journal.ts'
import type { Keeper } from './store/keeper.ts'
import { isTrashByName, type Location, WORKSPACE_TRASH } from './store/locations.ts'
import type { Origin } from './store/records.ts'
import type { Store } from './store/store.ts'

export function locationOf({ location, folder }: Settings): Location {
  return location === 'custom' ? { kind: location, folder: resolve(expandHome(folder, homedir())) } : { kind: location }
}

/** A snapshot: open a new one for each call, so that changed settings apply. */
export class SessionTrash {
  readonly store: Store
  readonly journal: Journal
  readonly settings: Settings
  /** What is wrong with the settings files. */
  readonly problems: string[]

  /** `workspace` is a real path. */
  static async open(store: Store, levels: SettingsLevels, workspace: string, session: string): Promise<SessionTrash> {
    const journal = store.journal(await store.workspaces.claim(workspace), session)
    const { settings, problems } = await levels.resolve({ workspace: journal.workspace.id, session })
    return new SessionTrash(store, journal, settings, problems)
  }

  private constructor(store: Store, journal: Journal, settings: Settings, problems: string[]) {
    this.store = store
    this.journal = journal
    this.settings = settings
    this.problems = problems
  }

  get workspace(): string {
    return this.journal.workspace.path
  }

  keeper(origin: Origin): Keeper {
    return this.store.keeper(this.journal, locationOf(this.settings), origin)
  }

  /** The real place of a path as people type it: absolute, under `~`, or relative to `base`. */
  async placeOf(typed: string, base: string = this.workspace): Promise<string> {
    // A folder that is really named ~ is a common accident, and must not be taken for the home folder.
    const hasStrayTilde = typed.startsWith('~') && (await inspect(join(base, '~')))
    const place = await realPlace(resolve(base, hasStrayTilde ? typed : expandHome(typed, homedir())))
    // This gives a folder the letter case that it has on the disk.
    return (await inspect(place))?.isDirectory() ? realPath(place) : place
  }

  async unprotected(): Promise<Trees> {
    const paths = this.settings.unprotectedPaths.map((path) => resolve(this.workspace, expandHome(path, homedir())))
    // A link at the end is not followed: the agent could point it at anything.
    return new Trees(await Promise.all(paths.map(realPlace)))
  }

  async situation(sandbox: Sandbox): Promise<Situation> {
    const location = locationOf(this.settings)
    const candidates = [join(this.workspace, WORKSPACE_TRASH), ...(location.kind === 'custom' ? [await realPath(location.folder)] : [])]
    await this.journal.refresh()
    const folders = [...candidates, ...this.journal.folders]
    const [home, unprotected, found] = await Promise.all([realPath(homedir()), this.unprotected(), Promise.all(folders.map(inspect))])
    const trash = [this.store.home, ...folders.filter((_, at) => found[at])]
    return { workspace: this.workspace, home, trash, looksLikeTrash: isTrashByName, unprotected, sandbox, mode: this.settings.mode }
  }
}
