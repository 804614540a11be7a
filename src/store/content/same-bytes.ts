/** Compares versions of which some have only a plain copy, as a file has that was moved before a scan saw it. */
import { attempt } from '../../base/debug-log.ts'
import { LIST } from '../database.ts'
import type { History } from '../history.ts'
import type { Version } from '../model.ts'
import { plainCopyOf, versionAt, versionColumns } from '../versions.ts'
import { hashOfFile } from './contents.ts'

export interface SameBytes {
  contents: number[]
  /** Versions that have only a plain copy. */
  copies: number[]
}

/** What else has the bytes of one of `versions`. A plain copy is read only if the other side has a file of its size. */
export function sameBytesAs(history: History, versions: Version[]): SameBytes {
  const { db } = history
  const files = versions.filter(({ kind, size }) => kind === 'file' && size > 0)
  const others = `FROM versions v WHERE kind = 'file' AND size IN ${LIST} AND id NOT IN ${LIST}`
  const values = [files.map(({ size }) => size), files.map(({ id }) => id)]
  const sizes = new Set(db.column<number>(`SELECT DISTINCT size ${others} AND coalesce(content, slot) IS NOT NULL`, ...values))
  const hashes = new Set(
    files.flatMap((file, done) => {
      history.monitor.report('purging', done, files.length)
      return (sizes.has(file.size) && hexHashOf(history, file)) || []
    }),
  )
  const copies = db
    .all(`SELECT ${versionColumns('v')} ${others} AND content IS NULL AND slot IS NOT NULL`, ...values)
    .map((row) => versionAt(row, 0))
    .filter((copy) => hashes.has(hexHashOf(history, copy) ?? ''))
  return {
    contents: db.column('SELECT id FROM contents WHERE hash IN (SELECT unhex(value) FROM json_each(?))', [...hashes]),
    copies: copies.map(({ id }) => id),
  }
}

function hexHashOf(history: History, version: Version): string | undefined {
  history.monitor.tick()
  if (version.content !== undefined) {
    return history.db.value('SELECT lower(hex(hash)) FROM contents WHERE id = ?', version.content)
  }
  const path = plainCopyOf(history, version)
  return path && attempt('hashing a plain copy', () => hashOfFile(path).toString('hex'))
}
