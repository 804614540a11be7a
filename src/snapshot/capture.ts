/** Copies the snapshot's files into the history, and decides which go without when there is not room for all. */
import { fstatSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { BLOCK, NOT_DOWNLOADED, withLocalFile } from '../base/descriptors.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { ABSENT, freeSpace } from '../base/files.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import type { Packed } from '../store/content/packing.ts'
import type { History } from '../store/history.ts'
import { collectGarbage } from '../store/space.ts'
import { thin } from '../store/thinning.ts'
import type { Node } from './node.ts'
import { Packer } from './packer.ts'
import type { Snapshot } from './snapshot.ts'

/** The share of the budget up to which a file of this size is copied. The rest is for smaller ones, and for the steps. */
const shareFor = (size: number): number => (size <= 64 << 10 ? 0.96 : size <= 1 << 20 ? 0.9 : 0.8)

/** Room is made, and a file is tried again, with this much to spare, or every call near the limit would pay for it. */
const SLACK = 0.05
/** What a file costs besides its bytes. */
const ROW = 128
const THIN_EVERY_MS = 60_000
const BATCH = { files: 2000, bytes: 32 << 20 }
/** Each commit rewrites most of the index of hashes, so beyond this many files the batches grow with their number. */
const MOST_FOR_SMALL_BATCHES = 80_000
/** For fewer files a thread is not worth its start. */
const FEWEST_PACKED = availableParallelism() > 1 ? 3000 : Infinity
const ROOM_FOR_BULK = 2 * 2 ** 30

type Outcome = 'copied' | 'changed' | 'no-room' | 'not-downloaded' | 'unreadable'

/** @throws the error if it is not about the one file. */
function outcomeOf(error: unknown): Outcome {
  if (hasCode(error, ...ABSENT)) return 'changed'
  if (hasCode(error, ...NOT_DOWNLOADED)) return 'not-downloaded'
  if (hasCode(error, 'EACCES', 'EPERM', 'EIO', 'EBUSY', 'EISDIR', 'ENXIO', 'EAGAIN', 'EINVAL')) return 'unreadable'
  throw error
}

export class Capture {
  readonly #history: History
  readonly #snapshot: Snapshot
  /** Due for a copy, the next one last. */
  readonly #queue: Node[] = []
  #total = 0
  #packer: Packer | undefined
  /** How much of a file its last version probably holds already. */
  readonly #shared = new WeakMap<Node, number>()
  /** The size of the smallest file that had no room. */
  #smallestLeftOut = Infinity
  #lastThinning = -Infinity
  #budget = 0
  /** Both as of when `written` was `since`. */
  #space = { used: 0, free: 0, since: 0 }

  constructor(history: History, snapshot: Snapshot) {
    this.#history = history
    this.#snapshot = snapshot
    this.add([...snapshot.uncopied])
  }

  get hasMore(): boolean {
    return this.#queue.length > 0
  }

  /** Queues those of `nodes` that need a copy. */
  add(nodes: Node[]): void {
    const waiting = this.#queue.length
    // The last in the queue comes first.
    for (let at = nodes.length - 1; at >= 0; at--) {
      const node = nodes[at]!
      // A scan notices when a file has been downloaded, and gives it a new node.
      if (!this.#snapshot.uncopied.has(node) || node.gap === 'not-downloaded') continue
      if (node.gap === 'no-room') this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
      else this.#queue.push(node)
    }
    if (this.#queue.length === waiting) return
    this.#total = (waiting > 0 ? this.#total : 0) + this.#queue.length - waiting
    // Small files first. Within a factor of two they stay in the order of their folders, which is quicker to read.
    this.#queue.sort((a, b) => Math.clz32(a.size / 1024) - Math.clz32(b.size / 1024))
  }

  noteEarlier(node: Node, size: number): void {
    this.#shared.set(node, size)
  }

  /** Copies one batch. Returns the files that have changed since the scan, which need another. */
  next(budget: number): Node[] {
    this.#budget = this.#history.budget(budget)
    this.#measure()
    if (!this.hasMore) this.#retryLeftOut()
    const changed: Node[] = []
    if (!this.hasMore) return changed
    if (this.#queue.length >= FEWEST_PACKED) {
      this.#packer ??= new Packer(this.#queue)
      this.#history.setPace(this.#space.free > ROOM_FOR_BULK ? 'bulk' : 'usual')
    }
    const scale = Math.max(1, this.#total / MOST_FOR_SMALL_BATCHES)
    this.#history.write(() => {
      for (let [files, bytes] = [0, 0]; this.hasMore && files < BATCH.files * scale && bytes < BATCH.bytes * scale; files++) {
        this.#history.monitor.report('copying', this.#total - this.#queue.length, this.#total)
        const node = this.#queue.pop()!
        if (!this.#snapshot.uncopied.has(node)) continue
        if (!this.#storePacked(node) && this.#copy(node, false) === 'changed') changed.push(node)
        bytes += node.size
      }
    })
    if (!this.hasMore) this.close()
    return changed
  }

  close(): void {
    this.#packer?.close()
    this.#packer = undefined
  }

  /** Copies files that keep changing as they are at some moment. */
  copyUnsteady(nodes: Node[]): void {
    this.#history.write(() => nodes.forEach((node) => this.#copy(node, true)))
  }

  /** Copies files whatever the budget says. @throws TrashError if the disk has no room. */
  force(nodes: Node[]): void {
    this.#budget = Infinity
    this.#measure()
    const { folder } = this.#history
    for (const node of nodes) {
      if (this.#history.write(() => this.#copy(node, true)) !== 'no-room') continue
      const needed = nodes.reduce((sum, { size, content }) => sum + (content === undefined ? size : 0), 0)
      throw new TrashError('no-room', { path: folder, needed, free: freeSpace(folder) })
    }
  }

  #measure(): void {
    const { folder, contents, size } = this.#history
    this.#space = { used: size, free: freeSpace(folder), since: contents.written }
  }

  #room(size: number): { inBudget: number; onDisk: number } {
    const { used, free, since } = this.#space
    const written = this.#history.contents.written - since
    // What is written goes to the log first, and is on the disk twice until that is emptied.
    const spare = Math.min(SPARE_ROOM, free / 4) + Math.min(written + size, 2 * this.#history.longestLog)
    return { inBudget: this.#budget * shareFor(size) - used - written, onDisk: free - spare - written }
  }

  #retryLeftOut(): void {
    const fits = (size: number): boolean => {
      const { inBudget, onDisk } = this.#room(size)
      return size < Math.min(inBudget - this.#budget * SLACK, onDisk)
    }
    if (!fits(this.#smallestLeftOut)) return
    this.#smallestLeftOut = Infinity
    const leftOut = [...this.#snapshot.uncopied].filter(({ gap }) => gap === 'no-room')
    for (const node of leftOut) if (fits(node.size)) node.gap = undefined
    this.add(leftOut)
  }

  /** A file of one chunk that the packer has read need not be opened here. */
  #storePacked(node: Node): boolean {
    const packed = node.size <= BLOCK && this.#packer?.take(node, 0)
    const { inBudget, onDisk } = this.#room(node.size)
    if (!packed || node.size > Math.min(inBudget, onDisk)) return false
    this.#space.used += ROW
    this.#snapshot.saveContent(
      Object.assign(node, { content: this.#history.contents.addPacked(packed, node.size), gap: undefined }),
    )
    return true
  }

  #copy(node: Node, mayBeUnsteady: boolean): Outcome {
    let outcome: Outcome
    try {
      outcome = withLocalFile(node.path, (file) => this.#copyOpen(node, file, mayBeUnsteady))
    } catch (error) {
      outcome = outcomeOf(error)
    }
    if (outcome === 'changed') return outcome
    const gap = outcome === 'copied' ? undefined : outcome
    if (gap === 'no-room') this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
    if (!gap || gap !== node.gap) this.#snapshot.saveContent(Object.assign(node, { gap }))
    return outcome
  }

  #copyOpen(node: Node, file: number, mayBeUnsteady: boolean): Outcome {
    const stats = fstatSync(file)
    if (!stats.isFile() || !(mayBeUnsteady || node.matches(stats))) return 'changed'
    // Holes cost nothing. Some filesystems count no blocks at all.
    const allocated = node.size > 1 << 20 ? Math.min(node.size, stats.blocks * 512) : node.size
    const needed = Math.max(0, allocated - (this.#shared.get(node) ?? 0))
    if (needed > this.#room(node.size).inBudget) this.#makeRoom(node.size, needed)
    const { inBudget, onDisk } = this.#room(node.size)
    if (needed > Math.min(inBudget, onDisk)) return 'no-room'
    const packer = node.size > BLOCK && !mayBeUnsteady ? this.#packer : undefined
    const packedAt = (position: number): Packed | undefined => packer?.take(node, position)
    const content = this.#history.contents.add(file, node.size, Math.min(inBudget, onDisk) + ROW, { packedAt })
    this.#space.used += ROW
    if (content === 'no-room') collectGarbage(this.#history)
    if (typeof content !== 'number') return content
    if (!mayBeUnsteady && !node.matches(fstatSync(file))) return 'changed'
    node.content = content
    return 'copied'
  }

  /** Thins, and then stops covering files that are much larger than `size`. */
  #makeRoom(size: number, needed: number): void {
    const target = this.#budget * (shareFor(size) - SLACK) - needed
    if (target < 0 || size >= this.#smallestLeftOut) return
    if (Date.now() - this.#lastThinning > THIN_EVERY_MS) {
      thin(this.#history, target)
      if (this.#history.size > target) this.#lastThinning = Date.now()
    }
    const isLarger = (node: Node): boolean => node.content !== undefined && node.size > 4 * size
    const candidates = this.#history.size > target ? this.#snapshot.root.walk().filter(isLarger).toArray() : []
    const larger = candidates.toSorted((a, b) => a.size - b.size)
    for (; larger.length > 0 && this.#history.size > target; collectGarbage(this.#history)) {
      for (let wanted = this.#history.size - target; wanted > 0 && larger.length > 0;) {
        const node = Object.assign(larger.pop()!, { content: undefined, gap: 'no-room' })
        this.#snapshot.saveContent(node)
        this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
        wanted -= node.size
      }
    }
    this.#measure()
  }
}
