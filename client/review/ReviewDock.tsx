/** The card above the message box while a deletion or a question waits. Its state is the host's, so it survives a reload. */
import { type FormEvent, type ReactElement, useState } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import { type Input, REVIEW_FILTERS, type ReviewFilter, type ReviewRow, type ReviewState } from '../../src/service/api.ts'
import { call } from '../host/transport.ts'
import { useQuery, useRequests } from '../state/live.ts'
import { formatAge } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Icon, Twisty } from '../ui/Icon.tsx'
import { Rows, spaceTicks, useRowWindow } from '../ui/Rows.tsx'
import { Badge, Button, Checkbox, Notice, SearchBox, TextBox } from '../ui/controls.tsx'
import { Card } from './Card.tsx'
import { GuardCard } from './GuardCard.tsx'

export function ReviewDock({ sessionId }: { sessionId: string }): ReactElement | null {
  const t = useText()
  const { reviews = [], questions = [], reviewsElsewhere = 0 } = useQuery('status', { session: sessionId }).data ?? {}
  const [review, ...queued] = reviews
  const [question] = questions
  if (question) return <GuardCard key={question.id} question={question} />
  if (review) return <ReviewCard key={review.id} review={review} queued={queued.length} />
  // DSH shows a session that waits like this as merely running.
  return reviewsElsewhere > 0 ? (
    <div className="dst dst-dock" lang={t.locale}>
      <Notice tone="warning">{t.review.elsewhere}</Notice>
    </div>
  ) : null
}

function ReviewCard({
  review: { id, command, scan, unknown, totals },
  queued,
}: {
  review: ReviewState
  queued: number
}): ReactElement {
  const { review: t, failure: say } = useText()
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
    if (typed.trim()) void keepTyped()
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
    <Card label={t.title}>
      <div className="dst-review-head">
        <Icon name="trash" />
        <h2>{t.title}</h2>
        <code title={command}>{printable(command)}</code>
        {queued > 0 && <Badge>{t.queued(queued)}</Badge>}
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
        <TextBox aria-label={t.keepPath} placeholder={t.keepPath} value={typed} onChange={setTyped} />
        <Button type="submit" aria-disabled={!typed.trim()}>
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
    </Card>
  )
}

const ROW_HEIGHT = 30
const MOST_IN_VIEW = 8.5

type Keep = (choice: Omit<Input<'reviewKeep'>, 'review'>) => Promise<boolean>

type RowsProps = { review: string; filter: ReviewFilter; isScanning: boolean; keep: Keep }

/** The tree of what would be deleted. A ticked row goes, and an unticked one stays. */
function ReviewRows({ review, filter, isScanning, keep }: RowsProps): ReactElement {
  const t = useText().review
  const [toggled, setToggled] = useState<string[]>([])
  const { range, onScrollTo } = useRowWindow()
  const { data } = useQuery('reviewRows', { review, ...filter, ...range, toggled })
  const fold = (path: string): void =>
    setToggled(toggled.includes(path) ? toggled.filter((each) => each !== path) : [...toggled, path])

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = data?.rows[index - data.offset]
    return row && <Row key={row.path} row={row} tabIndex={tabIndex} keep={keep} onFold={() => fold(row.path)} />
  }
  return (
    <div className="dst-review-rows" style={{ height: Math.min(Math.max(data?.total ?? 0, 2), MOST_IN_VIEW) * ROW_HEIGHT + 2 }}>
      {data?.total ? (
        <Rows label={t.tree} count={data.total} rowHeight={ROW_HEIGHT} renderRow={renderRow} onScrollTo={onScrollTo} />
      ) : (
        <p className="dst-hint">{isScanning || !data ? t.scanning : t.nothing}</p>
      )}
    </div>
  )
}

function Row({ row, tabIndex, keep, onFold }: { row: ReviewRow; tabIndex: number; keep: Keep; onFold(): void }): ReactElement {
  const text = useText()
  const t = text.review
  // Shown at once, while the host is still being told.
  const [wanted, setWanted] = useState<boolean>()
  const goes = wanted ?? row.goes
  const { links = 1 } = row
  const name = printable(row.name)
  const isMissing = row.kind === 'missing'

  async function toggle(): Promise<void> {
    if (isMissing) return
    setWanted(goes !== true)
    await keep({ path: row.path, isKept: goes === true })
    setWanted(undefined)
  }

  return (
    <div className="dst-row dst-review-row" data-in-tree data-gone={goes === false || isMissing}>
      {isMissing ? (
        <Twisty canOpen={false} />
      ) : (
        <Checkbox label={t.deletes(name)} checked={goes} onToggle={toggle} tabIndex={-1} />
      )}
      <button
        type="button"
        className="dst-row-main"
        style={{ paddingLeft: Math.min(row.depth, 12) * 14 }}
        data-row-focus
        tabIndex={tabIndex}
        aria-expanded={row.isOpen}
        onClick={row.isOpen === undefined ? toggle : onFold}
        onKeyDown={(event) =>
          event.key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight') ? onFold() : spaceTicks(toggle).onKeyDown(event)
        }
        onKeyUp={spaceTicks(toggle).onKeyUp}
      >
        <Twisty canOpen={row.isOpen !== undefined} />
        <span className="dst-thumbnail">
          <Icon name={row.kind === 'folder' || row.kind === 'link' ? row.kind : 'file'} />
        </span>
        <span className="dst-row-name" title={printable(row.path)}>
          {name}
        </span>
        <span className="dst-row-note">
          {row.target !== undefined && `→ ${printable(row.target)}`}
          {row.kind === 'folder' ? (row.isClosed ? t.closed : t.files(row.files)) : links > 1 && t.links(links)}
        </span>
      </button>
      {!isMissing && (
        <Button look="quiet" tabIndex={tabIndex} onClick={() => keep({ name: row.name, isKept: true })}>
          {t.keepNamed}
        </Button>
      )}
      {isMissing && <Badge>{t.missing}</Badge>}
      {row.isUnsaved && <Badge state="off">{t.unsaved}</Badge>}
      <span className="dst-review-fact" data-stands-out={row.isLarge}>
        {!isMissing && row.kind !== 'link' && formatSize(row.size)}
      </span>
      <span className="dst-review-fact" data-stands-out={row.isRecent}>
        {row.mtime ? formatAge(row.mtime, text) : ''}
      </span>
    </div>
  )
}
