/** The history by turns, for a terminal. It folds and counts as the panel does. */
import { groupsBy, isSome, type Some, sumOf } from '../base/lists.ts'
import { hasOutputsName } from '../base/output.ts'
import { shortPath } from '../base/paths.ts'
import type { Caller } from '../calls/caller.ts'
import { scannedHistory } from '../calls/catch-up.ts'
import type { Engines } from '../calls/engine.ts'
import { findChanges } from '../store/changes.ts'
import type { History } from '../store/history.ts'
import { type Mark, marksOf } from '../store/marks.ts'
import type { Step } from '../store/model.ts'
import { findSteps } from '../store/steps.ts'
import { type Turn, turnOfStep } from '../store/turns.ts'
import { pointOf } from '../undo/points.ts'
import { assessAhead } from './history/assess.ts'
import { changeRows, summaryOf } from './history/folds.ts'
import { describeStep, standingOf } from './history/standing.ts'
import type { FileRow, FoldRow, GitRow, Standing, StepsRow, StepsSummary } from './history/types.ts'
import { areListedAsOne, isOutside } from './steps.ts'

/** What some steps changed, with what git cannot give back first. `total` counts the rows that are left out too. */
export interface Rows {
  rows: (FileRow | FoldRow | GitRow)[]
  total: number
  /** The first few of the files that git ignores. */
  ignored: string[]
}

export interface ListedStep extends Step, Pick<StepsRow, 'cause' | 'title'> {
  state: Standing['state']
  rows?: Rows
}

/** A turn, a run of outside steps, or one undo. */
export interface Section {
  turn?: Turn
  /** Newest first. */
  steps: Some<ListedStep>
  /** How many more steps its turn has, beyond the limit. They count in all else that is said of it. */
  earlier: number
  state: Standing['state']
  summary?: StepsSummary
  rows?: Rows
}

export interface Timeline {
  /** Newest first. A turn stands where its newest step does. */
  sections: Section[]
  /** Those among the steps that are listed, newest first. */
  marks: Mark[]
  hasOlder: boolean
  /** How many outside steps are left out, since they changed only logs, databases and build output. */
  routine: number
}

export interface TimelineRequest {
  caller: Caller
  /** A real path. Only what is at and under it counts. */
  path?: string
  /** A point, as typed. */
  since?: string
  /** In steps. */
  limit: number
  /** Each step lists its own changes, in place of one list for its turn. */
  byStep?: boolean
}

/** The steps of one section. */
interface Group {
  /** Those that are listed, newest first. */
  steps: Some<Step>
  turn?: Turn
  /** With the turn's steps beyond the limit, oldest first. */
  whole: Step[]
  /** Each step lists its own changes. */
  listsEach: boolean
}

const MOST_ROWS = { ofTurn: 5, ofOthers: 3, ofStep: 200 }
const MOST_IGNORED = 200

export function timelineOf(engines: Engines, request: TimelineRequest): Timeline {
  const history = scannedHistory(engines, request.caller)
  return history ? history.read(() => timelineIn(history, request)) : { sections: [], marks: [], hasOlder: false, routine: 0 }
}

function timelineIn(history: History, request: TimelineRequest): Timeline {
  const { path, since, limit, byStep } = request
  const above = since === undefined ? 0 : pointOf(history, since).step - 1
  const found = findSteps(history, { touching: path, above, order: 'newest', limit: limit + 1 })
  const oldest = found[limit]?.id ?? above
  const groups = grouped(found.slice(0, limit)).map((steps): Group => {
    const turn = turnOfStep(history, steps[0])
    const whole = turn && !path ? findSteps(history, { ...turn, hasCall: true, above, order: 'oldest' }) : steps.toReversed()
    return { steps, turn, whole, listsEach: turn !== undefined && (byStep || path !== undefined) }
  })
  // With a path, a turn has no summary, and only its single steps are assessed.
  const assessedIn = ({ steps, whole, listsEach }: Group): number[][] => [
    ...(listsEach && path ? [] : [idsOf(whole)]),
    ...(listsEach ? steps.map(({ id }) => [id]) : []),
  ]
  assessAhead(history, groups.flatMap(assessedIn))
  const all = groups.map((group) => sectionOf(history, group, request))
  const { sections = [], routine = [] } = Object.groupBy(all, (section) =>
    !byStep && !path && isRoutine(section) ? 'routine' : 'sections',
  )
  return {
    sections,
    routine: sumOf(routine, ({ steps }) => steps.length),
    marks: marksOf(history)
      .filter(({ lastStep }) => lastStep >= oldest)
      .toReversed(),
    hasOlder: found.length > limit,
  }
}

const idsOf = (steps: Step[]): number[] => steps.map(({ id }) => id)

const DATABASE = /\.(db|sqlite3?)(-wal|-shm|-journal)?$/

/** An outside step that changed only ignored logs, databases and build output. A dev server makes one between any two calls. */
const isRoutine = ({ steps: [step], rows }: Section): boolean =>
  isOutside(step) &&
  rows?.total === 1 &&
  rows.ignored.length > 0 &&
  rows.ignored.every((path) => hasOutputsName(path) || DATABASE.test(path))

function grouped(steps: Step[]): Some<Step>[] {
  const groups: Some<Step>[] = []
  for (const group of groupsBy(steps, ({ id, call, session, turn }) => (call && turn ? `${session} ${turn}` : id))) {
    const [step] = group
    const later = groups.at(-1)
    if (later && areListedAsOne(later[0], step)) later.push(step)
    else groups.push(group)
  }
  return groups
}

function sectionOf(history: History, { steps, turn, whole, listsEach }: Group, { path, byStep }: TimelineRequest): Section {
  const ids = idsOf(whole)
  const rowsOf = (some: number[], limit: number): Rows => {
    const matches = path === undefined ? undefined : findChanges(history, { steps: some, touching: path }).map(({ id }) => id)
    // A line that says "and 1 more" may as well name it.
    const { rows, total, ignored } = changeRows(history, some, { matches: matches && new Set(matches), limit: limit + 1 })
    return {
      rows: total > rows.length ? rows.slice(0, limit) : rows,
      total,
      ignored: ignored.slice(0, MOST_IGNORED).map((change) => shortPath(history.workspace.path, change.path)),
    }
  }
  const listed = steps.map((step): ListedStep => ({
    ...step,
    ...describeStep(history, step),
    state: standingOf(history, [step]).state,
    rows: listsEach ? rowsOf([step.id], byStep ? MOST_ROWS.ofStep : MOST_ROWS.ofTurn) : undefined,
  }))
  if (!isSome(listed)) throw new Error('A section has no step.')
  return {
    turn,
    steps: listed,
    earlier: whole.length - steps.length,
    state: standingOf(history, whole).state,
    summary: turn && !path ? summaryOf(history, ids) : undefined,
    rows: listsEach ? undefined : rowsOf(ids, byStep ? MOST_ROWS.ofStep : turn ? MOST_ROWS.ofTurn : MOST_ROWS.ofOthers),
  }
}
