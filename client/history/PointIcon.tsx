/** The icons for marks and comparisons. */
import type { ComponentProps, ReactElement } from 'react'

const PATHS = {
  mark: 'M4.5 2.5h7v11L8 10.75 4.5 13.5z',
  compare: 'M8 2.25v6M5 5.25h6M5 12.25h6',
}

type Name = keyof typeof PATHS

export function PointIcon({ name, size = 16 }: { name: Name; size?: number }): ReactElement {
  return (
    <svg className="dst-icon" width={size} height={size} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill="none" stroke="currentColor" strokeWidth={1.2} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  )
}

export function PointButton({ icon, label, ...props }: ComponentProps<'button'> & { icon: Name; label: string }): ReactElement {
  return (
    <button type="button" className="dst-icon-button" aria-label={label} title={label} {...props}>
      <PointIcon name={icon} />
    </button>
  )
}
