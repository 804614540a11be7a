/** Which other programs have files open. Windows cannot be asked, but refuses to replace such a file. */
import { execFileSync } from 'node:child_process'
import { constants, lstatSync, readFileSync, readlinkSync } from 'node:fs'
import { uptime } from 'node:os'
import { attempt } from './debug-log.ts'
import { unless } from './errors.ts'
import { ABSENT, namesIn } from './files.ts'

export interface Holder {
  pid: number
  /** It has the file open for writing. */
  writes: boolean
  /** What it holds has lost the name, which may be another file's by now. */
  isDeleted: boolean
}

/** A process can end at any moment, and another user's cannot be looked into. */
const OUT_OF_SIGHT = [...ABSENT, 'EACCES', 'EPERM', 'ESRCH']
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

/** Linux counts a process's start in hundredths of a second since it booted. */
const TICK_MS = 10

/** When a process that `holdersOf` has listed was started, unless it has ended since. */
export function startOf(pid: number): number | undefined {
  if (process.platform !== 'linux') return Date.parse(outputOf('ps', ['-o', 'lstart=', '-p', String(pid)])) + 1000 || undefined
  const status = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/stat`, 'latin1'))
  // The program's name comes first, in brackets, and may hold anything.
  const ticks = status?.slice(status.lastIndexOf(')') + 2).split(' ')[19]
  return ticks === undefined ? undefined : Date.now() - uptime() * 1000 + (Number(ticks) + 1) * TICK_MS
}

function* listedInProc(paths: string[]): Generator<[string, Holder]> {
  const wanted = new Set(paths)
  for (const pid of namesIn('/proc').filter((name) => /^\d+$/.test(name))) {
    for (const descriptor of unless(OUT_OF_SIGHT, () => namesIn(`/proc/${pid}/fd`)) ?? []) {
      const link = `/proc/${pid}/fd/${descriptor}`
      const target = unless(OUT_OF_SIGHT, () => readlinkSync(link)) ?? ''
      const isDeleted = target.endsWith(DELETED) && !wanted.has(target)
      const path = isDeleted ? target.slice(0, -DELETED.length) : target
      if (!wanted.has(path)) continue
      // The link's own mode says how the file was opened.
      const mode = unless(OUT_OF_SIGHT, () => lstatSync(link).mode) ?? 0
      yield [path, { pid: Number(pid), writes: (mode & constants.S_IWUSR) !== 0, isDeleted }]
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

/** `lsof` fails if any of the files is not open, and lists the others all the same. */
function outputOf(program: string, args: string[]): string {
  const ask = (): string => {
    try {
      return execFileSync(program, args, {
        encoding: 'utf8',
        env: { ...process.env, LC_TIME: 'C' },
        stdio: 'pipe',
        timeout: 5000,
      })
    } catch (error) {
      const { status, stdout } = error as { status?: number; stdout: string }
      if (status === 1) return stdout
      throw error
    }
  }
  return attempt(`asking ${program}`, ask) ?? ''
}
