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

/** Git updates its own files right after those of the working tree. */
const TOGETHER_MS = 500

/** Those of `suspects` that the git in a call wrote. `all` is what the same scan found. */
export function writtenByGit(suspects: Found[], all: Found[]): Set<Found> {
  const possible = suspects.filter(({ leases }) => leases.some(runsGit))
  if (possible.length === 0) return new Set()
  const moments = new Set(all.filter(isGitsOwn).map(({ time }) => Math.floor(time / TOGETHER_MS)))
  const isTogether = ({ time }: Found): boolean => [0, 1].some((later) => moments.has(Math.floor(time / TOGETHER_MS) + later))
  const { together = [], apart = [] } = Object.groupBy(possible, (found) => (isTogether(found) ? 'together' : 'apart'))
  const mayBeCheckedOut = apart.filter(({ leases }) => leases.some(({ call }) => call.claims?.git === 'files'))
  return new Set([...together, ...byRepository(mayBeCheckedOut, ({ path }) => path).flatMap(asInIndex)])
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
