/** The net under one workspace: it sweeps around each call, and files what was lost under the call that caused it. */
import { pathsNamed } from '../command/reading.ts'
import { codeOf, TrashError } from '../base/errors.ts'
import { inspect, mapYielding } from '../base/files.ts'
import { Trees } from '../base/paths.ts'
import { type Entry, storedPath } from '../store/journal.ts'
import type { Keeper } from '../store/keeper.ts'
import type { Store } from '../store/store.ts'
import type { Workspace } from '../store/workspaces.ts'
import { giveUpCache } from './caches.ts'
import type { FoundLoss, Limits, NetStatus, SweepRequest, WatchSpec } from './protocol.ts'
import { Thread } from './thread.ts'

export interface NetOptions {
  /** The user's home folder. */
  home: string
  mostFiles: number
  /** Whether a file is just as one of the agent's file tools left it. */
  isAsToolLeft(path: string): boolean
  onChange(): void
}

export interface Watch {
  readonly spec: WatchSpec
  readonly keeper: Keeper
  /** What was moved for the same call and held nothing but the session's output. */
  movedOutput: string[]
  /** The whole workspace is covered. */
  isWhole: boolean
  /** Its call has returned, but its command runs on. */
  isInBackground: boolean
  /** Paths whose first version it has kept. A long job would otherwise keep every save of a file. */
  readonly kept: Set<string>
}

export class Net {
  readonly #store: Store
  readonly #workspace: Workspace
  readonly #cache: string
  readonly #options: NetOptions
  readonly #thread: Thread
  /** Oldest first. */
  readonly #watches = new Map<string, Watch>()
  #queue: Promise<unknown> = Promise.resolve()
  #status: NetStatus = {}
  #lastSweep = 0
  #isClosed = false

