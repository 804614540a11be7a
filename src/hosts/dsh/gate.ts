/** One tool call from start to end: decide, keep, run, settle, tell. */
import type { Context } from '@deepseek-ai/cordis'
import { limitsOf } from '../../circumstances.ts'
import { causeOf } from '../../base/errors.ts'
import type { Plan } from '../../policy/decide.ts'
import { type Ending, Protection } from '../../protection.ts'
import type { Entry } from '../../store/journal.ts'
import { leaveNotice } from '../../store/notices.ts'
import type { SessionTrash } from '../../trash.ts'
import { Backups } from './backups.ts'
import { recordFindings, seekConsent } from './consent.ts'
import { Decider, type Decision } from './decider.ts'
import type { Execution, HostSession, PreDecision, ToolResult } from './dsh.ts'
import { Lingering } from './lingering.ts'
import { lossLines, noteText, refusalText, REMOTE, sparedLines } from './notes.ts'
import { originOf } from './origin.ts'
import type { Runtime } from './runtime.ts'

export function installGate(ctx: Context, runtime: Runtime): void {
  const gate = new Gate(ctx, runtime)

  // Nothing on disk changes here: other plugins, guards and the user may still say no.
  ctx.on('tools/pre-execute', (exec, next) => gate.admit(exec, next))

  ctx.on('tools/execute', (exec, next) => gate.run(exec, next))

  // As added context, a note leaves the tool's own output and chat card alone, and also gets out of Code Mode.
  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const lines = gate.linesFor(exec)
    if (lines.length === 0) return decision
    const note = runtime.adapter.message(exec.agent?.session, noteText(lines))
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), note] }
  })

  // A call asks for more access from inside the tool. What the user edits while deciding is not its doing.
  ctx.on('approval/request', (request, next) => next().finally(() => gate.catchUp(request.agent.session, request.callId)), {
    prepend: true,
  })

  // The first pass starts with the session, so that it is usually over before the first command.
  ctx.on('agent/created', ({ agent }) => {
    if (agent.session.header.origin === 'subagent') return
    runtime.inBackground('copying the workspace', async () => {
      const trash = await runtime.trashOf(agent.session)
      if (trash.settings.bypass || !trash.settings.net.enabled || runtime.adapter.isRemote(agent)) return
      // Not awaited, so that unloading need not wait for it. A failure shows in the net's status.
      void (await runtime.nets.of(trash.journal.workspace)).prepare(limitsOf(trash)).catch(() => undefined)
    })
  })
}

class Gate {
  readonly #runtime: Runtime
  readonly #decider: Decider
  readonly #backups: Backups
  readonly #lingering: Lingering
  readonly #running = new Map<Execution, Protection>()
  /** For each call that the user has consented to, where needed, the paths that they keep from it. */
  readonly #spared = new WeakMap<Execution, string[]>()
  readonly #lines = new WeakMap<Execution, string[]>()
  /** A lasting trouble is told to each session once. */
  readonly #told = new WeakMap<HostSession, string>()

  constructor(ctx: Context, runtime: Runtime) {
    this.#runtime = runtime
    this.#decider = new Decider(runtime)
    this.#backups = new Backups(ctx, runtime)
    this.#lingering = new Lingering(ctx, runtime)
  }

