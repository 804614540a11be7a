/** What takes the space on the disk, and how much a selection would free. */
import { sumOf } from '../../base/lists.ts'
import { sizeOfTree } from '../../base/tree.ts'
import type { Caller } from '../../calls/caller.ts'
import type { Engines } from '../../calls/engine.ts'
import { ownFolders, spaceOfWorkspace } from '../../retention/forget.ts'
import { ENTRY_ROW } from '../../retention/purge-history.ts'
import { type Amount, shownSize, spaceOfSelected } from '../../retention/purge.ts'
import { spaceOfTrees } from '../../store/disk-space.ts'
import type { History } from '../../store/history.ts'
import { countEntries } from '../../store/listing.ts'
import { presenceIn, presenceOf } from '../../store/presence.ts'
import { setAsideIn } from '../../store/salvage.ts'
import { spaceFreedByScrub, spaceOfContent } from '../../store/space.ts'
import type { Store } from '../../store/store.ts'
import { sizeOfFiles, totalOf } from '../../store/total.ts'
import { expand } from './refs.ts'
import type { Selection, StoreSpace, WorkspaceSpace } from './types.ts'

type Parts = Pick<WorkspaceSpace, 'plain' | 'old'>

/** They are measured again only after the history has changed. */
const known = new WeakMap<History, { writes: number; parts: Parts }>()

function partsOf(store: Store, history: History): Parts {
  history.assertNoKnownDamage()
  const { writes, folder, workspace, monitor } = history
  const earlier = known.get(history)
  if (earlier?.writes === writes) return earlier.parts
  const entries = countEntries(history, {})
  const rows = entries > 0 ? entries * ENTRY_ROW + spaceFreedByScrub(history) : 0
  const parts = {
    plain: spaceOfTrees(ownFolders(store, workspace), monitor),
    old: spaceOfContent(history, 'all-old') + rows + spaceOfTrees(setAsideIn(folder), monitor),
  }
  known.set(history, { writes, parts })
  return parts
}

/** Every workspace that has a history, the largest first. */
export function space({ store }: Engines, { caller }: { caller: Caller }): StoreSpace {
  const visits = store.visit(store.workspaces.all(), (history) => ({ ...partsOf(store, history), ...presenceOf(history) }))
  const workspaces = visits.map(({ workspace, result, failure }): WorkspaceSpace => {
    const folder = store.workspaces.folderOf(workspace.id)
    const common = { ...workspace, isCurrent: workspace.path === caller.configuration.workspace }
    if (failure) {
      return { ...common, ...presenceIn(workspace, folder), bytes: spaceOfWorkspace(store, workspace), plain: 0, old: 0, failure }
    }
    const bytes = spaceOfTrees([folder], store.monitor) + result.plain
    return { ...common, ...result, bytes, old: Math.min(result.old, bytes - result.plain) }
  })
  return {
    store: store.home,
    bytes: sumOf(workspaces, ({ bytes }) => bytes),
    histories: sumOf(workspaces, ({ id }) => sizeOfFiles(store.workspaces.folderOf(id))),
    total: workspaces.length > 0 ? totalOf(store.home) : undefined,
    workspaces: workspaces.toSorted((a, b) => b.bytes - a.bytes),
  }
}

export function amountOf({ store }: Engines, selection: Selection): Amount {
  const { selected, handPlaced } = expand(store, selection)
  const freed = spaceOfSelected(store, selected) + spaceOfTrees(handPlaced, store.monitor)
  const byHand = sumOf(handPlaced, (stored) => sizeOfTree(stored, store.monitor))
  return { count: selected.length + handPlaced.length, bytes: shownSize(freed, selected, byHand) }
}
