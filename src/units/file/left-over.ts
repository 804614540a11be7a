/** A folder that an undo made only to put something into it goes when a later plan takes that out again. */
import { dirname } from 'node:path'
import { findChanges } from '../../store/changes.ts'
import type { History } from '../../store/history.ts'
import type { Change } from '../../store/model.ts'
import { stepBehind } from '../../store/steps.ts'
import { gitFolderOf } from '../../store/unit-paths.ts'
import { diskChangesOf } from '../disk-changes.ts'
import type { Draft } from '../draft.ts'
import { type Move, versionOfMove } from '../moves.ts'

/** For a draft that has made all of `moves`, which are in order. The deletions of `undeleted` paths go out of effect with it. */
export function removeLeftOverFolders({ history, tree }: Draft, moves: Move[], undeleted: Set<string>): void {
  const { removed, moved } = diskChangesOf(tree)
  const ofFolders = moves.filter((move) => versionOfMove(move)?.kind === 'folder' && move.change.type !== 'mode')
  const isWanted = new Map(ofFolders.map(({ change, to }) => [change.path, to !== undefined]))
  for (const start of new Set([...removed, ...moved].map(({ origin }) => dirname(origin)))) {
    for (let path = start; gitFolderOf(path) === undefined; path = dirname(path)) {
      const folder = tree.original(path)
      if (folder?.path !== path || folder.changed?.values().some(Boolean) || tree.childrenOf(folder).length > 0) break
      // Taking an undo back flips a folder's deletion with no move, if that undo had none to make either.
      if (!isLeftOver(history, path, isWanted.get(path) ?? (undeleted.has(path) || undefined))) break
      tree.detach(folder)
    }
  }
}

/** Whether an undo made the folder at `path`, and nothing else wants it. Unless the plan says, the changes in effect tell. */
function isLeftOver(history: History, path: string, isWanted: boolean | undefined): boolean {
  const changes = findChanges(history, { path, order: 'oldest' }).filter(({ type }) => type !== 'mode')
  const isByUndo = (change: Change): boolean => {
    const { actor, kind, call } = stepBehind(history, change)
    return actor === 'undo' && (kind !== 'restore' || call === undefined)
  }
  const made = changes.at(-1)
  if (made?.type !== 'created' || !isByUndo(made)) return false
  if (isWanted !== undefined) return !isWanted
  const others = changes.filter((change) => !isByUndo(change))
  const last = others.findLast(({ effect }) => effect !== 'out')
  return last ? last.type === 'deleted' : others[0]?.type === 'created'
}
