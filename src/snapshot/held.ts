/**
 * Files with no copy are held open while a call runs. That saves them from deletion, though not from being rewritten.
 * Credentials are small, so their bytes are held in memory, which saves them from both.
 */
import { closeSync, fstatSync, readFileSync } from 'node:fs'
import { attempt } from '../base/debug-log.ts'
import { openLocal, readStart, withLocalFile } from '../base/descriptors.ts'
import { freeSpace } from '../base/files.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import { compress, hashOf } from '../store/content/packing.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import { saveVersion } from '../store/versions.ts'
import type { Node } from './node.ts'

/** The host needs file descriptors too. On Windows an open file would keep the command from renaming its folder. */
const MOST_HELD = process.platform === 'win32' ? 0 : 512

export class HeldFiles {
  /** Descriptors by the id of their version. */
  readonly #files = new Map<number, number>()
  /** A node lasts as long as its file is unchanged, so each credential is read once. */
  readonly #credentials = new WeakMap<Version, Buffer>()

  hold(nodes: Iterable<Node>): void {
    for (const { id, path, gap } of nodes) {
      if (this.#files.size >= MOST_HELD) return
      // One that cannot be opened stays reported as not covered.
      if (gap === 'no-room' && !this.#files.has(id)) attempt('holding a file open', () => this.#files.set(id, openLocal(path)))
    }
  }

  holdCredentials(nodes: Iterable<Node>): void {
    for (const node of nodes) {
      if (this.#credentials.has(node) || node.gap !== 'credential' || node.size === 0) continue
      const read = (file: number): Buffer | undefined => (node.matches(fstatSync(file)) ? readFileSync(file) : undefined)
      const bytes = attempt('reading a credential', () => withLocalFile(node.path, read))
      if (bytes?.length === node.size) this.#credentials.set(node, bytes)
    }
  }

  /** Whether the file at `path` begins with all of a credential's bytes. Undefined if those are not held. */
  isStartOf(version: Version, path: string): boolean | undefined {
    const bytes = this.#credentials.get(version)
    return bytes && attempt('comparing a credential', () => readStart(path, bytes.length).equals(bytes))
  }

  /** Stores a lost version if it is held and its bytes are still as they were. Only the disk limits that, not the budget. */
  rescue(history: History, version: Version): void {
    if (version.slot || version.content !== undefined) return
    const keep = (content: number): void => saveVersion(history, Object.assign(version, { content, gap: undefined }))
    const bytes = this.#credentials.get(version)
    if (bytes) history.write(() => keep(history.contents.addPacked({ hash: hashOf(bytes), data: compress(bytes) }, bytes.length)))
    const file = this.#files.get(version.id)
    if (file === undefined) return
    const { size, mtimeMs } = fstatSync(file)
    if (size !== version.size || mtimeMs !== version.mtime) return
    history.write(() => {
      const content = history.contents.add(file, size, freeSpace(history.folder) - SPARE_ROOM)
      if (typeof content === 'number') keep(content)
    })
  }

  release(): void {
    for (const file of this.#files.values()) closeSync(file)
    this.#files.clear()
  }
}
