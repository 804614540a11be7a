/** The card while the guard asks about a command. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'
import type { GuardAnswer, GuardQuestion } from '../../src/service/api.ts'
import { ruleOf } from '../../src/settings/rules/index.ts'
import { call } from '../host/transport.ts'
import { useRequests } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Notice } from '../ui/controls.tsx'
import { Card } from './Card.tsx'

export function GuardCard({ question: { id, command, concerns, more, scripts } }: { question: GuardQuestion }): ReactElement {
  const { guard: t, failure: say } = useText()
  const { send, failure } = useRequests()
  const answer = (chosen: GuardAnswer) => (): unknown => send(() => call('guardAnswer', { question: id, answer: chosen }))
  return (
    <Card label={t.ask.title}>
      <h2>{t.ask.title}</h2>
      <pre className="dst-guard-command" tabIndex={0}>
        {command.split('\n').map(printable).join('\n')}
      </pre>
      {concerns.map(({ rule, message, reason, source, doomed }, at) => {
        const builtin = ruleOf(rule)
        return (
          <div key={at}>
            <p>{builtin ? t.ask.concern(builtin) : printable(t.ask.other(rule, source, message, reason))}</p>
            {doomed.length > 0 && (
              <pre className="dst-guard-command" tabIndex={0} aria-label={t.atStake}>
                {doomed.map(printable).join('\n')}
              </pre>
            )}
          </div>
        )
      })}
      {more > 0 && <p className="dst-hint">{t.ask.more(more)}</p>}
      {scripts.length > 0 && <p className="dst-hint">{t.ask.scriptHint(scripts.map(printable))}</p>}
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      <div className="dst-review-foot">
        <Button onClick={answer('session')}>{t.ask.session}</Button>
        {scripts.length > 0 && <Button onClick={answer('script')}>{t.ask.script(scripts.length)}</Button>}
        <Button onClick={answer('once')}>{t.ask.once}</Button>
        <Button look="primary" onClick={answer('no')}>
          {t.ask.no}
        </Button>
      </div>
    </Card>
  )
}
