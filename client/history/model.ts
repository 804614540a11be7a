/** The History view's state for one session. */
import { onePer } from '../../src/base/one-per.ts'
import type { Between, StepsRow } from '../../src/service/api.ts'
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
  /** The comparison that is shown in place of the list, with its own open rows. */
  compared?: Between & { expanded: ReadonlyMap<string, number> }
}

export const historyOf = onePer<string, Cell<HistoryState>>(() => new Cell<HistoryState>({ query: '', expanded: new Map() }))

/** The row under a turn that holds all its changes. */
export const allChangesOf = (steps: number[]): string => `${steps.length > 1 ? 'total' : 'step'} ${steps[0]}`

export function reviewTurn(session: string, steps: number[]): void {
  const wanted = `turn ${steps[0]}`
  const expanded = new Map([wanted, allChangesOf(steps)].map((ref) => [ref, BATCH]))
  historyOf(session).update({ query: '', file: undefined, compared: undefined, expanded, wanted })
  showPanel('history')
}

export function showVersions(session: string, file: string): void {
  historyOf(session).update({ file })
  showPanel('history')
}

export const NOW = 'now'

/** As it is typed. The prefix keeps a name such as "noon" from being read as a time. */
export const markPoint = (name: string): string => `mark:${name}`

export const pointBefore = ({ turnNumber, standing }: StepsRow): string =>
  turnNumber === undefined ? String(standing.steps[0]) : `t${turnNumber}`

export function compare(session: string, from: string, to: string = NOW): void {
  historyOf(session).update({ compared: { from, to, expanded: new Map() } })
}
