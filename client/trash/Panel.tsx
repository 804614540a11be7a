/** The Trash panel, the same in a sidebar tab, in the details column and in a drawer. */
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react'
import { SCOPES } from '../../src/web/api.ts'
import { formatSize } from '../../src/base/text.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { IconButton, Notice, SearchBox } from '../ui/controls.tsx'
import { Coverage } from './Coverage.tsx'
import { FolderView } from './FolderView.tsx'
import { Footer } from './Footer.tsx'
import { GuardLog } from './GuardLog.tsx'
import { ListView } from './ListView.tsx'
import { modelOf, type PanelModel } from './model.ts'

interface PanelProps {
  sessionId: string
  /** Given where the host has no frame of its own around the panel. */
  onClose?(): void
}

export function Panel({ sessionId, onClose }: PanelProps): ReactElement {
  const t = useText()
  const model = modelOf(sessionId)
  const { filter, view, isBusy, armed } = useCell(model.state)
  const { data: status } = useQuery('status', { session: sessionId })
  const { data: usage } = useQuery('usage', { session: sessionId })

  // A button that is pressed often vanishes with its row, and the keys must go on working.
  const region = useRef<HTMLElement>(null)
  useEffect(() => {
    if (document.activeElement === document.body) region.current!.focus()
  }, [isBusy, armed])
  useEffect(() => {
    if (onClose) region.current!.focus()
    return () => model.update({ armed: undefined })
  }, [model, onClose])

  return (
    <section
      ref={region}
      className="dst dst-panel"
      aria-label={t.trash}
      lang={t.locale}
      tabIndex={-1}
      onKeyDown={(event) => onKeyDown(event, model, onClose)}
    >
      <div className="dst-panel-head">
        <h2>{t.trash}</h2>
        <IconButton icon="folder" label={t.reveal} onClick={() => model.reveal()} />
        <IconButton icon="sweep" label={t.emptyTrash} onClick={() => model.armEmptying()} />
        {onClose && <IconButton icon="close" label={t.close} onClick={onClose} />}
      </div>
      {status && status.protection !== 'on' && <Notice tone="warning">{t.protection[status.protection]}</Notice>}
      {status?.problems.map((problem) => (
        <Notice key={problem} tone="error">
          {problem}
        </Notice>
      ))}

      <div className="dst-scopes" role="group" aria-label={t.scope.label}>
        {SCOPES.map((scope) => (
          <button key={scope} type="button" aria-pressed={filter.scope === scope} onClick={() => model.show({ scope })}>
            {t.scope[scope]} <small>{usage ? formatSize(usage[scope]) : '…'}</small>
          </button>
        ))}
      </div>
      <div className="dst-toolbar">
        <SearchBox
          label={t.search}
          value={view === 'list' ? filter.query : ''}
          onChange={(query) => model.show({ query, view: 'list' })}
        />
        <IconButton icon="list" label={t.view.list} aria-pressed={view === 'list'} onClick={() => model.show({ view: 'list' })} />
        <IconButton
          icon="tree"
          label={t.view.folders}
          aria-pressed={view === 'folders'}
          onClick={() => model.show({ view: 'folders' })}
        />
      </div>

      {view === 'list' ? <ListView key={sessionId} model={model} /> : <FolderView key={sessionId + filter.scope} model={model} />}
      {status && status.guard.total > 0 && <GuardLog {...status.guard} />}
      {status?.protection === 'on' && <Coverage history={status.history} />}
      <Footer model={model} progress={status?.progress} />
    </section>
  )
}

function onKeyDown(event: KeyboardEvent, model: PanelModel, onClose?: () => void): void {
  const target = event.target as HTMLElement
  const isTyping = target.matches('input[type=search], select')
  const { armed, marks } = model.state.get()
  if (event.key === 'Escape') {
    if (armed) model.update({ armed: undefined })
    else if (marks.size > 0) model.select()
    else if (!isTyping) onClose?.()
  } else if (event.key === 'Delete' && !isTyping && !event.repeat) {
    const focused = target.closest<HTMLElement>('[data-ref]')?.dataset.ref
    if (marks.size === 0 && focused) model.selectRefs([focused], true)
    if (model.selection.refs.length > 0) void (event.shiftKey ? model.deleteForGood() : model.act('system-trash'))
  } else if (event.key === 'a' && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.currentTarget.querySelector<HTMLElement>('.dst-select-all input:not(:checked)')?.click()
  } else {
    return
  }
  event.preventDefault()
  event.stopPropagation()
}
