/** The list view and the folder view. Both are filtered and paged here, so that the browser holds only what it shows. */
import { basename } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { inspect, kindOf } from '../../base/files.ts'
import { shortPath } from '../../base/paths.ts'
import { byName } from '../../base/text.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { type Source, sourcesOf } from '../../calls/sources.ts'
import { entriesWithId, pageOfEntries, workspaceOfId } from '../../store/entries.ts'
import { countByStep, countLostPaths, repeatedEntries, type SearchHit } from '../../store/listing.ts'
import { groupsBy, type Some, sumOf } from '../../base/lists.ts'
import { stepBehind, stepOf } from '../../store/steps.ts'
import type { HandPlaced } from '../../store/trash/hand-placed.ts'
import { plainCopyOf } from '../../store/versions.ts'
import { changeAt, idOf, type Selected, splitId, whole } from '../../undo/select-entries.ts'
import { type EntryState, handPlacedIn, hitsIn, type Older, olderAmong, selectedBy, stateOf } from '../entries.ts'
import { childrenOf, inOrder, type Referent, referentOf, treeRef } from './refs.ts'
import {
  type EntryRow,
  type Filter,
  type GroupRow,
  type Item,
  type Page,
  type Range,
  type Ref,
  type TreeNode,
  typeOf,
} from './types.ts'

/** The rows of one step, or the hand-placed files of one session folder. Without `hits`, the rows are the step's entries. */
type Group = { source: Source; time: number; count: number; restored: number } & (
  { step: number; older: Older; hits?: SearchHit[]; files?: undefined } | { files: Some<HandPlaced> }
)

/** `revision` is the host's count of changes. While it stands, scrolling needs no new search. With `showsAll`, older entries have rows too. */
type Request = { caller: Caller; revision: number; showsAll?: boolean } & Filter

/** A formatter's run or a branch switch is one line, until it is opened. */
const MOST_UNFOLDED = 12

let last: { key: string; groups: Group[]; lost?: number } | undefined

const isFiltered = ({ query, reason, type }: Filter): boolean => Boolean(query.trim() || reason || type)

function groupsOf({ store }: Engines, { caller, revision, showsAll, ...filter }: Request): Group[] {
  const { scope, query, reason, type } = filter
  const key = JSON.stringify([revision, showsAll, caller.configuration.workspace, caller.session, scope, query, reason, type])
  if (last?.key === key && last.groups.every(({ source }) => source.history.isOnDisk)) return last.groups
  const groups = sourcesOf(store, caller, scope).flatMap((source): Group[] => {
    const byHand = (reason ?? 'hand-placed') === 'hand-placed' ? handPlacedIn(source, query) : []
    const ofType = byHand.filter(({ stored, kind }) => !type || typeOf(stored, kind) === type)
    return [
      ...(isFiltered(filter)
        ? groupsOfHits(source, hitsIn(source, filter, caller.configuration.workspace))
        : groupsOfEntries(source, olderAmong(showsAll ? [] : repeatedEntries(source.history, source.filter)))),
      ...groupsBy(ofType, ({ folder }) => folder.id).map((files) => ({
        source,
        files,
        time: files.reduce((latest, { time }) => Math.max(latest, time), 0),
        count: files.length,
        restored: 0,
      })),
    ]
  })
  last = { key, groups: groups.toSorted((a, b) => b.time - a.time) }
  return last.groups
}

/** Most lists are not filtered, and then only the rows in view are read. */
function groupsOfEntries(source: Source, older: Older): Group[] {
  return countByStep(source.history, source.filter)
    .map(({ step, time, count, restored }) => {
      const hidden = older.byStep.get(step) ?? []
      return { source, step, time, older, count: count - hidden.length, restored: restored - countRestored(hidden) }
    })
    .filter(({ count }) => count > 0)
}

