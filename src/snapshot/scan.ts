/** One scan: brings the snapshot's tree up to date with the disk, and says what differs. It reads no file's content. */
import { lstatSync, type Stats } from 'node:fs'
import { basename, dirname, sep } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { hasCode, unless } from '../base/errors.ts'
import { birthOf, kindOf, linkText, namesIn } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Trees } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import type { Version } from '../store/model.ts'
import { isStandIn } from '../store/trash/intents.ts'
import { type Cover, type Covering, isMarkedRebuildable, isWhole, NAMED, namesLeadingTo, UNCOVERED } from './cover.ts'
import type { Hints } from './hints.ts'
import { identityOf, type LeftOut } from './left-out.ts'
import { type Folder, hasSameRights, isFolder, Node } from './node.ts'
import type { Snapshot } from './snapshot.ts'
import type { StatThreads } from './stat-threads.ts'
import { isSettingsGap, type SettingsGap } from './user-settings.ts'

export interface Differences {
  /** Each node whose path is gone or has changed, still with its children, and the node that has its path now. */
  replaced: { old: Node; now?: Node }[]
  /** New nodes, each folder before its content. */
  added: Node[]
  /** Those of `added` that have other names too, wherever those are. */
  linked: Node[]
  /** Nodes for paths that were on the disk before but were not covered. They are no change. */
  adopted: Node[]
  /** Folders that are still there but have new timestamps, rights or a new gap, each with its earlier version. */
  restamped: { node: Node; before: Version }[]
  /** No longer covered. */
  dropped: Node[]
}

export interface ScanOptions {
  cover: Cover
  monitor: Monitor
  leftOut: LeftOut
  /** Paths to pass over: a sandbox's placeholders, and what a call has moved or copied and will record itself. */
  frozen: Set<string>
  /** The paths that a beginning call adds to the cover. What is found there is adopted, and does not count as created. */
  adding: Trees
  /** The outer roots of open calls. One that the snapshot lacks has been created since its call began. */
  expected: Set<string>
  /** Whether a known folder is skipped once it gets a `CACHEDIR.TAG` or the like. A command could hide changes that way. */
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

/** Undefined if the folder cannot be read. A denial is not logged, since the folder's gap tells of it. */
function readNames(folder: string): Set<string> | undefined {
  return attempt('listing a folder for a scan', () => unless(['EACCES', 'EPERM'], () => new Set(namesIn(folder))))
}

const inLowerCase = (names: Set<string>): Set<string> => new Set(names.values().map((name) => name.toLowerCase()))

/**
 * A test for names that the folder's listing has only in another letter case. Where case is ignored, `lstat` still finds
 * a file under its old spelling, and the scan would miss that it was renamed.
 */
function respelledIn(listed: Set<string>, names: Set<string>): ((name: string) => boolean) | undefined {
  if (listed.size === 0 || names.isSubsetOf(listed)) return undefined
  const folded = inLowerCase(listed)
  return (name) => !listed.has(name) && folded.has(name.toLowerCase())
}

/** Where in the tree a scan is. */
interface Position {
  folder: Folder
  covering: Covering
  /** The last scan knew all names in the folder, so any other name has been created since. */
  wasListed: boolean
  /** Earlier scans left the folder out, even if a call named a path above it. So what is in it is not new. */
  wasLeftOut: boolean
  /** A beginning call adds the folder to the cover. So what is in it is not new. */
  isBeingAdded: boolean
  isInGit: boolean
  /** The scan wants only a few paths here, and passes through the folder on its way to them without listing it. */
  isPassing: boolean
  /** The journal does not vouch for anything at or under the folder. */
  isInDoubt: boolean
}

/**
 * One comparison of the snapshot with the disk. A command's changes are what differs between the scans before and after
 * it. Make a scan, call `all`, `only` or `moved`, and then store its `differences`: it changes the tree in memory, and
 * writes nothing. It lists only folders whose timestamps have changed, so a scan that finds nothing costs one `lstat`
 * for each path. With the journal's hints it costs one for each path that is due.
 */
export class Scan {
  readonly differences: Differences = { replaced: [], added: [], linked: [], adopted: [], restamped: [], dropped: [] }
  readonly #snapshot: Snapshot
  readonly #options: ScanOptions
  #isOfWholeCover = false
  /** Set in a full scan. */
  #threads: StatThreads | undefined
  #hints: Hints | undefined
  #targets = new Set<string>()
  #namesToTargets = new Map<string, Set<string>>()
  /** While a moved tree is scanned: where it was, and where it is. */
  #moved: { from: string; to: string; trustsLinked: boolean } | undefined
  #count = 0

