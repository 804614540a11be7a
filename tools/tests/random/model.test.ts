// Random work by the agent and the user, with undos, rewinds and kills, against full copies of the workspace's state.
// The model, the moves and the checks are in model/.
import { REFTABLE } from '../../harness/git.ts'
import { runs } from '../../harness/runs.ts'
import { BESIDE_MOVES, FILE_MOVES, GIT_MOVES, KILL_MOVES, WORKTREE_MOVES } from './model/moves.ts'
import { linkedWorktree, modelTest, repository } from './model/play.ts'

modelTest('after any work, rewinding everything is exact and no undo loses an edit of the user [quick]', {
  moves: FILE_MOVES,
  length: runs(20, 5000),
  reaches: ['rewind back', 'rewind forward or again', 'partial undo'],
})

modelTest("beside other work, nobody else's change goes without a question [quick]", {
  moves: [...FILE_MOVES, ...BESIDE_MOVES],
  length: runs(10, 4000),
  reaches: [
    'rejected',
    'interrupted',
    'save during a call',
    'overlapping calls',
    ...(process.platform === 'linux' ? ['writing program'] : []),
  ],
})

modelTest('a rewind that is killed is finished or rolled back, and the work can go on [quick]', {
  moves: [...FILE_MOVES, ...KILL_MOVES],
  length: runs(15, 500),
  reaches: ['kill rolled back'],
})

modelTest('work with git goes back exactly too, and leaves the repository sound [quick]', {
  moves: [...FILE_MOVES, ...GIT_MOVES],
  setup: repository(),
  length: runs(6, 500),
  reaches: ['git step', 'repository taken back'],
})

for (const [where, setup, moves] of [
  ['in a linked worktree', linkedWorktree(), WORKTREE_MOVES],
  ['with reftable', repository(REFTABLE), GIT_MOVES],
  ['in a linked worktree with reftable', linkedWorktree(REFTABLE), WORKTREE_MOVES],
]) {
  modelTest(`so does work with git ${where}`, {
    moves: [...FILE_MOVES, ...moves],
    setup,
    length: runs(2, 200),
    reaches: ['git step'],
  })
}
