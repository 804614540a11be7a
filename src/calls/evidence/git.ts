/** Git: what it wrote belongs to the call that runs it. It names no files, but its own records show which they were. */
import { join, relative, sep } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { askGit, byRepository } from '../../base/git.ts'
import { fromBytes } from '../../base/names.ts'
import type { Lease } from '../../store/leases.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { firstOf, type Found, type Judge, mayWriteAnything } from './found.ts'

const runsGit = (lease: Lease): boolean => mayWriteAnything(lease) && lease.call.claims?.git !== undefined

export const isGitsOwn = ({ path }: Found): boolean => gitFolderOf(path) !== undefined

export const byGit: Judge = (found) => (isGitsOwn(found) ? firstOf(found.leases.filter(runsGit)) : undefined)

/** Git updates its own files right after those of the working tree. A commit's hooks take a little longer to add theirs. */
const SOON_MS = { checkout: 200, hook: 2000 }

/** Those of `suspects` that the git in a call wrote. `all` is what the same scan found. */
export function writtenByGit(suspects: Found[], all: Found[]): Set<Found> {
  const possible = suspects.filter(({ leases }) => leases.some(runsGit))
  const gits = possible.length > 0 ? all.filter(isGitsOwn) : []
  const isFollowed = ({ time }: Found, soon: number): boolean => gits.some((own) => own.time >= time && own.time < time + soon)
  const checksOut = ({ leases }: Found): boolean => leases.some(({ call }) => call.claims?.git === 'files')
  const { sure = [], likely = [] } = Object.groupBy(possible, (found) => {
    if (checksOut(found)) return isFollowed(found, SOON_MS.checkout) ? 'sure' : 'likely'
    return isFollowed(found, SOON_MS.hook) ? 'likely' : 'no'
  })
  return new Set([...sure, ...byRepository(likely, ({ path }) => path).flatMap(asInIndex)])
}

/** A person's save makes a file differ from the index. Only times and sizes are compared, so that no filter runs. */
function asInIndex([top, some]: [string, Found[]]): Found[] {
  const list = (...args: string[]): string[] => fromBytes(askGit(top, ['--literal-pathspecs', ...args])).split('\0')
  const names = some.map(({ path }) => relative(top, path).replaceAll(sep, '/'))
  const differing = attempt('asking git what it wrote', () => [
    ...list('diff-files', '--name-only', '--ignore-submodules', '-z', '--', ...names),
    ...list('ls-files', '--others', '-z', '--', ...names),
  ])
  const paths = new Set(differing?.map((name) => join(top, name)))
  return differing ? some.filter(({ path }) => !paths.has(path)) : []
}
