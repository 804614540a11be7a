/** Copies the snapshot's files into the history, and decides which go without when there is not room for all. */
import { fstatSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { BLOCK, NOT_DOWNLOADED, withLocalFile } from '../base/descriptors.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { ABSENT, freeSpace } from '../base/files.ts'
import { sumOf } from '../base/lists.ts'
import type { Packed } from '../store/content/packing.ts'
import type { History } from '../store/history.ts'
import { collectGarbage } from '../store/space.ts'
import type { Node } from './node.ts'
import { Packer } from './packer.ts'
import { Room } from './room.ts'
import type { Snapshot } from './snapshot.ts'

/** The bytes that a file's rows take in the history, besides its content. */
const ROW = 128
const BATCH = { files: 2000, bytes: 32 << 20 }
/** Each commit rewrites most of the index of hashes, so beyond this many files the batches grow with their number. */
const MOST_FOR_SMALL_BATCHES = 80_000
/** For fewer files a thread is not worth its start. */
const FEWEST_PACKED = availableParallelism() > 1 ? 3000 : Infinity
/** The bulk pace lets SQLite's log grow, so it needs this much free space. */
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
 * caller stop in between. Small files go first. A file that does not fit the limits or the disk gets the gap "no-room",
 * and is tried again when there is room.
 */
export class Capture {
  readonly #history: History
  readonly #snapshot: Snapshot
  /** The files that wait for a copy. They are taken from the end. */
  readonly #queue: Node[] = []
  #total = 0
  /** The budget as the last batch was given it. */
  #budget = 0
  #packer: Packer | undefined
  /** The size of a file's earlier version. The history probably has that many of its bytes already, and stores them once. */
  readonly #shared = new WeakMap<Node, number>()
  /** The size of the smallest file that had no room. */
  #smallestLeftOut = Infinity
  /** The size of the smallest file in the present queue for which no room could be made. */
  #smallestRefused = Infinity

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
    // A scan notices when a file has been downloaded, and gives it a new node.
    const wanted = nodes.filter((node) => this.#snapshot.uncopied.has(node) && node.gap !== 'not-downloaded')
    for (const { gap, size } of wanted) if (gap === 'no-room') this.#smallestLeftOut = Math.min(this.#smallestLeftOut, size)
    this.#enqueue(wanted.filter(({ gap }) => gap !== 'no-room'))
  }

  #enqueue(nodes: Node[]): void {
    if (nodes.length === 0) return
    this.#total = (this.hasMore ? this.#total : 0) + nodes.length
    for (const node of nodes.toReversed()) this.#queue.push(node)
    // Small files first. Within a factor of two they stay in the order of their folders, which is quicker to read.
    this.#queue.sort((a, b) => Math.clz32(a.size / 1024) - Math.clz32(b.size / 1024))
    this.#smallestRefused = Infinity
  }

  /** Notes that `node` has replaced a version of `size` bytes that has a copy. */
  noteEarlier(node: Node, size: number): void {
    this.#shared.set(node, size)
  }

  /** Copies one batch. Returns the files that have changed since the scan, which need another. */
  next(budget: number): Node[] {
    const changed: Node[] = []
    this.#budget = budget
    if (!this.hasMore && this.#smallestLeftOut === Infinity) return changed
    const room = new Room(this.#history, this.#snapshot, budget)
    if (!this.hasMore) this.#retryLeftOut(room)
    if (!this.hasMore) return changed
    if (this.#queue.length >= FEWEST_PACKED) {
      this.#packer ??= new Packer(this.#queue)
      this.#history.setPace(room.free > ROOM_FOR_BULK ? 'bulk' : 'usual')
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
        if (!this.#storePacked(node, room) && this.#copy(node, room, false) === 'changed') changed.push(node)
        bytes += node.size
      }
    })
    if (!this.hasMore) this.close()
    room.settle()
    return changed
  }

  close(): void {
    this.#packer?.close()
    this.#packer = undefined
  }

  /** Copies files that keep changing, such as logs. Whatever bytes they have while they are read will do. */
  copyUnsteady(nodes: Node[]): void {
    if (nodes.length === 0) return
    const room = new Room(this.#history, this.#snapshot, this.#budget)
    this.#history.write(() => nodes.forEach((node) => this.#copy(node, room, true)))
  }

  /** Copies files whatever the limits say. @throws TrashError if the disk has no room. */
  force(nodes: Node[]): void {
    if (nodes.length === 0) return
    const room = new Room(this.#history, this.#snapshot, 'unlimited')
    const { folder } = this.#history
    for (const node of nodes) {
      if (this.#history.write(() => this.#copy(node, room, true)) !== 'no-room') continue
      const needed = sumOf(nodes, ({ size, content }) => (content === undefined ? size : 0))
      throw new TrashError('no-room', { path: folder, needed, free: freeSpace(folder) })
    }
  }

  /** Queues the files that had no room, if the smallest of them can have some now. */
  #retryLeftOut(room: Room): void {
    const size = this.#smallestLeftOut
    if (!room.make(size, size + room.marginFor({ gap: 'no-room' }))) return
    this.#smallestLeftOut = Infinity
    this.#enqueue([...this.#snapshot.uncopied].filter(({ gap }) => gap === 'no-room'))
  }

  /** Stores a file of one chunk without opening it, if the packer has it ready and it fits. Returns whether it did. */
  #storePacked(node: Node, room: Room): boolean {
    const packed = node.size <= BLOCK && this.#packer?.take(node, 0)
    if (!packed || node.size + room.marginFor(node) > room.for(node.size)) return false
    room.take(ROW)
    const content = this.#history.contents.addPacked(packed, node.size)
    this.#snapshot.saveContent(Object.assign(node, { content, gap: undefined }))
    return true
  }

  #copy(node: Node, room: Room, mayBeUnsteady: boolean): CopyResult {
    let result: CopyResult
    try {
      result = withLocalFile(node.path, (file) => this.#copyOpen(node, file, room, mayBeUnsteady))
    } catch (error) {
      result = resultOf(error)
    }
    if (result === 'changed') return result
    const gap = result === 'copied' ? undefined : result
    if (gap === 'no-room') this.#smallestLeftOut = Math.min(this.#smallestLeftOut, node.size)
    if (!gap || gap !== node.gap) this.#snapshot.saveContent(Object.assign(node, { gap }))
    return result
  }

  #copyOpen(node: Node, file: number, room: Room, mayBeUnsteady: boolean): CopyResult {
    const stats = fstatSync(file)
    if (!stats.isFile() || !(mayBeUnsteady || node.matches(stats))) return 'changed'
    // The holes in a sparse file take no room. Only large files are asked, since some filesystems report no blocks at all.
    const allocated = node.size > 1 << 20 ? Math.min(node.size, stats.blocks * 512) : node.size
    const needed = Math.max(0, allocated - (this.#shared.get(node) ?? 0))
    if (!this.#makeRoom(room, node.size, needed + room.marginFor(node))) return 'no-room'
    const packer = node.size > BLOCK && !mayBeUnsteady ? this.#packer : undefined
    const packedAt = (position: number): Packed | undefined => packer?.take(node, position)
    const content = this.#history.contents.add(file, node.size, room.for(node.size) + ROW, { packedAt })
    room.take(ROW)
    if (content === 'no-room') collectGarbage(this.#history)
    if (typeof content !== 'number') return content
    if (!mayBeUnsteady && !node.matches(fstatSync(file))) return 'changed'
    node.content = content
    return 'copied'
  }

  /** Files come smallest first, so after one that gets no room the rest need not ask. */
  #makeRoom(room: Room, size: number, needed: number): boolean {
    if (needed <= room.for(size)) return true
    if (size >= this.#smallestRefused) return false
    const hasRoom = room.make(size, needed)
    if (!hasRoom) this.#smallestRefused = size
    return hasRoom
  }
}
