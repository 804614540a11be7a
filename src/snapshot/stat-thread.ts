/** One stat thread. For each scan it notes the state of its share of the files, until it meets the scan. */
import { lstatSync } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { raw } from '../base/names.ts'
import { Control, SEEN_FIELDS, type Share } from './stat-threads.ts'

function lookAt(path: string, place: number, { control, seen }: Share, scan: number): void {
  try {
    const { ctimeMs, mtimeMs, size, ino, mode, nlink } = lstatSync(raw(path))
    const at = place * SEEN_FIELDS
    seen[at] = ctimeMs
    seen[at + 1] = mtimeMs
    seen[at + 2] = size
    seen[at + 3] = ino
    seen[at + 4] = mode
    seen[at + 5] = nlink
    Atomics.store(control, Control.stamps + place, scan)
  } catch {
    // The file is gone or unreadable. It gets no stamp, so the scan looks at it itself.
  }
}

function lookAhead(share: Share, scan: number): void {
  const { runs, control } = share
  for (const { first, prefix, names } of runs) {
    if (Atomics.load(control, Control.scan) !== scan || first >= Atomics.load(control, Control.reached)) return
    names.split('/').forEach((name, at) => lookAt(prefix + name, first + at, share, scan))
  }
}

let share: Share
parentPort?.on('message', (message: Share | number) => {
  if (typeof message === 'number') lookAhead(share, message)
  else if (message.scan === undefined) share = message
  else lookAhead(message, message.scan)
})
