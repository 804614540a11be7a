/** Place: what changes in another workspace while another session works there is that workspace's. */
import { attempt } from '../../base/debug-log.ts'
import { isWithin, Trees } from '../../base/paths.ts'
import { type SessionAtWork, sessionsAtWork } from '../../store/activity.ts'
import type { History } from '../../store/history.ts'
import type { Lease } from '../../store/leases.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { Workspaces } from '../../store/workspaces.ts'
import type { Judge } from './found.ts'

/** Another workspace, in which sessions other than ours have been at work during our calls. */
export interface Busy {
  path: string
  sessions: SessionAtWork[]
}

/** Only the workspaces whose paths `matter` are asked, since each has to be opened. */
export function busyWorkspaces(
  { workspace: own, storeHome }: History,
  leases: Lease[],
  matters: (path: string) => boolean,
): Busy[] {
  const workspaces = new Workspaces(storeHome)
  const ours = new Set(leases.map(({ call }) => call.origin.session))
  const since = Math.min(...leases.map(({ call }) => call.time ?? Infinity))
  const othersIn = (id: string): SessionAtWork[] =>
    sessionsAtWork(workspaces.folderOf(id), since).filter(({ session }) => !ours.has(session))
  return workspaces.all().flatMap(({ id, path }) => {
    const others = id !== own.id && matters(path) ? (attempt('looking at another workspace', () => othersIn(id)) ?? []) : []
    return others.length > 0 ? { path, sessions: others } : []
  })
}

export function byPlace(history: History, leases: Lease[]): Judge {
  const own = history.workspace.path
  const covered = new Trees([own, ...leases.flatMap(({ call }) => call.outerRoots ?? [])])
  const places = busyWorkspaces(history, leases, (path) => covered.holds(path) && !isWithin(path, own)).map(({ path }) => path)
  const elsewhere = new Trees(places)
  // The folders that were made to hold them go with them.
  const leadsThere = (path: string): boolean => places.some((place) => isWithin(path, place))
  // A repository outside the workspace may be ours too. `worktrees.ts` sorts that out.
  const mayBeShared = (path: string): boolean => !isWithin(own, path) && gitFolderOf(path) !== undefined
  return ({ path, changes: [{ type }] }) =>
    (elsewhere.holds(path) && !mayBeShared(path)) || (type === 'created' && leadsThere(path)) ? { isElsewhere: true } : undefined
}
