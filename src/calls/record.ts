/** Scans, and records what changed. Everything here runs under the lock. */
import { basename, dirname, posix, relative, sep } from 'node:path'
import { attempt } from '../base/debug-log.ts'
import { withLocalFile } from '../base/descriptors.ts'
import { unless } from '../base/errors.ts'
import { freeSpace, inspect, isEmpty } from '../base/files.ts'
import { ancestors, Trees } from '../base/paths.ts'
import { SPARE_ROOM } from '../base/tree.ts'
import type { Named } from '../command/reading.ts'
import type { Limits } from '../settings/configuration.ts'
import { noteAcls } from '../snapshot/acls.ts'
import { Cover } from '../snapshot/cover.ts'
import type { Hints } from '../snapshot/hints.ts'
import { LeftOut } from '../snapshot/left-out.ts'
import { lacksContent, type Node } from '../snapshot/node.ts'
import { type Differences, Scan } from '../snapshot/scan.ts'
import { markUnstamped } from '../snapshot/unstamped.ts'
import { noteFinding } from '../store/finding.ts'
import { type Lease, leasesOf } from '../store/leases.ts'
import { type ChangeGroup, pathBefore } from '../store/model.ts'
import { linkedFoldersOf, userSettingsOf } from '../store/outer-roots.ts'
import { type Intent, intentsOf, isCarriedOut, removeIntents } from '../store/trash/intents.ts'
import { sessionFolders, slotPath } from '../store/trash/session-folders.ts'
import { forgetUnchecked } from '../store/unchecked.ts'
import { forgetRepositories } from '../store/unit-paths.ts'
import { identifyUnits } from '../store/units.ts'
import { saveVersion } from '../store/versions.ts'
import { changesIn, type OnDisk } from '../units/compare.ts'
import { copyTables } from '../units/git/copy-tables.ts'
import { mergeDatabaseEntries } from '../units/sqlite/compare.ts'
import { forgettingEnded } from './detached.ts'
import type { Engine } from './engine.ts'
import { noteHardLinks } from './hard-links.ts'
import { attributeLate } from './late.ts'
import { isBare, rememberOuterRoots, repositoriesAround, withNewWorktrees } from './outer-roots.ts'
import { addToCall, attribute } from './ownership.ts'
import { isWorthKeeping } from './user-settings.ts'

export interface ScanRequest {
  limits: Limits
  /** Only these paths, and not the whole cover. */
  only?: string[]
  /** Covered besides, for a call that has no lease yet. */
  adding?: Named[]
  /** Likewise. With `all`, no outer root stays paused. */
  outerRoots?: string[] | 'all'
  /** A lease that cannot have caused what is found. */
  without?: string
  /** Lets the scan be a quick one, which looks only where the journal says, and at these paths. */
  quickWith?: string[]
}

/** If the scan was a quick one, it returns its time. A write with no event from before then may have been missed. */
export function scan(engine: Engine, request: ScanRequest): number | undefined {
  // A long command may have made something new where it deleted, and other calls count on that being covered.
  for (const lease of request.only ? [] : leasesOf(engine.history)) {
    const carriedOut = intentsOf(engine.history, lease.id).filter((intent) => isCarriedOut(engine.history, intent))
    recordKept(engine, lease, carriedOut)
  }
  const { only } = request
  if (only) return void run(engine, request, (started) => started.only(only))
  return forgettingEnded(engine.history, () => scanWholeCover(engine, request))
}

function scanWholeCover(engine: Engine, request: ScanRequest): number | undefined {
  engine.loadForScan()
  const { history, snapshot, journal } = engine
  let hints: Hints | undefined
  run(engine, request, (started, cover, lasting) => {
    hints = journal?.hintsFor(snapshot, { cover, lasting, quickWith: request.quickWith })
    started.all(engine.threads, hints)
    if (hints) journal?.finish(snapshot, hints)
  })
  if (hints?.isQuick) return journal?.continues(snapshot) ? hints.options.time : scanWholeCover(engine, request)
  if (journal) noteFinding(history, journal.finding)
  if (request.limits.coversWorkspace) forgetUnchecked(history)
  return undefined
}

