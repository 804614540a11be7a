/** Turns moves into a target state, under the user's choices. It changes nothing. */
import { ancestors, outermost, Trees } from '../base/paths.ts'
import type { Engine } from '../calls/engine.ts'
import type { Change, ChangeEffect } from '../store/model.ts'
import { DATABASE_SUFFIXES, gitFolderOf, isGitFolder, isInGit, unitOf } from '../store/unit-paths.ts'
import { unitNowAt } from '../store/units.ts'
import { checkedGapOf, gapOnDisk } from '../store/versions.ts'
import { diskChangesOf } from '../units/disk-changes.ts'
import { addConflict, type Choice, type Draft, type DraftConflict } from '../units/draft.ts'
import { removeLeftOverFolders } from '../units/file/left-over.ts'
import { plainHandling, planFiles } from '../units/file/plan.ts'
import type { Retrace } from '../units/file/retrace.ts'
import { finishRepositories, gitHandling, mayDiscardIn, repositoriesAmong } from '../units/git/plan.ts'
import type { Move } from '../units/moves.ts'
import { PlannedTree } from '../units/planned-tree.ts'
import { databasesAmong } from '../units/sqlite/plan.ts'
import { Places, Whereabouts } from '../units/whereabouts.ts'
import { placeBeside } from './beside.ts'

export interface PlanRequest {
  /** In order. */
  moves: Move[]
  /** The effect that each change is to have. */
  effects?: Map<Change, ChangeEffect>
  /** By unit, where earlier undos lie among its moves. */
  retraces?: Map<number, Retrace>
  /** Only the units that are or were at and under these paths. */
  paths?: string[]
  /** The units that are or were at and under these paths stay as they are. */
  except?: string[]
  /** The units are to be exactly as they were, whoever changed them since. */
  discardsLaterWork?: boolean
  /** The moves are of single hunks, so taking the old version replaces only their lines. */
  isOfHunks?: boolean
  /** Copies are not read back, so damage shows only when the plan is applied. */
  trustsCopies?: boolean
  /** Why the user has to be asked about a move, if they have. */
  doubtOf?(move: Move): 'uncertain' | 'job' | undefined
  choiceFor(conflict: DraftConflict): Choice | undefined
}

/** The state that a plan shows and writes. Where a conflict has no choice yet, it is as if the present unit were kept. */
export interface TargetState extends Pick<Draft, 'history' | 'tree' | 'limits' | 'staying' | 'isOfHunks'> {
  /** With their choices and, for `both`, where the old version goes. */
  conflicts: (DraftConflict & { beside?: string })[]
  /** The moves that it does not make: those that were not asked for, and those that a conflict kept. */
  unasked: Move[]
  kept: Set<Move>
  /** The unit that it puts at each path. */
  placed: Map<string, number>
}

export function planMoves(engine: Engine, request: PlanRequest): TargetState {
  const { history } = engine
  const { discardsLaterWork = false, isOfHunks = false, retraces = new Map() } = request
  return history.read(() => {
    const whereabouts = new Whereabouts(history, [...new Set(request.moves.map(({ unit }) => unit))])
    const { asked, unasked } = narrow(whereabouts, request)
    const conflicts = new Map<string, DraftConflict>()
    const kept = new Set<Move>()
    const undeleted = undeletedFolders(request)
    let sparesUncopied = false
    const nextDraft = (): ReturnType<typeof draftOf> =>
      draftOf(
        engine,
        asked.filter((move) => !kept.has(move)),
        { whereabouts, retraces, isOfHunks, discardsLaterWork, sparesUncopied },
        undeleted,
        !request.trustsCopies,
      )
    /** Returns whether any move has to be left out. */
    const choose = (found: DraftConflict[], keyOf: (conflict: DraftConflict) => string): boolean => {
      const before = kept.size
      for (const conflict of found) {
        const choice = request.choiceFor(conflict)
        if (!conflicts.has(keyOf(conflict)) || conflict.cause === 'missing') {
          conflicts.set(keyOf(conflict), { ...conflict, choice })
        }
        if (choice !== 'take' || conflict.cause === 'missing') for (const move of conflict.moves) kept.add(move)
        sparesUncopied ||= conflict.cause === 'missing'
      }
      return kept.size > before
    }

    let draft = nextDraft()
    if (!discardsLaterWork && choose(doubtsIn(draft, asked, request), ({ path, cause }) => `${cause} ${path}`)) {
      draft = nextDraft()
    }
    // Keeping one unit can put it in the way of another.
    const counts = ({ cause, path }: DraftConflict): boolean =>
      cause === 'missing' || !discardsLaterWork || (cause === 'moved' && !mayDiscardIn(history, path))
    while (choose([...draft.conflicts.values()].filter(counts), ({ path }) => path)) draft = nextDraft()

    const { tree, staying, placedUnits: placed } = draft
    const limits = [...draft.limits, ...conflicts.values().flatMap(({ limit }) => (limit ? [limit] : []))]
    const chosen = [...conflicts.values()]
      .filter(({ limit }) => !limit)
      .map((each) => (each.choice === 'take' && each.cause !== 'missing' ? { ...each, taken: tree } : each))
    return { history, tree, limits, staying, isOfHunks, placed, unasked, kept, conflicts: withOldBeside(draft, chosen) }
  })
}

