/**
 * Threads that look at files from the far end of the tree while a sweep works from the near end. The sweep never waits
 * for them, and takes only what they saw after it began, so a slow or dead scout costs time and nothing else.
 */
import { availableParallelism } from 'node:os'
import { extname } from 'node:path'
import { Worker } from 'node:worker_threads'
import { type Forest, isInGit, type Node, walkForest } from './node.ts'
import { Board, type Briefing, SEEN_FIELDS } from './protocol.ts'

/** `scout.ts` beside the source, and `scout.js` beside the bundle. */
const SCRIPT = new URL(`scout${extname(import.meta.url)}`, import.meta.url)

/** For fewer files a thread is not worth its memory. */
const FEWEST_FILES = 4000
const FILES_PER_SCOUT = 20_000
const MOST_SCOUTS = Math.min(3, availableParallelism() - 1)

// oxlint-disable-next-line unicorn/require-post-message-target-origin -- This is no window.
const tell = (scout: Worker, message: Briefing | number): void => scout.postMessage(message)

export class Scouts {
  readonly #workers: Worker[] = []
  #board: Int32Array = new Int32Array(Board.stamps)
  #seen: Float64Array = new Float64Array()
  #sweep = 0
  /** How many files the last sweep met that the scouts have not been told of. */
  #strangers = 0

  /** Tells the scouts of the tree as it is now, if it has changed enough. */
  brief(forest: Forest): void {
    if (MOST_SCOUTS < 1 || this.#strangers < (this.#workers.length > 0 ? FEWEST_FILES / 8 : FEWEST_FILES)) return
    // A walk meets the files in the opposite order to a sweep.
    const files = walkForest(forest)
      .filter(({ children, path }) => !children && !isInGit(path))
      .toArray()
    files.forEach((file, slot) => (file.slot = slot))
    const board = (this.#board = new Int32Array(new SharedArrayBuffer(4 * (Board.stamps + files.length))))
    const seen = (this.#seen = new Float64Array(new SharedArrayBuffer(8 * SEEN_FIELDS * files.length)))
    this.#strangers = 0
    while (this.#workers.length < Math.min(MOST_SCOUTS, files.length / FILES_PER_SCOUT)) this.#workers.push(startScout())
    const stride = this.#workers.length
    for (const [first, scout] of this.#workers.entries()) {
      tell(scout, {
        paths: files.filter(({ slot }) => slot % stride === first).map(({ path }) => path),
        first,
        stride,
        board,
        seen,
      })
    }
  }

  /** Call it as a sweep begins. */
  send(): void {
    this.#strangers = 0
    Atomics.store(this.#board, Board.reached, this.#board.length)
    Atomics.store(this.#board, Board.sweep, ++this.#sweep)
    for (const scout of this.#workers) tell(scout, this.#sweep)
  }

  /** Whether a scout has found `file` as its node describes it. If not, the sweep has to look itself. */
  vouchFor(file: Node): boolean {
    const { slot } = file
    if (slot < 0) this.#strangers++
    else if (Atomics.load(this.#board, Board.stamps + slot) !== this.#sweep) this.#board[Board.reached] = slot
    else {
      const [seen, at] = [this.#seen, slot * SEEN_FIELDS]
      return (
        seen[at] === file.ctime &&
        seen[at + 1] === file.mtime &&
        seen[at + 2] === file.size &&
        seen[at + 3] === file.ino &&
        seen[at + 4] === file.mode
      )
    }
    return false
  }
}

function startScout(): Worker {
  const scout = new Worker(SCRIPT, { execArgv: ['--no-warnings'], resourceLimits: { maxYoungGenerationSizeMb: 2 } })
  scout.on('error', () => {}).unref()
  return scout
}
