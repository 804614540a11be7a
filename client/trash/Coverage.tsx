/** What the history covers, what it does not and why, and how much space it takes. */
import type { ReactElement } from 'react'
import type { HistoryStatus } from '../../src/web/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { useText } from '../text/index.ts'
import { Fold } from './Fold.tsx'

const BY_DESIGN = ['rebuildable', 'skipped', 'special']

export function Coverage({ history }: { history: HistoryStatus | undefined }): ReactElement {
  const { history: t, gap, preview, locale } = useText()
  if (!history) {
    return (
      <Fold summary={t.off} isWarning>
        {t.offHint}
      </Fold>
    )
  }
  const { coverage, progress, failure } = history
  if (failure) {
    return (
      <Fold summary={t.failed} isWarning>
        {failure}
      </Fold>
    )
  }
  if (progress) {
    const summary = t.copying(progress.done.toLocaleString(locale), progress.total.toLocaleString(locale))
    return (
      <Fold summary={summary} isWarning={false}>
        <progress aria-label={summary} value={progress.done} max={progress.total} />
      </Fold>
    )
  }
  if (!coverage) {
    return (
      <Fold summary={t.waiting} isWarning={false}>
        {null}
      </Fold>
    )
  }

  const { files, bytes, budget, projects, gaps, outerRepository } = coverage
  return (
    <Fold
      summary={t.covers(files, formatSize(bytes))}
      isWarning={projects !== undefined || gaps.some(({ cause }) => !BY_DESIGN.includes(cause))}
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
