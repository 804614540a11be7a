/**
 * Access control lists on Linux. Where a file has one, the group bits of its mode are only a limit for the list, so the
 * same mode without the list can give the group more. Node has no call for them, but `ls` and `cp` know them.
 */
import { spawnSync, type SpawnSyncReturns } from 'node:child_process'
import { logFailure } from './debug-log.ts'
import { inspectIfAllowed } from './files.ts'
import { toBytes } from './names.ts'

/** Through `xargs`, which takes any number of names, also those that are not text. */
function runOn(paths: string[], command: string[]): SpawnSyncReturns<string> {
  const input = toBytes(`${paths.join('\0')}\0`)
  const env = { PATH: '/usr/bin:/bin:/run/current-system/sw/bin', LC_ALL: 'C' }
  return spawnSync('xargs', ['-0', ...command, '--'], { input, env, encoding: 'latin1', maxBuffer: Infinity })
}

let usualRights: number | undefined

/**
 * Whether the group bits could be a list's limit: they give more than others get, and are not what any new file has. Few
 * files are so, which spares nearly every scan the question.
 */
export function mayOweRightsToAcl({ mode }: { mode: number }): boolean {
  if (process.platform !== 'linux' || ((mode >> 3) & ~mode & 0o7) === 0) return false
  usualRights ??= 0o777 & ~process.umask()
  return ![usualRights, usualRights & 0o666].includes(mode & 0o777)
}

/** Without its list, only the owner is sure to have had what the mode says. */
export const ownerOnly = <Item extends { mode: number }>(item: Item): Item => ({ ...item, mode: item.mode & ~0o077 })

/** Those of `paths` that have a list. */
export function withAcl(paths: string[]): Set<string> {
  if (process.platform !== 'linux' || paths.length === 0) return new Set()
  // It fails if one of them has gone, and lists the others all the same.
  const listing = runOn(paths, ['ls', '-dinq']).stdout ?? ''
  const inodes = new Set(listing.matchAll(/^ *(\d+) \S{10}\+/gm).map(([, inode]) => Number(inode)))
  return new Set(inodes.size === 0 ? [] : paths.filter((path) => inodes.has(inspectIfAllowed(path)?.ino ?? -1)))
}

/**
 * Gives each new file the list of the file that it is to replace, or none if that has none.
 * @returns the new files for which that failed.
 */
export function copyAcls(pairs: [from: string, to: string][]): Set<string> {
  const listed = withAcl(pairs.flat())
  const due = pairs.filter((pair) => pair.some((path) => listed.has(path)))
  if (due.length === 0) return new Set()
  const { status, stderr, error } = runOn(due.flat(), ['-n', '2', 'cp', '--attributes-only', '--preserve=mode'])
  if (status === 0) return new Set()
  logFailure('copying ACLs', error ?? new Error(stderr))
  return new Set(due.map(([, to]) => to))
}