function groupsOfHits(source: Source, all: SearchHit[]): Group[] {
  const older = olderAmong(all)
  const hidden = new Set(older.beneath.values().flatMap((some) => some))
  const shown = all.filter((hit) => !hidden.has(hit))
  return groupsBy(shown, ({ step }) => step).map((found) => {
    const [{ step, time }] = found
    const hits = found.toSorted((a, b) => a.entry - b.entry || byName(a.path, b.path))
    return { source, step, time, older, hits, count: hits.length, restored: countRestored(hits) }
  })
}

const countRestored = (rows: SearchHit[]): number => rows.filter(({ isRestored }) => isRestored).length

function prefixOf(group: Group): string {
  return group.files ? group.files[0].folder.path : `${group.source.history.workspace.id}-${group.step}-`
}

/** Undefined for a group that is always open. */
function isOpen(group: Group, { query, opened = [] }: Filter): boolean | undefined {
  return group.count > MOST_UNFOLDED && !query.trim() ? opened.includes(prefixOf(group)) : undefined
}

const rowsOf = (group: Group, filter: Filter): number => 1 + (isOpen(group, filter) === false ? 0 : group.count)

/** Calls `visit` for each group that has rows in `range`, with the range of its own rows. The heading is row 0. */
function inRange<Result>(
  groups: Group[],
  { offset, limit, ...filter }: Filter & Range,
  visit: (group: Group, from: number, to: number) => Result[],
): Result[] {
  let start = 0
  return groups.flatMap((group) => {
    const rows = rowsOf(group, filter)
    const from = Math.max(0, offset - start)
    const to = Math.min(rows, offset + limit - start)
    start += rows
    return from < to ? visit(group, from, to) : []
  })
}

function entriesIn(group: Group, from: number, to: number): (Selected | HandPlaced)[] {
  const first = Math.max(0, from - 1)
  if (group.files) return group.files.slice(first, to - 1)
  const { history, filter } = group.source
  if (group.hits) return selectedBy(history, group.hits.slice(first, to - 1))
  const except = [...(filter.except ?? []), ...(group.older.byStep.get(group.step) ?? []).map(({ entry }) => entry)]
  return pageOfEntries(history, { ...filter, step: group.step, except }, to - 1 - first, first).map((entry) =>
    whole(history, entry),
  )
}

const refOf = (row: Selected | HandPlaced): Ref => ('stored' in row ? row.stored : idOf(row))

/** With no filter it is counted as for the badge on the Trash button, so that the two agree. */
function countLost(groups: Group[], filter: Filter): number {
  if (isFiltered(filter) || last?.groups !== groups) return sumOf(groups, ({ count, restored }) => count - restored)
  const sources = [...new Set(groups.map(({ source }) => source))]
  return (last.lost ??= sumOf(sources, (source) => countLostPaths(source.history, source.filter)))
}

export function page(engines: Engines, request: Request & Range): Page {
  const groups = groupsOf(engines, request)
  const rows = inRange<GroupRow | EntryRow>(groups, request, (group, from, to) => [
    ...(from === 0 ? [{ ...groupRow(group, request.caller), isOpen: isOpen(group, request) }] : []),
    ...entriesIn(group, from, to).map((each) =>
      'stored' in each
        ? handPlacedRow(each)
        : entryRow(each, group.files ? 0 : group.older.beneath.get(changeAt(each).id)?.length),
    ),
  ])
  return {
    offset: request.offset,
    total: sumOf(groups, (group) => rowsOf(group, request)),
    entries: sumOf(groups, ({ count }) => count),
    lost: countLost(groups, request),
    rows,
  }
}

/** The entries beneath the row of `ref`, newest first. */
function beneath(engines: Engines, request: Request, ref: Ref, limit?: number): Selected[] {
  const group = groupsOf(engines, request).find(
    ({ source, files }) => !files && source.history.workspace.id === workspaceOfId(ref),
  )
  if (!group || group.files || group.older.beneath.size === 0) return []
  const { history } = group.source
  const { id, offset } = splitId(ref)
  const rows = entriesWithId(history, id).flatMap(({ first }) => group.older.beneath.get(first + offset)?.slice(0, limit) ?? [])
  return rows.length > 0 ? selectedBy(history, rows) : []
}

