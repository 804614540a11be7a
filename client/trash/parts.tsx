/** Pieces that both views use. */
import type { ReactElement, ReactNode } from 'react'
import type { Scope } from '../../src/service/api.ts'
import { useText } from '../text/index.ts'
import { Checkbox, type Checked, Placeholder } from '../ui/controls.tsx'
import type { TrashModel } from './model.ts'

interface SelectAllProps {
  model: TrashModel
  count: number
  restored?: number
  checked: Checked
  onSelectAll(): void
  children?: ReactNode
}

export function SelectAll({ model, count, restored = 0, checked, onSelectAll, children }: SelectAllProps): ReactElement {
  const t = useText()
  return (
    <div className="dst-select-all">
      <Checkbox label={t.selectAll} checked={checked} onToggle={() => (checked === true ? model.select() : onSelectAll())} />
      <span className="dst-hint dst-spacer dst-clipped">{t.items(count - restored)}</span>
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
