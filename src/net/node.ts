/** The net's picture of the disk: a tree of what was seen at the last sweep, and where each file's copy is. */
import { lstatSync, type Stats } from 'node:fs'
import { type Kind, kindOf } from '../base/files.ts'
import type { GapCause } from './protocol.ts'

/** An offset in the pack, or the name of a file of its own. */
export type Copy = number | string

/** Where the system cannot give birth times, Node passes the ctime off as one. */
const top = lstatSync('/')
const HAS_BIRTH_TIMES = top.birthtimeMs !== top.ctimeMs

/** A class, so that a hundred thousand of them share one compact shape. */
export class Node {
  readonly path: string
  readonly kind: Kind
  mode = 0
  size = 0
  mtime = 0
  ctime = 0
  ino = 0
  /** Folders only. */
  birth = 0
  /** It changed so shortly before it was read that a further change might show in no timestamp. */
  isRacy = false
  /** A folder's nodes, by name. */
  children: Map<string, Node> | undefined
  /** All of the folder's names are among its children, as of its timestamps. */
  isListed = false
  /** A link's text. */
  target: string | undefined
  copy: Copy | undefined
  /** Why it has no copy, or for a folder why it is not entered. */
  gap: GapCause | undefined
  /** A checksum of the two ends of a file with no copy. */
  sample: number | undefined
  /** The session whose unrecognised command wrote it. */
  writer: string | undefined
  /** Its place in the scouts' list, or -1. */
  slot = -1

  constructor(path: string, kind: Kind) {
    this.path = path
    this.kind = kind
    this.children = kind === 'folder' ? new Map() : undefined
  }

  static of(path: string, stats: Stats): Node {
    const node = new Node(path, kindOf(stats))
    node.restamp(stats)
    return node
  }

  matches(stats: Stats): boolean {
    return (
      this.ctime === stats.ctimeMs &&
      this.mtime === stats.mtimeMs &&
      this.size === stats.size &&
      this.ino === stats.ino &&
      this.mode === stats.mode
    )
  }

  restamp(stats: Stats): void {
    this.mode = stats.mode
    this.size = stats.size
    this.mtime = stats.mtimeMs
    this.ctime = stats.ctimeMs
    this.ino = stats.ino
    this.birth = this.children ? birthOf(stats) : 0
    // The kernel's clock for files ticks every few milliseconds, and FAT's every two seconds.
    this.isRacy = Date.now() - stats.ctimeMs < (stats.ctimeMs % 10 === 0 ? 2100 : 25)
  }

  /** Itself and all under it, each folder before its content. */
  *walk(): Generator<Node> {
    for (const stack: Node[] = [this]; stack.length > 0;) {
      const node = stack.pop()!
      yield node
      if (node.children) for (const child of node.children.values()) stack.push(child)
    }
  }
}

/** With the inode number, which gets reused, it tells a folder from a new one of the same name. */
export const birthOf = (stats: Stats): number => (HAS_BIRTH_TIMES ? stats.birthtimeMs : 0)

/** The roots of the filesystems in view, by path. */
export type Forest = Map<string, Node>

export function* walkForest(forest: Forest): Generator<Node> {
  for (const root of forest.values()) yield* root.walk()
}

const GIT_INSIDE = /[/\\]\.git[/\\]/
export const isInGit = (path: string): boolean => GIT_INSIDE.test(path)
