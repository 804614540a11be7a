/** A row of tabs. It is one tab stop, and the arrow keys move in it. */
import type { KeyboardEvent, ReactElement } from 'react'

interface TabsProps<Value> {
  label: string
  tabs: [value: Value, label: string][]
  value: Value
  onChange(value: Value): void
}

export function Tabs<Value extends string>({ label, tabs, value, onChange }: TabsProps<Value>): ReactElement {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const next = (tabs.findIndex(([each]) => each === value) + (key === 'ArrowLeft' ? tabs.length - 1 : 1)) % tabs.length
    const button = currentTarget.querySelectorAll('button').item(next)
    button.click()
    button.focus()
  }
  return (
    <div className="dst-tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(([each, text]) => (
        <button
          key={each}
          type="button"
          role="tab"
          aria-selected={each === value}
          tabIndex={each === value ? 0 : -1}
          onClick={() => onChange(each)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}
