/** Fills and empties slots in one step each, so that after a crash a slot is either complete or absent. */
import { rmdirSync } from 'node:fs'
import { join } from 'node:path'
import { renameOwn, yieldIfDue } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { type Call, callFolder, type Entry, storedPath } from './journal.ts'
import { assertUnmoved, makeTrashFolder } from './locations.ts'
import { newToken } from './owner.ts'

/** A fresh path on the trash's filesystem. Recovery clears those whose process has died. */
export function draftPath(call: Call): string {
  return join(call.folder, 'tmp', newToken())
}

export async function fillSlot(entry: Entry, build: (draft: string) => Promise<void>): Promise<void> {
  const draft = draftPath(entry.call)
  try {
    await build(draft)
    renameOwn(draft, storedPath(entry))
  } catch (error) {
    await removeTree(draft)
    throw error
  }
}

export async function emptySlot(entry: Entry): Promise<void> {
  const doomed = draftPath(entry.call)
  makeTrashFolder(join(doomed, '..'))
  renameOwn(storedPath(entry), doomed)
  await removeTree(doomed)
}

/** Removes the folders that only led to the slots of `entries`, which are now empty. */
export async function pruneSlots(entries: Entry[]): Promise<void> {
  const folders = new Set<string>()
  for (const entry of entries) {
    const top = callFolder(entry.call)
    for (const folder of ancestors(storedPath(entry))) {
      if (!isWithin(top, folder) || folders.has(folder)) break
      folders.add(folder)
    }
  }
  for (const folder of [...folders].toSorted((a, b) => b.length - a.length)) {
    await yieldIfDue()
    try {
      assertUnmoved(folder)
      rmdirSync(raw(folder))
    } catch {
      // Still in use, already gone or not ours to touch. An empty folder left behind does no harm.
    }
  }
}
