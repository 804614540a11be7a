/** Files with no copy are held open while a call runs. That saves them from deletion, though not from being rewritten. */
import { closeSync, fstatSync, openSync } from 'node:fs'
import { CAREFULLY } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Node } from './node.ts'

/** The host needs descriptors too. */
const MOST_HELD = 512

export class Held {
  readonly #files = new Map<Node, number>()

  hold(nodes: Iterable<Node>): void {
    for (const node of nodes) {
      if (this.#files.size >= MOST_HELD) return
      try {
        if (node.gap === 'no-room' && !this.#files.has(node)) this.#files.set(node, openSync(raw(node.path), CAREFULLY))
      } catch {
        // It stays reported as not covered.
      }
    }
  }

  /** The descriptor of `node`, if its bytes are still as they were. */
  intact(node: Node): number | undefined {
    const file = this.#files.get(node)
    const stats = file === undefined ? undefined : fstatSync(file)
    return stats?.size === node.size && stats.mtimeMs === node.mtime ? file : undefined
  }

  release(node: Node): void {
    if (this.#files.has(node)) closeSync(this.#files.get(node)!)
    this.#files.delete(node)
  }

  releaseAll(): void {
    for (const node of this.#files.keys()) this.release(node)
  }
}
