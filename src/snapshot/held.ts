/** Files with no copy are held open while a call runs. That saves them from deletion, though not from being rewritten. */
import { closeSync, fstatSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { openLocal } from '../base/descriptors.ts'
import { freeSpace } from '../base/files.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import { saveVersion } from '../store/versions.ts'
import type { Node } from './node.ts'

/** The host needs file descriptors too. On Windows an open file would keep the command from renaming its folder. */
const MOST_HELD = process.platform === 'win32' ? 0 : 512

export class HeldFiles {
  /** Descriptors by the id of their version. */
  readonly #files = new Map<number, number>()

  hold(nodes: Iterable<Node>): void {
    for (const { id, path, gap } of nodes) {
      if (this.#files.size >= MOST_HELD) return
      // One that cannot be opened stays reported as not covered.
      if (gap === 'no-room' && !this.#files.has(id)) attempt('holding a file open', () => this.#files.set(id, openLocal(path)))
    }
  }

  /** Stores a lost version if it is held and its bytes are still as they were. Only the disk limits that, not the budget. */
  rescue(history: History, version: Version): void {
    const file = this.#files.get(version.id)
    if (file === undefined || version.slot || version.content !== undefined) return
    const { size, mtimeMs } = fstatSync(file)
    if (size !== version.size || mtimeMs !== version.mtime) return
    history.write(() => {
      const content = history.contents.add(file, size, freeSpace(history.folder) - SPARE_ROOM)
      if (typeof content === 'number') saveVersion(history, Object.assign(version, { content, gap: undefined }))
    })
  }

  release(): void {
    for (const file of this.#files.values()) closeSync(file)
    this.#files.clear()
  }
}
