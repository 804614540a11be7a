/** What a long-running host needs of the product: settings, threads, and the upkeep that goes on while it runs. */
import { attempt, openDebugLog } from '../base/debug-log.ts'
import { type Caller, userIn } from '../calls/caller.ts'
import { retentionOf } from '../retention/expire.ts'
import type { Amount } from '../retention/purge.ts'
import { SettingsLevels } from '../settings/levels.ts'
import { checkLevel, nest } from '../settings/schema.ts'
import { shareProfileTotal } from '../store/total.ts'
import { Workspaces } from '../store/workspaces.ts'
import { Revisions } from './revisions.ts'
import { type RequestInput, type RequestName, type RequestOutput, THREAD_METHODS } from './thread-methods.ts'
import { Thread } from './thread.ts'

const HOUR_MS = 3_600_000
/** How long the upkeep waits after start-up or a change of settings. */
const SOON_MS = 3000
/** After this long without a request, a thread and its memory are let go. */
const IDLE_MS = 30 * 60_000

/** Where many processes of a host run at once, `isDue` lets only one of them do the upkeep. */
interface UpkeepLimits {
  isDue(): boolean
}

const NO_LIMITS: UpkeepLimits = { isDue: () => true }

/**
 * The product as a host that stays running sees it. Work on a history is synchronous and can be long, so none of it
 * runs on the host's own thread: the host calls `ask`, which hands it to the right thread. A host makes one service as
 * it starts, and closes it as it stops.
 */
export class Service {
  readonly levels: SettingsLevels
  readonly workspaces: Workspaces
  readonly revisions = new Revisions()
  /** By a workspace's path, or by the name of a place. */
  readonly #threads = new Map<string, Thread>()
  readonly #warn: (what: string, error: unknown) => void
  readonly #limits: UpkeepLimits
  readonly #profile: object
  readonly #hourly: NodeJS.Timeout
  #soon: NodeJS.Timeout | undefined
  #isClosed = false

  /** @throws TrashError if `config` is invalid. */
  constructor(
    storeHome: string,
    config: unknown,
    warn: (what: string, error: unknown) => void,
    limits: UpkeepLimits = NO_LIMITS,
  ) {
    openDebugLog(storeHome)
    this.levels = new SettingsLevels(storeHome, config)
    this.workspaces = new Workspaces(storeHome)
    this.#warn = warn
    this.#limits = limits
    const profile = checkLevel(config)
    this.#profile = nest(profile)
    const { totalMB } = profile
    // DSH fills in every field. A host with no profile sets none, and leaves what DSH has shared.
    if (totalMB !== undefined) attempt("sharing the profile's total", () => shareProfileTotal(storeHome, totalMB))
    this.#hourly = setInterval(() => this.scheduleUpkeep(), HOUR_MS).unref()
    this.scheduleUpkeep()
  }

  /** `workspace` is a real path. */
  callerFor(workspace: string, session: string): Promise<Caller> {
    return userIn(workspace, session, this.levels, this.workspaces)
  }

  threadOf({ configuration }: Caller): Thread {
    return this.#thread(configuration.workspace, true)
  }

  get hasProgress(): boolean {
    return this.#threads.values().some(({ ownsWorkspace, progress }) => ownsWorkspace && progress !== undefined)
  }

  /** Runs a method in the thread that the table names for it. Each thread answers in order. */
  ask<Name extends RequestName>(name: Name, input: RequestInput<Name>): Promise<RequestOutput<Name>> {
    const { place } = THREAD_METHODS[name]
    const isShared = place === 'reader' || place === 'upkeep'
    return (isShared ? this.#thread(place, false) : this.threadOf((input as { caller: Caller }).caller)).ask(name, input)
  }

  /** What would expire under `changed` that does not now. */
  async expiringUnder(changed: SettingsLevels): Promise<Amount> {
    const total = { count: 0, bytes: 0 }
    for (const [workspace, sessions] of await this.ask('sessions', {})) {
      const before = retentionOf(this.levels, workspace, sessions)
      const after = retentionOf(changed, workspace, sessions)
      const { count, bytes } = await this.ask('expiring', { workspace, before, after })
      total.count += count
      total.bytes += bytes
    }
    return total
  }

  /** For `work` that deletes or replaces the histories of the workspaces `ids`, which Windows refuses while they are open. */
  async replacing<Result>(ids: string[], work: () => Promise<Result>): Promise<Result> {
    const keys = ['reader', ...ids.flatMap((id) => this.workspaces.get(id)?.path ?? [])]
    const idle = keys.flatMap((key) => this.#threads.get(key) ?? []).filter(({ isBusy }) => !isBusy)
    if (process.platform === 'win32') await Promise.all(idle.map((thread) => thread.close()))
    return work().finally(() => this.revisions.announce())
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
    await Promise.all(this.#threads.values().map((thread) => thread.close()))
  }

  /** Nothing is started until it is asked for something. */
  #thread(key: string, ownsWorkspace: boolean): Thread {
    const thread = this.#threads.get(key) ?? new Thread(this.levels.storeHome, ownsWorkspace, () => this.revisions.announce())
    this.#threads.set(key, thread)
    return thread
  }

  async #upkeep(): Promise<void> {
    // A thread can be closed while a call is open, since the lease is in the history. Only the files held in memory are lost.
    const idle = this.#threads.values().filter(({ isBusy, lastUsed }) => !isBusy && Date.now() - lastUsed > IDLE_MS)
    await Promise.all(idle.map((each) => each.close()))
    if (!this.#limits.isDue()) return
    const thread = this.#thread('upkeep', false)
    await thread.ask('upkeep', { profile: this.#profile })
    await thread.close()
  }
}
