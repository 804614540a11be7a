/**
 * What steps come to when they are shown: what caused each, what their changes add up to, and what they did to
 * repositories. The command line, the agent's tools and the panel all start from this, and only lay it out differently.
 */
import { basename, dirname, join } from 'node:path'
import type { Kind } from '../base/files.ts'
import { worktreeAt } from '../base/worktrees.ts'
import type { Caller } from '../calls/caller.ts'
import { hasSameRights } from '../snapshot/node.ts'
import { findChanges } from '../store/changes.ts'
import { History } from '../store/history.ts'
import { groupsBy, lastOf, type Some } from '../base/lists.ts'
import { type Change, type ChangeType, type NewChange, pathBefore, type Step, type Version } from '../store/model.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import type { GitEvent } from '../units/git/event-text.ts'
import { gitEventsOf, withCommits } from '../units/git/events.ts'

/** The session of an agent's step that is not part of the caller's conversation. */
export function otherSessionOf({ session: own, inherited = [] }: Caller, { session, turn, actor }: Step): string | undefined {
  const isOwn = session === own || inherited.some((each) => each.session === session && Number(turn) <= each.lastTurn)
  return isOwn || actor !== 'agent' ? undefined : session
}

/** What happened to one path over several changes, from how the first found it to how the last left it. */
export interface NetChange extends NewChange {
  kind: Kind
  /** The changes that it is made of, oldest first. */
  parts: Some<Change>
}

/** What some steps did. A repository is one unit, so its own files are told apart from the rest. */
export interface Work {
  /** In the order of their paths. */
  files: NetChange[]
  gitFiles: NetChange[]
  /** Oldest first, each with its step. */
  git: (GitEvent & { step: number })[]
}

/** With `path`, only what is at and under it counts. */
export const workOf = (history: History, steps: number[], path?: string): Work =>
  workIn(history, findChanges(history, { steps, touching: path, order: 'oldest' }))

/** `changes` are in the order of their ids. */
export function workIn(history: History, changes: Change[]): Work {
  const isInGit = (change: NewChange): boolean => gitFolderOf(change.path) !== undefined
  const { files = [], gitFiles = [] } = Object.groupBy(netChanges(changes), (change) => (isInGit(change) ? 'gitFiles' : 'files'))
  const git = groupsBy(changes, ({ step }) => step)
    .filter((own) => own.some(isInGit))
    .flatMap((own) => gitEventsOf(history, own).map((event) => ({ ...event, step: own[0].step })))
  return { files, gitFiles, git: withCommits(git) }
}

/** What people call a repository: the folder that holds its `.git`, and the workspace if it is the workspace's own. */
export function folderOfRepository({ workspace }: History, repository: string): string {
  const own = worktreeAt(workspace.path)
  if (own?.common === repository) return workspace.path
  return basename(repository) === '.git' ? dirname(repository) : repository
}

export const byPath = (a: { path: string }, b: { path: string }): number => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0)

/**
 * What is in a folder that came or went is shown with that folder. Returns a function that gives the outermost of
 * `changes` which is such a folder, with the same type of change, at or above a path.
 */
export function outermostFolders<Folder extends Pick<NetChange, 'type' | 'path' | 'kind'>>(
  changes: Folder[],
): (change: Pick<NetChange, 'type' | 'path'>) => Folder | undefined {
  const whole = changes.filter(({ kind, type }) => kind === 'folder' && (type === 'created' || type === 'deleted'))
  const folders = new Map(whole.map((each) => [`${each.type} ${each.path}`, each]))
  const known = new Map<string, Folder | undefined>()
  const topOf = (type: ChangeType, path: string): Folder | undefined => {
    const key = `${type} ${path}`
    if (!known.has(key)) known.set(key, (dirname(path) === path ? undefined : topOf(type, dirname(path))) ?? folders.get(key))
    return known.get(key)
  }
  return ({ type, path }) => topOf(type, path)
}

/** `changes` are in the order of their ids. What only went along with its folder is no change. */
function netChanges(changes: Change[]): NetChange[] {
  // The changes of each file, by the path that it has so far or, once it is gone, by the path that it had at first.
  const present = new Map<string, Some<Change>>()
  const gone = new Map<string, Some<Change>>()
  for (const scanned of groupsBy(changes, ({ scan }) => scan)) {
    // The changes of one scan have no order, so all leave their old paths before any takes its new one.
    const chains = scanned.map((change): Some<Change> => {
      const earlier = change.before && present.get(pathBefore(change))
      return earlier ? [...earlier, change] : [change]
    })
    for (const change of scanned) if (change.before) present.delete(pathBefore(change))
    for (const chain of chains) {
      const { after, path } = lastOf(chain)
      if (after) present.set(path, chain)
      else if (chain[0].before) gone.set(pathBefore(chain[0]), chain)
    }
  }
  for (const [path, chain] of present) {
    const lost = chain[0].before ? undefined : gone.get(path)
    if (!lost || lost[0].before?.kind !== lastOf(chain).after?.kind) continue
    present.set(path, [...lost, ...chain])
    gone.delete(path)
  }
  const net = [...gone.values(), ...present.values()].flatMap((parts) => netOf(parts) ?? [])
  const renames = new Map(net.flatMap(({ path, from }) => (from === undefined ? [] : [[path, from]])))
  const isImplied = ({ path, from, before, after }: NetChange): boolean =>
    from === join(renames.get(dirname(path)) ?? '', basename(path)) &&
    before?.content === after?.content &&
    before?.mode === after?.mode
  return net.filter((change) => !isImplied(change)).toSorted(byPath)
}

function netOf(parts: Some<Change>): NetChange | undefined {
  const [first] = parts
  const { before } = first
  const { after, path } = lastOf(parts)
  const from = pathBefore(first)
  if (!after) return before && { type: 'deleted', path: from, kind: before.kind, before, parts }
  const change = { path, kind: after.kind, before, after, parts }
  if (!before) return { type: 'created', ...change }
  if (from !== path) return { type: 'renamed', from, ...change }
  if (parts.length === 1 && first.type !== 'mode') return { type: first.type, ...change }
  if (parts.length > 1 && !looksSame(before, after)) return { type: 'modified', ...change }
  return hasSameRights(before, after) ? undefined : { type: 'mode', ...change }
}

function looksSame(before: Version, after: Version): boolean {
  if (before.kind === 'folder') return !before.slot || !after.gap
  const hasSameBytes = before.content === undefined ? before.mtime === after.mtime : before.content === after.content
  return before.size === after.size && before.target === after.target && hasSameBytes
}
