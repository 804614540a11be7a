/** How the tables of a database differ: their row counts and their columns. */
import type { ReactElement } from 'react'
import { sqlName, sqlNames, type TableChange } from '../../src/units/sqlite/change-text.ts'
import { LineCounts } from '../history/Summary.tsx'
import { useText } from '../text/index.ts'
import { Badge } from '../ui/controls.tsx'

export function Tables({ tables }: { tables: TableChange[] }): ReactElement {
  const t = useText().database
  return (
    <table className="dst-tables">
      <thead>
        <tr>
          <th scope="col">{t.table}</th>
          <th scope="col">{t.rows}</th>
        </tr>
      </thead>
      <tbody>
        {tables.map((table) => (
          <Table key={table.name} table={table} />
        ))}
      </tbody>
    </table>
  )
}

function Table({ table }: { table: TableChange }): ReactElement {
  const { database: t, locale } = useText()
  const { name, from, to, changedRows, isRedefined } = table
  const isOnBothSides = from !== undefined && to !== undefined
  const counts = [...new Set([from, to])].flatMap((count) => count?.toLocaleString(locale) ?? [])
  const growth = isOnBothSides ? to - from : 0
  const columns = (['addedColumns', 'removedColumns', 'changedColumns'] as const).filter((how) => table[how].length > 0)
  return (
    <tr>
      <th scope="row">
        <code>{sqlName(name)}</code> {from === undefined && <Badge state="restored">{t.added}</Badge>}
        {to === undefined && <Badge state="not-kept">{t.dropped}</Badge>}
        {isOnBothSides &&
          columns.map((how) => (
            <div key={how} className="dst-hint">
              {t[how]} <code>{sqlNames(table[how])}</code>
            </div>
          ))}
        {isRedefined && <div className="dst-hint">{t.redefined}</div>}
      </th>
      <td>
        {counts.join(' → ')} <LineCounts lines={{ added: Math.max(0, growth), removed: Math.max(0, -growth) }} />
        {isOnBothSides && changedRows !== 0 && (
          <div className="dst-hint">{changedRows === undefined ? t.notCompared : t.changedRows(changedRows)}</div>
        )}
      </td>
    </tr>
  )
}
