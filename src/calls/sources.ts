/** Which histories, and which of their entries, a scope takes in. Nested workspaces list each other's entries. */
import { TrashError } from '../base/errors.ts'
import { isWithin } from '../base/paths.ts'
import { findEntries } from '../store/entries.ts'
import type { History } from '../store/history.ts'
import type { EntryScope } from '../store/listing.ts'
import type { Entry } from '../store/model.ts'
import type { Store } from '../store/store.ts'
import type { Workspace } from '../store/workspaces.ts'
import type { Caller } from './caller.ts'

export type Scope = 'session' | 'workspace' | 'everything'

/** One history's share of a scope. Lists, searches, restores and purges all start from a few of these. */
export interface Source {
  history: History
  filter: EntryScope
}

export const ownHistory = (store: Store, { configuration }: Caller): History | undefined =>
  store.existing(store.workspaces.find(configuration.workspace))

export function requireHistory(store: Store, caller: Caller): History {
  const history = ownHistory(store, caller)
  if (!history) throw new TrashError('nothing-to-undo')
  return history
}

export function historyToLookAt(store: Store, caller: Caller): History {
  const history = ownHistory(store, caller)
  if (!history) throw new TrashError('no-history', { path: caller.configuration.workspace })
  return history
}

export function sourcesOf(store: Store, caller: Caller, scope: Scope): Source[] {
  if (scope === 'everything') return withoutTwins(store.all().map((history) => ({ history, filter: {} })))
  const own = ownHistory(store, caller)
  if (scope === 'session') return own ? [{ history: own, filter: { conversation: caller } }] : []
  return sourcesIn(store, caller.configuration.workspace)
}

/** Those at, under and above `folder`. */
export const relatedWorkspaces = (store: Store, folder: string): Workspace[] =>
  store.workspaces.all().filter(({ path }) => isWithin(folder, path) || isWithin(path, folder))

export const relatedHistories = (store: Store, folder: string): History[] => store.all(relatedWorkspaces(store, folder))

/** All entries of the workspaces at and under `folder`, and of those above it what was in it. */
export function sourcesIn(store: Store, folder: string): Source[] {
  return withoutTwins(
    relatedHistories(store, folder).map((history) => ({
      history,
      filter: isWithin(folder, history.workspace.path) ? {} : { within: [folder] },
    })),
  )
}

/** Two histories that cover one file each record its loss. */
export const twinKey = ({ path, version: { kind, size, mtime } }: Entry): string =>
  `${path}\0${kind === 'folder' ? '' : `${size} ${mtime}`}`

/** What one history has as a call's doing, the other has as an outside change. That one is left out. */
function withoutTwins(sources: Source[]): Source[] {
  const overlaps = (a: History, b: History): boolean =>
    a !== b && (isWithin(a.workspace.path, b.workspace.path) || isWithin(b.workspace.path, a.workspace.path))
  const nested = sources.filter(({ history }) => sources.some((other) => overlaps(history, other.history)))
  const all = nested.flatMap((source) => findEntries(source.history, source.filter).map((entry) => ({ source, entry })))
  const hidden = [...Map.groupBy(all, ({ entry }) => twinKey(entry)).values()].flatMap((twins) => {
    const shown = twins.find(({ entry }) => entry.step.actor !== 'outside') ?? twins[0]
    return twins.filter(({ source, entry }) => source !== shown?.source && entry.step.actor === 'outside')
  })
  return sources.map((source) => {
    const ids = hidden.filter((each) => each.source === source).map(({ entry }) => entry.first)
    return ids.length > 0 ? { ...source, filter: { ...source.filter, except: ids } } : source
  })
}
