/** The History view's state for one session. */
import { onePer } from '../../src/base/one-per.ts'
import { showPanel } from '../host/places.ts'
import { Cell } from '../state/cell.ts'
import { BATCH } from '../ui/useTree.tsx'

interface HistoryState {
  query: string
  /** The open rows, and how many children each shows. */
  expanded: ReadonlyMap<string, number>
  /** The row that is to be scrolled to. */
  wanted?: string
  /** The file whose versions are shown in place of the list. */
  file?: string
}

export const historyOf = onePer<string, Cell<HistoryState>>(() => new Cell<HistoryState>({ query: '', expanded: new Map() }))

/** The row under a turn that holds all its changes. */
export const allChangesOf = (steps: number[]): string => `${steps.length > 1 ? 'total' : 'step'} ${steps[0]}`

export function reviewTurn(session: string, steps: number[]): void {
  const wanted = `turn ${steps[0]}`
  const expanded = new Map([wanted, allChangesOf(steps)].map((ref) => [ref, BATCH]))
  historyOf(session).update({ query: '', file: undefined, expanded, wanted })
  showPanel('history')
}

export function showVersions(session: string, file: string): void {
  historyOf(session).update({ file })
  showPanel('history')
}
