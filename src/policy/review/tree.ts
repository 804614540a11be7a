/** The tree that a review shows, and which parts of it the user has chosen to keep. */
import type { Stats } from 'node:fs'
import { basename, dirname } from 'node:path'
import { type Kind, kindOf } from '../../base/files.ts'
import { ancestors, isWithin, shortPath } from '../../base/paths.ts'
import { byName } from '../../base/text.ts'
import { searchFor } from './search.ts'
import type { ReviewFilter, ReviewRow, ReviewTotals } from './view.ts'

const LARGE = 1 << 20
const RECENT_MS = 3_600_000

/** A path that would be deleted, as it is on the disk. */
export interface Scanned {
  path: string
  /** Undefined if nothing is there. */
  kind?: Kind
  size: number
  mtime: number
  links: number
  /** A link's text. */
  target?: string
  /** Git has no copy of it as it is now. */
  isUnsaved?: boolean
  /** Another filesystem, or a folder that cannot be read. What is in it is not listed. */
  isClosed?: boolean
}

export function scannedOf(path: string, stats: Stats | undefined): Scanned {
  const size = stats?.isFile() ? stats.size : 0
  return { path, kind: stats && kindOf(stats), size, mtime: stats?.mtimeMs ?? 0, links: stats?.nlink ?? 0 }
}

interface Branch {
  path: string
  /** Absent on a folder that only leads to targets. */
  scanned?: Scanned
  children?: Map<string, Branch>
  isKept: boolean
}

interface Sums extends ReviewTotals {
  /** The leaves that would go, and those that stay. */
  going: number
  staying: number
}

export class ReviewTree {
  readonly #workspace: string
  readonly #top: Branch = { path: '', children: new Map(), isKept: false }
  readonly #branches = new Map<string, Branch>()
  #sums = new Map<Branch, Sums>()

  constructor(workspace: string) {
    this.#workspace = workspace
  }

  get totals(): ReviewTotals {
    const { files, bytes, unsaved, kept } = this.#sumsOf(this.#top)
    return { files, bytes, unsaved, kept }
  }

  add(found: Scanned[]): void {
    for (const scanned of found) this.#branchAt(scanned.path).scanned = scanned
    this.#sums = new Map()
  }

  /** False for a folder that only leads to targets, and for a target that was missing. */
  isTarget(path: string): boolean {
    return this.#branches.get(path)?.scanned?.kind !== undefined
  }

