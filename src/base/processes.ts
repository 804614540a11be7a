/** Questions about other processes: when they started, and which of them a command has left running. */
import { execFileSync } from 'node:child_process'
import { readFileSync, readlinkSync } from 'node:fs'
import { uptime } from 'node:os'
import { attempt } from './debug-log.ts'
import { unless } from './errors.ts'
import { ABSENT, namesIn } from './files.ts'
import { isWithin } from './paths.ts'

/** A process can end at any moment, and another user's cannot be looked into. */
export const OUT_OF_SIGHT = [...ABSENT, 'EACCES', 'EPERM', 'ESRCH']

/** A process's number and the tick at which it started, since numbers are given out again. */
export type ProcessId = string

/** Linux counts a process's start in ticks of a hundredth of a second since it booted. */
const TICK_MS = 10

function statOf(pid: number): { isZombie: boolean; parent: number; startTick: number } | undefined {
  const text = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/stat`, 'latin1'))
  if (!text) return undefined
  // The program's name comes first, in brackets, and may hold anything.
  const fields = text.slice(text.lastIndexOf(')') + 2).split(' ')
  return { isZombie: fields[0] === 'Z', parent: Number(fields[1]), startTick: Number(fields[19]) }
}

function statusOf(pid: number): { id: ProcessId; parent: number } | undefined {
  const stat = statOf(pid)
  return stat && !stat.isZombie ? { id: `${pid} ${stat.startTick}`, parent: stat.parent } : undefined
}

/** When a process was started, rounded up, unless it has ended since. */
export function startOf(pid: number): number | undefined {
  if (process.platform !== 'linux') return Date.parse(outputOf('ps', ['-o', 'lstart=', '-p', String(pid)])) + 1000 || undefined
  const stat = statOf(pid)
  return stat && Date.now() - uptime() * 1000 + (stat.startTick + 1) * TICK_MS
}

/** Only on Linux. */
export const runningPids = (): number[] => namesIn('/proc').flatMap((name) => (/^\d+$/.test(name) ? Number(name) : []))

export const isRunning = (id: ProcessId): boolean => statusOf(parseInt(id))?.id === id

/** The most recently started first. Numbers rise, and start again from below once they are used up. */
function newestFirst(): number[] {
  const last = Number(readFileSync('/proc/loadavg', 'latin1').split(' ').at(-1))
  return runningPids().toSorted((a, b) => Number(a > last) - Number(b > last) || b - a)
}

/** `pid`, its parent, and so on. */
function lineageOf(pid: number): number[] {
  const lineage: number[] = []
  for (let next: number | undefined = pid; next; next = statusOf(next)?.parent) lineage.push(next)
  return lineage
}

/**
 * The processes started between the two times that work in `folder` or have lost their parent. Only Linux can be asked
 * cheaply enough to do so after every call.
 */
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

/** True of another hook, and of the upkeep that a hook has started. */
function runsThisProgram(pid: number): boolean {
  const [, script] = unless(OUT_OF_SIGHT, () => readFileSync(`/proc/${pid}/cmdline`, 'utf8'))?.split('\0') ?? []
  return script !== undefined && script === process.argv[1]
}

/** What `ps` or `lsof` prints. They exit with 1 if something that was asked for is missing, and list the rest all the same. */
export function outputOf(program: string, args: string[]): string {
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
