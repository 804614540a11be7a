/**
 * The requests that the session's process has yet to answer. If it is killed, the plugin's launcher starts another on the
 * same pipes, so the agent notices nothing and would wait for those answers. The new process finds them here.
 */
import { unlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CallToolResult, RequestId } from '@modelcontextprotocol/server'
import { attempt } from '../../base/debug-log.ts'
import { unless } from '../../base/errors.ts'
import { readText } from '../../base/files.ts'

export class DueAnswers {
  readonly #file: string
  readonly #due = new Map<RequestId, CallToolResult>()

  constructor(home: string) {
    // The launcher is the parent of both processes.
    this.#file = join(home, 'hooks', `due-${process.ppid}.json`)
  }

  /** `ifLost` is what the next process answers. */
  add(id: RequestId, ifLost: CallToolResult): void {
    this.#due.set(id, ifLost)
    this.#save()
  }

  delete(id: RequestId): void {
    if (this.#due.delete(id)) this.#save()
  }

  /** Those of the process before this one. */
  takeLost(): [RequestId, CallToolResult][] {
    const lost = attempt('reading the lost requests', () => JSON.parse(readText(this.#file) || '[]'))
    this.#save()
    return lost ?? []
  }

  #save(): void {
    const save = (): void =>
      this.#due.size > 0 ? writeFileSync(this.#file, JSON.stringify([...this.#due]), { mode: 0o600 }) : unlinkSync(this.#file)
    attempt('noting the open requests', () => unless(['ENOENT'], save))
  }
}