export function older(
  engines: Engines,
  { ref, limit, ...request }: Request & { ref: Ref; limit: number },
): (EntryRow & { label: string })[] {
  return beneath(engines, request, ref, limit).map((each) => ({ ...entryRow(each), label: each.entry.step.label }))
}

/** The refs of all that is beneath some rows. */
export function olderRefs(engines: Engines, { refs: rows, ...request }: Request & { refs: Ref[] }): Ref[] {
  return rows.flatMap((ref) => beneath(engines, request, ref).map(idOf))
}

/** The refs that have a row in a range of the list. A folded group's heading stands for all of it. */
export function refs(engines: Engines, request: Request & Range): Ref[] {
  return inRange(groupsOf(engines, request), request, (group, from, to) =>
    entriesIn(group, from, isOpen(group, request) === false ? group.count + 1 : to).map(refOf),
  )
}

/** Those of `among` that the list, or else the folder view, has a row for. */
export function stillShown(engines: Engines, request: Request & { among: Ref[]; inFolders: boolean }): Ref[] {
  if (request.inFolders) return stillInFolders(engines, request.query.trim() ? withinHits(engines, request) : request.among)
  const prefixes = new Set(request.among.map((ref) => /^w\d+-\d+-/.exec(ref)?.[0]))
  const groups = groupsOf(engines, request).filter((group) => group.files || prefixes.has(prefixOf(group)))
  const listed = new Set(groups.flatMap((group) => entriesIn(group, 0, group.count + 1).map(refOf)))
  return request.among.filter((ref) => listed.has(ref))
}

/** Those of `among` that are hits of the folder view's search, or lie in one. */
function withinHits(engines: Engines, request: Request & { among: Ref[] }): Ref[] {
  const tops = groupsInFolders(engines, request).flatMap((group) => topsOf(group))
  const hits = new Set(tops.flatMap((top) => (top.what === 'step' ? [] : top.what === 'entry' ? treeRef(top) : top.stored)))
  return request.among.filter((ref) => [...ref.matchAll(/[/\\]|$/g)].some(({ index }) => hits.has(ref.slice(0, index))))
}

function stillInFolders({ store }: Engines, among: Ref[]): Ref[] {
  const isThere = (target: Referent): boolean => {
    if (target.what === 'step') return childrenOf(target).length > 0
    return target.what === 'entry' || inspect(target.stored) !== undefined
  }
  const isStillThere = (ref: Ref): boolean | undefined => unless(['not-in-trash'], () => isThere(referentOf(store, ref)))
  return among.filter((ref) => attempt('checking a selection', () => isStillThere(ref)))
}

const CAUSES = {
  call: 'call',
  job: 'job',
  outside: 'outside',
  elsewhere: 'outside',
  undo: 'undo',
  redo: 'undo',
  rewind: 'undo',
  restore: 'replace',
} as const

function groupRow(group: Group, { configuration }: Caller): GroupRow {
  const { source, time, count } = group
  const { path } = source.history.workspace
  const common = {
    row: 'group',
    prefix: prefixOf(group),
    time,
    count,
    workspace: path === configuration.workspace ? undefined : path,
  } as const
  if (group.files) return { ...common, cause: 'hand-placed', label: '' }
  const { kind, label } = stepBehind(source.history, group)
  return { ...common, cause: CAUSES[kind], label }
}

function itemOf({ history, entry, path }: Selected, { version, state, gap, size }: EntryState, ref: Ref): Item {
  const isKept = state === 'kept'
  return {
    ref,
    name: basename(path),
    type: typeOf(path, version.kind),
    size: version.kind !== 'folder' ? version.size : path === entry.path && !gap ? size() : undefined,
    hasCopy: isKept,
    stored: plainCopyOf(history, version),
    canRestore: isKept,
    isTaken: isKept && unless(['EACCES'], () => inspect(path)) !== undefined,
    isOverwritten: entry.reason === 'overwritten',
  }
}

