/** The trash as a tree, opened level by level: steps, their entries, and what was in a deleted folder. */
import { type ReactElement, useEffect, useRef } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { tickOf, withTick } from '../state/ticks.ts'
import { useText } from '../text/index.ts'
import { Pending } from '../ui/Pending.tsx'
import { Rows } from '../ui/Rows.tsx'
import { Badge } from '../ui/controls.tsx'
import { BATCH, keyOf, ShowMore, siblingsIn, TOP, useTree, withOpen } from '../ui/useTree.tsx'
import { Empty } from './Empty.tsx'
import { ItemRow, SelectAll } from './ItemRow.tsx'
import type { TrashModel } from './model.ts'

const ROW_HEIGHT = 34

export function FolderView({ model }: { model: TrashModel }): ReactElement {
  const t = useText()
  const { filter, ticks, expanded } = useCell(model.state)
  const { session, scope, query } = filter
  const { rows, isLoaded, failure } = useTree(
    'children',
    (node) => ({
      session,
      scope,
      query: node ? '' : query,
      folder: node?.ref,
      offset: 0,
      limit: expanded.get(node?.ref ?? TOP) ?? BATCH,
    }),
    expanded,
  )
  // The status is loaded anew at every change, also one in a folder that is closed.
  const { data: status } = useQuery('status', { session })
  useEffect(() => void model.dropHiddenTicks(), [model, status])
  const anchor = useRef(0)

  function tick(from: number, to: number, isTicked: boolean): void {
    const span = rows.slice(Math.min(from, to), Math.max(from, to) + 1)
    model.select(
      span.reduce((soFar, { node }) => (node ? withTick(soFar, node.ref, isTicked, siblingsIn(rows)) : soFar), ticks),
      isTicked && from !== to,
    )
  }
  const open = (folder: string, shown: number): void => model.state.update({ expanded: withOpen(expanded, folder, shown) })

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = rows[index]
    if (!row) return undefined
    if (!row.node) {
      return (
        <ShowMore
          depth={row.depth + 2}
          label={t.showMore(row.remaining)}
          tabIndex={tabIndex}
          onClick={() => open(row.parent, (expanded.get(row.parent) ?? BATCH) + 5 * BATCH)}
        />
      )
    }
    const { node, depth } = row
    const checked = tickOf(ticks, node.ref)
    const toggle = (isRange: boolean): void => {
      tick(isRange ? anchor.current : index, index, checked !== true)
      anchor.current = index
    }
    const setOpen = node.type === 'folder' ? (isOpen: boolean) => open(node.ref, isOpen ? BATCH : 0) : undefined
    const note = node.note ?? (node.size === undefined ? '' : formatSize(node.size))
    const badge = node.isHandPlaced ? (
      <Badge>{t.reason['hand-placed']}</Badge>
    ) : (
      node.state && <Badge state={node.state}>{t.state[node.state]}</Badge>
    )
    return (
      <ItemRow
        model={model}
        item={node}
        checked={checked}
        onToggle={toggle}
        tabIndex={tabIndex}
        badge={badge}
        tree={{ depth, isOpen: expanded.has(node.ref), setOpen }}
      >
        <span className="dst-row-note" title={node.note}>
          {printable(note)}
        </span>
      </ItemRow>
    )
  }

  const tops = rows.flatMap(({ depth, node }) => (depth === 0 && node ? node.ref : []))
  const checked = ticks.size > 0 && (tops.every((ref) => tickOf(ticks, ref) === true) || 'mixed')
  return (
    <>
      <SelectAll
        model={model}
        count={tops.length}
        checked={checked}
        onSelectAll={() => model.select(new Map(tops.map((ref) => [ref, true])), true)}
      />
      {failure || !isLoaded ? (
        <Pending failure={failure} />
      ) : rows.length > 0 ? (
        <Rows
          key={query}
          label={t.view.folders}
          count={rows.length}
          rowHeight={ROW_HEIGHT}
          keyOf={(index) => keyOf(rows[index])}
          renderRow={renderRow}
          onExtend={(from, to) => tick(from, to, true)}
        />
      ) : (
        <Empty model={model} />
      )}
    </>
  )
}
