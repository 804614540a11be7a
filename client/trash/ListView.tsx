/** One row for each path, under the command that caused its newest entry. The host filters, and only a window of rows is loaded. */
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react'
import { formatSize, printable } from '../../src/base/text.ts'
import { type EntryRow, type GroupRow, REASONS, type Ref, TYPES } from '../../src/service/api.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { baseName, formatTime } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Twisty } from '../ui/Icon.tsx'
import { Pending } from '../ui/Pending.tsx'
import { Rows, spaceTicks, useRowWindow } from '../ui/Rows.tsx'
import { Badge, Button, Checkbox, type Checked, Select } from '../ui/controls.tsx'
import { Empty } from './Empty.tsx'
import { ItemRow, SelectAll } from './ItemRow.tsx'
import { ALL, type TrashModel } from './model.ts'
import { Preview } from './Preview.tsx'

const ROW_HEIGHT = 52

export function ListView({ model }: { model: TrashModel }): ReactElement {
  const t = useText()
  const { filter, ticks } = useCell(model.state)
  const { range, onScrollTo } = useRowWindow()
  const { data: page, failure } = useQuery('page', { ...filter, ...range })
  useEffect(() => void model.dropHiddenTicks(), [model, page])
  const anchor = useRef(0)
  const tickedIn = useMemo(() => Map.groupBy(ticks.keys(), (ref) => /^\w+-\d+-/.exec(ref)?.[0] ?? ''), [ticks])

  const selectSpan = (from: number, to: number, isTicked: boolean, isBulk: boolean = true): unknown =>
    model.selectRows({ offset: Math.min(from, to), limit: Math.abs(to - from) + 1 }, isTicked, isBulk)

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = page?.rows[index - page.offset]
    if (!row) return undefined
    if (row.row === 'group') {
      const ticked = tickedIn.get(row.prefix)?.length ?? tickedIn.get('')?.filter((ref) => ref.startsWith(row.prefix)).length ?? 0
      const checked = ticked >= row.count || (ticked > 0 && 'mixed')
      return (
        <Group
          row={row}
          checked={checked}
          tabIndex={tabIndex}
          onToggle={() => selectSpan(index, row.isOpen === false ? index : index + row.count, checked !== true, false)}
          setOpen={(isOpen) => model.setGroupOpen(row.prefix, isOpen)}
        />
      )
    }
    const checked = ticks.has(row.ref)
    const toggle = (isRange: boolean): void => {
      model.selectRefs([row.ref], !checked)
      if (isRange) selectSpan(anchor.current, index, !checked)
      anchor.current = index
    }
    return <Entry model={model} row={row} checked={checked} tabIndex={tabIndex} onToggle={toggle} />
  }

  const entries = page?.entries ?? 0
  return (
    <>
      <SelectAll
        model={model}
        count={entries}
        lost={page?.lost}
        checked={ticks.size > 0 && (ticks.size >= entries || 'mixed')}
        onSelectAll={() => model.selectRows(ALL, true, true)}
      >
        <Select
          aria-label={t.reasonFilter.label}
          value={filter.reason ?? ''}
          options={[['', t.reasonFilter.any], ...REASONS.map((reason): [typeof reason, string] => [reason, t.reason[reason]])]}
          onChange={(reason) => model.show({ reason: reason || undefined })}
        />
        <Select
          aria-label={t.typeFilter.label}
          value={filter.type ?? ''}
          options={[['', t.typeFilter.any], ...TYPES.map((type): [typeof type, string] => [type, t.type[type]])]}
          onChange={(type) => model.show({ type: type || undefined })}
        />
      </SelectAll>
      {failure || !page ? (
        <Pending failure={failure} />
      ) : page.total > 0 ? (
        <Rows
          key={JSON.stringify({ ...filter, opened: undefined })}
          label={t.view.list}
          count={page.total}
          rowHeight={ROW_HEIGHT}
          keyOf={(index) => {
            const row = page.rows[index - page.offset]
            return row?.row === 'group' ? row.prefix : row?.ref
          }}
          renderRow={renderRow}
          onScrollTo={onScrollTo}
          onExtend={(from, to) => selectSpan(from, to, true)}
        />
      ) : (
        <Empty model={model} />
      )}
    </>
  )
}

interface RowProps<Row> {
  row: Row
  checked: Checked
  tabIndex: number
  onToggle(isRange: boolean): void
}

