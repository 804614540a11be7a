/** What the list and the folder view share: the row of an item, Select all, and the empty trash. */
import type { KeyboardEvent, ReactElement, ReactNode } from 'react'
import { printable } from '../../src/base/text.ts'
import type { Item, Scope } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Button, Checkbox, type Checked, Placeholder } from '../ui/controls.tsx'
import { Twisty } from '../ui/Icon.tsx'
import { spaceTicks } from '../ui/Rows.tsx'
import type { TrashModel } from './model.ts'
import { Preview, Thumbnail } from './Preview.tsx'

interface ItemRowProps {
  model: TrashModel
  item: Item
  checked: Checked
  onToggle(isRange: boolean): void
  tabIndex: number
  /** In the folder view: how deep it lies and, for a folder, how it opens. */
  tree?: { depth: number; isOpen?: boolean; setOpen?(isOpen: boolean): void }
  /** Shown in place of the Restore button. */
  badge?: ReactNode
  /** Shown while the row is open. */
  beneath?: ReactNode
  children: ReactNode
}

/** Checkbox, thumbnail, name, the Restore button and, when open, the preview. */
export function ItemRow({
  model,
  item,
  checked,
  onToggle,
  tabIndex,
  tree,
  badge,
  beneath,
  children,
}: ItemRowProps): ReactElement {
  const t = useText()
  const { previewed } = useCell(model.state)
  const name = printable(item.name)
  const canOpen = item.hasCopy || Boolean(beneath)
  const isPreviewed = previewed === item.ref && canOpen
  const isOpen = tree?.setOpen ? Boolean(tree.isOpen) : isPreviewed
  const setOpen = tree?.setOpen ?? ((open: boolean) => model.state.update({ previewed: open ? item.ref : undefined }))

  function onArrow({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight' || key === 'ArrowLeft') setOpen(key === 'ArrowRight')
  }

  return (
    <>
      <div
        className="dst-row"
        data-ref={item.ref}
        data-selected={checked === true}
        data-gone={!item.hasCopy}
        data-in-tree={Boolean(tree)}
        onKeyDown={onArrow}
      >
        <Checkbox label={t.select(name)} checked={checked} onToggle={onToggle} tabIndex={-1} />
        <button
          type="button"
          className="dst-row-main"
          style={tree && { paddingLeft: Math.min(tree.depth, 10) * 12 }}
          data-row-focus
          tabIndex={tabIndex}
          aria-expanded={canOpen ? isOpen : undefined}
          onClick={(event) => (event.shiftKey ? onToggle(true) : setOpen(!isOpen))}
          {...spaceTicks(onToggle)}
        >
          {tree && <Twisty canOpen={Boolean(tree.setOpen)} />}
          <Thumbnail key={item.ref} item={item} />
          <span className="dst-row-text">
            <span className="dst-row-name" title={name}>
              {name}
            </span>
            {children}
          </span>
        </button>
        {item.canRestore ? (
          <Button tabIndex={tabIndex} onClick={() => model.act('restore', { refs: [item.ref] })}>
            {t.action.restore}
          </Button>
        ) : (
          badge
        )}
      </div>
      {isPreviewed && beneath}
      {isPreviewed && item.hasCopy && <Preview key={item.ref} item={item} model={model} />}
    </>
  )
}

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
