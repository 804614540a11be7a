/**
 * What can happen in a sequence. To add a move, write a function that takes the model and some drawn values, does the work
 * inside `model.step` or `model.asUser` and calls the checks. Then give it a weight in a table at the end of this file.
 */
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { posix } from 'node:path'
import * as fc from 'fast-check'
import type { TakeBack, TakenBack } from '../../../../src/undo/take-back.ts'
import { projectScript, withFault } from '../../../harness/project-script.ts'
import { hidden } from '../../../harness/project.ts'
import type { Output } from '../../../harness/shell.ts'
import * as beside from './beside.ts'
import * as check from './checks.ts'
import { anyEdit, anyPath, type Edit } from './edits.ts'
import * as journal from './journal.ts'
import type { Model, Step } from './model.ts'
import { assertDiskIsAsShown } from './plans.ts'

type Choice = TakeBack['onConflict']

// The agent and the user

async function script(model: Model, edits: Edit[]): Promise<void> {
  model.hasUnseenEdit = false
  const ended = await model.step('agent', async () => {
    const call = await model.project.start(hidden(':'))
    for (const edit of edits) model.editInCall(edit)
    return call.end()
  })
  check.assertAllKept(ended)
  check.assertAllSeen(model)
}

async function rm(model: Model, path: string): Promise<void> {
  const wasThere = model.kindAt(path) !== undefined
  const ended = await model.step('agent', () => model.project.run(`rm -r ${path}`))
  check.assertAllKept(ended)
  assert.deepEqual([ended.status, model.kindAt(path)], [wasThere ? 0 : 1, undefined], ended.stderr)
}

async function fileTool(model: Model, path: string): Promise<void> {
  const canHold = (folder: string): boolean =>
    folder === '.' || (model.kindAt(folder) ? model.kindAt(folder) === 'folder' : canHold(posix.dirname(folder)))
  const canWrite = model.kindAt(path) ? model.kindAt(path) === 'file' : canHold(posix.dirname(path))
  if (canWrite) check.assertAllKept(await model.step('agent', () => model.project.write(path, model.newLine())))
}

function userEdit(model: Model, edit: Edit): Promise<void> {
  return model.asUser(() => model.othersLines.add(model.edit(edit)))
}

/** A call of another session, between the first one's. */
async function secondSession(model: Model, edits: Edit[]): Promise<void> {
  model.hasUnseenEdit = false
  const ended = await model.step('other', async () => {
    const call = await model.project.start(hidden(':'), 'second')
    for (const edit of edits) model.othersLines.add(model.editInCall(edit))
    return call.end()
  })
  check.assertAllKept(ended)
}

function turn(model: Model): void {
  model.turn()
}

function upkeep(model: Model): void {
  model.project.upkeep()
}

// Git

const NEVER = /(?!)/
const UNMERGED = /unmerged|needs merge|resolve your current index/

/** Each command with what git says when it does not fit the repository's state. Any other failure is a sign of damage. */
const GIT_COMMANDS: Record<string, RegExp> = {
  'git add -A': NEVER,
  'git add -A && git commit -qm c': /nothing to commit/,
  'git commit -qam c --amend': /would make\sit empty/,
  'git reset -q --hard': NEVER,
  'git reset -q --hard HEAD~': /unknown revision/,
  'git clean -qfd': NEVER,
  'git stash -u': /beyond a symbolic link/,
  'git stash pop': /No stash entries|stash entry is kept/,
  'git switch -qc topic': /already exists/,
  'git switch -q main': /would be overwritten|would lose untracked/,
  'git branch -qD topic': /not found|checked out at|used by worktree/,
  'git tag -f v': NEVER,
  'git gc -q --prune=now': NEVER,
}

function assertGitWorked(command: string, { status, stdout, stderr }: Output): void {
  const said = stdout + stderr
  assert.ok(status === 0 || GIT_COMMANDS[command]?.test(said) || UNMERGED.test(said), `${command}: ${said}`)
}

async function git(model: Model, command: string): Promise<void> {
  model.turn()
  const ended = await model.step('agent', () => model.project.run(command))
  assertGitWorked(command, ended)
  check.assertAllKept(ended)
  if (ended.step !== undefined) model.played.push('git step')
}

function userGit(model: Model, command: string): Promise<void> {
  return model.asUser(async () => assertGitWorked(command, await model.project.bash(command)))
}

// Taking back

/** Counts from the newest, and wraps around. With no steps yet there is none, and the move is left out. */
const stepAt = (steps: Step[], index: number): Step | undefined => steps.at(-1 - (index % steps.length))

/** The second session's steps are never asked for, so its work is always someone else's. */
const ownSteps = (model: Model): Step[] => model.steps.filter(({ actor }) => actor !== 'other')

type Operation = 'undo' | 'redo' | 'rewind'

