/** Works out the renames that carry out a plan, and builds what is new. Each file is built in the folder that it is for. */
import { fsyncSync, linkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { copyAcls, ownerOnly, withAcl } from '../base/acl.ts'
import { attempt } from '../base/debug-log.ts'
import { withDescriptor } from '../base/descriptors.ts'
import { TrashError, unless } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors, childPath, Trees } from '../base/paths.ts'
import { KEEPS_ACL_ON_MOVE, type Metadata, setMetadata } from '../base/writing.ts'
import type { Arrangement } from '../calls/rearrange.ts'
import type { Rewrite, Side } from '../calls/rewrite.ts'
import { hadAcl } from '../snapshot/acls.ts'
import type { History } from '../store/history.ts'
import { isInGit } from '../store/unit-paths.ts'
import { plainCopyOf, writeVersion } from '../store/versions.ts'
import { assertAsPlanned, gitLocksFor } from '../units/git/locks.ts'
import {
  type Attached,
  type DiskChanges,
  isAttached,
  isOriginal,
  type Original,
  type Planned,
  type PlannedTree,
  type State,
} from '../units/planned-tree.ts'
import type { OpenDatabase } from '../units/sqlite/open.ts'
import type { RowCopy } from '../units/sqlite/rows.ts'
import type { SharedFile } from './hard-links.ts'
import type { InPlace } from './in-place.ts'

const ACLS_AT_ONCE = 5000
/** So many small files keep the bytes that were read to check them, and are spared a second decompression. */
const READ_AHEAD = { files: 2000, size: 16 << 10 }

const deepestFirst = <Item extends [string, ...unknown[]]>(items: Item[]): Item[] =>
  items.toSorted(([a], [b]) => b.length - a.length)

export interface StagingOptions {
  lease: string
  /** Whether a plain copy on the same filesystem is moved back. Otherwise it is copied. */
  mayRename: boolean
  /** What comes back as a hard link. */
  links: Map<Planned, SharedFile>
}

interface ToBuild {
  state: State
  at: string
  /** The file whose place it takes. */
  old?: string
  shared?: SharedFile
}

export class Staging {
  readonly arrangement: Arrangement
  /** The changes whose plain copies are put back, with where they go. */
  readonly returned: [change: number, path: string][] = []
  readonly readAhead = new Map<Rewrite, Buffer[]>()
  readonly #history: History
  readonly #tree: PlannedTree
  readonly #mayRename: boolean
  readonly #links: Map<Planned, SharedFile>
  readonly #toBuild: ToBuild[] = []
  /** What files are rewritten from, where the history cannot serve. */
  readonly #sources: { node: Planned; at: string }[] = []
  /** What had an ACL gets only its owner's `rights`, unless it has a list again at `at`. Then it gets all of `mode`. */
  readonly #needingAcl: { at: string; rights: Metadata; mode: number }[] = []
  readonly #sentAway = new Map<string, string>()
  readonly #loosened = new Set<Original>()
  readonly #staying = new Map<string, string>()
  readonly #renamedCopies = new Trees()
  readonly #aboveRenamedCopies = new Set<string>()

