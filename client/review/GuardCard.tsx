/** The card above the composer while the guard asks about a command. */
import type { ReactElement } from 'react'
import { printable } from '../../src/base/text.ts'
import { ruleOf } from '../../src/settings/rules/index.ts'
import type { GuardAnswer, GuardQuestion } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { useRequests } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Notice } from '../ui/controls.tsx'

export function GuardCard({ question: { id, command, concerns, more } }: { question: GuardQuestion }): ReactElement {
  const { guard: t, locale, failure: say } = useText()
  const { send, failure } = useRequests()
  const answer = (chosen: GuardAnswer) => (): unknown => send(() => call('guardAnswer', { question: id, answer: chosen }))
  return (
    <section className="dst dst-dock dst-review" aria-label={t.ask.title} lang={locale}>
      <h2>{t.ask.title}</h2>
      <pre className="dst-guard-command" tabIndex={0}>
        {command.split('\n').map(printable).join('\n')}
      </pre>
      {concerns.map(({ rule, message, doomed }, at) => {
        const builtin = ruleOf(rule)
        return (
          <div key={at}>
            <p>{builtin ? t.ask.concern(builtin) : printable(message)}</p>
            {doomed.length > 0 && (
              <pre className="dst-guard-command" tabIndex={0} aria-label={t.atStake}>
                {doomed.map(printable).join('\n')}
              </pre>
            )}
          </div>
        )
      })}
      {more > 0 && <p className="dst-hint">{t.ask.more(more)}</p>}
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      <div className="dst-review-foot">
        <Button onClick={answer('session')}>{t.ask.session}</Button>
        <Button onClick={answer('once')}>{t.ask.once}</Button>
        <Button look="primary" onClick={answer('no')}>
          {t.ask.no}
        </Button>
      </div>
    </section>
  )
}
