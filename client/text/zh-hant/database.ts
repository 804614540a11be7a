/** What differs between two versions of a database. */
import { type DatabaseChange, sqlName, sqlNames } from '../../../src/units/sqlite/change-text.ts'

const KINDS = { index: '索引', view: '檢視表', trigger: '觸發程序', 'virtual table': '虛擬資料表' }
const CHANGES = { added: '新增', dropped: '刪除', changed: '修改' }

const number = (count: number): string => count.toLocaleString('zh')
const rows = (count: number): string => `${number(count)} 筆資料`

export function databaseChange(change: DatabaseChange): string {
  if (change.what === 'nothing') return '資料表和資料都沒有差異'
  if (change.what === 'more') return `另有 ${number(change.count)} 處變更`
  if (change.what !== 'table') return `${CHANGES[change.change]}${KINDS[change.what]} ${sqlName(change.name)}`
  const { name, from, to, changedRows } = change
  if (from === undefined || to === undefined) {
    return `${to === undefined ? '刪除' : '新增'}資料表 ${sqlName(name)}，含 ${rows(from ?? to ?? 0)}`
  }
  const columns = (names: string[], how: string): string | false => names.length > 0 && `${how}欄位 ${sqlNames(names, '、')}`
  const changed = changedRows ? `，其中 ${rows(changedRows)}有變更` : ''
  const parts = [
    columns(change.addedColumns, '新增'),
    columns(change.removedColumns, '刪除'),
    columns(change.changedColumns, '修改'),
    change.isRedefined && '資料表定義已變更',
    from === to ? changedRows !== 0 && `共 ${rows(from)}${changed || '，未比較內容'}` : `${rows(from)}變為 ${rows(to)}${changed}`,
  ]
  return `${sqlName(name)}：${parts.filter(Boolean).join('；')}`
}
