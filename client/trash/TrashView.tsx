/** The Trash view: scopes, search, the list or the folders, and what can be done with the selection. */
import { type KeyboardEvent, type ReactElement, useEffect, useRef } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import { type Scope, SCOPES, type Status } from '../../src/service/api.ts'
import { useSessionTitle } from '../host/places.ts'
import { Fold } from '../panel/folds.tsx'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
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
      <IconButton icon="sweep" label={model.isFiltered ? t.emptyShown : t.emptyTrash} onClick={() => model.armEmptying()} />
    </>
  )
}

export function TrashView({ session, progress }: { session: string; progress: Status['progress'] }): ReactElement {
  const t = useText()
  const model = modelOf(session)
  const { filter, view } = useCell(model.state)
  const region = useRef<HTMLDivElement>(null)
  useKeptFocus(region)
  useEffect(() => () => model.state.update({ armed: undefined }), [model])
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
        <SearchBox
          label={t.search}
          value={view === 'list' ? filter.query : ''}
          onChange={(query) => model.show({ query, view: 'list' })}
        />
        {viewButton('list', 'list')}
        {viewButton('folders', 'tree')}
      </div>
      {view === 'list' ? <ListView model={model} /> : <FolderView key={filter.scope} model={model} />}
      <Footer model={model} progress={progress} />
      <Space session={session} scope={filter.scope} />
    </div>
  )
}

function onKeyDown(event: KeyboardEvent, model: TrashModel): void {
  const target = event.target as HTMLElement
  const isTyping = target.matches('input[type=search], select')
  const { armed, marks } = model.state.get()
  if (event.key === 'Escape' && armed) model.state.update({ armed: undefined })
  else if (event.key === 'Escape' && marks.size > 0) model.select()
  else if (event.key === 'Delete' && !isTyping && !event.repeat) {
    const focused = target.closest<HTMLElement>('[data-ref]')?.dataset.ref
    if (marks.size === 0 && focused) model.selectRefs([focused], true)
    if (model.selection.refs.length > 0) void (event.shiftKey ? model.deleteForGood() : model.actOnTicked('system-trash'))
  } else if (event.key === 'a' && (event.ctrlKey || event.metaKey) && !isTyping) {
    event.currentTarget.querySelector<HTMLElement>('.dst-select-all input:not(:checked)')?.click()
  } else return
  event.preventDefault()
  event.stopPropagation()
}

/** What takes the space on the disk, and what freeing each part would lose. Measuring is slow, so it waits to be opened. */
function Space(props: { session: string; scope: Scope }): ReactElement {
  return (
    <Fold summary={useText().space.title} tone="plain">
      <Parts key={props.scope} {...props} />
    </Fold>
  )
}

function Parts({ session, scope }: { session: string; scope: Scope }): ReactElement {
  const t = useText()
  const { data, failure } = useQuery('space', { session, scope })
  if (failure || !data) return <p>{failure ? t.failure(failure) : t.loading}</p>
  return (
    <>
      {data.map(({ workspace, present, old, sessions }) => (
        <section key={workspace} className="dst-space">
          <Part isTotal name={printable(workspace)} bytes={sessions.reduce((sum, { bytes }) => sum + bytes, present + old)} />
          {sessions.map((each) => (
            <SessionPart key={each.session} {...each} />
          ))}
          <Part name={t.space.old} bytes={old} />
          <Part name={t.space.present} bytes={present} />
        </section>
      ))}
      <p>{t.space.hint}</p>
    </>
  )
}

function SessionPart({ session, bytes }: { session: string; bytes: number }): ReactElement {
  const t = useText()
  const title = useSessionTitle(session)
  return <Part name={t.space.session(title && printable(title))} bytes={bytes} />
}

function Part({ name, bytes, isTotal }: { name: string; bytes: number; isTotal?: boolean }): ReactElement {
  const Size = isTotal ? 'strong' : 'span'
  return (
    <p>
      <Size>{name}</Size> <Size>{formatSize(bytes)}</Size>
    </p>
  )
}
