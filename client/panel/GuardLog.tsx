/** The commands that the guard denied, asked about or logged in this session. */
import type { ReactElement } from 'react'
import type { Status } from '../../src/service/api.ts'
import { printable } from '../../src/base/text.ts'
import { formatTime, useText } from '../text/index.ts'
import { Fold } from './Fold.tsx'

export function GuardLog({ total, events }: Status['guard']): ReactElement {
  const t = useText()
  return (
    <Fold summary={t.guard.summary(total)} tone="warning">
      {events.map(({ time, rule, source, outcome }, at) => (
        <p key={total - at}>
          <strong className="dst-badge" data-state={outcome}>
            {t.guard.outcome[outcome]}
          </strong>{' '}
          {formatTime(time, t)} · {printable(rule)}
          <code>{printable(source)}</code>
        </p>
      ))}
    </Fold>
  )
}
