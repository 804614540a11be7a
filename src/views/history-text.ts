/** Steps and plans as lines of text, for the terminal and for the model. Names are quoted, so that they read as data. */
import { shortPath } from '../base/paths.ts'
import { clipped, counted, nameSome, printable, quoted } from '../base/text.ts'
import { groupsBy, type Some } from '../base/lists.ts'
import type { Step } from '../store/model.ts'
import { isGitFolder } from '../store/unit-paths.ts'
import { conflictText } from '../undo/conflict-text.ts'
import type { FlippedEvent, Plan, PlanConflict } from '../undo/plan.ts'
import type { Limit } from '../units/draft.ts'
import { diffNoteText } from '../units/file/diff-notes.ts'
import type { Diff } from '../units/file/diff.ts'
import { droppedText, eventText } from '../units/git/event-text.ts'
import { causeText, isoTime } from './list-text.ts'
import type { ShownChange, ShownStep } from './log.ts'
import { outermostFolders } from './steps.ts'

export interface Line {
  text: string
  style?: 'heading' | 'added' | 'removed' | 'faint' | 'warning'
}

export interface Shown {
  /** What paths are relative to. */
  base: string
  /** The most files for one step or plan, and the most lines for one diff. */
  mostFiles: number
  mostLines: number
  time?(time: number): string
}

const nameOf = (path: string, kind: string, { base }: Shown): string =>
  quoted(shortPath(base, path) + (kind === 'folder' ? '/' : ''))

const namesOf = (from: string | undefined, path: string, kind: string, shown: Shown): string =>
  (from === undefined ? '' : `${nameOf(from, kind, shown)} to `) + nameOf(path, kind, shown)

function some<Item>(items: Item[], most: number, linesOf: (item: Item) => Line[], what: string): Line[] {
  const rest = items.length - most
  return [
    ...items.slice(0, most).flatMap(linesOf),
    ...(rest > 0 ? [{ text: `  … and ${counted(rest, `more ${what}`)}`, style: 'faint' as const }] : []),
  ]
}

const DIFF_STYLES: Record<string, Line['style']> = { '+': 'added', '-': 'removed', '@': 'faint', '\\': 'faint' }

function diffLines(diff: Diff | undefined, { mostLines }: Shown): Line[] {
  if (!diff || mostLines === 0) return []
  const lineOf = (line: string): Line[] => [
    { text: `    ${printable(clipped(line, 2000).replaceAll('\t', '    '))}`, style: DIFF_STYLES[line.charAt(0)] },
  ]
  return [
    ...diff.notes.map((note): Line => ({ text: `    (${diffNoteText(note)})`, style: 'faint' })),
    ...some(diff.lines, mostLines, lineOf, 'line'),
  ]
}

function stepText(step: Step, { time = isoTime }: Shown): string {
  const label = step.actor === 'outside' && !step.label ? '' : causeText(step)
  return [step.id, time(step.time), step.actor.padEnd(7), printable(clipped(label, 200))].join('  ').trimEnd()
}

export function stepLines(step: ShownStep, shown: Shown): Line[] {
  const marks = [step.isUndone && 'undone', step.isUncertain && 'uncertain'].filter(Boolean).join(', ')
  // What is in a folder that came or went is counted with it, unless there is a diff to show.
  const folders = new Map(
    step.changes.flatMap(({ change: type, path, kind, diff }) =>
      kind === 'folder' && !diff ? [[path, { type, path, kind }]] : [],
    ),
  )
  const topOf = outermostFolders([...folders.values()])
  const changes = groupsBy(step.changes, ({ change: type, path }) => `${type} ${topOf({ type, path })?.path ?? path}`).filter(
    ([{ path }]) => step.git.length === 0 || !isGitFolder(path),
  )
  const changeLines = ([{ change, path, from, kind, diff }, ...inside]: Some<ShownChange>): Line[] => {
    const files = inside.filter((each) => each.kind !== 'folder').length
    const name = namesOf(from, path, kind, shown)
    return [
      { text: `  ${change.padEnd(8)} ${name}${files > 0 ? ` with ${counted(files, 'file')}` : ''}` },
      ...diffLines(diff, shown),
    ]
  }
  return [
    { text: stepText(step, shown) + (marks && `  [${marks}]`), style: 'heading' },
    ...some(
      step.git,
      shown.mostFiles,
      ({ repository, text, commit: { files = [] } = {} }) => [
        { text: `  git      ${printable(text)}${repository === shown.base ? '' : ` in ${nameOf(repository, 'folder', shown)}`}` },
        ...(files.length > 0 ? [{ text: `           with ${nameSome(files)}`, style: 'faint' as const }] : []),
      ],
      'event',
    ),
    ...some(changes, shown.mostFiles, changeLines, 'change'),
  ]
}

