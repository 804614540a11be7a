/** Decides which files get a copy when there is not room for all, and makes the copies. */
import { causeOf, DISK_FULL, hasCode } from '../base/errors.ts'
import { diskSpace, MB, noRoom, SIZEABLE } from '../store/space.ts'
import { quoted } from '../base/text.ts'
import { type Copies, isLinked, LARGE, sampleOf } from './copies.ts'
import { type Forest, isInGit, type Node, walkForest } from './node.ts'
import { Pulse } from './protocol.ts'

/** The rest of the budget is for the pack's garbage and the index. */
const LIVE_SHARE = 0.9
/** One file may take this much of the budget. */
const FILE_SHARE = 0.25
/** Past this much, files that a command is about to delete are linked and not copied. */
const MOST_COPIED_FOR_DELETION = 64 * MB

const RETRY_MS = 60_000

/** Why a file must have a copy whatever the budget says, if it must. */
export type Urgency = (node: Node) => 'delete' | 'overwrite' | undefined

export class Capture {
  /** The files that have no copy. */
  readonly waiting = new Set<Node>()
  readonly #folder: string
  readonly #forest: Forest
  readonly #copies: Copies
  readonly #pulse: Int32Array
  /** As of the last look, less what was copied since. */
  #disk = { free: Infinity, reserve: 0, copiedSince: Infinity }
  #lastRetry = { room: 0, time: 0 }

  constructor(folder: string, forest: Forest, copies: Copies, pulse: Int32Array) {
    this.#folder = folder
    this.#forest = forest
    this.#copies = copies
    this.#pulse = pulse
  }

