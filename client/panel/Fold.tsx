/** A status line at the bottom of the panel that opens to say more. */
import { type ReactElement, type ReactNode, useState } from 'react'
import { Icon } from '../ui/Icon.tsx'

export function Fold({
  summary,
  tone,
  children,
}: {
  summary: string
  tone: 'fine' | 'warning' | 'plain'
  children: ReactNode
}): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <details className="dst-fold" data-tone={tone} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {summary}
        <Icon name="chevron" size={14} />
      </summary>
      {isOpen && (
        <div className="dst-fold-body" tabIndex={0}>
          {children}
        </div>
      )}
    </details>
  )
}
