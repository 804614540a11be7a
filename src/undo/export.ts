/** Writes the workspace as it was at a point into a new folder. */
import { dirname } from 'node:path'
import { TrashError } from '../base/errors.ts'
import { inspect, namesIn } from '../base/files.ts'
import { childPath } from '../base/paths.ts'
import { removeTree } from '../base/tree.ts'
import { makeFolders } from '../base/writing.ts'
import type { Caller } from '../calls/caller.ts'
import type { Engines } from '../calls/engine.ts'
import { historyToLookAt } from '../calls/sources.ts'
import { Copy, type Lacking } from './copy.ts'
import { Past } from './past.ts'
import type { Point } from './points.ts'

export interface Exported {
  point: Point
  /** Without git's own. */
  files: number
  lacking: Lacking[]
}

/** `folder` is a real path with nothing at it, or an empty folder. If writing fails, it is left as it was. */
export function exportPoint(
  engines: Engines,
  { caller, point, folder }: { caller: Caller; point: string; folder: string },
): Exported {
  const history = historyToLookAt(engines.store, caller)
  const there = inspect(folder)
  if (there && (!there.isDirectory() || namesIn(folder).length > 0)) throw new TrashError('folder-not-empty', { path: folder })
  const past = new Past(engines.of(history), caller, point)
  makeFolders(dirname(folder))
  makeFolders(folder, 0o700)
  try {
    const { count, lacking } = history.read(() => new Copy(history, folder).write(past.filesBefore(past.start.change)))
    return { point: past.start, files: count, lacking }
  } catch (error) {
    for (const path of there ? namesIn(folder).map((name) => childPath(folder, name)) : [folder]) {
      removeTree(path, history.monitor)
    }
    throw error
  }
}
