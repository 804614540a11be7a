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
  /** Set if the files are only for this scan, which has begun. */
  scan?: number
}

/** For fewer files a thread is not worth its memory. */
const FEWEST_FILES = 4000
const FILES_PER_THREAD = 20_000
/** Before each run of files a thread checks whether the scan has come that far, so a run must be short. */
const LONGEST_RUN = 32
const RUNS_AT_ONCE = 50
const MOST_THREADS = Math.min(3, availableParallelism() - 1)

const tell = (thread: Worker, message: Share | number): void => thread.postMessage(message)

export class StatThreads {
  readonly #threads: Worker[] = []
  #control: Int32Array = new Int32Array(Control.stamps)
  #seen: Float64Array = new Float64Array()
  #scan = 0
  /** How many files the last scan met that the threads have not been told of. */
  #unshared = 0
  /** The files have places, but no thread keeps a list of them. */
  #needsSharing = false
  #hasStarted = false

  /** Divides the tree's files among the threads, if enough of them are not divided yet. */
  share(root: Node): void {
    const threads = this.#threads
    const hasEnough = this.#unshared >= (threads.length > 0 ? FEWEST_FILES / 8 : FEWEST_FILES)
    if (MOST_THREADS < 1 || !(hasEnough || this.#needsSharing)) return
    const runs: Run[] = []
    const places = new Places((run) => runs.push(run))
    // `walk` meets the files in the opposite order to a scan, so the threads start at its far end.
    for (const node of root.walk()) if (!node.children) places.add(node)
    places.endRun()
    const arrays = this.#makeRoomFor(places.count)
    this.#unshared = 0
    this.#needsSharing = false
    threads.forEach((thread, turn) => tell(thread, { runs: runs.filter((_, at) => at % threads.length === turn), ...arrays }))
  }

  /**
   * Begins a scan while its snapshot of at most `count` files is still being loaded, which takes as long as looking at
   * them does. Returns a function to call with each file, unless there are too few.
   */
  startEarly(count: number): ((file: Node) => void) | undefined {
    if (MOST_THREADS < 1 || count < FILES_PER_THREAD) return undefined
    const arrays = this.#makeRoomFor(count)
    const scan = this.#nextScan()
    const runs: Run[] = []
    let turn = 0
    const places = new Places((run) => {
      const thread = runs.push(run) === RUNS_AT_ONCE && this.#threads[turn++ % this.#threads.length]
      if (thread) tell(thread, { runs: runs.splice(0), ...arrays, scan })
    })
    this.#hasStarted = true
    this.#needsSharing = true
    return (file) => places.add(file)
  }

  /** Call it as a scan begins. */
  start(): void {
    this.#unshared = 0
    if (!this.#hasStarted) {
      const scan = this.#nextScan()
      if (!this.#needsSharing) for (const thread of this.#threads) tell(thread, scan)
    }
    this.#hasStarted = false
  }

  /** What the threads have seen early must not serve a later scan. */
  cancel(): void {
    this.#hasStarted = false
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
    this.#needsSharing ||= this.#threads.length > 0
    for (const thread of this.#threads.splice(0)) void stopThread(thread)
  }

  #nextScan(): number {
    Atomics.store(this.#control, Control.reached, this.#control.length)
    return Atomics.store(this.#control, Control.scan, ++this.#scan)
  }

  #makeRoomFor(count: number): Pick<Share, 'control' | 'seen'> {
    this.#control = new Int32Array(new SharedArrayBuffer(4 * (Control.stamps + count)))
    this.#seen = new Float64Array(new SharedArrayBuffer(8 * SEEN_FIELDS * count))
    while (this.#threads.length < Math.min(MOST_THREADS, count / FILES_PER_THREAD)) {
      this.#threads.push(startHelper('stat-thread', import.meta.url))
    }
    return { control: this.#control, seen: this.#seen }
  }
}

/** Numbers files as they come, and gathers them into runs. */
class Places {
  count = 0
  readonly #onRun: (run: Run) => void
  readonly #names: string[] = []
  #prefix = ''

  constructor(onRun: (run: Run) => void) {
    this.#onRun = onRun
  }

  add(file: Node): void {
    if (file.prefix !== this.#prefix || this.#names.length === LONGEST_RUN) this.endRun()
    this.#prefix = file.prefix
    this.#names.push(file.name)
    file.place = this.count++
  }

  endRun(): void {
    const names = this.#names.splice(0)
    if (names.length > 0) this.#onRun({ first: this.count - names.length, prefix: this.#prefix, names: names.join('/') })
  }
}
