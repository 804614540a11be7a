/** Names the process that is working on something, so that others can tell unfinished work from abandoned work. */
import { uptime } from 'node:os'
import { hasCode } from './errors.ts'

/** This process: its pid and its start time, which all its threads share. */
export const OWNER = `${process.pid}-${Math.round(performance.timeOrigin)}`

/** Tells this thread and this load of the code from others in the same process. */
const LOAD = Math.random().toString(36).slice(2, 8)

let count = 0

/** A name that no other piece of work has. It starts with `OWNER`. */
export function newToken(): string {
  return `${OWNER}-${LOAD}${(count++).toString(36)}`
}

/** Whether the process that `token` starts with is still running. */
export function isAlive(token: string): boolean {
  const [pid = 0, started = 0] = token.split('-').map(Number)
  // Pids come round again, at once in a container and otherwise after a reboot.
  if (pid === process.pid) return token.startsWith(OWNER)
  if (!(pid > 0) || started < Date.now() - (uptime() + 60) * 1000) return false
  try {
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}
