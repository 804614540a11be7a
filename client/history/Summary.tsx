/** What some steps add up to, in one line. */
import type { ReactElement } from 'react'
import type { Lines, StepsSummary } from '../../src/service/api.ts'
import { printable } from '../../src/base/text.ts'
import { listOf } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Icon } from '../ui/Icon.tsx'

export function LineCounts({ lines }: { lines: Lines | undefined }): ReactElement | null {
  const { locale } = useText()
  if (!lines || lines.added + lines.removed === 0) return null
  return (
    <span className="dst-counts">
      {lines.added > 0 && <span data-mark="+">+{lines.added.toLocaleString(locale)}</span>}{' '}
      {lines.removed > 0 && <span data-mark="-">−{lines.removed.toLocaleString(locale)}</span>}
    </span>
  )
}

export function TurnNumber({ number }: { number: number | undefined }): ReactElement | null {
  const t = useText()
  if (number === undefined) return null
  return (
    <code className="dst-number" title={t.history.turnHint(number)}>
      t{number}
    </code>
  )
}

export const isEmpty = ({ files, ignored, byGit, git }: StepsSummary): boolean => files + ignored + byGit === 0 && !git

export function Summary({ summary }: { summary: StepsSummary }): ReactElement {
  const t = useText()
  const { files, lines, ignored, byGit, git } = summary
  const routine = [
    git && printable(t.git(git)),
    byGit > 0 && t.history.byGit(byGit),
    ignored > 0 && t.history.ignored(ignored),
    isEmpty(summary) && t.history.noChange,
  ].filter((text) => typeof text === 'string')
  return (
    <>
      {files > 0 && (
        <span>
          {t.files(files)} <LineCounts lines={lines} />
        </span>
      )}
      {routine.map((text) => (
        <span key={text} className="dst-clipped" title={text}>
          {text}
        </span>
      ))}
    </>
  )
}

export function NotInGit({ summary: { notInGit } }: { summary: StepsSummary }): ReactElement | null {
  const t = useText()
  const { count, names } = notInGit
  if (count === 0) return null
  return (
    <span className="dst-not-in-git" title={t.history.notInGitHint}>
      <Icon name="warning" size={13} />
      <span className="dst-clipped">{t.history.notInGitNames(listOf(names, count, t))}</span>
    </span>
  )
}
