/** The newest version of every covered path, as a tree in memory that mirrors the `snapshot` table. */
import { basename, dirname } from 'node:path'
import { newToken } from '../base/owner.ts'
import { progress } from '../base/progress.ts'
import type { History } from '../store/history.ts'
import { saveVersion, versionAt, versionColumns } from '../store/versions.ts'
import { lacksContent, Node } from './node.ts'

/** Changes with every write, which tells another process that its tree is out of date. */
const REVISION = 'snapshot'
const ROWS_AT_ONCE = 5000

export class Snapshot {
  /** Its children are the tops of filesystems, by path. */
  readonly root = Node.leadingTo('')
  /** The files that have no content in the history. */
  readonly uncopied = new Set<Node>()
  readonly #history: History
  #revision: string | undefined
  #isChanged = false

  constructor(history: History) {
    this.#history = history
    this.#revision = history.getMeta(REVISION)
    this.#load()
  }

  get isCurrent(): boolean {
    return this.#revision === this.#history.getMeta(REVISION)
  }

  find(path: string): Node | undefined {
    const folder = dirname(path)
    return folder === path ? this.root.children!.get(path) : this.find(folder)?.children?.get(basename(path))
  }

  /** The folder at `path`. What is missing on the way to it is added, as only leading there. */
  folderAt(path: string): Node {
    const isTop = dirname(path) === path
    const siblings = (isTop ? this.root : this.folderAt(dirname(path))).children!
    const name = isTop ? path : basename(path)
    const known = siblings.get(name)
    if (known?.children) return known
    if (known) this.remove(known)
    return siblings.set(name, Node.leadingTo(path)).get(name)!
  }

  /** Stores a node that is new or has changed. */
  save(node: Node): void {
    const history = this.#history
    if (node.gap === 'partial') {
      this.removeOne(node)
      node.id = 0
      return
    }
    saveVersion(history, node)
    const { id, path, ctime, inode, birth, isRacy } = node
    history.db.run(
      'INSERT OR REPLACE INTO snapshot VALUES (?, ?, ?, ?, ?, ?)',
      id,
      history.stored(path),
      ctime,
      inode,
      birth,
      isRacy,
    )
    if (lacksContent(node)) this.uncopied.add(node)
    this.#touch()
  }

  /** Stores that a file has been copied, or why not. */
  saveContent(node: Node): void {
    this.#history.db.run('UPDATE versions SET content = ?, gap = ? WHERE id = ?', node.content, node.gap, node.id)
    if (lacksContent(node)) this.uncopied.add(node)
    else this.uncopied.delete(node)
    this.#touch()
  }

  /** Forgets a node that has left the tree, with all under it. Their versions stay for the changes that refer to them. */
  remove(top: Node): void {
    for (const node of top.walk()) {
      this.removeOne(node)
      this.uncopied.delete(node)
    }
  }

  removeOne({ id }: { id: number }): void {
    if (id === 0) return
    this.#history.db.run('DELETE FROM snapshot WHERE version = ?', id)
    this.#touch()
  }

  /** Call it each time that the lock is taken. If a write then fails, the tree is ahead of the table, and is of no more use. */
  resume(): void {
    this.#isChanged = false
  }

  #touch(): void {
    if (this.#isChanged) return
    this.#isChanged = true
    this.#history.setMeta(REVISION, (this.#revision = newToken()))
  }

  #load(): void {
    const history = this.#history
    const sql = `SELECT path, ctime, inode, birth, is_racy, ${versionColumns('v')} FROM snapshot CROSS JOIN versions v ON v.id = version
      WHERE version > ? ORDER BY version LIMIT ${ROWS_AT_ONCE}`
    const nodes: Node[] = []
    for (let isComplete = false; !isComplete;) {
      progress.tick()
      const rows = history.db.all<[string, number, number, number, number]>(sql, nodes.at(-1)?.id ?? 0)
      isComplete = rows.length < ROWS_AT_ONCE
      for (const row of rows) {
        const version = versionAt(row, 5)!
        const node = Object.assign(new Node(history.pathOf(row[0]), version.kind), version)
        ;[, node.ctime, node.inode, node.birth] = row
        node.isRacy = row[4] === 1
        nodes.push(node)
      }
    }
    const { folders = [], others = [] } = Object.groupBy(nodes, ({ children }) => (children ? 'folders' : 'others'))
    let parent = this.root
    for (const node of [...folders.toSorted((a, b) => a.path.length - b.path.length), ...others]) {
      const folder = dirname(node.path)
      if (folder !== parent.path) parent = folder === node.path ? this.root : this.folderAt(folder)
      parent.children!.set(folder === node.path ? folder : basename(node.path), node)
      if (lacksContent(node)) this.uncopied.add(node)
    }
  }
}
