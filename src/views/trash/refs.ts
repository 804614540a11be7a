/** What a ref from the browser stands for, and its preview. Nothing can be named but entries, and what lies in a session's `files/`. */
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { readStart } from '../../base/descriptors.ts'
import { type Failure, failureIn, failureOf, TrashError } from '../../base/errors.ts'
import { inspect, type Kind, kindOf, linkText, namesIn } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { byName } from '../../base/text.ts'
import type { Engines } from '../../calls/engine.ts'
import { entriesOf, entriesWithId, membersOf } from '../../store/entries.ts'
import type { History } from '../../store/history.ts'
import type { Store } from '../../store/store.ts'
import { findHandPlaced } from '../../store/trash/hand-placed.ts'
import { assertDirect, assertDirectFolder, sessionFolders } from '../../store/trash/session-folders.ts'
import { readVersion } from '../../store/versions.ts'
import { changeAt, partOf, restoredPlaceOf, type Selected, splitId, whole } from '../../undo/select-entries.ts'
import { decode } from '../../units/file/diff.ts'
import { imageTypeOf, LARGEST_IMAGE, type Preview, type Ref, type Selection } from './types.ts'

/** What the browser can name: an entry or a part of one, a step with its entries, or a file that was placed by hand. */
export type Referent =
  ({ what: 'entry' } & Selected) | { what: 'step'; history: History; step: number } | { what: 'hand-placed'; stored: string }

export function referentOf(store: Store, ref: Ref): Referent {
  if (isAbsolute(ref)) return handPlacedAt(store, ref)
  const { id, offset } = splitId(ref)
  const [, workspace = '', step, number, inner] = /^(w\d+)-(\d+)(?:[-/](\d+)(?:\/(.+))?)?$/s.exec(id) ?? []
  const history = store.existing(store.workspaces.get(workspace))
  if (history && number === undefined) return { what: 'step', history, step: Number(step) }
  const [entry] = history ? entriesWithId(history, `${workspace}-${step}-${number}`) : []
  const part = history && entry && partOf(history, entry, offset)
  const selected = part && { ...part, path: join(part.path, inner ?? '') }
  if (!selected || !isWithin(part.path, selected.path) || (inner && changeAt(selected).before.gap === 'purged')) {
    throw new TrashError('not-in-trash')
  }
  return { what: 'entry', ...selected }
}

function handPlacedAt(store: Store, stored: string): Referent {
  const holds = (history: History): boolean => sessionFolders(history).some(({ path }) => isWithin(join(path, 'files'), stored))
  const owners = resolve(stored) === stored ? store.all().filter(holds) : []
  if (owners.length > 0) assertDirect(stored)
  const isByHand = (history: History): boolean => findHandPlaced(history).some((each) => isWithin(each.stored, stored))
  if (owners.length === 0 || !owners.every(isByHand)) throw new TrashError('not-in-trash')
  return { what: 'hand-placed', stored }
}

/** The ref of an entry, or of something in it, in the folder view. */
export function treeRef({ entry, path }: Selected): Ref {
  return entry.id.replace(/-(\d+)$/, '/$1') + path.slice(entry.path.length).replaceAll(sep, '/')
}

/** What can lie in a step or a folder. */
type Child = Exclude<Referent, { what: 'step' }> & { isFolder: boolean }

