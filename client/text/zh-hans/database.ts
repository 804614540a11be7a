/** What differs between two versions of a database. */
import { type DatabaseChange, sqlName, sqlNames } from '../../../src/units/sqlite/change-text.ts'

const KINDS = { index: '索引', view: '视图', trigger: '触发器', 'virtual table': '虚拟表' }
const CHANGES = { added: '新增', dropped: '删除', changed: '修改' }

const number = (count: number): string => count.toLocaleString('zh')
const rows = (count: number): string => `${number(count)} 行`

export function databaseChange(change: DatabaseChange): string {
  if (change.what === 'nothing') return '表和行都没有差异'
  if (change.what === 'more') return `另有 ${number(change.count)} 处更改`
  if (change.what !== 'table') return `${CHANGES[change.change]}${KINDS[change.what]} ${sqlName(change.name)}`
  const { name, from, to, changedRows } = change
  if (from === undefined || to === undefined) {
    return `${to === undefined ? '删除' : '新增'}表 ${sqlName(name)}，含 ${rows(from ?? to ?? 0)}`
  }
  const columns = (names: string[], how: string): string | false => names.length > 0 && `${how}列 ${sqlNames(names, '、')}`
  const changed = changedRows ? `，其中 ${rows(changedRows)}有改动` : ''
  const parts = [
    columns(change.addedColumns, '新增'),
    columns(change.removedColumns, '删除'),
    columns(change.changedColumns, '修改'),
    change.isRedefined && '表定义已更改',
    from === to ? changedRows !== 0 && `共 ${rows(from)}${changed || '，未比较内容'}` : `${rows(from)}变为 ${rows(to)}${changed}`,
  ]
  return `${sqlName(name)}：${parts.filter(Boolean).join('；')}`
}
