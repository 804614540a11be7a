/** What the history covers, what it does not and why, and how much space it takes. */
import type { ReactElement } from 'react'
import type { HistoryStatus } from '../../src/service/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { useText } from '../text/index.ts'
import { Fold } from './Fold.tsx'

const BY_DESIGN = ['rebuildable', 'skipped', 'special']

export function ScanProgress({
  progress: { activity, done, total },
}: {
  progress: NonNullable<HistoryStatus['progress']>
}): ReactElement {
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
  const { coverage: t, gap, preview, failure: say } = useText()
  if (!history) {
    return (
      <Fold summary={t.off} tone="warning">
        {t.offHint}
      </Fold>
    )
  }
  const { coverage, progress, failure } = history
  if (failure) {
    return (
      <Fold summary={t.failed} tone="warning">
        {say(failure)}
      </Fold>
    )
  }
  if (progress) return <ScanProgress progress={progress} />
  if (!coverage) {
    return (
      <Fold summary={t.waiting} tone="fine">
        {null}
      </Fold>
    )
  }

  const { files, budget, projects, gaps, outerRepository } = coverage
  return (
    <Fold
      summary={t.covers(files)}
      tone={projects !== undefined || gaps.some(({ cause }) => !BY_DESIGN.includes(cause)) ? 'warning' : 'fine'}
    >
      <p>{t.hint(formatSize(budget))}</p>
      {projects && (
        <p>
          {t.projects} <code>{projects.map(printable).join(', ')}</code>
        </p>
      )}
      {(gaps.length > 0 || outerRepository) && <strong>{t.notCovered}</strong>}
      {outerRepository && (
        <p>
          {t.outerRepository}
          <code>{printable(outerRepository)}</code>
        </p>
      )}
      {gaps.map(({ cause, count, examples }) => (
        <p key={cause}>
          {gap[cause]}
          <code>
            {examples.map(printable).join(', ')} {count > examples.length && preview.more(count - examples.length)}
          </code>
        </p>
      ))}
    </Fold>
  )
}
