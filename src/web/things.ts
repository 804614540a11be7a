/** What a ref from the browser stands for. Nothing outside a journal's `files/` folder can be named. */
import { basename, extname, isAbsolute, join, relative, resolve } from 'node:path'
import type { Item, Ref, Selection, Type } from './api.ts'
import { TrashError, unless } from '../base/errors.ts'
import { inspect, type Kind, namesIn, yieldIfDue } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'
import { type Entry, type Journal, storedPath } from '../store/journal.ts'
import { assertDirect, assertUnmoved } from '../store/locations.ts'
import { originalPath } from '../store/restore.ts'
import { findEntry, isEntryId } from '../store/select.ts'
import { type Layout, layoutOf, LITTER } from '../store/survey.ts'

export const IMAGE_TYPES = new Map(
  Object.entries({
    png: 'png',
    jpg: 'jpeg',
    jpeg: 'jpeg',
    gif: 'gif',
    webp: 'webp',
    avif: 'avif',
    bmp: 'bmp',
    ico: 'x-icon',
    svg: 'svg+xml',
  }).map(([extension, subtype]) => [`.${extension}`, `image/${subtype}`]),
)

export function typeOf(name: string, kind: Kind): Type {
  if (kind === 'folder' || kind === 'link') return kind
  return IMAGE_TYPES.has(extname(name).toLowerCase()) ? 'image' : 'file'
}

export type Found =
  | { what: 'entry'; stored: string; entry: Entry; part?: string }
  /** A folder that only leads to entries. */
  | { what: 'way'; stored: string }
  | { what: 'hand-placed'; stored: string }

export interface Expansion {
  found: Exclude<Found, { what: 'way' }>[]
  stale: { ref: Ref; error: unknown }[]
}

export function describeEntry(entry: Entry, part?: string): Pick<Item, 'name' | 'canRestore' | 'isTaken'> {
  const path = originalPath({ entry, part })
  const canRestore = entry.state === 'kept'
  return { name: basename(path), canRestore, isTaken: canRestore && unless(['EACCES'], () => inspect(path)) !== undefined }
}

/** Resolves refs against one state of the store. */
export class Finder {
  readonly #journals: Map<string, Journal[]>
  readonly #owners: Map<string, Journal>
  readonly #layouts = new Map<Journal, Promise<Layout>>()

  constructor(journals: Journal[]) {
    this.#journals = Map.groupBy(journals, ({ tag }) => tag)
    this.#owners = new Map(journals.flatMap((journal) => [...journal.folders].map((folder) => [join(folder, 'files'), journal])))
  }

  async find(ref: Ref): Promise<Found> {
    if (isEntryId(ref)) {
      const entry = findEntry(this.#journals.get(ref.slice(0, 8)) ?? [], ref)
      if (!entry) throw new TrashError('it is no longer in the trash')
      return { what: 'entry', stored: storedPath(entry), entry }
    }
    const chain = isAbsolute(ref) && resolve(ref) === ref ? [ref, ...ancestors(ref)] : []
    const top = chain.findLastIndex((folder) => this.#owners.has(folder))
    if (top < 0) throw new TrashError('it is not in the trash')
    assertUnmoved(ref)
    const layout = await this.#layoutOf(this.#owners.get(chain[top]!)!)
    if (top === 0 || layout.get(ref) === 'way') return { what: 'way', stored: ref }
    for (const path of chain.slice(0, top)) {
      const entry = layout.get(path)
      if (entry && entry !== 'way') return { what: 'entry', stored: ref, entry, part: relative(path, ref) || undefined }
    }
    return { what: 'hand-placed', stored: ref }
  }

  /** The paths in a real folder of the trash. */
  async childrenOf(folder: string): Promise<string[]> {
    assertDirect(folder)
    const isOwn = (await this.find(folder)).what === 'way'
    return (await namesIn(folder)).filter((name) => !isOwn || !LITTER.has(name)).map((name) => join(folder, name))
  }

  /** The entries, parts and hand-placed files that `selection` comes to, and the refs that stand for nothing. */
  async expand({ refs, except = [] }: Selection): Promise<Expansion> {
    const result: Expansion = { found: [], stale: [] }
    const excluded = new Set(except)
    const aboveExcluded = new Set(except.flatMap((path) => [...ancestors(path)]))
    const visit = async (ref: Ref): Promise<void> => {
      await yieldIfDue()
      const found = await this.find(ref)
      if (found.what !== 'way' && !aboveExcluded.has(ref)) return void result.found.push(found)
      for (const child of await this.childrenOf(found.stored)) if (!excluded.has(child)) await visit(child)
    }
    for (const ref of new Set(refs)) await visit(ref).catch((error) => result.stale.push({ ref, error }))
    return result
  }

  #layoutOf(journal: Journal): Promise<Layout> {
    if (!this.#layouts.has(journal)) this.#layouts.set(journal, layoutOf(journal))
    return this.#layouts.get(journal)!
  }
}
