/** One path in the snapshot: its newest version, and what the last scan saw of it. */
import type { Stats } from 'node:fs'
import { sep } from 'node:path'
import { birthOf, type Kind, kindOf } from '../base/files.ts'
import type { Gap } from '../base/sentences.ts'
import type { Slot, Version } from '../store/model.ts'

/** Node gives every number as a double, which takes 16 more bytes in a field than a small integer does. */
export const asSmallInteger = (number: number): number => ((number | 0) === number ? number | 0 : number)

/** A class, so that half a million of them share one compact shape. */
export class Node implements Version {
  /** Its folder's path and a separator. All that is in the folder shares the one string. */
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
  /** A folder with none has all its names among its children or in `LeftOut`, as of its timestamps. */
  gap: Gap | undefined
  ctime = 0
  inode = 0
  birth = 0
  /** A further change might show in no timestamp, so the next scan looks closer. */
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

  /** A folder that only leads to what is covered. It is not stored, and what happens to it is no change. */
  static leadingTo(prefix: string, name: string): Node {
    return Object.assign(new Node(prefix, name, 'folder'), { gap: 'partial' })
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

  /** Its version alone, which later scans leave as it is. */
  toVersion(): Version {
    const { id, kind, mode, uid, gid, size, mtime, content, target, slot, gap } = this
    return { id, kind, mode, uid, gid, size, mtime, content, target, slot, gap }
  }

  /** Itself and all under it, each folder just before its content. */
  *walk(): Generator<Node> {
    for (const stack: Node[] = [this]; stack.length > 0;) {
      const node = stack.pop()!
      yield node
      if (node.children) for (const child of node.children.values()) stack.push(child)
    }
  }
}

/** What is on the disk, as a version with no content. */
export const versionFrom = (stats: Stats): Version => Node.of('', '', stats).toVersion()

export const hasSameRights = (a: Pick<Version, 'mode' | 'uid' | 'gid'>, b: Pick<Version, 'mode' | 'uid' | 'gid'>): boolean =>
  a.mode === b.mode && a.uid === b.uid && a.gid === b.gid

export const lacksContent = ({ kind, size, content }: Version): boolean => kind === 'file' && size > 0 && content === undefined