  constructor(
    history: History,
    tree: PlannedTree,
    { removed, moved, made, restamped }: DiskChanges,
    { lease, mayRename, links }: StagingOptions,
  ) {
    this.#history = history
    this.#tree = tree
    this.#mayRename = mayRename
    this.#links = links
    this.arrangement = {
      lease,
      locks: [],
      loosened: [],
      leaving: [],
      arriving: [],
      rewrites: [],
      databases: [],
      metadata: [],
      temporary: [],
    }
    const { leaving, arriving, metadata } = this.arrangement
    for (const node of removed) leaving.push([node.origin, this.#temporaryNear(node.origin)])
    for (const node of moved) {
      const aside = this.#temporaryNear(node.path)
      leaving.push([node.origin, aside])
      arriving.push([aside, node.path])
    }
    for (const node of made.filter(({ parent }) => isOriginal(parent))) {
      const at = this.#temporaryNear(node.path)
      arriving.push([at, node.path])
      this.#stage(node, at, inspect(dirname(at))?.dev)
    }
    for (const node of [...removed, ...moved]) this.#loosen(this.#tree.original(dirname(node.origin)))
    for (const { parent } of [...moved, ...made]) this.#loosen(parent)
    for (const node of new Set([...restamped, ...this.#loosened])) {
      if (node.path !== undefined) metadata.push([node.path, metadataOf(node)])
    }
    this.arrangement.locks = gitLocksFor(tree, [...removed.map(({ origin }) => origin), ...made.map(({ path }) => path)])
  }

  /** The arrangement, once all its parts are known. */
  finish(): Arrangement {
    const { leaving, arriving, metadata } = this.arrangement
    const loosened = [...this.#loosened].map(({ origin, was }): [string, number] => [origin, was.mode])
    return {
      ...this.arrangement,
      loosened: deepestFirst(loosened).toReversed(),
      leaving: deepestFirst([...leaving.filter(([origin]) => !this.#sentAway.has(origin)), ...this.#sentAway]),
      arriving: arriving.toSorted(([, a], [, b]) => a.length - b.length),
      metadata: deepestFirst(metadata),
    }
  }

  /** Has something that is removed go to `to`, and not to a temporary name. */
  sendAway(origin: string, to: string): void {
    this.#sentAway.set(origin, to)
    this.#loosen(this.#tree.original(dirname(origin)))
  }

  /** Has a present file get its new bytes where it lies. @throws TrashError if their copy is damaged. */
  rewrite({ wanted, path, from, inode, isWritten }: InPlace): void {
    const { state } = wanted
    const hasPlainCopy = plainCopyOf(this.#history, state) !== undefined
    if (hasPlainCopy && state.change !== undefined) this.returned.push([state.change, path])
    if (!isWritten) return
    const to = sideOf(state)
    const rewrite = { path, inode, from: sideOf(from), to }
    if (state.bytes || hasPlainCopy || state.content === undefined) {
      to.file = this.#temporaryNear(path)
      this.#sources.push({ node: wanted, at: to.file })
    } else if (state.size <= READ_AHEAD.size && this.readAhead.size < READ_AHEAD.files) {
      this.readAhead.set(rewrite, [...this.#history.contents.read(state.content)])
    } else if (!this.#history.contents.check(state.content)) throw new TrashError('no-copy', { gap: 'damaged' })
    this.arrangement.rewrites.push(rewrite)
  }

  /** Has an open database get its rows through SQLite. */
  copyRows({ path, pid }: OpenDatabase): RowCopy {
    const { lease, temporary, databases } = this.arrangement
    const copy = { path, pid, folder: join(this.#history.folder, `database-${lease}-${databases.length}`) }
    temporary.push(copy.folder)
    databases.push(copy)
    return copy
  }

  build(): void {
    assertAsPlanned(this.#tree, this.arrangement.locks)
    for (const { node, at } of this.#sources) {
      writeVersion(this.#history, node.state, at, node.state.bytes)
      withDescriptor(at, 'r+', fsyncSync)
    }
    const replacing: (ToBuild & { old: string })[] = []
    for (const [done, { state, at, old, shared }] of this.#toBuild.entries()) {
      this.#history.monitor.report('restoring', done, this.#toBuild.length)
      if (shared?.source !== undefined && tryLinking(shared.source, at)) continue
      writeVersion(this.#history, state, at, state.bytes)
      if (shared) shared.source = at
      // Its plain copy is about to go, and a merge has no other copy.
      if (state.kind === 'file' && (state.slot || state.bytes)) withDescriptor(at, 'r+', fsyncSync)
      if (old !== undefined) replacing.push({ state, at, old })
      else if (state.kind !== 'folder') setMetadata(at, state)
    }
    for (let start = 0; start < replacing.length; start += ACLS_AT_ONCE) {
      const some = replacing.slice(start, start + ACLS_AT_ONCE)
      const lackingAcl = copyAcls(some.map(({ at, old }) => [old, at]))
      for (const { state, at } of some) setMetadata(at, lackingAcl.has(at) ? ownerOnly(state) : state)
    }
    const listed = withAcl(this.#needingAcl.map(({ at }) => at))
    for (const { at, rights, mode } of this.#needingAcl) if (listed.has(at)) rights.mode = mode
  }

  /** The present file whose ACL a new one has to get. */
  #replacedBy({ state, replaces, path }: Planned): string | undefined {
    if (state.kind !== 'file' || path === undefined || isInGit(path)) return undefined
    const present = replaces?.node ?? this.#tree.original(path)
    return present?.was?.kind === 'file' && present.path === undefined ? present.origin : undefined
  }

  #stage(node: Attached, at: string, device: number | undefined): void {
    const plain = plainCopyOf(this.#history, node.state)
    const isRenamed =
      plain !== undefined &&
      this.#mayRename &&
      !KEEPS_ACL_ON_MOVE &&
      inspect(plain)?.dev === device &&
      this.#isAllIn(node, plain) &&
      this.#claim(plain)
    const { leaving, metadata } = this.arrangement
    // A later change of rights may have been kept.
    const needsMetadata = isRenamed ? ((inspect(plain)?.mode ?? 0) ^ node.state.mode) & 0o777 : node.state.kind === 'folder'
    for (const each of isRenamed ? this.#tree.walk(node) : [node]) {
      const { state, path = '' } = each
      if (plain !== undefined && state.change !== undefined) this.returned.push([state.change, path])
      if (hadAcl(this.#history, state)) {
        const rights = ownerOnly(metadataOf(each))
        metadata.push([path, rights])
        this.#needingAcl.push({ at: (isRenamed ? plain : at) + path.slice(node.path.length), rights, mode: state.mode })
      } else if (each === node && needsMetadata) metadata.push([path, metadataOf(node)])
    }
    if (isRenamed) return void leaving.push([plain, at])
    if (node.state.kind === 'special') return
    const state = hadAcl(this.#history, node.state) ? ownerOnly(node.state) : node.state
    this.#toBuild.push({ state, at, old: this.#replacedBy(node), shared: this.#links.get(node) })
    if (state.kind !== 'folder') return
    for (const child of this.#tree.childrenOf(node)) {
      if (child.origin === undefined && isAttached(child)) this.#stage(child, join(at, child.name), device)
    }
  }

  /** With `both`, a version can be wanted in two places. Only the first gets its plain copy, and the second a copy of that. */
  #claim(plain: string): boolean {
    if (this.#renamedCopies.holds(plain) || this.#aboveRenamedCopies.has(plain)) return false
    this.#renamedCopies.add(plain)
    for (const folder of ancestors(plain)) this.#aboveRenamedCopies.add(folder)
    return true
  }

  /** Whether the plain copy at `plain` is just what the plan wants at `node`, so that one rename brings all of it back. */
  #isAllIn(node: Planned, plain: string): boolean {
    if (node.state.kind !== 'folder') {
      const source = this.#links.get(node)?.source
      return source === undefined || inspect(source)?.ino === inspect(plain)?.ino
    }
    const names = unless(['EACCES'], () => namesIn(plain))
    const children = this.#tree.childrenOf(node)
    // What cannot be read can come back only as a whole.
    if (!names || node.state.gap === 'unreadable') return true
    return (
      names.length === children.length &&
      children.every((child) => {
        const copy = child.origin === undefined ? plainCopyOf(this.#history, child.state) : undefined
        return copy === join(plain, child.name) && inspect(copy)?.mode === child.state.mode && this.#isAllIn(child, copy)
      })
    )
  }

  /** In the nearest folder above `path` that stays where it is. */
  #temporaryNear(path: string): string {
    const { lease, temporary } = this.arrangement
    const name = childPath(this.#stayingAround(dirname(path)), `.safety-trash-${lease}-${temporary.length}`)
    temporary.push(name)
    return name
  }

  #stayingAround(start: string): string {
    let folder = this.#staying.get(start)
    if (folder !== undefined) return folder
    const stays = (each: string): boolean => {
      const node = this.#tree.original(each)
      return node?.path === each && node.was?.kind === 'folder'
    }
    folder = [start, ...ancestors(start)].find((each) => stays(each) && ancestors(each).every(stays)) ?? start
    this.#loosen(this.#tree.original(folder))
    this.#staying.set(start, folder)
    return folder
  }

  #loosen(folder: Planned | undefined): void {
    if (!isOriginal(folder)) return
    const { mode, uid } = folder.was
    if (uid === process.getuid?.() && uid !== 0 && (mode & 0o300) !== 0o300) this.#loosened.add(folder)
  }
}

/** Where no link can be made, as across two mounts, a file of its own still has the right bytes. */
const tryLinking = (from: string, to: string): boolean =>
  attempt('making a hard link', () => linkSync(raw(from), raw(to)) ?? true) ?? false

const sideOf = ({ kind, mode, uid, gid, mtime, size, content }: Side): Side => ({ kind, mode, uid, gid, mtime, size, content })

function metadataOf({ state: { kind, mode, uid, gid, mtime } }: Planned): Metadata {
  return { kind, mode, uid, gid, mtime }
}
