/** Plain copies of what the history holds: writing them out, and letting go of them. */
import { fsyncSync, unlinkSync } from 'node:fs'
import { dirname } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { withDescriptor } from '../../base/descriptors.ts'
import { unless } from '../../base/errors.ts'
import { inspect } from '../../base/files.ts'
import { raw } from '../../base/names.ts'
import { setMetadata } from '../../base/writing.ts'
import { entriesOf } from '../entries.ts'
import type { History } from '../history.ts'
import type { Call } from '../leases.ts'
import { gapOf, type Slot, type Version } from '../model.ts'
import { plainCopyOf, saveVersion, writeVersion } from '../versions.ts'
import { fillSlot, slotsForCall } from './intents.ts'
import { isDirect, makeTrashFolder, prepareFolder, pruneSlots, removeIfEmpty, slotPath } from './session-folders.ts'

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
    if (kind === 'folder') removeIfEmpty(path)
    else attempt('removing a plain copy', () => unless(['ENOENT'], () => unlinkSync(raw(path))))
    const isRemoved = attempt('looking for a plain copy', () => inspect(path) === undefined)
    if (!isRemoved) return []
    version.slot = undefined
    if (kind === 'file') version.gap = size > 0 && content === undefined ? 'restored' : undefined
    saveVersion(history, version)
    return slot
  })
  pruneSlots(history, released)
}

/**
 * Writes the versions that `step` replaced at `paths` into the session's folder, under their real names. The slots are
 * recorded first, so that after a crash a second run fills them. A copy that fails is no loss, since the history has the bytes.
 */
export function exportBackups(
  history: History,
  step: number,
  session: string,
  { paths, location }: NonNullable<Call['backups']>,
): void {
  const due = entriesOf(history, step).filter(
    ({ path, version }) => paths.includes(path) && version.kind === 'file' && !gapOf(version) && !plainCopyOf(history, version),
  )
  if (due.length === 0) return
  const isWritten = attempt('writing a backup', () => {
    const copies = history.write(() => {
      const nextSlot = slotsForCall(history, prepareFolder(history, session, location))
      return due.map(({ path, version }) => {
        const slot = (version.slot ??= nextSlot(path))
        saveVersion(history, version)
        return { version, slot }
      })
    })
    for (const { version, slot } of copies) writeCopy(history, version, slot)
    return true
  })
  const versions = due.map(({ version }) => version)
  if (!isWritten) history.write(() => releaseSlots(history, versions))
}

function writeCopy(history: History, version: Version, slot: Slot): void {
  makeTrashFolder(dirname(slotPath(history, slot)))
  fillSlot(history, slot, (draft) => {
    writeVersion(history, { ...version, slot: undefined }, draft)
    // Thinning counts on the plain copy.
    withDescriptor(draft, 'r+', fsyncSync)
    setMetadata(draft, version)
  })
}
