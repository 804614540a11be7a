/** Tells what differs between two versions of a database. SQLite only ever sees scratch copies of them. */
import { constants, copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { writeBlocks } from '../../base/descriptors.ts'
import { sumOf } from '../../base/lists.ts'
import type { Version } from '../../store/model.ts'
import { SQLITE_HEADER } from '../../store/unit-paths.ts'
import { inTemporaryFolder } from '../temporary-folder.ts'
import type { DatabaseChange } from './change-text.ts'
import { compareDatabases } from './tables.ts'

/** A file that may be a database, with the journals that lay beside it, by their suffixes. */
export interface DatabaseSide {
  version: Version & { journals: Record<string, Version> }
  /** The bytes of the file with that suffix, which is empty for the database itself. @throws if they are not kept. */
  blocksOf(suffix: string): Iterable<Buffer>
}

/** For one side, with its journals. */
const LARGEST = 512 << 20
const LONGEST_MS = 8000
const MOST_CHANGES = 100
const MOST_REMEMBERED = 16

/** A plan is made again when it is confirmed. */
const remembered = new Map<string, DatabaseChange[]>()

/** A missing side is an empty database. Undefined if a side is none, or is too large, damaged, encrypted or not kept. */
export function databaseChanges(before: DatabaseSide | undefined, after: DatabaseSide | undefined): DatabaseChange[] | undefined {
  const key = JSON.stringify([before?.version, after?.version])
  if (remembered.has(key)) return remembered.get(key)
  const sides = [before, after].map((side) => (side?.version.size ? side : undefined))
  const compare = (): DatabaseChange[] | undefined =>
    sides.some(Boolean) && sides.every((side) => !side || canBeRead(side)) ? compareCopies(sides) : undefined
  const changes = attempt('comparing two databases', compare)
  if (!changes) return undefined
  const shown = shortened(changes)
  if (remembered.size >= MOST_REMEMBERED) remembered.clear()
  const versions = sides.flatMap((side) => (side ? [side.version, ...Object.values(side.version.journals)] : []))
  // A file on the disk can change and keep its size and time.
  if (versions.every(({ content, size }) => content !== undefined || size === 0)) remembered.set(key, shown)
  return shown
}

function shortened(changes: DatabaseChange[]): DatabaseChange[] {
  if (changes.length === 0) return [{ what: 'nothing' }]
  const count = changes.length - MOST_CHANGES
  return count > 0 ? [...changes.slice(0, MOST_CHANGES), { what: 'more', count }] : changes
}

function startOf(side: DatabaseSide, suffix: string): Buffer {
  const [first = Buffer.alloc(0)] = side.blocksOf(suffix)
  return first
}

function canBeRead(side: DatabaseSide): boolean {
  const { journals, size } = side.version
  if (size + sumOf(Object.values(journals), (journal) => journal.size) > LARGEST) return false
  if (!startOf(side, '').subarray(0, SQLITE_HEADER.length).equals(SQLITE_HEADER)) return false
  // It was caught in the middle of a write. SQLite must not roll that back, since it deletes a file that such a journal names.
  return !journals['-journal']?.size || startOf(side, '-journal')[0] === 0
}

function compareCopies(sides: (DatabaseSide | undefined)[]): DatabaseChange[] {
  const deadline = performance.now() + LONGEST_MS
  return inTemporaryFolder('db', (folder) => {
    const content = sides[0]?.version.content
    const [old, now] = sides.map((side, at) => {
      if (!side) return undefined
      const path = join(folder, String(at))
      const isSameAsOld = at > 0 && content !== undefined && side.version.content === content
      if (isSameAsOld) copyFileSync(join(folder, '0'), path, constants.COPYFILE_FICLONE)
      else writeBlocks(path, side.blocksOf(''))
      if (side.version.journals['-wal']?.size) writeBlocks(`${path}-wal`, side.blocksOf('-wal'))
      return path
    })
    return compareDatabases(old, now, deadline)
  })
}
