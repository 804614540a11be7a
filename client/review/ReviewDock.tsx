/** The card above the composer while a deletion waits. Its state is the host's, so it survives a reload. */
import { type FormEvent, type ReactElement, useState } from 'react'
import { REVIEW_FILTERS, type ReviewFilter, type ReviewState } from '../../src/service/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { call } from '../host/transport.ts'
import { useQuery, useRequests } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Notice, SearchBox } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { GuardCard } from './GuardCard.tsx'
import { type Keep, ReviewRows } from './ReviewRows.tsx'

export function ReviewDock({ sessionId }: { sessionId: string }): ReactElement | null {
  const t = useText()
  const {
    reviews: [review, ...queued] = [],
    questions: [question] = [],
    reviewsElsewhere = 0,
  } = useQuery('status', { session: sessionId }).data ?? {}
  if (question) return <GuardCard key={question.id} question={question} />
  if (review) return <Card key={review.id} review={review} queued={queued.length} />
  // DSH shows a session that waits like this as merely running.
  return reviewsElsewhere > 0 ? (
    <div className="dst dst-dock" lang={t.locale}>
      <Notice tone="warning">{t.review.elsewhere}</Notice>
    </div>
  ) : null
}

function Card({ review: { id, command, scan, unknown, totals }, queued }: { review: ReviewState; queued: number }): ReactElement {
  const { review: t, locale, failure: say } = useText()
  const [filter, setFilter] = useState<ReviewFilter>({ query: '' })
  const [typed, setTyped] = useState('')
  // In order, so that Confirm cannot overtake the last untick.
  const { send, failure } = useRequests()
  const keep: Keep = (choice) => send(() => call('reviewKeep', { review: id, ...choice }))
  const answer = (isConfirmed: boolean): unknown => send(() => call('reviewAnswer', { review: id, isConfirmed }))

  async function keepTyped(): Promise<boolean> {
    const isKept = await keep({ typed, isKept: true })
    if (isKept) setTyped('')
    return isKept
  }

  function onSubmit(event: FormEvent): void {
    event.preventDefault()
    void keepTyped()
  }

  /** A path that is still in the box was meant to be kept too. */
  async function confirm(): Promise<void> {
    if (!typed.trim() || (await keepTyped())) answer(true)
  }

  const summary = [
    (totals.files > 0 || unknown.length === 0) && `${t.files(totals.files)} · ${formatSize(totals.bytes)}`,
    unknown.length > 0 && (totals.files > 0 ? t.perhapsMore : t.notKnown),
    totals.unsaved > 0 && t.unsavedTotal(totals.unsaved),
    totals.kept > 0 && t.keptTotal(totals.kept),
    scan === 'running' && t.scanning,
  ]
  return (
    <section className="dst dst-dock dst-review" aria-label={t.title} lang={locale}>
      <div className="dst-review-head">
        <Icon name="trash" />
        <h2>{t.title}</h2>
        <code title={command}>{printable(command)}</code>
        {queued > 0 && <span className="dst-badge">{t.queued(queued)}</span>}
      </div>
      {unknown.length > 0 && (
        <Notice tone="warning">
          {t.unknown} <code>{unknown.slice(0, 3).map(printable).join('; ')}</code>
        </Notice>
      )}
      {scan === 'incomplete' && <Notice tone="warning">{t.incomplete}</Notice>}
      <div className="dst-review-tools" role="group" aria-label={t.filters}>
        <SearchBox label={t.search} value={filter.query} onChange={(query) => setFilter({ ...filter, query })} />
        {REVIEW_FILTERS.map((only) => (
          <Button
            key={only}
            look="quiet"
            aria-pressed={filter.only === only}
            onClick={() => setFilter({ ...filter, only: filter.only === only ? undefined : only })}
          >
            {t.only[only]}
          </Button>
        ))}
      </div>
      <ReviewRows key={JSON.stringify(filter)} review={id} filter={filter} isScanning={scan === 'running'} keep={keep} />
      <form className="dst-line" onSubmit={onSubmit}>
        <input
          className="dst-input"
          aria-label={t.keepPath}
          placeholder={t.keepPath}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" disabled={!typed.trim()}>
          {t.keep}
        </Button>
      </form>
      {failure && <Notice tone="error">{say(failure)}</Notice>}
      <div className="dst-review-foot">
        <div className="dst-spacer">
          <strong role="status">{summary.filter(Boolean).join(' · ')}</strong>
          <p className="dst-hint">{t.hint}</p>
        </div>
        <Button onClick={() => answer(false)}>{t.reject}</Button>
        <Button look="primary" onClick={confirm}>
          {t.confirm}
        </Button>
      </div>
    </section>
  )
}
