/**
 * Plans repositories. In one that stays, only the refs, index entries and files that the steps changed go back, and no
 * object is removed. One that a step created goes as a whole, and one that a step deleted comes back as plain files.
 */
import { basename, dirname } from 'node:path'
import { Trees } from '../../base/paths.ts'
import { findChanges } from '../../store/changes.ts'
import { groupsBy, lastOf, type Some } from '../../base/lists.ts'
import type { Change } from '../../store/model.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { gapOnDisk } from '../../store/versions.ts'
import { changesNothing, diskChangesOf } from '../disk-changes.ts'
import { addConflict, type Draft, type Whole } from '../draft.ts'
import { planFiles } from '../file/plan.ts'
import { type Handling, mergeText } from '../file/target.ts'
import { type Move, versionOfMove } from '../moves.ts'
import type { Unit } from '../whereabouts.ts'
import { gitDirOf, nameIn } from './folders.ts'
import { mergeIndex } from './plan-index.ts'
import { checkRefsUnmoved, planRefs } from './plan-refs.ts'
import { isRefName, PACKED_REFS } from './refs.ts'

const OBJECTS = /^(objects|lfs\/objects)(\/|$)|^sharedindex\./
/** Git's notes to itself. If they have moved on, they stay. The stash's log is the list of stashes, so it is none. */
const NOTES = /^(logs\/(?!refs\/stash$)|rr-cache\/|info\/refs$|gc\.|[A-Z]+_EDITMSG$|(ORIG|FETCH)_HEAD$|AUTO_MERGE$)|\.lock$/

