/** The older entries of a path, beneath its row. */
import { type ReactElement, useState } from 'react'
import type { EntryRow, Ref } from '../../src/service/api.ts'
import { formatSize, printable } from '../../src/base/text.ts'
import { useCell } from '../state/cell.ts'
import { useQuery } from '../state/live.ts'
import { formatTime, useText } from '../text/index.ts'
import { Button } from '../ui/controls.tsx'
import type { TrashModel } from './model.ts'
import { Preview } from './Preview.tsx'

const FIRST_SHOWN = 5

export function OlderRows({ model, row }: { model: TrashModel; row: EntryRow }): ReactElement {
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
                <span className="dst-badge" data-state={state}>
                  {t.state[state]}
                </span>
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
