/** The inline preview. Everything is put on the page as text or through <img>, where nothing can run. */
import { structuredPatch } from 'diff'
import { type ReactElement, useEffect, useMemo, useState } from 'react'
import type { Preview as Content, Ref, Item } from '../../src/web/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { previewer } from '../host/places.ts'
import { call, messageOf } from '../host/transport.ts'
import { useCell } from '../state/cell.ts'
import type { Loaded } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button } from '../ui/controls.tsx'
import { Icon } from '../ui/Icon.tsx'

const LARGEST_THUMBNAIL = 1 << 20
const MOST_DIFF_LINES = 2000

/** Whether the host's previewer keeps these from running is not ours to rely on. */
const COULD_RUN = /\.([sx]?html?|xht|svgz?|xml|xsl)$/i

/** Loaded once: what is kept does not change. */
function useContent(ref: Ref | undefined, delay: number = 0): Loaded<Content> {
  const [loaded, setLoaded] = useState<Loaded<Content> & { ref?: Ref }>({})
  useEffect(() => {
    if (ref === undefined) return undefined
    const stop = new AbortController()
    const load = (): unknown =>
      call('preview', { ref }, stop.signal).then(
        (data) => setLoaded({ ref, data }),
        (error) => stop.signal.aborted || setLoaded({ ref, error: messageOf(error) }),
      )
    const timer = setTimeout(load, delay)
    return () => {
      clearTimeout(timer)
      stop.abort()
    }
  }, [ref, delay])
  return loaded.ref === ref ? loaded : {}
}

export function Thumbnail({ item }: { item: Item }): ReactElement {
  const isSmallImage = item.type === 'image' && item.hasCopy && (item.size ?? Infinity) <= LARGEST_THUMBNAIL
  // The delay spares the rows that only scroll past.
  const { data } = useContent(isSmallImage ? item.ref : undefined, 100)
  const [broken, setBroken] = useState<Ref>()
  const url = data?.type === 'image' && broken !== item.ref ? data.url : undefined
  return (
    <span className="dst-thumbnail">
      {url ? <img src={url} alt="" onError={() => setBroken(item.ref)} /> : <Icon name={item.type} />}
    </span>
  )
}

export function Preview({ item, session, onReplace }: { item: Item; session: string; onReplace(): void }): ReactElement {
  const t = useText()
  const { data, error } = useContent(item.ref)
  const open = useCell(previewer)
  const [wantsDiff, setWantsDiff] = useState(true)
  const diff = useMemo(
    () => (data?.type === 'text' && data.current !== undefined ? diffLines(data.text, data.current) : undefined),
    [data],
  )
  const canOpen =
    open && (item.type === 'file' || item.type === 'image') && !COULD_RUN.test(item.name) && item.stored?.isWellFormed()
  return (
    <div className="dst-preview" role="group" aria-label={t.preview.label(printable(item.name))}>
      {(diff || canOpen || item.isTaken) && (
        <div className="dst-preview-bar">
          {diff && (
            <Button look="quiet" aria-pressed={wantsDiff} onClick={() => setWantsDiff(true)}>
              {t.preview.changes}
            </Button>
          )}
          {diff && (
            <Button look="quiet" aria-pressed={!wantsDiff} onClick={() => setWantsDiff(false)}>
              {t.preview.keptVersion}
            </Button>
          )}
          <span className="dst-spacer" />
          {canOpen && <Button onClick={() => open(session, item.stored!)}>{t.preview.openInTab}</Button>}
          {item.isTaken && (
            <Button title={t.replaceHint} onClick={onReplace}>
              {t.action.replace}
            </Button>
          )}
        </div>
      )}
      <div className="dst-preview-body" tabIndex={0}>
        {diff && wantsDiff ? (
          <Diff lines={diff} />
        ) : data ? (
          <Body content={data} name={item.name} />
        ) : (
          <p className="dst-hint">{error ?? t.loading}</p>
        )}
      </div>
    </div>
  )
}

/** Undefined if the two differ too much to be worth comparing. */
function diffLines(kept: string, current: string): string[] | undefined {
  const patch = structuredPatch('', '', kept, current, '', '', { context: 2, timeout: 200 })
  const lines = patch?.hunks.flatMap((hunk, at) => [
    ...(at > 0 ? ['⋯'] : []),
    ...hunk.lines.filter((line) => !line.startsWith('\\')),
  ])
  return lines && lines.length <= MOST_DIFF_LINES ? lines : undefined
}

function Diff({ lines }: { lines: string[] }): ReactElement {
  const t = useText()
  return (
    <>
      <p className="dst-hint">{lines.length > 0 ? t.preview.diffLegend : t.preview.same}</p>
      <pre>
        {lines.map((line, at) => (
          <div key={at} data-change={line[0]}>{`${line[0]} ${line.slice(1)}`}</div>
        ))}
      </pre>
    </>
  )
}

function Body({ content, name }: { content: Content; name: string }): ReactElement {
  const t = useText().preview
  const shown = (text: string, hint?: string | false): ReactElement => (
    <>
      {hint && <p className="dst-hint">{hint}</p>}
      <pre>{text}</pre>
    </>
  )
  switch (content.type) {
    case 'image':
      return <img src={content.url} alt={printable(name)} />
    case 'text':
      return shown(content.text, content.isCut ? t.cut : content.text === '' && t.emptyFile)
    case 'link':
      return shown(printable(content.target), t.link)
    case 'binary':
      return shown(content.start.map((byte) => byte.toString(16).padStart(2, '0')).join(' '), t.binary(formatSize(content.size)))
    case 'folder': {
      const others = content.total - content.names.length
      return shown(
        [...content.names.map(printable), ...(others > 0 ? [t.more(others)] : [])].join('\n'),
        content.total === 0 && t.emptyFolder,
      )
    }
  }
}
