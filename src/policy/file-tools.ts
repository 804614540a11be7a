import { TrashError } from '../base/errors.ts'
import { realPath, realPlace } from '../base/files.ts'
import type { Policy } from './policy.ts'
import { reachesTrash } from './protected.ts'

/** What is at stake when a file tool writes `paths`. It may replace a link or go through it. @throws TrashError if it must not. */
export function filesToKeep(paths: string[], policy: Policy): string[] {
  const places = [...new Set(paths.flatMap((path) => [realPlace(path), realPath(path)]))]
  const path = places.find((place) => reachesTrash({ place, depth: 'file' }, policy))
  if (path !== undefined) throw new TrashError('not-changeable', { path }, new TrashError('in-the-trash'))
  return places.filter((place) => !policy.unprotected.holds(place))
}
