/** One deletion that waits for the user: the scan of its targets, and their answer. */
import { join } from 'node:path'
import type { Worker } from 'node:worker_threads'
import { logFailure } from '../../base/debug-log.ts'
import { inspect, namesIn } from '../../base/files.ts'
import { ancestors, isWithin, shortPath } from '../../base/paths.ts'
import { counted, formatCount, formatSize, nameSome } from '../../base/text.ts'
import { startThread, stopThread } from '../../base/threads.ts'
import { deletionsIn } from '../decide.ts'
import type { Policy } from '../policy.ts'
import type { Hit, Reach } from '../reach.ts'
import type { ReviewScan, ScanReport } from './scanner.ts'
import { ReviewTree, scannedOf } from './tree.ts'
import type { ReviewState } from './view.ts'

const LONGEST_SCAN_MS = 5000

export interface Subject extends ReviewScan {
  /** The deletions whose targets cannot be known, as written. */
  unknown: string[]
}

/** What there is to review, if anything. */
export function subjectOf(reaches: Reach[], policy: Policy): Subject | undefined {
  const subject: Subject = { targets: [], searches: [], unknown: [] }
  let isAnythingThere = false
  for (const { effect, hits, isAnywhere } of deletionsIn(reaches, policy)) {
    const { search, source, plain } = effect
    const open = hits.filter(({ place, isIfEmpty }) => !isIfEmpty && !policy.unprotected.holds(place))
    // Only at the start of a command is a missing target sure to stay missing.
    isAnythingThere ||= !plain || open.some(({ stats }) => stats)
    // Unclear is a folder of which only a part goes, and a missing path that the command may fill before it deletes it.
    const isUnclear = ({ depth, stats }: Hit): boolean => (stats ? depth === 'some' && stats.isDirectory() : !plain)
    if (search) subject.searches.push({ search, source })
    else if (isAnywhere || open.some(isUnclear)) subject.unknown.push(source)
    for (const hit of search ? [] : open.filter((each) => !isUnclear(each))) {
      subject.targets.push({ path: hit.place, depth: hit.depth === 'some' ? 'file' : hit.depth })
    }
  }
  return isAnythingThere ? subject : undefined
}

export class Review {
  readonly id: string = crypto.randomUUID()
  readonly tree: ReviewTree
  /** Resolves when the scan has ended or run out of time. */
  readonly scanned: Promise<void>
  readonly #command: string
  readonly #workspace: string
  readonly #unknown: Set<string>
  readonly #worker: Worker
  /** The folders that are kept with all that is in them, whether the tree lists it or not. */
  readonly #keptWhole = new Set<string>()
  #scan: ReviewState['scan'] = 'running'

  constructor(
    { unknown, ...request }: Subject,
    command: string,
    workspace: string,
    onChange: () => void,
    longestScan: number = LONGEST_SCAN_MS,
  ) {
    this.#command = command
    this.#workspace = workspace
    this.#unknown = new Set(unknown)
    this.tree = new ReviewTree(workspace)
    this.#worker = startThread('scanner', import.meta.url, { workerData: request })
    this.scanned = new Promise((resolve) => {
      const end = (how: ReviewState['scan']): void => {
        if (this.#scan === 'running') this.#scan = how
        clearTimeout(timer)
        this.close()
        onChange()
        resolve()
      }
      const timer = setTimeout(end, longestScan, 'incomplete')
      this.#worker
        .on('error', (error) => logFailure('scanning for a review', error))
        .on('exit', () => end('incomplete'))
        .on('message', (report: ScanReport) => {
          if ('done' in report) return end('complete')
          if ('found' in report) this.tree.add(report.found)
          else this.#unknown.add(report.unknown)
          return onChange()
        })
    })
  }

  get state(): ReviewState {
    return { id: this.id, command: this.#command, scan: this.#scan, unknown: [...this.#unknown], totals: this.tree.totals }
  }

  /**
   * Keeps what is at `path` on the disk. The tree need not have it, since a command can delete more than can be foreseen.
   * @returns false if nothing is there.
   */
  keepPlace(path: string): boolean {
    if (isWithin(path, this.#workspace)) {
      this.#keepContent(this.#workspace)
      for (const target of this.tree.targets()) if (isWithin(path, target)) this.tree.keep(target, true)
      return true
    }
    const stats = inspect(path)
    if (!stats) return false
    if (!this.tree.isTarget(path)) this.tree.add([{ ...scannedOf(path, stats), isClosed: stats.isDirectory() }])
    if (stats.isDirectory()) this.#keptWhole.add(path)
    return this.tree.keep(path, true)
  }

  /** Unticks or ticks a row. @returns false if there is no such row. */
  keepRow(path: string, isKept: boolean): boolean {
    const isListComplete = this.#scan === 'complete' && this.#unknown.size === 0
    if (isKept) return (!isListComplete && this.keepPlace(path)) || this.tree.keep(path, true)
    // The rest of a folder stays kept when one thing in it is given up.
    for (const folder of [...ancestors(path)].toReversed()) if (this.#keptWhole.delete(folder)) this.#keepContent(folder)
    for (const folder of this.#keptWhole) if (isWithin(path, folder)) this.#keptWhole.delete(folder)
    return this.tree.keep(path, false)
  }

  #keepContent(folder: string): void {
    // A commit in the same command must stand, so a repository is kept only if it is to be deleted.
    for (const name of namesIn(folder)) {
      if (name !== '.git' || this.tree.isTarget(join(folder, name))) this.keepPlace(join(folder, name))
    }
  }

  /** For a user who has no browser. */
  get summary(): string {
    const { scan, unknown, totals } = this.state
    const { files, bytes, unsaved } = totals
    const names = nameSome(this.tree.targets().map((path) => shortPath(this.#workspace, path)))
    return [
      files === 0 && unknown.length > 0
        ? ''
        : `This would delete ${scan === 'complete' && unknown.length === 0 ? '' : 'at least '}${counted(files, 'file')} (${formatSize(bytes)})${names && `: ${names}`}.`,
      unsaved > 0 ? `Git could not bring back ${formatCount(unsaved)} of them.` : '',
      unknown.length > 0 ? `The targets of ${nameSome(unknown)} cannot be known beforehand.` : '',
      'What is deleted goes to the trash.',
    ]
      .filter(Boolean)
      .join(' ')
  }

  close(): void {
    void stopThread(this.#worker)
  }
}
