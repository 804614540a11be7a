/**
 * Outer roots are the folders outside the workspace that are covered as a whole: the workspace's repository if it lies
 * above or belongs to a main checkout, and other projects and repositories while a call works in them. Copying a project
 * takes long, so the last few stay in the snapshot between calls, paused.
 */
import { homedir } from 'node:os'
import { basename, join } from 'node:path'
import { birthOf, inspectIfAllowed, realPath } from '../base/files.ts'
import { ancestors, isWithin, Trees } from '../base/paths.ts'
import { isRepository, worktreeAt, worktreesOf } from '../base/worktrees.ts'
import { mightReach, type Sandbox } from '../policy/sandbox.ts'
import type { Limits } from '../settings/configuration.ts'
import { isAtMost, LARGEST_OUTER_ROOT } from '../snapshot/added-cover.ts'
import { isTooWide, PROJECT_MARKS } from '../snapshot/cover.ts'
import type { History } from '../store/history.ts'
import { type Lease, saveLease } from '../store/leases.ts'
import { type OuterRoot, outerRootsOf, saveOuterRoots } from '../store/outer-roots.ts'
import { DAY_MS } from '../store/use.ts'
import type { Engine } from './engine.ts'

/** A repository's refs can be read only while all its changes are recorded, so those are remembered for longer. */
const REMEMBERED: Record<OuterRoot['kind'], { most: number; forMs: number }> = {
  project: { most: 4, forMs: DAY_MS },
  repository: { most: 16, forMs: 30 * DAY_MS },
}

/** The repositories of `roots` that lie in none of them. A `.git` file can name any folder, so each has to be a repository. */
export function repositoriesAround(roots: string[]): string[] {
  const inside = new Trees(roots)
  const commons = new Set(roots.flatMap((root) => worktreeAt(root)?.common ?? []))
  return [...commons].filter((common) => !inside.holds(common) && isRepository(common))
}

/** The top of the project that `folder` lies in. The home folder is none, even if it is a repository. */
function projectAround(folder: string): string | undefined {
  const home = realPath(homedir())
  const folders = [folder, ...ancestors(folder)].filter((each) => !isTooWide(each, home))
  const top = worktreeAt(folder)?.top
  if (top !== undefined && folders.includes(top)) return top
  return folders.find((each) => PROJECT_MARKS.some((mark) => inspectIfAllowed(join(each, mark))))
}

/** The outer roots of a call that begins, and the projects that are too large to be one. */
export function outerRootsFor(
  engine: Engine,
  workedIn: string[],
  limits: Limits,
  sandbox: Sandbox,
): { outerRoots: string[]; notCovered: string[] } {
  const { history } = engine
  const roots = engine.rootsFor([limits])
  if (roots.length === 0) return { outerRoots: [], notCovered: [] }
  const inside = new Trees(roots)
  const isNeeded = (path: string): boolean => !limits.staysInside && !inside.holds(path) && mightReach(sandbox, path)
  const known = new Set(outerRootsOf(history).map(({ path }) => path))
  const projects = new Set(workedIn.filter(isNeeded).flatMap((folder) => projectAround(folder) ?? []))
  const { small = [], large = [] } = Object.groupBy(projects, (top) =>
    known.has(top) || isAtMost(top, LARGEST_OUTER_ROOT, limits.skip, history.monitor) ? 'small' : 'large',
  )
  const commons = workedIn
    .flatMap((folder) => worktreeAt(folder)?.common ?? [])
    .filter((each) => isNeeded(each) && isRepository(each))
  return { outerRoots: [...new Set([...repositoriesAround(roots), ...commons, ...small])], notCovered: large }
}

/** Notes the roots that are in use now. Returns all that are remembered. None is forgotten while a call is open. */
export function rememberOuterRoots(history: History, inUse: string[], mayForget: boolean): OuterRoot[] {
  const known = outerRootsOf(history)
  const now = Date.now()
  // The time is rough, so that most scans have nothing to write.
  const used = now - (now % (DAY_MS / 24))
  const kindOf = (path: string): OuterRoot['kind'] =>
    known.find((each) => each.path === path)?.kind ?? (isRepository(path) ? 'repository' : 'project')
  const recent = inUse.map((path) => ({ path, kind: kindOf(path), used }))
  const others = known.filter(({ path }) => !inUse.includes(path))
  const stays = (root: OuterRoot): boolean => {
    const { most, forMs } = REMEMBERED[root.kind]
    return now - root.used < forMs && [...recent, ...others].filter(({ kind }) => kind === root.kind).indexOf(root) < most
  }
  const all = [...recent, ...(mayForget ? others.filter(stays) : others)]
  if (JSON.stringify(all) !== JSON.stringify(known)) saveOuterRoots(history, all)
  return all
}

export const isBare = ({ path, kind }: OuterRoot): boolean => kind === 'repository' && basename(path) !== '.git'

/** Gives a call the worktrees that it has added outside `roots`. Its text need not say where, since git's own records do. */
export function withNewWorktrees(history: History, lease: Lease, roots: string[]): Lease {
  const { claims, outerRoots = [], time = 0, origin } = lease.call
  if (!claims?.worktrees) return lease
  const covered = new Trees([...roots, ...outerRoots])
  const added = Object.entries(claims.worktrees).flatMap(([common, before]) =>
    worktreesOf(common)
      .slice(1)
      .flatMap(({ top }) => (top === undefined || before.includes(top) || covered.holds(top) ? [] : top)),
  )
  if (added.length === 0) return lease
  // Another agent may have added one at the same time.
  const named = added.filter((top) => origin.label.includes(basename(top)))
  const own = named.length > 0 ? named : added
  // The folders that git made on the way go with it, unless they hold someone else's too.
  const isMadeFor = (folder: string): boolean => {
    const stats = inspectIfAllowed(folder)
    return stats !== undefined && birthOf(stats) > time && added.every((top) => own.includes(top) || !isWithin(folder, top))
  }
  const tops = own.map((top) => [...ancestors(top)].findLast(isMadeFor) ?? top)
  const extended = { ...lease, call: { ...lease.call, outerRoots: [...new Set([...outerRoots, ...tops])] } }
  saveLease(history, extended)
  return extended
}
