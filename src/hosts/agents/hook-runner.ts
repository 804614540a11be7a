/** A hook has a time limit, and the user waits for it. What takes longer goes on in a process of its own, which then ends. */
import { spawn } from 'node:child_process'
import { homedir } from 'node:os'
import type { Monitor } from '../../base/progress.ts'
import type { Caller } from '../../calls/caller.ts'
import type { DirectWork } from './direct-work.ts'
import { type Ask, claimUpkeep, INTRODUCTION, type Runner } from './runner.ts'

/** As the history's monitor, it stops the work when the hook's time is up. */
export class HookRunner implements Runner, Monitor {
  readonly commands = 'terminal'
  readonly introduction = INTRODUCTION
  readonly outlivesCall = false
  readonly #home: string
  readonly #session: string
  #work: Promise<DirectWork> | undefined
  #limit = Infinity
  #isLate = false

  constructor(home: string, session: string) {
    this.#home = home
    this.#session = session
  }

  readonly ask: Ask = (name, input) => this.#load().then((work) => work.ask(name, input))

  async catchUp(caller: Caller): Promise<void> {
    return (await this.#load()).catchUp(caller)
  }

  /** The limit counts from the start of this process. */
  async within(limitMs: number, work: () => Promise<unknown>): Promise<boolean> {
    this.#limit = limitMs
    try {
      await work()
    } catch (error) {
      if (!this.#isLate) throw error
    } finally {
      this.#limit = Infinity
    }
    const wasLate = this.#isLate
    this.#isLate = false
    if (wasLate) this.#startInBackground('upkeep')
    return !wasLate
  }

  watchApproval(_caller: Caller, call: string): void {
    this.#startInBackground('wait', call)
  }

  watchJob(call: string): void {
    this.#startInBackground('wait', call)
  }

  afterTurn(): void {
    if (claimUpkeep(this.#home)) this.#startInBackground('upkeep')
  }

  tick(): void {}

  report(): void {
    this.#isLate ||= performance.now() > this.#limit
    if (this.#isLate) throw new Error('out of time')
  }

  /** A call that changes nothing need not load the engine. */
  #load(): Promise<DirectWork> {
    return (this.#work ??= import('./direct-work.ts').then(({ DirectWork }) => new DirectWork(this.#home, this)))
  }

  #startInBackground(command: 'upkeep' | 'wait', ...args: string[]): void {
    // On Windows, a folder cannot be deleted while a process works in it.
    const options = { cwd: homedir(), detached: true, stdio: 'ignore', windowsHide: true } as const
    spawn(process.execPath, [...process.argv.slice(1, 2), command, '--', this.#session, ...args], options).unref()
  }
}
