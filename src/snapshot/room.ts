/** How much room a history has for new copies: in its budget, in the total, and on the disk. It makes more where it can. */
import { freeSpace } from '../base/files.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import type { History } from '../store/history.ts'
import { sizeOfCover, uncoveredVersions } from '../store/snapshot-rows.ts'
import { collectGarbage, compact, slackOf } from '../store/space.ts'
import { Store } from '../store/store.ts'
import { type Choice, roomFor, SMALL_FILE, thin, thinAll } from '../store/thinning.ts'
import { sizeOfFiles, sizeOfHistories, totalOf } from '../store/total.ts'
import type { Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'

/** A file of this size is copied only while this share of a limit is not used up. Small files get the rest. */
const shareFor = (size: number): number => (size <= SMALL_FILE ? 0.96 : size <= 1 << 20 ? 0.9 : 0.8)

/** The share of a limit that is freed beyond what a file needs. Without it, every call near the limit would make room. */
const SLACK = 0.05
const LEAST_COMPACTED = 1 << 20

/** What may not be thinned can take a history past its limits. Small files then still get this share of each. */
const FOR_SMALL_FILES = { ofBudget: 1 / 4, ofTotal: 1 / 20 }

/** After looking for room in vain, it does not look again for a hundred times as long, unless that was too quick to notice. */
const IN_VAIN = { key: 'no-room', pausePerMs: 100, unnoticedMs: 20 }

interface InVain {
  size: number
  from: number
  to: number
}

/** Measured at the start of a batch. What the history has stored since then is counted in. It needs the lock. */
export class Room {
  readonly #history: History
  readonly #snapshot: Snapshot
  readonly #budget: number
  readonly #total: number
  readonly #slack: number
  #space = { used: 0, others: 0, free: 0, forSmallFiles: 0, since: 0 }

  /** With `unlimited`, only the disk counts. */
  constructor(history: History, snapshot: Snapshot, budget: number | 'unlimited') {
    this.#history = history
    this.#snapshot = snapshot
    this.#budget = budget === 'unlimited' ? Infinity : history.budget(budget)
    const all = sizeOfHistories(history.storeHome)
    this.#total = budget === 'unlimited' ? Infinity : totalOf(history.storeHome, all)
    this.#slack = budget === 'unlimited' ? 0 : SLACK * Math.min(this.#budget, this.#total)
    this.#measure(all)
  }

  get free(): number {
    return this.#space.free
  }

  /** The extra room that a file needs if it has once had none. With less, its new copy would soon be thinned again. */
  marginFor({ gap }: Pick<Node, 'gap'>): number {
    return gap === 'no-room' ? this.#slack : 0
  }

  /** The bytes that a file of `size` may take. */
  for(size: number): number {
    return Math.min(this.#inLimits(size), this.#onDisk(size))
  }

  /** Counts bytes that are no content. */
  take(bytes: number): void {
    this.#space.used += bytes
    this.#space.forSmallFiles -= bytes
  }

  /** Thins until a file of `size` may take `needed` bytes, or not at all. Returns whether it may now. */
  make(size: number, needed: number): boolean {
    const history = this.#history
    if (needed <= this.for(size)) return true
    const isBeyondHelp = needed <= this.#inLimits(size) || needed > shareFor(size) * Math.min(this.#budget, this.#total)
    if (isBeyondHelp || this.#wasInVain(size)) return false
    const started = performance.now()
    collectGarbage(history)
    const targetFor = (limit: number): number => limit * shareFor(size) - needed
    const choiceFor = (limit: number): Choice => roomFor(size, targetFor(limit), limit * SLACK)
    if (history.size > targetFor(this.#budget)) thin(history, choiceFor(this.#budget))
    if (history.size <= targetFor(this.#budget) && history.size + this.#space.others > targetFor(this.#total)) {
      thinAll(new Store(history.storeHome, history.monitor), choiceFor(this.#total), history)
    }
    this.#dropLostCover()
    this.#measure(sizeOfHistories(history.storeHome))
    const fits = needed <= this.for(size)
    if (!fits) this.#noteInVain(size, performance.now() - started)
    return fits
  }

  /** Gives back what the history's files take beyond its data, if that matters beside its limits. */
  settle(): void {
    if (slackOf(this.#history) > Math.max(LEAST_COMPACTED, this.#slack)) compact(this.#history)
  }

  /** `all` is what the files of all histories take. */
  #measure(all: number): void {
    const { folder, contents, size: used } = this.#history
    const others = all - sizeOfFiles(folder)
    const isBeyond = used > this.#budget || used + others > this.#total
    const granted = Math.min(this.#budget * FOR_SMALL_FILES.ofBudget, this.#total * FOR_SMALL_FILES.ofTotal)
    const forSmallFiles = isBeyond ? granted - sizeOfCover(this.#history, SMALL_FILE) : -Infinity
    this.#space = { used, others, free: freeSpace(folder), forSmallFiles, since: contents.written }
  }

  get #written(): number {
    return this.#history.contents.written - this.#space.since
  }

  #inLimits(size: number): number {
    const { used, others, forSmallFiles } = this.#space
    const left = Math.min(this.#budget * shareFor(size), this.#total * shareFor(size) - others) - used
    return (size <= SMALL_FILE ? Math.max(left, forSmallFiles) : left) - this.#written
  }

  #onDisk(size: number): number {
    const { free } = this.#space
    // SQLite writes to its log first, so new content is on the disk twice until the log is emptied.
    const spare = Math.min(SPARE_ROOM, free / 4) + Math.min(this.#written + size, 2 * this.#history.longestLog)
    return free - spare - this.#written
  }

  /** Thinning writes only to the table, so the tree in memory follows it here. */
  #dropLostCover(): void {
    if (this.#snapshot.isCurrent) return
    const gaps = uncoveredVersions(this.#history)
    for (const node of this.#snapshot.root.walk()) {
      const gap = node.content === undefined ? undefined : gaps.get(node.id)
      if (gap) this.#snapshot.saveContent(Object.assign(node, { content: undefined, gap }))
    }
  }

  #wasInVain(size: number): boolean {
    const last = this.#history.getMeta<InVain>(IN_VAIN.key)
    return last !== undefined && size >= last.size && last.from <= Date.now() && Date.now() < last.to
  }

  #noteInVain(size: number, tookMs: number): void {
    if (tookMs < IN_VAIN.unnoticedMs) return
    const from = Date.now()
    this.#history.setMeta(IN_VAIN.key, { size, from, to: from + tookMs * IN_VAIN.pausePerMs } satisfies InVain)
  }
}
