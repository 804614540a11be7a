/** The start of a call: record what came before it, secure what it may destroy, and open its lease. */
import { isNotDownloaded } from '../base/cloud.ts'
import { type Failure, TrashError } from '../base/errors.ts'
import { inspect, kindOf } from '../base/files.ts'
import { ancestors, Trees } from '../base/paths.ts'
import type { Monitor } from '../base/progress.ts'
import { isAllDownloaded } from '../base/tree.ts'
import { type Named, type ShellName, SHELLS } from '../command/reading.ts'
import type { ScanPlan } from '../policy/decide.ts'
import type { Limits } from '../settings/configuration.ts'
import type { Location } from '../settings/location.ts'
import { isAlwaysCovered, settleEfforts } from '../snapshot/efforts.ts'
import { lacksContent, type Node } from '../snapshot/node.ts'
import { changeBefore, lastChange } from '../store/changes.ts'
import { type Call, type Lease, leasesOf, saveLease } from '../store/leases.ts'
import type { Origin } from '../store/model.ts'
import { stepOf } from '../store/steps.ts'
import { addIntents, type Intent, prepareSlots, secure, type Way } from '../store/trash/intents.ts'
import { prepareFolder, sessionFolderPath } from '../store/trash/session-folders.ts'
import { endCall } from './end.ts'
import type { Engine } from './engine.ts'
import { refuseIfAtStake } from './failing.ts'
import { captureAll, scan } from './record.ts'
import { recover } from './recover.ts'

export interface Beginning extends Pick<Lease, 'expires'>, Pick<Call, 'placeholders'> {
  /** Of the lease. Beginning again under the same id adds paths to it, as a file tool does for each of its files. */
  id: string
  origin: Origin & { session: string }
  limits: Limits
  location: Location
  move?: string[]
  /** They get intents, which the caller carries out. */
  take?: string[]
  copy?: string[]
  /** The files that a file tool is about to write or delete. */
  write?: string[]
  /** Set if it may change more than that. */
  scan?: ScanPlan
}

/**
 * `endCall` must follow, unless this throws.
 * @returns why the call is not covered, if it may run all the same.
 * @throws TrashError if it must not run.
 */
export function beginCall(engine: Engine, beginning: Beginning): Failure | undefined {
  if (beginning.scan?.mustCoverAll && engine.projects) throw new TrashError('cover-too-narrow')
  try {
    engine.exclusively(() => begin(engine, leavingCloudFilesToScans(beginning, engine.history.monitor)))
    return undefined
  } catch (error) {
    // Whatever was moved goes back.
    endCall(engine, { id: beginning.id })
    return refuseIfAtStake(beginning, error)
  }
}

/** Moving or copying a file that is only in the cloud would download it, or keep a name with no bytes behind it. */
function leavingCloudFilesToScans(beginning: Beginning, monitor: Monitor): Beginning {
  const { move = [], copy = [] } = beginning
  const inCloud = new Set([...move, ...copy].filter((path) => !isAllDownloaded(path, monitor)))
  if (inCloud.size === 0) return beginning
  const plan = beginning.scan ?? { named: [], folders: [], mustCover: true, mustCoverAll: false, runsOn: false }
  const named = Array.from(inCloud, (path): Named => ({ path, kind: 'delete', effort: 'all' }))
  return {
    ...beginning,
    move: move.filter((path) => !inCloud.has(path)),
    copy: copy.filter((path) => !inCloud.has(path)),
    scan: { ...plan, named: [...plan.named, ...named] },
  }
}

