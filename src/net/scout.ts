/** One scout's thread. For each sweep it notes the state of its share of the files, until it meets the sweep. */
import { lstatSync } from 'node:fs'
import { parentPort } from 'node:worker_threads'
import { raw } from '../base/names.ts'
import { Board, type Briefing, SEEN_FIELDS } from './protocol.ts'

function lookAhead({ paths, first, stride, board, seen }: Briefing, sweep: number): void {
  for (let index = 0, slot = first; index < paths.length; index++, slot += stride) {
    if (Atomics.load(board, Board.sweep) !== sweep || slot >= board[Board.reached]!) return
    try {
      const { ctimeMs, mtimeMs, size, ino, mode } = lstatSync(raw(paths[index]!))
      seen.set([ctimeMs, mtimeMs, size, ino, mode], slot * SEEN_FIELDS)
      Atomics.store(board, Board.stamps + slot, sweep)
    } catch {
      // With no stamp, the sweep looks for itself.
    }
  }
}

let briefing: Briefing

parentPort!.on('message', (message: Briefing | number) => {
  if (typeof message === 'number') lookAhead(briefing, message)
  else briefing = message
})
