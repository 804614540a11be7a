/** A row of either view: checkbox, thumbnail, name, the Restore button and, when open, the preview. */
import type { KeyboardEvent, ReactElement, ReactNode } from 'react'
import type { Thing } from '../../src/api.ts'
import { printable } from '../../src/text.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { Button, Checkbox, type Checked } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'
import { spaceTicks } from '../ui/Rows.tsx'
import type { PanelModel } from './model.ts'
import { Preview, Thumbnail } from './Preview.tsx'

interface ThingRowProps {
  model: PanelModel
  thing: Thing
  checked: Checked
  onToggle(isRange: boolean): void
  tabIndex: number
  /** In the folder view: how deep it lies and, for a folder, how it opens. */
  tree?: { depth: number; isOpen?: boolean; setOpen?(isOpen: boolean): void }
  /** Shown in place of the Restore button. */
  badge?: ReactNode
  children: ReactNode
}

export function ThingRow({ model, thing, checked, onToggle, tabIndex, tree, badge, children }: ThingRowProps): ReactElement {
  const t = useText()
  const { previewed, isBusy } = useCell(model.state)
  const name = printable(thing.name)
  const isPreviewed = previewed === thing.ref && thing.stored !== undefined
  const isOpen = tree?.setOpen ? Boolean(tree.isOpen) : isPreviewed
  const setOpen = tree?.setOpen ?? ((open: boolean) => model.update({ previewed: open ? thing.ref : undefined }))

  function onArrow({ key }: KeyboardEvent): void {
    if (key === 'ArrowRight' || key === 'ArrowLeft') setOpen(key === 'ArrowRight')
  }

  return (
    <>
      <div
        className="dst-row"
        data-ref={thing.ref}
        data-selected={checked === true}
        data-gone={!thing.stored}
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
          aria-expanded={thing.stored ? isOpen : undefined}
          onClick={(event) => (event.shiftKey ? onToggle(true) : setOpen(!isOpen))}
          {...spaceTicks(onToggle)}
        >
          {tree && <span className="dst-twisty">{tree.setOpen && <Icon name="chevron" size={14} />}</span>}
          <Thumbnail thing={thing} />
          <span className="dst-row-text">
            <span className="dst-row-name" title={name}>
              {name}
            </span>
            {children}
          </span>
        </button>
        {thing.canRestore ? (
          <Button tabIndex={tabIndex} aria-disabled={isBusy} onClick={() => model.act('restore', { refs: [thing.ref] })}>
            {t.action.restore}
          </Button>
        ) : (
          badge
        )}
      </div>
      {isPreviewed && (
        <Preview
          key={thing.ref}
          thing={thing}
          session={model.session}
          onReplace={() => model.act('replace', { refs: [thing.ref] })}
        />
      )}
    </>
  )
}
