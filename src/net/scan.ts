/** One sweep: brings the tree up to date with the disk, and says what changed. It reads no file's content. */
import { lstatSync, readdirSync, type Stats } from 'node:fs'
import { sep } from 'node:path'
import { hasCode } from '../base/errors.ts'
import { ABSENT, kindOf, linkText } from '../base/files.ts'
import { fromBytes, raw } from '../base/names.ts'
import { hasStandInMark } from '../store/stand-in.ts'
import { type Cover, type Covering, isRebuildable, isWhole, UNCOVERED } from './cover.ts'
import { birthOf, type Forest, Node } from './node.ts'
import type { Scouts } from './scouts.ts'

export interface Changes {
  /** What is gone or different, with all that was under it, and what has its name now. */
  replaced: { old: Node; now?: Node }[]
  /** New nodes, each folder before its content. */
  added: Node[]
  /** Folders that are still the same ones, with new timestamps. */
  restamped: Node[]
  /** No longer covered. */
  dropped: Node[]
  /** Set if there were too many files to take all in. */
  overflow?: 'standing' | 'named'
}

export interface ScanOptions {
  cover: Cover
  mostFiles: number
  /** While a command runs, a mark that it drops into a folder must not hide what it does there. */
  maySkipMore: boolean
  /** Only drops what is no longer covered, without a look at the disk. */
  isBlind?: boolean
  scouts: Scouts
  onStep(): void
}

const QUIETLY = { throwIfNoEntry: false }
const UNREADABLE = Symbol('unreadable')

function look(path: string): Stats | undefined | typeof UNREADABLE {
  try {
    return lstatSync(raw(path), QUIETLY)
  } catch (error) {
    return hasCode(error, 'ENOENT', 'ENOTDIR') ? undefined : UNREADABLE
  }
}

export function scan(forest: Forest, options: ScanOptions): Changes {
  const sweep = new Scan(options)
  if (!options.isBlind) options.scouts.send()
  for (const top of new Set([...forest.keys(), ...options.cover.tops])) {
    sweep.visit(forest, top, top, UNCOVERED, options.cover.tops, false)
  }
  return sweep.changes
}

class Scan {
  readonly changes: Changes = { replaced: [], added: [], restamped: [], dropped: [] }
  readonly #options: ScanOptions
  readonly #counts = { standing: 0, named: 0 }

  constructor(options: ScanOptions) {
    this.#options = options
  }

  /** Updates the node `name` among `siblings`. Returns false if it had to be left out. */
  visit(
    siblings: Map<string, Node>,
    name: string,
    path: string,
    outer: Covering,
    ways: ReadonlySet<string> | undefined,
    inGit: boolean,
  ): boolean {
    const { cover, mostFiles, isBlind, onStep } = this.#options
    const old = siblings.get(name)
    if (!isWhole(outer) && outer.filters.length === 0 && !ways?.has(name)) return this.#drop(siblings, name)
    if (isBlind) {
      if (old?.children) this.#enter(old, name, outer, false, inGit)
      else if (old && !isWhole(cover.at(path, name, outer, false))) this.#drop(siblings, name)
      return true
    }

    onStep()
    const seen = look(path)
    // What cannot be looked at is not known to be lost.
    if (seen === UNREADABLE) return true
    const stats = seen && !isStandIn(path, seen) ? seen : undefined
    const kind = stats && kindOf(stats)
    if (kind === 'folder' && cover.isExcluded(path, name)) return this.#drop(siblings, name)
    if (kind && kind !== 'folder' && !old?.children && !isWhole(cover.at(path, name, outer, false))) {
      return this.#drop(siblings, name)
    }

    const share = outer.standing ? 'standing' : 'named'
    if (stats && !inGit && kind !== 'folder' && ++this.#counts[share] > mostFiles && !old) {
      this.changes.overflow ??= share
      return false
    }
    if (old && stats && kind === old.kind) {
      const isSame = old.matches(stats) && !old.isRacy
      if (kind !== 'folder' && isSame) return true
      if (kind === 'folder' && !(name === '.git' && isAnotherRepository(old))) {
        if (!isSame) {
          old.restamp(stats)
          this.changes.restamped.push(old)
        }
        this.#enter(old, name, outer, !isSame, inGit)
        return true
      }
    }

    const now = stats && Node.of(path, stats)
    if (old) this.changes.replaced.push({ old, now })
    if (!now) {
      siblings.delete(name)
      return true
    }
    // Set in place: a name that was deleted first would come round again in the loop over its folder.
    siblings.set(name, now)
    this.changes.added.push(now)
    if (kind === 'link') now.target = readLink(path)
    if (kind === 'special') now.gap = 'special'
    if (kind === 'folder') this.#enter(now, name, outer, true, inGit, true)
    return true
  }

