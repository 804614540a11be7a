/**
 * Access control lists on Linux. Where a file has one, the group bits of its mode are only a limit for the list, so the
 * same mode without the list can give the group more. Node has no call for them, but `ls` and `cp` know them.
 */
import { execFileSync } from 'node:child_process'
import { attempt } from './debug-log.ts'
import { inspect } from './files.ts'
import { toBytes } from './names.ts'

/** Through `xargs`, which takes any number of names, also those that are not text. */
function runOn(paths: string[], command: string[]): string {
  const input = toBytes(`${paths.join('\0')}\0`)
  const env = { PATH: '/usr/bin:/bin:/run/current-system/sw/bin', LC_ALL: 'C' }
  return execFileSync('xargs', ['-0', ...command, '--'], { input, env, encoding: 'latin1', stdio: 'pipe', maxBuffer: Infinity })
}

/** The inode numbers of those of `paths` that have a list. */
function inodesWithAcl(paths: string[]): Set<number> {
  const listing = attempt('looking for ACLs', () => runOn(paths, ['ls', '-dinq'])) ?? ''
  return new Set(listing.matchAll(/^ *(\d+) \S{10}\+/gm).map(([, inode]) => Number(inode)))
}

/**
 * Gives each new file the list of the file that it is to replace, or none if that has none.
 * @returns the new files for which that failed.
 */
export function copyAcls(pairs: [from: string, to: string][]): Set<string> {
  if (process.platform !== 'linux' || pairs.length === 0) return new Set()
  const inodes = inodesWithAcl(pairs.flat())
  const due = inodes.size === 0 ? [] : pairs.filter((pair) => pair.some((path) => inodes.has(inspect(path)?.ino ?? -1)))
  const copy = (): string => runOn(due.flat(), ['-n', '2', 'cp', '--attributes-only', '--preserve=mode'])
  const isCopied = due.length === 0 || attempt('copying ACLs', copy) !== undefined
  return new Set(isCopied ? [] : due.map(([, to]) => to))
}
