/** Reverses the creation or deletion of a whole repository, which may be a submodule or a linked worktree. */
import { basename, dirname, join } from 'node:path'
import { failureIn } from '../../base/errors.ts'
import { ancestors } from '../../base/paths.ts'
import { findChanges } from '../../store/changes.ts'
import type { Change } from '../../store/model.ts'
import { stepOf } from '../../store/steps.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { addConflict, type Draft } from '../draft.ts'
import type { PlacedChange, RecordedChange } from '../file/reverse.ts'
import { nameIn } from './folders.ts'
import { isRefName, looseValue, PACKED_REFS, parsePackedRefs } from './refs.ts'

/** The git folder that a change to `HEAD` shows to be new or gone as a whole. */
export function wholeGitDir({ type, path }: Change): string | undefined {
  if (type === 'modified' || type === 'mode') return undefined
  if (basename(path) === '.git') return path
  return /[/\\](modules|worktrees)[/\\](?!.*[/\\](logs|refs)[/\\]).+[/\\]HEAD$/.test(path.slice(gitFolderOf(path)!.length))
    ? dirname(path)
    : undefined
}

/** `reversals` lie in such git folders. Returns those that are to be reversed like any other files. */
export function reverseWholes(draft: Draft, reversals: RecordedChange[]): PlacedChange[] {
  const reverse = (type: Change['type'], how: typeof remove): PlacedChange[] => {
    const own = reversals.filter(({ change }) => change.type === type)
    const gitDirs = new Set(own.flatMap(({ change, path }) => wholeGitDir({ ...change, path }) ?? []))
    const byGitDir = Map.groupBy(own, ({ path }) => [path, ...ancestors(path)].findLast((each) => gitDirs.has(each)))
    return [...byGitDir].flatMap(([gitDir, some]) => (gitDir === undefined ? some : how(draft, gitDir, some)))
  }
  const others = reversals.filter(({ change: { type } }) => type !== 'created' && type !== 'deleted')
  return [...reverse('created', remove), ...reverse('deleted', bringBack), ...others].map((each) => ({ ...each, isAtomic: true }))
}

/** A repository that the step created goes with all its objects, unless a ref in it has moved since. */
function remove(draft: Draft, gitDir: string, reversals: RecordedChange[]): PlacedChange[] {
  const { tree, conflicts } = draft
  const [top, unit] = [tree.find(gitDir), gitFolderOf(gitDir)!]
  if (top?.state.kind !== 'folder') return reversals
  if (!draft.discardsLaterWork && isFromUndo(draft, gitDir, reversals[0]!.change)) {
    draft.removedRepositories.set(listingOf(reversals), { top, hadConflict: conflicts.has(unit) })
  }
  const made = reversals.filter(({ change }) => change.after!.kind === 'file')
  const refs = tree.find(join(gitDir, 'refs'))
  const present = [...(refs ? tree.walk(refs) : []), ...tree.childrenOf(top)].filter(({ state }) => state.kind === 'file')
  const failure = failureIn(() => {
    const then = refsAmong(
      gitDir,
      made.map(({ path, change }) => [path, () => tree.read(change.after!)]),
    )
    const now = refsAmong(
      gitDir,
      present.map((node) => [node.path!, () => tree.read(node.state, node.origin)]),
    )
    const moved = [...now.keys()].find((name) => !name.startsWith('refs/remotes/') && now.get(name) !== then.get(name))
    if (moved !== undefined) addConflict(draft, { path: unit, cause: 'moved', detail: moved })
  })
  if (failure) addConflict(draft, { path: unit, cause: 'changed' })
  tree.setAside(top)
  return []
}

/** Whether an undo brought the repository back with `creation`, and no other has taken its place since. */
function isFromUndo({ history, cancelled }: Draft, gitDir: string, creation: Change): boolean {
  const deletions = findChanges(history, { path: gitDir, type: 'deleted', first: creation.id + 1 })
  return stepOf(history, creation.step)?.actor === 'undo' && deletions.every(({ step }) => cancelled.has(step))
}

/** A deletion and its undo cancel out. The repository that the plan has removed then stays, with the work done in it since. */
function bringBack(draft: Draft, gitDir: string, reversals: PlacedChange[]): PlacedChange[] {
  const removed = draft.removedRepositories.size > 0 ? draft.removedRepositories.get(listingOf(reversals)) : undefined
  if (!removed) return reversals
  if (!removed.hadConflict) draft.conflicts.delete(gitFolderOf(gitDir)!)
  return reversals.filter(({ path }) => path === gitDir).map((each) => ({ ...each, instead: removed.top }))
}

/** The same for a repository as it was deleted and as it came back, since files come back with their times. */
function listingOf(reversals: PlacedChange[]): string {
  const lines = reversals.map(({ path, change: { before, after } }) => {
    const { kind, size, mtime } = (before ?? after)!
    return kind === 'file' ? `${path} ${size} ${Math.floor(mtime / 1000)}` : path
  })
  return lines.toSorted().join('\0')
}

function refsAmong(gitDir: string, files: [path: string, read: () => Buffer][]): Map<string, string | undefined> {
  const named = new Map(files.map(([path, read]) => [nameIn(gitDir, path), read]))
  const loose = [...named].filter(([name]) => name === 'HEAD' || isRefName(name))
  return new Map([
    ...parsePackedRefs(named.get(PACKED_REFS)?.()),
    ...loose.map(([name, read]) => [name, looseValue(read())] as const),
  ])
}
