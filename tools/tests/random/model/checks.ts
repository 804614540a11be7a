/** The rules that the product must keep. An operation may fail, conflict or do nothing only where a rule here expects it. */
import assert from 'node:assert/strict'
import { existsSync, readFileSync } from 'node:fs'
import { isDeepStrictEqual } from 'node:util'
import { debugLogIn } from '../../../../src/base/debug-log.ts'
import { countUnchecked } from '../../../../src/store/unchecked.ts'
import type { PlanConflict } from '../../../../src/undo/plan.ts'
import type { TakenBack } from '../../../../src/undo/take-back.ts'
import type { RestoreResult } from '../../../../src/views/results.ts'
import { unseenIn } from '../../../harness/journal.ts'
import type { Ended } from '../../../harness/project.ts'
import { contents, snapshot } from '../../../harness/scratch.ts'
import { changedPaths, type Event, type Model, type State, type Step } from './model.ts'

/** Case is ignored, because `a` and `A` are one file on Windows and macOS. */
const holds = (folder: string, path: string): boolean => `${path}/`.toLowerCase().startsWith(`${folder}/`.toLowerCase())

/** Whether one of the events changed `path`, something in it or a folder around it. */
const touches = (events: Event[], path: string): boolean =>
  events.flatMap(changedPaths).some((changed) => holds(changed, path) || holds(path, changed))

/** There is room for everything here, so the agent is never told that something was not kept or not recorded. */
export function assertAllKept({ note }: Ended): void {
  assert.match(note, /^((Kept in the trash|Git:) .*\n?)*$/)
}

/** A call has just ended. However quick its scan was, the snapshot is as the disk. */
export function assertAllSeen(model: Model): void {
  if (!model.project.engine.journal) return
  if (countUnchecked(model.project.history) > 0) model.played.push('quick scan')
  assert.deepEqual(unseenIn(model.project), [])
}

/** What an undo or a rewind was asked for, in the model's terms. */
export interface Wanted {
  /** The steps that are to be taken back, oldest first. */
  steps: [Step, ...Step[]]
  /** All else that has happened since the first of them. */
  others: Event[]
  hasChoice: boolean
}

/** Only other work at the same place makes a conflict, and only a conflict without a choice stops a plan. */
export function assertExpectedOutcome(model: Model, { status, plan }: TakenBack, { others, hasChoice }: Wanted): void {
  const { conflicts } = plan
  // One conflict can cause more: a file that cannot be renamed back is in the way of the one that had its name.
  // An uncertain change is asked about under the name that its file has now.
  const isByOthers = ({ path, cause }: PlanConflict): boolean =>
    cause === 'uncertain' ? others.some(({ actor }) => actor === 'user') : touches(others, model.nameOf(path))
  const isExplained = conflicts.length === 0 || conflicts.some(isByOthers)
  assert.ok(isExplained, `no other work explains the conflicts ${JSON.stringify(conflicts)}`)
  assert.deepEqual(
    conflicts.filter(({ cause }) => cause === 'missing'),
    [],
  )
  assert.deepEqual(plan.limits, [])
  // An answer about whose change it is may be remembered from an earlier plan.
  const open = conflicts.filter(({ cause, choice }) => cause !== 'uncertain' || choice !== 'keep' || !model.hasKept)
  model.hasKept ||= hasChoice
  assert.match(status, open.length > 0 && !hasChoice ? /^conflict$/ : /^(done|planned|nothing)$/)
}

/** Where no other work is in the way, the steps' paths are again as before. So "nothing to change" has to be true. */
export function assertTakenBack(model: Model, { status, plan }: TakenBack, { steps, others }: Wanted, from: State): void {
  if (status === 'conflict') return assert.deepEqual(model.now, from)
  if (steps.some(({ mayBeUndone }) => mayBeUndone) || plan.conflicts.some(({ cause }) => cause === 'uncertain')) return
  const [first] = steps
  const paths = steps.flatMap(changedPaths)
  const isUndisturbed = !paths.some((path) => touches(others, path))
  if (isUndisturbed) {
    const at = (state: State): unknown[] => paths.map((path) => [path, state[path]])
    assert.deepEqual(at(model.now), at(first.before), `not taken back, with the status ${status}`)
  }
  if (steps.length === 1 && isDeepStrictEqual(from, first.after) && plan.conflicts.length === 0) {
    assert.deepEqual(model.now, first.before)
  }
}

