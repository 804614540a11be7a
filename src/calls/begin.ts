/** The start of a call: record what came before it, secure what it may destroy, and open its lease. */
import { isNotDownloaded } from '../base/cloud.ts'
import { hasCode, TrashError } from '../base/errors.ts'
import { inspect, kindOf } from '../base/files.ts'
import { ancestors, Trees } from '../base/paths.ts'
import { isAllDownloaded } from '../base/tree.ts'
import { type Named, type ShellName, SHELLS } from '../command/reading.ts'
import { OPAQUE } from '../policy/decide.ts'
import type { Location } from '../settings/location.ts'
import { isAlwaysCovered, pathsToCover } from '../snapshot/added-cover.ts'
import { lacksContent, type Node } from '../snapshot/node.ts'
import { markUnstamped } from '../snapshot/unstamped.ts'
import { changeBefore } from '../store/changes.ts'
import { History } from '../store/history.ts'
import { type Call, type Lease, leasesOf, saveLease } from '../store/leases.ts'
import { stepOf } from '../store/steps.ts'
import { addIntents, type Intent, prepareSlots, secure, type Way } from '../store/trash/intents.ts'
import { prepareFolder, sessionFolderPath } from '../store/trash/session-folders.ts'
import { indexesOf } from '../units/git/folders.ts'
import { type AgentCaller, type Caller, limitsFor, locationFor, rememberLimits } from './caller.ts'
import { end, recover } from './end.ts'
import { type Engine, engineOf, Engines } from './engine.ts'
import { type Keeping, uncovered } from './failing.ts'
import { findLinkedFolders } from './linked-folders.ts'
import { neighboursOf } from './neighbours.ts'
import { namedWithoutRoom, noRoomLine } from './no-room.ts'
import { outerRootsFor } from './outer-roots.ts'
import { captureAll, scan, type ScanRequest } from './record.ts'
import { coverUserSettings } from './user-settings.ts'

export interface Beginning extends Keeping, Pick<Lease, 'expires'>, Pick<Call, 'placeholders' | 'transcript'> {
  caller: AgentCaller
  /** Of the lease. Beginning again under the same id adds paths to it, as a file tool does for each of its files. */
  id: string
  /** This process stays until the call ends, although the lease `expires`. */
  outlivesCall?: boolean
}

export interface Begun {
  /** A line for the model, if the call runs uncovered or names a file that has no room. */
  trouble?: string
  /** Without one, the end of a file tool's call has nothing to tell. */
  hasBackup?: boolean
}

/** `end` must follow, unless this throws. @throws TrashError if the call must not run. */
export function begin(engines: Engines, beginning: Beginning): Begun {
  let engine: Engine | undefined
  try {
    engine = engineOf(engines, beginning.caller)
    if (beginning.scan?.mustCoverAll && engine.projects) throw new TrashError('cover-too-narrow')
    return openCall(engine, withScansFor(beginning, engine.history))
  } catch (error) {
    if (hasCode(error, 'cover-too-narrow')) throw error
    // Whatever was moved goes back.
    if (engine) end(engines, beginning)
    return { trouble: uncovered(beginning, error) }
  }
}

const deleting = (path: string): Named => ({ path, kind: 'delete', effort: 'all' })
const overwriting = (path: string): Named => ({ path, kind: 'overwrite', effort: 'all' })

/** Has the scans also cover the paths that only they can. */
function withScansFor(beginning: Beginning, { monitor }: History): Beginning {
  const { move = [], copy = [], spared = [] } = beginning
  // Moving or copying a file that is only in the cloud would download it, or keep a name with no bytes behind it.
  const inCloud = new Set([...move, ...copy].filter((path) => !isAllDownloaded(path, monitor)))
  const scan = beginning.scan ?? (inCloud.size > 0 ? { ...OPAQUE, mustCover: true } : undefined)
  if (!scan) return beginning
  // What is spared must have a copy, even where the settings skip it or leave it unprotected.
  const named = [...[...inCloud, ...spared].map(deleting), ...indexesOf(spared).map(({ file }) => overwriting(file))]
  return {
    ...beginning,
    move: move.filter((path) => !inCloud.has(path)),
    copy: copy.filter((path) => !inCloud.has(path)),
    scan: { ...scan, named: [...scan.named, ...named] },
  }
}

