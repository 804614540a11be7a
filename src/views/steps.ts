/**
 * What steps come to when they are shown: what caused each, what their changes add up to, and what they did to
 * repositories. The command line, the agent's tools and the panel all start from this, and only lay it out differently.
 */
import { basename, dirname } from 'node:path'
import { groupsBy } from '../base/lists.ts'
import { worktreeAt } from '../base/worktrees.ts'
import type { Caller } from '../calls/caller.ts'
import { findChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import type { Change, ChangeType, NewChange, Step } from '../store/model.ts'
import { gitFolderOf } from '../store/unit-paths.ts'
import type { GitEvent } from '../units/git/event-text.ts'
import { gitEventsOf, withCommits } from '../units/git/events.ts'
import { type NetChange, netChanges } from '../units/net-changes.ts'

/** The session of an agent's step that is not part of the caller's conversation. */
export function otherSessionOf({ session: own, inherited = [] }: Caller, { session, turn, actor }: Step): string | undefined {
  const isOwn = session === own || inherited.some((each) => each.session === session && Number(turn) <= each.lastTurn)
  return isOwn || actor !== 'agent' ? undefined : session
}

export const isOutside = ({ kind }: Step): boolean => kind === 'outside' || kind === 'job'

/** Outside steps that follow one another share a row, if the same background job or none ran beside them. */
export const areListedAsOne = (a: Step, b: Step): boolean => isOutside(a) && isOutside(b) && a.label === b.label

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
  const isOfRepository = (change: NewChange): boolean => gitFolderOf(change.path) !== undefined
  const { files = [], gitFiles = [] } = Object.groupBy(netChanges(changes), (change) =>
    isOfRepository(change) ? 'gitFiles' : 'files',
  )
  const git = groupsBy(changes, ({ step }) => step)
    .filter((own) => own.some(isOfRepository))
    .flatMap((own) => gitEventsOf(history, own).map((event) => ({ ...event, step: own[0].step })))
  return { files, gitFiles, git: withCommits(git) }
}

/** What people call a repository: the folder that holds its `.git`, and the workspace if it is the workspace's own. */
export function folderOfRepository({ workspace }: History, repository: string): string {
  const own = worktreeAt(workspace.path)
  if (own?.common === repository) return workspace.path
  return basename(repository) === '.git' ? dirname(repository) : repository
}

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
