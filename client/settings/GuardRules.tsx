/** The editors for the guard's two lists of rules. */
import { type FormEvent, type ReactElement, useState } from 'react'
import type { Values } from '../../src/web/api.ts'
import { RULE_IDS } from '../../src/settings/guard-rules.ts'
import { useText } from '../text/index.ts'
import { Button, Checkbox, IconButton, Select } from '../ui/controls.tsx'
import { TextInput } from './inputs.tsx'

type Rule = Values['guard.rules'][number]
type Level = NonNullable<Rule['level']>

export function BuiltinRules({
  id,
  disabled,
  onChange,
}: {
  id: string
  disabled: Values['guard.disableBuiltin']
  onChange(ids: string[]): void
}): ReactElement {
  const t = useText()
  const off: readonly string[] = disabled === true ? RULE_IDS : disabled || []
  return (
    <div id={id} className="dst-checklist" role="group" aria-label={t.settings.field['guard.disableBuiltin'].label}>
      {RULE_IDS.map((rule) => (
        <label key={rule} title={rule}>
          <Checkbox
            label={t.guard.rule[rule]}
            checked={!off.includes(rule)}
            onToggle={() => onChange(RULE_IDS.filter((each) => off.includes(each) !== (each === rule)))}
          />
          {t.guard.rule[rule]}
        </label>
      ))}
    </div>
  )
}

const BLANK: Rule = { pattern: '', reason: '', level: 'medium' }

/** `onChange` says whether the rules were saved. */
export function CustomRules({
  id,
  rules,
  onChange,
}: {
  id: string
  rules: Rule[]
  onChange(rules: Rule[]): Promise<boolean>
}): ReactElement {
  const t = useText().guard
  const [draft, setDraft] = useState(BLANK)
  const levels: [Level, string][] = [
    ['medium', t.level.medium],
    ['critical', t.level.critical],
  ]

  async function add(event: FormEvent): Promise<void> {
    event.preventDefault()
    if (await onChange([...rules, draft])) setDraft(BLANK)
  }

  return (
    <div className="dst-rules">
      {rules.map((rule, at) => {
        const change = (changes: Partial<Rule>): unknown => onChange(rules.with(at, { ...rule, ...changes }))
        return (
          <div key={at} className="dst-line">
            <TextInput label={`${t.pattern} ${at + 1}`} value={rule.pattern} onCommit={(pattern) => change({ pattern })} />
            <TextInput label={`${t.reason} ${at + 1}`} value={rule.reason} onCommit={(reason) => change({ reason })} />
            <Select
              aria-label={`${t.level.label} ${at + 1}`}
              value={rule.level ?? 'medium'}
              options={levels}
              onChange={(level) => change({ level })}
            />
            <IconButton icon="close" label={t.remove(rule.pattern)} onClick={() => onChange(rules.toSpliced(at, 1))} />
          </div>
        )
      })}
      <form className="dst-line" onSubmit={add}>
        <input
          id={id}
          className="dst-input"
          aria-label={t.pattern}
          placeholder={t.pattern}
          spellCheck={false}
          value={draft.pattern}
          onChange={({ target }) => setDraft({ ...draft, pattern: target.value })}
        />
        <input
          className="dst-input"
          aria-label={t.reason}
          placeholder={t.reason}
          value={draft.reason}
          onChange={({ target }) => setDraft({ ...draft, reason: target.value })}
        />
        <Button type="submit" disabled={!draft.pattern.trim() || !draft.reason.trim()}>
          {t.add}
        </Button>
      </form>
    </div>
  )
}
