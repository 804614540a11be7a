/** The status lines at the bottom of the panel, which open to say more: the guard's findings, and what the history covers. */
import { type ReactElement, type ReactNode, useState } from 'react'
import type { Progress } from '../../src/base/progress.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import type { HistoryStatus, Status } from '../../src/service/api.ts'
import { formatTime, listOf } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Icon } from '../ui/Icon.tsx'

type FoldProps = { summary: string; tone: 'fine' | 'warning'; children?: ReactNode }

function Fold({ summary, tone, children }: FoldProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false)
  return (
    <details className="dst-fold" data-tone={tone} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        {summary}
        <Icon name="chevron" size={14} />
      </summary>
      {isOpen && (
        <div className="dst-fold-body" tabIndex={0}>
          {children}
        </div>
      )}
    </details>
  )
}

/** The commands that the guard denied, asked about or logged in this session. */
export function GuardLog({ total, events }: Status['guard']): ReactElement {
  const t = useText()
  return (
    <Fold summary={t.guard.summary(total)} tone="warning">
      {events.map(({ time, rule, source, outcome }, at) => (
        <p key={total - at}>
          <strong className="dst-badge" data-state={outcome}>
            {t.guard.outcome[outcome]}
          </strong>{' '}
          {formatTime(time, t)} · {printable(t.guard.nameOf(rule))}
          <code>{printable(source)}</code>
        </p>
      ))}
    </Fold>
  )
}

/** What is left out for these reasons is no cause for a warning. */
const BY_DESIGN = ['rebuildable', 'skipped', 'special']

export function ScanProgress({ progress: { activity, done, total } }: { progress: Progress }): ReactElement {
  const { coverage: t, locale } = useText()
  const text =
    activity === 'scanning'
      ? t.scanning(done.toLocaleString(locale))
      : t.copying(done.toLocaleString(locale), total.toLocaleString(locale))
  return (
    <div className="dst-scan">
      <span className="dst-hint">{text}</span>
      <progress aria-label={text} value={total ? done : undefined} max={total || undefined} />
    </div>
  )
}

export function Coverage({ history }: { history: HistoryStatus | undefined }): ReactElement {
  const text = useText()
  const t = text.coverage
  const warning = (summary: string, explanation: string): ReactElement => (
    <Fold summary={summary} tone="warning">
      {explanation}
    </Fold>
  )
  if (!history) return warning(t.off, t.offHint)
  const { coverage, progress, failure } = history
  if (failure) return warning(t.failed, text.failure(failure))
  if (progress) return <ScanProgress progress={progress} />
  if (!coverage) return <Fold summary={t.waiting} tone="fine" />

  const { files, budget, projects, gaps } = coverage
  const hasTrouble = projects !== undefined || gaps.some(({ cause }) => !BY_DESIGN.includes(cause))
  return (
    <Fold summary={t.covers(files)} tone={hasTrouble ? 'warning' : 'fine'}>
      <p>{t.hint(formatSize(budget))}</p>
      {projects && (
        <p>
          {t.projects} <code>{projects.map(printable).join(', ')}</code>
        </p>
      )}
      {gaps.length > 0 && <strong>{t.notCovered}</strong>}
      {gaps.map(({ cause, count, examples }) => (
        <p key={cause}>
          {text.gap[cause]}
          <code>{listOf(examples, count, text)}</code>
        </p>
      ))}
    </Fold>
  )
}
