/** One session's trash: its journal and its settings, and what follows from the two. It does not know DSH. */
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { inspect, realPath, realPlace } from './files/disk.ts'
import { expandHome, Trees } from './files/paths.ts'
import type { Limits } from './net/protocol.ts'
import type { Sandbox } from './policy/sandbox.ts'
import type { Situation } from './policy/situation.ts'
import type { SettingsLevels } from './settings/levels.ts'
import type { Settings } from './settings/schema.ts'
import type { Journal } from './store/journal.ts'
import type { Keeper } from './store/keeper.ts'
import { isTrashByName, type Location, sessionFolder, WORKSPACE_TRASH } from './store/locations.ts'
import type { Origin } from './store/records.ts'
import { MB } from './store/space.ts'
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
  constructor(store: Store, levels: SettingsLevels, workspace: string, session: string) {
    this.store = store
    this.journal = store.journal(store.workspaces.claim(workspace), session)
    const { settings, problems } = levels.resolve({ workspace: this.journal.workspace.id, session })
    this.settings = settings
    this.problems = problems
  }

  get workspace(): string {
    return this.journal.workspace.path
  }

  /** The session folder now in effect. It may not exist yet. */
  get folder(): string {
    return sessionFolder(this.store.home, this.journal, locationOf(this.settings))
  }

  get unprotected(): string[] {
    return this.settings.unprotectedPaths.map((path) => this.#placeOfSetting(path))
  }

  get limits(): Limits {
    const { budgetMB, skip } = this.settings.net
    const folders = skip.map((each) => each.replace(/(?<=.)[/\\]+$/, '')).map((each) => (/[/\\]|^~$/.test(each) ? this.#placeOfSetting(each) : each))
    // DSH writes to its home all the time.
    return { budget: budgetMB * MB, skip: [...folders, ...this.unprotected, dirname(this.store.home)] }
  }

  keeper(origin: Origin): Keeper {
    return this.store.keeper(this.journal, locationOf(this.settings), origin)
  }

  /** The real place of a path as people type it: absolute, under `~`, or relative to `base`. */
  placeOf(typed: string, base: string = this.workspace): string {
    // A folder that is really named ~ is a common accident, and must not be taken for the home folder.
    const hasStrayTilde = typed.startsWith('~') && inspect(join(base, '~'))
    const place = realPlace(resolve(base, hasStrayTilde ? typed : expandHome(typed, homedir())))
    // This gives a folder the letter case that it has on the disk.
    return inspect(place)?.isDirectory() ? realPath(place) : place
  }

  situation(sandbox: Sandbox): Situation {
    const { workspace, settings } = this
    const location = locationOf(settings)
    const folders = [join(workspace, WORKSPACE_TRASH), ...(location.kind === 'custom' ? [realPath(location.folder)] : []), ...this.journal.folders]
    const trash = [this.store.home, ...folders.filter((folder) => inspect(folder))]
    const unprotected = new Trees(this.unprotected)
    return { workspace, home: realPath(homedir()), trash, looksLikeTrash: isTrashByName, unprotected, sandbox, mode: settings.mode, hasNet: settings.net.enabled }
  }

  /** A link at the end is not followed: the agent could point it at anything. */
  #placeOfSetting(path: string): string {
    return realPlace(resolve(this.workspace, expandHome(path, homedir())))
  }
}
