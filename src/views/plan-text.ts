/** A plan as lines of text: in full, or as a summary that fits a screen. */
import { shortPath } from '../base/paths.ts'
import { clipped, counted, oneLine, printable, quoted, quotedSource } from '../base/text.ts'
import type { Turn } from '../store/turns.ts'
import { conflictText } from '../undo/conflict-text.ts'
import type { FlippedEvent, Plan, PlanAction, PlanConflict } from '../undo/plan.ts'
import type { Choice, Limit } from '../units/draft.ts'
import { droppedText, eventText } from '../units/git/event-text.ts'
import { countsTail, diffLines, firstLines, type Layout, type Line, linesIn, nameOf, namesOf, stepText } from './history-text.ts'
import { isDoubt } from './history/types.ts'
import { countFiles, outputLines, withoutOutput } from './output.ts'
import { linesText } from './summary-text.ts'

const TAKING = { replaces: 'the old version replaces it', removes: 'it is deleted', restores: 'the old version comes back' }

/** What comes of a conflict under its choice or, with none yet, what `take` would do. */
function outcomeText({ cause, choice, taking, isOfHunks, beside }: PlanConflict, base: string): string {
  const taken = isOfHunks ? 'the old lines come back there, and the rest stays' : TAKING[taking]
  if (cause === 'missing') return choice ? ', so it stays as it is' : ''
  if (choice === undefined) return `; with take, ${taken}`
  if (choice === 'take') return `, so ${taken}`
  return beside ? `, so it stays, and the old version goes to ${quoted(shortPath(base, beside))}` : ', so it stays as it is'
}

function droppedLines({ choice, dropped = [] }: PlanConflict): Line[] {
  if (choice !== undefined && choice !== 'take') return []
  return dropped.map((each) => ({
    text: `    That ${choice ? 'takes' : 'would take'} ${printable(droppedText(each))}`,
    style: 'warning',
  }))
}

export function limitText({ kind, path = '', command = '' }: Limit, base: string): string {
  const name = quoted(shortPath(base, path))
  return {
    dependencies: `what happened in ${name}, which ${command ? quoted(command) : 'a tool'} can rebuild`,
    'not-covered': `${name}, which was not covered`,
    'needs-git': `what happened in ${name}, since git is needed for that and does not work there`,
    'repository-gone': `what happened in ${name}, which is gone or wrecked`,
    'other-machine': `what ${quotedSource(command)} did elsewhere`,
  }[kind]
}

const section = (title: string, lines: Line[]): Line[] => (lines.length > 0 ? [{ text: title, style: 'heading' }, ...lines] : [])

function stepsSection({ steps }: Plan, most: number, layout: Layout): Line[] {
  const lines = firstLines(steps, most, (step) => [{ text: `  ${stepText(step, layout)}`, tail: '' }], 'step')
  return section(steps.length === 1 ? 'Step:' : 'Steps:', lines)
}

export function actionLines({ action, path, from, kind, files, isOfHunks, diff }: PlanAction, layout: Layout): Line[] {
  const merging = isOfHunks ? ', and the rest of the file stays' : ', keeping the later edits'
  const detail = files ? ` with ${counted(files, 'file')}` : action === 'merge' ? merging : ''
  return [
    { text: `  ${action.padEnd(8)} ${namesOf(from, path, kind, layout)}${detail}`, tail: countsTail([diff], layout) },
    ...diffLines(action === 'restore' || action === 'remove' ? undefined : diff, layout),
  ]
}

/** With no more of each event than its text needs. */
interface RepositoryWork {
  path: string
  events: Pick<FlippedEvent, 'kind' | 'name' | 'commit' | 'isForward'>[]
}

export function repositoryLines({ repositories }: { repositories: RepositoryWork[] }, layout: Layout): Line[] {
  const eventLines = (event: RepositoryWork['events'][number]): Line[] => [
    { text: `           ${event.isForward ? 'brings back' : 'takes back'}: ${printable(clipped(eventText(event), 400))}` },
  ]
  const linesOf = ({ path, events }: RepositoryWork): Line[] => [
    { text: `  git      ${nameOf(path, 'folder', layout)}` },
    ...firstLines(events, layout.mostFiles, eventLines, 'event'),
  ]
  return firstLines(repositories, layout.mostFiles, linesOf, 'change')
}

/** With a choice, the lines of the plan have the diff of whatever is written. */
export function conflictLines(conflict: PlanConflict, layout: Layout): Line[] {
  const { base } = layout
  const text = `  ${quoted(shortPath(base, conflict.path))}: ${conflictText(conflict)}${outcomeText(conflict, base)}`
  return [
    { text, style: 'warning' },
    ...droppedLines(conflict),
    ...diffLines(conflict.choice ? undefined : conflict.diff, layout),
  ]
}

