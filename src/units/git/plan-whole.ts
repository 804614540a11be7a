/** A git folder that a step created goes with all its objects, unless someone has worked in it since. */
import { dirname, join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { lastOf, type Some } from '../../base/lists.ts'
import { commonOf, worktreesOf } from '../../base/worktrees.ts'
import { versionBefore } from '../../store/changes.ts'
import { isGitsName } from '../../store/unit-paths.ts'
import { addConflict, type Draft } from '../draft.ts'
import { plainHandling, planFiles } from '../file/plan.ts'
import type { Move, Term } from '../moves.ts'
import type { Planned } from '../planned-tree.ts'
import type { Unit } from '../whereabouts.ts'
import { droppedFrom, isObjectId } from './commits.ts'
import { nameIn, repositoryOf } from './folders.ts'
import { addRefConflict, refsInTree } from './plan-refs.ts'
import { isRefName, Refs } from './refs.ts'
import { TABLES } from './reftable.ts'

/** `tops` are the moves of its folder, or of a bare repository's HEAD, and `moves` all that came with it. */
export function removeWhole(draft: Draft, unit: Unit, tops: Some<Move>, moves: Move[]): void {
  const { history, tree, places } = draft
  const gitDir = places.pathOf(unit)
  const top = unit.exists || tops[0].from ? tree.find(gitDir) : undefined
  if (top?.state.kind !== 'folder') return
  const { change, from } = lastOf(tops)
  const isBare = from?.version.kind === 'file'
  const gitDirThen = isBare ? dirname(from.path) : (from?.path ?? gitDir)
  const created = moves.flatMap((move) => (move.change.scan === change.scan && move.from ? move.from : []))
  checkUnused(draft, top, gitDirThen, created)
  if (!isBare) {
    tree.detach(top)
    return places.set(unit, unit.place, false)
  }
  // The folder may have been there before, and may even have had a `hooks` or a `logs` of its own.
  const isNew = ({ name }: Planned): boolean => {
    const then = versionBefore(history, join(gitDirThen, name), change.scan)
    return isGitsName(name) && then !== undefined && !then.version
  }
  for (const child of tree.childrenOf(top).filter(isNew)) tree.detach(child)
  planFiles(draft, moves, () => plainHandling(draft))
}

/** Notes a conflict for each ref in `top` that is not as it was `created`, at `gitDirThen`, and for each worktree added since. */
function checkUnused(draft: Draft, top: Planned, gitDirThen: string, created: Term[]): void {
  const { tree } = draft
  const gitDir = top.path ?? gitDirThen
  const made = new Map(created.map(({ path, version }) => [nameIn(gitDirThen, path), version]))
  const read = (name: string): Buffer | undefined => {
    const version = made.get(name)
    return version?.kind === 'file' ? tree.read(version) : undefined
  }
  const isChecked = attempt("reading a repository's refs", () => {
    const then = new Refs({ gitDir }, read)
    const now = refsInTree(tree, { gitDir })
    const isUntouched = now.isReftable && String(now.read(TABLES)) === String(read(TABLES))
    const folder = now.isReftable ? undefined : tree.find(join(gitDir, 'refs'))
    const loose = [...(folder ? tree.walk(folder) : [])].flatMap(({ path = '', state }) =>
      state.kind === 'file' ? nameIn(gitDir, path) : [],
    )
    const names = isUntouched ? [] : new Set([...loose, ...now.packed.keys(), 'HEAD'])
    for (const name of names) {
      if (!(name === 'HEAD' || isRefName(name)) || name.startsWith('refs/remotes/') || now.get(name) === then.get(name)) continue
      addRefConflict(draft, gitDir, name, droppedFrom(commonOf(gitDir), name, now.get(name), [then.get(name)].filter(isObjectId)))
    }
    return true
  })
  if (!isChecked) addConflict(draft, { path: repositoryOf(gitDir), cause: 'changed' })
  const [, ...linked] = worktreesOf(gitDir)
  for (const name of linked.map((each) => nameIn(gitDir, each.gitDir))) {
    if (!made.has(name) && tree.find(join(gitDir, name))) addRefConflict(draft, gitDir, name)
  }
}
