/** Whether a history's workspace is still there, and still worked in. */
import { join } from 'node:path'
import { unless } from '../base/errors.ts'
import { inspect } from '../base/files.ts'
import type { History } from './history.ts'
import { DAY_MS, notedUse } from './use.ts'
import { unmountedVolumeOf } from './volumes.ts'
import type { Workspace } from './workspaces.ts'

export const IDLE_MS = 30 * DAY_MS

export interface Presence {
  state: 'active' | 'idle' | 'gone'
  lastUse: number
}

/** A folder on a disk that is not mounted is probably still there, and so is one that this user may not look at. */
const isGone = ({ path }: Workspace, folder: string): boolean =>
  unmountedVolumeOf(folder) === undefined && (unless(['EACCES', 'EPERM'], () => !inspect(path)) ?? false)

/** Without `history`, as for a damaged one, the steps are not asked. */
export function presenceIn(workspace: Workspace, folder: string, history?: History): Presence {
  const lastUse =
    notedUse(folder) ??
    Math.max(inspect(join(folder, 'path'))?.mtimeMs ?? 0, history?.db.number('SELECT max(time) FROM steps') ?? 0)
  return { state: isGone(workspace, folder) ? 'gone' : Date.now() - lastUse > IDLE_MS ? 'idle' : 'active', lastUse }
}

export const presenceOf = (history: History): Presence => presenceIn(history.workspace, history.folder, history)
