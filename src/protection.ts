/** Carries out a plan around one call: keep before it runs, and settle after. It does not know DSH. */
import { once } from 'node:events'
import { limitsOf, locationOf, unprotectedOf } from './circumstances.ts'
import { pathsNamed } from './command/reading.ts'
import { causeOf, TrashError } from './base/errors.ts'
import { inspect } from './base/files.ts'
import { isWithin, Trees } from './base/paths.ts'
import type { Net, Watch } from './net/net.ts'
import type { Nets } from './net/nets.ts'
import type { NetPlan, Plan } from './policy/decide.ts'
import { spare } from './store/spare.ts'
import type { Entry } from './store/journal.ts'
import type { Keeper } from './store/keeper.ts'
import { newToken } from './store/owner.ts'
import type { Origin } from './store/records.ts'
import type { RestoreOutcome } from './store/restore.ts'
import { measure } from './store/survey.ts'
import type { SessionTrash } from './trash.ts'
import { REPLACE_TOOL } from './user-restore.ts'

export type Ending = Parameters<Net['check']>[1]

export class Protection {
  /** Why the call runs with no net under it, or was not settled. */
  failure: string | undefined
  readonly trash: SessionTrash
  readonly #nets: Nets
  readonly #origin: Origin
  readonly #keeper: Keeper
  readonly #spared: string[]
  #watching: { net: Net; watch: Watch } | undefined
  readonly #reported = new Set<Entry>()

  /** `spared` are the paths that the user has chosen to keep in a review. */
  constructor(trash: SessionTrash, nets: Nets, origin: Origin, spared: string[] = []) {
    this.#spared = spared
    this.trash = trash
    this.#nets = nets
    this.#origin = origin
    this.#keeper = trash.keeper(origin)
  }

  /** `settle` must follow, also on failure. @throws TrashError if the call must not run. */
  async keep({ move, copy, net }: Plan, signal?: AbortSignal): Promise<void> {
    try {
      await this.#keeper.copy(copy, 'deleted')
      await this.#keeper.move(move)
    } catch (error) {
      throw cannotKeep(error)
    }
    if (!net) return
    const watching = this.#watch(net)
    // The first pass over a large workspace must not keep the user from stopping the call.
    const stop = new AbortController()
    const isAborted =
      signal &&
      (signal.aborted ||
        once(signal, 'abort', { signal: stop.signal }).then(
          () => true,
          () => false,
        ))
    try {
      if (await Promise.race([watching.then(() => false), ...(isAborted ? [isAborted] : [])])) {
        void watching.then(
          () => this.settle('stopped'),
          () => undefined,
        )
      }
    } finally {
      stop.abort()
    }
  }

  /** Takes in what changed while the call waited for approval. */
  async catchUp(): Promise<void> {
    await this.#watching?.net.catchUp(this.#watching.watch)
  }

  /** Returns the entries that are new since the last time. With "runs-on" it must be called again. */
  async settle(how: Ending = 'completed'): Promise<Entry[]> {
    const watching = this.#watching
    if (how !== 'runs-on') this.#watching = undefined
    try {
      await watching?.net.check(watching.watch, how)
    } catch (error) {
      this.failure = causeOf(error)
    }
    const entries = (await this.#keeper.settle()).filter((entry) => !this.#reported.has(entry))
    for (const entry of entries) this.#reported.add(entry)
    if (watching) await this.#markRebuilt(watching.watch, entries)
    return entries
  }

  /** Puts the spared paths back out of `entries`. */
  async spare(entries: Entry[]): Promise<RestoreOutcome[]> {
    if (this.#spared.length === 0) return []
    return spare(this.#spared, entries, this.trash.keeper({ tool: REPLACE_TOOL, label: '' }))
  }

  /** Keeps replaced output within its budget. */
  async trimOutput(): Promise<void> {
    await measure(this.#keeper.entries.filter(({ isOutput }) => isOutput))
    await this.#nets.trimOutput(this.trash.journal.workspace, limitsOf(this.trash).budget)
  }

  async #watch({ named, folders, mustCover, mustCoverAll }: NetPlan): Promise<void> {
    const { journal, settings } = this.trash
    const spec = {
      ...limitsOf(this.trash),
      id: newToken(),
      // What is spared must have a copy, even where the net would skip it or the settings leave it unprotected.
      named: [...named, ...this.#spared.map((path) => ({ path, kind: 'delete', effort: 'all' }) as const)],
      folders,
      unprotected: unprotectedOf(this.trash).filter(
        (root) => !this.#spared.some((path) => isWithin(root, path) || isWithin(path, root)),
      ),
      session: journal.session,
      origin: this.#origin,
      location: locationOf(settings),
    }
    try {
      const net = await this.#nets.of(journal.workspace)
      this.#watching = { net, watch: await net.begin(spec, this.#keeper) }
    } catch (error) {
      if (mustCover || error instanceof TrashError) throw cannotKeep(error)
      this.failure = causeOf(error)
    }
    if (mustCoverAll && !this.#watching?.watch.isWhole) {
      throw new TrashError(
        'This workspace is too large to copy whole, and the command does not say which files it deletes. Write the paths out.',
      )
    }
  }

  /** `rm -rf dist && npm run build` replaces output just as a build that empties `dist` itself does. */
  async #markRebuilt({ movedOutput, spec }: Watch, entries: Entry[]): Promise<void> {
    const written = new Trees(pathsNamed(spec.named, 'overwrite'))
    const output = new Set(movedOutput)
    const rebuilt = entries.filter(
      ({ path, state }) => state === 'kept' && output.has(path) && inspect(path) && !written.holds(path),
    )
    await this.trash.journal.change(
      rebuilt.map((entry) => ({ entry, state: 'kept', isOutput: true })),
      { durable: false },
    )
  }
}

function cannotKeep(error: unknown): TrashError {
  const advice = 'Ask the user, who can free some space or change the trash settings.'
  return new TrashError(`The files at stake cannot be kept: ${causeOf(error)}. ${advice}`, { cause: error })
}
