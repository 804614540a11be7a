/**
 * The disk or share that a workspace lies on. While that is not mounted, the workspace looks as if it had been deleted, so
 * the file `volume` beside its history says where the volume was mounted, and how to know it again.
 */
import { rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { birthOf, inspect, inspectIfAllowed, isEmpty, readText, realPath } from '../base/files.ts'
import { ancestors } from '../base/paths.ts'
import { writeWhole } from '../base/writing.ts'

const fileIn = (folder: string): string => join(folder, 'volume')

/** The mount point or the drive of `path`, which is on `device`. */
export function topOfVolume(path: string, device: number): string {
  let top = path
  for (const folder of ancestors(path)) {
    if (inspect(folder)?.dev !== device) break
    top = folder
  }
  return top
}

/** Tells the volume at `top` from an empty mount point and from another volume. Only Windows has lasting device numbers. */
function identityOfVolume(top: string): string | undefined {
  const stats = inspectIfAllowed(top)
  return stats && `${process.platform === 'win32' ? stats.dev : stats.ino} ${birthOf(stats)}`
}

/**
 * Notes the volume of a workspace that is in use. `folder` is its history's. The store's own volume needs no note. Nor
 * does that of the temporary folder, which may be a new one after each boot: what it had is then really gone.
 */
export function noteVolume(folder: string, workspace: string): void {
  attempt("noting a workspace's volume", () => {
    const device = inspect(workspace)?.dev
    if (device === undefined || surelyUnmountedVolumeOf(folder, workspace)) return
    if (device === inspect(folder)?.dev || device === inspectIfAllowed(realPath(tmpdir()))?.dev) {
      return rmSync(fileIn(folder), { force: true })
    }
    const top = topOfVolume(workspace, device)
    const note = `${identityOfVolume(top)}\n${top}`
    if (note !== readText(fileIn(folder))) writeWhole(fileIn(folder), note)
  })
}

/**
 * Where the volume of a workspace belongs, if it does not seem to be mounted there now. `folder` is its history's. Some
 * volumes look like another each time that they are mounted, so this is only good for putting off what would delete.
 */
export function unmountedVolumeOf(folder: string): string | undefined {
  const [, identity, top] = /^(.*?)\n(.+)$/s.exec(readText(fileIn(folder))) ?? []
  // A share whose server is away may answer with any error.
  return top !== undefined && attempt('looking for a volume', () => identityOfVolume(top)) !== identity ? top : undefined
}

/** The same, but only if nothing is in the workspace's place either. That is sure enough to refuse the user something. */
export function surelyUnmountedVolumeOf(folder: string, workspace: string): string | undefined {
  const top = unmountedVolumeOf(folder)
  return top !== undefined && isEmpty(workspace) ? top : undefined
}
