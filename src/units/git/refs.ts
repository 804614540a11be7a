/** A repository's refs at one moment, and what one scan's changes did to them, however git stores them. */
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { inspect } from '../../base/files.ts'
import type { Some } from '../../base/lists.ts'
import { fromBytes, raw } from '../../base/names.ts'
import { isWithin } from '../../base/paths.ts'
import { momentAfter, versionBefore } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import { type Change, type NewChange, pathBefore, type Version } from '../../store/model.ts'
import { stepOf } from '../../store/steps.ts'
import { readVersion } from '../../store/versions.ts'
import { nameIn } from './folders.ts'
import { type LogEntry, parseLog, STASH } from './reflog.ts'
import { type ReadFile, readLog, readRefs, TABLES } from './reftable.ts'
import type { Source } from './scratch.ts'

export const PACKED_REFS = 'packed-refs'
export const STASH_LOG = `logs/${STASH}`

export const isRefName = (name: string): boolean => name.startsWith('refs/') && !name.endsWith('.lock')

/** Whether the file `name` in a git folder holds many refs together. */
export const holdsManyRefs = (name: string): boolean => name === PACKED_REFS || /^reftable\/.*(?<!\.lock)$/.test(name)

/** Whether the file `name` in a git folder holds any ref or stash. */
export const holdsRefs = (name: string): boolean => holdsManyRefs(name) || isRefName(name) || name === STASH_LOG

/**
 * The refs of one git folder at one moment. A ref is a file of its own, a line in `packed-refs`, or a record in a
 * reftable. Its value is an object's id, or `ref: ` and the name of another ref. Reading throws if a file was not kept, or
 * if reftable needs a git that is not there.
 */
export class Refs {
  readonly source: Source
  readonly read: ReadFile
  readonly isReftable: boolean
  #packed: Map<string, string> | undefined

  constructor(source: Source, read: ReadFile) {
    this.source = source
    this.read = read
    this.isReftable = read(TABLES) !== undefined
  }

  /** Those that have no file of their own. */
  get packed(): Map<string, string> {
    return (this.#packed ??= this.isReftable ? readRefs(this.source, this.read) : parsePacked(this.read(PACKED_REFS)))
  }

  get(name: string): string | undefined {
    const loose = this.isReftable ? undefined : this.read(name)
    return loose ? fromBytes(loose).trim() : this.packed.get(name)
  }

  /** The full name of the branch that is checked out, if one is. */
  get branch(): string | undefined {
    return /^ref: (.*)/.exec(this.get('HEAD') ?? '')?.[1]
  }

  /** Oldest first. */
  logOf(name: string): LogEntry[] {
    if (!this.isReftable) return parseLog(String(this.read(`logs/${name}`) ?? ''))
    return this.packed.has(name) ? readLog(this.source, this.read, name) : []
  }
}

function parsePacked(bytes: Buffer | undefined): Map<string, string> {
  const lines = (bytes ? fromBytes(bytes) : '').matchAll(/^([0-9a-f]{40,64}) (refs\/.*)$/gm)
  return new Map(lines.map(([, id = '', name = '']) => [name, id]))
}

export const bytesOnDisk = (path: string): Buffer | undefined => (inspect(path)?.isFile() ? readFileSync(raw(path)) : undefined)

const bytesOfVersion = (history: History, version: Version | undefined): Buffer | undefined =>
  version?.kind === 'file' ? readVersion(history, version) : undefined

/** The bytes of a small file just before the change with the id `start`. @throws TrashError if they were not kept. */
export function bytesBefore(history: History, path: string, start: number): Buffer | undefined {
  const recorded = versionBefore(history, path, start)
  return recorded ? bytesOfVersion(history, recorded.version) : bytesOnDisk(path)
}

export interface RefChange {
  name: string
  before?: string
  after?: string
}

/** The refs of one git folder on both sides of a scan. */
export interface RefWork {
  before: Refs
  after: Refs
  /** Packing a ref changes nothing. */
  changed: RefChange[]
}

/** Just before the change with the id `start`. */
export const refsBefore = (history: History, source: Source, start: number): Refs =>
  new Refs(source, (name) => bytesBefore(history, join(source.gitDir, name), start))

/** As the scan that found `changes` left them. Its changes have no order, so this may lie past the last of these. */
export const refsAfter = (history: History, source: Source, changes: Some<Change>): Refs =>
  refsBefore(history, source, momentAfter(history, changes[0]))

/** `changes` are one scan's in the git folder, which left it as `after`. */
export function refWorkOf(history: History, after: Refs, changes: NewChange[]): RefWork {
  const { source, read: readAfter } = after
  const nameOf = (path: string): string => nameIn(source.gitDir, path)
  const found = new Map<string, Version | undefined>([
    ...changes.map(({ path }) => [nameOf(path), undefined] as const),
    ...changes.flatMap((change) => (change.before ? [[nameOf(pathBefore(change)), change.before] as const] : [])),
  ])
  const before = new Refs(source, (name) => (found.has(name) ? bytesOfVersion(history, found.get(name)) : readAfter(name)))
  const files = [...found.keys()]
  const names = new Set(files.filter((name) => name === 'HEAD' || isRefName(name)))
  if (files.some(holdsManyRefs)) {
    for (const [name, value] of before.packed) if (after.packed.get(name) !== value) names.add(name)
    for (const name of after.packed.keys()) if (!before.packed.has(name)) names.add(name)
  }
  const changed = Array.from(names, (name) => ({ name, before: before.get(name), after: after.get(name) }))
  return { before, after, changed: changed.filter((ref) => ref.before !== ref.after) }
}

/** The refs that changed in a step's files although they are someone else's, as paths in their git folders. */
export const othersRefsIn = (history: History, step: number): string[] =>
  stepOf(history, step)?.facts?.othersRefs?.map((path) => history.pathOf(path)) ?? []

/** Only what is the step's own counts as changed. */
export interface OwnRefWork extends RefWork {
  /** Both lists are empty if it cannot have changed them. */
  stashes: { before: LogEntry[]; after: LogEntry[] }
}

/** For changes of one scan that the history has. */
export function recordedRefWork(history: History, source: Source, changes: Some<Change>): OwnRefWork {
  const { gitDir } = source
  const work = refWorkOf(history, refsAfter(history, source, changes), changes)
  const others = othersRefsIn(history, changes[0].step)
  const isOwn = (name: string): boolean => !others.some((path) => isWithin(path, join(gitDir, name)))
  const changed = work.changed.filter(({ name }) => isOwn(name))
  // In reftable, no file shows that a stash below the newest was dropped.
  const mayHaveStashed = changes.some(({ path }) => [STASH_LOG, TABLES].includes(nameIn(gitDir, path))) && isOwn(STASH)
  const stashes = mayHaveStashed
    ? { before: work.before.logOf(STASH), after: work.after.logOf(STASH) }
    : { before: [], after: [] }
  return { ...work, changed, stashes }
}
