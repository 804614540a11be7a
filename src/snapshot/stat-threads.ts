/**
 * Threads that look at files from the far end of the tree while a scan works from the near end. The scan never waits
 * for them, and takes only what they saw after it began, so a slow or dead thread costs time and nothing else.
 */
import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import { startHelper, stopThread } from '../base/threads.ts'
import type { Node } from './node.ts'

/**
 * Indexes into `Share.control`. `scan` has the number of the running scan, and `reached` the place that it has come to.
 * From `stamps` on, each file has the number of the last scan for which a thread looked at it.
 */
export const Control = { scan: 0, reached: 16, stamps: 32 } as const

/** `Share.seen` has this many numbers for each file: its ctime, mtime, size, inode, mode and number of names. */
export const SEEN_FIELDS = 6

/** Files of one folder that have the places from `first` on. */
interface Run {
  first: number
  prefix: string
  /** Joined by "/", since one string takes a fraction of the memory that many do. */
  names: string
}

/** One thread's files, in the order of their places. */
export interface Share {
  runs: Run[]
  control: Int32Array
  seen: Float64Array
}

/** For fewer files a thread is not worth its memory. */
const FEWEST_FILES = 4000
const FILES_PER_THREAD = 20_000
/** Before each run of files a thread checks whether the scan has come that far, so a run must be short. */
const LONGEST_RUN = 32
const MOST_THREADS = Math.min(3, availableParallelism() - 1)

const tell = (thread: Worker, message: Share | number): void => thread.postMessage(message)

export class StatThreads {
  readonly #threads: Worker[] = []
  #control: Int32Array = new Int32Array(Control.stamps)
  #seen: Float64Array = new Float64Array()
  #scan = 0
  /** How many files the last scan met that the threads have not been told of. */
  #unshared = 0

  /** Divides the tree's files among the threads, if enough of them are not divided yet. */
  share(root: Node): void {
    if (MOST_THREADS < 1 || this.#unshared < (this.#threads.length > 0 ? FEWEST_FILES / 8 : FEWEST_FILES)) return
    const { runs, count } = placeFiles(root)
    const control = (this.#control = new Int32Array(new SharedArrayBuffer(4 * (Control.stamps + count))))
    const seen = (this.#seen = new Float64Array(new SharedArrayBuffer(8 * SEEN_FIELDS * count)))
    const threads = this.#threads
    this.#unshared = 0
    while (threads.length < Math.min(MOST_THREADS, count / FILES_PER_THREAD)) {
      threads.push(startHelper('stat-thread', import.meta.url))
    }
    threads.forEach((thread, turn) => tell(thread, { runs: runs.filter((_, at) => at % threads.length === turn), control, seen }))
  }

  /** Call it as a scan begins. */
  start(): void {
    this.#unshared = 0
    Atomics.store(this.#control, Control.reached, this.#control.length)
    Atomics.store(this.#control, Control.scan, ++this.#scan)
    for (const thread of this.#threads) tell(thread, this.#scan)
  }

  /** How many names `file` has, if a thread has found it as its node describes it. If not, the scan has to look itself. */
  namesIfUnchanged(file: Node): number | undefined {
    const { place } = file
    if (place < 0) this.#unshared++
    else if (Atomics.load(this.#control, Control.stamps + place) !== this.#scan) this.#control[Control.reached] = place
    else {
      const seen = this.#seen
      const at = place * SEEN_FIELDS
      const isUnchanged =
        seen[at] === file.ctime &&
        seen[at + 1] === file.mtime &&
        seen[at + 2] === file.size &&
        seen[at + 3] === file.inode &&
        seen[at + 4] === file.mode
      if (isUnchanged) return seen[at + 5]
    }
    return undefined
  }

  close(): void {
    for (const thread of this.#threads.splice(0)) void stopThread(thread)
  }
}

/** Numbers the files. `walk` meets them in the opposite order to a scan, so the threads start at its far end. */
function placeFiles(root: Node): { runs: Run[]; count: number } {
  const runs: Run[] = []
  let count = 0
  let prefix = ''
  const names: string[] = []
  const endRun = (): void =>
    void (names.length > 0 && runs.push({ first: count - names.length, prefix, names: names.splice(0).join('/') }))
  for (const file of root.walk()) {
    if (file.children) continue
    if (file.prefix !== prefix || names.length === LONGEST_RUN) endRun()
    prefix = file.prefix
    names.push(file.name)
    file.place = count++
  }
  endRun()
  return { runs, count }
}
