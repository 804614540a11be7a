/** Turns what a scan found into changes. A touch and a refresh of git's index are none. */
import { readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { withLocalFile } from '../base/descriptors.ts'
import { attempt } from '../base/debug-log.ts'
import { inspect } from '../base/files.ts'
import { isWithin } from '../base/paths.ts'
import { hasSameRights, type Node } from '../snapshot/node.ts'
import { type Differences, hasNewRights } from '../snapshot/scan.ts'
import type { Likeness } from '../store/content/contents.ts'
import type { History } from '../store/history.ts'
import { noteLinks } from '../store/links.ts'
import type { ChangeGroup, NewChange } from '../store/model.ts'
import { isInGit } from '../store/unit-paths.ts'
import { isSameTime, readVersion } from '../store/versions.ts'
import { isRefresh } from './git/index-file.ts'

/** Where a path's bytes are on the disk. That is the path itself, unless it was moved. */
export type OnDisk = (path: string) => string

/** It gives each new node the id or the content of an old one where they are the same. `backups` are due for a plain copy. */
export function changesIn(history: History, differences: Differences, onDisk: OnDisk, backups: Set<string>): ChangeGroup[] {
  return new Comparison(history, differences, onDisk, backups).groups
}

/** Inode numbers are reused at once, so with no birth time it must also look untouched. */
const isSameFile = (old: Node, now: Node): boolean =>
  now.inode === old.inode &&
  now.kind === old.kind &&
  (old.birth > 0 ? now.birth === old.birth : now.mtime === old.mtime && now.size === old.size)

class Comparison {
  readonly groups: ChangeGroup[] = []
  readonly #history: History
  readonly #onDisk: OnDisk
  readonly #backups: Set<string>
  /** New nodes that no change accounts for yet. */
  readonly #added: Set<Node>
  readonly #renamed = new Set<Node>()
  readonly #likenesses = new Map<Node, Likeness>()

  constructor(history: History, { replaced, added, restamped }: Differences, onDisk: OnDisk, backups: Set<string>) {
    this.#backups = backups
    this.#history = history
    this.#onDisk = onDisk
    this.#added = new Set(added.filter((node) => this.#counts(node)))
    const different = replaced.filter(({ old, now }) => !now || !this.#carriesOn(old, now))
    this.#findRenames(different)
    for (const { old, now } of different) {
      const isModified = now?.kind === old.kind && !old.children && this.#added.has(now) && !this.#renamed.has(old)
      if (isModified) this.#modified(old, now)
      else this.#deleted(old, now !== undefined)
    }
    for (const node of this.#added) this.groups.push({ changes: [{ type: 'created', path: node.path, after: node }] })
    for (const each of restamped) this.#restamped(each)
  }

  /** The workspace and the folders above it can get other rights, but their coming and going is no change. */
  #counts({ path, gap }: Node): boolean {
    return gap !== 'partial' && !isWithin(path, this.#history.workspace.path)
  }

  /** Whether `now` has the bytes of `old`, in the same place. */
  #carriesOn(old: Node, now: Node): boolean {
    if (old.children || old.kind !== now.kind) return false
    const likeness = this.#compare(old, now)
    this.#likenesses.set(now, likeness)
    if (likeness === 'same') Object.assign(now, { content: old.content, gap: old.gap === 'no-room' ? old.gap : now.gap })
    else if (!this.#isRefreshedIndex(old, now)) return false
    this.#added.delete(now)
    if (hasSameRights(old, now)) now.id = old.id
    else this.groups.push({ changes: [{ type: 'mode', path: now.path, before: old, after: now }] })
    return true
  }

  #compare(old: Node, now: Node): Likeness {
    if (old.kind !== 'file') return old.target === now.target ? 'same' : 'different'
    if (now.size < old.size) return 'different'
    if (old.size === 0) return now.size === 0 ? 'same' : 'grown'
    const { content } = old
    const likeness = content && attempt('comparing a file', () => this.#history.contents.compare(content, this.#onDisk(now.path)))
    if (likeness) return likeness
    // If it has no copy or cannot be read, as after `chmod 000`, only the timestamps can tell.
    const mayBeSame = old.inode === now.inode || this.#onDisk(now.path) !== now.path
    return mayBeSame && old.size === now.size && isSameTime(old.mtime, now.mtime) ? 'same' : 'different'
  }

  #isRefreshedIndex(old: Node, now: Node): boolean {
    if (old.content === undefined || basename(now.path) !== 'index' || !isInGit(now.path)) return false
    const present = (): Buffer => withLocalFile(this.#onDisk(now.path), (file) => readFileSync(file))
    return (
      attempt("comparing git's index", () => isRefresh(readVersion(this.#history, old), present(), dirname(now.path))) ?? false
    )
  }

  #findRenames(different: Differences['replaced']): void {
    if (different.length === 0 || this.#added.size === 0) return
    // A file that was written in place has not moved to another of its hard links.
    const inPlace = new Set(different.flatMap(({ old, now }) => (now && !old.children && isSameFile(old, now) ? [old, now] : [])))
    const byInode = Map.groupBy(this.#added.difference(inPlace), ({ inode }) => inode)
    for (const old of different.values().flatMap(({ old: top }) => top.walk())) {
      const isIt = (now: Node): boolean => this.#added.has(now) && now.path !== old.path && isSameFile(old, now)
      const now = this.#counts(old) && !inPlace.has(old) ? byInode.get(old.inode)?.find(isIt) : undefined
      if (now) this.#rename(old, now)
    }
  }

  #rename(old: Node, now: Node): void {
    this.#renamed.add(old)
    this.#added.delete(now)
    // What was in a folder that was not covered has only come into view.
    if (old.gap && old.children?.size === 0) for (const node of now.walk()) this.#added.delete(node)
    const likeness = old.children ? 'same' : this.#compare(old, now)
    if (likeness === 'same' && !old.children) now.content = old.content
    const change: NewChange = {
      type: 'renamed',
      path: now.path,
      from: old.path,
      before: old,
      after: now,
      isInPlace: likeness !== 'same',
    }
    if (change.isInPlace) this.#noteLinks(old, now)
    this.groups.push({ changes: [change], reason: likeness === 'different' ? 'overwritten' : undefined })
  }

  #modified(old: Node, now: Node): void {
    this.#added.delete(now)
    // A backup is listed even if the tool only appended.
    const isLoss = this.#likenesses.get(now) !== 'grown' || this.#backups.has(now.path)
    // With no birth times, a file that got the number of the one that it replaced passes too, which does no harm.
    const isInPlace = now.inode === old.inode && now.birth === old.birth
    if (isInPlace) this.#noteLinks(old, now)
    this.groups.push({
      changes: [{ type: 'modified', path: now.path, before: old, after: now, isInPlace }],
      reason: isLoss ? 'overwritten' : undefined,
    })
  }

  #noteLinks(old: Node, now: Node): void {
    const stats = attempt('counting the names of a file', () => inspect(this.#onDisk(now.path)))
    if (stats?.isFile()) noteLinks(this.#history, stats, old)
  }

  #deleted(top: Node, isReplaced: boolean): void {
    const changes: (NewChange & { before: Node })[] = []
    const survivors: Node[] = []
    const stack: Node[] = []
    for (let node: Node | undefined = top; node; node = stack.pop()) {
      if (this.#renamed.has(node) || !this.#counts(node)) survivors.push(node)
      else {
        changes.push({ type: 'deleted', path: node.path, before: node })
        for (const child of node.children?.values() ?? []) stack.push(child)
      }
    }
    // A folder that was emptied by renames has lost nothing.
    const isLoss = changes.some(({ before }) =>
      before.kind === 'folder' ? survivors.length === 0 || before.gap : before.kind !== 'special',
    )
    if (changes.length > 0) this.groups.push({ changes, reason: isLoss ? (isReplaced ? 'overwritten' : 'deleted') : undefined })
    for (const survivor of survivors) for (const child of survivor.children?.values() ?? []) this.#deleted(child, false)
  }

  #restamped(restamped: Differences['restamped'][number]): void {
    const { node, before } = restamped
    if (node.id !== before.id) return
    // Earlier changes refer to the old version, and to how much of the folder was covered then.
    if (node.gap !== before.gap) node.id = 0
    if (hasNewRights(restamped)) {
      node.id = 0
      this.groups.push({ changes: [{ type: 'mode', path: node.path, before, after: node }] })
    } else if (this.#counts(node) && node.gap === 'rebuildable' && before.gap === node.gap && node.mtime !== before.mtime) {
      // All that is known is that something in it changed.
      this.groups.push({ changes: [{ type: 'modified', path: node.path, before: node, after: node }] })
    }
  }
}

/** Whether a change only says that something happened in a folder that scans leave out, such as `node_modules`. */
export const isInUncoveredFolder = ({ type, after }: NewChange): boolean => type === 'modified' && after?.kind === 'folder'