function undeletedFolders({ effects = new Map() }: PlanRequest): Set<string> {
  const isUndeleted = ([{ type, before }, effect]: [Change, ChangeEffect]): boolean =>
    type === 'deleted' && before?.kind === 'folder' && effect === 'out'
  return new Set(Array.from(effects.entries().filter(isUndeleted), ([{ path }]) => path))
}

/** A unit is in or out as a whole, by any of its names. */
function narrow(whereabouts: Whereabouts, { moves, paths, except = [] }: PlanRequest): { asked: Move[]; unasked: Move[] } {
  if (!paths && except.length === 0) return { asked: moves, unasked: [] }
  const places = new Places()
  const unitsAt = (roots: string[]): Set<number> => {
    const trees = new Trees(roots.flatMap((path) => (gitFolderOf(path) ? path : [path, unitOf(path)])))
    const namesOf = ({ unit, from, to }: Move): string[] => [
      places.pathOf(whereabouts.unit(unit)),
      ...[from, to].flatMap((term) => (term ? [term.path, places.pathAt(whereabouts.placeOf(term))] : [])),
    ]
    return new Set(
      moves.flatMap((move) => (namesOf(move).some((path) => trees.holds(path) || trees.holds(unitOf(path))) ? move.unit : [])),
    )
  }
  const wanted = paths && unitsAt(paths)
  const unwanted = unitsAt(except.map((path) => gitFolderOf(path) ?? path))
  const { asked = [], unasked = [] } = Object.groupBy(moves, ({ unit }) =>
    wanted?.has(unit) !== false && !unwanted.has(unit) ? 'asked' : 'unasked',
  )
  return { asked, unasked }
}

type Rules = Pick<Draft, 'whereabouts' | 'retraces' | 'isOfHunks' | 'discardsLaterWork' | 'sparesUncopied'>

function draftOf(
  { history, snapshot }: Engine,
  moves: Move[],
  rules: Rules,
  undeleted: Set<string>,
  readsBack: boolean,
): Draft & { placedUnits: Map<string, number> } {
  const tree = new PlannedTree(history, snapshot)
  const draft: Draft = {
    ...rules,
    history,
    tree,
    places: new Places(),
    conflicts: new Map(),
    limits: [],
    staying: new Set(),
    placed: new Map(),
    wholes: new Map(),
    refEdits: new Map(),
  }
  const { repositories, others: rest } = repositoriesAmong(draft, moves)
  const { databases, others } = databasesAmong(draft, snapshot, rest)
  const wholes = [...repositories, ...databases]
  const plain = plainHandling(draft)
  for (const whole of wholes) if (whole.isPresent) whole.plan()
  planFiles(draft, others, (path) => {
    const repository = gitFolderOf(path)
    return repository === undefined ? plain : gitHandling(draft, repository, path)
  })
  for (const whole of wholes) if (!whole.isPresent) whole.plan()
  if (!rules.discardsLaterWork) removeLeftOverFolders(draft, moves, undeleted)

  const placedUnits = unitsPlacedBy(draft)
  tree.keepFiles()
  finishRepositories(draft)
  tree.keepFolders()
  findMissing(draft, readsBack)
  return { ...draft, placedUnits }
}

