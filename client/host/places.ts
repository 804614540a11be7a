/** What this host can do for the panel. The adapter fills these in. */
import { Cell } from '../state/cell.ts'

/** Shows the panel or, where it has no tab of its own to close, toggles it. */
export const panelOpener = new Cell<(() => void) | undefined>(undefined)

/** Opens a file in DSH's own previewer, where there is one. */
export const previewer = new Cell<((session: string, path: string) => void) | undefined>(undefined)
