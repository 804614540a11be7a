/** Place: what changes in a nested workspace while another session works there, its branch included, is that workspace's. */
import { dirname, join, resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { inspect, readText, realPath } from '../../base/files.ts'
import { isWithin, Trees } from '../../base/paths.ts'
import { sessionsAtWork } from '../../store/activity.ts'
import type { History } from '../../store/history.ts'
import type { Lease } from '../../store/leases.ts'
import { type Workspace, Workspaces } from '../../store/workspaces.ts'
import type { Judge } from './found.ts'

export function byPlace({ workspace: own, storeHome }: History, leases: Lease[]): Judge {
  const workspaces = new Workspaces(storeHome)
  const sessions = new Set(leases.map(({ call }) => call.origin.session))
  const since = Math.min(...leases.map(({ call }) => call.time ?? Infinity))
  const isBusy = ({ id }: Workspace): boolean =>
    sessionsAtWork(workspaces.folderOf(id), since).some((session) => !sessions.has(session))
  const placesOf = (other: Workspace): string[] => {
    const places = [other.path, ...gitFilesOf(other.path)].filter((place) => isWithin(own.path, place))
    return places.length > 0 && isBusy(other) ? places : []
  }
  const others = workspaces.all().filter(({ id }) => id !== own.id)
  const places = others.flatMap((other) => attempt('looking at another workspace', () => placesOf(other)) ?? [])
  const elsewhere = new Trees(places)
  // The folders that were made to hold them go with them.
  const leadsThere = (path: string): boolean => places.some((place) => isWithin(path, place))
  return ({ path, changes: [{ type }] }) =>
    elsewhere.holds(path) || (type === 'created' && leadsThere(path)) ? { isElsewhere: true } : undefined
}

/** What a linked worktree has in the repository of its main checkout, wherever the worktree itself lies. */
function gitFilesOf(worktree: string): string[] {
  const link = join(worktree, '.git')
  const written = inspect(link)?.isFile() ? /^gitdir: (.*)/.exec(readText(link))?.[1] : undefined
  if (written === undefined) return []
  const gitDir = realPath(resolve(worktree, written.trim()))
  if (!inspect(join(gitDir, 'commondir'))) return [gitDir]
  const common = dirname(dirname(gitDir))
  const branch = /^ref: refs\/heads\/(.*)/.exec(readText(join(gitDir, 'HEAD')))?.[1]
  // Its reflog also has the branches that it has left since.
  const moves = readText(join(gitDir, 'logs', 'HEAD')).matchAll(/\tcheckout: moving from (\S+) to /g)
  const main = /^ref: refs\/heads\/(.*)/.exec(readText(join(common, 'HEAD')))?.[1]
  const branches = [branch, [...moves].at(-1)?.[1]].flatMap((name) => (name === undefined || name === main ? [] : name))
  const refs = branches.flatMap((name) => [join(common, 'refs', 'heads', name), join(common, 'logs', 'refs', 'heads', name)])
  // Nothing tells whose a new object is, and no undo removes one.
  return [gitDir, join(common, 'objects'), ...refs]
}
