/**
 * Plans repositories. In one that stays, only the refs, index entries and files that the steps changed go back, and no
 * object is removed. One that a step created goes as a whole, and one that a step deleted comes back as plain files.
 */
import { basename, dirname, join, resolve } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { groupsBy, lastOf } from '../../base/lists.ts'
import { fromBytes } from '../../base/names.ts'
import { isWithin, Trees } from '../../base/paths.ts'
import { commonOf } from '../../base/worktrees.ts'
import type { History } from '../../store/history.ts'
import type { Change } from '../../store/model.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { addConflict, type Draft, giveUp, type Whole } from '../draft.ts'
import { planFiles } from '../file/plan.ts'
import { type Handling, mergeText } from '../file/target.ts'
import { type Move, versionOfMove } from '../moves.ts'
import type { Unit } from '../whereabouts.ts'
import { gitDirOf, isNote, nameIn, repositoryOf } from './folders.ts'
import { isObject, isPack } from './objects.ts'
import { mergeIndex } from './plan-index.ts'
import { planObjects } from './plan-objects.ts'
import { checkBranchesInUse, planRefs } from './plan-refs.ts'
import { removeWhole } from './plan-whole.ts'
import { holdsRefs, isRefName } from './refs.ts'

/** Git's lists of what its packs hold. */
const LISTS_OF_OBJECTS = /^objects\/(info\/(packs|commit-graph|commit-graphs\/commit-graph-chain)|pack\/multi-pack-index[^.]*)$/
const BEING_WRITTEN = /^(lfs\/)?(objects\/(.*\/)?)?\.?tmp([-_/]|$)/

/** For a file at or under the git folder that is `repository`. */
export function gitHandling(draft: Draft, repository: string, path: string): Handling {
  const gitDir = gitDirOf(path) ?? repository
  const name = nameIn(gitDir, path)
  return {
    merge(difference, now) {
      if (name === 'index') return mergeIndex(draft, gitDir, difference, now)
      return /^(config(\.worktree)?|(objects\/)?info\/\w+)$/.test(name) ? mergeText(draft.tree, difference, now) : undefined
    },
    conflict(at, cause, moves) {
      // Whatever has been written over an object since is damage too. One that git has pruned is in another pack.
      if (isObject(name)) return cause !== 'removed'
      if (isNote(name) || LISTS_OF_OBJECTS.test(name) || isRefName(name)) return draft.discardsLaterWork
      const isInside = at.length > repository.length
      addConflict(
        draft,
        isInside
          ? { path: repository, cause: 'moved', detail: name === 'index' ? name : nameIn(repository, at) }
          : { path: at, cause },
        moves,
      )
      return true
    },
  }
}

/** The git folder that a change shows to have come, gone or moved as a whole. It may be a submodule's or a linked worktree's. */
function wholeGitDir({ type, path }: Change): string | undefined {
  if (type === 'modified' || type === 'mode') return undefined
  if (basename(path) === '.git') return path
  if (isBareHead(path)) return dirname(path)
  const inside = path.slice(gitFolderOf(path)?.length)
  return /[/\\](modules|worktrees)[/\\](?!.*[/\\](logs|refs)[/\\]).+[/\\]HEAD$/.test(inside) ? dirname(path) : undefined
}

/** A bare repository's folder may hold other things too, so it is its HEAD that comes and goes with it. */
const isBareHead = (path: string): boolean =>
  basename(path) === 'HEAD' && gitFolderOf(path) === dirname(path) && basename(dirname(path)) !== '.git'

/** Returns the repositories among `moves`, and the moves that are planned like those of any other file. */
export function repositoriesAmong(draft: Draft, moves: Move[]): { repositories: Whole[]; others: Move[] } {
  const { whereabouts, places } = draft
  const pathOf = ({ unit }: Move): string => places.pathOf(whereabouts.unit(unit))
  const inGit = moves.filter((move) => gitFolderOf(move.change.path) !== undefined && gitFolderOf(pathOf(move)) !== undefined)
  if (inGit.length === 0) return { repositories: [], others: moves }
  for (const [path = '', own] of Map.groupBy(inGit, (move) => gitFolderOf(pathOf(move)))) {
    draft.wholes.set(path, [...own, ...ofWorktreeFolders(own, moves)])
  }

  const tops: Move[] = []
  const inner = groupsBy(inGit, ({ change }) => change.scan).flatMap((scanned) => {
    const gitDirs = new Set(scanned.flatMap(({ change }) => wholeGitDir(change) ?? []))
    const trees = new Trees(gitDirs)
    const isTop = (move: Move): boolean => gitDirs.has(move.change.path) && versionOfMove(move)?.kind === 'folder'
    tops.push(
      ...scanned.filter((move) => isTop(move) || (gitDirs.has(dirname(move.change.path)) && isBareHead(move.change.path))),
    )
    return scanned.filter(({ change }) => !trees.holds(change.path))
  })
  const gitDirUnit = (move: Move): Unit => {
    const unit = whereabouts.unit(move.unit)
    const gitDir = gitDirOf(pathOf(move))
    return places.around(unit.place).find((folder) => places.pathOf(folder) === gitDir) ?? unit
  }
  const folderOf = (top: Move): Unit => (versionOfMove(top)?.kind === 'folder' ? whereabouts.unit(top.unit) : gitDirUnit(top))
  const going = new Map(groupsBy(tops, folderOf).flatMap((own) => (lastOf(own).to ? [] : [[folderOf(own[0]), own] as const])))
  const goesWith = (unit: Unit): Unit | undefined => [unit, ...places.around(unit.place)].findLast((each) => going.has(each))
  const isInner = new Set(inner)
  const goingAlong = Map.groupBy(going.size === 0 ? [] : inGit, (move) =>
    isInner.has(move) ? undefined : goesWith(whereabouts.unit(move.unit)),
  )
  goingAlong.delete(undefined)

  const taken = new Set([...inner, ...[...goingAlong.values()].flat()])
  return {
    repositories: [
      ...[...Map.groupBy(inner, gitDirUnit)]
        .filter(([unit]) => unit.exists || !goesWith(unit))
        .map(([unit, own]) => ({ isPresent: unit.exists, plan: () => planInside(draft, places.pathOf(unit), own) })),
      ...[...going]
        .filter(([unit]) => goingAlong.has(unit))
        .map(([unit, own]) => ({ isPresent: true, plan: () => removeWhole(draft, unit, own, goingAlong.get(unit) ?? []) })),
    ],
    others: moves.filter((move) => !taken.has(move)),
  }
}

