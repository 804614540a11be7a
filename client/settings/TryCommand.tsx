/** Shows the verdict on a command under the settings above it. The host only reads the command. */
import { type ReactElement, useId, useState } from 'react'
import type { SettingsOwner, ShellName } from '../../src/service/api.ts'
import { nameSome } from '../../src/base/text.ts'
import { useQuery, useSteady } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Select } from '../ui/controls.tsx'

const PAUSE_MS = 250
const SHELLS: [ShellName, string][] = [
  ['bash', 'bash'],
  ['pwsh', 'PowerShell'],
]

export function TryCommand({ owner }: { owner: SettingsOwner }): ReactElement {
  const t = useText().guard
  const id = useId()
  const [typed, setTyped] = useState('')
  const command = useSteady(typed.trim(), PAUSE_MS)
  const [shell, setShell] = useState<ShellName>(navigator.userAgent.includes('Windows') ? 'pwsh' : 'bash')
  return (
    <div className="dst-field" data-wide>
      <div className="dst-field-text">
        <div className="dst-field-head">
          <label htmlFor={id}>{t.try}</label>
        </div>
        <p className="dst-hint">{t.tryHint}</p>
      </div>
      <div className="dst-line">
        <input id={id} className="dst-input" spellCheck={false} value={typed} onChange={({ target }) => setTyped(target.value)} />
        <Select<ShellName> aria-label={t.shell} value={shell} options={SHELLS} onChange={setShell} />
      </div>
      {command && <Answer owner={owner} command={command} shell={shell} />}
    </div>
  )
}

function Answer({ owner, command, shell }: { owner: SettingsOwner; command: string; shell: ShellName }): ReactElement {
  const t = useText()
  const { data, failure } = useQuery('tryCommand', { ...owner, command, shell })
  const cause = failure ?? data?.cause
  const stakes = data?.targets.length ? `${t.guard.atStake} ${nameSome(data.targets.map(({ path }) => path))}` : ''
  return (
    <p className="dst-verdict" role="status">
      {data && !failure && (
        <span className="dst-badge" data-state={data.verdict}>
          {t.guard.verdict[data.verdict]}
        </span>
      )}
      <span className="dst-hint">
        {cause ? t.failure(cause) : !data ? t.loading : data.rule ? t.guard.because(data.rule, data.reason ?? '') : stakes}
      </span>
    </p>
  )
}
