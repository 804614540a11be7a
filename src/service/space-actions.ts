/** What the buttons of the Space view do. A workspace is named by its id. */
import { type Failure, failureIn, TrashError } from '../base/errors.ts'
import { sumOf } from '../base/lists.ts'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import { forget, spaceOfWorkspace } from '../retention/forget.ts'
import { purge, type PurgeResult, type Shown } from '../retention/purge.ts'
import { type Repaired, verify } from '../retention/verify.ts'
import type { Workspace } from '../store/workspaces.ts'

function workspaceOf({ store }: Engines, id: string): Workspace {
  const workspace = store.workspaces.get(id)
  if (!workspace || !store.hasHistory(workspace)) throw new TrashError('no-history', { path: workspace?.path ?? id })
  return workspace
}

type Asked = { caller: Caller; workspace: string }

export const spaceOfWorkspaces = (engines: Engines, { workspaces }: { workspaces: string[] }): number =>
  sumOf(workspaces, (id) => spaceOfWorkspace(engines.store, workspaceOf(engines, id)))

/** Returns the failures. One does not stop the rest. */
export const forgetWorkspaces = (engines: Engines, { workspaces }: { caller: Caller; workspaces: string[] }): Failure[] =>
  workspaces.flatMap((id) => failureIn(() => forget(engines, workspaceOf(engines, id))) ?? [])

/** Without `shown` it only counts. With it, it takes what that count took in. */
export function purgeWorkspace(
  engines: Engines,
  { caller, workspace, shown }: Asked & { shown?: Shown },
): Pick<PurgeResult, 'count' | 'bytes' | 'gone' | 'shown'> & { failures: Failure[] } {
  const { path } = workspaceOf(engines, workspace)
  const { misses, results, ...counts } = purge(engines, { caller, base: path, folder: path, shown, dryRun: !shown })
  const failures = [...misses, ...results].flatMap(({ failure }) => failure ?? [])
  return { count: counts.count, bytes: counts.bytes, gone: counts.gone, shown: counts.shown, failures: failures.slice(0, 1) }
}

/** Undefined if its history turns out to be sound. */
export function repairWorkspace(engines: Engines, { caller, workspace }: Asked): Repaired | undefined {
  return verify(engines, { caller, only: workspaceOf(engines, workspace), repair: true }).repaired[0]
}
