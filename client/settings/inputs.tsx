/** The controls of the settings form. Typed text is saved on leaving the field, never half typed. */
import { type KeyboardEvent, type ReactElement, useState } from 'react'

export function Switch({ id, isOn, onChange }: { id: string; isOn: boolean; onChange(isOn: boolean): void }): ReactElement {
  return <button id={id} type="button" className="dst-switch" role="switch" aria-checked={isOn} onClick={() => onChange(!isOn)} />
}

interface TextInputProps {
  id?: string
  label?: string
  value: string
  kind?: 'line' | 'lines' | 'number'
  onCommit(text: string): void
}

export function TextInput({ id, label, value, kind = 'line', onCommit }: TextInputProps): ReactElement {
  const [draft, setDraft] = useState(value)
  const [saved, setSaved] = useState(value)
  if (value !== saved) {
    setSaved(value)
    setDraft(value)
  }
  const commit = (): void => {
    if (draft !== value) onCommit(draft)
  }
  const props = { id, 'aria-label': label, className: 'dst-input', value: draft, spellCheck: false, onBlur: commit }
  if (kind === 'lines') {
    return (
      <textarea {...props} rows={Math.min(8, draft.split('\n').length + 1)} onChange={(event) => setDraft(event.target.value)} />
    )
  }
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (key === 'Enter' && !nativeEvent.isComposing) commit()
  }
  return (
    <input
      {...props}
      inputMode={kind === 'number' ? 'numeric' : undefined}
      onChange={(event) => setDraft(event.target.value)}
      onKeyDown={onKeyDown}
    />
  )
}