  constructor(snapshot: Snapshot, options: ScanOptions) {
    this.#snapshot = snapshot
    this.#options = options
  }

  all(threads: StatThreads, hints: Hints | undefined): void {
    this.#isOfWholeCover = true
    this.#threads = hints?.isQuick ? undefined : threads
    this.#hints = hints
    this.#lookFor(this.#options.cover.inPaused)
    this.#threads?.start()
    this.#visitChildren(this.#top(false))
    this.#options.leftOut.complete()
  }

  only(paths: string[]): void {
    this.#lookFor(paths)
    this.#visitChildren(this.#top(true))
  }

  /**
   * Scans the tree at `to` as if it were still at `from`, from where it was moved. With `trustsLinked`, a file that has
   * another hard link stays as the snapshot has it, because the command may have rewritten it through that link since.
   */
  moved(from: string, to: string, trustsLinked: boolean): void {
    const folder = this.#snapshot.folderAt(dirname(from)) as Folder
    const position = { ...this.#top(false), folder, covering: NAMED, wasListed: !folder.gap }
    this.#moved = { from, to, trustsLinked }
    this.#visit(position, folder.innerPrefix, basename(from))
    this.#moved = undefined
  }

  #lookFor(paths: string[]): void {
    this.#targets = new Set(paths)
    this.#namesToTargets = namesLeadingTo(paths)
  }

  #top(isPassing: boolean): Position {
    const folder = this.#snapshot.root
    const flags = { wasListed: false, wasLeftOut: false, isBeingAdded: false, isInGit: false, isInDoubt: false }
    return { ...flags, folder, covering: UNCOVERED, isPassing }
  }

