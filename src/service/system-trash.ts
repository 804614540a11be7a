/** Hands things over to the desktop's own trash. */
import { mkdirSync, rmdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import { raw } from '../base/names.ts'
import { ancestors } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { makeFolders, setMetadata } from '../base/writing.ts'
import { membersOf } from '../store/entries.ts'
import { pathBefore } from '../store/model.ts'
import { gapOnDisk, writeVersion } from '../store/versions.ts'
import { besideOf, IGNORE_ALL } from '../undo/beside.ts'
import { placeFor } from '../undo/old-unit.ts'
import type { Selected } from '../undo/select-entries.ts'

/** Never falls back to deleting. */
export async function moveToSystemTrash(path: string): Promise<void> {
  if (!path.isWellFormed()) throw new TrashError('name-not-text')
  const { default: trash } = await import('trash')
  // With globbing, a file named [ab].txt would take a.txt and b.txt along.
  await trash(path, { glob: false })
  if (inspect(path)) throw new TrashError('system-trash-refused')
}

/**
 * Every desktop restores a file to where its trash took it from. So a copy is written to the entry's own place, or beside
 * what is there now, and taken from there. It goes beside as a restore would put it, so git ignores what it ignored before.
 */
export async function handOver({ history, entry, path }: Selected): Promise<void> {
  const members = membersOf(history, entry, path).flatMap((change) => {
    const version = change.before
    return version && version.kind !== 'special' && !gapOnDisk(history, version) ? { from: pathBefore(change), version } : []
  })
  const [top] = members
  if (top?.from !== path) throw new TrashError('no-copy', { gap: gapOnDisk(history, entry.version) ?? 'missing' })
  const own = placeFor(path, history.workspace.path)
  const inside = members.map(({ from }) => from.slice(path.length))
  const { place, folder: around } = inspect(own) ? besideOf(own, top.version.kind, inside, inspect) : { place: own }
  const whole = around ?? place
  const madeFolders = ancestors(whole)
    .filter((folder) => !inspect(folder))
    .toArray()
  const copies = members.map(({ from, version }) => ({ at: place + from.slice(path.length), version }))
  let written = 0
  try {
    makeFolders(dirname(whole))
    if (around) {
      mkdirSync(raw(around))
      written++
      writeFileSync(raw(join(around, '.gitignore')), IGNORE_ALL)
    }
    for (const { at, version } of copies) {
      writeVersion(history, version, at)
      written++
    }
    for (const { at, version } of copies.toReversed()) setMetadata(at, version)
    await moveToSystemTrash(whole)
  } catch (error) {
    // If the first write found the name taken, what is there is someone else's.
    if (written > 0 || !hasCode(error, 'EEXIST')) removeTree(whole, history.monitor)
    throw error
  } finally {
    for (const folder of madeFolders) attempt('removing a folder made for a copy', () => rmdirSync(folder))
  }
}
