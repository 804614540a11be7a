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
import * as check from './checks.ts'
import { anyEdit, anyPath, type Edit } from './edits.ts'
import type { Model, Step } from './model.ts'

type Choice = TakeBack['onConflict']

// The agent and the user

async function script(model: Model, edits: Edit[]): Promise<void> {
  model.hasUnseenEdit = false
  const ended = await model.step('agent', async () => {
    const call = await model.project.start(hidden(':'))
    for (const edit of edits) model.edit(edit)
    return call.end()
  })
  check.assertAllKept(ended)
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
  return model.asUser(() => model.userLines.set(model.edit(edit), model.steps.length))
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
  'git stash -u': UNMERGED,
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

function wantedBy(model: Model, kind: 'undo' | 'rewind', first: Step, choice: Choice): check.Wanted {
  const later = model.eventsAfter(first)
  const calls = kind === 'rewind' ? model.steps.filter((step) => step.actor === 'agent' && later.includes(step)) : []
  const others = later.filter((event) => !calls.some((call) => call === event))
  return { steps: [first, ...calls], others, hasChoice: choice !== undefined }
}

/** It spares the user's later lines. Then it either does nothing when repeated, or is itself taken back exactly. */
async function takeBack(model: Model, kind: 'undo' | 'rewind', index: number, onConflict: Choice): Promise<void> {
  const target = stepAt(model.steps, index)
  if (!target) return
  const act = (): TakenBack => model.project[kind](target.id, { onConflict })
  const wanted = wantedBy(model, kind, target, onConflict)
  const before = model.now
  const result = await model.step('undo', act)
  check.assertExpectedOutcome(model, result, wanted)
  check.assertTakenBack(model, result, wanted, before)
  if (onConflict !== 'take') check.assertUserLinesSpared(model, target)
  if (result.step === undefined) return
  if (result.plan.repositories.length > 0) model.played.push('repository taken back')

  if (index % 2 === 1) await redoAndUndo(model)
  else if (!onConflict) assert.equal((await model.step('undo', act)).status, 'nothing')
}

/** Takes the newest step back, and then that undo. Nothing has come between, so both are exact. */
async function redoAndUndo(model: Model): Promise<void> {
  for (let round = 0; round < 2; round++) {
    const newest = model.steps.at(-1)
    assert.ok(newest)
    const { status } = await model.step('undo', () => model.project.undo(newest.id))
    assert.deepEqual(model.now, newest.before)
    // An undo that only brought back git's objects leaves nothing to redo.
    if (status === 'nothing') return
    assert.equal(status, 'done')
  }
}

/** The plan that was shown is the one that is applied, and it names all that changes. */
async function narrowedRewind(model: Model, index: number, path: string, onConflict: Choice): Promise<void> {
  const target = stepAt(model.steps, index)
  if (!target) return
  const { project, now: before } = model
  const options = { paths: [project.path(path)], onConflict }
  const shown = project.rewind(target.id, { ...options, dryRun: true })
  check.assertExpectedOutcome(model, shown, wantedBy(model, 'rewind', target, onConflict))
  const { fingerprint } = shown.plan
  const { status } = await model.step('undo', () => project.rewind(target.id, { ...options, fingerprint }))
  assert.equal(status, shown.status === 'planned' ? 'done' : shown.status)
  check.assertPlanNamesAllChanges(model, shown, before)
}

async function restore(model: Model, path: string): Promise<void> {
  model.turn()
  const { project, now: before } = model
  const { results } = await model.step('undo', () => {
    const results = project.restore([path])
    return { results, step: results.some(({ error }) => !error) ? project.log()[0]?.id : undefined }
  })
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
  move(35, takeBack, fc.constant('undo'), anyIndex, anyChoice),
  move(20, takeBack, fc.constant('rewind'), anyIndex, anyChoice),
  move(10, narrowedRewind, anyIndex, anyPath, anyChoice),
  move(10, restore, anyPath),
  move(5, rewindEverything, anyIndex),
  move(15, turn),
  move(3, upkeep),
]
export const KILL_MOVES = [move(80, killedRewind, fc.integer({ min: 1, max: 6 }))]
export const GIT_MOVES = [move(120, git, anyGitCommand), move(45, userGit, anyGitCommand)]
