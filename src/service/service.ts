/** What a long-running host needs of the product: settings, threads, and the upkeep that goes on while it runs. */
import { openDebugLog } from '../base/debug-log.ts'
import { type Caller, userIn } from '../calls/caller.ts'
import { retentionOf } from '../retention/expire.ts'
import type { Amount } from '../retention/purge.ts'
import { SettingsLevels } from '../settings/levels.ts'
import { Workspaces } from '../store/workspaces.ts'
import type { RequestInput, RequestName, RequestOutput } from './requests.ts'
import { Revisions } from './revisions.ts'
import type { Thread } from './thread.ts'
import { Threads } from './threads.ts'

const HOUR_MS = 3_600_000
/** After start-up or a change of settings. */
const SOON_MS = 3000

export class Service {
  readonly levels: SettingsLevels
  readonly workspaces: Workspaces
  readonly revisions = new Revisions()
  readonly threads: Threads
  readonly #warn: (what: string, error: unknown) => void
  readonly #hourly: NodeJS.Timeout
  #soon: NodeJS.Timeout | undefined
  #isClosed = false

  /** @throws TrashError if `config` is invalid. */
  constructor(storeHome: string, config: unknown, warn: (what: string, error: unknown) => void) {
    openDebugLog(storeHome)
    this.levels = new SettingsLevels(storeHome, config)
    this.workspaces = new Workspaces(storeHome)
    this.threads = new Threads(storeHome, () => this.revisions.announce())
    this.#warn = warn
    this.#hourly = setInterval(() => this.scheduleUpkeep(), HOUR_MS).unref()
    this.scheduleUpkeep()
  }

  /** `workspace` is a real path. */
  callerFor(workspace: string, session: string): Promise<Caller> {
    return userIn(workspace, session, this.levels, this.workspaces)
  }

  threadOf({ configuration }: Caller): Thread {
    return this.threads.of(configuration.workspace)
  }

  /** Asks the thread of the caller's workspace. Requests are answered in order. */
  ask<Name extends RequestName>(name: Name, input: RequestInput<Name> & { caller: Caller }): Promise<RequestOutput<Name>> {
    return this.threadOf(input.caller).ask(name, input)
  }

  /** What would expire under `changed` that does not now. */
  async expiringUnder(changed: SettingsLevels): Promise<Amount> {
    const { reader } = this.threads
    const total = { count: 0, bytes: 0 }
    for (const [workspace, sessions] of await reader.ask('sessions', {})) {
      const [before, after] = [this.levels, changed].map((levels) => retentionOf(levels, workspace, sessions))
      const { count, bytes } = await reader.ask('expiring', { workspace, before: before!, after: after! })
      total.count += count
      total.bytes += bytes
    }
    return total
  }

  scheduleUpkeep(): void {
    clearTimeout(this.#soon)
    this.#soon = setTimeout(
      () => void this.#upkeep().catch((error) => this.#isClosed || this.#warn('upkeep', error)),
      SOON_MS,
    ).unref()
  }

  async close(): Promise<void> {
    this.#isClosed = true
    clearInterval(this.#hourly)
    clearTimeout(this.#soon)
    await this.threads.close()
  }

  async #upkeep(): Promise<void> {
    await this.threads.closeIdle()
    const thread = this.threads.forUpkeep
    await thread.ask('recoverAll', {})
    for (const [workspace, sessions] of await thread.ask('sessions', {})) {
      if (this.#isClosed) return
      await thread
        .ask('upkeep', { workspace, days: retentionOf(this.levels, workspace, sessions) })
        .catch((error) => this.#isClosed || this.#warn('upkeep', error))
    }
    await thread.close()
  }
}
