/** One file's history: every version, a diff between any two, and Restore. */
import { type ReactElement, useState } from 'react'
import { clipped, formatSize } from '../../src/base/text.ts'
import type { VersionAt, VersionRow } from '../../src/service/api.ts'
import { DiffView } from '../diff/DiffView.tsx'
import { isWorking, restoreVersion } from '../plan/actions.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { formatTime } from '../text/format.ts'
import { useText } from '../text/index.ts'
import { Badge, Button, IconButton, Placeholder, Select } from '../ui/controls.tsx'
import { Pending } from '../ui/Pending.tsx'
import { Rows } from '../ui/Rows.tsx'
import { ShowMore } from '../ui/useTree.tsx'
import { onEscape } from './escape.ts'
import { historyOf } from './model.ts'
import { causeText, OtherSession } from './StepsLine.tsx'
import { WholePath } from './WholePath.tsx'

const ROW_HEIGHT = 46
const FIRST_VERSIONS = 200
/** In place of a row's id, for no file. */
const NONE = -1

const idOf = (row: VersionRow | undefined): number => (row?.at ? row.id : NONE)

export function Versions({ session, path }: { session: string; path: string }): ReactElement {
  const t = useText()
  const isBusy = useCell(isWorking)
  const [limit, setLimit] = useState(FIRST_VERSIONS)
  const [chosen, setChosen] = useState<[before: number, after: number]>()
  const { data, failure } = useQuery('versions', { session, path, limit })
  const { versions = [], hasMore = false } = data ?? {}
  const pairAt = (index: number): [number, number] => [idOf(versions[index + 1]), idOf(versions[index])]
  const [before, after] = chosen ?? pairAt(0)
  const current = idOf(versions[0])
  const versionWith = (id: number): VersionAt | undefined => versions.find((row) => row.id === id)?.at
  const goBack = (): void => historyOf(session).update({ file: undefined })

  const nameOf = ({ madeBy }: VersionRow): string => (madeBy ? causeText(madeBy, t) : t.versions.first)
  const optionOf = (row: VersionRow): [string, string] => {
    const { id, madeBy } = row
    const parts = [id === current && t.versions.current, madeBy && t.history.step(madeBy.step), clipped(nameOf(row), 60)]
    return [String(id), parts.filter(Boolean).join(' · ')]
  }
  const options: [string, string][] = [
    ...versions.filter(({ at }) => at).map(optionOf),
    [String(NONE), current === NONE ? `${t.versions.current} · ${t.versions.none}` : t.versions.none],
  ]

  function renderRow(index: number, tabIndex: number): ReactElement {
    const row = versions[index]
    if (!row) return <ShowMore depth={0} label={t.history.older} tabIndex={tabIndex} onClick={() => setLimit(4 * limit)} />
    const { madeBy, replacedBy, size, gap } = row
    const id = idOf(row)
    const facts = [
      madeBy && t.history.step(madeBy.step),
      madeBy && formatTime(madeBy.time, t),
      madeBy && t.history.change[madeBy.change],
      size !== undefined && formatSize(size),
      gap && t.gap[gap],
    ]
    const isShown = pairAt(index)[0] === before && id === after
    return (
      <div className="dst-tree-line" data-kind="version" data-selected={isShown}>
        <button
          type="button"
          className="dst-tree-main"
          data-row-focus
          tabIndex={tabIndex}
          aria-pressed={isShown}
          onClick={() => setChosen(pairAt(index))}
        >
          <span className="dst-tree-text">
            <span className="dst-clipped" title={madeBy?.title}>
              {madeBy?.cause === 'call' ? <code>{nameOf(row)}</code> : nameOf(row)}
            </span>
            <span className="dst-tree-facts">
              <span className="dst-wrapped">{facts.filter(Boolean).join(' · ')}</span>
              {row.path !== path && <WholePath path={row.path} />}
              <OtherSession session={madeBy?.otherSession} />
            </span>
          </span>
        </button>
        {index === 0 && <Badge>{t.versions.current}</Badge>}
        {id !== NONE && id !== current && !gap && (
          <IconButton
            icon="compare"
            label={t.versions.withCurrent}
            tabIndex={tabIndex}
            aria-pressed={before === id && after === current}
            onClick={() => setChosen([id, current])}
          />
        )}
        {replacedBy !== undefined && !gap && (
          <Button tabIndex={tabIndex} aria-disabled={isBusy} onClick={() => restoreVersion(session, path, replacedBy)}>
            {t.action.restore}
          </Button>
        )}
      </div>
    )
  }

  return (
    <div className="dst-view dst-versions" onKeyDown={onEscape(goBack)}>
      <div className="dst-toolbar">
        <IconButton icon="back" label={t.versions.back} autoFocus onClick={goBack} />
        <h2>
          <WholePath path={path} />
        </h2>
      </div>
      {failure || !data ? (
        <Pending failure={failure} />
      ) : versions.length === 0 ? (
        <Placeholder icon="history">{t.versions.empty}</Placeholder>
      ) : (
        <>
          <Rows
            label={t.versions.open}
            count={versions.length + Number(hasMore)}
            rowHeight={ROW_HEIGHT}
            keyOf={(index) => String(versions[index]?.id)}
            renderRow={renderRow}
          />
          <div className="dst-compare">
            <Select
              aria-label={t.versions.from}
              value={String(before)}
              options={options}
              onChange={(id) => setChosen([Number(id), after])}
            />
            →
            <Select
              aria-label={t.versions.to}
              value={String(after)}
              options={options}
              onChange={(id) => setChosen([before, Number(id)])}
            />
          </div>
          <DiffView
            session={session}
            name={path}
            source={{ of: 'versions', path, before: versionWith(before), after: versionWith(after) }}
          />
        </>
      )}
    </div>
  )
}