const TAKE_LABELS = { replaces: 'Take the old one', removes: 'Delete it', restores: 'Bring the old one back' }

/** What the user can choose at a conflict, each with its label. */
export function choicesFor({ cause, taking, isOfHunks }: PlanConflict): [Choice, string][] {
  const keep: [Choice, string] = ['keep', taking === 'restores' ? 'Leave it deleted' : 'Keep it as it is now']
  if (cause === 'missing') return [keep]
  const whole = TAKE_LABELS[taking] + (taking === 'restores' ? '' : '; the present one goes to the trash')
  const take: [Choice, string] = ['take', isOfHunks ? 'Take the old lines; the rest of the file stays' : whole]
  return taking === 'replaces' && cause !== 'moved'
    ? [keep, take, ['both', 'Keep it, and put the old one beside it']]
    : [keep, take]
}

/** All that the plan does not simply do. */
export function obstacleLines(
  { conflicts, staying, limits }: Pick<Plan, 'conflicts' | 'staying' | 'limits'>,
  layout: Layout,
): Line[] {
  const { mostFiles, base } = layout
  const { uncertain = [], job = [], others = [] } = Object.groupBy(conflicts, ({ cause }) => (isDoubt(cause) ? cause : 'others'))
  const listed = (these: PlanConflict[], what: string): Line[] =>
    firstLines(these, mostFiles, (each) => conflictLines(each, layout), what)
  return [
    ...section('Conflicts:', listed(others, 'conflict')),
    ...section("Whose change is this? keep says that it is yours, and take that it is the agent's:", listed(uncertain, 'path')),
    ...section('Changed beside a background job, and taken back only with --on-conflict take:', listed(job, 'path')),
    ...section(
      'Stays, since it holds other work or may be the only copy:',
      firstLines(staying, mostFiles, (path) => [{ text: `  ${quoted(shortPath(base, path))}` }], 'path'),
    ),
    ...section(
      'Cannot be taken back:',
      firstLines(limits, mostFiles, (limit) => [{ text: `  ${limitText(limit, base)}`, style: 'warning' }], 'item'),
    ),
  ]
}

export function planLines(plan: Plan, layout: Layout): Line[] {
  const actions = firstLines(plan.actions, layout.mostFiles, (action) => actionLines(action, layout), 'change')
  return [
    ...stepsSection(plan, 10, layout),
    ...section('Plan:', [...actions, ...repositoryLines(plan, layout)]),
    ...obstacleLines(plan, layout),
  ]
}

const FEWEST_LISTED = 5

/** People know their prompts better than the steps. The oldest is always named, since that is how far back it goes. */
function turnsSection({ steps }: Plan, turns: Turn[]): Line[] {
  const lineOf = ({ number, message }: Turn): Line => ({ text: `  t${number}  ${oneLine(message)}`, tail: '' })
  const between: Line[] =
    turns.length > 4
      ? [{ text: `  … ${counted(turns.length - 3, 'more turn')}`, style: 'faint' }]
      : turns.slice(2, -1).map(lineOf)
  const lines = [...turns.slice(0, 2).map(lineOf), ...between, ...turns.slice(2).slice(-1).map(lineOf)]
  return section(`${counted(steps.length, 'step')} of ${turns.length > 1 ? 'these turns' : 'this turn'}:`, lines)
}

/** It has no diffs, and lists as many files as `height` lines leave room for. `turns` are those of its steps, if all have one. */
export function planSummaryLines(
  plan: Plan,
  turns: Turn[] | undefined,
  given: Pick<Layout, 'base' | 'time'>,
  height: number,
): Line[] {
  const layout = { ...given, mostFiles: FEWEST_LISTED, mostLines: 0 }
  const { own, output } = withoutOutput(plan.actions, layout.base)
  const steps = turns && plan.steps.length > 1 ? turnsSection(plan, turns) : stepsSection(plan, 3, layout)
  const rest = [...outputLines(output, layout), ...repositoryLines(plan, layout)]
  const obstacles = obstacleLines(plan, layout)
  // Most obstacles wrap, and take two lines.
  const room = Math.max(FEWEST_LISTED, height - steps.length - rest.length - 2 * obstacles.length - 2)
  const files = countFiles(own)
  const isCounted = own.every((each) => !each.files && (each.diff || each.action === 'rename'))
  const total = files > 1 ? ` ${counted(files, 'file')} ${isCounted ? linesText(linesIn(own.map(({ diff }) => diff))) : ''}` : ''
  const actions = firstLines(own, room, (action) => actionLines(action, layout), 'change')
  return [...steps, ...section(`Plan:${total.trimEnd()}`, [...actions, ...rest]), ...obstacles]
}