/** Folders first, and then by name. */
export function inOrder(children: Child[]): Child[] {
  const pathOf = (child: Child): string => (child.what === 'entry' ? child.path : child.stored)
  return children.toSorted((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName(pathOf(a), pathOf(b)))
}

export function childrenOf(target: Referent): Child[] {
  if (target.what === 'hand-placed') {
    assertDirectFolder(target.stored)
    return namesIn(target.stored)
      .map((name) => join(target.stored, name))
      .map((stored) => ({ what: 'hand-placed', stored, isFolder: inspect(stored)?.isDirectory() === true }))
  }
  const { history } = target
  if (target.what === 'step') {
    return entriesOf(history, target.step).map((entry) => ({
      what: 'entry',
      ...whole(history, entry),
      isFolder: entry.version.kind === 'folder',
    }))
  }
  const inside = membersOf(history, target.entry, target.path).filter(({ path }) => dirname(path) === target.path)
  return inside.map(({ path, before }) => ({ ...target, path, isFolder: before.kind === 'folder' }))
}

interface Expansion {
  selected: Selected[]
  handPlaced: string[]
  stale: { ref: Ref; failure: Failure }[]
}

/** The entries, parts and hand-placed files that `selection` comes to, and the refs that stand for nothing. */
export function expand(store: Store, { refs, except = [] }: Selection): Expansion {
  const result: Expansion = { selected: [], handPlaced: [], stale: [] }
  const visit = (target: Referent, ref: Ref): void => {
    if (target.what === 'step' || except.some((each) => each.startsWith(ref) && /[/\\]/.test(each.charAt(ref.length)))) {
      for (const child of childrenOf(target)) {
        const childRef = child.what === 'entry' ? treeRef(child) : child.stored
        if (!except.includes(childRef)) visit(child, childRef)
      }
    } else if (target.what === 'entry') result.selected.push(target)
    else result.handPlaced.push(target.stored)
  }
  for (const ref of new Set(refs)) {
    try {
      visit(referentOf(store, ref), ref)
    } catch (error) {
      result.stale.push({ ref, failure: failureOf(error) })
    }
  }
  return result
}

const MOST_TEXT = 256 << 10
const MOST_NAMES = 200
const MOST_BINARY = 128

interface Previewed {
  name: string
  kind: Kind
  size: number
  target?: string
  read(length: number): Buffer
}

function describe(target: Exclude<Referent, { what: 'step' }>): Previewed {
  if (target.what === 'entry') {
    const version = changeAt(target).before
    return { ...version, name: basename(target.path), read: (length) => readVersion(target.history, version, length) }
  }
  const { stored } = target
  const stats = inspect(stored)
  if (!stats) throw new TrashError('not-in-trash')
  const link = stats.isSymbolicLink() ? linkText(stored) : undefined
  return {
    name: basename(stored),
    kind: kindOf(stats),
    size: stats.size,
    target: link,
    read: (length) => readStart(stored, length),
  }
}

/** Content goes to the browser as data of a bounded size, never as a document that could run. */
export function preview({ store }: Engines, { ref }: { ref: Ref }): Preview {
  const target = referentOf(store, ref)
  if (target.what === 'step') throw new TrashError('not-in-trash')
  const previewed = describe(target)
  return previewed.kind === 'folder' ? folderPreview(target) : { ...filePreview(previewed), isFinal: true }
}

function filePreview({ name, kind, size, target: link, read }: Previewed): Preview {
  if (kind === 'link') return { type: 'link', target: link ?? '' }
  if (kind === 'special') return { type: 'binary', start: [], size: 0 }
  const url = imageUrlOf(name, size, () => read(size))
  if (url) return { type: 'image', url }
  const bytes = read(Math.min(size, MOST_TEXT))
  const isCut = size > MOST_TEXT
  const decoded = decode(bytes, 'UTF-8')
  if (!decoded) return { type: 'binary', start: [...bytes.subarray(0, MOST_BINARY)], size }
  return decoded.hasMark || isUtf8Start(bytes, isCut)
    ? { type: 'text', text: decoded.text, isCut }
    : { type: 'encoded', bytes: bytes.toString('base64'), isCut }
}

/** A cut may be in the middle of a character. */
const isUtf8Start = (bytes: Buffer, isCut: boolean): boolean =>
  !failureIn(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: isCut }))

/** The first names in the order of the folder view. */
function folderPreview(folder: Referent): Preview {
  const inside = inOrder(childrenOf(folder))
  const members = inside.slice(0, MOST_NAMES).map((each) => {
    const { name, kind } = describe(each)
    return { name: name + (kind === 'folder' ? '/' : ''), isBack: each.what === 'entry' && restoredPlaceOf(each) !== undefined }
  })
  return { type: 'folder', total: inside.length, members }
}

/** Undefined unless it is an image that is small enough to send. */
export function imageUrlOf(name: string, size: number, read: () => Buffer): string | undefined {
  const mime = imageTypeOf(name)
  return mime && size <= LARGEST_IMAGE ? `data:${mime};base64,${read().toString('base64')}` : undefined
}