type GroupProps = RowProps<GroupRow> & { setOpen(isOpen: boolean): void }

function Group({ row, checked, tabIndex, onToggle, setOpen }: GroupProps): ReactElement {
  const t = useText()
  const canFold = row.isOpen !== undefined
  const isCommand = row.cause === 'call' && row.label !== ''
  const title = isCommand ? printable(row.label) : t.cause[row.cause]
  return (
    <div
      className="dst-group"
      onKeyDown={({ key }) => canFold && /^Arrow(Left|Right)$/.test(key) && setOpen(key === 'ArrowRight')}
    >
      <Checkbox label={t.select(title)} checked={checked} onToggle={onToggle} tabIndex={-1} />
      <button
        type="button"
        className="dst-group-main"
        data-row-focus
        tabIndex={tabIndex}
        title={[row.label, row.workspace].filter(Boolean).join('\n')}
        aria-expanded={row.isOpen}
        onClick={() => (canFold ? setOpen(!row.isOpen) : onToggle(false))}
        {...spaceTicks(onToggle)}
      >
        {canFold && <Twisty canOpen />}
        {row.workspace && <Badge>{printable(baseName(row.workspace))}</Badge>}
        {isCommand ? <code>{title}</code> : <span>{title}</span>}
        {canFold && <Badge>{t.items(row.count)}</Badge>}
        <time dateTime={new Date(row.time).toISOString()}>{formatTime(row.time, t)}</time>
      </button>
    </div>
  )
}

function Entry({ row, ...props }: RowProps<EntryRow> & { model: TrashModel }): ReactElement {
  const t = useText()
  const where = row.path === undefined ? t.noOriginalPath : printable(/[/\\]/.test(row.path) ? row.path : `./${row.path}`)
  const facts = [
    t.reason[row.reason],
    row.size !== undefined && formatSize(row.size),
    row.older > 0 && t.olderVersions(row.older),
  ]
  const detail = row.gap ? t.gap[row.gap] : row.restoredAs && printable(t.restoredAs(row.restoredAs))
  const badge = row.state !== 'kept' && <Badge state={row.state}>{t.state[row.state]}</Badge>
  return (
    <ItemRow item={row} badge={badge} beneath={row.older > 0 && <OlderRows model={props.model} row={row} />} {...props}>
      <span
        className="dst-row-facts"
        title={[where, t.state[row.state], new Date(row.time).toLocaleString(t.locale), detail].filter(Boolean).join('\n')}
      >
        <span>{facts.filter(Boolean).join(' · ')}</span>
        <span className="dst-row-path">{detail ?? where}</span>
      </span>
    </ItemRow>
  )
}

const FIRST_SHOWN = 5

/** The older entries of a path, beneath its row. */
function OlderRows({ model, row }: { model: TrashModel; row: EntryRow }): ReactElement {
  const t = useText()
  const { filter } = useCell(model.state)
  const [limit, setLimit] = useState(FIRST_SHOWN)
  const [previewed, setPreviewed] = useState<Ref>()
  const { data: entries = [] } = useQuery('older', { ...filter, ref: row.ref, limit })
  return (
    <div className="dst-older" role="group" aria-label={t.olderVersions(row.older)}>
      {entries.map((entry) => {
        const { ref, time, size, label, state, hasCopy, canRestore } = entry
        return (
          <div key={ref}>
            <div className="dst-tree-line">
              <button
                type="button"
                className="dst-tree-main"
                aria-expanded={hasCopy ? previewed === ref : undefined}
                onClick={() => setPreviewed(previewed === ref ? undefined : ref)}
              >
                <span className="dst-hint">
                  {[formatTime(time, t), size !== undefined && formatSize(size)].filter(Boolean).join(' · ')}
                </span>
                <code className="dst-clipped" title={label}>
                  {printable(label)}
                </code>
              </button>
              {canRestore ? (
                <Button onClick={() => model.act('restore', { refs: [ref] })}>{t.action.restore}</Button>
              ) : (
                <Badge state={state}>{t.state[state]}</Badge>
              )}
            </div>
            {previewed === ref && hasCopy && <Preview item={entry} model={model} />}
          </div>
        )
      })}
      {row.older > limit && (
        <Button look="quiet" onClick={() => setLimit(4 * limit)}>
          {t.showMore(row.older - limit)}
        </Button>
      )}
    </div>
  )
}
