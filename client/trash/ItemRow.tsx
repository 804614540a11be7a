/** What the list and the folder view share: the row of an item, and Select all. */
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import type { Item } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useQuery, useSteady } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Icon, Twisty } from '../ui/Icon.tsx'
import { spaceTicks } from '../ui/Rows.tsx'
import { Button, Checkbox, type Checked } from '../ui/controls.tsx'
import type { TrashModel } from './model.ts'
import { Preview } from './Preview.tsx'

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
export function ItemRow(props: ItemRowProps): ReactElement {
  const { model, item, checked, onToggle, tabIndex, tree, badge, beneath, children } = props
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
  /** How many of them are left to restore. */
  lost?: number
  checked: Checked
  onSelectAll(): void
  children?: ReactNode
}

export function SelectAll({ model, count, lost = count, checked, onSelectAll, children }: SelectAllProps): ReactElement {
  const t = useText()
  return (
    <div className="dst-select-all">
      <Checkbox label={t.selectAll} checked={checked} onToggle={() => (checked === true ? model.select() : onSelectAll())} />
      <span className="dst-hint dst-spacer dst-clipped" title={lost === count ? undefined : t.lostHint}>
        {lost === count ? t.items(count) : t.lostOf(lost, count)}
      </span>
      {children}
    </div>
  )
}

const LARGEST_THUMBNAIL = 1 << 20
/** It spares the rows that only scroll past. */
const THUMBNAIL_DELAY_MS = 100

function Thumbnail({ item }: { item: Item }): ReactElement {
  const { ref, type, hasCopy, size = Infinity } = item
  const isSmallImage = type === 'image' && hasCopy && size <= LARGEST_THUMBNAIL
  // Without an answer the row has its icon.
  const { data } = useQuery('preview', { ref }, useSteady(isSmallImage, THUMBNAIL_DELAY_MS) === true)
  const [isBroken, setIsBroken] = useState(false)
  const url = isSmallImage && !isBroken && data?.type === 'image' && data.url
  return (
    <span className="dst-thumbnail">
      {url ? <img src={url} alt="" onError={() => setIsBroken(true)} /> : <Icon name={type} />}
    </span>
  )
}
