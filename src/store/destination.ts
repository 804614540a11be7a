/** Where a restored entry lands. */
import { basename, dirname, extname, join } from 'node:path'
import { TrashError } from '../base/errors.ts'
import { inspect, type Kind, realPath, realPlace } from '../base/files.ts'
import { toBytes } from '../base/names.ts'
import { ancestors, isWithin } from '../base/paths.ts'
import { quoted } from '../base/text.ts'

const LONGEST_NAME = 255

/** `name (restored-1).ext` beside `path`. */
function alternativeName(path: string, kind: Kind, attempt: number): string {
  const extension = kind === 'folder' || extname(path).length > 16 ? '' : extname(path)
  const ending = ` (restored-${attempt})${extension}`
  const stem = [...basename(path, extension)]
  while (toBytes(stem.join('') + ending).length > LONGEST_NAME) stem.pop()
  return join(dirname(path), stem.join('') + ending)
}

export function freeName(path: string, kind: Kind): string {
  let name = path
  for (let attempt = 1; inspect(name); attempt++) name = alternativeName(path, kind, attempt)
  return name
}

/**
 * The real place for something that was at `path`. A folder on the way that has become a file is bypassed under
 * another name. One that has become a link is followed only within `workspace`, since the agent may have planted it.
 */
export function placeFor(path: string, workspace: string): string {
  const place = realPlace(path)
  if (place !== path && !isWithin(realPath(workspace), place)) {
    throw new TrashError(`its folder is now a link that leads to ${quoted(dirname(place))}; remove the link first`)
  }
  for (const folder of ancestors(place)) {
    const stats = inspect(folder)
    if (!stats) continue
    if (stats.isDirectory()) break
    for (let attempt = 1; ; attempt++) {
      const beside = alternativeName(folder, 'folder', attempt)
      if (inspect(beside)?.isDirectory() !== false) return placeFor(beside + place.slice(folder.length), workspace)
    }
  }
  return place
}