  #onDisk(path: string): string {
    return this.#moved ? this.#moved.to + path.slice(this.#moved.from.length) : path
  }

  /** With `due`, it passes over the other names that are both in the snapshot and in the listing. */
  #visitChildren(position: Position, listed: Set<string> = new Set(), due?: ReadonlySet<string>): void {
    const { path, children, innerPrefix } = position.folder
    const names = position.isPassing
      ? (this.#namesToTargets.get(path) ?? new Set<string>())
      : new Set([...children.keys(), ...listed, ...this.#furtherNamesIn(path)])
    // Only a listing tells a name's letter case. So a folder that is passed through is listed if a name is new or ambiguous.
    const hasNewName = (): boolean => isWhole(position.covering) && names.values().some((name) => !children.has(name))
    const needsListing = position.isPassing && (inLowerCase(names).size < names.size || hasNewName())
    const respelled = respelledIn((needsListing && readNames(this.#onDisk(path))) || listed, names)
    for (const name of names) {
      const isVouchedFor = due && !due.has(name) && children.has(name) && listed.has(name)
      if (!isVouchedFor) this.#visit(position, innerPrefix, name, respelled?.(name))
    }
  }

  /** The names to look at in a folder although the snapshot may lack them: those left out before, and those named now. */
  #furtherNamesIn(folder: string): string[] {
    const { cover, leftOut } = this.#options
    return [...leftOut.namesIn(folder), ...((!this.#moved && cover.leadingNames.get(folder)) || [])]
  }

  #visit(position: Position, prefix: string, name: string, isGone: boolean = false): void {
    const { cover, frozen, leftOut } = this.#options
    const { folder } = position
    const path = prefix + name
    if (!this.#moved && frozen.has(path)) return this.#lookAgainAt(folder, path)
    const covering = this.#moved ? NAMED : cover.at(path, name, position.covering)
    const leadsOn = covering.filters.length > 0 || cover.leadingNames.has(path)
    const isDropped = !this.#moved && ((!isWhole(covering) && !leadsOn) || cover.isExcluded(path, name))
    if (isDropped) this.#drop(folder, name)
    else this.#update(position, prefix, name, covering, isGone)
    if (isDropped || !isWhole(covering) || leftOut.has(path)) this.#noteIfLeftOut(folder, path, name)
  }

  #noteIfLeftOut(folder: Folder, path: string, name: string): void {
    const { leftOut } = this.#options
    const node = folder.children.get(name)
    const isMissing = !folder.gap && (!node || node.gap === 'partial')
    const stats = isMissing ? look(this.#onDisk(path)) : undefined
    if (stats) leftOut.add(path, stats === UNREADABLE ? undefined : stats)
    else leftOut.delete(path)
  }

  /** Whether this file or folder was left out at another path, and has been moved here from there. */
  #hasMovedIntoView(stats: Stats): boolean {
    const place = this.#options.leftOut.placeOf(stats)
    if (place === undefined) return false
    const there = look(place)
    return there !== UNREADABLE && (!there || identityOf(there) !== identityOf(stats))
  }

  /** Brings the node of a covered name up to date. */
  #update(position: Position, prefix: string, name: string, covering: Covering, isGone: boolean): void {
    const { cover, leftOut, adding, expected } = this.#options
    const { folder } = position
    const path = prefix + name
    this.#options.monitor.report('scanning', ++this.#count, 0)
    const stats = isGone ? undefined : look(this.#onDisk(path))
    // A path that cannot be read may still be there. A stand-in belongs to a call that another history records.
    if (stats === UNREADABLE || (stats && isStandIn(this.#onDisk(path), stats))) {
      return this.#lookAgainAt(folder, path, stats === UNREADABLE)
    }
    const gap = stats && cover.gapInSettings(covering, path, name, stats)
    const old = this.#withGap(folder, name, stats, gap)
    if (stats && !stats.isDirectory() && !old?.children && !isWhole(covering)) return this.#drop(folder, name)
    const isPaused = this.#isOfWholeCover && !covering.named && cover.isPaused(path)
    const isPassing = (position.isPassing || isPaused) && !this.#targets.has(path)
    const wasLeftOut = leftOut.has(path) || (position.wasLeftOut && !cover.isNamed(path))
    const isInDoubt = position.isInDoubt || (this.#hints?.isInDoubt(path) ?? true)
    const isBeingAdded = position.isBeingAdded || (covering.named && adding.holds(path))
    const inner = { covering, wasLeftOut, isBeingAdded, isInGit: position.isInGit || name === '.git', isPassing, isInDoubt }
    if (old && stats && kindOf(stats) === old.kind) {
      // Programs write their own state all the time, and storing that would cost each call a write.
      if (gap === 'no-setting' && old.gap === gap) return old.restamp(stats)
      if (!old.children && this.#isUnchanged(old, stats)) return this.#hints?.noteFile(old, stats.nlink)
      if (isFolder(old) && (name !== '.git' || this.#moved || !isAnotherRepository(old))) {
        return this.#enter({ ...inner, folder: old, wasListed: !old.gap }, stats, false)
      }
    }
    const now = stats && Node.of(prefix, name, stats)
    if (old) this.differences.replaced.push({ old, now })
    if (!now) return void folder.children.delete(name)
    // The old entry is overwritten. If it were deleted first, the loop over the folder's children would meet the name twice.
    folder.children.set(name, now)
    const comesIntoView = leftOut.has(path) || this.#hasMovedIntoView(stats)
    const wasLookedFor =
      position.wasListed || expected.has(path) || (!this.#moved && covering.named && !wasLeftOut && !isBeingAdded)
    const isChange = (old !== undefined && old.gap !== 'partial') || (wasLookedFor && !comesIntoView)
    ;(isChange ? this.differences.added : this.differences.adopted).push(now)
    if (isChange && now.kind === 'file' && stats.nlink > 1) this.differences.linked.push(now)
    if (now.kind === 'link') now.target = attempt('reading a link for a scan', () => linkText(this.#onDisk(path)))
    now.gap = gap ?? (now.kind === 'special' ? 'special' : undefined)
    if (!isFolder(now)) return this.#hints?.noteFile(now, stats.nlink)
    const inside = { ...inner, folder: now, wasListed: isChange && !comesIntoView, wasLeftOut: wasLeftOut || comesIntoView }
    this.#enter(inside, stats, true)
  }

  /** The node of a name, once it agrees with `gap`. A file among the settings has a copy only while a call names it. */
  #withGap(folder: Folder, name: string, stats: Stats | undefined, gap: SettingsGap | undefined): Node | undefined {
    const node = folder.children.get(name)
    if (!node || node.children || !stats || Boolean(gap) === isSettingsGap(node.gap) || !node.matches(stats)) return node
    // Changes may refer to the version with its content, so that stays as it is, and a new node takes its place.
    const changed = gap ? Node.of(node.prefix, name, stats) : node
    if (gap) this.differences.dropped.push(node)
    folder.children.set(name, Object.assign(changed, { gap, target: node.target }))
    this.differences.adopted.push(changed)
    return changed
  }

  #isUnchanged(leaf: Node, stats: Stats): boolean {
    // A download need not change any timestamp.
    if (leaf.gap === 'not-downloaded' && stats.blocks > 0) return false
    const isRewritable = this.#moved?.trustsLinked && stats.nlink > 1 && stats.ino === leaf.inode && leaf.content !== undefined
    return isRewritable || (leaf.matches(stats) && !leaf.isRacy)
  }

  /** Updates a folder's own node, and goes on to what is in it. */
  #enter(position: Position, stats: Stats, isNew: boolean): void {
    const { folder, isPassing } = position
    const hasChanged = isNew || folder.isRacy || !folder.matches(stats)
    let names: Set<string> | undefined | null = null
    const list = (): Set<string> | undefined => (names === null ? (names = readNames(this.#onDisk(folder.path))) : names)
    const skip = this.#skipOf(position, hasChanged ? list : undefined, isNew)
    const covering = skip ? { ...position.covering, always: false } : position.covering
    const inside = { ...position, covering, wasListed: position.wasListed && isWhole(covering) }
    if (isPassing) {
      // This scan does not list the folder, so it is marked for the next full scan to list.
      if (isNew) Object.assign(folder, { isRacy: true, gap: inside.wasListed ? undefined : (skip ?? 'partial') })
      return this.#visitChildren(inside)
    }
    const hinted = position.covering.always ? this.#hints?.enter(folder, stats) : undefined
    const isVouchedFor = hinted && !position.isInDoubt && !isNew && !folder.gap && !skip
    const due = isVouchedFor && !this.#hasOtherSpelling(folder, hinted, hasChanged ? list() : undefined) ? hinted : undefined
    if (!hasChanged && !folder.gap && isWhole(covering)) {
      if (this.#options.leftOut.isComplete) return this.#revisit(inside, due)
      // The folder has not changed, so a listed name that the snapshot lacks is not new. An earlier scan left it out.
      return this.#visitChildren({ ...inside, wasListed: false }, list())
    }
    const listed = isWhole(covering) || covering.filters.length > 0 ? list() : undefined
    const gap = isWhole(covering) ? (listed ? undefined : 'unreadable') : (skip ?? 'partial')
    if (!isNew && (hasChanged || gap !== folder.gap)) {
      if (gap !== 'partial' || folder.id !== 0) this.differences.restamped.push({ node: folder, before: folder.toVersion() })
      folder.restamp(stats)
    }
    folder.gap = gap
    this.#visitChildren(inside, listed, due)
  }

  /** Where the disk ignores letter case, an event may have any spelling of a name, and so does not say which file is meant. */
  #hasOtherSpelling({ innerPrefix, children }: Folder, names: ReadonlySet<string>, listed: Set<string> | undefined): boolean {
    const isKnown = (name: string): boolean =>
      listed ? listed.has(name) : children.has(name) || this.#options.leftOut.has(innerPrefix + name)
    return names.values().some((name) => !isKnown(name) && look(innerPrefix + name) !== undefined)
  }

  /** Why the workspace's cover leaves the folder out, if it does. `list` is given if its names may have changed. */
  #skipOf(
    { folder, covering, isInGit }: Position,
    list: (() => Set<string> | undefined) | undefined,
    isNew: boolean,
  ): 'skipped' | 'rebuildable' | 'no-setting' | undefined {
    const { cover, heedsNewMarks } = this.#options
    if (covering.isSettings) return cover.entersSettings(folder.path, folder.name) ? undefined : 'no-setting'
    if (!covering.always || isInGit || cover.isRoot(folder.path)) return undefined
    const byName = cover.skipOf(folder.path, folder.name)
    const wasMarked = folder.gap === 'rebuildable'
    if (byName) return byName
    const isMarked = list ? isMarkedRebuildable(list() ?? new Set()) : wasMarked || isMarkedRebuildable(folder.children)
    if (!isMarked) return undefined
    if (isNew || wasMarked || heedsNewMarks) return 'rebuildable'
    this.#hints?.due.paths.add(folder.path)
    return undefined
  }

  /** Checks the children of a folder whose names have not changed. Nearly every file comes this way, so it must be quick. */
  #revisit(position: Position, due: ReadonlySet<string> | undefined): void {
    const { folder, covering } = position
    const isPlain = this.#isOfWholeCover && covering.always && !covering.isSettings && !this.#options.cover.isPartly(folder.path)
    for (const child of due ? [...due].flatMap((name) => folder.children.get(name) ?? []) : folder.children.values()) {
      if (!isPlain || !this.#isPlainlyUnchanged(child)) this.#visit(position, child.prefix, child.name)
    }
    for (const name of this.#furtherNamesIn(folder.path)) {
      if (!folder.children.has(name)) this.#visit({ ...position, wasListed: false }, folder.innerPrefix, name)
    }
  }

  #isPlainlyUnchanged(file: Node): boolean {
    if (file.children || file.isRacy || file.gap === 'not-downloaded' || isSettingsGap(file.gap)) return false
    if (++this.#count % REPORT_EVERY === 0) this.#options.monitor.report('scanning', this.#count, 0)
    let nlink = this.#threads?.namesIfUnchanged(file)
    if (nlink === undefined) {
      const stats = look(file.path)
      if (!stats || stats === UNREADABLE || !file.matches(stats)) return false
      nlink = stats.nlink
    }
    this.#hints?.noteFile(file, nlink)
    return true
  }

  /** Makes the next scan list `folder` even if its timestamps stay the same, since this one passed over `path` in it. */
  #lookAgainAt(folder: Node, path: string, isUnreadable: boolean = false): void {
    this.#hints?.due.trees.add(path)
    if (folder.gap) return
    this.differences.restamped.push({ node: folder, before: folder.toVersion() })
    folder.isRacy = true
    if (isUnreadable) folder.gap = 'unreadable'
  }

  #drop(folder: Folder, name: string): void {
    const node = folder.children.get(name)
    if (node) this.differences.dropped.push(node)
    folder.children.delete(name)
  }
}

export const hasNewRights = ({ node, before }: Differences['restamped'][number]): boolean =>
  before.gap !== 'partial' && node.gap !== 'partial' && !hasSameRights(node, before)

/** Whether a `.git` folder was replaced or wrecked. Git itself never replaces or empties `objects`, nor removes HEAD or refs. */
function isAnotherRepository({ path, children }: Folder): boolean {
  const objects = children.get('objects')
  if (!objects) return false
  const stats = look(objects.path)
  if (stats === UNREADABLE) return false
  if (!stats || stats.ino !== objects.inode || birthOf(stats) !== objects.birth) return true
  return (
    ['HEAD', 'refs'].some((name) => children.has(name) && !look(path + sep + name)) ||
    (objects.children?.size !== 0 && readNames(objects.path)?.size === 0)
  )
}
