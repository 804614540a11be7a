/** One tool call from start to end: decide, keep, run, settle, tell. */
import type { Context } from '@deepseek-ai/cordis'
import { causeOf, TrashError } from '../errors.ts'
import type { Plan, Refusal } from '../policy/decide.ts'
import type { Entry } from '../store/journal.ts'
import type { SessionTrash } from '../trash.ts'
import type { Backups } from './backups.ts'
import type { Execution, HostSession, ToolResult } from './dsh.ts'
import { lossLines, noteText, refusalText, REMOTE } from './notes.ts'
import { originOf } from './origin.ts'
import type { Runtime } from './runtime.ts'
import { commandOf, decideCall, deletes, mayDelete, readCall } from './shell-call.ts'

type Decision = Refusal | { kind: 'pass' } | (Plan & { trash: SessionTrash })

const PASS: Decision = { kind: 'pass' }

/** A decision that waited longer, say for the user's approval, no longer describes the disk. */
const FRESH_MS = 100

export function installGate(ctx: Context, runtime: Runtime, backups: Backups): void {
  const gate = new Gate(runtime, backups)

  // Nothing on disk changes here: other plugins, guards and the user may still say no.
  ctx.on('tools/pre-execute', async (exec, next) => {
    const decision = await gate.decide(exec)
    return decision.kind === 'refuse' ? { kind: 'deny', reason: refusalText(decision.reason) } : next()
  })

  ctx.on('tools/execute', (exec, next) => runtime.track(gate.run(exec, next)))

  // As added context, a note leaves the tool's own output and chat card alone, and also gets out of Code Mode.
  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const lines = gate.linesFor(exec)
    if (lines.length === 0) return decision
    const note = runtime.adapter.message(exec.agent?.session, noteText(lines), 'Trash note')
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), note] }
  })
}

class Gate {
  readonly #runtime: Runtime
  readonly #backups: Backups
  readonly #decided = new WeakMap<Execution, { decision: Decision; at: number }>()
  readonly #lines = new WeakMap<Execution, string[]>()
  readonly #toldOfRemote = new WeakSet<HostSession>()

  constructor(runtime: Runtime, backups: Backups) {
    this.#runtime = runtime
    this.#backups = backups
  }

  async decide(exec: Execution): Promise<Decision> {
    const earlier = this.#decided.get(exec)
    if (earlier && performance.now() - earlier.at < FRESH_MS) return earlier.decision
    const command = commandOf(exec)
    if (command === undefined) return PASS
    const decision = await this.#decideOn(exec, command)
    this.#decided.set(exec, { decision, at: performance.now() })
    return decision
  }

  async run(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult> {
    const decision = await this.decide(exec)
    if (decision.kind === 'refuse') throw new Error(refusalText(decision.reason))
    if (decision.kind === 'pass') return next().finally(() => this.#settle(exec, () => this.#backups.settle(exec)))

    const keeper = decision.trash.keeper(originOf(exec))
    try {
      try {
        await keeper.copy(decision.copy, 'deleted')
        await keeper.move(decision.move)
      } catch (error) {
        throw new Error(refusalText(`${causeOf(error)}. Ask the user to free some space or to choose another trash location.`), { cause: error })
      }
      return await next()
    } finally {
      await this.#settle(exec, () => keeper.settle())
    }
  }

  linesFor(exec: Execution): string[] {
    return this.#lines.get(exec) ?? []
  }

  async #decideOn(exec: Execution, command: string): Promise<Decision> {
    const { adapter } = this.#runtime
    try {
      const trash = await this.#runtime.trashOf(exec.agent?.session)
      if (trash.settings.bypass) return PASS
      if (adapter.isRemote(exec.agent)) return this.#passRemote(exec)
      const reading = readCall(exec, command, adapter)
      if (reading.effects.length === 0) return PASS
      if (deletes(reading) && trash.problems.length > 0) throw new TrashError(`${trash.problems.join(' ')} Ask the user to correct it.`)
      const decision = await decideCall(exec, reading, trash, adapter)
      return decision.kind === 'run' ? { ...decision, trash } : decision
    } catch (error) {
      if (error instanceof TrashError) return { kind: 'refuse', reason: error.message }
      // A fault of ours must neither let a deletion through nor block a harmless command.
      this.#runtime.warn('checking a command', error)
      if (this.#runtime.levels.resolve({}).settings.bypass || !mayDelete(exec, command, adapter)) return PASS
      return { kind: 'refuse', reason: `The command could not be checked: ${causeOf(error)}. Tell the user.` }
    }
  }

  #passRemote(exec: Execution): Decision {
    const session = exec.agent?.session
    if (session && !this.#toldOfRemote.has(session)) {
      this.#toldOfRemote.add(session)
      this.#lines.set(exec, [REMOTE])
    }
    return PASS
  }

  /** Never throws: the command has run, and its result must reach the model. */
  async #settle(exec: Execution, settle: () => Promise<Entry[]>): Promise<void> {
    try {
      const entries = await settle()
      if (entries.length === 0) return
      this.#lines.set(exec, lossLines(entries, entries[0]!.call.journal.workspace.path))
      this.#runtime.measureLater(entries)
    } catch (error) {
      this.#runtime.warn('settling a call', error)
      this.#lines.set(exec, [`The trash's record of this call is incomplete: ${causeOf(error)}. The next start of DSH completes it. Tell the user.`])
    }
  }
}
