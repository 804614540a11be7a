/** The tree of what would be deleted. A ticked row goes, and an unticked one stays. */
import { type ReactElement, useState } from 'react'
import type { Input, ReviewFilter, ReviewRow } from '../../src/service/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { useQuery } from '../state/live.ts'
import { formatAge, useText } from '../text/index.ts'
import { Button, Checkbox } from '../ui/controls.tsx'
import { Icon, Twisty } from '../ui/Icon.tsx'
import { Rows, spaceTicks, useRowWindow } from '../ui/Rows.tsx'

const ROW_HEIGHT = 30
const MOST_IN_VIEW = 8.5

export type Keep = (choice: Omit<Input<'reviewKeep'>, 'review'>) => Promise<boolean>

type RowsProps = { review: string; filter: ReviewFilter; isScanning: boolean; keep: Keep }

export function ReviewRows({ review, filter, isScanning, keep }: RowsProps): ReactElement {
  const t = useText().review
  const [toggled, setToggled] = useState<string[]>([])
  const { range, onScrollTo } = useRowWindow()
  const { data } = useQuery('reviewRows', { review, ...filter, ...range, toggled })
  const fold = (path: string): void =>
    setToggled(toggled.includes(path) ? toggled.filter((each) => each !== path) : [...toggled, path])

  function renderRow(index: number, tabIndex: number): ReactElement | undefined {
    const row = data?.rows[index - data.offset]
    return row && <Row key={row.path} row={row} tabIndex={tabIndex} keep={keep} onFold={() => fold(row.path)} />
  }
  return (
    <div className="dst-review-rows" style={{ height: Math.min(Math.max(data?.total ?? 0, 2), MOST_IN_VIEW) * ROW_HEIGHT + 2 }}>
      {data?.total ? (
        <Rows label={t.tree} count={data.total} rowHeight={ROW_HEIGHT} renderRow={renderRow} onScrollTo={onScrollTo} />
      ) : (
        <p className="dst-hint">{isScanning || !data ? t.scanning : t.nothing}</p>
      )}
    </div>
  )
}

function Row({ row, tabIndex, keep, onFold }: { row: ReviewRow; tabIndex: number; keep: Keep; onFold(): void }): ReactElement {
  const text = useText()
  const t = text.review
  // Shown at once, while the host is still being told.
  const [wanted, setWanted] = useState<boolean>()
  const goes = wanted ?? row.goes
  const { links = 1 } = row
  const name = printable(row.name)
  const isMissing = row.kind === 'missing'

  async function toggle(): Promise<void> {
    if (isMissing) return
    setWanted(goes !== true)
    await keep({ path: row.path, isKept: goes === true })
    setWanted(undefined)
  }

  return (
    <div className="dst-row dst-review-row" data-in-tree data-gone={goes === false || isMissing}>
      {isMissing ? (
        <Twisty canOpen={false} />
      ) : (
        <Checkbox label={t.deletes(name)} checked={goes} onToggle={toggle} tabIndex={-1} />
      )}
      <button
        type="button"
        className="dst-row-main"
        style={{ paddingLeft: Math.min(row.depth, 12) * 14 }}
        data-row-focus
        tabIndex={tabIndex}
        aria-expanded={row.isOpen}
        onClick={row.isOpen === undefined ? toggle : onFold}
        onKeyDown={(event) =>
          event.key === (row.isOpen ? 'ArrowLeft' : 'ArrowRight') ? onFold() : spaceTicks(toggle).onKeyDown(event)
        }
        onKeyUp={spaceTicks(toggle).onKeyUp}
      >
        <Twisty canOpen={row.isOpen !== undefined} />
        <span className="dst-thumbnail">
          <Icon name={row.kind === 'folder' || row.kind === 'link' ? row.kind : 'file'} />
        </span>
        <span className="dst-row-name" title={printable(row.path)}>
          {name}
        </span>
        <span className="dst-row-note">
          {row.target !== undefined && `→ ${printable(row.target)}`}
          {row.kind === 'folder' ? (row.isClosed ? t.closed : t.files(row.files)) : links > 1 && t.links(links)}
        </span>
      </button>
      {!isMissing && (
        <Button look="quiet" tabIndex={tabIndex} onClick={() => keep({ name: row.name, isKept: true })}>
          {t.keepNamed}
        </Button>
      )}
      {isMissing && <span className="dst-badge">{t.missing}</span>}
      {row.isUnsaved && (
        <span className="dst-badge" data-state="off">
          {t.unsaved}
        </span>
      )}
      <span className="dst-review-fact" data-stands-out={row.isLarge}>
        {!isMissing && row.kind !== 'link' && formatSize(row.size)}
      </span>
      <span className="dst-review-fact" data-stands-out={row.isRecent}>
        {row.mtime ? formatAge(row.mtime, text) : ''}
      </span>
    </div>
  )
}
