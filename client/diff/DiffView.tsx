/** A diff, one page at a time, unified or side by side. Everything is put on the page as text or through <img>. */
import { Fragment, memo, type ReactElement, type ReactNode, useMemo, useState } from 'react'
import { printable } from '../../src/base/text.ts'
import type { DiffPage, DiffSource, Span } from '../../src/service/api.ts'
import type { TableChange } from '../../src/units/sqlite/change-text.ts'
import { Cell, useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { useText } from '../text/index.ts'
import { Button, IconButton, Picture } from '../ui/controls.tsx'
import { EncodingChoice, useEncoding } from '../ui/encoding.tsx'
import type { IconName } from '../ui/Icon.tsx'
import { decodedLines } from './decode.ts'
import { type FileWork, HunkHead } from './HunkHead.tsx'
import { Tables } from './Tables.tsx'
import { blocksOf, type MarkedLine } from './words.ts'

interface DiffProps {
  session: string
  source: DiffSource
  name: string
  /** It shows what taking back would write, whether or not that is the user's choice. */
  isOffer?: boolean
  /** What it is the diff of, if its hunks can be undone. */
  work?: FileWork
}

/** The diff that is shown in a dialog of its own. */
export const enlargedDiff = new Cell<DiffProps | undefined>(undefined)

/** The choice is remembered apart for narrow and wide places. */
const isSplitIn = { narrow: new Cell(false), wide: new Cell(innerWidth > 900) }

export function DiffView(props: DiffProps & { room?: 'narrow' | 'wide' }): ReactElement {
  const { source } = props
  // Another source starts afresh, so that nothing of the last one is shown under its name. A plan's row is the same source
  // after each choice: its diff stays until the new one has loaded, or the rows below it would move from under the pointer.
  return <Pages key={JSON.stringify(source.of === 'plan' ? [source.path, source.row] : source)} {...props} />
}

function Pages({ room = 'narrow', ...props }: DiffProps & { room?: 'narrow' | 'wide' }): ReactElement {
  const t = useText()
  const { session, source, name, isOffer, work } = props
  const [page, setPage] = useState(0)
  const isSplit = useCell(isSplitIn[room])
  const { data, failure } = useQuery('diff', { session, source, page })
  const { data: hunks } = useQuery('hunks', work ?? { session, steps: [], path: '', change: '' }, work !== undefined)
  const headOf = work && hunks?.length ? (index: number) => <HunkHead work={work} hunks={hunks} index={index} /> : undefined
  return (
    <div className="dst-preview dst-diff" role="group" aria-label={t.diff.label(printable(name))}>
      {data && data.lines.length > 0 && (
        <div className="dst-preview-bar">
          {[false, true].map((each) => (
            <Button key={String(each)} look="quiet" aria-pressed={isSplit === each} onClick={() => isSplitIn[room].set(each)}>
              {each ? t.diff.split : t.diff.unified}
            </Button>
          ))}
          <span className="dst-spacer" />
          {data.pages > 1 && <Pager {...data} onTurn={setPage} />}
          {room === 'narrow' && <IconButton icon="enlarge" label={t.diff.enlarge} onClick={() => enlargedDiff.set(props)} />}
        </div>
      )}
      <div key={data?.page} className="dst-preview-body" tabIndex={0}>
        {source.of !== 'versions' && Boolean(data?.lines.length) && (
          <p className="dst-hint">{t.diff.legend[isOffer ? 'offer' : source.of]}</p>
        )}
        {source.of !== 'versions' && data?.notes.some(({ kind }) => kind === 'database') && (
          <p className="dst-hint">{t.database.legend[isOffer ? 'offer' : source.of]}</p>
        )}
        {failure || !data ? (
          <p className="dst-hint">{failure ? t.failure(failure) : t.loading}</p>
        ) : (
          <Body diff={data} isSplit={isSplit} headOf={headOf} />
        )}
      </div>
    </div>
  )
}

function Pager({ page, pages, onTurn }: DiffPage & { onTurn(page: number): void }): ReactElement {
  const t = useText().diff
  const buttonTo = (other: number, icon: IconName, label: string): ReactElement => (
    <IconButton icon={icon} data-repeats label={label} aria-disabled={other === page} onClick={() => onTurn(other)} />
  )
  return (
    <span className="dst-pager">
      {buttonTo(Math.max(0, page - 1), 'back', t.previous)}
      <span role="status">{`${page + 1} / ${pages}`}</span>
      {buttonTo(Math.min(pages - 1, page + 1), 'chevron', t.next)}
    </span>
  )
}

interface Layout {
  isSplit: boolean
  headOf?(hunk: number): ReactElement
}

function Body({ diff: { notes, lines, undecoded, images }, ...layout }: Layout & { diff: DiffPage }): ReactElement {
  const t = useText().diff
  const tableIn = (note: DiffPage['notes'][number]): TableChange | undefined =>
    note.kind === 'database' && note.change.what === 'table' ? note.change : undefined
  const tables = notes.flatMap((note) => tableIn(note) ?? [])
  return (
    <>
      {tables.length > 0 && <Tables tables={tables} />}
      {notes
        .filter((note) => !tableIn(note))
        .map((note, at) => (
          <p key={at} className="dst-diff-note">
            {t.note(note)}
          </p>
        ))}
      {images && (
        <div className="dst-pictures">
          {(['before', 'after'] as const).map(
            (side) =>
              images[side] && (
                <figure key={side}>
                  <figcaption className="dst-hint">{t[side]}</figcaption>
                  <Picture url={images[side]} label={t[side]} />
                </figure>
              ),
          )}
        </div>
      )}
      {undecoded && lines.length > 0 && <EncodingChoice />}
      {lines.length > 0 ? (
        <Lines lines={lines} undecoded={undecoded} {...layout} />
      ) : (
        notes.length === 0 && !images && <p className="dst-hint">{t.same}</p>
      )}
    </>
  )
}

function Lines({ lines, undecoded, isSplit, headOf }: Layout & Pick<DiffPage, 'lines' | 'undecoded'>): ReactElement {
  const encoding = useEncoding()
  const blocks = useMemo(() => blocksOf(decodedLines({ lines, undecoded }, encoding)), [lines, undecoded, encoding])
  const rows = blocks.flatMap((block): (MarkedLine | undefined)[][] => {
    if (!block.removed) return [isSplit && block.same.mark !== '@' ? [block.same, block.same] : [block.same]]
    const { removed, added } = block
    if (!isSplit) return [...removed, ...added].map((line) => [line])
    return Array.from({ length: Math.max(removed.length, added.length) }, (_, at) => [removed[at], added[at]])
  })
  return (
    <div className="dst-lines" data-split={isSplit}>
      {rows.flatMap((row, at) => {
        const hunk = row[0]?.hunk
        if (hunk !== undefined) {
          return <Fragment key={at}>{headOf?.(hunk) ?? (at > 0 && <span className="dst-hunk">⋯</span>)}</Fragment>
        }
        return row.map((line, side) => (
          <Line key={`${at} ${side}`} line={line} number={isSplit && side === 0 ? line?.old : (line?.now ?? line?.old)} />
        ))
      })}
    </div>
  )
}

function shown({ text, colour }: Span, key: number): ReactNode {
  // Tabs stay as they are. All else that cannot be seen is spelt out.
  const visible = text.split('\t').map(printable).join('\t')
  return colour ? (
    <span key={key} data-colour={colour}>
      {visible}
    </span>
  ) : (
    visible
  )
}

/** A page has hundreds, which stay the same when its hunks are loaded again. */
const Line = memo(function Line({ line, number }: { line: MarkedLine | undefined; number: number | undefined }): ReactElement {
  const t = useText().diff
  const Changed = line?.mark === '-' ? 'del' : 'ins'
  return (
    <>
      <span className="dst-line-number" data-mark={line?.mark ?? 'none'}>
        {number}
      </span>
      <code data-mark={line?.mark ?? 'none'}>
        {line?.parts.map(({ spans, isChanged }, at) =>
          isChanged ? <Changed key={at}>{spans.map(shown)}</Changed> : spans.map(shown),
        )}
        {line?.cut && <i>{t.cut(line.cut)}</i>}
        {line?.lacksNewline && line.mark !== ' ' && <i>{t.noNewline}</i>}
      </code>
    </>
  )
})
