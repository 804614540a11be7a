/** The processes that a command has left running. Only Linux can be asked cheaply enough to do so after every call. */
import { readFileSync, readlinkSync } from 'node:fs'
import { unless } from './errors.ts'
import { ABSENT, namesIn } from './files.ts'
import { startOf } from './open-files.ts'
import { isWithin } from './paths.ts'

/** A process can end at any moment, and another user's cannot be looked into. */
const OUT_OF_SIGHT = [...ABSENT, 'EACCES', 'EPERM', 'ESRCH']

/** A process's number and the tick at which it started, since numbers are given out again. */
export type ProcessId = string

function statusOf(pid: number): { id: ProcessId; parent: number } | undefined {
  const text = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/stat`, 'latin1'))
  // The program's name comes first, in brackets, and may hold anything.
  const fields = text?.slice(text.lastIndexOf(')') + 2).split(' ')
  return fields && fields[0] !== 'Z' ? { id: `${pid} ${fields[19]}`, parent: Number(fields[1]) } : undefined
}

export const isRunning = (id: ProcessId): boolean => statusOf(parseInt(id))?.id === id

/** The most recently started first. Numbers rise, and start again from below once they are used up. */
function newestFirst(): number[] {
  const last = Number(readFileSync('/proc/loadavg', 'latin1').split(' ').at(-1))
  const pids = namesIn('/proc').flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []))
  return pids.toSorted((a, b) => Number(a > last) - Number(b > last) || b - a)
}

/** Those started since `time` that work in `folder` or have lost their parent, other than this program's own. */
export function startedSince(time: number, folder: string): ProcessId[] {
  if (process.platform !== 'linux') return []
  const own = new Set<number>()
  for (let pid: number | undefined = process.pid; pid; pid = statusOf(pid)?.parent) own.add(pid)
  const found: ProcessId[] = []
  for (const pid of newestFirst()) {
    if ((startOf(pid) ?? Infinity) < time) break
    const status = own.has(pid) ? undefined : statusOf(pid)
    const cwd = status && unless(OUT_OF_SIGHT, () => readlinkSync(`/proc/${pid}/cwd`))
    if (status && cwd && (isWithin(folder, cwd) || status.parent === 1) && !runsThisProgram(pid)) found.push(status.id)
  }
  return found
}

/** As another hook does, or the upkeep that one has started. */
function runsThisProgram(pid: number): boolean {
  const [, script] = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/cmdline`, 'utf8'))?.split('\0') ?? []
  return script !== undefined && script === process.argv[1]
}
