/** The buttons that open the panel and the session's settings. */
import { type ReactElement, useEffect, useSyncExternalStore } from 'react'
import { togglePanel } from '../host/places.ts'
import { SessionSettings } from '../settings/SessionSettings.tsx'
import { Cell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Icon } from '../ui/Icon.tsx'

/** DSH shows no header before a session's first turn. */
export const headersShown = new Cell(0)

const NARROW = '(width < 600px)'

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener)
  return () => removeEventListener('resize', listener)
}

/** On a phone the header has no room, so the buttons are above the message box. */
export const useIsNarrow = (): boolean => useSyncExternalStore(onResize, () => matchMedia(NARROW).matches)

export function HeaderButtons({ sessionId }: { sessionId: string }): ReactElement | null {
  const isNarrow = useIsNarrow()
  useEffect(() => {
    headersShown.set(headersShown.get() + 1)
    return () => headersShown.set(headersShown.get() - 1)
  }, [])
  return isNarrow ? null : <Buttons session={sessionId} />
}

export function Buttons({ session }: { session: string }): ReactElement {
  const t = useText()
  const { count = 0, protection = 'on' } = useQuery('status', { session }).data ?? {}
  const description = protection === 'on' ? t.items(count) : t.protection[protection]
  return (
    <span className="dst dst-header" lang={t.locale}>
      <button
        type="button"
        className="dst-header-button"
        data-view="history"
        title={t.history.title}
        onClick={() => togglePanel('history')}
      >
        <Icon name="history" />
        <span className="dst-header-label">{t.history.title}</span>
      </button>
      <button
        type="button"
        className="dst-header-button"
        data-view="trash"
        title={description}
        onClick={() => togglePanel('trash')}
      >
        <Icon name="trash" />
        <span className="dst-header-label">{t.trash.title}</span>
        {count > 0 && <span className="dst-badge">{count > 999 ? '999+' : count}</span>}
        {protection !== 'on' && (
          <span className="dst-badge" data-state="off">
            {t.protection.off}
          </span>
        )}
      </button>
      <SessionSettings session={session} />
    </span>
  )
}