const TAKING = { replaces: 'the old version replaces it', removes: 'it is deleted', restores: 'the old version comes back' }

/** What comes of a conflict under its choice or, with none yet, what `take` would do. */
function outcomeText({ cause, choice, taking, beside }: PlanConflict, base: string): string {
  if (cause === 'missing') return choice ? ', so it stays as it is' : ''
  if (choice === undefined) return `; with take, ${TAKING[taking]}`
  if (choice === 'take') return `, so ${TAKING[taking]}`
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
    'other-machine': `what ${quoted(clipped(command, 120))} did elsewhere`,
  }[kind]
}

export function planLines({ steps, actions, repositories, conflicts, staying, limits }: Plan, shown: Shown): Line[] {
  const { mostFiles, base } = shown
  const section = (title: string, lines: Line[]): Line[] =>
    lines.length > 0 ? [{ text: title, style: 'heading' }, ...lines] : []
  const {
    uncertain = [],
    job = [],
    others = [],
  } = Object.groupBy(conflicts, ({ cause }) => (cause === 'uncertain' || cause === 'job' ? cause : 'others'))
  const actionLines = ({ action, path, from, kind, files, diff }: Plan['actions'][number]): Line[] => {
    const name = namesOf(from, path, kind, shown)
    const detail = files ? ` with ${counted(files, 'file')}` : action === 'merge' ? ', keeping the later edits' : ''
    return [
      { text: `  ${action.padEnd(8)} ${name}${detail}` },
      ...diffLines(action === 'restore' || action === 'remove' ? undefined : diff, shown),
    ]
  }
  const eventLines = (event: FlippedEvent): Line[] => [
    { text: `           ${event.isForward ? 'brings back' : 'takes back'}: ${printable(clipped(eventText(event), 400))}` },
  ]
  const repositoryLines = ({ path, events }: Plan['repositories'][number]): Line[] => [
    { text: `  git      ${nameOf(path, 'folder', shown)}` },
    ...some(events, mostFiles, eventLines, 'event'),
  ]
  // With a choice, the lines of the plan have the diff of whatever is written.
  const conflictLines = (conflict: PlanConflict): Line[] => [
    {
      text: `  ${quoted(shortPath(base, conflict.path))}: ${conflictText(conflict)}${outcomeText(conflict, base)}`,
      style: 'warning',
    },
    ...droppedLines(conflict),
    ...diffLines(conflict.choice ? undefined : conflict.diff, shown),
  ]
  return [
    ...section(
      steps.length === 1 ? 'Step:' : 'Steps:',
      some(steps, 10, (step) => [{ text: `  ${stepText(step, shown)}` }], 'step'),
    ),
    ...section('Plan:', [
      ...some(actions, mostFiles, actionLines, 'change'),
      ...some(repositories, mostFiles, repositoryLines, 'change'),
    ]),
    ...section('Conflicts:', some(others, mostFiles, conflictLines, 'conflict')),
    ...section(
      "Whose change is this? keep says that it is yours, and take that it is the agent's:",
      some(uncertain, mostFiles, conflictLines, 'path'),
    ),
    ...section(
      'Changed beside a background job, and taken back only with --on-conflict take:',
      some(job, mostFiles, conflictLines, 'path'),
    ),
    ...section(
      'Stays, since it holds other work or may be the only copy:',
      some(staying, mostFiles, (path) => [{ text: `  ${quoted(shortPath(base, path))}` }], 'path'),
    ),
    ...section(
      'Cannot be taken back:',
      some(limits, mostFiles, (limit) => [{ text: `  ${limitText(limit, base)}`, style: 'warning' }], 'item'),
    ),
  ]
}
