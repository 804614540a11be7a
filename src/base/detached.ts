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

/** `pid`, its parent, and so on. */
function lineageOf(pid: number): number[] {
  const lineage: number[] = []
  for (let next: number | undefined = pid; next; next = statusOf(next)?.parent) lineage.push(next)
  return lineage
}

/** Those started between the two times that work in `folder` or have lost their parent. */
export function startedBetween(from: number, to: number, folder: string): ProcessId[] {
  if (process.platform !== 'linux') return []
  const found: ProcessId[] = []
  for (const pid of newestFirst()) {
    const start = startOf(pid) ?? Infinity
    if (start < from) break
    const status = start <= to ? statusOf(pid) : undefined
    const cwd = status && unless(OUT_OF_SIGHT, () => readlinkSync(`/proc/${pid}/cwd`))
    if (status && cwd && (isWithin(folder, cwd) || status.parent === 1) && !isOurs(pid)) found.push(status.id)
  }
  return found
}

/** A hook is started by a shell in the workspace, and a host keeps shells of its own there. */
const isOurs = (pid: number): boolean =>
  lineageOf(process.pid).includes(pid) || lineageOf(pid).includes(process.pid) || runsThisProgram(pid)

/** As another hook does, or the upkeep that one has started. */
function runsThisProgram(pid: number): boolean {
  const [, script] = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/cmdline`, 'utf8'))?.split('\0') ?? []
  return script !== undefined && script === process.argv[1]
}
