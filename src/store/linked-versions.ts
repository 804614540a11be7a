/** Which versions were names of one file. Nothing is noted for a file with only one name. */
import type { History } from './history.ts'
import type { Version } from './model.ts'

/** What all names of a file have in common. The size and time also tell a version from an earlier one with the same id. */
export interface LinkedFile {
  inode: number
  birth: number
  size: number
  mtime: number
}

const PREFIX = 'linked '
const IS_NOTE = `key GLOB '${PREFIX}*'`
const VERSION_ID = `CAST(substr(key, ${PREFIX.length + 1}) AS INTEGER)`

export function noteLinked(history: History, { id, inode, birth, size, mtime }: Version & LinkedFile): void {
  history.setMeta(PREFIX + id, { inode, birth, size, mtime })
}

export const forgetLinked = (history: History, { id }: Version): void => history.setMeta(PREFIX + id, undefined)

/** By the ids of their versions. */
export function linkedFiles({ db }: History): Map<number, LinkedFile> {
  const rows = db.all<[number, string]>(`SELECT ${VERSION_ID}, value FROM meta WHERE ${IS_NOTE}`)
  return new Map(rows.map(([id, file]) => [id, JSON.parse(file)]))
}

/** Forgets the notes about versions that are gone. */
export function pruneLinkedVersions({ db }: History): void {
  db.run(`DELETE FROM meta WHERE ${IS_NOTE} AND ${VERSION_ID} NOT IN (SELECT id FROM versions)`)
}
