/** Which other programs have files open. Windows cannot be asked, but refuses to replace such a file. */
import { constants, lstatSync, readlinkSync } from 'node:fs'
import { unless } from './errors.ts'
import { namesIn } from './files.ts'
import { OUT_OF_SIGHT, outputOf, runningPids } from './processes.ts'

export interface Holder {
  pid: number
  /** It has the file open for writing. */
  writes: boolean
  /** What it holds has lost the name, which may be another file's by now. */
  isDeleted: boolean
}

const DELETED = ' (deleted)'

/** The other processes that have each of the real `paths` open. On Linux, many paths take no longer than one. */
export function holdersOf(paths: string[]): Map<string, Holder[]> {
  const holders = new Map<string, Holder[]>()
  const list = process.platform === 'linux' ? listedInProc : process.platform === 'darwin' ? listedByLsof : undefined
  for (const [path, holder] of list && paths.length > 0 ? list(paths) : []) {
    if (holder.pid !== process.pid) holders.set(path, [...(holders.get(path) ?? []), holder])
  }
  return holders
}

function* listedInProc(paths: string[]): Generator<[string, Holder]> {
  const wanted = new Set(paths)
  for (const pid of runningPids()) {
    for (const descriptor of unless(OUT_OF_SIGHT, () => namesIn(`/proc/${pid}/fd`)) ?? []) {
      const link = `/proc/${pid}/fd/${descriptor}`
      const target = unless(OUT_OF_SIGHT, () => readlinkSync(link)) ?? ''
      const isDeleted = target.endsWith(DELETED) && !wanted.has(target)
      const path = isDeleted ? target.slice(0, -DELETED.length) : target
      if (!wanted.has(path)) continue
      // The link's own mode says how the file was opened.
      const mode = unless(OUT_OF_SIGHT, () => lstatSync(link).mode) ?? 0
      yield [path, { pid, writes: (mode & constants.S_IWUSR) !== 0, isDeleted }]
    }
  }
}

/** Each line is a letter and a value: `p` begins a process, `a` says how a file is open, and `n` names it. */
function* listedByLsof(paths: string[]): Generator<[string, Holder]> {
  let pid = 0
  let writes = false
  for (const line of outputOf('lsof', ['-w', '-Fpan', '--', ...paths]).split('\n')) {
    const value = line.slice(1)
    if (line[0] === 'p') pid = Number(value)
    else if (line[0] === 'a') writes = value === 'w' || value === 'u'
    else if (line[0] === 'n') yield [value, { pid, writes, isDeleted: false }]
  }
}
