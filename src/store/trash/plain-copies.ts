/** Letting go of plain copies that the history no longer needs. */
import { rmdirSync, unlinkSync } from 'node:fs'
import { failureIn } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import { raw } from '../../base/names.ts'
import type { History } from '../history.ts'
import type { Version } from '../model.ts'
import { isDirect, pruneSlots, slotPath } from './session-folders.ts'
import { saveVersion } from '../versions.ts'

/**
 * Empties and forgets the slot of each version, whose bytes must be safe elsewhere. A folder that still
 * holds something keeps its slot. `versions` has each folder before its content.
 */
export function releaseSlots(history: History, versions: Version[]): void {
  const released = versions.toReversed().flatMap((version) => {
    const { slot, kind, content, size } = version
    if (!slot) return []
    const path = slotPath(history, slot)
    if (!isDirect(path)) return []
    failureIn(() => (kind === 'folder' ? rmdirSync : unlinkSync)(raw(path)))
    if (failureIn(() => inspect(path)) || inspect(path)) return []
    const isGone = kind === 'file' && size > 0 && content === undefined
    saveVersion(
      history,
      Object.assign(version, { slot: undefined, gap: isGone ? 'restored' : kind === 'file' ? undefined : version.gap }),
    )
    return slot
  })
  pruneSlots(history, released)
}
