/** The panel with its three views, the same in a sidebar tab, in the details column and in a drawer. */
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react'
import { HistoryView } from '../history/HistoryView.tsx'
import { panelView, VIEWS } from '../host/places.ts'
import { call } from '../host/transport.ts'
import { SpaceView } from '../space/SpaceView.tsx'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { TrashButtons, TrashView } from '../trash/TrashView.tsx'
import { IconButton, Notice, Tabs } from '../ui/controls.tsx'
import { useKeptFocus } from '../ui/useKeptFocus.ts'
import { Coverage, GuardLog } from './folds.tsx'

const SCAN_EVERY_MS = 5000

interface PanelProps {
  sessionId: string
  /** Given where the host has no frame of its own around the panel. */
  onClose?(): void
}

export function Panel({ sessionId: session, onClose }: PanelProps): ReactElement {
  const t = useText()
  const view = useCell(panelView)
  const { data: status } = useQuery('status', { session })
  const region = useRef<HTMLElement>(null)
  useKeptFocus(region)
  useEffect(() => {
    if (onClose) region.current?.focus()
  }, [onClose])
  useEffect(() => {
    // A lost connection shows in the view.
    const scan = (): unknown => document.hidden || call('scan', { session }).catch(() => undefined)
    const timer = setInterval(scan, SCAN_EVERY_MS)
    addEventListener('focus', scan)
    scan()
    return () => {
      clearInterval(timer)
      removeEventListener('focus', scan)
    }
  }, [session])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || (event.target as HTMLElement).matches('input[type=search], select')) return
    event.stopPropagation()
    onClose?.()
  }

  return (
    <section
      ref={region}
      className="dst dst-panel"
      aria-label={t[view].title}
      lang={t.locale}
      tabIndex={-1}
      onKeyDown={onKeyDown}
    >
      <div className="dst-panel-head">
        <Tabs label={t.panelTitle} options={VIEWS.map((each) => [each, t[each].title])} value={view} onChange={panelView.set} />
        {view === 'trash' && <TrashButtons session={session} />}
        {onClose && <IconButton icon="close" label={t.close} onClick={onClose} />}
      </div>
      {status && status.protection !== 'on' && <Notice tone="warning">{t.protection[status.protection]}</Notice>}
      {status?.problems.map((problem, at) => (
        <Notice key={at} tone="error">
          {t.failure(problem)}
        </Notice>
      ))}
      {view === 'history' && <HistoryView key={session} session={session} />}
      {view === 'trash' && <TrashView key={session} session={session} progress={status?.progress} />}
      {view === 'space' && <SpaceView key={session} session={session} />}
      {status && status.guard.total > 0 && <GuardLog {...status.guard} />}
      {status?.protection === 'on' && <Coverage history={status.history} />}
    </section>
  )
}
