/** A plan, the choice at one of its conflicts, and applying the plan as it was seen. */
import { resolve } from 'node:path'
import { sumOf } from '../../../base/lists.ts'
import { counted } from '../../../base/text.ts'
import type { Choice } from '../../../units/draft.ts'
import type { Line, Layout } from '../../../views/history-text.ts'
import {
  isDoubt,
  type PlanQuestion,
  type PlanRow,
  type ShownAction,
  type ShownConflict,
  type ShownPlan,
} from '../../../views/history/types.ts'
import { actionLines, choicesFor, conflictLines, obstacleLines, repositoryLines } from '../../../views/plan-text.ts'
import type { Button, Reply, Row, Screen } from './messages.ts'
import {
  type Action,
  backTo,
  BLANK,
  factsOf,
  heading,
  moreRow,
  ROWS_AT_ONCE,
  type Viewer,
  withDiff,
  workspaceOf,
} from './page.ts'

export interface Planning {
  /** Together they are the page's title. */
  verb: string
  subject: string
  question: PlanQuestion
  back: Action
  /** What follows once the files are back. It is given a sentence that says so. */
  done(news: string): Action
  /** The prompt before which the conversation can end too. */
  prompt?: string
  /** How many rows are listed, and which has the focus. */
  limit?: number
  focus?: string
}

const AT_WORK = 'The agent is still at work, and may change these files again.'
const SETBACKS = {
  stale: 'Nothing was changed, since the files or the plan changed meanwhile. This is the plan now.',
  unclean: 'Nothing was changed.',
  conflict: 'Nothing was changed, since there is a new conflict.',
  nothing: 'No file had to change.',
  running: 'Nothing was changed, since a turn has started meanwhile.',
}

const warning = (text: string): Line => ({ text, style: 'warning' })

const refOf = (row: ShownAction | ShownConflict): string => `${'cause' in row ? row.cause : row.action} ${row.path}`

const layoutFor = (viewer: Viewer, mostFiles: number): Layout => ({ base: workspaceOf(viewer), mostFiles, mostLines: 0 })

export const planOf = (viewer: Viewer, question: PlanQuestion): Promise<ShownPlan> =>
  viewer.service.ask('plan', { ...factsOf(viewer), ...question })

const isAtWork = ({ caller, running }: Viewer, { sessions }: ShownPlan): boolean =>
  [caller.session, ...sessions].some((session) => running.includes(session))

/** It is also worth noting that uncertain changes are the user's, even if no file changes by that. */
const hasEffect = ({ actions, repositories, conflicts }: ShownPlan): boolean =>
  actions.length + repositories.length > 0 ||
  conflicts.some(({ cause, choice }) => cause === 'uncertain' || choice === 'take' || choice === 'both')

function planDiff(around: Screen<Action>, question: PlanQuestion, { basis }: ShownPlan, row: PlanRow): Action {
  return withDiff(around, ({ service, caller }, page) => service.ask('planDiff', { ...question, ...row, basis, caller, page }))
}

/** Uncertain changes, and those beside a job, are each answered once for all their files. */
function choicesAt(conflict: ShownConflict, question: PlanQuestion): [label: string, question: PlanQuestion][] {
  const { cause, path } = conflict
  const choosing = (choice: Choice): PlanQuestion => ({ ...question, choices: { ...question.choices, [path]: choice } })
  if (!isDoubt(cause)) return choicesFor(conflict).map(([choice, label]) => [label, choosing(choice)])
  const answering = (answer: 'keep' | 'take'): PlanQuestion => ({ ...question, doubts: { ...question.doubts, [cause]: answer } })
  return [
    ["All such changes are mine or another program's: keep them", answering('keep')],
    ["They are the agent's: take them back", answering('take')],
  ]
}

function conflictRows(viewer: Viewer, planning: Planning, plan: ShownPlan, conflict: ShownConflict): Row<Action>[] {
  const { path, cause, beside, choice, isRepository } = conflict
  const layout = layoutFor(viewer, ROWS_AT_ONCE)
  const placed = { ...conflict, path: resolve(layout.base, path), beside: beside && resolve(layout.base, beside) }
  const [line = BLANK, ...more] = conflictLines(placed, layout)
  if (cause === 'missing') return [line, ...more]
  const ref = refOf(conflict)
  const choices = choicesAt(conflict, planning.question).map(([label, question], at) => ({
    hotkey: String(at + 1),
    label,
    action: planPage({ ...planning, question, focus: undefined }),
  }))
  const around: Screen<Action> = {
    head: [line, ...more].map((each) => ({ ...each, text: each.text.trim() })),
    rows: isRepository ? [] : [{ text: 'From what is there now to the old version:', style: 'faint' }],
    buttons: [...choices, backTo(planPage({ ...planning, focus: ref }))],
  }
  const action: Action = isRepository
    ? async () => ({ screen: around })
    : planDiff(around, planning.question, plan, { path, row: cause })
  const hasFocus = planning.focus === undefined ? !choice : planning.focus === ref
  return [{ ...line, style: choice ? undefined : line.style, action, hasFocus }, ...more]
}

