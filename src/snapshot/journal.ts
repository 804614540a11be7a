/** The journal says where a scan has to look, so that a call costs time only for what it changed. */
import { readFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { inspectIfAllowed } from '../base/files.ts'
import { sumOf } from '../base/lists.ts'
import { ancestors, Trees } from '../base/paths.ts'
import type { Finding } from '../store/finding.ts'
import { type Cover, namesLeadingTo } from './cover.ts'
import { Due, type Guide, Hints } from './hints.ts'
import { Mounts } from './mounts.ts'
import type { Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'
import { Watches } from './watches.ts'

export interface JournalLimits {
  /** With fewer paths a full scan takes a few milliseconds, and misses nothing. */
  fewestPaths: number
  mostWatches: number
  /** How long scans stay full after the watches have run out or failed. */
  pauseMs: number
}

/** The user's editor and other sessions need watches too. */
const SHARE_OF_WATCHES = 1 / 4

export function usualLimits(): JournalLimits {
  const most = attempt('reading the limit of watches', () => readFileSync('/proc/sys/fs/inotify/max_user_watches', 'latin1'))
  return { fewestPaths: 1000, mostWatches: Number(most ?? 0) * SHARE_OF_WATCHES, pauseMs: 300_000 }
}

/** Beyond twice the folders and this many more, most watches are of folders that have gone. */
const SPARE_WATCHES = 2000
/** The most files that stay due because they once changed with no event. */
const MOST_SILENT = 1000
/** With more due than this and a quarter of all paths, a full scan is quicker. */
const MANY_DUE = 1000
/** Looking again at more than these is a backlog. This many files take about a millisecond. */
const FEW_FILES = 200
const FEW_FOLDERS = 10
const PATHS_PER_SLICE = 400

/** What a scan of the whole cover asks of the journal. */
export interface JournalRequest {
  cover: Cover
  /** The roots that stay in the cover between calls. */
  lasting: string[]
  /** Without it, the scan is a full one. With it, the scan also looks at these paths. */
  quickWith?: string[]
}

/**
 * Watches the covered folders of one workspace, on Linux. It is a hint, and the scan is the truth. A quick scan is a full
 * one that passes over what a watch vouches for, and after any doubt it passes over nothing.
 *
 * Two kinds of write raise no event: one through `mmap`, and one through a hard link in a folder with no watch. So files
 * with several names and likely databases are always due, and `sweep` finds the rest between calls.
 */
export class Journal {
  finding: Finding = 'small'
  readonly #limits: JournalLimits
  #watches: Watches | undefined
  #mounts: Mounts | undefined
  #due = new Due()
  /** The snapshot that the events continue. Without it, the next scan is a full one. */
  #snapshot: Snapshot | undefined
  #cover: Cover | undefined
  #frozen: Iterable<string> = []
  #linked = new Set<number>()
  /** The files that have changed with no event before, the most recent last. */
  readonly #silent = new Set<string>()
  /** As the last full scan found it. */
  #size = { folders: 0, paths: 0 }
  #pausedUntil = 0
  #hasBacklog = false

  constructor(limits: JournalLimits) {
    this.#limits = limits
  }

  get isWatching(): boolean {
    return this.#watches !== undefined
  }

  /** Whether the next scan has much to look at again, which had better be done before a call waits for it. */
  get hasBacklog(): boolean {
    return this.isWatching && this.#hasBacklog
  }

  /** Whether it knows what has changed since `snapshot` was brought up to date. If not, a full scan has to follow. */
  continues(snapshot: Snapshot): boolean {
    return this.#snapshot === snapshot
  }

  /**
   * Call it for every scan, also for one of single paths. Wherever its cover differs from the last one, and wherever the
   * last scan passed over a frozen path, the snapshot may be wrong with no event. So those places become due.
   */
  noteCover(cover: Cover, frozen: Iterable<string>): void {
    const differences = this.#cover?.differencesFrom(cover)
    if (!differences || !this.#watches) this.#snapshot = undefined
    else for (const paths of [differences, this.#frozen]) for (const path of paths) this.#due.trees.add(path)
    this.#cover = cover
    this.#frozen = frozen
  }

  /** Call it as a scan of the whole cover begins, and `finish` once that is over. */
  hintsFor(snapshot: Snapshot, { cover, lasting, quickWith }: JournalRequest): Hints | undefined {
    const time = this.#readEvents()
    if (performance.now() < this.#pausedUntil) return undefined
    const earlier = this.#mounts
    const mounts = (this.#mounts = earlier?.isCurrent ? earlier : new Mounts())
    const isContinued = this.#snapshot === snapshot && earlier?.isSameAround(cover.tops, mounts)
    const guide = quickWith && isContinued ? this.#guideTo(cover, [...quickWith, ...mounts.points]) : undefined
    this.#snapshot = undefined
    return new Hints({ guide, lasting: new Trees(lasting), watches: this.#watches, mounts, time })
  }

  finish(snapshot: Snapshot, hints: Hints): void {
    const { due, wanted, linked, folders, racy, isQuick } = hints
    // A file's older names may lie anywhere, and have been written through the new one.
    const hasNewLink = isQuick && !linked.isSubsetOf(this.#linked)
    this.#due = due
    this.#linked = linked
    if (!isQuick) this.#size = { folders: folders.length, paths: sumOf(folders, ({ children }) => children.size) }
    if (!this.#watches) this.finding = this.#findingFor(due)
    if (this.finding !== 'journal') return
    const watches = (this.#watches ??= new Watches())
    const most = Math.min(this.#limits.mostWatches, 2 * Math.max(this.#size.folders, folders.length) + SPARE_WATCHES)
    if (watches.count + wanted.length > most) return this.close()
    watches.add(wanted)
    this.#snapshot = hasNewLink ? undefined : snapshot
    const namesFolder = this.#cover?.namedPaths.some((path) => snapshot.find(path)?.children?.size) ?? false
    this.#hasBacklog = wanted.length > FEW_FOLDERS || racy > FEW_FILES || namesFolder
  }

  /**
   * Compares what is in the watched folders with the snapshot, and yields often. It needs no lock, since it records
   * nothing. Returns whether a scan is needed: something has changed with no event, or before the time `before`.
   */
  *sweep(before: number): Generator<void, boolean> {
    const snapshot = this.#snapshot
    const changed: Node[] = []
    let isOverdue = false
    let count = 0
    for (const path of this.#watches?.paths() ?? []) {
      const folder = snapshot?.find(path)
      if (!folder?.children) continue
      for (const node of [folder, ...folder.children.values().filter(({ children }) => !children)]) {
        const stats = inspectIfAllowed(node.path)
        if (!stats || !node.matches(stats)) {
          changed.push(node)
          isOverdue ||= stats !== undefined && stats.ctimeMs < before && snapshot?.find(node.path) === node
        }
        if (++count % PATHS_PER_SLICE === 0) yield
      }
    }
    this.#readEvents()
    if (!snapshot || snapshot !== this.#snapshot) return true
    const unexplained = this.#unexplainedAmong(changed, snapshot)
    for (const { path, children } of unexplained) {
      if (children) this.close()
      else this.#silent.add(path)
    }
    for (const path of this.#silent) if (this.#silent.size > MOST_SILENT && this.#silent.delete(path)) this.#due.paths.add(path)
    return isOverdue || unexplained.length > 0
  }

  /** Lets go of all watches. The next scan is a full one, and starts anew. */
  close(): void {
    this.#watches?.close()
    this.#watches = undefined
    this.#snapshot = undefined
  }

  #findingFor({ paths: unwatched }: Due): Finding {
    const { folders, paths } = this.#size
    if (folders > this.#limits.mostWatches) return 'out-of-watches'
    if (folders > 0 && paths >= this.#limits.fewestPaths) return 'journal'
    return folders === 0 && unwatched.size > 0 ? 'filesystem' : 'small'
  }

  /** Makes due what has had an event. Returns the time up to which that is complete. */
  #readEvents(): number | undefined {
    const events = this.#watches?.events()
    if (typeof events === 'object') {
      for (const path of events.paths) this.#due.paths.add(path)
      for (const path of events.folders) this.#due.trees.add(path)
      return events.time
    }
    this.close()
    if (events === 'out-of-watches' || events === 'failed') {
      this.finding = events
      this.#pausedUntil = performance.now() + this.#limits.pauseMs
    }
    return undefined
  }

  #guideTo(cover: Cover, more: string[]): Guide | undefined {
    const { paths, trees } = this.#due
    if (paths.size + trees.size > MANY_DUE + this.#size.paths / 4) return undefined
    return { names: namesLeadingTo([...paths, ...trees, ...this.#silent, ...more, ...cover.tops]), trees }
  }

  /** Those of `nodes` that still differ from the disk, although nothing has made them due. */
  #unexplainedAmong(nodes: Node[], snapshot: Snapshot): Node[] {
    if (nodes.length === 0) return []
    const { paths, trees } = this.#due
    const withEvent = new Set(paths.values().map(dirname))
    const isDue = ({ path, children }: Node): boolean =>
      trees.has(path) ||
      paths.has(path) ||
      (children ? withEvent.has(path) : this.#silent.has(path)) ||
      ancestors(path).some((folder) => trees.has(folder))
    return nodes.filter((node) => {
      if (snapshot.find(node.path) !== node || isDue(node)) return false
      // A scan between two slices may have brought a folder up to date.
      const stats = inspectIfAllowed(node.path)
      return !stats || !node.matches(stats)
    })
  }
}