  /** @returns false if `path` is not in the tree. */
  keep(path: string, isKept: boolean): boolean {
    const branch = path === this.#workspace ? this.#top : this.#branches.get(path)
    for (const each of branch ? walk(branch) : []) each.isKept = isKept
    // What the scan finds later follows its folder, so a folder with anything going must not count as kept.
    for (const outer of [this.#top, ...ancestors(path).map((folder) => this.#branches.get(folder))]) {
      if (outer) outer.isKept &&= isKept
    }
    this.#sums = new Map()
    return branch !== undefined
  }

  keepNamed(name: string): void {
    for (const path of this.#branches.keys()) if (basename(path) === name) this.keep(path, true)
  }

  /** The outermost targets that are to stay. */
  keptPaths(branch: Branch = this.#top): string[] {
    if (branch.isKept && branch.scanned) return branch.scanned.kind ? [branch.path] : []
    return childrenOf(branch).flatMap((child) => this.keptPaths(child))
  }

  /** The outermost targets. */
  targets(branch: Branch = this.#top): string[] {
    return branch.scanned ? [branch.path] : childrenOf(branch).flatMap((child) => this.targets(child))
  }

  /** With a filter, only the branches that hold a match show, and they start open. `toggled` folders do the opposite. */
  rows(filter: ReviewFilter, toggled: Set<string>, offset: number, limit: number): { total: number; rows: ReviewRow[] } {
    const matches = searchFor(filter.query)
    const isFiltered = filter.query.trim() !== '' || filter.only !== undefined
    const shown = new Set<Branch>()
    const mark = (branch: Branch, isInMatch: boolean): boolean => {
      const isNamed = branch !== this.#top && (isInMatch || matches(shortPath(this.#workspace, branch.path)))
      const holdsMatch = childrenOf(branch)
        .map((child) => mark(child, isNamed))
        .includes(true)
      return (holdsMatch || (isNamed && passes(branch.scanned, filter.only))) && Boolean(shown.add(branch))
    }
    if (isFiltered) mark(this.#top, false)

    const lines: { branch: Branch; depth: number; isOpen: boolean }[] = []
    const lay = (folder: Branch, depth: number): void => {
      const visible = childrenOf(folder).filter((child) => !isFiltered || shown.has(child))
      for (const branch of visible.toSorted((a, b) => Number(isFolder(b)) - Number(isFolder(a)) || byName(a.path, b.path))) {
        const startsOpen = isFiltered || !branch.scanned || folder.children?.size === 1
        const isOpen = Boolean(branch.children) && startsOpen !== toggled.has(branch.path)
        lines.push({ branch, depth, isOpen })
        if (isOpen) lay(branch, depth + 1)
      }
    }
    lay(this.#top, 0)
    return {
      total: lines.length,
      rows: lines.slice(offset, offset + limit).map(({ branch, depth, isOpen }) => this.#rowOf(branch, depth, isOpen)),
    }
  }

  #rowOf(branch: Branch, depth: number, isOpen: boolean): ReviewRow {
    const { path, scanned, children } = branch
    const { files, bytes, unsaved, going, staying } = this.#sumsOf(branch)
    const size = children ? bytes : (scanned?.size ?? 0)
    return {
      ...scanned,
      path,
      name: this.#nameOf(branch),
      depth,
      isOpen: children && isOpen,
      goes: staying === 0 ? !branch.isKept : going > 0 && 'mixed',
      isLarge: size > LARGE,
      isRecent: passes(scanned, 'recent'),
      isUnsaved: unsaved > 0,
      kind: scanned ? (scanned.kind ?? 'missing') : 'folder',
      size,
      files,
    }
  }

  /** A folder outside the workspace that is shown at the top has its whole path as its name. */
  #nameOf({ path }: Branch): string {
    return this.#top.children?.has(path) && !isWithin(this.#workspace, path) ? path : basename(path)
  }

  #branchAt(path: string, isAboveTarget: boolean = false): Branch {
    let branch = this.#branches.get(path)
    if (!branch) {
      const folder = dirname(path)
      const isAtTop =
        folder === this.#workspace || (isAboveTarget && !isWithin(this.#workspace, path) && !this.#branches.has(folder))
      const parent = isAtTop ? this.#top : this.#branchAt(folder, true)
      this.#branches.set(path, (branch = { path, isKept: parent.isKept }))
      ;(parent.children ??= new Map()).set(path, branch)
    }
    return branch
  }

  #sumsOf(branch: Branch): Sums {
    let sums = this.#sums.get(branch)
    if (sums) return sums
    const { scanned, children, isKept } = branch
    sums = { files: 0, bytes: 0, unsaved: 0, kept: 0, going: 0, staying: 0 }
    if (!children && scanned?.kind) {
      const isFile = Number(scanned.kind !== 'folder')
      if (isKept) sums = { ...sums, kept: isFile, staying: 1 }
      else sums = { ...sums, files: isFile, bytes: scanned.size, unsaved: Number(scanned.isUnsaved ?? 0), going: 1 }
    }
    for (const child of childrenOf(branch)) {
      for (const [key, value] of Object.entries(this.#sumsOf(child))) sums[key as keyof Sums] += value
    }
    this.#sums.set(branch, sums)
    return sums
  }
}

const childrenOf = ({ children }: Branch): Branch[] => [...(children?.values() ?? [])]

const isFolder = ({ scanned }: Branch): boolean => !scanned || scanned.kind === 'folder'

function* walk(branch: Branch): Generator<Branch> {
  yield branch
  for (const child of childrenOf(branch)) yield* walk(child)
}

function passes(scanned: Scanned | undefined, only: ReviewFilter['only']): boolean {
  if (!scanned || !only) return scanned !== undefined
  if (only === 'large') return scanned.size > LARGE
  return only === 'recent' ? scanned.kind !== 'folder' && Date.now() - scanned.mtime < RECENT_MS : scanned.kind === only
}