function planRows(viewer: Viewer, planning: Planning, plan: ShownPlan): Row<Action>[] {
  const { limit = ROWS_AT_ONCE, question } = planning
  const layout = layoutFor(viewer, limit)
  const placeOf = (path: string): string => resolve(layout.base, path)
  const section = (title: string, rows: Row<Action>[]): Row<Action>[] => (rows.length > 0 ? [heading(title), ...rows] : [])
  const limited = <Item extends ShownAction | ShownConflict>(
    items: Item[],
    rowsOf: (item: Item) => Row<Action>[],
  ): Row<Action>[] => {
    const next = items[limit]
    const more = moreRow(planPage({ ...planning, limit: limit + ROWS_AT_ONCE, focus: next && refOf(next) }))
    const rest = next ? [{ ...more, text: `  … and ${counted(items.length - limit, 'more', 'more')}` }] : []
    return [...items.slice(0, limit).flatMap(rowsOf), ...rest]
  }
  const conflicts = plan.conflicts.toSorted((a, b) => Number(a.choice !== undefined) - Number(b.choice !== undefined))
  const actions = limited(
    plan.actions.toSorted((a, b) => Number(a.isIgnored) - Number(b.isIgnored)),
    (each) => {
      const [line = BLANK] = actionLines({ ...each, path: placeOf(each.path), from: each.from && placeOf(each.from) }, layout)
      if (each.kind === 'folder') return [line]
      const ref = refOf(each)
      const around = { head: [heading(line.text.trim())], rows: [], buttons: [backTo(planPage({ ...planning, focus: ref }))] }
      const action = planDiff(around, question, plan, { path: each.path, row: each.action })
      return [{ ...line, action, hasFocus: planning.focus === ref }]
    },
  )
  const repositories = plan.repositories.map(({ path, events }) => ({ path: placeOf(path), events }))
  const limits = plan.limits.map((each) => ({ ...each, path: each.path && placeOf(each.path) }))
  return [
    ...section(
      'Conflicts:',
      limited(conflicts, (conflict) => conflictRows(viewer, planning, plan, conflict)),
    ),
    // A long list of files must not hide these.
    ...obstacleLines({ conflicts: [], staying: plan.staying.map(placeOf), limits }, layout),
    ...section('Plan:', [...repositoryLines({ repositories }, layout), ...actions]),
  ]
}

function applying(planning: Planning, seen: ShownPlan, wasWarned: boolean, rewindTo?: string): Action {
  return async (viewer) => {
    if (isAtWork(viewer, seen) && !wasWarned) return planPage(planning, SETBACKS.running)(viewer)
    const agreement = { ...planning.question, fingerprint: seen.fingerprint }
    const result = await viewer.service.ask('applyPlan', { ...factsOf(viewer), ...agreement, running: [] })
    if (result.status !== 'done' && result.status !== 'nothing') {
      return replyWith(viewer, planning, result.plan, SETBACKS[result.status])
    }
    const chosen = seen.conflicts.filter(({ choice, cause }) => choice !== 'keep' && !isDoubt(cause))
    const files = chosen.length + sumOf(seen.actions, (each) => each.files ?? Number(each.kind !== 'folder'))
    const amount = [files > 0 && counted(files, 'file'), seen.repositories.length > 0 && "git's state"].filter(Boolean)
    const news =
      result.status === 'done' ? `Done${amount.length > 0 ? `: ${amount.join(' and ')} changed` : ''}.` : SETBACKS.nothing
    return { ...(await planning.done(news)(viewer)), rewindTo }
  }
}

function buttonsOf(viewer: Viewer, planning: Planning, plan: ShownPlan): Button<Action>[] {
  const isRunning = isAtWork(viewer, plan)
  const canApply = hasEffect(plan) && plan.conflicts.every(({ choice }) => choice)
  const files = applying(planning, plan, isRunning)
  // Claude Code rewinds no conversation under a running turn.
  const rewindTo = isRunning ? undefined : planning.prompt
  if (!rewindTo) return canApply ? [{ hotkey: 'y', label: isRunning ? 'Apply anyway' : 'Apply', action: files }] : []
  const conversation = { hotkey: 'c', label: 'Conversation only', action: async () => ({ rewindTo }) }
  const both = { hotkey: 'y', label: 'Files and conversation', action: applying(planning, plan, false, rewindTo) }
  return canApply ? [both, { hotkey: 'f', label: 'Files only', action: files }, conversation] : [conversation]
}

function replyWith(viewer: Viewer, planning: Planning, plan: ShownPlan, setback?: string): Reply<Action> {
  const undecided = plan.conflicts.filter(({ choice }) => !choice).length
  const warnings = [
    setback,
    isAtWork(viewer, plan) && AT_WORK,
    undecided > 0 && `${counted(undecided, 'conflict needs', 'conflicts need')} your choice. Press Enter on one.`,
  ].filter((text) => typeof text === 'string')
  const rows = planRows(viewer, planning, plan)
  const screen: Screen<Action> = {
    head: [heading(`${planning.verb} ${planning.subject}`), ...warnings.map(warning)],
    rows: rows.length > 0 ? rows : [{ text: 'No file has to change.', style: 'faint' }],
    buttons: [...buttonsOf(viewer, planning, plan), backTo(planning.back)],
  }
  return { screen }
}

export function planPage(planning: Planning, setback?: string): Action {
  return async (viewer) => replyWith(viewer, planning, await planOf(viewer, planning.question), setback)
}
