/** Pieces that both views use. */
import type { ReactElement, ReactNode } from 'react'
import type { Scope } from '../../src/web/api.ts'
import { reloadAll } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Checkbox, type Checked, Placeholder } from '../ui/controls.tsx'
import type { PanelModel } from './model.ts'

interface SelectAllProps {
  model: PanelModel
  count: number
  checked: Checked
  onSelectAll(): void
  children?: ReactNode
}

export function SelectAll({ model, count, checked, onSelectAll, children }: SelectAllProps): ReactElement {
  const t = useText()
  return (
    <div className="dst-select-all">
      <Checkbox label={t.selectAll} checked={checked} onToggle={() => (checked === true ? model.select() : onSelectAll())} />
      <span className="dst-hint dst-spacer">{t.items(count)}</span>
      {children}
    </div>
  )
}

export function Empty({ scope }: { scope: Scope }): ReactElement {
  const t = useText()
  return (
    <Placeholder icon="trash" title={t.empty.title}>
      {scope === 'session' ? t.empty.session : t.empty.wider}
    </Placeholder>
  )
}

/** Loading, or why that failed. */
export function Pending({ error }: { error?: string }): ReactElement {
  const t = useText()
  if (!error) return <Placeholder>{t.loading}</Placeholder>
  return (
    <Placeholder icon="warning" title={t.unreachable}>
      <span role="alert">{error}</span>
      <Button onClick={reloadAll}>{t.retry}</Button>
    </Placeholder>
  )
}
