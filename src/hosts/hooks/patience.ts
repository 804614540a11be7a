/** A hook has a time limit, and the user waits for it. What takes longer goes on in a process of its own, which then ends. */
import { progress } from '../../base/progress.ts'
import type { HookSession } from '../../store/hook-sessions.ts'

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

export function continueInBackground({ id }: HookSession): void {
  const options = { detached: true, stdio: 'ignore', windowsHide: true } as const
  process.getBuiltinModule('node:child_process').spawn(process.execPath, [process.argv[1]!, 'upkeep', id], options).unref()
}
