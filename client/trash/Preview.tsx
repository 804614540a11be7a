/** The preview under an item's row. Everything is put on the page as text or through <img>, where nothing can run. */
import { type ReactElement, useState } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import type { Item, Preview as Content } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { previewer } from '../host/places.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, Picture } from '../ui/controls.tsx'
import { EncodingChoice, useEncoding } from '../ui/encoding.tsx'
import type { TrashModel } from './model.ts'

/** These can hold scripts. They are not offered to the host's previewer, which might run them. */
const COULD_RUN = /\.([sx]?html?|xht|svgz?|xml|xsl)$/i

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
