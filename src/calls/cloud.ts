/** A file that is only in the cloud cannot go to the trash. Moving it would download it, or keep a name with no bytes behind it. */
import { TrashError } from '../base/errors.ts'
import { isAllDownloaded } from '../base/tree.ts'
import type { History } from '../store/history.ts'

/** For what the plugin itself is about to remove. @throws TrashError if such a file is at or under `path`. */
export function assertDownloaded({ monitor }: History, path: string): void {
  if (isAllDownloaded(path, monitor)) return
  throw new TrashError('not-changeable', { path }, new TrashError('only-in-cloud'))
}
