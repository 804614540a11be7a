/** The buttons that open the panel and the session's settings, in the header or above the message box. */
import { type ReactElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react'
import { printable } from '../../src/base/text.ts'
import { togglePanel, type View } from '../host/places.ts'
import { ScanProgress } from '../panel/folds.tsx'
import { SessionSettings } from '../settings/SessionSettings.tsx'
import { Cell, useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Badge, IconButton } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'

/** How many headers have our buttons. DSH shows no header before a session's first turn. */
const headersShown = new Cell(0)

const NARROW = '(width < 600px)'

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}

/** On a phone the header has no room, so the buttons are above the message box. */
const useIsNarrow = (): boolean => useSyncExternalStore(onResize, () => matchMedia(NARROW).matches)

export function HeaderButtons({ sessionId }: { sessionId: string }): ReactElement | null {
  const isNarrow = useIsNarrow()
  useEffect(() => {
    headersShown.set(headersShown.get() + 1)
    return () => headersShown.set(headersShown.get() - 1)
  }, [])
  return isNarrow ? null : <Buttons session={sessionId} />
}

function ViewButton({
  view,
  hint,
  children,
}: {
  view: Exclude<View, 'space'>
  hint: string
  children?: ReactNode
}): ReactElement {
  const t = useText()
  return (
    <button type="button" className="dst-header-button" data-view={view} title={hint} onClick={() => togglePanel(view)}>
      <Icon name={view} />
      <span className="dst-header-label">{t[view].title}</span>
      {children}
    </button>
  )
}

function Buttons({ session }: { session: string }): ReactElement {
  const t = useText()
  const { count = 0, protection = 'on' } = useQuery('status', { session }).data ?? {}
  const description = protection === 'on' ? t.items(count) : t.protection[protection]
  return (
    <span className="dst dst-header" lang={t.locale}>
      <ViewButton view="history" hint={t.history.title} />
      <ViewButton view="trash" hint={description}>
        {count > 0 && <Badge>{count > 999 ? '999+' : count}</Badge>}
        {protection !== 'on' && <Badge state="off">{t.protection.off}</Badge>}
      </ViewButton>
      <SessionSettings session={session} />
    </span>
  )
}

/** Above the message box: the first scan's progress and, in a new session, what DSH has no other place for. */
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
