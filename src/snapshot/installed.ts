/**
 * Dependency folders leave the snapshot after each install, so that other calls need not look at them. Their files are
 * remembered here, and the next install then has no need to read those that are unchanged.
 */
import type { History } from '../store/history.ts'
import { LARGEST_DEPENDENCIES } from './added-cover.ts'
import type { Node } from './node.ts'

export class InstalledFiles {
  #byInode = new Map<number, Node>()
  /** The folders that were small enough to cover when they were last seen. */
  folders: ReadonlySet<string> = new Set()

  /** Replaces what was remembered before. */
  remember(folders: Node[]): void {
    const files = folders.values().flatMap((folder) => folder.walk().filter(({ kind }) => kind === 'file'))
    this.#byInode = new Map(files.map((file) => [file.inode, file]))
    this.folders = new Set(this.#byInode.size <= LARGEST_DEPENDENCIES.files ? folders.map(({ path }) => path) : [])
  }

  /** Gives each of `adopted` the content that it had then, if the history still has that. */
  reuseContent({ contents }: History, adopted: Node[]): void {
    for (const node of this.#byInode.size > 0 ? adopted : []) {
      const { content, ctime, mtime, size, isRacy } = this.#byInode.get(node.inode) ?? {}
      const isUnchanged = !isRacy && ctime === node.ctime && mtime === node.mtime && size === node.size
      if (isUnchanged && content !== undefined && !node.gap && !contents.isDamaged(content)) node.content = content
    }
  }
}
