/** A plan as it is shown. All of it is read from the target state that applying writes. */
import { createHash } from 'node:crypto'
import { basename, dirname, join } from 'node:path'
import { type Kind, stampOf } from '../base/files.ts'
import { sumOf } from '../base/lists.ts'
import { isWithin, Trees } from '../base/paths.ts'
import { walkTree } from '../base/tree.ts'
import { hasSameRights } from '../snapshot/node.ts'
import type { Step } from '../store/model.ts'
import { databaseOf, gitFolderOf } from '../store/unit-paths.ts'
import { diskChangesOf } from '../units/disk-changes.ts'
import type { Conflict, DraftConflict, Limit } from '../units/draft.ts'
import { type Diff, diffOf, type Side } from '../units/file/diff.ts'
import type { GitEvent } from '../units/git/event-text.ts'
import type { Planned, PlannedTree, State } from '../units/planned-tree.ts'
import { isDatabase, isDatabaseVersion } from '../units/sqlite/compare.ts'
import { withJournals } from '../units/sqlite/sides.ts'
import { takenPathOf, type TargetState } from './planner.ts'
import { rebuildCommandOf } from './rebuild.ts'

export interface PlanAction {
  /** `merge` takes the step's edits out of a file and leaves later ones in. */
  action: 'restore' | 'remove' | 'revert' | 'merge' | 'rename' | 'mode'
  path: string
  /** The path that it has now, if it is renamed. Its content may change as well. */
  from?: string
  kind: Kind
  /** In a folder that comes back, goes or is renamed. What is renamed into or out of it has a row of its own. */
  files?: number
  /** For a `merge`: it takes out single hunks, and the rest of the step's edits stay too. */
  isOfHunks?: true
  /** From the present file to the planned one. */
  diff?: Diff
}

export interface PlanConflict extends Conflict {
  /** What `take` does to what is there now. */
  taking: 'replaces' | 'removes' | 'restores'
  /** What `take` replaces is only the lines of the hunks that were asked for. */
  isOfHunks?: true
  /** Where `both` puts the old version, once that is the choice. */
  beside?: string
  /** From the present file to what `take` writes. */
  diff?: Diff
}

export interface FlippedEvent extends GitEvent {
  /** It had been undone, and comes back. */
  isForward: boolean
}

export interface Plan {
  /** Newest first. */
  steps: Step[]
  actions: PlanAction[]
  /** The repositories that change, each with the work in it that is taken back or brought back. */
  repositories: { path: string; events: FlippedEvent[] }[]
  conflicts: PlanConflict[]
  /** Created by a step, and staying because someone else's files are in it, or it may be the last copy of something. */
  staying: string[]
  limits: Limit[]
  /** Changes if anything that the plan depends on does. */
  fingerprint: string
}

const MOST_DIFFS = 200

/** What is there now, and what is to be there. */
type Nodes = [present?: Planned, planned?: Planned]

function sidesOf(tree: PlannedTree, [present, planned]: Nodes): [Side?, Side?] {
  const sideOf = (node: Planned | undefined, isPresent: boolean): Side | undefined => {
    const stateOf = (each: Planned | undefined): State | undefined => (isPresent ? each?.was : each?.state)
    const state = stateOf(node)
    if (!node || !state) return undefined
    return withJournals({ version: state, read: () => tree.read(state, node.origin) }, (suffix) => {
      const file = !suffix ? node : isPresent ? tree.original(node.origin + suffix) : tree.find(node.path + suffix)
      const version = stateOf(file)
      return version && { version, blocks: () => tree.blocksOf(version, file?.origin) }
    })
  }
  return [sideOf(present, true), sideOf(planned, false)]
}

/** The files beside a database have no rows of their own. Where only they change, the database gets one. */
function withWholeDatabases({ tree, history }: TargetState, actions: PlanAction[]): PlanAction[] {
  const paths = new Set(actions.map(({ path }) => path))
  return actions.flatMap((action): PlanAction | [] => {
    const path = action.kind === 'file' ? databaseOf(action.path) : undefined
    if (path === undefined) return action
    const isOne = (node: Planned | undefined): boolean =>
      node?.state.kind === 'file' &&
      (node.origin === undefined ? isDatabaseVersion(history, node.state) : isDatabase(node.origin))
    const isGoing = paths.has(path) && isOne(tree.original(path))
    if (!isGoing && !isOne(tree.find(path))) return action
    if (paths.has(path)) return []
    paths.add(path)
    return { action: 'revert', path, kind: 'file' }
  })
}

function nodesAt(tree: PlannedTree, path: string): Nodes {
  const planned = tree.find(path)
  return [planned?.origin === undefined ? (planned?.replaces?.node ?? tree.original(path)) : planned, planned]
}

const nodesOfConflict = (conflict: DraftConflict): Nodes => [
  conflict.taken.original(conflict.path),
  conflict.taken.find(takenPathOf(conflict)),
]

/** What is at `path` now, and what the plan puts there. At a conflict, that is what `take` would. */
export function sidesAt({ tree, conflicts }: TargetState, path: string): [Side?, Side?] {
  const conflict = conflicts.findLast((each) => each.path === path)
  return conflict ? sidesOf(conflict.taken, nodesOfConflict(conflict)) : sidesOf(tree, nodesAt(tree, path))
}

