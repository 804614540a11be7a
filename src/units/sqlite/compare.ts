/** An SQLite database is one entry, whichever of its files changed. An append to its `-wal` can delete rows. */
import { readInto, withLocalFile } from '../../base/descriptors.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { History } from '../../store/history.ts'
import type { ChangeGroup, Version } from '../../store/model.ts'
import { databaseOf, SHARED_MEMORY_SUFFIX, SQLITE_HEADER } from '../../store/unit-paths.ts'
import { readVersion } from '../../store/versions.ts'

/** What cannot be read is treated like any other file. */
function hasHeader(readStart: (length: number) => Buffer): boolean {
  try {
    return readStart(SQLITE_HEADER.length).equals(SQLITE_HEADER)
  } catch {
    return false
  }
}

export const isDatabase = (path: string): boolean =>
  hasHeader((length) => withLocalFile(path, (file) => readInto(file, Buffer.alloc(length), 0)))

export const isDatabaseVersion = (history: History, version: Version | undefined): boolean =>
  version?.kind === 'file' && hasHeader((length) => readVersion(history, version, length))

/** Moves the entry for each file beside a database to the database itself. */
export function mergeDatabaseEntries(groups: ChangeGroup[], snapshot: Snapshot): void {
  const beside = groups.flatMap((group) => {
    const [change] = group.changes
    const database = change && change.type !== 'renamed' && databaseOf(change.path)
    return database ? { group, change, database } : []
  })
  if (beside.length === 0) return
  const changed = new Set(groups.map(({ changes }) => changes[0]?.path))
  for (const { group, change, database } of beside) {
    const { path, type, before, after } = change
    const node = snapshot.find(database)
    if (!node || !isDatabase(database)) continue
    group.reason = undefined
    const holdsRows = !path.endsWith(SHARED_MEMORY_SUFFIX) && type !== 'mode' && (before?.size || after?.size)
    if (!holdsRows || changed.has(database)) continue
    changed.add(database)
    groups.push({ changes: [{ type: 'modified', path: database, before: node, after: node }], reason: 'overwritten' })
  }
}

/** SQLite writes whole pages, of 512 bytes or a multiple. So most files can be ruled out without reading them. */
export const isWholePages = (size: number): boolean => size % 512 === 0

/** By its kind and size alone. */
export const mayBeDatabase = (version: Version | undefined): boolean =>
  version?.kind === 'file' && version.size > 0 && isWholePages(version.size)
