/** What the pane's pages are made of. They are built in the session's process, from the views that the browser uses too. */
import { sep } from 'node:path'
import { clipped, printable } from '../../../base/text.ts'
import type { Caller } from '../../../calls/caller.ts'
import type { SessionFacts } from '../../../service/method.ts'
import type { Service } from '../../../service/service.ts'
import { diffNoteText } from '../../../units/file/diff-notes.ts'
import { type Line, UNDECODED } from '../../../views/history-text.ts'
import type { DiffLine, DiffPage } from '../../../views/history/types.ts'
import { BACK, type Button, type Reply, type Row, type Screen } from './messages.ts'

/** Who looks, and what is at work as they press. */
export interface Viewer extends SessionFacts {
  service: Service
}

/** What a press does. It never leaves this process, so the mod can only ask for what is on its screen. */
export type Action = (viewer: Viewer) => Promise<Reply<Action>>

export const factsOf = ({ caller, revision, running }: Viewer): SessionFacts => ({ caller, revision, running })

export const workspaceOf = ({ caller }: { caller: Caller }): string => caller.configuration.workspace

export const backTo = (action: Action): Button<Action> => ({ hotkey: BACK, label: 'Back', action })

export const heading = (text: string): Line => ({ text, tail: '', style: 'heading' })

export const BLANK: Line = { text: '' }

/** How many rows a list starts with, and how many more each press adds. */
export const ROWS_AT_ONCE = 50

export const moreRow = (action: Action): Row<Action> => ({ text: 'Show more', style: 'faint', action })

/** Claude Code draws no more than 100,000 characters at once. */
const MOST_DRAWN = 80_000

/** A page may start in the middle of a hunk, and Claude Code needs each hunk's numbers. */
function hunksOf(lines: DiffLine[]): string {
  const longest = Math.floor(MOST_DRAWN / lines.length)
  const hunks: DiffLine[][] = []
  for (const line of lines) {
    if (line.mark === '@' || hunks.length === 0) hunks.push([])
    if (line.mark !== '@' && line.mark !== '\\') hunks.at(-1)?.push(line)
  }
  const textOf = ({ mark, text }: DiffLine): string => mark + clipped(printable(text.replaceAll('\t', '    ')), longest)
  const rangeOf = (hunk: DiffLine[], side: 'old' | 'now', other: DiffLine['mark']): string => {
    const own = hunk.filter(({ mark }) => mark !== other)
    return own.length > 0 ? `${own[0]?.[side] ?? 1},${own.length}` : '0,0'
  }
  return hunks
    .flatMap((hunk) => [`@@ -${rangeOf(hunk, 'old', '+')} +${rangeOf(hunk, 'now', '-')} @@`, ...hunk.map(textOf)])
    .join('\n')
}

/** `around` with a diff under its rows, and the buttons that turn that diff's pages. */
export function withDiff(
  around: Screen<Action>,
  load: (viewer: Viewer, page: number) => Promise<DiffPage>,
  wanted: number = 0,
): Action {
  return async (viewer) => {
    const { path, notes, lines, undecoded, page, pages } = await load(viewer, wanted)
    const remarks = [
      ...notes.map(diffNoteText),
      ...(undecoded && lines.length > 0 ? [UNDECODED] : []),
      ...(lines.some(({ mark }) => mark === '\\') ? ['a version has no newline at its end'] : []),
      ...(lines.length + notes.length === 0 ? ['no line differs'] : []),
      ...(pages > 1 ? [`page ${page + 1} of ${pages}`] : []),
    ]
    const turning = [
      ...(page + 1 < pages ? [{ hotkey: 'n', label: 'Next page', action: withDiff(around, load, page + 1) }] : []),
      ...(page > 0 ? [{ hotkey: 'p', label: 'Previous page', action: withDiff(around, load, page - 1) }] : []),
    ]
    const screen: Screen<Action> = {
      head: around.head,
      rows: [...around.rows, ...remarks.map((text): Line => ({ text: `(${text})`, style: 'faint' }))],
      diff: lines.length > 0 ? { source: hunksOf(lines), path: printable(path.replaceAll(sep, '/')) } : undefined,
      buttons: [...turning, ...around.buttons],
    }
    return { screen }
  }
}
