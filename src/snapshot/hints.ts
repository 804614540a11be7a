/** What the journal tells one scan, and what that scan notes for the journal. */
import type { Stats } from 'node:fs'
import type { Trees } from '../base/paths.ts'
import type { Mounts } from './mounts.ts'
import type { Folder, Node } from './node.ts'
import type { Watch, Watches } from './watches.ts'

/** What the next scan has to look at: what has had an event, and what may change without one. */
export class Due {
  readonly paths = new Set<string>()
  /** With all that is under them. */
  readonly trees = new Set<string>()
}

/** Where a quick scan looks. */
export interface Guide {
  /** For each folder, the names in it that are due or lead to something that is. */
  names: Map<string, Set<string>>
  trees: Set<string>
}

export interface HintsOptions {
  /** Without one, the scan is a full one. */
  guide?: Guide
  /** The roots that stay in the cover between calls. Only their folders are worth a watch. */
  lasting: Trees
  watches: Watches | undefined
  mounts: Mounts
  /** When the events were read. */
  time: number | undefined
}

const NO_NAMES: ReadonlySet<string> = new Set()

/** A database's files, and others that programs tend to map: their names have no ending, or one of these. */
const MAPPED_NAME = /^\.?[^.]*$|-(wal|shm)$|\.(\w*db\d?|sqlite\d?|bolt|realm|wt|dat|bin|idx|img|raw|rrd|shm|m?map|memmap)$/i

/** A write through `mmap` raises no event. A mapped file nearly always holds whole pages. */
const mayBeMapped = ({ size, name }: Node): boolean => size > 0 && size % 512 === 0 && MAPPED_NAME.test(name)

/** Serves one scan of the whole cover. A scan that has a guide passes over what is in a watched folder and is not due. */
export class Hints {
  /** For the next scan. */
  readonly due = new Due()
  /** The folders that need a watch. */
  readonly wanted: Watch[] = []
  /** The inodes of the files that have several names. */
  readonly linked = new Set<number>()
  /** Those that the scan has entered, and that have a watch or could have one. */
  readonly folders: Folder[] = []
  /** How many files it has seen too soon after a change. */
  racy = 0
  readonly options: HintsOptions

  constructor(options: HintsOptions) {
    this.options = options
  }

  get isQuick(): boolean {
    return this.options.guide !== undefined
  }

  /** Whether all that is at and under `path` has to be looked at. */
  isInDoubt(path: string): boolean {
    return this.options.guide?.trees.has(path) ?? true
  }

  /** Returns the only names in the folder that can have changed. With undefined, the scan must look at them all. */
  enter(folder: Folder, stats: Stats): ReadonlySet<string> | undefined {
    const { guide, lasting, watches, mounts } = this.options
    const { path } = folder
    const watch = watches?.of(path, stats)
    if (watch) {
      this.folders.push(folder)
      if (watch.isConfirmed) return guide?.names.get(path) ?? NO_NAMES
      watch.isConfirmed = true
    } else if (lasting.holds(path)) {
      this.due.paths.add(path)
      if (folder.gap === 'unreadable' || !mounts.isWatchable(path, stats.dev)) return undefined
      this.folders.push(folder)
      this.wanted.push({ path, inode: stats.ino, device: stats.dev, isConfirmed: false })
    }
    return undefined
  }

  /** For each file and link that a scan has looked at. `nlink` is its number of names. */
  noteFile(file: Node, nlink: number): void {
    // A write through one name raises no event for the others.
    if (nlink > 1) this.linked.add(file.inode)
    if (file.isRacy) this.racy++
    if (nlink > 1 || file.isRacy || file.gap === 'not-downloaded' || mayBeMapped(file)) this.due.paths.add(file.path)
  }
}
