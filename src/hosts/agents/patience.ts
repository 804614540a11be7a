/** A hook has a time limit, and the user waits for it. What takes longer goes on in a process of its own, which then ends. */
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import { progress } from '../../base/progress.ts'

/** Interrupts `work` once this process is `limit` milliseconds old. What it has committed by then stays. */
export function finishesWithin(limit: number, work: () => void): boolean {
  const { report } = progress
  let isLate = false
  progress.report = (): void => {
    if ((isLate ||= performance.now() > limit)) throw new Error('out of time')
  }
  try {
    work()
  } catch (error) {
    if (!isLate) throw error
  } finally {
    progress.report = report
  }
  return !isLate
}

export function startInBackground(command: 'upkeep' | 'wait', ...args: string[]): void {
  // On Windows, a folder cannot be deleted while a process works in it.
  const options = { cwd: homedir(), detached: true, stdio: 'ignore', windowsHide: true } as const
  spawn(process.execPath, [process.argv[1]!, command, '--', ...args], options).unref()
}
