/**
 * Threads that look at files from the far end of the tree while a scan works from the near end. The scan never waits
 * for them, and takes only what they saw after it began, so a slow or dead thread costs time and nothing else.
 */
import { availableParallelism } from 'node:os'
import type { Worker } from 'node:worker_threads'
import { startThread, stopThread } from '../base/threads.ts'
import { isInGit } from '../store/units.ts'
import type { Node } from './node.ts'
import { Control, SEEN_FIELDS, type Share } from './stat-share.ts'

/** For fewer files a thread is not worth its memory. */
const FEWEST_FILES = 4000
const FILES_PER_THREAD = 20_000
const MOST_THREADS = Math.min(3, availableParallelism() - 1)

const tell = (thread: Worker, message: Share | number): void => thread.postMessage(message)

export class StatThreads {
  readonly #threads: Worker[] = []
  #control: Int32Array = new Int32Array(Control.stamps)
  #seen: Float64Array = new Float64Array()
  #scan = 0
  /** How many files the last scan met that the threads have not been told of. */
  #unshared = 0

  /** Shares out the tree as it is now, if it has changed enough. */
  share(root: Node): void {
    if (MOST_THREADS < 1 || this.#unshared < (this.#threads.length > 0 ? FEWEST_FILES / 8 : FEWEST_FILES)) return
    // A walk meets the files in the opposite order to a scan.
    const files = root
      .walk()
      .filter(({ children, path }) => !children && !isInGit(path))
      .toArray()
    files.forEach((file, place) => (file.place = place))
    const control = (this.#control = new Int32Array(new SharedArrayBuffer(4 * (Control.stamps + files.length))))
    const seen = (this.#seen = new Float64Array(new SharedArrayBuffer(8 * SEEN_FIELDS * files.length)))
    this.#unshared = 0
    while (this.#threads.length < Math.min(MOST_THREADS, files.length / FILES_PER_THREAD)) this.#threads.push(startStatThread())
    const stride = this.#threads.length
    for (const [first, thread] of this.#threads.entries()) {
      const paths = files.filter(({ place }) => place % stride === first).map(({ path }) => path)
      tell(thread, { paths, first, stride, control, seen })
    }
  }

  /** Call it as a scan begins. */
  start(): void {
    this.#unshared = 0
    Atomics.store(this.#control, Control.reached, this.#control.length)
    Atomics.store(this.#control, Control.scan, ++this.#scan)
    for (const thread of this.#threads) tell(thread, this.#scan)
  }

  /** Whether a thread has found `file` as its node describes it. If not, the scan has to look itself. */
  foundUnchanged(file: Node): boolean {
    const { place } = file
    if (place < 0) this.#unshared++
    else if (Atomics.load(this.#control, Control.stamps + place) !== this.#scan) this.#control[Control.reached] = place
    else {
      const [seen, at] = [this.#seen, place * SEEN_FIELDS]
      return (
        seen[at] === file.ctime &&
        seen[at + 1] === file.mtime &&
        seen[at + 2] === file.size &&
        seen[at + 3] === file.inode &&
        seen[at + 4] === file.mode
      )
    }
    return false
  }

  close(): void {
    for (const thread of this.#threads.splice(0)) void stopThread(thread)
  }
}

function startStatThread(): Worker {
  const thread = startThread('stat-thread', import.meta.url, { resourceLimits: { maxYoungGenerationSizeMb: 2 } })
  thread.on('error', () => {}).unref()
  return thread
}