function openCall(engine: Engine, beginning: Beginning): Begun {
  const {
    id,
    caller,
    move = [],
    take = [],
    copy = [],
    write = [],
    scan: plan,
    expires,
    placeholders,
    transcript,
    facts,
  } = beginning
  const { history } = engine
  const limits = limitsFor(history, caller)
  const location = locationFor(history, caller)
  return engine.exclusively(() => {
    rememberLimits(history, limits)
    recover(engine)
    const leases = leasesOf(history)
    const earlier = leases.find((lease) => lease.id === id)
    if (plan) engine.workIn(plan.folders, leases.length === 0)
    const roots = engine.rootsFor([limits])
    const { outerRoots, notCovered } = outerRootsFor(engine, plan?.claims?.workedIn ?? [], limits, caller.sandbox)
    const coversSettings = plan !== undefined && !plan.claims?.isComplete && coverUserSettings(engine, limits, caller.sandbox)
    const origin = { ...caller.origin, session: caller.session, facts: notCovered.length > 0 ? { ...facts, notCovered } : facts }
    let named = write.flatMap((path) => engine.snapshot.namesOf(path)).map(overwriting)
    const atRisk = [...named, ...(plan?.named ?? [])]
    // With none, the scan is what loads the snapshot, which is quicker.
    const unstamped = atRisk.length > 0 ? markUnstamped(history, engine.snapshot, atRisk) : []
    let quickScanAt: number | undefined
    if (plan) {
      const quickWith = [...[...unstamped, ...plan.named].map(({ path }) => path), ...(plan.claims?.paths ?? [])]
      quickScanAt = scan(engine, { limits, outerRoots, quickWith })
      const { linked, unscanned } = findLinkedFolders(engine, limits, caller.sandbox)
      outerRoots.push(...linked)
      if (unscanned.length > 0) scan(engine, { limits, outerRoots, only: unscanned })
      const { snapshot, installed } = engine
      named = pathsToCover(plan.named, {
        snapshot,
        roots,
        skip: limits.skip,
        measured: installed.folders,
        monitor: history.monitor,
      })
    }
    if (plan || named.length > 0) copyCovered(engine, beginning, named, { limits, outerRoots })
    const withoutRoom = namedWithoutRoom(engine, beginning, origin.label)
    const link = copyNamed(engine, beginning, named)
    const intents = Object.entries({ copy, link, move, take }).flatMap(([way, paths]) =>
      paths.filter(isKeepable).map((path) => ({ way: way as Way, path })),
    )
    // What takes the place of a moved path is a change too.
    const refilled = (plan ? [...move, ...copy] : []).filter(
      (path) => !isAlwaysCovered(path, engine.snapshot, roots, limits.skip),
    )
    const backups = [
      ...(earlier?.call.backups?.paths ?? []),
      ...write.filter((path) => needsBackup(history, path, caller, earlier)),
    ]
    const call: Call = {
      origin,
      limits,
      named: [...(earlier?.call.named ?? []), ...named, ...refilled.map(deleting)],
      claims: plan?.claims,
      outerRoots: plan && outerRoots.length > 0 ? outerRoots : undefined,
      coversSettings: coversSettings || undefined,
      neighbours: plan && !plan.claims?.isComplete && !limits.staysInside ? neighboursOf(history, caller.sandbox) : undefined,
      isUnbounded: plan !== undefined,
      backups: backups.length > 0 ? { paths: backups, location } : undefined,
      isEdit: beginning.isEdit,
      placeholders,
      transcript,
      time: Date.now(),
      quickScanAt,
    }
    const opened = openLease(engine, { id, state: 'open', step: earlier?.step, call, expires }, location, intents)
    // With `take` each path has its own outcome, so the caller carries those out.
    history.read(() => opened.forEach((intent) => intent.way === 'take' || secure(history, intent)))
    // Files cannot be held for a lease that outlives this process.
    const mayHold = plan !== undefined && (expires === undefined || beginning.outlivesCall)
    if (mayHold) engine.held.hold(engine.snapshot.uncopied)
    if (mayHold && coversSettings) engine.held.holdCredentials(engine.snapshot.credentials)
    return { hasBackup: backups.length > 0, trouble: noRoomLine(engine, withoutRoom, [...copy, ...link, ...move, ...take]) }
  })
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
  const intents = history.write(write, { durable: wanted.length > 0 })
  engine.syncCopies()
  prepareSlots(history, intents)
  return intents
}

/** Gives the workspace and the named paths their copies, as far as there is room. */
function copyCovered(engine: Engine, { id, scan: plan }: Beginning, named: Named[], { limits, outerRoots }: ScanRequest): void {
  const request = { limits, outerRoots, adding: named, without: id }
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
}

/**
 * Copies the named files that still have no copy. Returns those that get a hard link instead: they are about to be
 * deleted and had no room in the history, and so may have none on the disk either.
 */
function copyNamed(engine: Engine, { caller, move = [], copy = [] }: Beginning, named: Named[]): string[] {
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
  const folder = sessionFolderPath(engine.history, caller.session, locationFor(engine.history, caller))
  const device = [folder, ...ancestors(folder)].values().map(inspect).find(Boolean)?.dev
  const { linkable = [], others = [] } = Object.groupBy(doomed, ({ path }) =>
    inspect(path)?.dev === device ? 'linkable' : 'others',
  )
  engine.capture.force(others)
  return linkable.map(({ path }) => path)
}

/** A file gets a plain copy unless it is just as one of the session's tools left it, other than a shell. */
function needsBackup(history: History, path: string, { session }: Caller, lease: Lease | undefined): boolean {
  if (!inspect(path)?.isFile() || lease?.call.named.some((each) => each.path === path)) return false
  const last = changeBefore(history, path)
  const step = last && stepOf(history, last.step)
  return step?.actor !== 'agent' || step.session !== session || SHELLS.includes(step.tool as ShellName)
}