function run(
  engine: Engine,
  { limits, adding = [], outerRoots = [], without }: ScanRequest,
  look: (scan: Scan, cover: Cover, lastingRoots: string[]) => void,
  onDisk: OnDisk = (path) => path,
): void {
  const { history, snapshot } = engine
  const now = Date.now()
  forgetRepositories()
  const open = leasesOf(history)
  const allLimits = [limits, ...open.map(({ call }) => call.limits)]
  const roots = engine.rootsFor(allLimits)
  const leases = open.map((lease) => withNewWorktrees(history, lease, roots))
  const ofCalls = leases.flatMap(({ call }) => call.outerRoots ?? [])
  const linked = roots.length > 0 ? linkedFoldersOf(history).flatMap(({ path, wasTooLarge }) => (wasTooLarge ? [] : path)) : []
  const lasting = [...repositoriesAround(roots), ...linked]
  const inUse = [...new Set([...lasting, ...ofCalls, ...(outerRoots === 'all' ? [] : outerRoots)])]
  const outer = roots.length > 0 ? rememberOuterRoots(history, inUse, leases.length === 0) : []
  const remembered = outer.map(({ path }) => path)
  const settings = roots.length > 0 ? userSettingsOf(history) : undefined
  const cover = new Cover({
    settings,
    roots: [...roots, ...(outerRoots === 'all' ? remembered : inUse)],
    paused: remembered,
    bare: outer.filter(isBare).map(({ path }) => path),
    named: [...leases.flatMap(({ call }) => call.named), ...adding].filter(({ effort }) => effort === 'all'),
    limits: allLimits,
    excluded: [history.storeHome, ...sessionFolders(history).map(({ path }) => path)],
  })
  const placeholders = leases
    .flatMap(({ call }) => call.placeholders ?? [])
    .filter((path) => !snapshot.find(path) && isEmpty(path))
  const frozen = new Set([...leases.flatMap(({ id }) => intentsOf(history, id).map(({ path }) => path)), ...placeholders])
  engine.journal?.noteCover(cover, frozen)
  const leftOut = new LeftOut(history)
  const started = new Scan(snapshot, {
    cover,
    monitor: history.monitor,
    leftOut,
    frozen,
    adding: new Trees(adding.map(({ path }) => path)),
    expected: new Set(ofCalls),
    heedsNewMarks: leases.every(({ state }) => state === 'job'),
  })
  look(started, cover, [...roots, ...lasting, ...(settings?.tops ?? [])])
  const { differences } = started
  if (Object.values(differences).every((list) => list.length === 0)) return leftOut.save(snapshot)
  copyTables(history, snapshot, differences, onDisk)
  const owners = leases.filter(({ id }) => id !== without)
  const isInSettings = ({ changes: [change] }: ChangeGroup): boolean =>
    change !== undefined && cover.isOnlySettings(change.path) && cover.isOnlySettings(pathBefore(change))
  const coversSettings = owners.some(({ call }) => call.coversSettings)
  const backups = new Set(leases.flatMap(({ call }) => call.backups?.paths ?? []))
  const groups = changesIn(history, differences, onDisk, backups).filter(
    (group) => !isInSettings(group) || (coversSettings && isWorthKeeping(group, engine.held)),
  )
  mergeDatabaseEntries(groups, snapshot)
  for (const { changes } of groups.filter(({ reason }) => reason)) {
    for (const { before } of changes) if (before) engine.held.rescue(history, before)
  }
  history.write(() => {
    // One scan's changes may go to several steps, and all have to be identified before any is written.
    identifyUnits(history, groups, engine.placed)
    engine.installed.reuseContent(history, differences.adopted)
    save(engine, differences)
    noteAcls(history, differences, onDisk)
    noteHardLinks(history, differences, onDisk)
    leftOut.save(snapshot)
    const scanned = { now, remembered, isInSettings }
    attribute(engine, attributeLate(engine, groups, owners, scanned), owners, scanned)
  })
}

function save({ snapshot, capture }: Engine, { replaced, added, adopted, restamped, dropped }: Differences): void {
  for (const node of [...replaced.map(({ old }) => old), ...dropped]) snapshot.remove(node)
  for (const { node, before } of restamped) if (node.id !== before.id) snapshot.removeOne(before)
  for (const nodes of [new Set(restamped.map((each) => each.node)), adopted, added]) for (const node of nodes) snapshot.save(node)
  for (const { old, now } of replaced) if (now && old.content !== undefined) capture.noteEarlier(now, old.size)
  for (const nodes of [adopted, added]) capture.add(nodes)
}

