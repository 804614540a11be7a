/** Fills a journal with entries as the plugin would have written them, without the files. */
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { encodeRecord, type JournalRecord } from '../../src/store/records.ts'

const PER_CALL = 20

/** Extends the only journal of the store at `home`, which must hold one call. */
export function addManyEntries(home: string, workspace: string, count: number): void {
  const journals = join(home, 'journals', 'w1')
  const file = join(journals, readdirSync(journals)[0]!)
  const { folder } = JSON.parse(readFileSync(file, 'utf8').split('\n')[0]!)
  const by = '1-1-00000000'
  const records = Array.from({ length: count }, (_, at): JournalRecord[] => {
    const [n, i] = [2 + Math.floor(at / PER_CALL), 1 + (at % PER_CALL)]
    const slot = `logs/day-${n}/file-${at}.log`
    return [
      ...(i === 1
        ? [{ type: 'call' as const, n, by, time: Date.now(), folder, tool: 'bash', label: `rm logs/day-${n}/*.log` }]
        : []),
      {
        type: 'entry',
        n,
        i,
        by,
        state: 'pending',
        path: join(workspace, slot),
        slot,
        kind: 'file',
        reason: 'deleted',
        size: 1000,
      },
      { type: 'state', n, i, by, rev: 1, state: 'kept' },
    ]
  })
  appendFileSync(file, records.flat().map(encodeRecord).join(''))
}