  async admit(exec: Execution, next: () => Promise<PreDecision>): Promise<PreDecision> {
    const decision = await this.#decider.decide(exec)
    if (decision.kind === 'refuse') {
      if (decision.trash && decision.findings[0]?.action === 'deny') {
        recordFindings(decision.findings, 'denied', decision.trash, this.#runtime)
      }
      return { kind: 'deny', reason: refusalText(decision.reason) }
    }
    // The user is not asked about a call that another plugin denies anyway.
    const others = await next()
    const objection = others.kind === 'allow' || others.kind === 'ask' ? await this.#consent(exec, decision) : undefined
    return objection ? { kind: 'deny', reason: refusalText(objection) } : others
  }

  async run(exec: Execution, next: () => Promise<ToolResult>): Promise<ToolResult> {
    const decision = await this.#decider.decide(exec)
    if (decision.kind === 'refuse') throw new Error(refusalText(decision.reason))
    // Another plugin may have answered in our place before.
    const objection = await this.#consent(exec, decision)
    if (objection) throw new Error(refusalText(objection))
    if (decision.kind === 'run' && (decision.net || decision.move.length + decision.copy.length > 0)) {
      return this.#runtime.track(this.#runProtected(exec, decision, next))
    }
    try {
      return await next()
    } finally {
      const lines = await this.#runtime.track(this.#settle(() => this.#backups.settle(exec)))
      this.#lines.set(exec, decision.kind === 'pass' && decision.isRemote ? this.#once(exec, REMOTE) : lines)
    }
  }

  linesFor(exec: Execution): string[] {
    return this.#lines.get(exec) ?? []
  }

  async catchUp(session: HostSession, callId: string | undefined): Promise<void> {
    const [, protection] = [...this.#running].find(([exec]) => exec.callId === callId && exec.agent?.session === session) ?? []
    await protection?.catchUp().catch((error) => this.#runtime.warn('catching up', error))
  }

  /** Asks once for each call. Returns why it must not run. */
  async #consent(exec: Execution, decision: Decision): Promise<string | undefined> {
    if (decision.kind !== 'run' || this.#spared.has(exec)) return undefined
    const { findings, trash, toReview } = decision
    try {
      await seekConsent(exec, findings, trash, this.#runtime)
      this.#spared.set(exec, toReview ? await this.#runtime.reviews.hold(exec, toReview, trash) : [])
      return undefined
    } catch (error) {
      return causeOf(error)
    }
  }

  async #runProtected(
    exec: Execution,
    plan: Plan & { trash: SessionTrash },
    next: () => Promise<ToolResult>,
  ): Promise<ToolResult> {
    const protection = new Protection(plan.trash, this.#runtime.nets, originOf(exec), this.#spared.get(exec))
    let result: ToolResult | undefined
    try {
      await protection
        .keep(plan, exec.signal)
        .catch((error) => Promise.reject(new Error(refusalText(causeOf(error)), { cause: error })))
      this.#running.set(exec, protection)
      return (result = await next())
    } finally {
      this.#running.delete(exec)
      const job = result && this.#runtime.adapter.jobOf(result)
      const runsOn =
        plan.net !== undefined &&
        result?.isError === false &&
        (job !== undefined || plan.net.runsOn || this.#runtime.adapter.shellProcessOf(exec)?.isBusy === true)
      const how = runsOn ? 'runs-on' : result?.isError === false ? 'completed' : 'stopped'
      this.#lines.set(exec, await this.#settleProtected(exec, protection, how, plan.net?.isRoutine))
      if (runsOn) this.#lingering.add(job ?? exec.agent?.session, (how) => this.#settleLater(exec, protection, how))
    }
  }

  #settleLater(exec: Execution, protection: Protection, how: Ending): void {
    const { store, journal } = protection.trash
    const tell = (lines: string[]): void =>
      lines.forEach((line) => leaveNotice(store.home, journal.session, `From a command in the background: ${line}`))
    void this.#runtime
      .track(this.#settleProtected(exec, protection, how).then(tell))
      .catch((error) => this.#runtime.warn('settling a job', error))
  }

  async #settleProtected(exec: Execution, protection: Protection, how: Ending, isRoutine: boolean = false): Promise<string[]> {
    let spared: string[] = []
    const losses = await this.#settle(async () => {
      const entries = await protection.settle(how)
      spared = sparedLines(await protection.spare(entries), protection.trash.workspace)
      if (entries.some(({ isOutput }) => isOutput)) {
        this.#runtime.inBackground('trimming old output', () => protection.trimOutput())
      }
      return entries
    }, isRoutine)
    const lines = [...losses, ...spared]
    const { failure } = protection
    return failure
      ? [
          ...lines,
          ...this.#once(
            exec,
            `Not covered: what commands delete or overwrite may not be kept for now (${failure}). Tell the user.`,
          ),
        ]
      : lines
  }

  /** Returns the lines for the model. It never throws: the command has run, and its result must get through. */
  async #settle(settle: () => Promise<Entry[]>, isRoutine: boolean = false): Promise<string[]> {
    try {
      const entries = await settle()
      this.#runtime.measureLater(entries)
      const news = entries.filter(({ state }) => !isRoutine || state !== 'kept')
      return news[0] ? lossLines(news, news[0].call.journal.workspace.path) : []
    } catch (error) {
      this.#runtime.warn('settling a call', error)
      return [
        `The trash's record of this call is incomplete: ${causeOf(error)}. The next start of DSH completes it. Tell the user.`,
      ]
    }
  }

  #once({ agent }: Execution, line: string): string[] {
    if (!agent || this.#told.get(agent.session) === line) return []
    this.#told.set(agent.session, line)
    return [line]
  }
}
