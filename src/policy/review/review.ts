/** One deletion that waits for the user: the scan of its targets, and their answer. */
import type { Worker } from 'node:worker_threads'
import { startThread, stopThread } from '../../base/threads.ts'
import type { ReviewState } from './view.ts'
import { shortPath } from '../../base/paths.ts'
import { needsKeeping } from '../decide.ts'
import type { Hit, Reach } from '../reach.ts'
import type { Policy } from '../policy.ts'
import { counted, formatSize, nameSome } from '../../base/text.ts'
import type { ScanReport, ScanRequest } from './protocol.ts'
import { ReviewTree } from './tree.ts'

const LONGEST_SCAN_MS = 5000

export interface Subject extends ScanRequest {
  /** The deletions whose targets cannot be known, as written. */
  unknown: string[]
}

/** What there is to review, if anything. */
export function subjectOf(reaches: Reach[], policy: Policy): Subject | undefined {
  if (!policy.isReviewed) return undefined
  const subject: Subject = { targets: [], searches: [], unknown: [] }
  let isAnythingThere = false
  for (const reach of reaches.filter((each) => each.effect.kind === 'delete' && needsKeeping(each, policy))) {
    const {
      effect: { search, source, plain },
      hits,
      isAnywhere,
    } = reach
    const open = hits.filter(({ place, isIfEmpty }) => !isIfEmpty && !policy.unprotected.holds(place))
    // Only at the start of a command is a missing target sure to stay missing.
    isAnythingThere ||= !plain || open.some(({ stats }) => stats)
    // Some of one file is that file. Anything may be at a missing path by the time that it is deleted.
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
        .on('error', () => end('incomplete'))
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

  /** For a user who has no browser. */
  get summary(): string {
    const {
      scan,
      unknown,
      totals: { files, bytes, unsaved },
    } = this.state
    const names = nameSome(this.tree.targets().map((path) => shortPath(this.#workspace, path)))
    return [
      files === 0 && unknown.length > 0
        ? ''
        : `This would delete ${scan === 'complete' && unknown.length === 0 ? '' : 'at least '}${counted(files, 'file')} (${formatSize(bytes)})${names && `: ${names}`}.`,
      unsaved > 0 ? `Git could not bring back ${unsaved.toLocaleString('en')} of them.` : '',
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
