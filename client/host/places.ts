/** What this host can do for the plugin's components. The adapter fills these in. */
import type { TurnStart } from '../../src/service/api.ts'
import { Cell, useCell } from '../state/cell.ts'
import type { SessionList } from './types.ts'

export const VIEWS = ['history', 'trash', 'space'] as const
export type View = (typeof VIEWS)[number]

export const panelView = new Cell<View>('history')

/** Shows the panel. With `mayClose`, one that has no tab of its own to close is closed if it is open. */
export const panelOpener = new Cell<((mayClose: boolean) => void) | undefined>(undefined)

export function showPanel(view: View, mayClose: boolean = false): void {
  panelView.set(view)
  panelOpener.get()?.(mayClose)
}

export const togglePanel = (view: View): void => showPanel(view, panelView.get() === view)

/** Opens a file in DSH's own previewer, where there is one. */
export const previewer = new Cell<((session: string, path: string) => void) | undefined>(undefined)

/** Goes on in a session that ends before the turn, with the turn's message in the box. */
export const conversationRewinder = new Cell<((session: string, start: TurnStart) => Promise<void>) | undefined>(undefined)

/** The sessions that the host has. */
export const sessionList = new Cell<SessionList>({ byId: {} })

export function useSessionTitle(session: string | undefined): string | undefined {
  const { byId } = useCell(sessionList)
  return session !== undefined && Object.hasOwn(byId, session) ? byId[session]?.displayTitle : undefined
}
