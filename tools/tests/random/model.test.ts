// Random work by the agent and the user, with undos, rewinds and kills, against full copies of the workspace's state.
// The model, the moves and the checks are in model/.
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { openDebugLog } from '../../../src/base/debug-log.ts'
import { NEW_GIT, REFTABLE, takeNewGit } from '../../harness/git.ts'
import { HAS_JOURNAL } from '../../harness/journal.ts'
import { Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { QUICK_DISK, scratch } from '../../harness/scratch.ts'
import { assertPurges, assertSound } from './model/checks.ts'
import { FILES } from './model/edits.ts'
import { Model } from './model/model.ts'
import {
  BESIDE_MOVES,
  FILE_MOVES,
  GIT_MOVES,
  JOURNAL_MOVES,
  KILL_MOVES,
  rewindEverything,
  WORKTREE_MOVES,
} from './model/moves.ts'

const COMMITS = 'git add -A && git commit -qm 1 && git commit -qm 2 --allow-empty'
const repository = (options = '') => `git init -qb main ${options} && ${COMMITS}`
/** The workspace has files already, and git adds a worktree only in an empty folder. */
const linkedWorktree = (options = '') => `git init -qb other ${options} ../main && git -C ../main commit -qm 0 --allow-empty &&
  git -C ../main worktree add -q ../new -b main && mv ../new/.git . && git worktree repair && ${COMMITS}`
const base = scratch(QUICK_DISK)

/** Returns what the model saw being played. */
async function play(sequence, setup, journal) {
  const project = new Project({ root: mkdtempSync(`${base}/`), files: FILES, journal })
  openDebugLog(project.storeHome)
  try {
    if (setup) assert.equal((await project.bash(setup)).status, 0)
    const model = new Model(project)
    model.turn()
    // The first scan asks for the watches, and they count from the second on.
    if (journal) model.turn()
    for (const move of sequence) {
      await move.play(model)
      for (const line of model.othersLines) if (model.countOf(line) !== 1) model.othersLines.delete(line)
    }
    await rewindEverything(model, -1)
    assertSound(model)
    assertPurges(model)
    return model.played
  } finally {
    project.close()
    rmSync(project.root, { recursive: true })
  }
}

/** `reaches` names what the sequences must get to, since a move that does not fit is left out in silence. */
function modelTest(title, { moves, setup = '', journal = undefined, length, reaches = [] }) {
  const isReftable = setup.includes(REFTABLE)
  test(title, isReftable ? NEW_GIT : journal ? HAS_JOURNAL : {}, async (t) => {
    if (isReftable) takeNewGit(t)
    const played = []
    const sequences = fc.array(fc.oneof(...moves), { minLength: 3, maxLength: 12, size: 'max' })
    const property = fc.asyncProperty(sequences, async (sequence) => void played.push(...(await play(sequence, setup, journal))))
    await fc.assert(property, length)
    for (const [what, times] of Map.groupBy(played, String)) t.diagnostic(`${what}: ${times.length}`)
    if (process.env.TEST_TIER === 'quick') return
    for (const what of reaches) assert.ok(played.includes(what), `no sequence got to "${what}"`)
  })
}

modelTest('after any work, rewinding everything is exact and no undo loses an edit of the user [quick]', {
  moves: FILE_MOVES,
  length: runs(40, 5000),
  reaches: ['rewind back', 'rewind forward or again', 'partial undo'],
})

modelTest("beside other work, nobody else's change goes without a question [quick]", {
  moves: [...FILE_MOVES, ...BESIDE_MOVES],
  length: runs(20, 4000),
  reaches: ['rejected', 'interrupted', 'save during a call', 'overlapping calls', 'writing program'],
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