/** For a file at or under the `.git` that is `repository`. */
export function gitHandling(draft: Draft, repository: string, path: string): Handling {
  const name = nameIn(gitDirOf(path) ?? repository, path)
  return {
    merge: (difference, now) =>
      name === 'index'
        ? mergeIndex(draft, repository, difference, now)
        : name === 'config'
          ? mergeText(draft.tree, difference, now)
          : undefined,
    conflict(at, cause, moves) {
      if (NOTES.test(name) || isRefName(name)) return draft.discardsLaterWork
      const isInside = at.length > repository.length
      addConflict(
        draft,
        isInside ? { path: repository, cause: 'moved', detail: nameIn(repository, at) } : { path: at, cause },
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
  const inside = path.slice(gitFolderOf(path)?.length)
  return /[/\\](modules|worktrees)[/\\](?!.*[/\\](logs|refs)[/\\]).+[/\\]HEAD$/.test(inside) ? dirname(path) : undefined
}

/** Returns the repositories among `moves`, and the moves that are planned like those of any other file. */
export function repositoriesAmong(draft: Draft, moves: Move[]): { repositories: Whole[]; others: Move[] } {
  const { whereabouts, places } = draft
  const pathOf = ({ unit }: Move): string => places.pathOf(whereabouts.unit(unit))
  const inGit = moves.filter((move) => gitFolderOf(move.change.path) !== undefined && gitFolderOf(pathOf(move)) !== undefined)
  if (inGit.length === 0) return { repositories: [], others: moves }
  for (const [path = '', own] of Map.groupBy(inGit, (move) => gitFolderOf(pathOf(move)))) draft.wholes.set(path, own)

  const tops: Move[] = []
  const inner = groupsBy(inGit, ({ change }) => change.scan).flatMap((scanned) => {
    const gitDirs = new Set(scanned.flatMap(({ change }) => wholeGitDir(change) ?? []))
    const trees = new Trees(gitDirs)
    tops.push(...scanned.filter((move) => gitDirs.has(move.change.path) && versionOfMove(move)?.kind === 'folder'))
    return scanned.filter(({ change }) => !trees.holds(change.path))
  })
  const going = new Map(
    groupsBy(tops, ({ unit }) => unit).flatMap((own) => (lastOf(own).to ? [] : [[whereabouts.unit(own[0].unit), own] as const])),
  )
  const goesWith = (unit: Unit): Unit | undefined => [unit, ...places.around(unit.place)].findLast((each) => going.has(each))
  const isInner = new Set(inner)
  const goingAlong = Map.groupBy(going.size === 0 ? [] : inGit, (move) =>
    isInner.has(move) ? undefined : goesWith(whereabouts.unit(move.unit)),
  )
  goingAlong.delete(undefined)

  const gitDirUnit = (move: Move): Unit => {
    const unit = whereabouts.unit(move.unit)
    const gitDir = gitDirOf(pathOf(move))
    return places.around(unit.place).find((folder) => places.pathOf(folder) === gitDir) ?? unit
  }
  const taken = new Set([...inner, ...[...goingAlong.values()].flat()])
  return {
    repositories: [
      ...[...Map.groupBy(inner, gitDirUnit)]
        .filter(([unit]) => unit.exists || !goesWith(unit))
        .map(([unit, own]) => ({ isPresent: unit.exists, plan: () => planInside(draft, unit, own) })),
      ...[...going]
        .filter(([unit]) => goingAlong.has(unit))
        .map(([unit, own]) => ({ isPresent: true, plan: () => removeWhole(draft, unit, own, goingAlong.get(unit) ?? []) })),
    ],
    others: moves.filter((move) => !taken.has(move)),
  }
}

function planInside(draft: Draft, unit: Unit, moves: Move[]): void {
  const { tree, places, whereabouts } = draft
  const gitDir = places.pathOf(unit)
  const repository = gitFolderOf(gitDir) ?? gitDir
  if (!tree.find(gitDir)) return addConflict(draft, { path: repository, cause: 'removed' }, moves)
  const named = moves.map((move) => ({ move, name: nameIn(gitDir, places.pathOf(whereabouts.unit(move.unit))) }))
  draft.repositories.set(unit, moves)
  planRefs(draft, gitDir, moves)
  const isPlain = ({ move, name }: (typeof named)[number]): boolean => {
    if (move.change.type === 'mode' && move.from && move.to) return true
    const isRef = name === PACKED_REFS || (isRefName(name) && versionOfMove(move)?.kind === 'file')
    const isStaleLock = name.endsWith('.lock') && !move.from
    return !(OBJECTS.test(name) || isRef || isStaleLock)
  }
  const plain = named.filter(isPlain).map(({ move }) => move)
  planFiles(draft, plain, (path) => gitHandling(draft, repository, path))
}

/** It goes with all its objects, unless a ref in it has moved since. `tops` are the moves of its folder. */
function removeWhole(draft: Draft, unit: Unit, tops: Some<Move>, moves: Move[]): void {
  const { tree, places } = draft
  const gitDir = places.pathOf(unit)
  const top = unit.exists || tops[0].from ? tree.find(gitDir) : undefined
  if (top?.state.kind !== 'folder') return
  const { change, from } = lastOf(tops)
  const created = moves.flatMap((move) => (move.change.scan === change.scan && move.from ? move.from : []))
  checkRefsUnmoved(draft, top, from?.path ?? gitDir, created)
  tree.detach(top)
  places.set(unit, unit.place, false)
}

/** The objects that `moves` pruned return. So do those pruned since, if anything goes back that may refer to them. */
export function bringBackObjects(draft: Draft): void {
  const { history, tree, places } = draft
  const repositories = [...draft.repositories].map(([unit, moves]) => [places.pathOf(unit), moves] as const)
  const isAllElseAsItIs = repositories.length > 0 && changesNothing(diskChangesOf(tree))
  for (const [top, moves] of repositories) {
    // A linked worktree has its objects in the main repository.
    const repository = gitFolderOf(top) ?? top
    const own = new Set(moves.flatMap(({ change, isBack }) => (isBack ? change.id : [])))
    const first = moves.reduce((least, { change }) => Math.min(least, change.id), Infinity)
    for (const { id, path, before } of findChanges(history, { first, type: 'deleted', under: repository })) {
      const gitDir = gitDirOf(path) ?? repository
      const name = nameIn(gitDir, path)
      const isObject = OBJECTS.test(name) && !/^objects\/info\/|multi-pack-index|tmp[-_]|\.lock$/.test(name)
      if (before?.kind !== 'file' || !isObject || (isAllElseAsItIs && !own.has(id)) || tree.find(path) || !tree.find(gitDir)) {
        continue
      }
      if (gapOnDisk(history, before)) draft.limits.push({ kind: 'not-covered', path })
      else tree.put({ ...before, change: id }, path)
    }
  }
}
