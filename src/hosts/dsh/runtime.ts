/** What the plugin's parts share for as long as it is loaded. */
import { homedir } from 'node:os'
import type { Context, Logger } from '@deepseek-ai/cordis'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH, type PowerShell } from '../../command/read.ts'
import { causeOf } from '../../base/errors.ts'
import { realPath, versionOf } from '../../base/files.ts'
import { MOST_FILES, Nets } from '../../net/nets.ts'
import { SettingsLevels } from '../../settings/levels.ts'
import { teamPolicyOf } from '../../settings/team-policy.ts'
import type { Entry, Journal } from '../../store/journal.ts'
import { Store } from '../../store/store.ts'
import { measure } from '../../store/survey.ts'
import { SessionTrash } from '../../trash.ts'
import { Adapter } from './adapter.ts'
import { Changes } from './changes.ts'
import type { Agent, HostSession } from './dsh.ts'
import { Reviews } from './reviews.ts'

/** For calls that come from no session, such as another plugin's. */
const NO_SESSION = 'no-session'

/** Long enough for the call's result to have reached the model. */
const MEASURE_DELAY_MS = 250

export class Runtime {
  readonly adapter: Adapter
  readonly store: Store
  readonly levels: SettingsLevels
  readonly reviews: Reviews
  readonly nets: Nets
  /** For each file that a file tool has written, the version in which it left it, and for which session. */
  readonly leftByTools = new Map<string, { journal: Journal; version: string | undefined }>()
  readonly changes = new Changes()
  readonly #logger: Logger
  readonly #recovered: Promise<void>
  readonly #parser = new PwshParser()
  readonly #running = new Set<Promise<unknown>>()
  readonly #measured = new WeakSet<Entry>()
  readonly #closing = new AbortController()

  /** @throws TrashError if `config` is invalid. */
  constructor(ctx: Context, home: string, config: unknown) {
    this.levels = new SettingsLevels(home, config)
    this.adapter = new Adapter(ctx)
    this.reviews = new Reviews(this.adapter, this.changes, this.signal)
    this.store = new Store(home)
    this.store.onChange = () => this.changes.announce()
    this.#logger = ctx.logger('safety-trash')
    const isAsToolLeft = (path: string): boolean =>
      this.leftByTools.has(path) && this.leftByTools.get(path)!.version === versionOf(path)
    this.nets = new Nets(this.store, {
      home: realPath(homedir()),
      mostFiles: MOST_FILES,
      isAsToolLeft,
      onChange: () => this.changes.announce(),
    })
    const recovery = this.store
      .recover()
      .then((failures) => this.nets.recover().then(() => failures))
      .catch((error) => [error])
    this.#recovered = this.track(recovery.then((failures) => failures.forEach((error) => this.warn('crash recovery', error))))
    ctx.effect(() => () => this.#close())
  }

  /** Aborted when the plugin is unloaded. */
  get signal(): AbortSignal {
    return this.#closing.signal
  }

  /** The trash of the root session that `session` belongs to. */
  async trashOf(session: HostSession | undefined): Promise<SessionTrash> {
    await this.#recovered
    const root = session && this.adapter.rootOf(session)
    const workspace = realPath(this.adapter.projectOf(root))
    const trash = new SessionTrash(this.store, this.levels, workspace, root?.id ?? NO_SESSION, await teamPolicyOf(workspace))
    await trash.journal.refresh()
    return trash
  }

  /** The PowerShell that DSH itself runs commands in. */
  powerShell(agent?: Agent): PowerShell {
    return { parser: this.#parser, executable: this.adapter.service('shell', agent)?.pwshPath ?? DEFAULT_PWSH }
  }

  /** Makes unloading wait for `work`. */
  track<T>(work: Promise<T>): Promise<T> {
    const ended = work.catch(() => undefined).finally(() => this.#running.delete(ended))
    this.#running.add(ended)
    return work
  }

  /** Runs `work` off any call's path. Its failure is only logged. */
  inBackground(what: string, work: () => Promise<unknown>): void {
    if (!this.signal.aborted) void this.track(work().catch((error) => this.warn(what, error)))
  }

  measureLater(entries: Entry[]): void {
    const unsized = entries.filter((entry) => entry.state === 'kept' && entry.size === undefined && !this.#measured.has(entry))
    if (unsized.length === 0) return
    for (const entry of unsized) this.#measured.add(entry)
    setTimeout(() => this.inBackground('measuring', () => measure(unsized, this.signal)), MEASURE_DELAY_MS).unref()
  }

  warn(what: string, error: unknown): void {
    this.#logger.warn('%s failed: %s', what, causeOf(error))
  }

  async #close(): Promise<void> {
    this.#closing.abort()
    while (this.#running.size > 0) await Promise.all(this.#running)
    this.#parser.close()
    await this.nets.close()
    this.store.close()
  }
}
