/** The places that no command and no tool may delete, whatever the settings say. */
import nodePath from 'node:path'
import { sparesFolder } from '../command/reading.ts'
import { isWithin, pathKey } from '../base/paths.ts'
import type { Affected } from './reach.ts'
import { mightReach } from './sandbox.ts'
import type { Policy } from './policy.ts'

export const VITAL_FOLDERS = {
  'wipe-root': 'the filesystem root',
  'wipe-home': 'the home folder',
  'wipe-workspace': 'the workspace root',
}

/** The rule for the vital folder that deleting `affected` would wipe, if there is one. */
export function vitalFolderIn(
  { place, depth }: Affected,
  { home, workspace, flavor = nodePath }: Policy,
): keyof typeof VITAL_FOLDERS | undefined {
  if (depth === 'some') return undefined
  if (flavor.dirname(place) === place) return 'wipe-root'
  if (isWithin(place, home, flavor)) return 'wipe-home'
  // Emptying the workspace can be undone like any other deletion.
  const isSpared = depth === 'contents' && pathKey(place, flavor) === pathKey(workspace, flavor)
  return isWithin(place, workspace, flavor) && !isSpared ? 'wipe-workspace' : undefined
}

export function reachesTrash(
  { place, depth, namesStart = '' }: Affected,
  policy: Policy,
  sparesIgnored: boolean = false,
): boolean {
  const { trash, looksLikeTrash, sandbox, flavor = nodePath } = policy
  if (looksLikeTrash(place) || isWithin(trash[0]!, place, flavor)) return true
  if (sparesFolder(depth)) return false
  const start = pathKey(flavor.join(place, namesStart || flavor.sep), flavor)
  const inReach = trash.filter((folder) => pathKey(flavor.join(folder, flavor.sep), flavor).startsWith(start))
  if (depth !== 'some') return inReach.length > 0
  // Session folders ignore themselves in git. The store's home does not.
  return inReach.some((folder) => mightReach(sandbox, folder, flavor) && !(sparesIgnored && looksLikeTrash(folder)))
}
