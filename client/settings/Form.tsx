/** The settings of one level. */
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from 'react'
import { failure } from '../../src/base/errors.ts'
import type { Field, Owner, SettingsView } from '../../src/service/api.ts'
import { lastResult } from '../plan/actions.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Pending } from '../ui/Pending.tsx'
import { Notice, Select } from '../ui/controls.tsx'
import { useKeptFocus } from '../ui/useKeptFocus.ts'
import { FieldRow, Switch, TextInput } from './FieldRow.tsx'
import { AllowedScriptList, BuiltinRules, CustomRules } from './GuardRules.tsx'
import { type FormModel, formOf } from './model.ts'
import { TryCommand } from './TryCommand.tsx'

interface FormProps {
  owner: Owner
  /** Shown after the fields. */
  children?(view: SettingsView): ReactNode
}

/** Saves what has been typed. The form is gone by the time that fails, so a message says it. */
async function saveOnClosing(model: FormModel): Promise<void> {
  const hasSeenProblem = model.hasProblem
  await model.commit()
  if (model.hasProblem && !hasSeenProblem) lastResult.set({ failure: failure('setting-not-saved') })
}

export function Form({ owner, children }: FormProps): ReactElement {
  const model = formOf(owner)
  const { data: view, failure: unloaded } = useQuery('settings', owner)
  const form = useRef<HTMLDivElement>(null)
  useKeptFocus(form)
  useEffect(() => () => void saveOnClosing(model), [model])

  // The first Escape saves what has been typed, and only the second closes.
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !model.hasUntried) return
    event.stopPropagation()
    void model.commit()
  }

  return (
    <div ref={form} className="dst-form" onKeyDown={onKeyDown}>
      {view ? <Fields model={model} view={view} /> : <Pending failure={unloaded} />}
      {view?.allowedScripts && view.values['guard.enabled'] && <AllowedScriptList owner={owner} scripts={view.allowedScripts} />}
      {view && <TryCommand owner={owner} />}
      {view && children?.(view)}
    </div>
  )
}

function Fields({ model, view }: { model: FormModel; view: SettingsView }): ReactElement {
  const { settings: t, failure: say } = useText()
  const { drafts, failures } = useCell(model.state)
  const { values, team, problems } = view
  const row = (field: Field, control: (id: string) => ReactElement, hint?: string): ReactElement => (
    <FieldRow model={model} view={view} field={field} hint={hint}>
      {control}
    </FieldRow>
  )
  const wideRow = (field: Field, control: (id: string) => ReactElement): ReactElement => (
    <FieldRow model={model} view={view} field={field} isWide>
      {control}
    </FieldRow>
  )
  const toggle = (field: Field): ReactElement =>
    row(field, (id) => (
      <Switch id={id} isOn={values[field] as boolean} onChange={(isOn) => model.save(field, { [field]: isOn })} />
    ))

  function typed(field: Field, kind: 'line' | 'lines' | 'number', more: object = {}): ReactElement {
    const text = (drafts[field] as string | undefined) ?? [values[field]].flat().join('\n')
    const onChange = (draft: string): void =>
      model.edit(field, draft, { [field]: kind === 'lines' ? draft.split('\n') : draft, ...more })
    const input = (id: string): ReactElement => (
      <TextInput id={id} kind={kind} value={text} onChange={onChange} onCommit={() => model.commit()} />
    )
    return kind === 'number' ? row(field, input) : wideRow(field, input)
  }

  function choice(field: keyof typeof t.choice): ReactElement {
    const choices: Record<string, { label: string; hint: string }> = t.choice[field]
    const value = (drafts[field] as string | undefined) ?? values[field]
    const options = Object.entries(choices).map(([key, { label }]): [string, string] => [key, label])
    // A custom location cannot be saved until it has a folder.
    const onChange = (chosen: string): unknown =>
      chosen === 'custom' && !values.folder ? model.setDraft(field, chosen) : model.save(field, { [field]: chosen })
    return row(field, (id) => <Select id={id} value={value} options={options} onChange={onChange} />, choices[value]?.hint)
  }

  return (
    <>
      {problems.map((problem, at) => (
        <Notice key={at} tone="error">
          {say(problem)}
        </Notice>
      ))}
      {toggle('bypass')}
      {choice('mode')}
      {team && (team.mode || team.rules > 0) && (
        <Notice tone="warning">{t.team(team.mode && t.choice.mode[team.mode].label, team.rules)}</Notice>
      )}
      {choice('location')}
      {(drafts.location ?? values.location) === 'custom' &&
        typed('folder', 'line', drafts.location ? { location: 'custom' } : {})}
      {drafts.location === 'custom' && !failures.folder && (
        <Notice tone="warning">{t.needsFolder(t.choice.location[values.location].label)}</Notice>
      )}
      {view.hasHookSessions && values.location !== 'default' && <Notice tone="warning">{t.notForCommands}</Notice>}
      {typed('retentionDays', 'number')}
      {view.level === 'preset' && typed('totalMB', 'number')}
      {typed('unprotectedPaths', 'lines')}
      {toggle('net.enabled')}
      {values['net.enabled'] && typed('net.budgetMB', 'number')}
      {values['net.enabled'] && typed('net.skip', 'lines')}
      {values['net.enabled'] && toggle('net.outside')}
      {toggle('guard.enabled')}
      {values['guard.enabled'] && (
        <>
          {choice('guard.action')}
          {wideRow('guard.disableBuiltin', (id) => (
            <BuiltinRules id={id} model={model} values={values} />
          ))}
          {wideRow('guard.rules', (id) => (
            <CustomRules id={id} model={model} values={values} />
          ))}
          {typed('guard.allow', 'lines')}
        </>
      )}
    </>
  )
}
