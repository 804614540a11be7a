/** The files and diffs between any two points. */
import { type ReactElement, useState } from 'react'
import { clipped, printable } from '../../src/base/text.ts'
import type { Between, OfferedPoint } from '../../src/service/api.ts'
import { useQuery } from '../state/live.ts'
import { messageTitle } from '../text/format.ts'
import { type Text, useText } from '../text/index.ts'
import { Button, IconButton, Notice, Placeholder, Select, TextBox } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'
import { Rows } from '../ui/Rows.tsx'
import { BATCH, keyOf, ShowMore, TOP, useTree, withOpen } from '../ui/useTree.tsx'
import { ChangeLine } from './ChangeLines.tsx'
import { onEscape } from './escape.ts'
import { compare, historyOf, markPoint, NOW } from './model.ts'
import { causeText } from './StepsLine.tsx'
import { isEmpty, Summary } from './Summary.tsx'

const ROW_HEIGHT = 28
const LONGEST_TITLE = 60
/** The option that shows a box to type in. No point is empty. */
const TYPED = ''

type ComparisonProps = Between & { session: string; expanded: ReadonlyMap<string, number> }

const textOfPoint = (point: OfferedPoint): string =>
  point.kind === 'mark' ? markPoint(point.name) : `${point.kind === 'turn' ? 't' : ''}${point.number}`

function labelOf(point: OfferedPoint, t: Text): string {
  if (point.kind === 'mark') return t.compare.mark(printable(point.name))
  const title = point.kind === 'turn' ? messageTitle(point.title) : causeText(point, t)
  return [t.compare.before[point.kind](point.number), clipped(title, LONGEST_TITLE)].filter(Boolean).join(' · ')
}

export function Comparison(props: ComparisonProps): ReactElement {
  const t = useText()
  const { session, from, to } = props
  const { data: points } = useQuery('points', { session })
  const goBack = (): void => historyOf(session).update({ compared: undefined })
  return (
    <div className="dst-view dst-comparison" onKeyDown={onEscape(goBack)}>
      <div className="dst-toolbar">
        <IconButton icon="back" label={t.versions.back} autoFocus onClick={goBack} />
        <h2 className="dst-spacer">{t.compare.title}</h2>
        <Button look="quiet" data-repeats onClick={() => compare(session, to, from)}>
          {t.compare.swap}
        </Button>
      </div>
      {points && (
        <div className="dst-points">
          <PointField label={t.compare.from} points={points} value={from} onChange={(point) => compare(session, point, to)} />
          <PointField label={t.compare.to} points={points} value={to} onChange={(point) => compare(session, from, point)} />
        </div>
      )}
      {/* Other points start afresh, so that nothing of the last ones is shown under their names. */}
      <Changes key={JSON.stringify([from, to])} {...props} />
    </div>
  )
}

interface PointFieldProps {
  label: string
  points: OfferedPoint[]
  value: string
  onChange(point: string): void
}

function PointField({ label, points, value, onChange }: PointFieldProps): ReactElement {
  const t = useText()
  const options: [string, string][] = [
    [NOW, t.compare.now],
    ...points.map((point): [string, string] => [textOfPoint(point), labelOf(point, t)]),
  ]
  // What is being typed counts only for as long as the value is the one that it belongs to.
  const [draft, setDraft] = useState<{ text: string; of: string }>()
  const typed = draft?.of === value ? draft.text : options.some(([point]) => point === value) ? undefined : value

  function choose(point: string): void {
    setDraft(point === TYPED ? { text: '', of: value } : undefined)
    if (point !== TYPED) onChange(point)
  }

  function submit(): void {
    const point = typed?.trim()
    if (!point || point === value) return
    setDraft({ text: point, of: point })
    onChange(point)
  }

  return (
    <>
      <span className="dst-hint">{label}</span>
      <Select
        aria-label={label}
        value={typed === undefined ? value : TYPED}
        options={[[TYPED, t.compare.type], ...options]}
        onChange={choose}
      />
      {typed !== undefined && (
        <TextBox
          aria-label={t.compare.typed(label)}
          placeholder={t.compare.examples}
          value={typed}
          onChange={(text) => setDraft({ text, of: value })}
          onBlur={submit}
          onKeyDown={({ key, nativeEvent }) => key === 'Enter' && !nativeEvent.isComposing && submit()}
        />
      )}
    </>
  )
}

function Changes({ session, from, to, expanded }: ComparisonProps): ReactElement {
  const t = useText()
  const shownOf = (ref: string): number => expanded.get(ref) ?? BATCH
  const { data: summary } = useQuery('comparison', { session, from, to })
  const { rows, isLoaded, failure } = useTree(
    'history',
    (node) =>
      node && !node.branch ? undefined : { session, between: { from, to }, ...node?.branch, limit: shownOf(node?.ref ?? TOP) },
    expanded,
  )
  const show = (ref: string, count: number): void =>
    historyOf(session).update({ compared: { from, to, expanded: withOpen(expanded, ref, count) } })

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = rows[index]
    if (!row) return undefined
    const { node, depth, parent } = row
    if (!node) {
      return (
        <ShowMore
          depth={depth}
          label={t.showMore(row.remaining)}
          tabIndex={tabIndex}
          onClick={() => show(parent, 4 * shownOf(parent))}
        />
      )
    }
    const setOpen = (isOpen: boolean): void => show(node.ref, isOpen ? BATCH : 0)
    return <ChangeLine row={node} {...{ session, depth, tabIndex, setOpen }} isOpen={expanded.has(node.ref)} />
  }

  if (failure) return <Notice tone="error">{t.failure(failure)}</Notice>
  if (!isLoaded) return <Pending />
  if (rows.length === 0) return <Placeholder icon="history">{t.compare.same}</Placeholder>
  return (
    <>
      <div className="dst-tree-facts" role="status">
        {summary && !isEmpty(summary) && <Summary summary={summary} />}
      </div>
      <Rows
        label={t.compare.files}
        count={rows.length}
        rowHeight={ROW_HEIGHT}
        keyOf={(index) => keyOf(rows[index])}
        renderRow={renderRow}
      />
    </>
  )
}
