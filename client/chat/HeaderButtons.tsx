/** The two buttons in the conversation's header. */
import type { ReactElement } from 'react'
import { panelOpener } from '../host/places.ts'
import { SessionSettings } from '../settings/SessionSettings.tsx'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Icon } from '../ui/Icon.tsx'

export function HeaderButtons({ sessionId }: { sessionId: string }): ReactElement {
  const t = useText()
  const { count = 0, protection = 'on' } = useQuery('status', { session: sessionId }).data ?? {}
  const description = protection === 'on' ? t.items(count) : t.protection[protection]
  return (
    <span className="dst dst-header" lang={t.locale}>
      <button type="button" className="dst-header-button" title={description} onClick={() => panelOpener.get()?.()}>
        <Icon name="trash" />
        <span className="dst-header-label">{t.trash}</span>
        {count > 0 && <span className="dst-badge">{count > 999 ? '999+' : count}</span>}
        {protection !== 'on' && (
          <span className="dst-badge" data-state="off">
            {t.protection.off}
          </span>
        )}
      </button>
      <SessionSettings session={sessionId} />
    </span>
  )
}
