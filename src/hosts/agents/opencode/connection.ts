/** The plugin's line to `safety-trash mcp`. That process ends when its input closes, so also when opencode is killed. */
import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process'
import { homedir } from 'node:os'
import { createInterface } from 'node:readline'
import { causeOf } from '../../../base/errors.ts'
import { clipped } from '../../../base/text.ts'
import type { Answer, HookEntry } from '../agent.ts'
import { afterFault } from '../fault.ts'
import { HOOK_TOOL } from '../protocol.ts'
import { type RawEvent, readEvent } from './events.ts'

/** The process itself gives up before this, also on the first copy. */
const LONGEST_ANSWER_MS = 600_000
/** The launcher tries every Node many times, which must not be repeated for each event. */
const PAUSE_AFTER_FAILURE_MS = 30_000

interface Result {
  content?: { text?: string }[]
  isError?: boolean
}

/** One run of the launcher, which itself replaces a process that crashes. */
class Launched {
  /** Set once it has ended. */
  end: { time: number; error: Error } | undefined
  hasAnswered = false
  readonly #child: ChildProcessWithoutNullStreams
  readonly #waiting = new Map<number, PromiseWithResolvers<Result>>()
  #lastId = 0

  constructor({ command, args }: Required<HookEntry>) {
    this.#child = spawn(command, args, { cwd: homedir(), windowsHide: true })
    const { stdin, stdout, stderr } = this.#child
    let said = 'it was stopped'
    createInterface({ input: stderr }).on('line', (line) => (said = line.trim() || said))
    createInterface({ input: stdout }).on('line', (line) => this.#receive(line))
    // A write fails only if it has ended, which `close` reports.
    stdin.on('error', () => stdin.destroy())
    this.#child.on('error', (error) => this.#fail(causeOf(error)))
    // A process whose launcher was killed would otherwise go on, with nobody to replace it.
    this.#child.on('exit', () => stdin.destroy())
    this.#child.on('close', () => this.#fail(said))
  }

  /** Returns the text of the answer. */
  async call(event: RawEvent): Promise<string> {
    if (this.end) throw this.end.error
    const id = ++this.#lastId
    const answer = Promise.withResolvers<Result>()
    const timer = setTimeout(() => answer.reject(new Error('its process does not answer')), LONGEST_ANSWER_MS)
    this.#waiting.set(id, answer)
    const request = { jsonrpc: '2.0', id, method: 'tools/call', params: { name: HOOK_TOOL, arguments: event } }
    this.#child.stdin.write(`${JSON.stringify(request)}\n`)
    const { content, isError } = await answer.promise.finally(() => {
      clearTimeout(timer)
      this.#waiting.delete(id)
    })
    const text = content?.[0]?.text ?? ''
    if (isError) throw new Error(text)
    return text
  }

  close(): void {
    this.#child.stdin.end()
  }

  #receive(line: string): void {
    try {
      const { id, result, error }: { id: number; result?: Result; error?: { message: string } } = JSON.parse(line)
      this.hasAnswered = true
      this.#waiting.get(id)?.resolve(result ?? { content: [{ text: error?.message }], isError: true })
    } catch {
      // It is no answer, but something that a wrapper of Node has printed.
    }
  }

  #fail(cause: string): void {
    const error = new Error(`its process does not run (${clipped(cause, 200)}); safety-trash setup opencode mends that`)
    this.end ??= { time: Date.now(), error }
    for (const answer of this.#waiting.values()) answer.reject(this.end.error)
  }
}

export class Connection {
  readonly #launcher: Required<HookEntry>
  #launched: Launched

  constructor(launcher: Required<HookEntry>) {
    this.#launcher = launcher
    this.#launched = new Launched(launcher)
  }

  /** It never throws. With no process to answer, what may destroy a file is refused, and all else goes on. */
  async send(event: RawEvent): Promise<Answer> {
    try {
      return JSON.parse((await this.#call(event)) || '{}')
    } catch (error) {
      return afterFault(readEvent(event), error) ?? {}
    }
  }

  close(): void {
    this.#launched.close()
  }

  /** A call that was on its way when the launcher ended goes to a new one. A prompt does not, since it may be an undo. */
  #call(event: RawEvent): Promise<string> {
    const launched = this.#current()
    return launched.call(event).catch((error) => {
      if (event.kind === 'prompt' || this.#current() === launched) throw error
      return this.#launched.call(event)
    })
  }

  #current(): Launched {
    const { end, hasAnswered } = this.#launched
    if (end && (hasAnswered || Date.now() - end.time > PAUSE_AFTER_FAILURE_MS)) this.#launched = new Launched(this.#launcher)
    return this.#launched
  }
}
