/** The history by turns as lines of text. Each line is cut to the terminal's width, and keeps its end. */
import { resolve } from 'node:path'
import { shortPath } from '../base/paths.ts'
import { GAPS } from '../base/sentences.ts'
import { counted, localTime, oneLine } from '../base/text.ts'
import type { Mark } from '../store/marks.ts'
import { eventText } from '../units/git/event-text.ts'
import { commandText, type Line } from './history-text.ts'
import type { Cause, FoldRow } from './history/types.ts'
import { linesText, plainName, summaryText } from './summary-text.ts'
import type { ListedStep, Rows, Section, Timeline } from './timeline.ts'

export interface Place {
  workspace: string
  /** What paths are shown relative to. */
  cwd: string
  /** An agent's name, by its id. */
  agentName(id: string): string
}

/** Today's times have no date. Both forms can be typed as a point. */
export function shortTime(time: number): string {
  const text = localTime(time).slice(0, -3)
  return text.startsWith(localTime(Date.now()).slice(0, 10)) ? text.slice(11) : text
}

const FOLDED: Partial<Record<FoldRow['fold'], string>> = { ignored: 'ignored', git: 'by git' }

export function rowLines({ rows, total, ignored }: Rows, indent: string, { workspace, cwd }: Omit<Place, 'agentName'>): Line[] {
  const nameOf = (path: string, isFolder: boolean): string =>
    plainName(shortPath(cwd, resolve(workspace, path)) + (isFolder ? '/' : ''))
  const line = (word: string, text: string, notes: (string | false | undefined)[], style?: Line['style']): Line => ({
    text: `${indent}${word.padEnd(9)}${text}`,
    tail: notes.map((note) => (note ? `  ${note}` : '')).join(''),
    style,
  })
  if (total === 0) return [{ text: `${indent}no file differs in the end`, style: 'faint' }]
  const lines = rows.map((row): Line => {
    if (row.row === 'git') return line('git', eventText(row), [row.repository !== '.' && `in ${nameOf(row.repository, true)}`])
    const counts = row.lines && linesText(row.lines)
    if (row.row === 'file') {
      const { change, path, from, kind, files, isNotInGit, gap } = row
      const name = [from, path].flatMap((each) => (each ? nameOf(each, kind === 'folder') : [])).join(' to ')
      const notKept = gap && gap !== 'rebuildable' && `not kept: ${GAPS[gap]}`
      return line(
        change,
        name + (files ? ` with ${counted(files, 'file')}` : ''),
        [counts, notKept || (isNotInGit && 'not in git')],
        isNotInGit || notKept ? 'warning' : undefined,
      )
    }
    const { fold, change, path, files, notInGit } = row
    const amount = counted(files, 'file')
    if (fold === 'ignored' && files <= 2) return line(fold, ignored.map((each) => nameOf(each, false)).join(', '), [], 'faint')
    const text =
      fold === 'folder' ? `${nameOf(path, true)} with ${amount}` : `${amount}${path === '.' ? '' : ` in ${nameOf(path, true)}`}`
    const style = notInGit > 0 ? 'warning' : FOLDED[fold] ? 'faint' : undefined
    return line(FOLDED[fold] ?? change ?? 'changed', text, [counts, notInGit > 0 && 'not in git'], style)
  })
  return total > rows.length ? [...lines, { text: `${indent}… and ${total - rows.length} more`, style: 'faint' }] : lines
}

const STATES = { 'in-effect': '', 'partly-undone': '  [partly undone]', undone: '  [undone]' }

export const CAUSES: Record<Cause, string> = {
  call: '',
  outside: 'You or another program',
  job: 'Beside the job: ',
  undo: 'Undo of: ',
  redo: 'Redo of: ',
  rewind: 'Rewind to before: ',
  forward: 'Rewind to after: ',
  point: 'Rewind to ',
  restore: 'Restore of: ',
}

export const tailOf = ({ state, isUncertain }: Pick<ListedStep, 'state' | 'isUncertain'>): string =>
  STATES[state] + (isUncertain ? '  [uncertain]' : '')

export const markLine = ({ name, time }: Pick<Mark, 'name' | 'time'>, indent: string): Line => ({
  text: `${indent}── mark ${plainName(name)}`,
  tail: `, ${shortTime(time)}`,
  style: 'mark',
})

export function timelineLines({ sections, marks, hasOlder, routine }: Timeline, place: Place): Line[] {
  const waiting = [...marks]
  const marksAfter = (step: number, indent: string): Line[] =>
    waiting.splice(0, waiting.filter(({ lastStep }) => lastStep >= step).length).map((mark) => markLine(mark, indent))
  const blocks = sections.flatMap((section, at) => {
    const before = marksAfter(section.steps[0].id, '')
    // Where turns overlap, a mark must not be put above a later step of the other one.
    const next = sections[at + 1]?.steps[0].id ?? 0
    const lines = sectionLines(section, place, (step) => marksAfter(Math.max(step, next), '    '))
    return [before, lines]
  })
  const notes = [
    routine > 0 && `Left out: ${counted(routine, 'step')} in which programs wrote only logs and the like. See --stat.`,
    hasOlder && 'There are older steps. Raise --limit to see them.',
  ].flatMap((text): Line | Line[] => (text ? { text, style: 'faint' } : []))
  return [...blocks, marksAfter(0, ''), notes]
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at > 0 ? [{ text: '' }, ...lines] : lines))
}

function sectionLines(
  { turn, steps, earlier, state, summary, rows }: Section,
  place: Place,
  marksAfter: (step: number) => Line[],
): Line[] {
  const [newest] = steps
  const oldest = steps.at(-1) ?? newest
  const changes = rows ? rowLines(rows, '    ', place) : []
  const titleOf = ({ cause, title }: ListedStep): string => CAUSES[cause] + commandText(title, place.workspace)
  if (!turn) {
    const ids =
      steps.length > 3
        ? `${oldest.id}, …, ${newest.id}`
        : steps
            .map(({ id }) => id)
            .toReversed()
            .join(', ')
    const tail = tailOf({ state, isUncertain: newest.cause === 'call' && newest.isUncertain })
    return [{ text: `${ids}  ${shortTime(newest.time)}  ${titleOf(newest)}`, tail, style: 'heading' }, ...changes]
  }
  const width = String(newest.id).length
  const stepLines = (step: ListedStep): Line[] => [
    ...marksAfter(step.id),
    {
      text: `    ${String(step.id).padStart(width)}  ${titleOf(step)}`,
      tail: tailOf(state === 'undone' ? { ...step, state: 'in-effect' } : step),
      style: step.rows ? undefined : 'faint',
    },
    ...(step.rows ? rowLines(step.rows, ' '.repeat(width + 6), place) : []),
  ]
  const prompt = [place.agentName(turn.agent), oneLine(turn.message)].filter(Boolean).join(': ')
  // The rows say the same where there is only one, and they stand out where git cannot help.
  const total = summary && rows?.total !== 1 && summaryText(rows ? { ...summary, notInGit: { count: 0, names: [] } } : summary)
  return [
    { text: `t${turn.number}  ${shortTime(oldest.time)}  ${prompt}`, tail: STATES[state], style: 'heading' },
    ...(total ? [{ text: `    ${total}`, tail: '' }] : []),
    ...changes,
    ...steps.flatMap(stepLines),
    ...(earlier > 0 ? [{ text: `    … and ${counted(earlier, 'earlier step')}`, style: 'faint' as const }] : []),
  ]
}
