/** One scan: brings the snapshot's tree up to date with the disk, and says what differs. It reads no file's content. */
import { lstatSync, type Stats } from 'node:fs'
import { basename, dirname, sep } from 'node:path'
import { failureIn, hasCode } from '../base/errors.ts'
import { birthOf, kindOf, linkText, namesIn } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Trees } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import type { Version } from '../store/model.ts'
import { isStandIn } from '../store/trash/intents.ts'
import { type Cover, type Covering, isMarkedRebuildable, isWhole, NAMED, UNCOVERED, waysTo } from './cover.ts'
import { identityOf, type LeftOut } from './left-out.ts'
import { hasSameRights, Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'
import type { StatThreads } from './stat-threads.ts'

export interface Differences {
  /** What is gone or different, with all that was under it, and what has its name now. */
  replaced: { old: Node; now?: Node }[]
  /** New nodes, each folder before its content. */
  added: Node[]
  /** New only to the snapshot, since they were not covered before. */
  adopted: Node[]
  /** Folders that are still the same ones, with what they were. */
  restamped: { node: Node; before: Version }[]
  /** No longer covered. */
  dropped: Node[]
}

export interface ScanOptions {
  cover: Cover
  monitor: Monitor
  leftOut: LeftOut
  /** Left as they are: placeholders, and what calls have moved or copied, since their own records come first. */
  frozen: Set<string>
  /** Named by a call that is only beginning. What is there was not created since the last scan. */
  adding: Trees
  /** While a command runs, a mark that it drops into a folder must not hide what it does there. */
  heedsNewMarks: boolean
}

const REPORT_EVERY = 64
const QUIETLY = { throwIfNoEntry: false }
const UNREADABLE = Symbol('unreadable')

function look(path: string): Stats | undefined | typeof UNREADABLE {
  try {
    return lstatSync(raw(path), QUIETLY)
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? undefined : UNREADABLE
  }
}

function readNames(folder: string): Set<string> | undefined {
  try {
    return new Set(namesIn(folder))
  } catch {
    return undefined
  }
}

const inLowerCase = (names: Set<string>): Set<string> => new Set(names.values().map((name) => name.toLowerCase()))

/** Where letter case is ignored, a name that was changed only in case still answers to its old spelling. */
function respelledIn(listed: Set<string>, names: Set<string>): ((name: string) => boolean) | undefined {
  if (listed.size === 0 || names.isSubsetOf(listed)) return undefined
  const folded = inLowerCase(listed)
  return (name) => !listed.has(name) && folded.has(name.toLowerCase())
}

/** Where in the tree a scan is. */
interface Position {
  folder: Node
  covering: Covering
  /** The last scan had all of the folder's names. */
  wasListed: boolean
  /** The folder was left out until now, also from what a call names above it. */
  wasLeftOut: boolean
  isInGit: boolean
  /** The folder only leads to the paths that this scan is for. */
  isPassing: boolean
}

export class Scan {
  readonly differences: Differences = { replaced: [], added: [], adopted: [], restamped: [], dropped: [] }
  readonly #snapshot: Snapshot
  readonly #options: ScanOptions
  #threads: StatThreads | undefined
  #targets = new Set<string>()
  #waysToTargets = new Map<string, Set<string>>()
  /** While a moved tree is scanned: where it was, and where it is. */
  #moved: { from: string; to: string; trustsLinked: boolean } | undefined
  #count = 0

  constructor(snapshot: Snapshot, options: ScanOptions) {
    this.#snapshot = snapshot
    this.#options = options
  }

  all(threads: StatThreads): void {
    this.#threads = threads
    threads.start()
    this.#visitChildren(this.#top(false))
    this.#options.leftOut.complete()
  }

  only(paths: string[]): void {
    this.#targets = new Set(paths)
    this.#waysToTargets = waysTo(paths)
    this.#visitChildren(this.#top(true))
  }

  /**
   * Takes the tree at `to` for what was at `from` when it was moved. With `trustsLinked`, a file with another hard link
   * stays as the snapshot has it: the command may have rewritten it through that link.
   */
  moved(from: string, to: string, trustsLinked: boolean): void {
    const folder = this.#snapshot.folderAt(dirname(from))
    this.#moved = { from, to, trustsLinked }
    this.#visit(
      { folder, covering: NAMED, wasListed: !folder.gap, wasLeftOut: false, isInGit: false, isPassing: false },
      folder.innerPrefix,
      basename(from),
    )
    this.#moved = undefined
  }

  #top(isPassing: boolean): Position {
    return { folder: this.#snapshot.root, covering: UNCOVERED, wasListed: false, wasLeftOut: false, isInGit: false, isPassing }
  }

  #onDisk(path: string): string {
    return this.#moved ? this.#moved.to + path.slice(this.#moved.from.length) : path
  }

  #visitChildren(position: Position, listed: Set<string> = new Set()): void {
    const { path, children, innerPrefix } = position.folder
    const names = position.isPassing
      ? (this.#waysToTargets.get(path) ?? new Set<string>())
      : new Set([...children!.keys(), ...listed, ...this.#furtherNamesIn(path)])
    // Only a listing tells how a name is spelled, so a folder that is passed through is listed for a new name too.
    const hasNewName = (): boolean => isWhole(position.covering) && names.values().some((name) => !children!.has(name))
    const isInDoubt = position.isPassing && (inLowerCase(names).size < names.size || hasNewName())
    const respelled = respelledIn((isInDoubt && readNames(this.#onDisk(path))) || listed, names)
    for (const name of names) this.#visit(position, innerPrefix, name, respelled?.(name))
  }

  /** The names to look at in a folder although the snapshot may lack them: those left out before, and those named now. */
  #furtherNamesIn(folder: string): string[] {
    const { cover, leftOut } = this.#options
    return [...leftOut.namesIn(folder), ...((!this.#moved && cover.ways.get(folder)) || [])]
  }

  #visit(position: Position, prefix: string, name: string, isGone: boolean = false): void {
    const { cover, frozen, leftOut } = this.#options
    const { folder } = position
    const path = prefix + name
    if (!this.#moved && frozen.has(path)) return this.#lookAgainAt(folder)
    const covering = this.#moved ? NAMED : cover.at(path, name, position.covering)
    const leadsOn = covering.filters.length > 0 || cover.ways.has(path)
    const isDropped = !this.#moved && ((!isWhole(covering) && !leadsOn) || cover.isExcluded(path, name))
    if (isDropped) this.#drop(folder, name)
    else this.#update(position, prefix, name, covering, isGone)
    if (isDropped || !isWhole(covering) || leftOut.has(path)) this.#noteIfLeftOut(folder, path, name)
  }

  #noteIfLeftOut(folder: Node, path: string, name: string): void {
    const { leftOut } = this.#options
    const node = folder.children!.get(name)
    const isMissing = !folder.gap && (!node || node.gap === 'partial')
    const stats = isMissing ? look(this.#onDisk(path)) : undefined
    if (stats) leftOut.add(path, stats === UNREADABLE ? undefined : stats)
    else leftOut.delete(path)
  }

  /** Whether this is something that was left out under another name, which it no longer has. */
  #hasMovedIntoView(stats: Stats): boolean {
    const place = this.#options.leftOut.placeOf(stats)
    if (place === undefined) return false
    const there = look(place)
    return there !== UNREADABLE && (!there || identityOf(there) !== identityOf(stats))
  }

  /** Brings the node of a covered name up to date. */
  #update(position: Position, prefix: string, name: string, covering: Covering, isGone: boolean): void {
    const { cover, leftOut, adding } = this.#options
    const { folder } = position
    const path = prefix + name
    const old = folder.children!.get(name)
    this.#options.monitor.report('scanning', ++this.#count, 0)
    const stats = isGone ? undefined : look(this.#onDisk(path))
    // What cannot be looked at is not known to be lost, and a stand-in is another history's business.
    if (stats === UNREADABLE || (stats && isStandIn(this.#onDisk(path), stats))) {
      return this.#lookAgainAt(folder, stats === UNREADABLE)
    }
    if (stats && !stats.isDirectory() && !old?.children && !isWhole(covering)) return this.#drop(folder, name)
    const isPassing = position.isPassing && !this.#targets.has(path)
    const wasLeftOut = leftOut.has(path) || (position.wasLeftOut && !cover.isNamed(path))
    const inner = { covering, wasLeftOut, isInGit: position.isInGit || name === '.git', isPassing }
    if (old && stats && kindOf(stats) === old.kind) {
      if (!old.children && this.#isUnchanged(old, stats)) return
      if (old.children && (name !== '.git' || this.#moved || !isAnotherRepository(old))) {
        return this.#enter({ ...inner, folder: old, wasListed: !old.gap }, name, stats, false)
      }
    }
    const now = stats && Node.of(prefix, name, stats)
    if (old) this.differences.replaced.push({ old, now })
    if (!now) return void folder.children!.delete(name)
    // Set in place: a name that was deleted first would come round again in the loop over its folder.
    folder.children!.set(name, now)
    const comesIntoView = leftOut.has(path) || this.#hasMovedIntoView(stats)
    const wasLookedFor = position.wasListed || (!this.#moved && covering.named && !wasLeftOut && !adding.holds(path))
    const isNews = (old !== undefined && old.gap !== 'partial') || (wasLookedFor && !comesIntoView)
    ;(isNews ? this.differences.added : this.differences.adopted).push(now)
    if (now.kind === 'link') failureIn(() => (now.target = linkText(this.#onDisk(path))))
    if (now.kind === 'special') now.gap = 'special'
    if (!now.children) return
    this.#enter(
      { ...inner, folder: now, wasListed: isNews && !comesIntoView, wasLeftOut: wasLeftOut || comesIntoView },
      name,
      stats,
      true,
    )
  }

  #isUnchanged(leaf: Node, stats: Stats): boolean {
    // A download need not change any timestamp.
    if (leaf.gap === 'not-downloaded' && stats.blocks > 0) return false
    const isRewritable = this.#moved?.trustsLinked && stats.nlink > 1 && stats.ino === leaf.inode && leaf.content !== undefined
    return isRewritable || (leaf.matches(stats) && !leaf.isRacy)
  }

  #enter(position: Position, name: string, stats: Stats, isNew: boolean): void {
    const { folder, isPassing } = position
    const hasChanged = isNew || folder.isRacy || !folder.matches(stats)
    let names: Set<string> | undefined | null = null
    const list = (): Set<string> | undefined => (names === null ? (names = readNames(this.#onDisk(folder.path))) : names)
    const skip = this.#skipOf(position, name, hasChanged ? list : undefined, isNew)
    const covering = skip ? { ...position.covering, always: false } : position.covering
    const inside = { ...position, covering, wasListed: position.wasListed && isWhole(covering) }
    if (isPassing) {
      // Its names are not read, so the next full scan has to.
      if (isNew) Object.assign(folder, { isRacy: true, gap: inside.wasListed ? undefined : (skip ?? 'partial') })
      return this.#visitChildren(inside)
    }
    if (!hasChanged && !folder.gap && isWhole(covering)) {
      if (this.#options.leftOut.isComplete) return this.#revisit(inside)
      // The folder is as it was, so a name that only its listing has was left out.
      return this.#visitChildren({ ...inside, wasListed: false }, list())
    }
    const listed = isWhole(covering) || covering.filters.length > 0 ? list() : undefined
    const gap = isWhole(covering) ? (listed ? undefined : 'unreadable') : (skip ?? 'partial')
    if (!isNew && (hasChanged || gap !== folder.gap)) {
      if (gap !== 'partial' || folder.id !== 0) this.differences.restamped.push({ node: folder, before: folder.toVersion() })
      folder.restamp(stats)
    }
    folder.gap = gap
    this.#visitChildren(inside, listed)
  }

  /** `list` is given if the folder's names may have changed. */
  #skipOf(
    { folder, covering, isInGit }: Position,
    name: string,
    list: (() => Set<string> | undefined) | undefined,
    isNew: boolean,
  ): 'skipped' | 'rebuildable' | undefined {
    const { cover, heedsNewMarks } = this.#options
    if (!covering.always || isInGit || cover.isRoot(folder.path)) return undefined
    const byName = cover.skipOf(folder.path, name)
    const wasMarked = folder.gap === 'rebuildable'
    if (byName || !(isNew || wasMarked || heedsNewMarks)) return byName
    return (list ? isMarkedRebuildable(list() ?? new Set()) : wasMarked || isMarkedRebuildable(folder.children!))
      ? 'rebuildable'
      : undefined
  }

  /** A folder whose names are as they were. Nearly every file takes this path, so it is kept short. */
  #revisit(position: Position): void {
    const { folder, covering, isInGit } = position
    // Git never rewrites an object, so a folder of them changes only along with its own timestamp.
    if (isInGit && /[/\\]objects[/\\][0-9a-f]{2}$/.test(folder.path)) return
    const threads = !isInGit && !this.#options.cover.hasUnprotectedIn(folder.path) && covering.always ? this.#threads : undefined
    for (const child of folder.children!.values()) {
      if (threads && !child.children && !child.isRacy && child.gap !== 'not-downloaded') {
        if (++this.#count % REPORT_EVERY === 0) this.#options.monitor.report('scanning', this.#count, 0)
        if (threads.foundUnchanged(child)) continue
        const stats = look(child.path)
        if (stats && stats !== UNREADABLE && child.matches(stats)) continue
      }
      this.#visit(position, child.prefix, child.name)
    }
    for (const name of this.#furtherNamesIn(folder.path)) {
      if (!folder.children!.has(name)) this.#visit({ ...position, wasListed: false }, folder.innerPrefix, name)
    }
  }

  /** One of its names was passed over, so its timestamps must not vouch for its list. */
  #lookAgainAt(folder: Node, isUnreadable: boolean = false): void {
    if (folder.gap) return
    this.differences.restamped.push({ node: folder, before: folder.toVersion() })
    folder.isRacy = true
    if (isUnreadable) folder.gap = 'unreadable'
  }

  #drop(folder: Node, name: string): void {
    const node = folder.children!.get(name)
    if (node) this.differences.dropped.push(node)
    folder.children!.delete(name)
  }
}

export const hasNewRights = ({ node, before }: Differences['restamped'][number]): boolean =>
  before.gap !== 'partial' && node.gap !== 'partial' && !hasSameRights(node, before)

/** Git's own work never replaces its object store, nor leaves it without HEAD or refs. */
function isAnotherRepository({ path, children }: Node): boolean {
  const objects = children!.get('objects')
  if (!objects) return false
  const stats = look(objects.path)
  if (stats === UNREADABLE) return false
  if (!stats || stats.ino !== objects.inode || birthOf(stats) !== objects.birth) return true
  return (
    ['HEAD', 'refs'].some((name) => children!.has(name) && !look(path + sep + name)) ||
    (objects.children?.size !== 0 && readNames(objects.path)?.size === 0)
  )
}
