/** Small controls in the host's style. */
import { type ComponentProps, type KeyboardEvent, type ReactElement, type ReactNode, useId, useState } from 'react'
import { useText } from '../text/index.ts'
import { Icon, type IconName } from './Icon.tsx'

type ButtonProps = ComponentProps<'button'> & { look?: 'primary' | 'danger' | 'quiet' }

export function Button({ look, ...props }: ButtonProps): ReactElement {
  return <button type="button" className="dst-button" data-look={look} {...props} />
}

type IconButtonProps = ComponentProps<'button'> & { icon: IconName; label: string }

export function IconButton({ icon, label, ...props }: IconButtonProps): ReactElement {
  return (
    <button type="button" className="dst-icon-button" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </button>
  )
}

export function Badge({ state, ...props }: ComponentProps<'span'> & { state?: string }): ReactElement {
  return <span className="dst-badge" data-state={state} {...props} />
}

type TextBoxProps = Omit<ComponentProps<'input'>, 'onChange'> & { onChange(text: string): void }

export function TextBox({ onChange, ...props }: TextBoxProps): ReactElement {
  return <input className="dst-input" spellCheck={false} onChange={({ target }) => onChange(target.value)} {...props} />
}

export type Checked = boolean | 'mixed'

interface CheckboxProps {
  label: string
  checked: Checked
  /** `isRange` is set when Shift is held. */
  onToggle(isRange: boolean): void
  tabIndex?: number
}

export function Checkbox({ label, checked, onToggle, tabIndex }: CheckboxProps): ReactElement {
  const showMixed = (input: HTMLInputElement | null): void => {
    if (input) input.indeterminate = checked === 'mixed'
  }
  return (
    <input
      ref={showMixed}
      type="checkbox"
      className="dst-checkbox"
      aria-label={label}
      tabIndex={tabIndex}
      checked={checked === true}
      onChange={(event) => onToggle((event.nativeEvent as MouseEvent).shiftKey)}
    />
  )
}

/** One choice among a few, whichever control shows it. */
interface Choice<Value> {
  value: Value | undefined
  options: [value: Value, label: string][]
  onChange(value: NoInfer<Value>): void
}

type SelectProps<Value> = Choice<Value> & Omit<ComponentProps<'select'>, 'value' | 'onChange'>
type NamedChoice<Value> = Choice<Value> & { label: string }

export function Select<Value extends string>({ options, onChange, ...props }: SelectProps<Value>): ReactElement {
  return (
    <span className="dst-select">
      <select {...props} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <Icon name="chevron" size={14} />
    </span>
  )
}

export function SearchBox({ label, ...props }: TextBoxProps & { label: string }): ReactElement {
  return (
    <label className="dst-search">
      <Icon name="search" />
      <TextBox type="search" className="" aria-label={label} placeholder={label} {...props} />
    </label>
  )
}

export function Notice({ tone, children }: { tone: 'warning' | 'error'; children: ReactNode }): ReactElement {
  return (
    <div className="dst-notice" data-tone={tone} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon name="warning" />
      <div>{children}</div>
    </div>
  )
}

export function Placeholder({ icon, title, children }: { icon?: IconName; title?: string; children: ReactNode }): ReactElement {
  return (
    <div className="dst-placeholder">
      {icon && <Icon name={icon} size={40} />}
      {title && <strong>{title}</strong>}
      {children}
    </div>
  )
}

/** Radio buttons that look like one bar. */
export function Choices<Value extends string>({ label, value, options, onChange }: NamedChoice<Value>): ReactElement {
  const name = useId()
  return (
    <div className="dst-choices" role="radiogroup" aria-label={label}>
      {options.map(([each, text]) => (
        <label key={each}>
          <input type="radio" name={name} checked={each === value} onChange={() => onChange(each)} />
          {text}
        </label>
      ))}
    </div>
  )
}

/** An image from the history. Through <img> nothing in it can run. */
export function Picture({ url, label }: { url: string; label: string }): ReactElement {
  const t = useText()
  const [broken, setBroken] = useState<string>()
  return broken === url ? (
    <p className="dst-hint">{t.preview.brokenImage}</p>
  ) : (
    <img src={url} alt={label} onError={() => setBroken(url)} />
  )
}

/** A row of tabs. It is one tab stop, and the arrow keys move in it. */
export function Tabs<Value extends string>({ label, options, value, onChange }: NamedChoice<Value>): ReactElement {
  function onKeyDown({ key, currentTarget }: KeyboardEvent): void {
    if (key !== 'ArrowLeft' && key !== 'ArrowRight') return
    const next = (options.findIndex(([each]) => each === value) + (key === 'ArrowLeft' ? options.length - 1 : 1)) % options.length
    const button = currentTarget.querySelectorAll('button').item(next)
    button.click()
    button.focus()
  }
  return (
    <div className="dst-tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {options.map(([each, text]) => (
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
