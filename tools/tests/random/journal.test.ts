// The work of model.test.ts, with the journal on.
import { runs } from '../../harness/runs.ts'
import { BESIDE_MOVES, FILE_MOVES, GIT_MOVES, JOURNAL_MOVES, KILL_MOVES, WORKTREE_MOVES } from './model/moves.ts'
import { linkedWorktree, modelTest, repository } from './model/play.ts'

const journal = { pauseMs: 0 }

modelTest('the journal misses no change, and gives what it finds late to the right step [quick]', {
  moves: [...FILE_MOVES, ...JOURNAL_MOVES],
  journal,
  length: runs(60, 1000),
  reaches: ['quick scan', 'overflow', 'lost watches', 'burst', 'mmap found late', 'a new hard link found late', 'outside link'],
})

for (const [when, options] of Object.entries({
  'beside other work': { moves: [...FILE_MOVES, ...JOURNAL_MOVES, ...BESIDE_MOVES], length: runs(5, 300) },
  'as watches run out and come back': {
    moves: [...FILE_MOVES, ...JOURNAL_MOVES],
    journal: { ...journal, mostWatches: 6 },
    length: runs(6, 150),
  },
  'after a kill': { moves: [...FILE_MOVES, ...JOURNAL_MOVES, ...KILL_MOVES], length: runs(6, 50) },
  'with git': { moves: [...FILE_MOVES, ...JOURNAL_MOVES, ...GIT_MOVES], setup: repository(), length: runs(3, 100) },
  'in a linked worktree': { moves: [...FILE_MOVES, ...WORKTREE_MOVES], setup: linkedWorktree(), length: runs(5, 50) },
})) {
  modelTest(`nor does the journal miss one ${when}`, { journal, ...options, reaches: ['quick scan'] })
}
