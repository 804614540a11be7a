/** The disk as a plan would leave it. Only what the plan looks at is loaded, and no link is followed. */
import { constants, readFileSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { blocksOf } from '../base/descriptors.ts'
import { unless } from '../base/errors.ts'
import { inspect, linkText, namesIn } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors, childPath, isWithin, Trees } from '../base/paths.ts'
import { isIntact } from '../base/tree.ts'
import { versionFrom } from '../snapshot/node.ts'
import type { Snapshot } from '../snapshot/snapshot.ts'
import type { History } from '../store/history.ts'
import type { Version } from '../store/model.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import { bytesOf, isSameTime, plainCopyOf, readVersion } from '../store/versions.ts'

/** A version, or a file that the plan makes up, such as a merge. */
export interface State extends Version {
  bytes?: Buffer
  /** The change whose old version it is. */
  change?: number
}

/** One file, folder or link in a plan: something that is on the disk now, or that the plan makes. */
export class Planned {
  /** Where it is on the disk now. Undefined if the plan makes it. */
  readonly origin: string | undefined
  readonly was: Version | undefined
  /** Something that is on the disk keeps its bytes, so only its metadata can differ from `was`. */
  state: State
  parent: Planned | undefined
  name: string
  /** For a file that the plan makes: the present file that it is a new version of, and whether to write into that one. */
  replaces: { node: Planned; isInPlace: boolean } | undefined
  replacedBy: Planned | undefined
  /** In a folder, the names that the plan has filled or emptied. */
  changed: Map<string, Planned | undefined> | undefined
  /** Many lists hold the paths of a large plan. As long as this one is right, they all share its string. */
  #lastPath: string
  /** The path that its folder had then. */
  #lastAbove: string | undefined

  constructor(state: State, origin?: string, parent?: Planned) {
    this.state = state
    this.origin = origin
    this.was = origin === undefined ? undefined : state
    this.parent = parent
    this.name = origin === undefined ? '' : basename(origin)
    this.#lastPath = origin ?? ''
    this.#lastAbove = parent?.origin
  }

  /** Undefined if the plan removes it. */
  get path(): string | undefined {
    const { origin, parent, name } = this
    if (!parent) return origin !== undefined && dirname(origin) === origin ? origin : undefined
    const above = parent.path
    if (above === undefined) return undefined
    if (above !== this.#lastAbove) this.#lastPath = childPath(above, name)
    this.#lastAbove = above
    return this.#lastPath
  }

  /** Puts it into `folder`, where it has `path`. */
  enter(folder: Planned, path: string): void {
    this.parent = folder
    this.name = basename(path)
    this.#lastPath = path
    this.#lastAbove = folder.path
    folder.setChild(this.name, this)
  }

  setChild(name: string, child: Planned | undefined): void {
    this.changed ??= new Map()
    this.changed.set(name, child)
  }
}

/** What is on the disk now. */
export type Original = Planned & { origin: string; was: Version }
/** What has a place in the plan. */
export type Attached = Planned & { path: string }

export const isOriginal = (node: Planned | undefined): node is Original => node?.origin !== undefined
export const isAttached = (node: Planned): node is Attached => node.path !== undefined

/** What a planned tree comes to, as against the disk. */
export interface DiskChanges {
  /** Each goes with all that is in it, except what is moved. */
  removed: Original[]
  moved: (Original & Attached)[]
  /** Each folder before its content. */
  made: Attached[]
  /** They stay or move, and get other rights or another time. */
  restamped: (Original & Attached)[]
}

export function newState(kind: 'file' | 'folder', like?: Version, bytes?: Buffer): State {
  const rights = like ?? {
    mode: (kind === 'file' ? 0o666 : 0o777) & ~0o022,
    uid: process.getuid?.() ?? 0,
    gid: process.getgid?.() ?? 0,
  }
  const mode = (kind === 'file' ? constants.S_IFREG : constants.S_IFDIR) | (rights.mode & 0o7777)
  return { id: 0, kind, mode, uid: rights.uid, gid: rights.gid, size: bytes?.length ?? 0, mtime: Date.now(), bytes }
}

export class PlannedTree {
  /** All that the plan has made, moved, removed or given other metadata. */
  readonly touched = new Set<Planned>()
  /** These have left their places, and wait for new ones. */
  readonly reserved = new Set<Planned>()
  /** The places of old versions that go beside what has their own name. */
  readonly besides = new Trees()
  /** What `diskChangesOf` last gave, until the plan is edited. */
  diskChanges: DiskChanges | undefined
  readonly #history: History
  readonly #snapshot: Snapshot
  readonly #originals = new Map<string, Planned | undefined>()
  /** What `find` gave for the folders on the way, until one of them comes or goes. */
  readonly #folders = new Map<string, Planned | undefined>()
  readonly #listings = new Map<string, Set<string>>()
  /** For each folder, its names by their lower case. */
  readonly #spellings = new Map<string, Map<string, string>>()

