/** Where on the page the user is. It is kept in the address, so that a reload or a second tab comes back to it. */
import { useEffect, useState } from 'react'
import { SCOPES } from '../../src/service/api.ts'
import { panelView, VIEWS } from '../host/places.ts'
import { useCell } from '../state/cell.ts'
import { modelOf } from '../trash/model.ts'

interface Place {
  session: string
  chooseSession(session: string): void
  showsSettings: boolean
  setShowsSettings(showsSettings: boolean): void
}

const atLoad = new URLSearchParams(location.hash.slice(1))

/** Call it before the page is first drawn. `fallback` is the session of a workspace that has none. */
export function returnToPlace(fallback: string): void {
  panelView.set(VIEWS.find((view) => view === atLoad.get('view')) ?? panelView.get())
  modelOf(atLoad.get('session') ?? fallback).show({
    scope: SCOPES.find((scope) => scope === atLoad.get('scope')) ?? 'session',
    query: atLoad.get('search') ?? '',
    view: atLoad.has('folders') ? 'folders' : 'list',
  })
}

/** `sessions` are those that can be chosen, once they are known. */
export function usePlace(sessions: string[] | undefined, fallback: string): Place {
  const [chosen, chooseSession] = useState(atLoad.get('session') ?? undefined)
  const [showsSettings, setShowsSettings] = useState(atLoad.has('settings'))
  const session = chosen !== undefined && (sessions?.includes(chosen) ?? true) ? chosen : (sessions?.[0] ?? fallback)
  // A session that starts later must not change the view under the user's hands.
  if (session !== chosen && session !== fallback) chooseSession(session)
  const view = useCell(panelView)
  const { filter, view: layout } = useCell(modelOf(session).state)
  const hash = new URLSearchParams({
    ...(session !== fallback && { session }),
    view,
    scope: filter.scope,
    ...(filter.query && { search: filter.query }),
    ...(layout === 'folders' && { folders: '' }),
    ...(showsSettings && { settings: '' }),
  }).toString()
  useEffect(() => history.replaceState(null, '', `#${hash}`), [hash])
  return { session, chooseSession, showsSettings, setShowsSettings }
}
