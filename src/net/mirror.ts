/** The private copy of one workspace. It lives in the worker, and takes one request at a time. */
import { readdirSync, utimesSync } from 'node:fs'
import { join } from 'node:path'
import { causeOf, DISK_FULL, hasCode, unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { isWithin, outermost, Trees } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { MB } from '../store/space.ts'
import { Capture, type Urgency } from './capture.ts'
import { Copies, isLinked } from './copies.ts'
import { Cover, projectOf } from './cover.ts'
import { describeForest, settleEfforts } from './extent.ts'
import { Extractor } from './extract.ts'
import { Held } from './held.ts'
import { findNode, IndexLog, newGeneration } from './index-log.ts'
import { findLosses, likeness, type Lost } from './losses.ts'
import { type Forest, isInGit, type Node, walkForest } from './node.ts'
import {
  type Armed,
  type Coverage,
  type FoundLoss,
  type Limits,
  Pulse,
  type Requests,
  type Setup,
  type SweepRequest,
  type WatchSpec,
} from './protocol.ts'
import { type Changes, scan } from './scan.ts'
import { Scouts } from './scouts.ts'
import { readWatches, removeWatch, writeWatch } from './watch-files.ts'

const MOST_PROJECTS = 4

/** A watch as it is stored, with the roots that were standing for it. */
type OpenWatch = WatchSpec & { projects?: string[] }

export class Mirror implements Requests {
  readonly #setup: Setup
  readonly #pulse: Int32Array
  readonly #log: IndexLog
  readonly #forest: Forest
  readonly #copies: Copies
  readonly #capture: Capture
  readonly #held = new Held()
  readonly #scouts = new Scouts()
  readonly #extractor: Extractor
  readonly #watches: Map<string, OpenWatch>
  #limits: Limits = { budget: 0, skip: [] }
  /** Set where the workspace is too large to cover whole. The last one is the most recent. */
  #projects: string[] | undefined
  #overflow: Changes['overflow']
  /** What the last sweep took out of the tree. Its copies are kept until the commit. */
  #leaving: Node[] = []
  #lost: Node[] = []
  #coverage: Pick<Coverage, 'files' | 'gaps'> | undefined
  #hasExtras = false

  constructor(setup: Setup) {
    this.#setup = setup
    this.#pulse = new Int32Array(setup.pulse)
    this.#log = new IndexLog(setup.cache)
    this.#forest = this.#log.forest
    this.#copies = new Copies(setup.cache, this.#log.generation, walkForest(this.#forest), this.#step)
    this.#capture = new Capture(setup.cache, this.#forest, this.#copies, this.#pulse)
    this.#extractor = new Extractor(this.#copies, this.#held)
    for (const node of walkForest(this.#forest)) {
      if (node.kind === 'file' && node.copy === undefined) this.#capture.waiting.add(node)
    }
    this.#watches = new Map(readWatches(setup.cache).map((watch) => [watch.id, watch]))
    const projects = [...this.#watches.values()].map((watch) => watch.projects).filter((each) => each !== undefined)
    this.#projects = projects.length > 0 || isWithin(setup.workspace, setup.home) ? projects.flat() : undefined
    utimesSync(setup.cache, new Date(), new Date())
  }

  openWatches(): WatchSpec[] {
    return [...this.#watches.values()]
  }

  async prepare(limits: Limits): Promise<void> {
    if (this.#watches.size > 0) return
    this.#limits = limits
    this.sweep({ judges: false })
    if (this.#narrow([])) this.sweep({ judges: false })
    this.commit()
  }

  findOutput({ session, moved }: Parameters<Requests['findOutput']>[0]): string[] {
    const isAsWritten = (node: Node, path: string): boolean => {
      const stats = inspect(path)
      if (!node.children) return node.writer === session && stats?.size === node.size && Math.abs(stats.mtimeMs - node.mtime) < 1
      if (!node.isListed || !stats?.isDirectory() || readdirSync(raw(path)).length !== node.children.size) return false
      return [...node.children].every(([name, child]) => isAsWritten(child, join(path, name)))
    }
    return moved
      .filter(({ path, stored }) => findNode(this.#forest, path) && isAsWritten(findNode(this.#forest, path)!, stored))
      .map(({ path }) => path)
  }

  sweep({ judges, adding, writer }: SweepRequest): FoundLoss[] {
    if (adding) {
      this.#limits = adding
      this.#addProjects(adding.folders)
    }
    const { replaced, added } = this.#scan(adding)
    const { different = [], kept = [] } = Object.groupBy(replaced, ({ old, now }) =>
      this.#carryOver(old, now, judges) === 'different' ? 'different' : 'kept',
    )
    const namedInGit = new Trees(
      [...this.#watches.values()].flatMap(({ named }) => named.map(({ path }) => path).filter(isInGit)),
    )
    const isTop = (path: string): boolean => isWithin(path, this.#setup.workspace)
    const { losses, renamed } = findLosses(judges ? different : [], added, this.#copies, namedInGit, isTop)

    const carried = new Set(kept.map(({ now }) => now))
    const except = new Trees(writer?.except)
    for (const node of added) {
      if (renamed.has(node)) node.writer = renamed.get(node)!.writer
      else if (writer && !carried.has(node) && !except.holds(node.path)) node.writer = writer.session
      if (node.kind === 'file' && node.copy === undefined) this.#capture.waiting.add(node)
    }
    return losses.flatMap((lost) => this.#describe(lost))
  }

  async extract(items: { id: number; to: string }[]): Promise<(string | undefined)[]> {
    const failures: (string | undefined)[] = []
    for (const { id, to } of items) {
      try {
        failures.push(void this.#extractor.extract(this.#lost[id]!, to))
      } catch (error) {
        await removeTree(to)
        if (hasCode(error, ...DISK_FULL)) throw error
        failures.push(causeOf(error))
      }
    }
    return failures
  }

  commit(closing?: string): void {
    // Before any copy goes: the index on disk must not refer to it any more.
    this.#flush()
    for (const root of this.#leaving) {
      for (const node of root.walk()) {
        this.#copies.release(node)
        this.#held.release(node)
      }
    }
    ;[this.#leaving, this.#lost] = [[], []]
    if (closing === undefined) return
    this.#hasExtras ||= Boolean(this.#watches.get(closing)?.named.length)
    this.#watches.delete(closing)
    removeWatch(this.#setup.cache, closing)
    if (this.#watches.size === 0) this.#held.releaseAll()
  }

  async arm(given: WatchSpec): Promise<Armed> {
    const isNarrowed = this.#narrow(given.folders)
    const spec = { ...given, named: settleEfforts(given.named, this.#forest, this.#roots()), projects: this.#projects }
    const inFull = ({ named }: WatchSpec): number => named.filter(({ effort }) => effort === 'all').length
    if (isNarrowed || inFull(spec) > inFull(given)) this.sweep({ judges: false, adding: spec })
    this.commit()

    const tooMany = this.#overflow === 'named' && spec.named.some(({ kind }) => kind === 'delete')
    this.#watches.set(spec.id, spec)
    const refusal = tooMany
      ? `it names more than ${this.#setup.mostFiles.toLocaleString('en')} files, too many to copy (safety_remove can move them)`
      : await this.#copyWaiting()
    if (refusal) {
      this.commit(spec.id)
    } else {
      this.#held.hold(this.#capture.waiting)
      // On a full disk the call is still covered, only not across a crash.
      unless(DISK_FULL, () => writeWatch(this.#setup.cache, spec))
    }
    return { refusal, isWhole: this.#projects === undefined && !this.#overflow }
  }

  async tidy(): Promise<Coverage> {
    const { budget } = this.#limits
    const copies = this.#copies
    if (this.#hasExtras && this.#watches.size === 0) this.#dropExtras()
    await this.#copyWaiting()
    this.#scouts.brief(this.#forest)
    const isWasteful =
      copies.garbage > Math.max(8 * MB, copies.live) ||
      (copies.garbage > budget / 20 && copies.live + copies.garbage > budget * 0.95)
    const coverage = (this.#coverage ??= describeForest(this.#forest))
    if (isWasteful || this.#log.length > 20_000 + 8 * coverage.files) {
      const generation = newGeneration()
      unless(DISK_FULL, () =>
        copies.compact([...walkForest(this.#forest)], this.#log.generation, generation, () => this.#log.rewrite(generation)),
      )
    }
    return { ...coverage, projects: this.#projects, bytes: copies.live + copies.garbage, budget }
  }

  readonly #step = (): void => void this.#pulse[Pulse.steps]!++

  #roots(): string[] {
    return this.#projects
      ? outermost([...this.#projects, ...[...this.#watches.values()].flatMap(({ projects = [] }) => projects)])
      : [this.#setup.workspace]
  }

  #addProjects(folders: string[]): void {
    if (!this.#projects) return
    const { workspace, home } = this.#setup
    const used = folders
      .flatMap((folder) => projectOf(folder, isWithin(home, folder) && isWithin(workspace, home) ? home : workspace) ?? [])
      .filter((project) => !isWithin(project, home))
    this.#projects = [...new Set([...this.#projects.filter((project) => !used.includes(project)), ...used])].slice(
      -Math.max(MOST_PROJECTS, used.length),
    )
  }

  /** Gives up on covering a workspace whole once it has proved too large, and no running call counts on it. */
  #narrow(folders: string[]): boolean {
    if (this.#overflow !== 'standing' || this.#projects || this.#watches.size > 0) return false
    this.#projects = []
    this.#addProjects(folders)
    return true
  }

  #scan(adding?: WatchSpec, isBlind: boolean = false): Changes {
    const { excluded, mostFiles } = this.#setup
    const watches = [...this.#watches.values(), ...(adding ? [adding] : [])]
    const named = watches.flatMap((watch) => watch.named.filter(({ effort }) => effort === 'all'))
    const cover = new Cover(
      this.#roots(),
      named,
      (watches.length > 0 ? watches : [this.#limits]).map(({ skip }) => skip),
      excluded,
    )
    const changes = scan(this.#forest, {
      cover,
      mostFiles,
      maySkipMore: this.#watches.size === 0,
      isBlind,
      scouts: this.#scouts,
      onStep: this.#step,
    })
    if (!isBlind) this.#overflow = changes.overflow

    const leaving = [...changes.replaced.map(({ old }) => old), ...changes.dropped]
    for (const root of leaving) {
      this.#leaving.push(root)
      this.#log.remove(root)
      for (const node of root.walk()) this.#capture.waiting.delete(node)
    }
    for (const node of [...changes.restamped, ...changes.added]) this.#log.set(node)
    if (leaving.length + changes.added.length > 0) this.#coverage = undefined
    return changes
  }

  /** Hands the copy of `old` on to `now` if their bytes are the same. */
  #carryOver(old: Node, now: Node | undefined, judges: boolean): ReturnType<typeof likeness> {
    if (old.children || !now || (!judges && old.size !== now.size)) return 'different'
    const found = likeness(old, now, this.#copies)
    if (found !== 'different' && (judges || found === 'same')) now.writer = old.writer
    if (found === 'same' && !(isLinked(old) && old.ino !== now.ino)) [now.copy, old.copy] = [old.copy, undefined]
    return found
  }

  /** The loss itself, and each part of a folder that has no copy. */
  #describe({ node: root, reason, outputOf }: Lost): FoundLoss[] {
    const id = this.#lost.push(root) - 1
    const lossOf = (node: Node, size?: number): FoundLoss => ({
      id,
      path: node.path,
      kind: node.kind,
      reason,
      size,
      why: this.#extractor.whyMissing(node),
      outputOf,
    })
    const missing = root
      .walk()
      .filter(
        (node) => node !== root && node.kind !== 'special' && !node.children && this.#extractor.whyMissing(node) !== undefined,
      )
      .toArray()
    const sizeOf = (nodes: Iterable<Node>): number =>
      Iterator.from(nodes).reduce((sum, node) => sum + (node.kind === 'file' ? node.size : 0), 0)
    return [lossOf(root, sizeOf(root.walk()) - sizeOf(missing)), ...missing.map((node) => lossOf(node, node.size))]
  }

  async #copyWaiting(): Promise<string | undefined> {
    const watches = [...this.#watches.values()]
    const namedFor = (kind: string): Trees =>
      new Trees(
        watches.flatMap(({ named }) =>
          named.filter((each) => each.kind === kind && each.effort === 'all' && !each.only).map(({ path }) => path),
        ),
      )
    const [overwritten, deleted] = [namedFor('overwrite'), namedFor('delete')]
    const urgencyOf: Urgency = ({ path }) => (overwritten.holds(path) ? 'overwrite' : deleted.holds(path) ? 'delete' : undefined)
    const budget = Math.max(this.#limits.budget, ...watches.map((watch) => watch.budget))
    const refusal = await this.#capture.run(budget, urgencyOf, (node) => this.#changed(node))
    this.#flush()
    return refusal
  }

  /** Lets go of what was covered, or copied beyond the budget, only because a call named it. */
  #dropExtras(): void {
    this.#hasExtras = false
    this.#scan(undefined, true)
    this.commit()
    for (const node of walkForest(this.#forest)) {
      if (isLinked(node) || (typeof node.copy === 'string' && this.#copies.live > this.#limits.budget)) {
        this.#changed(this.#capture.evict(node))
      }
    }
  }

  #changed(node: Node): void {
    this.#log.set(node)
    this.#coverage = undefined
  }

  /** On a full disk the tree in memory stays right, and the log is written anew when there is room. */
  #flush(): void {
    unless(DISK_FULL, () => {
      this.#copies.sync()
      this.#log.flush()
    })
  }
}
