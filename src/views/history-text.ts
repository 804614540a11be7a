/** Steps and their changes as lines of text, for the terminal and for the model. Names are quoted, so that they read as data. */
import { sep } from 'node:path'
import { groupsBy, type Some, sumOf } from '../base/lists.ts'
import { shortPath } from '../base/paths.ts'
import { clipped, counted, nameSome, printable, quoted } from '../base/text.ts'
import type { Step } from '../store/model.ts'
import { isGitFolder } from '../store/unit-paths.ts'
import { diffNoteText } from '../units/file/diff-notes.ts'
import type { Diff } from '../units/file/diff.ts'
import type { Lines } from './history/types.ts'
import { causeText, isoTime } from './list-text.ts'
import type { ShownChange, ShownStep, ShownWork } from './log.ts'
import { outermostFolders } from './steps.ts'
import { linesText } from './summary-text.ts'

export interface Line {
  text: string
  /** With a tail, even an empty one, a terminal cuts `text` so that both fit on one line. */
  tail?: string
  style?: 'heading' | 'added' | 'removed' | 'faint' | 'warning' | 'mark'
}

/** How much is listed, and how paths and times are written. */
export interface Layout {
  /** What paths are relative to. */
  base: string
  /** The most files for one step or plan, and the most lines for one diff. */
  mostFiles: number
  mostLines: number
  time?(time: number): string
}

export const nameOf = (path: string, kind: string, { base }: Layout): string =>
  quoted(shortPath(base, path) + (kind === 'folder' ? '/' : ''))

export const namesOf = (from: string | undefined, path: string, kind: string, layout: Layout): string =>
  (from === undefined ? '' : `${nameOf(from, kind, layout)} to `) + nameOf(path, kind, layout)

/** The lines of the first `most` items, and one that counts the rest. */
export function firstLines<Item>(items: Item[], most: number, linesOf: (item: Item) => Line[], what: string): Line[] {
  const rest = items.length - most
  return [
    ...items.slice(0, most).flatMap(linesOf),
    ...(rest > 0 ? [{ text: `  … and ${counted(rest, `more ${what}`)}`, style: 'faint' as const }] : []),
  ]
}

const DIFF_STYLES: Record<string, Line['style']> = { '+': 'added', '-': 'removed', '@': 'faint', '\\': 'faint' }

export const UNDECODED = 'some text is not UTF-8, so it is shown as Latin-1 and may look garbled'

export function diffLines(diff: Diff | undefined, { mostLines }: Layout): Line[] {
  if (!diff || (mostLines === 0 && diff.lines.length > 0)) return []
  const lineOf = (line: string): Line[] => [
    { text: `    ${printable(clipped(line, 2000).replaceAll('\t', '    '))}`, style: DIFF_STYLES[line.charAt(0)] },
  ]
  const notes = [...diff.notes.map(diffNoteText), ...(diff.undecoded && diff.lines.length > 0 ? [UNDECODED] : [])]
  return [
    ...notes.map((note): Line => ({ text: `    (${note})`, style: 'faint' })),
    ...firstLines(diff.lines, mostLines, lineOf, 'line'),
  ]
}

/** A file tool's label has its file's whole path. */
export const commandText = (label: string, base: string): string => label.replaceAll(base + sep, '').trim()

export function stepText(step: Step, { time = isoTime, base }: Layout): string {
  const label = step.actor === 'outside' && !step.label ? '' : causeText(step)
  return [step.id, time(step.time), step.actor.padEnd(7), printable(clipped(commandText(label, base), 200))].join('  ').trimEnd()
}

export function stepLines(step: ShownStep, layout: Layout): Line[] {
  const marks = [step.isUndone && 'undone', step.isUncertain && 'uncertain'].filter(Boolean).join(', ')
  return [{ text: stepText(step, layout), tail: marks && `  [${marks}]`, style: 'heading' }, ...workLines(step, layout)]
}

/** How many lines a diff adds and removes. */
export function linesIn(diffs: (Diff | undefined)[]): Lines {
  const count = (mark: string): number => sumOf(diffs, (diff) => diff?.lines.filter((line) => line.startsWith(mark)).length ?? 0)
  return { added: count('+'), removed: count('-') }
}

/** What stands at the end of a file's line where its diff is left out. */
export function countsTail(diffs: (Diff | undefined)[], { mostLines }: Layout): string | undefined {
  const counts = mostLines === 0 && diffs.some(Boolean) ? linesText(linesIn(diffs)) : undefined
  return counts && `  ${counts}`
}

export function workLines(step: ShownWork, layout: Layout): Line[] {
  // What is in a folder that came or went is counted with it, unless there is a diff to show.
  const folders = new Map(
    step.changes.flatMap(({ change: type, path, kind, diff }) =>
      kind === 'folder' && (!diff || layout.mostLines === 0) ? [[path, { type, path, kind }]] : [],
    ),
  )
  const topOf = outermostFolders([...folders.values()])
  const changes = groupsBy(step.changes, ({ change: type, path }) => `${type} ${topOf({ type, path })?.path ?? path}`).filter(
    ([{ path }]) => step.git.length === 0 || !isGitFolder(path),
  )
  const changeLines = ([{ change, path, from, kind, diff }, ...inside]: Some<ShownChange>): Line[] => {
    const files = inside.filter((each) => each.kind !== 'folder').length
    const name = namesOf(from, path, kind, layout)
    return [
      {
        text: `  ${change.padEnd(8)} ${name}${files > 0 ? ` with ${counted(files, 'file')}` : ''}`,
        tail: countsTail([diff, ...inside.map((each) => each.diff)], layout),
      },
      ...diffLines(diff, layout),
    ]
  }
  return [
    ...firstLines(
      step.git,
      layout.mostFiles,
      ({ repository, text, commit: { files = [] } = {} }) => [
        {
          text: `  git      ${printable(text)}${repository === layout.base ? '' : ` in ${nameOf(repository, 'folder', layout)}`}`,
        },
        ...(files.length > 0 ? [{ text: `           with ${nameSome(files)}`, style: 'faint' as const }] : []),
      ],
      'event',
    ),
    ...firstLines(changes, layout.mostFiles, changeLines, 'change'),
  ]
}
