/** The controls of the settings form. Typed text is saved on leaving the field, never half typed. */
import type { KeyboardEvent, ReactElement } from 'react'

export function Switch({ id, isOn, onChange }: { id: string; isOn: boolean; onChange(isOn: boolean): void }): ReactElement {
  return <button id={id} type="button" className="dst-switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)} />
}

interface TextInputProps {
  id?: string
  label?: string
  value: string
  kind?: 'line' | 'lines' | 'number'
  onChange(text: string): void
  onCommit(): void
}

export function TextInput({ id, label, value, kind = 'line', onChange, onCommit }: TextInputProps): ReactElement {
  const props = { id, 'aria-label': label, className: 'dst-input', value, spellCheck: false, onBlur: onCommit }
  if (kind === 'lines') {
    return (
      <textarea {...props} rows={Math.min(8, value.split('\n').length + 1)} onChange={({ target }) => onChange(target.value)} />
    )
  }
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (key === 'Enter' && !nativeEvent.isComposing) onCommit()
  }
  return (
    <input
      {...props}
      inputMode={kind === 'number' ? 'numeric' : undefined}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={onKeyDown}
    />
  )
}
