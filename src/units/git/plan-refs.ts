/**
 * Refs go back by their values, wherever git keeps those now. Only where nothing else has touched any ref since do their
 * files go back instead. That is exact to the byte, also for files that a command has wrecked, and it needs no git.
 */
import { join } from 'node:path'
import { attempt } from '../../base/debug-log.ts'
import { groupsBy, type Some } from '../../base/lists.ts'
import { toBytes } from '../../base/names.ts'
import { commonOf, worktreesOf } from '../../base/worktrees.ts'
import { findChanges, momentAfter, versionBefore } from '../../store/changes.ts'
import { type Change, pathBefore } from '../../store/model.ts'
import { addConflict, type Draft, giveUp } from '../draft.ts'
import { type Content, isSameContent } from '../file/target.ts'
import type { Move, Term } from '../moves.ts'
import { newState, type PlannedTree } from '../planned-tree.ts'
import { type Difference, sumOfTerms } from '../terms.ts'
import { droppedFrom, isObjectId } from './commits.ts'
import type { DroppedCommits } from './event-text.ts'
import { isNote, nameIn, repositoryOf } from './folders.ts'
import { hasAll, lostObjects, withObjects } from './objects.ts'
import { firstChangeAmong, needsOfRefs, unmetAmong } from './plan-objects.ts'
import { formatLog, type LogEntry, mergeLog, STASH } from './reflog.ts'
import { holdsRefs, othersRefsIn, PACKED_REFS, recordedRefWork, Refs, refsBefore, STASH_LOG } from './refs.ts'
import { type RefEdits, TABLES, tablesIn, writeRefs } from './reftable.ts'
import type { Source } from './scratch.ts'

type Value = string | undefined

/** The refs as the draft has them so far. */
export const refsInTree = (tree: PlannedTree, source: Source): Refs =>
  new Refs(source, (name) => tree.bytesAt(join(source.gitDir, name)))

/** Notes that the ref `name` has moved on, and which commits taking the old version would cost. */
export function addRefConflict(draft: Draft, gitDir: string, name: string, dropped?: DroppedCommits): void {
  const path = repositoryOf(gitDir)
  addConflict(draft, { path, cause: 'moved', detail: name })
  const conflict = draft.conflicts.get(path)
  if (conflict && dropped) conflict.dropped = [...(conflict.dropped ?? []), dropped]
}

/** `moves` are all in the git folder that is now `gitDir`, and `ofRefs` those of them that hold refs. Returns whether those go back as files. */
export function planRefs(draft: Draft, gitDir: string, moves: Move[], ofRefs: Move[]): boolean {
  const { history, tree } = draft
  const common = commonOf(gitDir)
  const first = firstChangeAmong(moves)
  const asFiles = isAsLeft(draft, gitDir, ofRefs)
  const isReftable = tree.find(join(gitDir, TABLES)) !== undefined
  const plan = (objects?: string): true => {
    const present = refsInTree(tree, { gitDir, objects })
    const differences = differencesIn(draft, present.source, moves)
    const edits = editsOf(draft, present, differences)
    draft.refEdits.set(gitDir, edits)
    if (asFiles || (edits.values.size === 0 && !edits.stashes)) return true
    if (present.isReftable) {
      edits.logs = returningLogs(present, edits, differences)
      writeTables(draft, present, edits)
    } else writeFiles(tree, present, edits)
    return true
  }
  // Git reads no log entry, and writes no ref, whose commit it does not have.
  const isPlanned = attempt("planning a repository's refs", () =>
    isReftable && ofRefs.length > 0 ? withObjects(history, common, lostObjects(history, common, first), plan) : plan(),
  )
  if (isPlanned || asFiles) return asFiles
  if (isReftable) giveUp(draft, repositoryOf(gitDir), 'needs-git')
  else addConflict(draft, { path: repositoryOf(gitDir), cause: 'missing', gap: 'unrecorded' })
  return false
}

