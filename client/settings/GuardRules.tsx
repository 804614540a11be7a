/** The guard's lists: its rules, and the allowed scripts. An editor of rules changes its draft, so that two quick changes both count. */
import { type FormEvent, type ReactElement, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import type { Owner, Values } from '../../src/service/api.ts'
import { type AllowedScript, labelOf } from '../../src/settings/guard.ts'
import { RULE_IDS, RULES } from '../../src/settings/rules/index.ts'
import { call } from '../host/transport.ts'
import { useCell } from '../state/cell.ts'
import { useRequests } from '../state/live.ts'
import { formatAge } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Button, Checkbox, IconButton, Notice, Select, TextBox } from '../ui/controls.tsx'
import { Labelled, TextInput } from './FieldRow.tsx'
import type { FormModel } from './model.ts'

type Rule = Values['guard.rules'][number]
type Level = NonNullable<Rule['level']>

type EditorProps = { id: string; model: FormModel; values: Values }

export function BuiltinRules({ id, model, values }: EditorProps): ReactElement {
  const t = useText()
  const field = 'guard.disableBuiltin'
  const saved = values[field]
  const off = (useCell(model.state).drafts[field] as string[] | undefined) ?? (saved === true ? RULE_IDS : saved || [])
  function toggle(rule: string): void {
    const ids = RULE_IDS.filter((each) => off.includes(each) !== (each === rule))
    model.edit(field, ids, { [field]: ids })
    void model.commit()
  }
  return (
    <div id={id} className="dst-checklist" role="group" aria-label={t.settings.field[field].label}>
      {RULES.map((rule) => (
        <label key={rule.id} title={`${rule.id}: ${rule.example}`}>
          <Checkbox label={t.guard.titleOf(rule)} checked={!off.includes(rule.id)} onToggle={() => toggle(rule.id)} />
          {t.guard.titleOf(rule)}
        </label>
      ))}
    </div>
  )
}

const BLANK: Rule = { pattern: '', reason: '', level: 'medium' }

export function CustomRules({ id, model, values }: EditorProps): ReactElement {
  const t = useText().guard
  const field = 'guard.rules'
  const { drafts } = useCell(model.state)
  const rules = (drafts[field] as Rule[] | undefined) ?? values[field]
  const added = (drafts.newRule as Rule | undefined) ?? BLANK
  const isComplete = Boolean(added.pattern.trim() && added.reason.trim())
  const [isTried, setIsTried] = useState(false)
  const levels = (['medium', 'critical'] as const).map((level): [Level, string] => [level, t.level[level]])
  const edit = (changed: Rule[]): void => model.edit(field, changed, { [field]: changed })
  const commit = (): unknown => model.commit()
  function save(changed: Rule[]): void {
    edit(changed)
    commit()
  }

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault()
    setIsTried(!isComplete)
    if (!isComplete) return
    if (await model.save(field, { [field]: [...rules, added] })) model.setDraft('newRule', undefined)
  }

  return (
    <div className="dst-rules">
      {rules.map((rule, at) => (
        <div key={at} className="dst-line">
          {(['pattern', 'reason'] as const).map((part) => (
            <TextInput
              key={part}
              label={`${t[part]} ${at + 1}`}
              value={rule[part]}
              onChange={(text) => edit(rules.with(at, { ...rule, [part]: text }))}
              onCommit={commit}
            />
          ))}
          <Select
            aria-label={`${t.level.label} ${at + 1}`}
            value={rule.level ?? 'medium'}
            options={levels}
            onChange={(level) => save(rules.with(at, { ...rule, level }))}
          />
          <IconButton icon="close" label={t.remove(rule.pattern)} onClick={() => save(rules.toSpliced(at, 1))} />
        </div>
      ))}
      <form className="dst-line" onSubmit={add}>
        {(['pattern', 'reason'] as const).map((part) => (
          <TextBox
            key={part}
            id={part === 'pattern' ? id : undefined}
            aria-label={t[part]}
            placeholder={t[part]}
            value={added[part]}
            onChange={(text) => model.setDraft('newRule', { ...added, [part]: text })}
          />
        ))}
        <Button type="submit">{t.add}</Button>
      </form>
      {isTried && !isComplete && <Notice tone="error">{t.incomplete}</Notice>}
    </div>
  )
}

export function AllowedScriptList({ owner, scripts }: { owner: Owner; scripts: AllowedScript[] }): ReactElement {
  const text = useText()
  const t = text.guard.allowed
  const { send, failure } = useRequests()
  const remove = ({ file, name }: AllowedScript): unknown => send(() => call('removeAllowedScript', { ...owner, file, name }))
  return (
    <Labelled label={t.label} hint={scripts.length > 0 ? t.hint : t.none} isWide>
      {(id) => (
        <div id={id} className="dst-rules" role="group" aria-label={t.label}>
          {scripts.map((script) => (
            <div key={labelOf(script)} className="dst-line dst-allowed-script">
              <code>{printable(labelOf(script))}</code>
              <span className="dst-hint">{formatAge(script.time, text)}</span>
              <IconButton icon="close" label={t.remove(printable(labelOf(script)))} onClick={() => remove(script)} />
            </div>
          ))}
          {failure && <Notice tone="error">{text.failure(failure)}</Notice>}
        </div>
      )}
    </Labelled>
  )
}