  constructor(history: History, snapshot: Snapshot) {
    this.#history = history
    this.#snapshot = snapshot
  }

  /** What is at `path` on the disk now, wherever the plan puts it. */
  original(path: string): Planned | undefined {
    if (!this.#originals.has(path)) {
      const parent = dirname(path) === path ? undefined : this.original(dirname(path))
      const isThere = dirname(path) === path || (parent?.was?.kind === 'folder' && this.#isListed(dirname(path), basename(path)))
      const version = isThere ? this.#versionOnDisk(path) : undefined
      this.#originals.set(path, version && new Planned(version, path, parent))
    }
    return this.#originals.get(path)
  }

  find(path: string): Planned | undefined {
    if (dirname(path) === path) return this.original(path)
    const above = dirname(path)
    if (!this.#folders.has(above)) this.#folders.set(above, this.find(above))
    const folder = this.#folders.get(above)
    return folder && this.#child(folder, basename(path), folder.origin === above ? path : undefined)
  }

  /** What keeps anything else from being at `path`. Where letter case is ignored, its name may be spelled otherwise. */
  occupantOf(path: string): Planned | undefined {
    const found = this.find(path)
    const folder = this.find(dirname(path))
    if (found || folder?.origin === undefined || folder.state.kind !== 'folder') return found
    const name = basename(path)
    const other = this.#spellingsIn(folder.origin).get(name.toLowerCase()) ?? name
    const answersToBoth = !this.#isListed(folder.origin, name) && other !== name && inspect(childPath(folder.origin, name))
    return answersToBoth ? this.#child(folder, other) : undefined
  }

  childrenOf(folder: Planned): Planned[] {
    const onDisk = folder.origin !== undefined && folder.state.kind === 'folder' ? (this.#listing(folder.origin) ?? []) : []
    return [...new Set([...onDisk, ...(folder.changed?.keys() ?? [])])].flatMap((name) => this.#child(folder, name) ?? [])
  }

  /** Each folder before its content. */
  *walk(top: Planned): Generator<Planned> {
    yield top
    for (const child of this.childrenOf(top)) yield* this.walk(child)
  }

  detach(node: Planned): Planned {
    if (node.state.kind === 'folder') this.#folders.clear()
    node.parent?.setChild(node.name, undefined)
    node.parent = undefined
    this.#touch(node)
    return node
  }

  /** Puts `node` in place of whatever is at `path`. Folders on the way are made, also in place of files. */
  attach(node: Planned, path: string): Planned {
    const found = this.find(dirname(path))
    const folder =
      found?.state.kind === 'folder'
        ? found
        : this.attach(new Planned(newState('folder', this.#rightsAbove(path))), dirname(path))
    const occupant = this.find(path)
    if (occupant) this.detach(occupant)
    this.detach(node)
    node.enter(folder, path)
    if (node.state.kind === 'folder') this.#folders.clear()
    return node
  }

  /** Puts `state` at `path`. What was there on the disk serves again if it is the same, since it may be the only copy. */
  put(state: State, path: string): Planned {
    const original = this.original(path)
    if (!original || !this.#isServedBy(original, state, path)) return this.attach(new Planned(state), path)
    const { mode, uid, gid, mtime } = state
    if (!state.bytes) original.state = { ...(original.was ?? original.state), mode, uid, gid, mtime }
    return this.attach(original, path)
  }

  /** Where a file would take the place of the same bytes, as it can after a rename, the present one stays. */
  keepFiles(): void {
    for (const { origin, state, path } of Array.from(this.touched)) {
      const isMade = origin === undefined && state.kind !== 'folder' && path !== undefined
      if (isMade && this.#isServedBy(this.original(path), state, path)) this.put(state, path)
    }
  }

  /** Where a new folder would take the place of an old one, and has some of its files or none at all, the old one stays. */
  keepFolders(): void {
    const made = [...this.touched].filter(({ origin, state, path }) => origin === undefined && state.kind === 'folder' && path)
    for (const node of made.toSorted((a, b) => (a.path?.length ?? 0) - (b.path?.length ?? 0))) {
      const { path = '' } = node
      // A repository is replaced as a whole, which is how a scan tells it from one that git has worked on.
      const old = gitFolderOf(path) === undefined ? this.original(path) : undefined
      const isFromOld = ({ origin }: Planned): boolean => origin !== undefined && isWithin(path, origin)
      if (old?.state.kind !== 'folder' || old.path !== undefined) continue
      if (!this.walk(node).some(isFromOld) && this.walk(node).some(({ state }) => state.kind !== 'folder' || state.gap)) continue
      const children = this.childrenOf(node)
      for (const child of this.childrenOf(old)) this.detach(child)
      this.setRights(this.attach(old, path), node.state)
      for (const child of children) this.attach(child, childPath(path, child.name))
    }
  }

  /** Lets go of all that it has loaded and planned. */
  clear(): void {
    for (const each of [this.touched, this.#originals, this.#folders, this.#listings, this.#spellings]) each.clear()
    this.diskChanges = undefined
  }

  setRights(node: Planned, { mode, uid, gid }: Version): void {
    node.state = { ...node.state, mode, uid, gid }
    this.#touch(node)
  }

  #touch(node: Planned): void {
    this.touched.add(node)
    this.diskChanges = undefined
  }

  /** Whether `node` has the bytes of `version`. */
  isSame({ state, origin }: { state: State; origin?: string }, version: State): boolean {
    if (state.kind !== version.kind) return false
    if (version.gap === 'unrecorded') return false
    if (state.kind !== 'file') return state.target === version.target
    if (state.size !== version.size) return false
    if (state.size === 0 || (state.id !== 0 && state.id === version.id)) return true
    if (state.content !== undefined && version.content !== undefined) return state.content === version.content
    // Where the bytes cannot be compared, the size and the time have to do.
    const looksSame = !state.bytes && !version.bytes && isSameTime(state.mtime, version.mtime)
    return attempt('comparing two versions', () => this.#hasSameBytes(state, origin, version)) ?? looksSame
  }

  #hasSameBytes(state: State, origin: string | undefined, version: State): boolean | undefined {
    if (state.bytes || version.bytes) return this.read(state, origin).equals(this.read(version))
    if (origin === undefined) return undefined
    if (version.content !== undefined) return this.#history.contents.compare(version.content, origin) === 'same'
    const plain = plainCopyOf(this.#history, version)
    return plain === undefined ? undefined : isIntact(origin, plain, this.#history.monitor)
  }

  /** @throws if the bytes are not kept. */
  read(state: State, origin?: string): Buffer {
    return state.bytes ?? (origin === undefined ? readVersion(this.#history, state) : readFileSync(raw(origin)))
  }

  /** For a file that may be large. A copy in the history comes before the file itself, which a program may be writing. */
  blocksOf(state: State, origin?: string): Iterable<Buffer> {
    if (state.bytes) return [state.bytes]
    return origin === undefined || state.content !== undefined ? bytesOf(this.#history, state) : blocksOf(origin)
  }

  bytesAt(path: string): Buffer | undefined {
    const node = this.find(path)
    return node?.state.kind === 'file' ? this.read(node.state, node.origin) : undefined
  }

  #isReserved(node: Planned): boolean {
    return node.parent ? this.#isReserved(node.parent) : this.reserved.has(node)
  }

  /** Whether what is on the disk can stay at `path`, in place of writing `state` there. */
  #isServedBy(original: Planned | undefined, state: State, path: string): boolean {
    if (!original || (original.path ?? path) !== path || this.#isReserved(original)) return false
    if (state.kind !== 'folder') return this.isSame(original, state)
    // A scan tells a repository that was replaced as a whole by its folders being new.
    if (state.slot || (original.path === undefined && gitFolderOf(path) !== undefined)) return false
    return original.state.kind === 'folder' && this.childrenOf(original).length === 0
  }

  /** A folder that has to be made gets the rights of the one that it lies in. */
  #rightsAbove(path: string): Version | undefined {
    const above = ancestors(path)
      .map((folder) => this.find(folder)?.state)
      .find((state) => state?.kind === 'folder')
    return above && { ...above, mode: (above.mode & 0o2755) | 0o700 }
  }

  /** `origin` is its path on the disk, if the caller has that string already. */
  #child(folder: Planned, name: string, origin?: string): Planned | undefined {
    if (folder.changed?.has(name)) return folder.changed.get(name)
    return folder.origin === undefined ? undefined : this.original(origin ?? childPath(folder.origin, name))
  }

  /** Names come from the listing, since a filesystem that ignores case finds a file under any spelling. */
  #isListed(folder: string, name: string): boolean {
    return this.#listing(folder)?.has(name) ?? true
  }

  #listing(folder: string): Set<string> | undefined {
    const names = this.#listings.get(folder) ?? unless(['EACCES', 'EPERM'], () => new Set(namesIn(folder)))
    if (names) this.#listings.set(folder, names)
    return names
  }

  #spellingsIn(folder: string): Map<string, string> {
    const known = this.#spellings.get(folder)
    if (known) return known
    const spellings = new Map(Array.from(this.#listing(folder) ?? [], (name) => [name.toLowerCase(), name]))
    this.#spellings.set(folder, spellings)
    return spellings
  }

  #versionOnDisk(path: string): Version | undefined {
    const stats = unless(['EACCES', 'EPERM'], () => inspect(path))
    if (!stats) return undefined
    const known = this.#snapshot.find(path)
    if (known?.matches(stats)) return known.toVersion()
    return { ...versionFrom(stats), target: stats.isSymbolicLink() ? linkText(path) : undefined }
  }
}