/** Records intents whose slots hold what is no longer in its place, and removes them. */
export function recordKept(engine: Engine, lease: Lease, kept: Intent[]): void {
  if (kept.length === 0) return
  const { history, snapshot } = engine
  // An older release may have left an intent of another way. Like a link, that has left the original in its place.
  const { deleted = [], linked = [] } = Object.groupBy(kept, ({ way }) => (/^(move|take|copy)$/.test(way) ? 'deleted' : 'linked'))
  if (deleted.length > 0) takeInMoved(engine, lease, deleted)
  history.write(() => {
    // The scan that follows finds these changed, and then their old versions have the copy.
    for (const { path, slot } of linked) {
      const node = snapshot.find(path)
      if (node) snapshot.save(Object.assign(node, { slot }))
    }
    const groups = deleted.flatMap((intent) => deletionOf(engine, intent))
    if (groups.length > 0) addToCall(history, lease, groups)
    removeIntents(history, lease.id, kept)
  })
}

/** A moved tree shows what was there when the call began, so any difference from the snapshot came before the call. */
function takeInMoved(engine: Engine, { id, call }: Lease, intents: Intent[]): void {
  const { history, snapshot } = engine
  const stored = new Map(intents.map(({ path, slot }) => [path, slotPath(history, slot)]))
  const onDisk: OnDisk = (path) => {
    const top = stored.has(path) ? path : ancestors(path).find((folder) => stored.has(folder))
    return top === undefined ? path : stored.get(top) + path.slice(top.length)
  }
  const request = { limits: call.limits, without: id }
  // With no scan at the start, the folders above may be new too.
  if (!call.isUnbounded && !call.reversal) run(engine, request, (started) => started.only([...stored.keys()]))
  markUnstamped(
    history,
    snapshot,
    intents.map(({ path }) => ({ path, effort: 'all' })),
    onDisk,
  )
  run(engine, request, (started) => stored.forEach((to, from) => started.moved(from, to, call.isUnbounded)), onDisk)
  const files = [...stored.keys()].flatMap((path) => [...(snapshot.find(path)?.walk().filter(lacksContent) ?? [])])
  // A file with another hard link could still change through that name.
  const linked = files.filter(({ path }) => (unless(['EACCES'], () => inspect(onDisk(path)))?.nlink ?? 0) > 1)
  if (linked.length > 0) history.write(() => linked.forEach((node) => storeFrom(engine, node, onDisk(node.path))))
}

function storeFrom({ history, snapshot }: Engine, node: Node, path: string): void {
  // If that fails, the plain copy is still the best that there is.
  attempt('copying a moved file with several names', () => {
    const content = withLocalFile(path, (file) => history.contents.add(file, node.size, freeSpace(history.folder) - SPARE_ROOM))
    if (typeof content === 'number') snapshot.saveContent(Object.assign(node, { content, gap: undefined }))
  })
}

function deletionOf({ history, snapshot }: Engine, { path, slot }: Intent): ChangeGroup[] {
  const top = snapshot.find(path)
  const folder = snapshot.find(dirname(path))
  if (!top || !folder?.children) return []
  folder.children.delete(basename(path))
  // Something new may have its name already.
  snapshot.save(Object.assign(folder, { isRacy: true }))
  snapshot.remove(top)
  const changes = top.walk().map((node) => {
    node.slot = { folder: slot.folder, path: posix.join(slot.path, relative(path, node.path).replaceAll(sep, '/')) }
    saveVersion(history, node)
    return { type: 'deleted' as const, path: node.path, before: node }
  })
  return [{ changes: changes.toArray(), reason: 'deleted' }]
}

/** Copies all that has no copy yet. */
export function captureAll(engine: Engine, request: ScanRequest): void {
  const drain = (): string[] => {
    const changed = engine.capture.next(request.limits.budget)
    while (engine.capture.hasMore) for (const node of engine.capture.next(request.limits.budget)) changed.push(node)
    return changed.map(({ path }) => path)
  }
  const changed = drain()
  if (changed.length === 0) return
  scan(engine, { ...request, only: changed })
  engine.capture.copyUnsteady(drain().flatMap((path) => engine.snapshot.find(path) ?? []))
}
