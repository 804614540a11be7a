/** Shows the verdict on a command under the settings above it. The host only reads the command. */
import { type ReactElement, useState } from 'react'
import { clipped, quoted } from '../../src/base/text.ts'
import type { Owner, ShellName } from '../../src/service/api.ts'
import { useQuery, useSteady } from '../state/live.ts'
import { listOf } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Badge, Select, TextBox } from '../ui/controls.tsx'
import { Labelled } from './FieldRow.tsx'

const PAUSE_MS = 250
const MOST_NAMED = 4
const SHELLS: [ShellName, string][] = [
  ['bash', 'bash'],
  ['pwsh', 'PowerShell'],
]

export function TryCommand({ owner }: { owner: Owner }): ReactElement {
  const t = useText().guard
  const [typed, setTyped] = useState('')
  const command = useSteady(typed.trim(), PAUSE_MS)
  const [shell, setShell] = useState<ShellName>(navigator.userAgent.includes('Windows') ? 'pwsh' : 'bash')
  return (
    <Labelled label={t.try} hint={t.tryHint} isWide>
      {(id) => (
        <>
          <div className="dst-line">
            <TextBox id={id} value={typed} onChange={setTyped} />
            <Select aria-label={t.shell} value={shell} options={SHELLS} onChange={setShell} />
          </div>
          {command && <Answer owner={owner} command={command} shell={shell} />}
        </>
      )}
    </Labelled>
  )
}

function Answer({ owner, command, shell }: { owner: Owner; command: string; shell: ShellName }): ReactElement {
  const t = useText()
  const { data, failure } = useQuery('tryCommand', { ...owner, command, shell })
  const cause = failure ?? data?.cause
  const targets = data?.targets ?? []
  const names = targets.slice(0, MOST_NAMED).map(({ path }) => quoted(clipped(path, 200)))
  const atStake = names.length > 0 && `${t.guard.atStake} ${listOf(names, targets.length, t)}`
  return (
    <p className="dst-verdict" role="status">
      {data && !failure && <Badge state={data.verdict}>{t.guard.verdict[data.verdict]}</Badge>}
      <span className="dst-hint">
        {cause ? t.failure(cause) : !data ? t.loading : data.rule ? t.guard.because(data.rule, data.reason) : atStake}
      </span>
    </p>
  )
}
