/** Makes a test of random sequences of moves. */
import assert from 'node:assert/strict'
import { mkdtempSync, rmSync } from 'node:fs'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { openDebugLog } from '../../../../src/base/debug-log.ts'
import { NEW_GIT, REFTABLE, takeNewGit } from '../../../harness/git.ts'
import { HAS_JOURNAL } from '../../../harness/journal.ts'
import { Project, type ProjectOptions } from '../../../harness/project.ts'
import type { runs } from '../../../harness/runs.ts'
import { QUICK_DISK, scratch } from '../../../harness/scratch.ts'
import { assertPurges, assertSound } from './checks.ts'
import { FILES } from './edits.ts'
import { Model } from './model.ts'
import { type Move, rewindEverything } from './moves.ts'

const COMMITS = 'git add -A && git commit -qm 1 && git commit -qm 2 --allow-empty'
export const repository = (options: string = ''): string => `git init -qb main ${options} && ${COMMITS}`
/** The workspace has files already, and git adds a worktree only in an empty folder. */
export const linkedWorktree = (
  options: string = '',
): string => `git init -qb other ${options} ../main && git -C ../main commit -qm 0 --allow-empty &&
  git -C ../main worktree add -q ../new -b main && mv ../new/.git . && git worktree repair && ${COMMITS}`
const base = scratch(QUICK_DISK)

/** Returns what the model saw being played. */
async function play(sequence: Move[], setup: string, journal: ProjectOptions['journal']): Promise<string[]> {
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

interface Game {
  moves: fc.WeightedArbitrary<Move>[]
  /** A bash command that runs first. */
  setup?: string
  journal?: ProjectOptions['journal']
  length: ReturnType<typeof runs>
  /** What the sequences must get to, since a move that does not fit is left out in silence. */
  reaches?: string[]
}

export function modelTest(title: string, { moves, setup = '', journal, length, reaches = [] }: Game): void {
  const isReftable = setup.includes(REFTABLE)
  void test(title, isReftable ? NEW_GIT : journal ? HAS_JOURNAL : {}, async (t) => {
    if (isReftable) takeNewGit(t)
    const played: string[] = []
    const sequences = fc.array(fc.oneof(...moves), { minLength: 3, maxLength: 12, size: 'max' })
    const property = fc.asyncProperty(sequences, async (sequence) => void played.push(...(await play(sequence, setup, journal))))
    await fc.assert(property, length)
    for (const [what, times] of Map.groupBy(played, String)) t.diagnostic(`${what}: ${times.length}`)
    if (process.env.TEST_TIER === 'quick') return
    for (const what of reaches) assert.ok(played.includes(what), `no sequence got to "${what}"`)
  })
}