/** Whether `moves` can flip one after another on the very files that they left, with all other refs as they were then. */
function isAsLeft({ history, tree }: Draft, gitDir: string, moves: Move[]): boolean {
  const steps = new Set(moves.map(({ change }) => change.step))
  if (moves.length === 0 || steps.values().some((step) => othersRefsIn(history, step).length > 0)) return false
  const first = firstChangeAmong(moves)
  const planned = new Map<string, Content | undefined>()
  const isAt = (path: string, state: Content['state'] | undefined): boolean =>
    isSameContent(tree, planned.has(path) ? planned.get(path) : tree.find(path), state && { state })
  for (const scanned of groupsBy(moves, ({ change }) => change.scan)) {
    const leaving = scanned.flatMap(({ from }): Term | [] => from ?? [])
    if (!leaving.every(({ path, version }) => isAt(path, version))) return false
    for (const { path } of leaving) planned.set(path, undefined)
    const arriving = scanned.flatMap(({ to }): Term | [] => to ?? [])
    if (!arriving.every(({ path }) => isAt(path, undefined))) return false
    for (const { path, version } of arriving) planned.set(path, { state: version })
  }
  const since = findChanges(history, { first, under: gitDir }).filter(({ before, after }) => (before ?? after)?.kind === 'file')
  const paths = since.flatMap((change) => [change.path, pathBefore(change)]).filter((path) => holdsRefs(nameIn(gitDir, path)))
  return paths.every((path) => planned.has(path) || isAt(path, versionBefore(history, path, first)?.version))
}

/** What has to change in `present`. It notes a conflict for each ref that has moved on. */
function editsOf(draft: Draft, present: Refs, { refs, stashes }: Differences): RefEdits {
  const { gitDir } = present.source
  const values = new Map<string, Value>()
  const moved = (name: string, to: Value): Value => {
    // With no old version, a branch loses the commits that no other ref has.
    const without = isObjectId(to) ? [to] : [`--exclude=${name}`, '--glob=refs/*']
    addRefConflict(draft, gitDir, name, droppedFrom(commonOf(gitDir), name, present.get(name), without))
    return to
  }
  for (const [name, own] of Map.groupBy(refs, (each) => each.name)) {
    // The stash follows from its list. Outside reftable, HEAD and its like are planned as the files that they are.
    if (name === STASH || !(present.isReftable || name.startsWith('refs/'))) continue
    const now = present.get(name)
    const settle = ({ to }: Difference<Value>): Value => (isNote(name) ? now : moved(name, to))
    const value = draft.discardsLaterWork ? own.at(-1)?.to : sumOfTerms(now, own, { isSame: Object.is, settle })
    if (value !== now) values.set(name, value)
  }
  const created = [...values].flatMap(([name, value]) => (value !== undefined && present.get(name) === undefined ? name : []))
  for (const name of inTheWayOf(draft.tree, present, created)) if (!values.has(name)) values.set(name, moved(name, undefined))

  if (stashes.length === 0) return { values }
  const now = present.logOf(STASH)
  const wanted = stashes.reduce((list, { from, to }) => mergeLog(list, from, to), now)
  return { values, stashes: formatLog(wanted) === formatLog(now) ? undefined : wanted }
}

interface Differences {
  /** `refsThen` are all refs at the moment when this one had the value `to`. */
  refs: (Difference<Value> & { name: string; refsThen: Refs })[]
  stashes: Difference<LogEntry[]>[]
}

function differencesIn({ history, places, whereabouts }: Draft, { gitDir, objects }: Source, moves: Move[]): Differences {
  const differences: Differences = { refs: [], stashes: [] }
  for (const scanned of groupsBy(moves, ({ change }) => change.scan)) {
    const [{ unit, isBack, change }] = scanned
    const turned = <Side>({ before, after }: { before: Side; after: Side }): Difference<Side> =>
      isBack ? { from: after, to: before } : { from: before, to: after }
    // The history knows the repository by the path that it had then.
    const depth = nameIn(gitDir, places.pathOf(whereabouts.unit(unit))).split('/').length
    const gitDirThen = join(change.path, '../'.repeat(depth), '.')
    const changes: Some<Change> = [change, ...scanned.slice(1).map((move) => move.change)]
    const work = recordedRefWork(history, { gitDir: gitDirThen, objects }, changes)
    const { changed, stashes } = work
    const refsThen = turned(work).to
    for (const { name, before, after } of changed) differences.refs.push({ name, refsThen, ...turned({ before, after }) })
    if (stashes.before.length + stashes.after.length > 0) differences.stashes.push(turned(stashes))
  }
  return differences
}

/** Whether the objects that `source` stands for have `ids`. If git cannot tell, they are taken to be there. */
function hasObjects({ gitDir, objects }: Source, ids: string[]): boolean {
  const common = commonOf(gitDir)
  return hasAll(common, objects ?? join(common, 'objects'), ids) ?? true
}

/** The log that each branch which comes back had then. One that leads to objects that are gone is left out. */
function returningLogs(present: Refs, { values }: RefEdits, { refs }: Differences): Map<string, LogEntry[]> {
  const logs = new Map<string, LogEntry[]>()
  for (const { name, refsThen } of new Map(refs.map((ref) => [ref.name, ref])).values()) {
    if (!name.startsWith('refs/heads/') || !isObjectId(values.get(name)) || present.get(name) !== undefined) continue
    const log = attempt("reading a branch's old log", () => refsThen.logOf(name)) ?? []
    const ids = log.map(({ id }) => id)
    if (log.length > 0 && hasObjects(present.source, ids)) logs.set(name, log)
  }
  return logs
}

