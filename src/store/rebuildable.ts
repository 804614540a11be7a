/** The old versions that a tool can make again: those in dependency folders, and the git objects that a new pack holds. */
import { dirname, sep } from 'node:path'
import { Trees } from '../base/paths.ts'
import type { History } from './history.ts'

export const DEPENDENCY_FOLDERS = new Set(['node_modules', '__pycache__', 'site-packages', '.pnpm-store'])

/** For a git object or a pack, its `objects` folder. It goes by the name, since the repository may be gone. */
export const objectsFolderOf = (path: string): string | undefined =>
  /^.*[/\\]objects(?=[/\\](?:pack[/\\][\w-]+\.\w+|[0-9a-f]{2}[/\\][0-9a-f]{38,})$)/s.exec(path)?.[0]

/** Folders that scans leave out, and those that went with a cache's tag which no recorded change had put there. */
const CACHES = `SELECT path || '/CACHEDIR.TAG' FROM snapshot JOIN versions v ON v.id = version WHERE v.gap = 'rebuildable'
  UNION SELECT path FROM changes WHERE path GLOB '*/CACHEDIR.TAG' AND type = 'deleted' AND unit IS NULL`

/** A step that has an entry in the same folder wrecked it, whatever it then put there. */
const NEW_PACKS = `SELECT c.step, c.path FROM changes c WHERE c.path GLOB '*objects[/\\]pack[/\\]*.pack' AND c.type = 'created'
  AND NOT EXISTS (SELECT 1 FROM entries e JOIN changes lost ON lost.id = e.first_change
    WHERE e.step = c.step AND substr(c.path, 1, length(lost.path)) = lost.path)`

/** Says so of the version that `step` displaced at `path`. */
export function rebuildableIn(history: History): (path: string, step: number) => boolean {
  const { db, workspace } = history
  const caches = new Trees(db.column<string>(CACHES).map((tag) => dirname(history.pathOf(tag))))
  const repacked = new Set(
    db.all<[number, string]>(NEW_PACKS).map(([step, path]) => `${step} ${objectsFolderOf(history.pathOf(path))}`),
  )
  return (path, step) => {
    const objects = objectsFolderOf(path)
    if (objects !== undefined) return repacked.has(`${step} ${objects}`)
    // The workspace itself may lie in a dependency folder.
    const below = path.startsWith(workspace.path + sep) ? path.slice(workspace.path.length) : path
    return (
      caches.holds(path) ||
      dirname(below)
        .split(sep)
        .some((name) => DEPENDENCY_FOLDERS.has(name))
    )
  }
}