function wantedBy(model: Model, kind: Operation, first: Step, choice: Choice): check.Wanted {
  const later = model.eventsAfter(first)
  const calls = kind === 'rewind' ? model.steps.filter((step) => step.actor === 'agent' && later.includes(step)) : []
  // Bringing changes back can meet anything that has happened since they were made.
  const goesForward =
    kind === 'redo' || model.steps.some((step) => step.actor === 'undo' && (step === first || later.includes(step)))
  const others = (goesForward ? model.events : later).filter((event) => event !== first && !calls.some((call) => call === event))
  return { steps: [first, ...calls], others, hasChoice: choice !== undefined }
}

/** Shows a plan, and applies that very plan. */
async function showAndApply(model: Model, kind: Operation, point: Step, options: Partial<TakeBack>): Promise<TakenBack> {
  const { project, now: before } = model
  const target = kind === 'redo' ? { kind, steps: [point.id] } : { kind, step: point.id }
  const shown = project.undo(point.id, { ...options, target, dryRun: true, withDiffs: true })
  const wanted = wantedBy(model, kind, point, options.onConflict)
  // The part that stays can be in the way of the rest.
  check.assertExpectedOutcome(model, shown, (options.paths ?? options.except) ? { ...wanted, others: model.events } : wanted)
  const result = await model.step('undo', () =>
    project.undo(point.id, { ...options, target, fingerprint: shown.plan.fingerprint }),
  )
  assert.equal(result.status, shown.status === 'planned' ? 'done' : shown.status)
  if (result.status === 'done') assertDiskIsAsShown(model, shown.plan, before)
  if (options.onConflict !== 'take') check.assertOthersLinesSpared(model)
  const followsChoice = point.actor === 'undo' && model.steps.some(({ actor, isForeign }) => actor === 'undo' && isForeign)
  model.markNewest(result.status === 'done' && (result.plan.conflicts.length > 0 || followsChoice))
  return result
}

function noteAsked(model: Model, kind: Operation, point: Step): void {
  for (const step of kind === 'rewind' || point.actor === 'undo' ? model.steps.slice(0, -1) : [point]) step.mayBeUndone = true
}

/** Afterwards it either does nothing when repeated, or is itself taken back exactly. */
async function takeBack(model: Model, kind: Operation, index: number, onConflict: Choice): Promise<void> {
  const point = stepAt(ownSteps(model), index)
  if (!point) return
  const wanted = wantedBy(model, kind, point, onConflict)
  const before = model.now
  const result = await showAndApply(model, kind, point, { onConflict })
  if (kind !== 'redo') check.assertTakenBack(model, result, wanted, before)
  if (kind === 'rewind') check.assertRewound(model, result, point)
  if (result.step === undefined) return
  noteAsked(model, kind, point)
  if (result.plan.repositories.length > 0) model.played.push('repository taken back')

  if (index % 2 === 1) await redoAndUndo(model)
  else if (!onConflict) assert.equal((await showAndApply(model, kind, point, {})).status, 'nothing')
}

/** Takes the newest step back, and then that undo. Nothing has come between, so both are exact. */
async function redoAndUndo(model: Model): Promise<void> {
  for (let round = 0; round < 2; round++) {
    const newest = model.steps.at(-1)
    assert.ok(newest)
    const { status } = await model.step('undo', () => model.project.undo(newest.id))
    assert.deepEqual(model.now, newest.before)
    model.markNewest(newest.isForeign)
    newest.mayBeUndone = true
    // An undo that only brought back git's objects leaves nothing to redo.
    if (status === 'nothing') return
    assert.equal(status, 'done')
  }
}

/** Only one path goes back, or all but that one. */
async function inPart(
  model: Model,
  kind: Operation,
  index: number,
  how: 'paths' | 'except',
  path: string,
  onConflict: Choice,
): Promise<void> {
  const point = stepAt(ownSteps(model), index)
  if (!point) return
  const { status } = await showAndApply(model, kind, point, { [how]: [model.project.path(path)], onConflict })
  if (status !== 'done') return
  noteAsked(model, kind, point)
  model.played.push('partial undo')
}

async function restore(model: Model, path: string): Promise<void> {
  model.turn()
  const { project, now: before } = model
  const { results } = await model.step('undo', () => {
    const results = project.restore([path])
    return { results, step: results.some(({ error }) => !error) ? project.log()[0]?.id : undefined }
  })
  model.markNewest(true)
  check.assertRestored(model, path, results, before)
}

/** The steps for which the model knows what rewinding everything gives. */
const exactPoints = (model: Model): Step[] => model.steps.filter(({ followsUnseenEdit }) => !followsUnseenEdit)

/** With -1 it goes to the oldest point. */
export async function rewindEverything(model: Model, index: number): Promise<void> {
  const target = stepAt(exactPoints(model), index)
  if (!target) return
  model.hasUnseenEdit = false
  const { status } = await model.step('undo', () => model.project.rewind(target.id, { everything: true }))
  assert.match(status, /^(done|nothing)$/)
  assert.deepEqual(model.now, target.before)
  model.markNewest(true)
  noteAsked(model, 'rewind', target)
}

