/** What takes the space on the disk, and how much a selection holds. */
import { sizeOfTree } from '../../base/tree.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { type Scope, sourcesOf } from '../../calls/sources.ts'
import type { Amount } from '../../retention/purge.ts'
import type { History } from '../../store/history.ts'
import { sumOf } from '../../base/lists.ts'
import { sizeOfOldContent } from '../../store/snapshot-rows.ts'
import { sessionFolders } from '../../store/trash/session-folders.ts'
import { sizeOfSelected } from '../../undo/select-entries.ts'
import { expand } from './refs.ts'
import type { Selection, WorkspaceSpace } from './types.ts'

/** The parts add up to what is on the disk. All sessions share a history, so it is counted in every scope. */
export function space({ store }: Engines, { caller, scope }: { caller: Caller; scope: Scope }): WorkspaceSpace[] {
  const isInScope = ({ workspace }: History): boolean =>
    scope === 'everything' || workspace.path === caller.configuration.workspace
  return sourcesOf(store, caller, scope)
    .filter(({ history }) => isInScope(history))
    .map(({ history, filter: { conversation } }) => {
      const folders = sessionFolders(history).filter((folder) => !conversation || folder.session === conversation.session)
      const sessions = [...Map.groupBy(folders, (folder) => folder.session)].map(([id, own]) => ({
        session: id,
        bytes: sumOf(own, ({ path }) => sizeOfTree(path, history.monitor)),
      }))
      const all = sizeOfTree(history.folder, history.monitor)
      const old = sizeOfOldContent(history)
      return {
        workspace: history.workspace.path,
        present: Math.max(0, all - old),
        old: Math.min(all, old),
        sessions: sessions.filter(({ bytes }) => bytes > 0).toSorted((a, b) => b.bytes - a.bytes),
      }
    })
}

export function amountOf({ store }: Engines, selection: Selection): Amount {
  const { selected, handPlaced } = expand(store, selection)
  const sizes = [...selected.map(sizeOfSelected), ...handPlaced.map((stored) => sizeOfTree(stored, store.monitor))]
  return { count: sizes.length, bytes: sizes.reduce((sum, size) => sum + size, 0) }
}
