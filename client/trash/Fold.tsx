/** A status line at the bottom of the panel that opens to say more. */
import type { ReactElement, ReactNode } from 'react'
import { Icon } from '../ui/Icon.tsx'

export function Fold({
  summary,
  isWarning,
  children,
}: {
  summary: string
  isWarning: boolean
  children: ReactNode
}): ReactElement {
  return (
    <details className="dst-fold" data-tone={isWarning ? 'warning' : 'fine'}>
      <summary>
        {summary}
        <Icon name="chevron" size={14} />
      </summary>
      <div className="dst-fold-body" tabIndex={0}>
        {children}
      </div>
    </details>
  )
}
