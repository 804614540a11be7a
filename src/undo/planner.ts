/** Plans the reverse of some steps, newest first. It changes nothing. */
import { ancestors, outermost, Trees } from '../base/paths.ts'
import type { Engine } from '../calls/engine.ts'
import type { History } from '../store/history.ts'
import { type Change, pathBefore } from '../store/model.ts'
import { Reversals } from '../store/reversals.ts'
import { DATABASE_SUFFIXES, databaseOf, gitFolderOf, unitOf } from '../store/unit-paths.ts'
import { gapOnDisk } from '../store/versions.ts'
import { diskChangesOf } from '../units/disk-changes.ts'
import { addConflict, type Choice, type Conflict, type Draft } from '../units/draft.ts'
import { reverseFiles } from '../units/file/reverse.ts'
import { spanOf } from '../units/git/refs.ts'
import { bringBackObjects, reverseRepositories } from '../units/git/reverse.ts'
import { PlannedTree } from '../units/planned-tree.ts'
import { joinDatabases } from '../units/sqlite/reverse.ts'
import { placeBeside } from './beside.ts'
import { LaterRenames } from './renames.ts'

export interface PlanRequest {
  /** In the order of their ids. */
  changes: Change[]
  /** Only at and under these paths. */
  paths?: string[]
  /** These paths stay as they are. */
  except?: string[]
  /** The workspace is to be exactly as it was, whoever changed it since. */
  discardsLaterWork?: boolean
  /** Copies are not read back, so damage shows only when the plan is applied. */
  trustsCopies?: boolean
  choiceFor(path: string): Choice | undefined
}

/** Its conflicts have their choices. Where one has none, the tree is as if the present file were kept. */
export function planReversal(engine: Engine, request: PlanRequest): Draft {
  const { changes, discardsLaterWork = false } = request
  const cancelled = cancelledSteps(engine.history, changes)
  const renames = new LaterRenames(engine.history, changes[0]?.id ?? 0, cancelled)
  const conflicts = new Map<string, Conflict>()
  const leftAlone = new Trees(request.except?.flatMap((path) => [path, unitOf(path)]))
  let taken: Draft | undefined
  for (let sparesUncopied = false; ;) {
    const draft = engine.history.read(() =>
      draftOf(engine, request, renames, { cancelled, leftAlone, discardsLaterWork, sparesUncopied }),
    )
    taken ??= draft
    const fresh = [...draft.conflicts.values()].filter(
      ({ path, cause }) => !leftAlone.holds(path) && (cause === 'missing' || !discardsLaterWork),
    )
    for (const conflict of fresh) conflicts.set(conflict.path, { ...conflict, choice: request.choiceFor(conflict.path) })
    const staying = fresh.filter(({ path, cause }) => cause === 'missing' || conflicts.get(path)!.choice !== 'take')
    if (staying.length === 0) {
      const both = [...conflicts.values()].filter(({ choice, cause }) => choice === 'both' && cause !== 'missing')
      for (const path of outermost(both.map((each) => placeInWay(draft.tree, each.path)))) addOldBeside(draft, taken, path)
      return { ...draft, conflicts }
    }
    for (const { path } of staying) leftAlone.add(path)
    sparesUncopied ||= staying.some(({ cause }) => cause === 'missing')
  }
}

function cancelledSteps(history: History, reversed: Change[]): Set<number> {
  const own = new Set(reversed.map(({ step }) => step))
  const newest = own.values().reduce((a, b) => Math.max(a, b), 0)
  return own.union(new Set(new Reversals(history).cancelledAfter(newest)))
}

type Rules = Pick<Draft, 'cancelled' | 'leftAlone' | 'discardsLaterWork' | 'sparesUncopied'>

function draftOf(
  { history, snapshot }: Engine,
  { changes, paths, trustsCopies }: PlanRequest,
  renames: LaterRenames,
  rules: Rules,
): Draft {
  const tree = new PlannedTree(history, snapshot)
  const draft: Draft = {
    ...rules,
    history,
    tree,
    conflicts: new Map(),
    limits: [],
    staying: new Set(),
    repositories: new Set(),
    removedRepositories: new Map(),
  }
  const wanted = paths && new Trees(paths.flatMap((path) => [path, databaseOf(path) ?? path]))
  const isIn = (trees: Trees, candidates: string[]): boolean =>
    candidates.some((path) => trees.holds(path) || trees.holds(unitOf(path)))
  for (const scanned of [...Map.groupBy(changes, ({ scan }) => scan).values()].toReversed()) {
    const gone = new Set(scanned.filter(({ after, from }) => !after || from).map(pathBefore))
    const all = scanned.map((change) => {
      const path = renames.follow(change.path, change.scan)
      const target =
        change.before && change.after && !change.from ? path : renames.placeFor(pathBefore(change), change.scan, gone)
      const now = change.after ? path : target
      return { change, path: now, target, unit: gitFolderOf(now) ?? now }
    })
    const chosen = all.filter(
      ({ change, path, target }) =>
        (!wanted || isIn(wanted, [path, target, change.path])) && !isIn(rules.leftAlone, [path, target]),
    )
    const { inGit = [], others = [] } = Object.groupBy(chosen, ({ path }) =>
      gitFolderOf(path) === undefined ? 'others' : 'inGit',
    )
    const span = spanOf(scanned)
    reverseFiles(draft, [...joinDatabases(draft, snapshot, others, span), ...reverseRepositories(draft, inGit, span)])
  }
  tree.keepFiles()
  bringBackObjects(draft, changes)
  tree.keepFolders()
  findMissing(draft, !trustsCopies)
  return draft
}

/** Only what is wanted in the end needs a copy. */
function findMissing(draft: Draft, readsBack: boolean): void {
  const { history, tree } = draft
  for (const { state, path } of diskChangesOf(tree).made.filter((node) => !node.state.bytes)) {
    if (readsBack && state.content !== undefined && !state.slot) history.contents.check(state.content)
    const gap = gapOnDisk(history, state)
    if (!gap || gap === 'special') continue
    const unit = gitFolderOf(path!) ?? (tree.find(unitOf(path!)) ? unitOf(path!) : path!)
    draft.conflicts.delete(unit)
    addConflict(draft, { path: unit, cause: 'missing', gap })
  }
}

/** `taken` is the draft that took the old version everywhere. */
function addOldBeside({ tree, history }: Draft, { tree: old }: Draft, path: string): void {
  const top = gitFolderOf(path) === undefined ? old.find(path) : undefined
  if (!top) return
  const beside = placeBeside(tree, path, top.state.kind)
  for (const suffix of top.state.kind === 'file' ? DATABASE_SUFFIXES.slice(0, -1) : ['']) {
    const start = old.find(path + suffix)
    for (const node of start ? old.walk(start) : []) {
      if (node.state.bytes || !gapOnDisk(history, node.state)) tree.put(node.state, beside + node.path!.slice(path.length))
    }
  }
}

/** `path`, or the file that now has the name of a folder above it. */
function placeInWay(tree: PlannedTree, path: string): string {
  const nearest = ancestors(path).find((folder) => tree.occupantOf(folder))!
  return tree.find(nearest)?.state.kind === 'folder' ? path : nearest
}