  constructor(store: Store, workspace: Workspace, cache: string, options: NetOptions) {
    this.#store = store
    this.#workspace = workspace
    this.#cache = cache
    this.#options = options
    this.#thread = new Thread({
      cache,
      workspace: workspace.path,
      home: options.home,
      excluded: [store.home],
      mostFiles: options.mostFiles,
    })
  }

  get status(): NetStatus {
    return { ...this.#status, progress: this.#thread.progress }
  }

  get isIdle(): boolean {
    return this.#watches.size === 0
  }

  /** Makes the first pass, or catches up, ahead of any call. */
  prepare(limits: Limits): Promise<void> {
    const prepared = this.#inTurn(async () => {
      await this.#settleAbandoned()
      await this.#thread.ask('prepare', limits)
    })
    return prepared.then(() => this.#tidy())
  }

  /** Lists what the calls of a dead process lost. */
  recover(): Promise<void> {
    return this.#inTurn(() => this.#settleAbandoned())
  }

  /** Makes the copy current and starts watching. @throws TrashError if a named target cannot be kept. */
  begin(spec: WatchSpec, keeper: Keeper): Promise<Watch> {
    return this.#inTurn(async () => {
      await this.#settleAbandoned()
      const moved = keeper.entries.map((entry) => ({ path: entry.path, stored: storedPath(entry) }))
      const movedOutput = moved.length > 0 ? await this.#thread.ask('findOutput', { session: spec.session, moved }) : []
      await this.#sweep([...this.#watches.values()], { adding: spec })
      const { refusal, isWhole } = await this.#thread.ask('arm', spec)
      if (refusal) throw new TrashError(refusal)
      const watch = { spec, keeper, movedOutput, isWhole, isInBackground: false, kept: new Set<string>() }
      this.#watches.set(spec.id, watch)
      return watch
    })
  }

  /** Takes in what changed while the call had not yet started, as when it waited for approval. */
  catchUp(watch: Watch): Promise<void> {
    return this.#inTurn(async () => {
      await this.#sweep(
        [...this.#watches.values()].filter((other) => other !== watch),
        {},
      )
      await this.#thread.ask('arm', watch.spec)
    })
  }

  /** Files what the call has lost so far. With `how` "runs-on" the watch stays open, and `check` must follow again. */
  check(watch: Watch, how: 'completed' | 'stopped' | 'runs-on'): Promise<void> {
    const { id, session, named } = watch.spec
    const writer = { session, except: pathsNamed(named, 'overwrite') }
    const settle = async (): Promise<void> => {
      // Last in the list, it gets the losses that nothing else points to.
      const suspects = [...[...this.#watches.values()].filter((other) => other !== watch), watch]
      await this.#sweep(suspects, { writer: how === 'completed' ? writer : undefined }, watch)
      await this.#thread.ask('commit', how === 'runs-on' ? undefined : id)
    }
    const checked = this.#inTurn(async () => {
      try {
        // A new worker finds the watch on disk, so one that died has cost nothing.
        await settle().catch((error) => (codeOf(error) ? Promise.reject(error) : settle()))
      } finally {
        if (how === 'runs-on') watch.isInBackground = true
        else this.#watches.delete(id)
      }
    })
    return checked.finally(() => void this.#tidy())
  }

  /** Open watches stay on disk, for the next start. */
  async close(): Promise<void> {
    // A first pass may take long, and a crash at any moment is harmless.
    this.#isClosed = true
    await this.#thread.stop()
    await this.#queue
    await this.#thread.stop()
    giveUpCache(this.#cache)
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(() => (this.#isClosed ? Promise.reject(new Error('the net is closed')) : work()))
    this.#queue = result.then(
      () => (this.#status.failure = undefined),
      (error: Error) => (this.#status.failure = error instanceof TrashError ? undefined : error.message),
    )
    return result
  }

  async #tidy(): Promise<void> {
    const ticker = setInterval(this.#options.onChange, 500)
    const before = JSON.stringify(this.#status)
    const tidy = async (): Promise<void> => {
      // After a failure the copies of unsettled losses are still needed.
      if (this.#status.failure) throw new Error(this.#status.failure)
      this.#status.coverage = await this.#thread.ask('tidy')
    }
    await this.#inTurn(tidy).catch(() => undefined)
    clearInterval(ticker)
    if (before !== JSON.stringify(this.#status)) this.#options.onChange()
  }

  /** Watches that are open on disk but not here belong to a crash, or to a call that could not be settled. */
  async #settleAbandoned(): Promise<void> {
    if (!inspect(this.#cache)) await this.#thread.stop()
    const specs = (await this.#thread.ask('openWatches')).filter(({ id }) => !this.#watches.has(id))
    if (specs.length === 0) return
    const abandoned = specs.map((spec): Watch => {
      const keeper = this.#store.keeper(this.#store.journal(this.#workspace, spec.session), spec.location, spec.origin)
      return { spec, keeper, movedOutput: [], isWhole: true, isInBackground: false, kept: new Set() }
    })
    await this.#sweep([...this.#watches.values(), ...abandoned], {})
    for (const { id } of specs) await this.#thread.ask('commit', id)
  }

  async #sweep(suspects: Watch[], request: Omit<SweepRequest, 'judges'>, ending?: Watch): Promise<void> {
    const since = this.#lastSweep
    this.#lastSweep = Date.now()
    const losses = await this.#thread.ask('sweep', { ...request, judges: suspects.length > 0 })
    if (losses.length === 0) return
    try {
      const isAccountedFor = await this.#accountedFor(since, suspects)
      // With calls side by side nothing tells whose a change was, except that one of them named the path.
      const candidates = suspects
        .toReversed()
        .toSorted((a, b) => Number(a.isInBackground && a !== ending) - Number(b.isInBackground && b !== ending))
      const named = candidates.map(
        ({ spec }) => new Trees(spec.named.filter(({ effort }) => effort === 'all').map(({ path }) => path)),
      )
      const culpritOf = ({ path }: FoundLoss): Watch | undefined =>
        isAccountedFor(path) ? undefined : (candidates.find((_, at) => named[at]!.holds(path)) ?? candidates[0])
      const culprits = await mapYielding(losses, culpritOf)
      for (const [watch, own] of Map.groupBy(losses, (_, at) => culprits[at])) if (watch) await this.#keep(watch, own)
    } catch (error) {
      // The worker's tree has moved on, but the one on disk has not, so the next sweep finds these losses again.
      await this.#thread.stop()
      throw error
    }
  }

  /** The plugin's own work shows in a sweep too: moves, restores that replace, and the agent's file tools. */
  async #accountedFor(since: number, suspects: Watch[]): Promise<(path: string) => boolean> {
    const own = new Set(suspects.flatMap(({ keeper }) => keeper.entries))
    const isRecent = (entry: Entry): boolean =>
      own.has(entry) ? entry.state === 'pending' : since > 0 && entry.call.time >= since && entry.state !== 'released'
    const mayOverlap =
      suspects.length > 1 || suspects.some(({ isInBackground, spec }) => isInBackground || spec.origin.tool === 'run_code')
    const journals = await this.#store.journals(this.#workspace)
    const calls = journals.flatMap((journal) => [...journal.calls.values()].filter(({ time }) => since > 0 && time >= since))
    const paths = new Trees(
      [...own, ...calls.flatMap((call) => [...call.entries.values()])].filter(isRecent).map(({ path }) => path),
    )
    return (path) => paths.holds(path) || (mayOverlap && this.#options.isAsToolLeft(path))
  }

  async #keep({ spec, keeper, kept }: Watch, found: FoundLoss[]): Promise<void> {
    const unprotected = new Trees(spec.unprotected)
    const overwritten = new Trees(pathsNamed(spec.named, 'overwrite'))
    const deleted = new Trees(pathsNamed(spec.named, 'delete'))
    const isOutput = ({ path, reason, outputOf }: FoundLoss): boolean =>
      outputOf === spec.session && !overwritten.holds(path) && (reason === 'overwritten' || !deleted.holds(path))
    const losses = found.filter(({ path }) => !kept.has(path) && !unprotected.holds(path))
    const described = losses.map((loss) => ({
      path: loss.path,
      kind: loss.kind,
      reason: loss.reason,
      size: loss.size,
      why: loss.why,
      isOutput: isOutput(loss) || undefined,
    }))
    await keeper.adopt(described, (drafts) =>
      this.#thread.ask(
        'extract',
        drafts.map(({ at, draft }) => ({ id: losses[at]!.id, to: draft })),
      ),
    )
    for (const { path } of losses) kept.add(path)
  }
}