function entryRow(selected: Selected, older: number = 0): EntryRow {
  const { history, entry, path } = selected
  const shown = (place: string): string => shortPath(history.workspace.path, place)
  const found = stateOf(selected)
  const item = itemOf(selected, found, idOf(selected))
  return {
    row: 'entry',
    ...item,
    size: item.size ?? (found.gap ? undefined : found.size()),
    path: shown(path),
    reason: entry.reason,
    time: entry.step.time,
    state: found.state,
    gap: found.gap,
    restoredAs: found.restoredAs && shown(found.restoredAs),
    older,
  }
}

function handPlacedItem(stored: string, size?: number): Item {
  const stats = inspect(stored)
  const type = typeOf(stored, stats ? kindOf(stats) : 'file')
  return {
    ref: stored,
    name: basename(stored),
    type,
    size: size ?? (stats?.isFile() ? stats.size : undefined),
    hasCopy: true,
    stored,
    canRestore: false,
    isTaken: false,
  }
}

function handPlacedRow({ stored, size, time }: HandPlaced): EntryRow {
  return { row: 'entry', ...handPlacedItem(stored, size), reason: 'hand-placed', time, state: 'kept', older: 0 }
}

/** The groups of the folder view, which shows older entries too and has no filters but the search. */
const groupsInFolders = (engines: Engines, { caller, revision, scope, query }: Request): Group[] =>
  groupsOf(engines, { caller, revision, scope, query, showsAll: true })

/** A search's hits take the place of their step, since a tick on the step would reach its other entries too. */
function topsOf(group: Group, from: number = 0, to: number = group.count): Referent[] {
  if (group.files) return group.files.slice(from, to).map(({ stored }) => ({ what: 'hand-placed', stored }))
  const { history } = group.source
  if (!group.hits) return [{ what: 'step', history, step: group.step }]
  return selectedBy(history, group.hits.slice(from, to)).map((hit) => ({ what: 'entry', ...hit }))
}

/** One level of the folder view. Its top has the steps, each step its entries, and a deleted folder what was in it. */
export function children(
  engines: Engines,
  { folder, offset, limit, ...request }: Request & { folder?: Ref } & Range,
): { total: number; nodes: TreeNode[] } {
  if (folder !== undefined) {
    const inside = inOrder(childrenOf(referentOf(engines.store, folder)))
    return { total: inside.length, nodes: inside.slice(offset, offset + limit).map(nodeOf) }
  }
  let total = 0
  const tops = groupsInFolders(engines, request).flatMap((group) => {
    const count = group.files || group.hits ? group.count : 1
    const from = Math.max(0, offset - total)
    const to = Math.min(count, offset + limit - total)
    total += count
    return from < to ? topsOf(group, from, to) : []
  })
  return { total, nodes: tops.map((top) => ({ ...nodeOf(top), ...(top.what === 'entry' && placeOfHit(top)) })) }
}

/** At the top a hit has no folder or step above it to say where it is from. */
const placeOfHit = ({ history, entry, path }: Selected): Pick<TreeNode, 'name' | 'note'> => ({
  name: shortPath(history.workspace.path, path),
  note: entry.step.label || undefined,
})

function nodeOf(target: Referent): TreeNode {
  if (target.what === 'hand-placed') return { ...handPlacedItem(target.stored), isHandPlaced: true }
  const { workspace } = target.history
  if (target.what === 'entry') {
    const found = stateOf(target)
    const item = { ...itemOf(target, found, treeRef(target)), state: found.state }
    return target.path === target.entry.path ? { ...item, name: shortPath(workspace.path, target.path) } : item
  }
  return {
    ref: `${workspace.id}-${target.step}`,
    name: String(target.step),
    type: 'folder',
    note: stepOf(target.history, target.step)?.label,
    hasCopy: true,
    canRestore: true,
    isTaken: false,
  }
}
