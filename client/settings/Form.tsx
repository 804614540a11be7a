/** The settings of one level, each with where its value comes from. */
import { type ReactElement, type ReactNode, useId, useState } from 'react'
import type { Field, SettingsChanges, SettingsOwner, SettingsView } from '../../src/web/api.ts'
import { call, messageOf } from '../host/transport.ts'
import { Pending } from '../trash/parts.tsx'
import { reloadAll, useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Notice, Select } from '../ui/controls.tsx'
import { BuiltinRules, CustomRules } from './GuardRules.tsx'
import { Switch, TextInput } from './inputs.tsx'
import { TryCommand } from './TryCommand.tsx'

interface FormProps {
  owner: SettingsOwner
  /** Shown after the fields. */
  children?(view: SettingsView): ReactNode
}

export function Form({ owner, children }: FormProps): ReactElement {
  const t = useText().settings
  const prefix = useId()
  const { data: view, error } = useQuery('settings', owner)
  const [failure, setFailure] = useState<{ field: Field; message: string }>()
  // A custom location cannot be saved until it has a folder.
  const [awaitsFolder, setAwaitsFolder] = useState(false)
  if (!view) return <Pending error={error} />
  const { values, sources, level } = view

  async function save(field: Field, value: unknown, more: SettingsChanges = {}): Promise<boolean> {
    try {
      await call('saveSettings', { ...owner, changes: { [field]: value, ...more } })
      await reloadAll()
      setFailure(undefined)
      setAwaitsFolder(false)
      return true
    } catch (problem) {
      setFailure({ field, message: messageOf(problem) })
      return false
    }
  }

  function row(
    field: Field,
    control: (id: string) => ReactElement,
    hint: string = t.field[field].hint,
    isWide: boolean = false,
  ): ReactElement {
    const id = `${prefix}${field}`
    const isOwn = sources[field] === level
    const reset = (): unknown => save(field, null, field === 'folder' && sources.location === level ? { location: null } : {})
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
          <p className="dst-hint">{hint}</p>
        </div>
        {control(id)}
        {failure?.field === field && (
          <Notice tone="error">
            {t.notSaved} {failure.message}
          </Notice>
        )}
      </div>
    )
  }

  const toggle = (field: Field): ReactElement =>
    row(field, (id) => <Switch id={id} isOn={values[field] as boolean} onChange={(isOn) => save(field, isOn)} />)

  const number = (field: Field): ReactElement =>
    row(field, (id) => (
      <TextInput
        id={id}
        kind="number"
        value={String(values[field])}
        onCommit={(text) => save(field, /^\s*\d*\s*$/.test(text) ? Number(text) : text)}
      />
    ))

  const lines = (field: Field): ReactElement =>
    row(
      field,
      (id) => (
        <TextInput
          id={id}
          kind="lines"
          value={(values[field] as string[]).join('\n')}
          onCommit={(text) => save(field, text.split('\n'))}
        />
      ),
      undefined,
      true,
    )

  function choice(
    field: keyof typeof t.choice,
    value: string = values[field],
    onChange: (chosen: string) => void = (chosen) => save(field, chosen),
  ): ReactElement {
    const choices: Record<string, { label: string; hint: string }> = t.choice[field]
    const options = Object.entries(choices).map(([key, { label }]): [string, string] => [key, label])
    return row(field, (id) => <Select id={id} value={value} options={options} onChange={onChange} />, choices[value]?.hint)
  }

  const location = awaitsFolder ? 'custom' : values.location
  return (
    <div className="dst-form">
      {view.problems.map((problem) => (
        <Notice key={problem} tone="error">
          {problem}
        </Notice>
      ))}
      {toggle('bypass')}
      {choice('mode')}
      {view.team && (view.team.mode || view.team.rules > 0) && (
        <Notice tone="warning">{t.team(view.team.mode && t.choice.mode[view.team.mode].label, view.team.rules)}</Notice>
      )}
      {choice('location', location, (chosen) =>
        chosen === 'custom' && !values.folder ? setAwaitsFolder(true) : save('location', chosen),
      )}
      {location === 'custom' &&
        row(
          'folder',
          (id) => (
            <TextInput
              id={id}
              value={values.folder}
              onCommit={(text) => save('folder', text, awaitsFolder ? { location: 'custom' } : {})}
            />
          ),
          undefined,
          true,
        )}
      {number('retentionDays')}
      {lines('unprotectedPaths')}
      {toggle('net.enabled')}
      {values['net.enabled'] && number('net.budgetMB')}
      {values['net.enabled'] && lines('net.skip')}
      {toggle('guard.enabled')}
      {values['guard.enabled'] && (
        <>
          {choice('guard.action')}
          {row(
            'guard.disableBuiltin',
            (id) => (
              <BuiltinRules
                id={id}
                disabled={values['guard.disableBuiltin']}
                onChange={(ids) => save('guard.disableBuiltin', ids)}
              />
            ),
            undefined,
            true,
          )}
          {row(
            'guard.rules',
            (id) => (
              <CustomRules id={id} rules={values['guard.rules']} onChange={(rules) => save('guard.rules', rules)} />
            ),
            undefined,
            true,
          )}
          {lines('guard.allow')}
        </>
      )}
      <TryCommand owner={owner} />
      {children?.(view)}
    </div>
  )
}
