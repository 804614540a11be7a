/** The History view: turns, newest first, that open into their steps, files and diffs. */
import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { HistoryRow } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useText } from '../text/index.ts'
import { IconButton, Placeholder, SearchBox } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'
import { Rows } from '../ui/Rows.tsx'
import { BATCH, keyOf, ShowMore, TOP, useTree, withOpen } from '../ui/useTree.tsx'
import { ChangeLine } from './ChangeLines.tsx'
import { Comparison } from './Comparison.tsx'
import { MarkForm, MarkLine } from './Marks.tsx'
import { allChangesOf, compare, historyOf, NOW, pointBefore } from './model.ts'
import { StepsLine } from './StepsLine.tsx'
import { Versions } from './Versions.tsx'

const ROW_HEIGHT = 52
const FIRST_TURNS = 50

export function HistoryView({ session }: { session: string }): ReactElement {
  const t = useText()
  const { query, expanded, wanted, file, compared } = useCell(historyOf(session))
  const [isMarking, setIsMarking] = useState(false)
  const toolbar = useRef<HTMLDivElement>(null)
  const shownOf = (ref: string): number => expanded.get(ref) ?? FIRST_TURNS
  const { rows, isLoaded, failure } = useTree(
    'history',
    (node) => (node && !node.branch ? undefined : { session, query, ...node?.branch, limit: shownOf(node?.ref ?? TOP) }),
    expanded,
  )
  const showMore = (ref: string): void => historyOf(session).update({ expanded: withOpen(expanded, ref, 4 * shownOf(ref)) })

  // The turn that the chat asks for may be further down than is loaded.
  const tops = rows.filter(({ depth }) => depth === 0)
  const isFurtherDown = wanted !== undefined && tops.length > shownOf(TOP) && !tops.some(({ node }) => node?.ref === wanted)
  useEffect(() => {
    if (isFurtherDown) showMore(TOP)
  })

  function setOpen(node: HistoryRow, isOpen: boolean): void {
    const opened = withOpen(expanded, node.ref, isOpen ? BATCH : 0)
    // A turn of one step opens that step too.
    const onlyStep = isOpen && node.row === 'turn' && node.standing.steps.length === 1 && allChangesOf(node.standing.steps)
    historyOf(session).update({ expanded: onlyStep ? withOpen(opened, onlyStep, BATCH) : opened })
  }

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = rows[index]
    if (!row) return undefined
    const { node, depth, parent } = row
    if (!node) {
      const label = parent === TOP ? t.history.older : t.showMore(row.remaining)
      return <ShowMore depth={depth} label={label} tabIndex={tabIndex} onClick={() => showMore(parent)} />
    }
    const props = {
      session,
      depth,
      tabIndex,
      isOpen: expanded.has(node.ref),
      setOpen: (isOpen: boolean) => setOpen(node, isOpen),
    }
    if (node.row === 'mark') return <MarkLine row={node} {...props} />
    return 'standing' in node ? <StepsLine row={node} {...props} /> : <ChangeLine row={node} {...props} />
  }

  function stopMarking(): void {
    setIsMarking(false)
    toolbar.current?.querySelector<HTMLElement>('[aria-expanded]')?.focus()
  }

  /** It starts from the newest turn or step. */
  function startComparing(): void {
    const newest = tops.flatMap(({ node }) => (node && 'standing' in node ? node : []))[0]
    compare(session, newest ? pointBefore(newest) : NOW)
  }

  if (file !== undefined) return <Versions key={file} session={session} path={file} />
  if (compared) return <Comparison session={session} {...compared} />
  return (
    <div className="dst-view dst-history">
      <div ref={toolbar} className="dst-toolbar">
        <SearchBox label={t.history.search} value={query} onChange={(text) => historyOf(session).update({ query: text })} />
        <IconButton icon="mark" label={t.marks.set} aria-expanded={isMarking} onClick={() => setIsMarking(!isMarking)} />
        <IconButton icon="compare" label={t.compare.title} onClick={startComparing} />
      </div>
      {isMarking && <MarkForm session={session} onClose={stopMarking} />}
      {failure || !isLoaded ? (
        <Pending failure={failure} />
      ) : rows.length > 0 ? (
        <Rows
          label={t.history.title}
          count={rows.length}
          rowHeight={ROW_HEIGHT}
          keyOf={(index) => keyOf(rows[index])}
          renderRow={renderRow}
          wanted={rows.findIndex(({ node }) => wanted !== undefined && node?.ref === wanted)}
          onReached={() => historyOf(session).update({ wanted: undefined })}
        />
      ) : query.trim() ? (
        <Placeholder icon="search" title={t.empty.noMatch}>
          {t.history.noMatchHint}
        </Placeholder>
      ) : (
        <Placeholder icon="history" title={t.history.empty}>
          {t.history.emptyHint}
        </Placeholder>
      )}
    </div>
  )
}
