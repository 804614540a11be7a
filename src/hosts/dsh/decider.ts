/** Decides what to do about a tool call. It changes nothing in the workspace. */
import { causeOf, sentenceOf, TrashError } from '../../base/errors.ts'
import type { AgentCaller } from '../../calls/caller.ts'
import { type Decision as Planned, OPAQUE, type Refusal } from '../../policy/decide.ts'
import type { Subject } from '../../policy/review/review.ts'
import type { Execution } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { commandOf, decideCall, deletes, mayDelete, readCall } from './shell-call.ts'

export type Decision =
  | (Planned & { caller: AgentCaller; toReview?: Subject })
  | ((Refusal | { kind: 'pass'; isRemote?: boolean }) & { caller?: undefined })

const PASS: Decision = { kind: 'pass' }

/** A decision that waited longer, say for the user's approval, no longer describes the disk. */
const FRESH_MS = 100

/** Tools that run code which cannot be read. */
const isOpaque = (name: string): boolean => name === 'run_code' || name.startsWith('mcp__')

export class Decider {
  readonly #runtime: Runtime
  readonly #decided = new WeakMap<Execution, { decision: Decision; at: number }>()

  constructor(runtime: Runtime) {
    this.#runtime = runtime
  }

  async decide(exec: Execution): Promise<Decision> {
    const command = commandOf(exec)
    if (command === undefined && !isOpaque(exec.name)) return PASS
    const earlier = this.#decided.get(exec)
    if (earlier && performance.now() - earlier.at < FRESH_MS) return earlier.decision
    const decision = await this.#decideOn(exec, command).catch((error) => this.#afterFailure(exec, command, error))
    this.#decided.set(exec, { decision, at: performance.now() })
    return decision
  }

  async #decideOn(exec: Execution, command: string | undefined): Promise<Decision> {
    const { adapter } = this.#runtime
    const caller = await this.#runtime.agentOf(exec)
    const { settings, problems } = caller.configuration
    if (settings.bypass) return PASS
    if (adapter.isRemote(exec.agent)) return { kind: 'pass', isRemote: true }
    await this.#runtime.opened(caller)
    if (command === undefined) {
      const scan = { ...OPAQUE, folders: [adapter.startFolder(exec.agent)] }
      return settings.net.enabled ? { kind: 'run', move: [], copy: [], scan, findings: [], reaches: [], caller } : PASS
    }
    const reading = await readCall(exec, command, this.#runtime)
    if (deletes(reading) && problems.length > 0) {
      throw new TrashError('settings-problems', { problems: [...problems.map(sentenceOf), 'Ask the user to correct it.'] })
    }
    return { ...(await decideCall(exec, reading, caller, this.#runtime)), caller }
  }

  /** A fault of ours must neither let a deletion through nor block a harmless command. */
  async #afterFailure(exec: Execution, command: string | undefined, error: unknown): Promise<Decision> {
    if (error instanceof TrashError) return { kind: 'refuse', reason: error.message }
    this.#runtime.warn('checking a command', error)
    if (
      command === undefined ||
      this.#runtime.service.levels.resolve({}).settings.bypass ||
      !(await mayDelete(exec, command, this.#runtime))
    ) {
      return PASS
    }
    return { kind: 'refuse', reason: `The command could not be checked: ${causeOf(error)}. Tell the user.` }
  }
}
