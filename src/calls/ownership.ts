/** Whose change is it? It belongs to the open call that names its path, else to the newest open call, else to nobody. */
import { ancestors, Trees } from '../base/paths.ts'
import { Node } from '../snapshot/node.ts'
import { addChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { type Lease, saveLease } from '../store/leases.ts'
import { type ChangeGroup, gapOf, type NewChange, pathBefore } from '../store/model.ts'
import { addStep } from '../store/steps.ts'
import { isInGit } from '../store/unit-paths.ts'
import { isInUncoveredFolder } from '../units/compare.ts'

/** Writes each group into the step of its owner among `leases`, which come oldest first. */
export function attribute(history: History, groups: ChangeGroup[], leases: Lease[]): void {
  const newestFirst = leases.toReversed()
  const naming = newestFirst.map(({ call }) => new Trees(call.named.flatMap(({ path, only }) => (only ? [] : path))))
  const running = newestFirst.filter(({ state, call }) => state !== 'job' && call.isUnbounded)
  const jobs = newestFirst.filter(({ state }) => state === 'job')
  const namedInGit = new Trees(leases.flatMap(({ call }) => call.named.map(({ path }) => path).filter(isInGit)))
  const isOpenToDoubt = new Set([...running, ...jobs].map(({ id, call }) => call.origin.call ?? id)).size > 1
  const doubted = new Set<Lease>()
  // A file tool makes the folders on the way to its file.
  const onTheWay = newestFirst.map(
    ({ call }) => new Set(call.isUnbounded ? [] : call.named.flatMap(({ path }) => [...ancestors(path)])),
  )
  const ownerOf = ({ changes: [change] }: ChangeGroup): Lease | undefined => {
    const { type, path } = change!
    const named =
      newestFirst.find((_, at) => naming[at]!.holds(path) || naming[at]!.holds(pathBefore(change!))) ??
      newestFirst.find((_, at) => type === 'created' && onTheWay[at]!.has(path))
    if (cameWhileWaiting(change!, named ?? running[0])) return undefined
    if (!named && running[0] && isOpenToDoubt) doubted.add(running[0])
    return named ?? running[0]
  }
  const listed = groups.map((group) =>
    isGitsOwnWork(pathBefore(group.changes[0]!), namedInGit) ? { changes: group.changes } : group,
  )
  for (const [lease, own] of Map.groupBy(listed, ownerOf)) {
    if (lease) addToCall(history, lease, own, doubted.has(lease))
    else addOutside(history, own, jobs[0])
  }
}

/** Every write, rename and change of mode sets the ctime. */
function cameWhileWaiting({ after }: NewChange, lease: Lease | undefined): boolean {
  const { time = 0, notRunBefore = 0 } = lease?.call ?? {}
  return after instanceof Node && after.ctime > time && after.ctime < notRunBefore
}

/** Git rewrites its own files all the time. They are versioned like any others, but make no entries. */
const isGitsOwnWork = (path: string, named: Trees): boolean =>
  isInGit(path) && !named.holds(path) && !/\.git[/\\]hooks\b/.test(path)

/** Until the call ends, its step is an outside one. */
export function addToCall(history: History, lease: Lease, groups: ChangeGroup[], isUncertain: boolean = false): void {
  if (lease.step === undefined) {
    lease.step = addStep(history, lease.call.reversal?.kind ?? 'call', lease.call.origin)
    saveLease(history, lease)
  }
  addChanges(history, lease.step, isUncertain ? groups.map((group) => ({ ...group, doubt: 'call' })) : groups)
}

/** With a job running, it may be the job's doing or the user's. */
function addOutside(history: History, groups: ChangeGroup[], job: Lease | undefined): void {
  const worthRecording = groups
    .filter(({ changes }) => !isInUncoveredFolder(changes[0]!))
    // A file that is saved again before it could be copied is no loss to list.
    .map((group) =>
      group.reason === 'overwritten' && gapOf(group.changes[0]!.before!) === 'changed' ? { changes: group.changes } : group,
    )
  if (worthRecording.length === 0) return
  const step = addStep(history, job ? 'job' : 'outside', job ? { ...job.call.origin, call: undefined } : { tool: '', label: '' })
  addChanges(history, step, job ? worthRecording.map((group) => ({ ...group, doubt: 'job' })) : worthRecording)
}
