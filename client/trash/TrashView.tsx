/** The Trash view: scopes, search, the list or the folders, and what can be done with the selection. */
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react'
import { SCOPES, type Status } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import type { IconName } from '../ui/Icon.tsx'
import { IconButton, SearchBox } from '../ui/controls.tsx'
import { useKeptFocus } from '../ui/useKeptFocus.ts'
import { FolderView } from './FolderView.tsx'
import { Footer } from './Footer.tsx'
import { ListView } from './ListView.tsx'
import { modelOf, type TrashModel } from './model.ts'

export function TrashButtons({ session }: { session: string }): ReactElement {
  const t = useText()
  const model = modelOf(session)
  useCell(model.state)
  return (
    <>
      <IconButton icon="folder" label={t.reveal} onClick={() => model.reveal()} />
      <IconButton icon="sweep" label={model.isFiltered ? t.emptyShown : t.emptyTrash} onClick={() => model.askToEmpty()} />
    </>
  )
}

export function TrashView({ session, progress }: { session: string; progress: Status['progress'] }): ReactElement {
  const t = useText()
  const model = modelOf(session)
  const { filter, view } = useCell(model.state)
  const region = useRef<HTMLDivElement>(null)
  useKeptFocus(region)
  useEffect(() => () => model.state.update({ question: undefined }), [model])
  const viewButton = (each: typeof view, icon: IconName): ReactElement => (
    <IconButton icon={icon} label={t.view[each]} aria-pressed={view === each} onClick={() => model.show({ view: each })} />
  )
  return (
    <div ref={region} className="dst-view" tabIndex={-1} onKeyDown={(event) => onKeyDown(event, model)}>
      <div className="dst-scopes" role="group" aria-label={t.scope.label}>
        {SCOPES.map((scope) => (
          <button key={scope} type="button" aria-pressed={filter.scope === scope} onClick={() => model.show({ scope })}>
            {t.scope[scope]}
          </button>
        ))}
      </div>
      <div className="dst-toolbar">
        <SearchBox label={t.search} value={filter.query} onChange={(query) => model.show({ query })} />
        {viewButton('list', 'list')}
        {viewButton('folders', 'tree')}
      </div>
      {view === 'list' ? <ListView model={model} /> : <FolderView key={filter.scope} model={model} />}
      <Footer model={model} progress={progress} />
    </div>
  )
}

function onKeyDown(event: KeyboardEvent, model: TrashModel): void {
  const target = event.target as HTMLElement
  const isTyping = target.matches('input[type=search], select')
  const { question, ticks } = model.state.get()
  if (event.key === 'Escape' && question) model.state.update({ question: undefined })
  else if (event.key === 'Escape' && ticks.size > 0) model.select()
  else if (event.key === 'Delete' && !isTyping && !event.repeat) {
    const focused = target.closest<HTMLElement>('[data-ref]')?.dataset.ref
    if (ticks.size === 0 && focused) model.selectRefs([focused], true)
    if (model.selection.refs.length > 0) void (event.shiftKey ? model.deleteForGood() : model.actOnTicked('system-trash'))
  } else if (event.key === 'a' && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.currentTarget.querySelector<HTMLElement>('.dst-select-all input:not(:checked)')?.click()
  } else return
  event.preventDefault()
  event.stopPropagation()
}
