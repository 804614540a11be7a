/** One setting: its name, where its value comes from, its control, and why a change was not saved. */
import { type KeyboardEvent, type ReactElement, useId } from 'react'
import { formatSize } from '../../src/base/text.ts'
import type { Failure, Field, SettingsView } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { type Text, useText } from '../text/index.ts'
import { Button, Notice } from '../ui/controls.tsx'
import type { FormModel, Place } from './model.ts'

interface FieldRowProps {
  model: FormModel
  view: SettingsView
  field: Field
  hint?: string
  isWide?: boolean
  /** Given the id that the label points to. */
  children(id: string): ReactElement
}

export function FieldRow({
  model,
  view: { sources, level },
  field,
  hint,
  isWide = false,
  children,
}: FieldRowProps): ReactElement {
  const t = useText().settings
  const id = useId()
  const isOwn = sources[field] === level
  const reset = (): unknown =>
    model.save(field, { [field]: null, ...(field === 'folder' && sources.location === level && { location: null }) })
  return (
    <div className="dst-field" data-wide={isWide} data-field={field}>
      <div className="dst-field-text">
        <div className="dst-field-head">
          <label htmlFor={id}>{t.field[field].label}</label>
          <span className="dst-badge" data-state={isOwn ? 'own' : 'inherited'}>
            {isOwn ? t.setHere : t.source[sources[field]]}
          </span>
          {isOwn && (
            <Button look="quiet" onClick={reset}>
              {t.reset}
            </Button>
          )}
        </div>
        <p className="dst-hint">{hint ?? t.field[field].hint}</p>
      </div>
      {children(id)}
      <NotSaved model={model} place={field} />
    </div>
  )
}

/** A file's author needs a field's name. Here it goes by its label. */
function withLabel(failure: Failure, { settings }: Text): Failure {
  const { field = '' } = failure.values as { field?: string }
  const [, known] = Object.entries(settings.field).find(([name]) => `${field}.`.startsWith(`${name}.`)) ?? []
  return known ? { ...failure, values: { ...failure.values, field: `“${known.label}”` } } : failure
}

export function NotSaved({ model, place }: { model: FormModel; place: Place }): ReactElement | null {
  const t = useText()
  const { failures, question } = useCell(model.state)
  const failure = failures[place]
  if (failure) {
    return (
      <Notice tone="error">
        {t.settings.notSaved} {t.failure(withLabel(failure, t))}
      </Notice>
    )
  }
  if (question?.place !== place) return null
  const { count, bytes } = question.wouldPurge
  return (
    <Notice tone="warning">
      <p>{t.settings.wouldPurge}</p>
      <div className="dst-actions">
        <Button look="danger" onClick={question.confirm}>
          {t.confirmDelete(count, 0, formatSize(bytes))}
        </Button>
        <Button onClick={() => model.decline(place)}>{t.cancel}</Button>
      </div>
    </Notice>
  )
}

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

/** Typed text is saved on leaving the field, never half typed. */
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