function unitsPlacedBy({ history, tree, placed }: Draft): Map<string, number> {
  const units = new Map<string, number>()
  for (const [node, { unit }] of placed) {
    const { path } = node
    if (path === undefined || unit === undefined) continue
    units.set(path, unit)
    // What goes along with a folder may land on files that look the same, and then no scan sees that it has moved.
    const landsOnFolder = node.origin !== undefined && node.origin !== path && tree.original(path)?.state.kind === 'folder'
    for (const { origin, path: inner } of landsOnFolder ? tree.walk(node) : []) {
      const own = origin === undefined ? undefined : unitNowAt(history, origin)
      if (own !== undefined && inner !== undefined && !units.has(inner)) units.set(inner, own)
    }
  }
  return units
}

/** Only what is wanted in the end needs a copy. */
function findMissing(draft: Draft, readsBack: boolean): void {
  const { history, tree, placed, wholes } = draft
  for (const node of diskChangesOf(tree).made) {
    const { state, path } = node
    if (state.bytes) continue
    const gap = readsBack ? checkedGapOf(history, state) : gapOnDisk(history, state)
    if (!gap || gap === 'special') continue
    const unit = wholes.has(unitOf(path)) ? unitOf(path) : (gitFolderOf(path) ?? path)
    addConflict(draft, { path: unit, cause: 'missing', gap }, placed.get(node)?.moves)
  }
}

/** The units that have a doubtful move. One that `draft`, which makes all moves, leaves as it is needs no question. */
function doubtsIn({ tree, whereabouts }: Draft, moves: Move[], { doubtOf }: PlanRequest): DraftConflict[] {
  const places = new Places()
  const doubts = new Map<string, DraftConflict>()
  for (const move of moves) {
    const cause = doubtOf?.(move)
    if (!cause) continue
    const own = places.pathOf(whereabouts.unit(move.unit))
    const node = tree.original(own)
    const isTouched = node ? tree.touched.has(node) : tree.find(own) !== undefined || move.to?.path !== own
    const path = tree.original(unitOf(own)) || tree.find(unitOf(own)) ? unitOf(own) : own
    if (!isTouched && path === own) continue
    const doubt = doubts.get(`${cause} ${path}`) ?? { path, cause, moves: [], taken: tree }
    doubt.moves.push(move)
    doubts.set(`${cause} ${path}`, doubt)
  }
  return [...doubts.values()]
}

/** Where `take` puts what is now at `path`, which differs if it is also renamed. */
export function takenPathOf({ path, cause, taken }: DraftConflict): string {
  const present = cause === 'taken' ? undefined : taken.original(path)
  return (present?.replacedBy ?? present)?.path ?? path
}

function withOldBeside({ tree, history }: Draft, conflicts: DraftConflict[]): TargetState['conflicts'] {
  const both = conflicts.filter(
    ({ path, choice, cause }) => choice === 'both' && cause !== 'missing' && !isInGit(path) && !isGitFolder(path),
  )
  const byPlace = new Map(both.map((conflict) => [placeInWay(tree, takenPathOf(conflict)), conflict]))
  const besides = new Map<DraftConflict, string>()
  for (const path of outermost(byPlace.keys())) {
    const conflict = byPlace.get(path)
    const top = conflict?.taken.find(path)
    if (!conflict || !top) continue
    const { taken } = conflict
    const inside = Array.from(taken.walk(top), (node) => node.path?.slice(path.length) ?? '')
    const beside = tree.occupantOf(path) || path === conflict.path ? placeBeside(tree, path, top.state.kind, inside) : path
    besides.set(conflict, beside)
    for (const suffix of top.state.kind === 'file' ? DATABASE_SUFFIXES.slice(0, -1) : ['']) {
      const start = taken.find(path + suffix)
      for (const { state, path: inner = '' } of start ? taken.walk(start) : []) {
        if (state.bytes || !gapOnDisk(history, state)) tree.put(state, beside + inner.slice(path.length))
      }
    }
  }
  return conflicts.map((conflict) => ({ ...conflict, beside: besides.get(conflict) }))
}

/** `path`, or the file that now has the name of a folder above it. */
function placeInWay(tree: PlannedTree, path: string): string {
  const nearest = ancestors(path).find((folder) => tree.occupantOf(folder))
  return nearest === undefined || tree.find(nearest)?.state.kind === 'folder' ? path : nearest
}
