/** Above the message box: the first scan's progress and, in a new session, what DSH has no other place for. */
import { type ReactElement, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import { ScanProgress } from '../panel/Coverage.tsx'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { IconButton } from '../ui/controls.tsx'
import { Buttons, headersShown, useIsNarrow } from './HeaderButtons.tsx'

export function Dock({ sessionId: session }: { sessionId: string }): ReactElement | null {
  const t = useText()
  const isNew = useCell(headersShown) === 0
  const hasButtons = useIsNarrow() || isNew
  const { history, answer } = useQuery('status', { session }).data ?? {}
  const [dismissed, setDismissed] = useState<number>()
  if (!hasButtons && !history?.progress) return null
  return (
    <div className="dst dst-dock dst-dock-line" lang={t.locale}>
      {isNew && answer && answer.time !== dismissed && (
        <div className="dst-answer" role="status">
          <pre tabIndex={0}>{answer.text.split('\n').map(printable).join('\n')}</pre>
          <IconButton icon="close" label={t.dismiss} onClick={() => setDismissed(answer.time)} />
        </div>
      )}
      {history?.progress && <ScanProgress progress={history.progress} />}
      {hasButtons && <Buttons session={session} />}
    </div>
  )
}