/** One for each unit that changes, except what comes or goes inside a folder that does. */
function actionsOf({ tree, history, isOfHunks }: TargetState): PlanAction[] {
  const { removed, moved, made, restamped } = diskChangesOf(tree)
  const isRemoved = new Set<Planned>(removed)
  const actions: PlanAction[] = []
  for (const node of made) {
    const { path, state, parent, name } = node
    const { kind } = state
    const [present] = nodesAt(tree, path)
    const origin = present?.origin ?? path
    const isRevised =
      present?.state.kind === kind && kind !== 'folder' && (isRemoved.delete(present) || node.replaces !== undefined)
    if (isRevised) {
      const isRenamed = name !== basename(origin) || (origin !== path && parent !== tree.original(dirname(origin)))
      const revision: PlanAction = { action: state.bytes ? 'merge' : 'revert', path, from: isRenamed ? origin : undefined, kind }
      actions.push(isOfHunks && state.bytes ? { ...revision, isOfHunks } : revision)
    } else if (parent?.origin !== undefined) {
      const files = kind === 'folder' ? newFilesIn(tree, node) : undefined
      actions.push({ action: 'restore', path, kind, files })
    }
  }
  for (const node of moved) {
    const { kind } = node.state
    const files = kind === 'folder' ? countOf(tree.walk(node), (each) => each.state.kind !== 'folder') : undefined
    actions.push({ action: 'rename', path: node.path, from: node.origin, kind, files })
  }
  const renamed = actions.flatMap(({ from }) => from ?? [])
  for (const {
    origin: path,
    state: { kind },
  } of removed.filter((node) => isRemoved.has(node))) {
    const leaving = new Trees(kind === 'folder' ? renamed.filter((from) => isWithin(path, from)) : [])
    const files =
      kind === 'folder'
        ? countOf(
            walkTree(path, history.monitor, () => {}),
            (each) => !each.stats.isDirectory() && !leaving.holds(join(path, each.path)),
          )
        : undefined
    actions.push({ action: 'remove', path, kind, files })
  }
  for (const { path, state, was } of restamped) {
    if (!hasSameRights(state, was)) actions.push({ action: 'mode', path, kind: state.kind })
  }
  return actions
}

/** What is renamed into a folder has a row of its own, and so has whatever comes back inside that. Neither is counted. */
function newFilesIn(tree: PlannedTree, node: Planned): number {
  if (node.origin !== undefined || node.replaces) return 0
  return node.state.kind === 'folder' ? sumOf(tree.childrenOf(node), (child) => newFilesIn(tree, child)) : 1
}

const countOf = <Item>(items: IteratorObject<Item>, counts: (item: Item) => boolean): number =>
  items.reduce((count, item) => count + Number(counts(item)), 0)

export function planOf(target: TargetState, steps: Step[], events: FlippedEvent[], withDiffs: boolean): Plan {
  const { tree } = target
  const actions = actionsOf(target)
  const { inGit = [], shown = [] } = Object.groupBy(withWholeDatabases(target, actions), ({ path }) =>
    (gitFolderOf(path) ?? path) === path ? 'shown' : 'inGit',
  )
  shown.sort((a, b) => (a.path < b.path ? -1 : 1))
  for (const each of withDiffs ? shown.slice(0, MOST_DIFFS) : []) {
    const nodes: Nodes = each.action === 'remove' ? [tree.original(each.path)] : nodesAt(tree, each.path)
    if (each.action !== 'rename') each.diff = diffOf(...sidesOf(tree, each.action === 'restore' ? [undefined, nodes[1]] : nodes))
  }
  const conflicts = target.conflicts.map((conflict, at): PlanConflict => {
    const { path, cause, detail, gap, dropped, choice, beside, taken } = conflict
    const nodes = nodesOfConflict(conflict)
    const hasDiff = withDiffs && at < MOST_DIFFS && cause !== 'missing' && nodes.every((node) => node?.state.kind !== 'folder')
    const taking = !nodes[1] ? 'removes' : nodes[0] ? 'replaces' : 'restores'
    return {
      path,
      cause,
      detail,
      gap,
      dropped,
      choice,
      beside,
      taking,
      ...(target.isOfHunks && taking === 'replaces' && nodes[1]?.state.bytes && { isOfHunks: true }),
      diff: hasDiff ? diffOf(...sidesOf(taken, nodes)) : undefined,
    }
  })
  const facts = createHash('sha256')
  for (const { action, path, from = path } of actions) facts.update(JSON.stringify([action, path, from, stampOf(from)]))
  for (const { path, cause, detail, choice } of conflicts) {
    facts.update(JSON.stringify([path, cause, detail, choice, stampOf(path)]))
  }
  const ofSteps = steps.flatMap(({ facts: { remote = [], notCovered = [] } = {} }) => [
    ...remote.map((command): Limit => ({ kind: 'other-machine', command })),
    ...notCovered.map((path): Limit => ({ kind: 'not-covered', path })),
  ])
  const ofFiles = target.limits.map((limit) =>
    limit.kind === 'dependencies' && limit.path ? { ...limit, command: rebuildCommandOf(limit.path) } : limit,
  )
  return {
    steps,
    actions: shown,
    repositories: [...new Set(inGit.flatMap(({ path }) => gitFolderOf(path) ?? []))].map((path) => ({
      path,
      events: events.filter(({ repository }) => repository === path),
    })),
    conflicts,
    staying: [...target.staying].filter((path) => gitFolderOf(path) === undefined && tree.find(path)),
    limits: [...new Map([...ofFiles, ...ofSteps].map((limit) => [JSON.stringify(limit), limit])).values()],
    fingerprint: facts.digest('hex').slice(0, 16),
  }
}
