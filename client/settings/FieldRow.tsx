/** One setting: its name, where its value comes from, its control, and why a change was not saved. */
import { type KeyboardEvent, type ReactElement, type ReactNode, useId } from 'react'
import { formatSize } from '../../src/base/text.ts'
import type { Failure, Field, SettingsView } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { type Text, useText } from '../text/index.ts'
import { Badge, Button, Notice, TextBox } from '../ui/controls.tsx'
import type { FormModel, Place } from './model.ts'

interface LabelledProps {
  label: string
  /** Shown beside the label. */
  badges?: ReactNode
  hint?: string
  isWide?: boolean
  field?: Field
  /** The control, given the id that the label points to. */
  children(id: string): ReactNode
}

export function Labelled({ label, badges, hint, isWide = false, field, children }: LabelledProps): ReactElement {
  const id = useId()
  return (
    <div className="dst-field" data-wide={isWide} data-field={field}>
      <div className="dst-field-text">
        <div className="dst-field-head">
          <label htmlFor={id}>{label}</label>
          {badges}
        </div>
        {hint && <p className="dst-hint">{hint}</p>}
      </div>
      {children(id)}
    </div>
  )
}

type FieldRowProps = Omit<LabelledProps, 'label'> & { model: FormModel; view: SettingsView; field: Field }

export function FieldRow({ model, view: { sources, level }, field, hint, isWide, children }: FieldRowProps): ReactElement {
  const t = useText().settings
  const reset = (): unknown =>
    model.save(field, { [field]: null, ...(field === 'folder' && sources.location === level && { location: null }) })
  const own = (
    <>
      <Badge state="own">{t.setHere}</Badge>
      <Button look="quiet" onClick={reset}>
        {t.reset}
      </Button>
    </>
  )
  const badges = sources[field] === level ? own : <Badge state="inherited">{t.source[sources[field]]}</Badge>
  return (
    <Labelled label={t.field[field].label} badges={badges} hint={hint ?? t.field[field].hint} isWide={isWide} field={field}>
      {(id) => (
        <>
          {children(id)}
          <NotSaved model={model} place={field} />
        </>
      )}
    </Labelled>
  )
}

/** A failure names a field as it is written in a settings file. In the form, the user knows it by its label. */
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
  const props = { id, 'aria-label': label, value, spellCheck: false, onBlur: onCommit }
  if (kind === 'lines') {
    const rows = Math.min(8, value.split('\n').length + 1)
    return <textarea {...props} className="dst-input" rows={rows} onChange={({ target }) => onChange(target.value)} />
  }
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (key === 'Enter' && !nativeEvent.isComposing) onCommit()
  }
  return <TextBox {...props} inputMode={kind === 'number' ? 'numeric' : undefined} onChange={onChange} onKeyDown={onKeyDown} />
}
