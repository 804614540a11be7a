/** What all rows of the History view have: a button that opens the row, and further buttons beside it. */
import type { KeyboardEvent, ReactElement, ReactNode } from 'react'
import { Twisty } from '../ui/Icon.tsx'

export interface LineProps {
  session: string
  depth: number
  tabIndex: number
  isOpen: boolean
  setOpen(isOpen: boolean): void
}

interface TreeLineProps extends LineProps {
  kind: string
  canOpen?: boolean
  /** Less prominent. */
  isQuiet?: boolean
  actions?: ReactNode
  children: ReactNode
}

export function TreeLine({
  kind,
  depth,
  tabIndex,
  isOpen,
  setOpen,
  canOpen = true,
  isQuiet = false,
  actions,
  children,
}: TreeLineProps): ReactElement {
  function onKeyDown({ key }: KeyboardEvent): void {
    if (canOpen && (key === 'ArrowRight' || key === 'ArrowLeft')) setOpen(key === 'ArrowRight')
  }
  return (
    <div className="dst-tree-line" data-kind={kind} data-top={depth === 0} data-quiet={isQuiet} onKeyDown={onKeyDown}>
      <button
        type="button"
        className="dst-tree-main"
        style={{ paddingLeft: 4 + depth * 10 }}
        data-row-focus
        tabIndex={tabIndex}
        aria-expanded={canOpen ? isOpen : undefined}
        onClick={() => canOpen && setOpen(!isOpen)}
      >
        <Twisty canOpen={canOpen} />
        {children}
      </button>
      {actions}
    </div>
  )
}