  #enter(folder: Node, name: string, outer: Covering, hasChanged: boolean, inGit: boolean, isNew: boolean = false): void {
    const { cover, maySkipMore, isBlind } = this.#options
    const { path } = folder
    const children = folder.children!
    if (outer.standing && !inGit && !isBlind && (hasChanged || !folder.isListed)) {
      this.#judgeSkipping(folder, name, isNew || maySkipMore)
    } else if (outer.standing && !inGit && maySkipMore && cover.isSkipped(path, name)) folder.gap = 'skipped'
    const isSkipped = (folder.gap === 'skipped' || folder.gap === 'rebuildable') && !cover.isRoot(path)
    const covering = cover.at(path, name, outer, isSkipped)
    const ways = cover.waysIn(path)
    const prefix = path.endsWith(sep) ? path : path + sep
    const isInGit = inGit || name === '.git'

    if (folder.isListed && !hasChanged && isWhole(covering)) {
      // Git never rewrites an object, so a folder of them changes only along with its own timestamp.
      if (inGit && /[/\\]objects[/\\][0-9a-f]{2}$/.test(path)) return
      for (const [childName, child] of children) {
        // The one path that nearly every file takes, so it is kept short.
        if (!child.children && !isBlind && !child.isRacy && this.#isUnchanged(child, covering, isInGit)) continue
        this.visit(children, childName, child.path, covering, ways, isInGit)
      }
      return
    }

    const mustList = !isBlind && (isWhole(covering) || covering.filters.length > 0)
    const listed = mustList ? readNames(path) : undefined
    let isComplete = listed !== undefined
    for (const childName of new Set([...children.keys(), ...(listed ?? []), ...(isBlind ? [] : (ways ?? []))])) {
      isComplete =
        this.visit(children, childName, children.get(childName)?.path ?? prefix + childName, covering, ways, isInGit) &&
        isComplete
    }
    folder.isListed = isComplete && isWhole(covering)
    if (mustList && !isSkipped) folder.gap = listed ? (isComplete ? undefined : 'too-many') : 'unreadable'
  }

  #isUnchanged(leaf: Node, { standing }: Covering, inGit: boolean): boolean {
    this.#options.onStep()
    if (inGit || !this.#options.scouts.vouchFor(leaf)) {
      const stats = look(leaf.path)
      if (!stats || stats === UNREADABLE || !leaf.matches(stats)) return false
    }
    if (!inGit) this.#counts[standing ? 'standing' : 'named']++
    return true
  }

  #judgeSkipping(folder: Node, name: string, maySkip: boolean): void {
    const wasSkipped = folder.gap === 'skipped' || folder.gap === 'rebuildable'
    if (!maySkip && !wasSkipped) return
    try {
      folder.gap = this.#options.cover.isSkipped(folder.path, name)
        ? 'skipped'
        : isRebuildable(folder.path)
          ? 'rebuildable'
          : undefined
    } catch {
      // Listing it will fail too, and report that.
    }
  }

  #drop(siblings: Map<string, Node>, name: string): true {
    const node = siblings.get(name)
    if (node) this.changes.dropped.push(node)
    siblings.delete(name)
    return true
  }
}

function readNames(folder: string): string[] | undefined {
  try {
    // Text is twice as quick, but spoils a name that is not UTF-8.
    const names = readdirSync(raw(folder))
    return names.some((name) => name.includes('\uFFFD')) ? readdirSync(raw(folder), 'buffer').map(fromBytes) : names
  } catch (error) {
    return hasCode(error, ...ABSENT) ? [] : undefined
  }
}

function readLink(path: string): string | undefined {
  try {
    return linkText(path)
  } catch {
    // Gone since it was seen, which the next sweep will notice.
    return undefined
  }
}

function isStandIn(path: string, stats: Stats): boolean {
  return hasStandInMark(stats) && (stats.isDirectory() ? readNames(path)?.length === 0 : stats.size === 0)
}

/** Git's own work never replaces its object store, nor leaves it without HEAD or refs. */
function isAnotherRepository({ path, children }: Node): boolean {
  const objects = children!.get('objects')
  if (!objects) return false
  const stats = look(objects.path)
  if (stats === UNREADABLE) return false
  if (!stats || stats.ino !== objects.ino || birthOf(stats) !== objects.birth) return true
  return (
    ['HEAD', 'refs'].some((name) => children!.has(name) && !look(path + sep + name)) ||
    (objects.children?.size !== 0 && readNames(objects.path)?.length === 0)
  )
}
