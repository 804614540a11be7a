/** One session's trash: its journal and its settings, and what follows from the two. It does not know DSH. */
import { type Circumstances, locationOf, policyOf } from './circumstances.ts'
import type { Sandbox } from './policy/sandbox.ts'
import type { Policy } from './policy/policy.ts'
import type { SettingsLevels } from './settings/levels.ts'
import type { Settings } from './settings/schema.ts'
import type { TeamPolicy } from './settings/team-policy.ts'
import type { Journal } from './store/journal.ts'
import type { Keeper } from './store/keeper.ts'
import { sessionFolder } from './store/locations.ts'
import type { Origin } from './store/records.ts'
import type { Store } from './store/store.ts'

/** A snapshot: open a new one for each call, so that changed settings apply. */
export class SessionTrash implements Circumstances {
  readonly store: Store
  readonly journal: Journal
  readonly settings: Settings
  readonly team: TeamPolicy
  /** What is wrong with the settings files. */
  readonly problems: string[]

  /** `workspace` is a real path. */
  constructor(store: Store, levels: SettingsLevels, workspace: string, session: string, team: TeamPolicy) {
    this.store = store
    this.journal = store.journal(store.workspaces.claim(workspace), session)
    const { settings, problems } = levels.resolve({ workspace: this.journal.workspace.id, session })
    this.settings = settings
    this.team = team
    this.problems = [...problems, ...(team.problem ? [team.problem] : [])]
  }

  get workspace(): string {
    return this.journal.workspace.path
  }

  /** The session folder now in effect. It may not exist yet. */
  get folder(): string {
    return sessionFolder(this.store.home, this.journal, locationOf(this.settings))
  }

  get storeHome(): string {
    return this.store.home
  }

  keeper(origin: Origin): Keeper {
    return this.store.keeper(this.journal, locationOf(this.settings), origin)
  }

  policy(sandbox: Sandbox): Policy {
    return policyOf(this, sandbox, this.journal.folders)
  }
}
