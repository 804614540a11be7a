/** One path in the snapshot: its newest version, and what the last scan saw of it. */
import type { Stats } from 'node:fs'
import { sep } from 'node:path'
import { birthOf, type Kind, kindOf } from '../base/files.ts'
import type { Gap } from '../base/sentences.ts'
import type { Slot, Version } from '../store/model.ts'

/** Node.js gives every number as a double, which takes 16 more bytes in a field than a small integer does. */
export const asSmallInteger = (number: number): number => ((number | 0) === number ? number | 0 : number)

/** A node of the kind "folder". It is the same object as any other node: only its type knows more. */
export type Folder = Node & { readonly children: Map<string, Node> }

export const isFolder = (node: Node | undefined): node is Folder => node?.children !== undefined

/**
 * A file, folder or link in the snapshot's tree. It is the path's newest version, together with the timestamps and the
 * inode that the last scan saw. The next scan compares those with the disk, and so finds changes without reading a file.
 * A file that has changed gets a new node, and its old node is the version that was lost. A folder keeps its node.
 *
 * Half a million of these may be in memory. Every node has all the fields, so that they share one compact shape.
 */
export class Node implements Version {
  /** Its folder's path with a separator at the end. All nodes in one folder share this string, to save memory. */
  readonly prefix: string
  readonly name: string
  readonly kind: Kind
  id = 0
  mode = 0
  uid = 0
  gid = 0
  size = 0
  mtime = 0
  content: number | undefined
  target: string | undefined
  slot: Slot | undefined
  /**
   * Why a file has no copy, or why a folder's content is not all known. If a folder has no gap, each name that it had at
   * its timestamps is among its children or in `LeftOut`.
   */
  gap: Gap | undefined
  ctime = 0
  inode = 0
  birth = 0
  /** It was seen so soon after a change that a second change could have the same timestamps. The next scan rechecks it. */
  isRacy = false
  readonly children: Map<string, Node> | undefined
  /** Its place in the list that the stat threads work through, or -1. */
  place = -1

  constructor(prefix: string, name: string, kind: Kind) {
    this.prefix = prefix
    this.name = name
    this.kind = kind
    this.children = kind === 'folder' ? new Map() : undefined
  }

  static of(prefix: string, name: string, stats: Stats): Node {
    const node = new Node(prefix, name, kindOf(stats))
    node.restamp(stats)
    return node
  }

  /** A folder that is in the tree only because something under it is covered. Neither it nor its changes are stored. */
  static leadingTo(prefix: string, name: string): Folder {
    return Object.assign(new Node(prefix, name, 'folder'), { gap: 'partial' as const, children: new Map<string, Node>() })
  }

  get path(): string {
    return this.prefix + this.name
  }

  /** The prefix of what is in it. */
  get innerPrefix(): string {
    const { path } = this
    return path === '' || path.endsWith(sep) ? path : path + sep
  }

  matches(stats: Stats): boolean {
    return (
      this.ctime === stats.ctimeMs &&
      this.mtime === stats.mtimeMs &&
      (this.size === stats.size || this.children !== undefined) &&
      this.inode === stats.ino &&
      this.mode === stats.mode
    )
  }

  restamp(stats: Stats): void {
    this.mode = asSmallInteger(stats.mode)
    this.uid = asSmallInteger(stats.uid)
    this.gid = asSmallInteger(stats.gid)
    this.size = this.children ? 0 : asSmallInteger(stats.size)
    this.mtime = stats.mtimeMs
    this.ctime = stats.ctimeMs
    this.inode = asSmallInteger(stats.ino)
    this.birth = birthOf(stats)
    // The kernel's clock for files ticks every few milliseconds, and FAT's every two seconds.
    this.isRacy = Date.now() - stats.ctimeMs < (stats.ctimeMs % 10 === 0 ? 2100 : 25)
  }

  /** Like `Object.assign`, which takes several times as long. */
  become(version: Version): void {
    this.id = version.id
    this.mode = version.mode
    this.uid = version.uid
    this.gid = version.gid
    this.size = version.size
    this.mtime = version.mtime
    this.content = version.content
    this.target = version.target
    this.slot = version.slot
    this.gap = version.gap
  }

  /** A copy of the fields that make up its version. Later scans do not change the copy. */
  toVersion(): Version {
    const { id, kind, mode, uid, gid, size, mtime, content, target, slot, gap } = this
    return { id, kind, mode, uid, gid, size, mtime, content, target, slot, gap }
  }

  /** Itself and all under it, each folder just before its content. */
  *walk(): Generator<Node> {
    const stack: Node[] = [this]
    for (let node = stack.pop(); node; node = stack.pop()) {
      yield node
      if (node.children) for (const child of node.children.values()) stack.push(child)
    }
  }
}

/** What is on the disk, as a version with no content. */
export const versionFrom = (stats: Stats): Version => Node.of('', '', stats).toVersion()

type Rights = Pick<Version, 'mode' | 'uid' | 'gid'>

export const hasSameRights = (a: Rights, b: Rights): boolean => a.mode === b.mode && a.uid === b.uid && a.gid === b.gid

export const lacksContent = ({ kind, size, content }: Version): boolean => kind === 'file' && size > 0 && content === undefined