  /** Copies what fits, and tells `onChange` of each node that it changed. Returns why an urgent file has no copy. */
  async run(budget: number, urgencyOf: Urgency, onChange: (node: Node) => void): Promise<string | undefined> {
    // What did not fit is tried again only now and then, or a workspace far over budget would pay on every call.
    const room = budget - this.#copies.live
    const retries = room > this.#lastRetry.room + MB || Date.now() > this.#lastRetry.time + RETRY_MS
    this.#lastRetry = retries ? { room, time: Date.now() } : { ...this.#lastRetry, room: Math.min(room, this.#lastRetry.room) }
    const isDue = ({ gap }: Node): boolean => gap !== 'unreadable' && (retries || gap !== 'no-room')
    const { urgent = [], others = [] } = Object.groupBy(this.waiting, (node) =>
      urgencyOf(node) ? 'urgent' : isDue(node) ? 'others' : 'later',
    )
    if (urgent.length + others.length === 0) return undefined
    // Working files come before history, and small before large: most work is in small files.
    const rank = ({ path, size }: Node): number => (size < LARGE ? 0 : size) + (isInGit(path) ? budget : 0)
    const ranked = others
      .map((node) => ({ node, rank: rank(node) }))
      .toSorted((a, b) => a.rank - b.rank)
      .map(({ node }) => node)
    const fits = (node: Node): boolean => node.size <= budget * FILE_SHARE
    await this.#lookAtDisk([...urgent, ...ranked.filter(fits)].reduce((sum, { size }) => sum + size, 0))
    this.#pulse[Pulse.copied] = 0
    this.#pulse[Pulse.toCopy] = urgent.length + ranked.length

    const copied: Node[] = []
    let refusal = this.#secureAll(urgent, urgencyOf, copied)
    let evictable: Node[] | undefined
    for (const node of ranked) {
      const hasRoom = (): boolean =>
        this.#copies.live + node.size <= budget * LIVE_SHARE && node.size <= this.#disk.free - this.#disk.reserve
      while (fits(node) && !hasRoom()) {
        evictable ??= walkForest(this.#forest)
          .filter((each) => typeof each.copy === 'string' && !urgencyOf(each))
          .toArray()
          .toSorted((a, b) => rank(a) - rank(b))
        if (evictable.length === 0 || rank(evictable.at(-1)!) <= rank(node)) break
        onChange(this.evict(evictable.pop()!))
      }
      if (fits(node) && hasRoom()) this.#copy(node, copied)
      else if (node.gap !== 'no-room') onChange(this.#leave(node, 'no-room'))
    }
    try {
      this.#copies.flush()
    } catch (error) {
      this.#dropUnwritten(copied, error)
    }
    this.#pulse[Pulse.toCopy] = 0
    if (urgent.some((node) => node.gap === 'no-room')) refusal ??= noRoom(this.#folder, MB, 0).message
    for (const node of copied) onChange(node)
    return refusal
  }

  evict(node: Node): Node {
    if (typeof node.copy === 'string' && !isLinked(node)) this.#disk.free += node.size
    this.#copies.release(node)
    return this.#leave(node, 'no-room')
  }

  #secureAll(urgent: Node[], urgencyOf: Urgency, copied: Node[]): string | undefined {
    let forDeletion = 0
    const toCopy = urgent.filter((node) => {
      if (urgencyOf(node) !== 'delete') return true
      const isCheap =
        node.gap !== 'unreadable' &&
        node.size < this.#disk.free - this.#disk.reserve &&
        forDeletion + node.size <= MOST_COPIED_FOR_DELETION
      if (isCheap) forDeletion += node.size
      return isCheap || !this.#link(node, copied)
    })
    const needed = toCopy.reduce((sum, { size }) => sum + size, 0)
    if (needed > this.#disk.free) return noRoom(this.#folder, needed, this.#disk.free).message
    for (const node of toCopy) {
      const failure = this.#copy(node, copied)
      if (hasCode(failure, ...DISK_FULL)) return noRoom(this.#folder, needed, 0).message
      // A file that cannot be read can still be deleted. Writing to it is unlikely to succeed either.
      if (failure && urgencyOf(node) === 'delete' && !this.#link(node, copied)) {
        return `${quoted(node.path)} could not be kept: ${causeOf(failure)}`
      }
    }
    return undefined
  }

  #link(node: Node, copied: Node[]): boolean {
    try {
      this.#copies.link(node)
    } catch {
      // Another filesystem, or another user's file.
      return false
    }
    this.waiting.delete(node)
    node.gap = undefined
    copied.push(node)
    return true
  }

  /** Returns the failure, if there was one. */
  #copy(node: Node, copied: Node[]): unknown {
    this.#pulse[Pulse.copied]!++
    try {
      node.gap = this.#copies.add(node) ? undefined : 'changing'
      // One more try, since a file is often caught just as it is being finished.
      if (node.gap && node.size < 16 * MB) {
        this.#copies.release(node)
        node.gap = this.#copies.add(node) ? undefined : 'changing'
      }
    } catch (error) {
      if (hasCode(error, 'ENOENT', 'ENOTDIR', 'ELOOP')) return undefined
      if (hasCode(error, ...DISK_FULL)) this.#dropUnwritten(copied, error)
      this.#leave(node, hasCode(error, ...DISK_FULL) ? 'no-room' : 'unreadable')
      return error
    }
    this.#disk.free -= node.size
    this.waiting.delete(node)
    copied.push(node)
    return undefined
  }

  #dropUnwritten(copied: Node[], error: unknown): void {
    if (!hasCode(error, ...DISK_FULL)) throw error
    this.#disk = { free: 0, reserve: 0, copiedSince: Infinity }
    for (const node of copied) if (!this.#copies.isWritten(node)) this.evict(node)
  }

  #leave(node: Node, gap: 'no-room' | 'unreadable'): Node {
    node.gap = gap
    this.waiting.add(node)
    try {
      if (node.size >= LARGE) node.sample = sampleOf(node.path, node.size)
    } catch {
      // Then any change to it counts as a loss.
    }
    return node
  }

  async #lookAtDisk(needed: number): Promise<void> {
    this.#disk.copiedSince += needed
    if (this.#disk.copiedSince < SIZEABLE) return
    // Where the question has no answer, the copies themselves find out.
    const { free, size } = await diskSpace(this.#folder).catch(() => ({ free: Infinity, size: 0 }))
    this.#disk = { free, reserve: Math.min(size / 10, 1024 * MB), copiedSince: free < 2048 * MB ? Infinity : 0 }
  }
}