/** Without `take`, nobody else's line goes. */
export function assertOthersLinesSpared(model: Model): void {
  assert.deepEqual(
    [...model.othersLines].filter((line) => model.countOf(line) === 0),
    [],
    "someone else's lines were lost",
  )
}

/** Where only the session and its undos have been at work, a rewind gives the state of that point, from either side. */
export function assertRewound(model: Model, { plan }: TakenBack, point: Step): void {
  if (
    point.actor !== 'agent' ||
    plan.conflicts.length > 0 ||
    [point, ...model.eventsAfter(point)].some(({ isForeign }) => isForeign)
  ) {
    return
  }
  // A file that came back into a deleted folder has had that folder made for it.
  const isLeftOver = (path: string): boolean =>
    model.kindAt(path) === 'folder' &&
    point.before[path] === undefined &&
    model.steps.some(({ actor, before, after }) => actor === 'undo' && path in after && !(path in before))
  assert.deepEqual(
    Object.fromEntries(Object.entries(model.now).filter(([path]) => !isLeftOver(path))),
    point.before,
    'not as at that point',
  )
  model.played.push(point.mayBeUndone ? 'rewind forward or again' : 'rewind back')
}

/** A restore only adds. It fails only where nothing was lost, the version is back already, or a link is in the way. */
export function assertRestored(model: Model, path: string, results: RestoreResult[], before: State): void {
  const changed = changedPaths({ before, after: model.now })
  assert.deepEqual(
    changed.filter((each) => each !== '.git' && each in before),
    [],
  )
  assert.notDeepEqual(results, [])
  const lastChange = model.events.findLast((event) => event.after !== model.now && touches([event], path))
  const lostLine = lastChange?.actor === 'agent' && /line \d+;/.exec(lastChange.before[path] ?? '')?.[0]
  // A file that the agent only renamed may have lost the line to an undo since.
  const wasLost = lostLine && ![lastChange.after, before].some((state) => Object.values(state).join().includes(lostLine))
  for (const { restoredTo = '', error } of results) {
    if (error === undefined) assert.ok(model.kindAt(restoredTo), `nothing was restored to "${restoredTo}"`)
    else if (error.includes('now a link')) assert.ok(Object.keys(before).some((each) => model.kindAt(each) === 'link'))
    else if (wasLost) assert.fail(`the agent destroyed ${path}, but ${error}`)
    else assert.match(error, /^nothing is kept at or under this path|^"[^"]*" already is that version/)
  }
}

/** The store is whole, no draft is left in the workspace, and the product has survived no failure in silence. */
export function assertSound({ project, now }: Model): void {
  assert.deepEqual(project.verify().damage, [])
  assert.deepEqual(
    Object.keys(snapshot(project.workspace)).filter((path) => path.includes('.safety-trash')),
    [],
  )
  if (now['.git'] !== undefined) assert.match(now['.git'], /\[0\]\n\[0\]\n$/, 'git status or git fsck has a complaint')
  const log = debugLogIn(project.storeHome)
  assert.equal(existsSync(log) ? readFileSync(log, 'utf8') : '', '')
}

/** After a purge the store has no line that the workspace has not. */
export function assertPurges(model: Model): void {
  const { project } = model
  model.turn()
  assert.deepEqual(project.purge().errors, [])
  const textIn = (folder: string): string => Object.values(contents(folder)).join('')
  const present = textIn(project.workspace)
  const stored = textIn(project.storeHome).match(/line \d+;/g) ?? []
  assert.deepEqual(
    stored.filter((line) => !present.includes(line)),
    [],
  )
}
