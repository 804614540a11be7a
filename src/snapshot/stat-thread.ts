/** One stat thread. For each scan it notes the state of its share of the files, until it meets the scan. */
import { lstatSync } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { raw } from '../base/names.ts'
import { Control, SEEN_FIELDS, type Share } from './stat-share.ts'

function lookAhead({ paths, first, stride, control, seen }: Share, scan: number): void {
  for (let index = 0, place = first; index < paths.length; index++, place += stride) {
    if (Atomics.load(control, Control.scan) !== scan || place >= control[Control.reached]!) return
    try {
      const { ctimeMs, mtimeMs, size, ino, mode } = lstatSync(raw(paths[index]!))
      seen.set([ctimeMs, mtimeMs, size, ino, mode], place * SEEN_FIELDS)
      Atomics.store(control, Control.stamps + place, scan)
    } catch {
      // With no stamp, the scan looks for itself.
    }
  }
}

let share: Share
parentPort!.on('message', (message: Share | number) => {
  if (typeof message === 'number') lookAhead(share, message)
  else share = message
})
