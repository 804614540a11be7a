/** What the Trash view shows in place of rows. */
import type { ReactElement } from 'react'
import { type Scope, SCOPES } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Placeholder } from '../ui/controls.tsx'
import type { TrashModel } from './model.ts'

export function Empty({ model }: { model: TrashModel }): ReactElement {
  const t = useText().empty
  const { scope } = useCell(model.state).filter
  return model.isFiltered ? (
    <Placeholder icon="search" title={t.noMatch}>
      {t.noMatchHint}
      <WiderMatches key={JSON.stringify(model.shown)} model={model} than={scope} />
    </Placeholder>
  ) : (
    <Placeholder icon="trash" title={t.title}>
      {scope === 'session' ? t.session : t.wider}
    </Placeholder>
  )
}

/** Offers the nearest wider scope in which the search finds something. */
function WiderMatches({ model, than }: { model: TrashModel; than: Scope }): ReactElement | null {
  const t = useText()
  const scope = SCOPES[SCOPES.indexOf(than) + 1]
  const { data } = useQuery('page', { ...model.shown, scope: scope ?? than, offset: 0, limit: 0 }, scope !== undefined)
  if (!scope || !data) return null
  if (data.entries === 0) return <WiderMatches model={model} than={scope} />
  return <Button onClick={() => model.show({ scope })}>{t.empty.showIn(data.entries, t.scope[scope])}</Button>
}
