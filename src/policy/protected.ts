/** The places that no command and no tool may delete, whatever the settings say. */
import nodePath from 'node:path'
import { sparesFolder } from '../command/reading.ts'
import { isWithin, pathKey } from '../files/paths.ts'
import type { Stake } from './reach.ts'
import { mightReach } from './sandbox.ts'
import type { Situation } from './situation.ts'

export const VITAL_FOLDERS = {
  'wipe-root': 'the filesystem root',
  'wipe-home': 'the home folder',
  'wipe-workspace': 'the workspace root',
}

/** The rule for the vital folder that deleting `stake` would wipe, if there is one. */
export function vitalFolderIn(
  { place, depth }: Stake,
  { home, workspace, flavor = nodePath }: Situation,
): keyof typeof VITAL_FOLDERS | undefined {
  if (depth === 'some') return undefined
  if (flavor.dirname(place) === place) return 'wipe-root'
  if (isWithin(place, home, flavor)) return 'wipe-home'
  // Emptying the workspace can be undone like any other deletion.
  const isSpared = depth === 'contents' && pathKey(place, flavor) === pathKey(workspace, flavor)
  return isWithin(place, workspace, flavor) && !isSpared ? 'wipe-workspace' : undefined
}

export function reachesTrash(
  { place, depth, namesStart = '' }: Stake,
  situation: Situation,
  sparesIgnored: boolean = false,
): boolean {
  const { trash, looksLikeTrash, sandbox, flavor = nodePath } = situation
  if (looksLikeTrash(place) || isWithin(trash[0]!, place, flavor)) return true
  if (sparesFolder(depth)) return false
  const start = pathKey(flavor.join(place, namesStart || flavor.sep), flavor)
  const inReach = trash.filter((folder) => pathKey(flavor.join(folder, flavor.sep), flavor).startsWith(start))
  if (depth !== 'some') return inReach.length > 0
  // Session folders ignore themselves in git. The store's home does not.
  return inReach.some((folder) => mightReach(sandbox, folder, flavor) && !(sparesIgnored && looksLikeTrash(folder)))
}