function begin(engine: Engine, beginning: Beginning): void {
  const { id, origin, limits, move = [], take = [], copy = [], write = [], scan: plan, expires, placeholders } = beginning
  const { history } = engine
  recover(engine)
  const leases = leasesOf(history)
  const earlier = leases.find((lease) => lease.id === id)
  if (plan) engine.workIn(plan.folders, leases.length === 0)
  const roots = engine.rootsFor([limits])
  const written = write.flatMap((path) => engine.snapshot.namesOf(path))
  let named = written.map((path): Named => ({ path, kind: 'overwrite', effort: 'all' }))
  if (plan) {
    scan(engine, { limits })
    named = settleEfforts(plan.named, engine.snapshot, roots, limits.skip, history.monitor)
  }
  const unlinked = plan || named.length > 0 ? cover(engine, beginning, named) : []
  const wanted = (way: Way, paths: string[]): Omit<Intent, 'slot'>[] =>
    paths.filter((path) => isKeepable(path)).map((path) => ({ way, path }))
  const intents = [
    ...wanted('copy', copy),
    ...wanted(
      'backup',
      write.filter((path) => needsBackup(engine, path, origin.session, earlier)),
    ),
    ...wanted('link', unlinked),
    ...wanted('move', move),
    ...wanted('take', take),
  ]
  // What takes the place of a moved path is a change too.
  const refilled = (plan ? [...move, ...copy] : []).filter((path) => !isAlwaysCovered(path, engine.snapshot, roots, limits.skip))
  const allNamed = [
    ...(earlier?.call.named ?? []),
    ...named,
    ...refilled.map((path): Named => ({ path, kind: 'delete', effort: 'all' })),
  ]
  const call: Call = { origin, limits, named: allNamed, isUnbounded: plan !== undefined, placeholders, time: Date.now() }
  const opened = openLease(engine, { id, state: 'open', step: earlier?.step, call, expires }, beginning.location, intents)
  // Taking has no command to follow, so each path has its own outcome.
  history.db.read(() => opened.forEach((intent) => intent.way === 'take' || secure(history, intent)))
  // Files cannot be held for a lease that outlives this process.
  if (plan && expires === undefined) engine.held.hold(engine.snapshot.uncopied)
}

function isKeepable(path: string): boolean {
  const stats = inspect(path)
  return stats !== undefined && kindOf(stats) !== 'special'
}

/** Intents and copies are synced here, before anything relies on them. */
export function openLease(engine: Engine, lease: Lease, location: Location, wanted: Omit<Intent, 'slot'>[]): Intent[] {
  const { history } = engine
  const write = (): Intent[] => {
    saveLease(history, lease)
    if (wanted.length === 0) return []
    return addIntents(history, lease.id, prepareFolder(history, lease.call.origin.session ?? '', location), wanted)
  }
  const intents = history.db.write(write, { durable: wanted.length > 0 })
  engine.syncCopies()
  prepareSlots(history, intents)
  return intents
}

/** Gives the workspace and the named paths their copies. Returns the files that get a hard link instead. */
function cover(
  engine: Engine,
  { id, origin, limits, location, move = [], copy = [], scan: plan }: Beginning,
  named: Named[],
): string[] {
  const request = { limits, adding: named, without: id }
  const roots = engine.rootsFor([limits])
  const unprotected = new Trees(limits.unprotected)
  const isScanned = ({ path }: Named): boolean =>
    plan !== undefined &&
    isAlwaysCovered(path, engine.snapshot, roots) &&
    !unprotected.holds(path) &&
    engine.snapshot.find(path)?.children === undefined
  const unscanned = named.filter((each) => !isScanned(each))
  if (unscanned.length > 0) scan(engine, { ...request, only: unscanned.map(({ path }) => path) })
  if (plan) captureAll(engine, request)
  const secured = new Trees([...move, ...copy])
  const uncopiedFor = (kind: Named['kind']): Node[] => [
    ...new Set(
      named
        .filter((each) => each.kind === kind && !each.only && engine.snapshot.uncopied.size > 0)
        .flatMap(({ path }) => [...(engine.snapshot.find(path)?.walk().filter(lacksContent) ?? [])])
        .filter(({ path }) => !secured.holds(path)),
    ),
  ]
  engine.capture.force(uncopiedFor('overwrite'))
  const doomed = uncopiedFor('delete').filter(({ path }) => !isNotDownloaded(path))
  if (doomed.length === 0) return []
  const folder = sessionFolderPath(engine.history, origin.session, location)
  const device = [folder, ...ancestors(folder)].values().map(inspect).find(Boolean)?.dev
  const { linkable = [], others = [] } = Object.groupBy(doomed, ({ path }) =>
    inspect(path)?.dev === device ? 'linkable' : 'others',
  )
  engine.capture.force(others)
  return linkable.map(({ path }) => path)
}

/** A file gets a plain copy unless it is just as one of the session's tools left it, other than a shell. */
function needsBackup({ history }: Engine, path: string, session: string, lease: Lease | undefined): boolean {
  if (!inspect(path)?.isFile() || isNotDownloaded(path) || lease?.call.named.some((each) => each.path === path)) return false
  const last = changeBefore(history, path, lastChange(history) + 1)
  const step = last && stepOf(history, last.step)
  return step?.actor !== 'agent' || step.session !== session || SHELLS.includes(step.tool as ShellName)
}