/** A branch `a` cannot stand beside a branch `a/b`. Returns the present refs that keep one of `names` from being created. */
function inTheWayOf(tree: PlannedTree, present: Refs, names: string[]): string[] {
  if (names.length === 0) return []
  const { gitDir } = present.source
  const above = (name: string): string[] => Array.from(name.matchAll(/\//g), ({ index }) => name.slice(0, index)).slice(2)
  const wanted = new Set(names)
  const folders = present.isReftable ? [] : names.flatMap((name) => tree.find(join(gitDir, name)) ?? [])
  const loose = folders.flatMap((folder) => [...tree.walk(folder)]).filter(({ state }) => state.kind === 'file')
  return [
    ...names.flatMap(above).filter((name) => present.get(name) !== undefined),
    ...loose.map(({ path = '' }) => nameIn(gitDir, path)),
    ...present.packed.keys().filter((name) => above(name).some((folder) => wanted.has(folder))),
  ]
}

/** Writes the file `name` of a git folder, or removes it. */
function putFile(tree: PlannedTree, gitDir: string, name: string, bytes: Buffer | undefined): void {
  const node = tree.find(join(gitDir, name))
  if (bytes) tree.put(newState('file', tree.find(join(gitDir, 'HEAD'))?.state, bytes), join(gitDir, name))
  else if (node?.state.kind === 'file') tree.detach(node)
}

function writeFiles(tree: PlannedTree, present: Refs, edits: RefEdits): void {
  const put = (name: string, text: Value): void => putFile(tree, present.source.gitDir, name, text ? toBytes(text) : undefined)
  const values = new Map(edits.values)
  if (edits.stashes) {
    values.set(STASH, edits.stashes.at(-1)?.id)
    put(STASH_LOG, formatLog(edits.stashes))
  }
  const deleted = [...values].flatMap(([name, value]) => (value === undefined ? name : []))
  const packed = new Set(deleted.filter((name) => present.packed.has(name)).map((name) => toBytes(name).toString('latin1')))
  if (packed.size > 0) {
    // A tag's line is followed by one for the commit that it points to.
    const records = (present.read(PACKED_REFS)?.toString('latin1') ?? '').split(/(?<=\n)(?!\^)/)
    const rest = records.filter((record) => !packed.has(/^\w+ (.*)/.exec(record)?.[1] ?? ''))
    putFile(tree, present.source.gitDir, PACKED_REFS, Buffer.from(rest.join(''), 'latin1'))
  }
  for (const name of deleted) put(name, undefined)
  for (const [name, value] of values) if (value !== undefined) put(name, `${value}\n`)
}

function writeTables(draft: Draft, { source, read }: Refs, edits: RefEdits): void {
  const { gitDir } = source
  const [gone] = unmetAmong(needsOfRefs(edits), (ids) => hasObjects(source, ids))
  if (gone) return addConflict(draft, { path: repositoryOf(gitDir), cause: 'missing', detail: gone.name })
  const files = writeRefs(source, read, edits)
  for (const name of tablesIn(read(TABLES))) putFile(draft.tree, gitDir, name, undefined)
  for (const [name, bytes] of files) putFile(draft.tree, gitDir, name, bytes)
}

/**
 * A branch must not move or go under a worktree that has checked it out since the steps: its files and its index would no
 * longer fit it. Call it once all HEADs are planned.
 */
export function checkBranchesInUse(draft: Draft): void {
  const { history, tree, refEdits, wholes } = draft
  for (const [common, { values }] of refEdits) {
    if (!values.keys().some((name) => name.startsWith('refs/heads/'))) continue
    const scans = groupsBy(wholes.get(repositoryOf(common)) ?? [], ({ change }) => change.scan)
    const moments = scans.flatMap((own) => [own[0].change.scan, momentAfter(history, own[0].change)])
    for (const { gitDir } of worktreesOf(common)) {
      const branchAt = (moment: number): Value => refsBefore(history, { gitDir }, moment).branch
      attempt("reading a worktree's branch", () => {
        const { branch } = refsInTree(tree, { gitDir })
        const isTakenSince = branch !== undefined && values.has(branch) && !moments.some((moment) => branchAt(moment) === branch)
        if (isTakenSince) addRefConflict(draft, common, nameIn(repositoryOf(common), join(gitDir, 'HEAD')))
      })
    }
  }
}
