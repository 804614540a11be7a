/** The places that no command and no tool may delete, whatever the settings say. */
import { dirname, join, sep } from 'node:path'
import { isWithin, pathKey } from '../files/paths.ts'
import type { Stake } from './reach.ts'
import { mightReach } from './sandbox.ts'
import type { Situation } from './situation.ts'

/** Names the vital folder that deleting `stake` would wipe, if there is one. */
export function vitalFolderIn({ place, depth }: Stake, { home, workspace }: Situation): string | undefined {
  if (depth === 'some') return undefined
  if (dirname(place) === place) return 'the filesystem root'
  if (isWithin(place, home)) return 'the home folder'
  // Emptying the workspace can be undone like any other deletion.
  const isSpared = depth === 'contents' && pathKey(place) === pathKey(workspace)
  return isWithin(place, workspace) && !isSpared ? 'the workspace root' : undefined
}

export function reachesTrash({ place, depth, namesStart = '' }: Stake, situation: Situation, sparesIgnored: boolean = false): boolean {
  if (situation.looksLikeTrash(place) || isWithin(situation.trash[0]!, place)) return true
  if (depth === 'file' || depth === 'empty') return false
  const start = namesStart ? join(place, namesStart) : join(place, sep)
  const inReach = situation.trash.filter((folder) => pathKey(join(folder, sep)).startsWith(pathKey(start)))
  if (depth !== 'some') return inReach.length > 0
  // Session folders ignore themselves in git. The store's home does not.
  return inReach.some((folder) => mightReach(situation.sandbox, folder) && !(sparesIgnored && situation.looksLikeTrash(folder)))
}
