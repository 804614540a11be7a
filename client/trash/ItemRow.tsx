/** What the list and the folder view share: the row of an item with its preview, and Select all. */
import { type KeyboardEvent, type ReactElement, type ReactNode, useState } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import type { Item, Preview as Content } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { previewer } from '../host/places.ts'
import { useCell } from '../state/cell.ts'
import { useQuery, useSteady } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Icon, Twisty } from '../ui/Icon.tsx'
import { spaceTicks } from '../ui/Rows.tsx'
import { Button, Checkbox, type Checked, Picture } from '../ui/controls.tsx'
import { EncodingChoice, useEncoding } from '../ui/encoding.tsx'
import type { TrashModel } from './model.ts'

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

/** Whether the host's previewer keeps these from running is not ours to rely on. */
const COULD_RUN = /\.([sx]?html?|xht|svgz?|xml|xsl)$/i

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

/** The inline preview. Everything is put on the page as text or through <img>, where nothing can run. */
export function Preview({ item, model }: { item: Item; model: TrashModel }): ReactElement {
  const t = useText()
  const { ref, name, type, isTaken, isOverwritten, stored } = item
  const open = useCell(previewer)
  const isFile = type === 'file' || type === 'image'
  const canCompare = isTaken && isFile
  const [wantsDiff, setWantsDiff] = useState(true)
  const canOpen = open && isFile && !COULD_RUN.test(name) && stored !== undefined && stored.isWellFormed()
  const other = isOverwritten ? 'keep-both' : 'replace'
  return (
    <div className="dst-preview" role="group" aria-label={t.preview.label(printable(name))}>
      {(canOpen || isTaken) && (
        <div className="dst-preview-bar">
          {canCompare &&
            [true, false].map((each) => (
              <Button key={String(each)} look="quiet" aria-pressed={wantsDiff === each} onClick={() => setWantsDiff(each)}>
                {each ? t.preview.changes : t.preview.keptVersion}
              </Button>
            ))}
          <span className="dst-spacer" />
          {canOpen && <Button onClick={() => open(model.session, stored)}>{t.preview.openInTab}</Button>}
          {isTaken && (
            <Button title={t.actionHint[other]} onClick={() => model.act(other, { refs: [ref] })}>
              {t.action[other]}
            </Button>
          )}
        </div>
      )}
      {canCompare && wantsDiff ? (
        <DiffView session={model.session} name={name} source={{ of: 'entry', ref }} />
      ) : (
        <Kept item={item} />
      )}
    </div>
  )
}

function Kept({ item }: { item: Item }): ReactElement {
  const t = useText()
  const { data, failure } = useQuery('preview', { ref: item.ref })
  return (
    <div className="dst-preview-body" tabIndex={0}>
      {data ? <Body content={data} item={item} /> : <p className="dst-hint">{failure ? t.failure(failure) : t.loading}</p>}
    </div>
  )
}

function Body({ content, item }: { content: Content; item: Item }): ReactElement {
  const t = useText().preview
  const encoding = useEncoding()
  const shown = (text: string, hint?: string | false): ReactElement => (
    <>
      {hint && <p className="dst-hint">{hint}</p>}
      <pre>{text}</pre>
    </>
  )
  switch (content.type) {
    case 'image':
      return <Picture url={content.url} label={printable(item.name)} />
    case 'text':
      return shown(content.text, content.isCut ? t.cut : content.text === '' && t.emptyFile)
    case 'encoded': {
      const bytes = Uint8Array.from(atob(content.bytes), (char) => char.charCodeAt(0))
      return (
        <>
          <EncodingChoice />
          {shown(new TextDecoder(encoding).decode(bytes, { stream: content.isCut }), content.isCut && t.cut)}
        </>
      )
    }
    case 'link':
      return shown(printable(content.target), t.link)
    case 'binary': {
      const hint = (item.type === 'image' ? t.largeImage : t.binary)(formatSize(content.size))
      return shown(item.type === 'image' ? '' : content.start.map((byte) => byte.toString(16).padStart(2, '0')).join(' '), hint)
    }
    case 'folder': {
      const others = content.total - content.members.length
      const lines = content.members.map(({ name, isBack }) => (isBack ? t.back(printable(name)) : printable(name)))
      return shown(
        [...lines, ...(others > 0 ? [t.more(others)] : [])].join('\n'),
        content.total === 0 ? t.emptyFolder : others > 0 && t.firstNames(lines.length),
      )
    }
  }
}
