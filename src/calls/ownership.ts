/**
 * Whose change is it? People save files, servers write logs and other agents work while a call is open. So each change
 * that a scan finds is put to one kind of evidence after another, until one of them decides it.
 */
import { isWithin, Trees } from '../base/paths.ts'
import { addChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { type Lease, saveLease } from '../store/leases.ts'
import { type ChangeGroup, gapOf, type NewChange, pathBefore } from '../store/model.ts'
import { addOthersRefs, addStep } from '../store/steps.ts'
import { gitFolderOf, isInGit } from '../store/unit-paths.ts'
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
import { sortByWorktree } from './evidence/worktrees.ts'
import { repositoriesAround } from './outer-roots.ts'
import { withProgress } from './progress.ts'

/** Nobody rejects or interrupts a call and changes a file so soon, so a quick call is spared reading its transcript. */
const QUICK_MS = 1000

/** What else is known of the scan that found the changes. */
export interface Scanned {
  /** When it began. */
  now: number
  /** The outer roots that the snapshot has. */
  remembered: string[]
  /** Whether it lies among the user's settings, where no call names it. */
  isInSettings(group: ChangeGroup): boolean
}

/** Writes each group into the step of its owner among `leases`, which come oldest first. */
export function attribute(engine: Engine, all: ChangeGroup[], leases: Lease[], scanned: Scanned): void {
  const { history } = engine
  const { now, isInSettings } = scanned
  const isNear = concerning(history, leases, scanned)
  const concernsUs = (group: ChangeGroup): boolean => isNear(group.changes[0]!) || isInSettings(group)
  const { groups = [], far = [] } = Object.groupBy(all, (group) => (concernsUs(group) ? 'groups' : 'far'))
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
  const isInstallers = replacedByInstaller(calls)
  const job = calls.find(runsInBackground)
  const byStep = Map.groupBy(groups, (group) => {
    const { lease, doubt, isElsewhere } = owners.get(group) ?? OUTSIDE
    // Other programs make files among the settings all day. A new file has displaced nothing, so it is not worth a question.
    if ((!lease || doubt) && group.changes[0]?.type === 'created' && isInSettings(group)) return 'nobody'
    return lease ?? (job && !isElsewhere ? 'job' : 'outside')
  })
  const listed = (own: ChangeGroup[]): ChangeGroup[] =>
    own.map((group) => {
      const reason = isGitsOwnWork(pathBefore(group.changes[0]!), namedInGit) || isInstallers(group) ? undefined : group.reason
      return { changes: group.changes, reason, doubt: owners.get(group)?.doubt }
    })
  let outside = listed(byStep.get('outside') ?? [])
  for (const [whose, own] of byStep) {
    if (whose === 'outside' || whose === 'nobody') continue
    const add = (some: ChangeGroup[]): number | undefined =>
      whose === 'job' ? addOutside(history, some, job) : addToCall(history, whose, some)
    const others = addOwn(engine, listed(own), whose === 'job' ? job : whose, add)
    outside = outside.concat(others.map((group) => ({ ...group, doubt: undefined })))
  }
  const inOtherWorktrees = addOwn(engine, outside, undefined, (some) => addOutside(history, some, undefined))
  const elsewhere = [...far.filter(({ changes }) => gitFolderOf(changes[0]!.path)), ...inOtherWorktrees]
  if (elsewhere.length === 0) return
  const unlisted = elsewhere.map(({ changes }) => ({ changes }))
  addChanges(history, addStep(history, 'elsewhere', { tool: '', label: '' }), unlisted)
}

/** One upgrade replaces hundreds of files, which would bury the user's own in the trash. An undo still brings them back. */
function replacedByInstaller(calls: Lease[]): (group: ChangeGroup) => boolean {
  const named = calls.flatMap(({ call }) => call.named)
  const folders = new Trees(named.filter(({ isDependencies }) => isDependencies).map(({ path }) => path))
  const targets = new Set(named.filter(({ isDependencies }) => !isDependencies).map(({ path }) => path))
  return ({ changes }) => {
    const path = pathBefore(changes[0]!)
    return folders.holds(path) && !targets.has(path) && changes.every(({ before }) => !before || !gapOf(before))
  }
}

/** Has `add` write `groups` into a step, except what git did for other worktrees. Returns that. */
function addOwn(
  engine: Engine,
  groups: ChangeGroup[],
  lease: Lease | undefined,
  add: (own: ChangeGroup[]) => number | undefined,
): ChangeGroup[] {
  const { own, others, othersRefs } = lease?.call.reversal
    ? { own: groups, others: [], othersRefs: [] }
    : sortByWorktree(engine, groups, lease)
  const step = own.length > 0 ? add(own) : undefined
  if (step !== undefined && othersRefs.length > 0) addOthersRefs(engine.history, step, othersRefs)
  return others
}

/** Outside the workspace, a change makes a step only where an open call has it covered, or in the workspace's own repository. */
function concerning({ workspace }: History, leases: Lease[], { remembered }: Scanned): (change: NewChange) => boolean {
  const ofCalls = leases.flatMap(({ call }) => [...(call.outerRoots ?? []), ...call.named.map(({ path }) => path)])
  let outer: Trees | undefined
  const isInOuter = (path: string): boolean =>
    (outer ??= new Trees([...repositoriesAround([workspace.path]), ...ofCalls])).holds(path)
  // A paused project is not looked into, but its disappearance is seen at once.
  const takesProject = ({ type, path }: NewChange): boolean =>
    leases.length > 0 && type === 'deleted' && remembered.some((root) => isWithin(path, root))
  return (change) =>
    [change.path, pathBefore(change)].some((path) => isWithin(workspace.path, path) || isInOuter(path)) ||
    isWithin(change.path, workspace.path) ||
    takesProject(change)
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
export function addToCall(history: History, lease: Lease, groups: ChangeGroup[]): number {
  if (lease.step === undefined) {
    lease.step = addStep(history, lease.call.reversal?.kind ?? 'call', lease.call.origin)
    saveLease(history, lease)
  }
  addChanges(history, lease.step, groups)
  return lease.step
}

/** A file that is saved again before it could be copied, or while the workspace was idle, is no loss to list. */
function isSaveWithNoCopy({ reason, changes: [change] }: ChangeGroup): boolean {
  const gap = reason === 'overwritten' && change?.before && gapOf(change.before)
  return gap === 'changed' || gap === 'idle'
}

/** With a job running, it may be the job's doing or the user's. */
function addOutside(history: History, groups: ChangeGroup[], job: Lease | undefined): number | undefined {
  const worthRecording = groups
    .filter(({ changes }) => !isInUncoveredFolder(changes[0]!))
    .map((group) => (isSaveWithNoCopy(group) ? { changes: group.changes } : group))
  if (worthRecording.length === 0) return undefined
  const outside = { tool: '', label: '', facts: hasDetached(history) ? { besideDetached: true } : undefined }
  const step = addStep(history, job ? 'job' : 'outside', job ? { ...job.call.origin, call: undefined } : outside)
  addChanges(history, step, job ? worthRecording.map((group) => ({ ...group, doubt: 'job' })) : worthRecording)
  return step
}
