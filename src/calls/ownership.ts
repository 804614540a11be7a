/**
 * Whose change is it? People save files, servers write logs and other agents work while a call is open. So each change
 * that a scan finds is put to one kind of evidence after another, until one of them decides it.
 */
import { Trees } from '../base/paths.ts'
import { addChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { type Lease, saveLease } from '../store/leases.ts'
import { type ChangeGroup, gapOf, pathBefore } from '../store/model.ts'
import { addStep } from '../store/steps.ts'
import { isInGit } from '../store/unit-paths.ts'
import { isInUncoveredFolder } from '../units/compare.ts'
import { hasDetached } from './detached.ts'
import type { Engine } from './engine.ts'
import { firstOf, type Found, foundIn, type Judge, mayWriteAnything, OUTSIDE, type Owner } from './evidence/found.ts'
import { byGit } from './evidence/git.ts'
import { byFolder, byNameAround, byOwnName, byScript, namedByCall } from './evidence/names.ts'
import { byPlace } from './evidence/place.ts'
import { byEditor, byHabit, byOpenFile } from './evidence/programs.ts'
import { savesAmong } from './evidence/saves.ts'
import { isLong, isTooLateFor, placeInTime } from './evidence/time.ts'
import { withProgress } from './progress.ts'

/** Nobody rejects or interrupts a call and changes a file so soon, so a quick call is spared reading its transcript. */
const QUICK_MS = 1000

/** Writes each group into the step of its owner among `leases`, which come oldest first. The scan began at `now`. */
export function attribute(engine: Engine, groups: ChangeGroup[], leases: Lease[], now: number): void {
  const { history } = engine
  const newestFirst = leases
    .toReversed()
    .map((lease) => (now - (lease.call.time ?? now) > QUICK_MS ? withProgress(lease) : lease))
  const { undos = [], calls = [] } = Object.groupBy(newestFirst, ({ call }) => (call.reversal ? 'undos' : 'calls'))
  const owners = new Map<ChangeGroup, Owner>()
  // An undo holds the lock while it writes, and has named all that it writes.
  for (const lease of undos) {
    const isNamed = namedByCall(lease.call)
    for (const group of groups) if (isNamed(group.changes[0]!)) owners.set(group, { lease })
  }
  const others = calls.length > 0 ? groups.filter((group) => !owners.has(group)) : []
  for (const [found, owner] of ownersOf(engine, foundIn(others, engine.snapshot), calls, now)) {
    for (const group of found.groups) owners.set(group, owner)
  }

  const namedInGit = new Trees(leases.flatMap(({ call }) => call.named.map(({ path }) => path).filter(isInGit)))
  const job = calls.find(runsInBackground)
  const byStep = Map.groupBy(groups, (group) => {
    const { lease, isElsewhere } = owners.get(group) ?? OUTSIDE
    return lease ?? (job && !isElsewhere ? 'job' : 'outside')
  })
  for (const [whose, own] of byStep) {
    const listed = own.map((group): ChangeGroup => {
      const reason = isGitsOwnWork(pathBefore(group.changes[0]!), namedInGit) ? undefined : group.reason
      return { changes: group.changes, reason, doubt: owners.get(group)?.doubt }
    })
    if (typeof whose === 'object') addToCall(history, whose, listed)
    else addOutside(history, listed, whose === 'job' ? job : undefined)
  }
}

/** What is left out is outside. Evidence is gathered only while there are changes that it could decide. */
function ownersOf({ history, snapshot }: Engine, all: Found[], leases: Lease[], now: number): Map<Found, Owner> {
  const owners = new Map<Found, Owner>()
  placeInTime(all, leases, snapshot)
  let left = all.filter((found) => found.leases.length > 0)
  const consult = (gather: () => Judge): void => {
    if (left.length === 0) return
    const judge = gather()
    left = left.filter((found) => {
      const owner = judge(found)
      if (owner) owners.set(found, owner.lease && isTooLateFor(owner.lease, found) ? { ...owner, doubt: 'save' } : owner)
      return !owner
    })
  }
  consult(() => byOwnName(leases))
  consult(() => byPlace(history, leases))
  consult(() => byNameAround(leases, all))
  consult(() => byCompleteClaims(history))
  consult(() => byScript(leases))
  consult(() => byGit)
  consult(() => byEditor)
  consult(() => byOpenFile(left))
  consult(() => byHabit(history, left))
  // A formatter names its folder, but not the log that a server writes there. So this comes after the programs.
  consult(() => byFolder(history))
  consult(() => byOpenCall(history, left, all, now))
  return owners
}

/** A command that is known to write only what it names owns nothing else, and neither does a job. */
function byCompleteClaims(history: History): Judge {
  const inFolder = byFolder(history)
  return (found) => (found.leases.some(mayWriteAnything) ? undefined : (inFolder(found) ?? OUTSIDE))
}

/** The rest is the open call's. It is uncertain if another call was open too, or if it looks like a person's save. */
function byOpenCall(history: History, rest: Found[], all: Found[], now: number): Judge {
  const openCallOf = ({ leases }: Found): Owner | undefined => firstOf(leases.filter(mayWriteAnything))
  const mayBeSave = (found: Found): boolean => {
    const { lease, doubt } = openCallOf(found) ?? OUTSIDE
    return lease !== undefined && !doubt && isLong(lease.call, now)
  }
  const saves = savesAmong(history, rest.filter(mayBeSave), all)
  return (found) => (saves.has(found) ? { ...openCallOf(found), doubt: 'save' } : openCallOf(found))
}

const runsInBackground = ({ state, call }: Lease): boolean =>
  (state === 'job' || call.runsOn === true) && !call.claims?.isComplete

/** Git rewrites its own files all the time. They are versioned like any others, but make no entries. */
const isGitsOwnWork = (path: string, named: Trees): boolean =>
  isInGit(path) && !named.holds(path) && !/\.git[/\\]hooks\b/.test(path)

/** Until the call ends, its step is an outside one. */
export function addToCall(history: History, lease: Lease, groups: ChangeGroup[]): void {
  if (lease.step === undefined) {
    lease.step = addStep(history, lease.call.reversal?.kind ?? 'call', lease.call.origin)
    saveLease(history, lease)
  }
  addChanges(history, lease.step, groups)
}

/** A file that is saved again before it could be copied, or while the workspace was idle, is no loss to list. */
function isSaveWithNoCopy({ reason, changes: [change] }: ChangeGroup): boolean {
  const gap = reason === 'overwritten' && change?.before && gapOf(change.before)
  return gap === 'changed' || gap === 'idle'
}

/** With a job running, it may be the job's doing or the user's. */
function addOutside(history: History, groups: ChangeGroup[], job: Lease | undefined): void {
  const worthRecording = groups
    .filter(({ changes }) => !isInUncoveredFolder(changes[0]!))
    .map((group) => (isSaveWithNoCopy(group) ? { changes: group.changes } : group))
  if (worthRecording.length === 0) return
  const outside = { tool: '', label: '', facts: hasDetached(history) ? { besideDetached: true } : undefined }
  const step = addStep(history, job ? 'job' : 'outside', job ? { ...job.call.origin, call: undefined } : outside)
  addChanges(history, step, job ? worthRecording.map((group) => ({ ...group, doubt: 'job' })) : worthRecording)
}