/**
 * Where `own` add a worktree to a repository or remove one, returns the moves among `all` that make or remove its folder.
 * If the repository stays as it is in a conflict, that folder has to stay too.
 */
function ofWorktreeFolders(own: Move[], all: Move[]): Move[] {
  const isOfWorktree = ({ change }: Move): boolean => basename(dirname(wholeGitDir(change) ?? '')) === 'worktrees'
  const scans = new Set(own.filter(isOfWorktree).map(({ change }) => change.scan))
  if (scans.size === 0) return []
  const scanned = all.filter(({ change }) => scans.has(change.scan))
  const links = scanned.filter((move) => basename(move.change.path) === '.git' && versionOfMove(move)?.kind === 'file')
  const folders = new Trees(links.map(({ change }) => dirname(change.path)))
  return scanned.filter(({ change }) => folders.holds(change.path))
}

/** Call it once all files are planned. */
export function finishRepositories(draft: Draft): void {
  checkBranchesInUse(draft)
  noteMissingWorktrees(draft)
  planObjects(draft)
}

/** A worktree's entry in the repository can come back although its folder was not covered when it went. */
function noteMissingWorktrees({ tree, wholes, limits }: Draft): void {
  const entries = [...wholes.keys()].flatMap((repository) => tree.find(join(repository, 'worktrees')) ?? [])
  for (const { path = '', origin } of entries.flatMap((folder) => tree.childrenOf(folder))) {
    const link =
      origin === undefined ? attempt("reading a worktree's place", () => tree.bytesAt(join(path, 'gitdir'))) : undefined
    const top = link && dirname(resolve(path, fromBytes(link).trimEnd()))
    if (top && !tree.find(top)) limits.push({ kind: 'not-covered', path: top })
  }
}

/** A repository outside the workspace is shared, so later work in it is a conflict even for a plan that is to discard later work. */
export const mayDiscardIn = ({ workspace }: History, gitDir: string): boolean => isWithin(workspace.path, gitDir)

function planInside(whole: Draft, gitDir: string, moves: Move[]): void {
  const { history, tree, places, whereabouts } = whole
  const repository = repositoryOf(gitDir)
  const isWrecked = !tree.find(join(gitDir, 'HEAD')) || !tree.find(join(commonOf(gitDir), 'objects'))
  if (isWrecked) return giveUp(whole, repository, 'repository-gone')
  const draft = mayDiscardIn(history, gitDir) ? whole : { ...whole, discardsLaterWork: false }
  const nameOf = (move: Move): string => nameIn(gitDir, places.pathOf(whereabouts.unit(move.unit)))
  const roleOf = rolesIn(gitDir, moves)
  const { refs = [], file = [] } = Object.groupBy(moves, (move) => roleOf(move, nameOf(move)))
  const asFiles = new Set(planRefs(draft, gitDir, moves, refs) ? [...refs, ...file] : file)
  planFiles(
    draft,
    moves.filter((move) => asFiles.has(move)),
    (path) => gitHandling(draft, repository, path),
  )
}

/** Whether a move is of `refs`, of a plain `file`, or of what `stays`: above all, objects that git has added or pruned. */
function rolesIn(gitDir: string, moves: Move[]): (move: Move, name: string) => 'refs' | 'file' | 'stays' {
  const changes = moves.map(({ change }) => change)
  const renamedAway = new Set(changes.flatMap(({ from }) => from ?? []))
  const packing = new Set(
    changes.flatMap(({ type, path, scan }) =>
      type === 'created' && !renamedAway.has(path) && isPack(nameIn(gitDir, path)) ? scan : [],
    ),
  )
  return (move, name) => {
    const { type, path, from, scan } = move.change
    const names = [name, ...(from ? [nameIn(gitDir, from)] : [])]
    const isFolder = versionOfMove(move)?.kind === 'folder'
    const comesOrGoes = type === 'created' || type === 'deleted'
    if (type === 'mode' && move.from && move.to) return 'file'
    if (!isFolder && names.some(holdsRefs)) return 'refs'
    if (names.some((each) => BEING_WRITTEN.test(each)) || (name.endsWith('.lock') && !move.from)) return 'stays'
    if (isFolder) return comesOrGoes && /^(lfs\/)?objects(\/|$)/.test(name) ? 'stays' : 'file'
    // A list that was not rewritten together with the packs has been damaged.
    if (LISTS_OF_OBJECTS.test(name)) return (comesOrGoes && !renamedAway.has(path)) || packing.has(scan) ? 'stays' : 'file'
    return isObject(name) && comesOrGoes && !renamedAway.has(path) ? 'stays' : 'file'
  }
}
