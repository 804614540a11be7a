/** What lies in a session's `files/` folder that the history does not know. It has no original path. */
import { hash } from 'node:crypto'
import { join, normalize, posix } from 'node:path'
import { inspect, type Kind, kindOf, namesIn, realPath } from '../../base/files.ts'
import { ancestors } from '../../base/paths.ts'
import { sizeOfTree } from '../../base/tree.ts'
import { type History, unescapeText } from '../history.ts'
import { type SessionFolder, sessionFolders } from './session-folders.ts'

export interface HandPlaced {
  id: string
  folder: SessionFolder
  /** Where it is, in the trash. */
  stored: string
  /** Its path under `files/`. */
  name: string
  kind: Kind
  size: number
  time: number
}

/** What file managers drop into every folder that they show. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini', '.directory'])

function slotsIn({ db }: History, { id }: SessionFolder): Set<string> {
  const sql =
    'SELECT slot FROM versions WHERE folder = ? AND slot IS NOT NULL UNION ALL SELECT slot FROM intents WHERE folder = ?'
  return new Set(db.column<string>(sql, id, id).map(unescapeText))
}

function unknownIn(history: History, folder: SessionFolder): string[] {
  const top = join(folder.path, 'files')
  if (namesIn(top).length === 0) return []
  const slots = slotsIn(history, folder)
  const above = new Set(slots.values().flatMap((slot) => (slots.has(posix.dirname(slot)) ? [] : ancestors(slot, posix))))
  const unknownUnder = (inner: string): string[] => {
    if (realPath(join(top, inner)) !== join(top, inner)) return []
    const paths = namesIn(join(top, inner)).flatMap((name) => (LITTER.has(name) ? [] : posix.join(inner, name)))
    return paths.flatMap((path) => (slots.has(path) ? [] : above.has(path) ? unknownUnder(path) : path))
  }
  return unknownUnder('')
}

export function findHandPlaced(history: History, session?: string): HandPlaced[] {
  const folders = sessionFolders(history).filter((folder) => session === undefined || folder.session === session)
  return folders.flatMap((folder) => {
    const unknown = unknownIn(history, folder)
    // A call may have run meanwhile. Its intent was written before its files appeared.
    const confirmed = unknown.length > 0 ? new Set(unknownIn(history, folder)).intersection(new Set(unknown)) : []
    return [...confirmed].flatMap((path) => {
      const stored = join(folder.path, 'files', path)
      const stats = inspect(stored)
      if (!stats) return []
      const id = `${history.workspace.id}-h-${hash('sha256', stored).slice(0, 12)}`
      const size = stats.isDirectory() ? sizeOfTree(stored, history.monitor) : stats.size
      return { id, folder, stored, name: normalize(path), kind: kindOf(stats), size, time: Math.round(stats.ctimeMs) }
    })
  })
}
