/** What a ref from the browser stands for. Nothing can be named but entries, and what lies in a session's `files/`. */
import { dirname, isAbsolute, join, resolve, sep } from 'node:path'
import { type Failure, failureOf, TrashError } from '../../base/errors.ts'
import { inspect, namesIn } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { byName } from '../../base/text.ts'
import { entriesOf, entriesWithId, membersOf } from '../../store/entries.ts'
import type { History } from '../../store/history.ts'
import type { Store } from '../../store/store.ts'
import { findHandPlaced } from '../../store/trash/hand-placed.ts'
import { assertDirect, assertDirectFolder, sessionFolders } from '../../store/trash/session-folders.ts'
import { changeAt, partOf, type Selected, splitId, whole } from '../../undo/select-entries.ts'
import type { Ref, Selection } from './types.ts'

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