/** Another process rewinds everything, and is killed at its nth file call. The next one finishes that or rolls it back. */
async function killedRewind(model: Model, nth: number): Promise<void> {
  const [target] = exactPoints(model)
  if (!target) return
  model.turn()
  const { project, now: before } = model
  const work = `console.log('started'); console.log(project.rewind(${target.id}, { everything: true }).status)`
  const { step, wasKilled } = await model.step('undo', () => {
    const previous = project.log()[0]?.id
    const env = { ...process.env, ...withFault(`kill,*,${nth},/project/`) }
    const child = spawnSync(process.execPath, projectScript({ root: project.root }, work), { env, encoding: 'utf8' })
    // Windows has no signals. There a killed process exits with 1.
    const wasKilled = process.platform === 'win32' ? child.status === 1 : child.signal === 'SIGKILL'
    assert.equal(child.stderr, '')
    assert.match(child.stdout, wasKilled ? /^started\n$/ : /^started\n(done|nothing)\n$/)
    assert.ok(wasKilled || child.status === 0, `it ended with ${child.signal ?? child.status}`)
    project.list()
    const newest = project.log()[0]?.id
    return { step: newest === previous ? undefined : newest, wasKilled }
  })
  assert.deepEqual(model.now, wasKilled && step === undefined ? before : target.before)
  model.markNewest(true)
  if (step !== undefined) noteAsked(model, 'rewind', target)
  if (wasKilled) model.played.push(step === undefined ? 'kill rolled back' : 'kill finished')
}

// The tables

/** A move with its drawn values. A failing sequence is printed as these calls. */
export interface Move {
  play(model: Model): unknown
  toString(): string
}

function move<Values extends unknown[]>(
  weight: number,
  play: (model: Model, ...values: Values) => unknown,
  ...values: { [At in keyof Values]: fc.Arbitrary<Values[At]> }
): fc.WeightedArbitrary<Move> {
  const withValues = (drawn: Values): Move => ({
    play: (model) => play(model, ...drawn),
    toString: () => `${play.name}(${fc.stringify(drawn).slice(1, -1)})`,
  })
  return { weight, arbitrary: fc.tuple<Values>(...values).map(withValues) }
}

const anyIndex = fc.nat(20)
const anyChoice = fc.constantFrom<Choice>(undefined, undefined, 'keep', 'both', 'take')
const anyGitCommand = fc.constantFrom(...Object.keys(GIT_COMMANDS))

export const FILE_MOVES = [
  move(60, script, fc.array(anyEdit, { minLength: 1, maxLength: 4 })),
  move(15, rm, anyPath),
  move(15, fileTool, anyPath),
  move(50, userEdit, anyEdit),
  move(12, secondSession, fc.array(anyEdit, { minLength: 1, maxLength: 2 })),
  move(35, takeBack, fc.constant('undo'), anyIndex, anyChoice),
  move(35, takeBack, fc.constant('rewind'), anyIndex, anyChoice),
  move(8, takeBack, fc.constant('redo'), anyIndex, anyChoice),
  move(20, inPart, fc.constantFrom('undo', 'rewind'), anyIndex, fc.constantFrom('paths', 'except'), anyPath, anyChoice),
  move(10, restore, anyPath),
  move(5, rewindEverything, anyIndex),
  move(15, turn),
  move(3, upkeep),
]
const someEdits = fc.array(anyEdit, { minLength: 1, maxLength: 2 })
export const BESIDE_MOVES = [
  move(40, beside.stoppedCall, fc.constantFrom('rejected', 'interrupted'), someEdits, someEdits),
  move(30, beside.saveDuringCall, fc.constantFrom('a', 'b'), beside.anySave),
  move(25, beside.overlappingCalls, anyEdit, anyEdit, fc.boolean()),
  // Who holds a file open is known only there.
  move(process.platform === 'linux' ? 15 : 0, beside.besideProgram, someEdits),
]
const anyActor = fc.constantFrom('agent', 'user')
const anyFinder = fc.constantFrom('sweep', 'sweep', 'turn', 'another process')
export const JOURNAL_MOVES = [
  move(8, journal.overflow, anyActor, anyPath, anyPath, anyPath),
  move(8, journal.lostWatches, anyActor, someEdits),
  move(40, journal.burst, anyActor, fc.array(anyPath, { minLength: 1, maxLength: 4 })),
  move(35, journal.silentWrite, anyActor, fc.constantFrom('mmap', 'a new hard link'), anyPath, anyFinder),
  move(12, journal.outsideLink, anyActor, anyPath),
  move(15, journal.sweep),
]
export const KILL_MOVES = [move(80, killedRewind, fc.integer({ min: 1, max: 6 }))]
export const GIT_MOVES = [move(120, git, anyGitCommand), move(45, userGit, anyGitCommand)]
/** A tag or a branch that the user changes in a shared repository is not the workspace's, so no rewind takes it back. */
const anyOwnGitCommand = anyGitCommand.filter((command) => !/^git (tag|branch)/.test(command))
export const WORKTREE_MOVES = [move(120, git, anyGitCommand), move(45, userGit, anyOwnGitCommand)]
