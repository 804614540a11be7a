/** The newest version of every covered path, as a tree in memory that mirrors the `snapshot` table. */
import { basename, dirname, sep } from 'node:path'
import { inspect, type Kind } from '../base/files.ts'
import { MANY_ROWS, stopNewSpaceGrowing } from '../base/heap.ts'
import { newToken } from '../base/owner.ts'
import { versionBefore } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import { pathsWithInode, putInSnapshot, readSnapshot, removeFromSnapshot, SNAPSHOT_REVISION } from '../store/snapshot-rows.ts'
import { saveContentOf, saveVersion } from '../store/versions.ts'
import { asSmallInteger, type Folder, isFolder, lacksContent, Node } from './node.ts'
import { isSettingsGap } from './user-settings.ts'

/**
 * What the workspace looked like at the last scan. A scan compares the disk with it, and the differences become changes.
 * Every edit to the tree is also written to the table, so both are used only under the history's lock.
 */
export class Snapshot {
  /** Its children are the tops of filesystems, by path. */
  readonly root = Node.leadingTo('', '')
  /** The files that have no content in the history. */
  readonly uncopied = new Set<Node>()
  /** The credentials among the user's settings. They are not in `uncopied`, since they are meant to have no copy. */
  readonly credentials = new Set<Node>()
  readonly links = new Set<Node>()
  /** Whether every version and copy that it holds would outlast a power cut. */
  isSynced = false
  readonly #history: History
  #revision: string | undefined
  #isChanged = false

  /** `onFile` is called with each node that is no folder, as it is loaded. */
  constructor(history: History, onFile?: (file: Node) => void) {
    this.#history = history
    this.#revision = history.getMeta(SNAPSHOT_REVISION)
    this.#load(onFile)
  }

  get isCurrent(): boolean {
    return this.#revision === this.#history.getMeta(SNAPSHOT_REVISION)
  }

  find(path: string): Node | undefined {
    const folder = dirname(path)
    return folder === path ? this.root.children.get(path) : this.find(folder)?.children?.get(basename(path))
  }

  /** `path`, and the other hard links to its file that are covered. */
  namesOf(path: string): string[] {
    const stats = inspect(path)
    if (!stats?.isFile() || stats.nlink === 1) return [path]
    return [...new Set([path, ...pathsWithInode(this.#history, stats.ino)])]
  }

  /** What `path` was just before the change with the id `start`, and which change displaced that version, if one has. */
  versionThen(path: string, start: number): (Version & { change?: number }) | undefined {
    const { version, change } = versionBefore(this.#history, path, start) ?? { version: this.find(path)?.toVersion() }
    return version && { ...version, change }
  }

  /** The folder at `path`. What is missing on the way to it is added, as only leading there. */
  folderAt(path: string): Folder {
    return this.#folderIn(path, (outer) => this.folderAt(outer))
  }

  /** Stores a node that is new or has changed. */
  save(node: Node): void {
    const history = this.#history
    if (node.gap === 'partial') {
      this.removeOne(node)
      node.id = 0
      return
    }
    if (node.id === 0) this.isSynced = false
    saveVersion(history, node)
    putInSnapshot(history, node.id, node)
    this.#index(node)
    this.#touch()
  }

  /** Stores that a file has been copied, or why not. */
  saveContent(node: Node): void {
    this.isSynced = false
    saveContentOf(this.#history, node)
    if (lacksContent(node)) this.uncopied.add(node)
    else this.uncopied.delete(node)
    this.#touch()
  }

  /** Forgets a node that has left the tree, with all under it. Their versions stay for the changes that refer to them. */
  remove(top: Node): void {
    for (const node of top.walk()) {
      this.removeOne(node)
      this.uncopied.delete(node)
      this.credentials.delete(node)
      this.links.delete(node)
    }
  }

  removeOne({ id }: { id: number }): void {
    if (id === 0) return
    removeFromSnapshot(this.#history, id)
    this.#touch()
  }

  /**
   * Call it each time that the lock is taken, so that the next write gives the table a new revision. If that write fails,
   * the tree is ahead of the table, and `isCurrent` says so.
   */
  resume(): void {
    this.#isChanged = false
  }

  /** Finds or adds the folder at `path`. `folderAt` gives the one above it. */
  #folderIn(path: string, folderAt: (path: string) => Folder): Folder {
    const outer = dirname(path)
    const isTop = outer === path
    const { children: siblings, innerPrefix } = isTop ? this.root : folderAt(outer)
    const name = isTop ? path : basename(path)
    const known = siblings.get(name)
    if (isFolder(known)) return known
    if (known) this.remove(known)
    const folder = Node.leadingTo(innerPrefix, name)
    siblings.set(name, folder)
    return folder
  }

  #index(node: Node): void {
    if (lacksContent(node) && !isSettingsGap(node.gap)) this.uncopied.add(node)
    if (node.gap === 'credential') this.credentials.add(node)
    if (node.kind === 'link') this.links.add(node)
  }

  #touch(): void {
    if (this.#isChanged) return
    this.#isChanged = true
    this.#history.setMeta(SNAPSHOT_REVISION, (this.#revision = newToken()))
  }

  #load(onFile: ((file: Node) => void) | undefined): void {
    // The folders are remembered by path, since `this.folderAt` would walk down from the top for each one.
    const folders = new Map<string, Folder>()
    const folderAt = (path: string): Folder => {
      const folder = folders.get(path) ?? this.#folderIn(path, folderAt)
      folders.set(path, folder)
      return folder
    }
    let folder = { prefix: '', children: this.root.children }
    const leafAt = (path: string, kind: Kind): Node => {
      // Most files come right after another of the same folder.
      if (path.lastIndexOf(sep) + 1 !== folder.prefix.length || !path.startsWith(folder.prefix)) {
        const { innerPrefix: prefix, children } = folderAt(dirname(path))
        folder = { prefix, children }
      }
      const leaf = new Node(folder.prefix, path.slice(folder.prefix.length), kind)
      folder.children.set(leaf.name, leaf)
      onFile?.(leaf)
      return leaf
    }
    let count = 0
    readSnapshot(this.#history, ({ path, ctime, inode, birth, isRacy }, version) => {
      if (++count === MANY_ROWS) stopNewSpaceGrowing()
      // A folder may come after its content, and is there already.
      const node = version.kind === 'folder' ? folderAt(path) : leafAt(path, version.kind)
      node.become(version)
      node.ctime = ctime
      node.inode = asSmallInteger(inode)
      node.birth = birth
      node.isRacy = isRacy
      this.#index(node)
    })
  }
}
