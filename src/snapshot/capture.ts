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

/** A file of this size is copied only while the history is within this share of its budget. Small files get the rest. */
const shareFor = (size: number): number => (size <= 64 << 10 ? 0.96 : size <= 1 << 20 ? 0.9 : 0.8)

/** The share of the budget that is freed beyond what a file needs. Without it, every call near the limit would make room. */
const SLACK = 0.05
/** The bytes that a file's rows take in the history, besides its content. */
const ROW = 128
const THIN_EVERY_MS = 60_000
const BATCH = { files: 2000, bytes: 32 << 20 }
/** Each commit rewrites most of the index of hashes, so beyond this many files the batches grow with their number. */
const MOST_FOR_SMALL_BATCHES = 80_000
/** For fewer files a thread is not worth its start. */
const FEWEST_PACKED = availableParallelism() > 1 ? 3000 : Infinity
const ROOM_FOR_BULK = 2 * 2 ** 30

type CopyResult = 'copied' | 'changed' | 'no-room' | 'not-downloaded' | 'unreadable'

/** @throws an error that concerns more than the file that was being copied, such as a full disk. */
function resultOf(error: unknown): CopyResult {
  if (hasCode(error, ...ABSENT)) return 'changed'
  if (hasCode(error, ...NOT_DOWNLOADED)) return 'not-downloaded'
  if (hasCode(error, 'EACCES', 'EPERM', 'EIO', 'EBUSY', 'EISDIR', 'ENXIO', 'EAGAIN', 'EINVAL')) return 'unreadable'
  throw error
}

/**
 * Copies into the history the content of the files that a scan has found new or changed, so that a later command cannot
 * destroy the only copy. `add` queues files, and each call of `next` copies one batch in one transaction, which lets the
 * caller stop in between. Small files go first. A file that does not fit the budget or the disk gets the gap "no-room",
 * and is tried again when there is room.
 */
export class Capture {
  readonly #history: History
  readonly #snapshot: Snapshot
  /** The files that wait for a copy. They are taken from the end. */
  readonly #queue: Node[] = []
  #total = 0
  #packer: Packer | undefined
  /** The size of a file's earlier version. The history probably has that many of its bytes already, and stores them once. */
  readonly #shared = new WeakMap<Node, number>()
  /** The size of the smallest file that had no room. */
  #smallestLeftOut = Infinity
  #lastThinning = -Infinity
  #budget = 0
  /** The history's size and the disk's free space, measured when `contents.written` had the value `since`. */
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
    for (const node of nodes.toReversed()) {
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
      let bytes = 0
      for (let files = 0; files < BATCH.files * scale && bytes < BATCH.bytes * scale; files++) {
        const node = this.#queue.at(-1)
        if (!node) break
        this.#history.monitor.report('copying', this.#total - this.#queue.length, this.#total)
        this.#queue.pop()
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

  /** Copies files that keep changing, such as logs. Whatever bytes they have while they are read will do. */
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
    // SQLite writes to its log first, so new content is on the disk twice until the log is emptied.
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

  /** Stores a file of one chunk without opening it, if the packer has it ready and it fits. Returns whether it did. */
  #storePacked(node: Node): boolean {
    const packed = node.size <= BLOCK && this.#packer?.take(node, 0)
    const { inBudget, onDisk } = this.#room(node.size)
    if (!packed || node.size > Math.min(inBudget, onDisk)) return false
    this.#space.used += ROW
    const content = this.#history.contents.addPacked(packed, node.size)
    this.#snapshot.saveContent(Object.assign(node, { content, gap: undefined }))
    return true
  }

  #copy(node: Node, mayBeUnsteady: boolean): CopyResult {
    let result: CopyResult
    try {
      result = withLocalFile(node.path, (file) => this.#copyOpen(node, file, mayBeUnsteady))
    } catch (error) {
      result = resultOf(error)
    }
    if (result === 'changed') return result
    const gap = result === 'copied' ? undefined : result
    if (gap === 'no-room') this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
    if (!gap || gap !== node.gap) this.#snapshot.saveContent(Object.assign(node, { gap }))
    return result
  }

  #copyOpen(node: Node, file: number, mayBeUnsteady: boolean): CopyResult {
    const stats = fstatSync(file)
    if (!stats.isFile() || !(mayBeUnsteady || node.matches(stats))) return 'changed'
    // The holes in a sparse file take no room. Only large files are asked, since some filesystems report no blocks at all.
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

  /** Thins out old versions. If that is not enough, it gives up the copies of files that are much larger than `size`. */
  #makeRoom(size: number, needed: number): void {
    const target = this.#budget * (shareFor(size) - SLACK) - needed
    if (target < 0 || size >= this.#smallestLeftOut) return
    if (Date.now() - this.#lastThinning > THIN_EVERY_MS) {
      thin(this.#history, target)
      if (this.#history.size > target) this.#lastThinning = Date.now()
    }
    const isLarger = (node: Node): boolean => node.content !== undefined && node.size > 4 * size
    const candidates = this.#history.size > target ? this.#snapshot.root.walk().filter(isLarger).toArray() : []
    let wanted = this.#history.size - target
    for (const node of candidates.toSorted((a, b) => a.size - b.size).toReversed()) {
      this.#snapshot.saveContent(Object.assign(node, { content: undefined, gap: 'no-room' }))
      this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
      wanted -= node.size
      if (wanted > 0) continue
      // Copies are compressed and shared, so less may have been freed than their sizes add up to.
      collectGarbage(this.#history)
      wanted = this.#history.size - target
      if (wanted <= 0) break
    }
    if (wanted > 0 && candidates.length > 0) collectGarbage(this.#history)
    this.#measure()
  }
}
