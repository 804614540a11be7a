/** A hook has a time limit, and the user waits for it. What takes longer goes on in a process of its own, which then ends. */
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import type { Monitor } from '../../base/progress.ts'

/** Stops work on the history when the hook's time is up. */
export class Deadline implements Monitor {
  #limit = Infinity
  #isLate = false

  tick(): void {}

  report(): void {
    this.#isLate ||= performance.now() > this.#limit
    if (this.#isLate) throw new Error('out of time')
  }

  /** Interrupts `work` once this process is `limit` milliseconds old. Returns whether it finished. */
  within(limit: number, work: () => void): boolean {
    this.#limit = limit
    try {
      work()
      return !this.#isLate
    } catch (error) {
      if (!this.#isLate) throw error
      return false
    } finally {
      this.#limit = Infinity
      this.#isLate = false
    }
  }
}

export function startInBackground(command: 'upkeep' | 'wait', ...args: string[]): void {
  // On Windows, a folder cannot be deleted while a process works in it.
  const options = { cwd: homedir(), detached: true, stdio: 'ignore', windowsHide: true } as const
  spawn(process.execPath, [...process.argv.slice(1, 2), command, '--', ...args], options).unref()
}
