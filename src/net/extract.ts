/** Turns the copies of a lost node back into plain files. */
import * as fs from 'node:fs'
import { makeLink } from '../base/files.ts'
import { raw } from '../base/names.ts'
import type { Copies } from './copies.ts'
import type { Held } from './held.ts'
import type { Node } from './node.ts'
import type { GapCause } from './protocol.ts'

const WHY: Record<GapCause, string> = {
  rebuildable: 'a folder that a tool can rebuild is copied only when a command names it',
  skipped: 'the settings leave it out',
  'no-room': 'there was no room to copy it',
  unreadable: 'it could not be read',
  changing: 'it kept changing',
  special: 'it is not a regular file',
  'too-many': 'there were too many files',
}

export class Extractor {
  readonly #copies: Copies
  readonly #held: Held

  constructor(copies: Copies, held: Held) {
    this.#copies = copies
    this.#held = held
  }

  /** Why nothing of `node` can be brought back, if that is so. */
  whyMissing(node: Node): string | undefined {
    if (node.children) return node.children.size === 0 && !node.isListed && node.gap ? WHY[node.gap] : undefined
    if (node.kind === 'link') return node.target === undefined ? WHY.unreadable : undefined
    if (node.kind === 'file' && (node.size === 0 || this.#copies.isSound(node) || this.#held.intact(node) !== undefined)) {
      return undefined
    }
    return node.gap ? WHY[node.gap] : 'it was rewritten before it could be copied'
  }

  /** Writes all that can be brought back of `root` to the new path `to`. */
  extract(root: Node, to: string): void {
    const nodes = [...root.walk()].filter((node) => this.whyMissing(node) === undefined)
    const placeOf = (node: Node): string => to + node.path.slice(root.path.length)
    for (const node of nodes) {
      if (node.children) fs.mkdirSync(raw(placeOf(node)), 0o700)
      else if (node.kind === 'link') makeLink(node.target!, placeOf(node))
      else this.#extractFile(node, placeOf(node))
    }
    // From the inside out: filling a folder changes its mtime, and its mode may forbid entering it.
    for (const node of nodes.toReversed()) {
      const place = raw(placeOf(node))
      fs.lutimesSync(place, node.mtime / 1000, node.mtime / 1000)
      if (node.kind !== 'link') fs.chmodSync(place, node.mode)
    }
  }

  #extractFile(node: Node, to: string): void {
    if (node.size === 0) fs.writeFileSync(raw(to), '', { flag: 'wx' })
    else if (this.#copies.isSound(node)) this.#copies.extract(node, to)
    else this.#copies.pour(this.#held.intact(node)!, 0, node.size, to)
  }
}
