/** The places that no command and no tool may delete, whatever the settings say. */
import nodePath from 'node:path'
import { TrashError } from '../base/errors.ts'
import { inspect, kindOf, placeOf } from '../base/files.ts'
import { isWithin, pathKey } from '../base/paths.ts'
import { VITAL_FOLDERS } from '../base/sentences.ts'
import { quoted, quotedSource } from '../base/text.ts'
import { sparesFolder } from '../command/reading.ts'
import { isInTrashFolder } from '../settings/location.ts'
import type { Finding } from './guard/index.ts'
import type { Policy } from './policy.ts'
import type { Affected, Reach, Resolver } from './reach.ts'
import { isReadOnly, mayChange, mightReach } from './sandbox.ts'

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

export function reachesTrash({ place, depth, namesStart = '' }: Affected, policy: Policy, sparesIgnored?: boolean): boolean {
  const { trash, sandbox, flavor = nodePath } = policy
  const [storeHome] = trash
  if (isInTrashFolder(place) || isWithin(storeHome, place, flavor)) return true
  if (sparesFolder(depth)) return false
  const start = pathKey(flavor.join(place, namesStart || flavor.sep), flavor)
  const inReach = trash.filter((folder) => pathKey(flavor.join(folder, flavor.sep), flavor).startsWith(start))
  if (depth !== 'some') return inReach.length > 0
  // Session folders ignore themselves in git. The store's home does not.
  return inReach.some((folder) => mightReach(sandbox, folder, flavor) && !(sparesIgnored && isInTrashFolder(folder)))
}

/** Throws unless the real path `place` may be removed or replaced. */
export function assertChangeable(place: string, policy: Policy): void {
  const rule = vitalFolderIn({ place, depth: 'tree' }, policy)
  if (rule) throw new TrashError('vital-folder', { rule })
  if (reachesTrash({ place, depth: 'tree' }, policy)) throw new TrashError('in-the-trash')
  const { sandbox } = policy
  if (mayChange(sandbox, place)) return
  throw isReadOnly(sandbox, place) ? new TrashError('read-only-path') : new TrashError('outside-sandbox', { mode: sandbox.mode })
}

/** The real place of `typed`. @throws TrashError if it is not for removing. */
export function removablePlace(typed: string, base: string, policy: Policy): string {
  const place = placeOf(typed, base)
  assertChangeable(place, policy)
  const stats = inspect(place)
  if (!stats) throw new TrashError('nothing-there')
  if (kindOf(stats) === 'special') throw new TrashError('not-removable')
  return place
}

/** The denial of an effect on a protected place. It holds whatever the guard's settings say, since no copy could be kept. */
export function wipeIn({ effect, hits }: Reach, resolver: Resolver, policy: Policy): Finding | undefined {
  const denial = (rule: string, { place, isIfEmpty }: Affected, what: string): Finding => ({
    rule,
    action: 'deny',
    source: effect.source,
    message: `Guard rule "${rule}": ${isIfEmpty ? 'if a variable is empty, ' : ''}${quotedSource(effect.source)} would ${what} (${quoted(place)}).`,
    advice: isIfEmpty
      ? 'Write the path out, or make the command stop when the variable is empty.'
      : 'Name the files or subfolders that should go instead.',
  })
  if (effect.kind === 'delete') {
    for (const affected of [...resolver.emptiedBy(effect), ...hits]) {
      const vital = vitalFolderIn(affected, policy)
      if (vital) return denial(vital, affected, `wipe ${VITAL_FOLDERS[vital]}`)
    }
  }
  const inTrash = hits.find((hit) =>
    reachesTrash(effect.kind === 'delete' ? hit : { ...hit, depth: 'file' }, policy, effect.sparesIgnored),
  )
  return inTrash && denial('wipe-trash', inTrash, 'reach the trash, which only the user may change')
}
