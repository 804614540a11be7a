/** Removing and restoring by path or id, the same for the model's tools and for people. */
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { causeOf, TrashError } from './base/errors.ts'
import { inspect, mapYielding, realPath, realPlace } from './base/files.ts'
import { expandHome, Trees } from './base/paths.ts'
import { removeTree } from './base/tree.ts'
import { reachesTrash, VITAL_FOLDERS, vitalFolderIn } from './policy/protected.ts'
import { mayChange } from './policy/sandbox.ts'
import type { Policy } from './policy/policy.ts'
import type { Entry, Journal } from './store/journal.ts'
import type { Keeper } from './store/keeper.ts'
import type { Item } from './store/restore.ts'
import { findEntry, listEntries, newestAt } from './store/select.ts'

export interface Removal {
  /** As it was typed. */
  path: string
  /** Absent if the path was unprotected and deleted for real, or went with its folder. */
  entry?: Entry
  error?: string
}

/** Throws unless the real path `place` may be removed or replaced. */
export function assertChangeable(place: string, policy: Policy): void {
  const vital = vitalFolderIn({ place, depth: 'tree' }, policy)
  if (vital) throw new TrashError(`it is or holds ${VITAL_FOLDERS[vital]}; name what is inside instead`)
  if (reachesTrash({ place, depth: 'tree' }, policy)) throw new TrashError('it is, holds or lies in the trash')
  const { sandbox } = policy
  if (mayChange(sandbox, place)) return
  const scope = sandbox.mode === 'read-only' ? 'no changes' : 'changes only inside the workspace'
  throw new TrashError(`the session's sandbox mode (${sandbox.mode}) allows ${scope}; ask the user`)
}

/** The real place of a path as people type it: absolute, under `~`, or relative to `base`. */
export function placeOf(typed: string, base: string): string {
  if (typed === '') throw new TrashError('the path is empty; give the name of a file or folder')
  if (typed.includes('\0')) throw new TrashError('a path cannot hold a NUL character')
  // A folder that is really named ~ is a common accident, and must not be taken for the home folder.
  const hasStrayTilde = typed.startsWith('~') && inspect(join(base, '~'))
  const place = realPlace(resolve(base, hasStrayTilde ? typed : expandHome(typed, homedir())))
  // This gives it the letter case that it has on the disk.
  return inspect(place)?.isSymbolicLink() === false ? realPath(place) : place
}

/** Moves each path to the trash. One failure does not stop the rest. */
export async function removePaths(
  paths: string[],
  base: string,
  keeper: Keeper,
  policy: Policy,
  onProgress?: (done: number) => void,
): Promise<Removal[]> {
  const gone = new Trees()
  const removeOne = async (path: string): Promise<Removal> => {
    const place = placeOf(path, base)
    assertChangeable(place, policy)
    if (gone.holds(place)) return { path }
    if (!inspect(place)) throw new TrashError('nothing is there; paths are literal, so check the spelling')
    const entry = policy.unprotected.holds(place) ? void (await removeTree(place)) : await keeper.take(place, 'deleted')
    gone.add(place)
    return { path, entry }
  }
  return mapYielding(paths, (path, at) =>
    removeOne(path)
      .catch((error) => ({ path, error: causeOf(error) }))
      .finally(() => onProgress?.(at + 1)),
  )
}

export interface Selection {
  items: Item[]
  /** Ids and paths that select nothing, each with the cause. */
  misses: { asked: string; error: string }[]
}

/**
 * The items that `ids` and `paths` ask for. A path is looked up in the first of `circles` that has anything for it, so
 * that a session which restores a folder does not also get all that earlier ones deleted from it on purpose.
 */
export function selectItems(
  { ids = [], paths = [] }: { ids?: string[]; paths?: string[] },
  base: string,
  circles: Journal[][],
): Selection {
  const selection: Selection = { items: [], misses: [] }
  const seen = new Set<string>()
  const choose = (item: Item): void => {
    const key = `${item.entry.id}/${item.part ?? ''}`
    if (!seen.has(key)) selection.items.push(item)
    seen.add(key)
  }
  for (const asked of ids) {
    const id = asked.trim().toLowerCase()
    const entry = findEntry(circles.flat(), id)
    if (entry) choose({ entry })
    else {
      selection.misses.push({
        asked,
        error: id.includes('-h-') ? 'it was placed by hand and has no original path' : 'no entry has this id',
      })
    }
  }
  const lists = paths.length > 0 ? circles.map(listEntries) : []
  for (const asked of paths) {
    try {
      const place = placeOf(asked, base)
      let items: Item[] = []
      for (const entries of lists) if (items.length === 0) items = newestAt(place, entries)
      if (items.length === 0) throw new TrashError('nothing is kept at or under this path')
      const open = items.filter(({ entry }) => entry.state !== 'restored')
      for (const item of open.length > 0 ? open : items) choose(item)
    } catch (error) {
      selection.misses.push({ asked, error: causeOf(error) })
    }
  }
  return selection
}
