/** What some steps add up to, in one line. */
import { counted, formatCount, quoted } from '../base/text.ts'
import { eventText } from '../units/git/event-text.ts'
import type { Lines, StepsSummary } from './history/types.ts'

/** In quotes only if it could otherwise be misread. */
export const plainName = (name: string): string => (/^[^\s"',;\p{C}]+$/u.test(name) ? name : quoted(name))

export const linesText = ({ added, removed }: Lines): string =>
  [added > 0 && `+${formatCount(added)}`, removed > 0 && `-${formatCount(removed)}`].filter(Boolean).join(' ')

/** How much some steps changed, and what of that git cannot give back. */
export function summaryText({ files, lines, ignored, byGit, git, notInGit: { count, names } }: StepsSummary): string {
  const parts = [
    files > 0 && `${counted(files, 'file')} ${lines ? linesText(lines) : ''}`.trimEnd(),
    byGit > 0 && `${counted(byGit, 'file')} by git`,
    ignored > 0 && counted(ignored, 'ignored file'),
    git && files + byGit === 0 && `git ${eventText(git)}`,
  ].filter(Boolean)
  const more = count > names.length ? ` and ${count - names.length} more` : ''
  const lost = count > 0 ? `; git cannot give back ${names.map(plainName).join(', ')}${more}` : ''
  return (parts.join(', ') || 'no change in the end') + lost
}
