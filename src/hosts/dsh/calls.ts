/** Where the plugin joins DSH's tool pipeline: each call is admitted, begun, run and ended here. To follow a call, start here. */
import { setTimeout as sleep } from 'node:timers/promises'
import { aborted } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { causeOf, failureOf } from '../../base/errors.ts'
import { newToken } from '../../base/owner.ts'
import { type Admission, admit, type Admitted, type Host, type ToolCall, type User } from '../../calls/admit.ts'
import type { Begun } from '../../calls/begin.ts'
import type { AgentCaller } from '../../calls/caller.ts'
import type { Ended, Ending } from '../../calls/end.ts'
import { afterFailedBegin, type Keeping } from '../../calls/failing.ts'
import { endLines, FROM_BACKGROUND, notRecordedLine, refusalText } from '../../calls/notes.ts'
import { despiteFailure } from '../../policy/guard/created.ts'
import { leaveNotice } from '../../store/notices.ts'
import type { Execution, FsTarget, HostSession, PreDecision, ToolResult } from './dsh.ts'
import { Jobs } from './jobs.ts'
import { REMOTE } from './prompt.ts'
import type { Runtime } from './runtime.ts'
import { hostFor, toolCallOf, userFor } from './tool-call.ts'

/** A decision that waited longer, say for the user's approval, no longer describes the disk. */
const FRESH_MS = 100
/** How long a call that the user has stopped waits for its record. */
const STOP_MS = 2000

/** What is known of a call between DSH's events. */
interface CallState {
  /** The last decision, if it can be used again for a moment. */
  decided?: { admission: Admission; time: number }
  caller?: AgentCaller
  user?: User
  /** Set once it has begun. */
  lease?: { id: string; caller: AgentCaller }
  hasBackup?: boolean
  /** For the model. */
  lines: string[]
}

type End = Ending & Pick<Keeping, 'spared'>

export function installCalls(ctx: Context, runtime: Runtime): void {
  const calls = new Calls(ctx, runtime)
  ctx.on('tools/pre-execute', (exec, next) => calls.beforeRun(exec, next))
  ctx.on('tools/execute', (exec, next) => calls.run(exec, next))

  // As added context, a note leaves the tool's own output and chat card alone, and also gets out of Code Mode.
  ctx.on('tools/post-execute', async (exec, _result, next) => {
    const decision = await next()
    const { lines } = calls.stateOf(exec)
    if (lines.length === 0) return decision
    const note = runtime.adapter.message(exec.agent?.session, lines)
    return { ...decision, additionalContexts: [...(decision.additionalContexts ?? []), note] }
  })

  // DSH's own listeners never pass these events on, so ours have to come first.
  const first = { prepend: true }
  for (const event of ['fs/write-intent', 'fs/edit-intent', 'fs/delete-intent'] as const) {
    ctx.on(
      event,
      async (target, exec, next) =>
        exec?.callId ? calls.willWrite(exec, target, event === 'fs/edit-intent').then(next) : next(),
      first,
    )
  }
  // A call asks for more access from inside the tool. What the user edits while deciding is not its doing.
  ctx.on('approval/request', ({ agent, callId }, next) => next().finally(() => calls.afterApproval(agent.session, callId)), first)
}

class Calls {
  readonly #runtime: Runtime
  readonly #jobs: Jobs
  readonly #states = new WeakMap<Execution, CallState>()
  readonly #running = new Set<Execution>()
  /** A lasting trouble is told to each session once. */
  readonly #told = new WeakMap<HostSession, string>()
  /** What each session has created, and may remove without a question. */
  readonly #created = new WeakMap<HostSession, string[]>()

  constructor(ctx: Context, runtime: Runtime) {
    this.#runtime = runtime
    this.#jobs = new Jobs(ctx, runtime)
  }

  stateOf(exec: Execution): CallState {
    const state = this.#states.get(exec) ?? { lines: [] }
    this.#states.set(exec, state)
    return state
  }

  /** Nothing on the disk changes here. The user is asked only about a call that no other plugin denies anyway. */
  async beforeRun(exec: Execution, others: () => Promise<PreDecision>): Promise<PreDecision> {
    const call = toolCallOf(exec, this.#runtime)
    if (!call) return others()
    let admission = await this.#admit(exec, call, false)
    if (admission.kind === 'run') {
      if (!admission.toAsk) this.stateOf(exec).decided = { admission, time: performance.now() }
      const verdict = await others()
      if (verdict.kind === 'deny' || !admission.toAsk) return verdict
      admission = await this.#admit(exec, call, true)
      if (admission.kind === 'run') return verdict
    }
    this.#recordFindings(exec, admission)
    return { kind: 'deny', reason: refusalText(admission.reason) }
  }

  /** It decides again, since another plugin may have answered in our place, or time has passed. @throws if the call must not run. */
  async run(exec: Execution, tool: () => Promise<ToolResult>): Promise<ToolResult> {
    const call = toolCallOf(exec, this.#runtime)
    const { decided } = this.stateOf(exec)
    const isFresh = decided && performance.now() - decided.time < FRESH_MS
    const { keeping, creates = [] } = call
      ? this.#accept(exec, isFresh ? decided.admission : await this.#admit(exec, call, true))
      : {}
    const running = this.#runBetweenBeginAndEnd(exec, keeping, tool)
    const result = await (keeping ? this.#runtime.track(running) : running)
    this.#createdIn(exec).push(...(this.#runtime.adapter.hasSucceeded(result) ? creates : despiteFailure(creates)))
    return result
  }

  #createdIn({ agent }: Execution): string[] {
    const created = (agent && this.#created.get(agent.session)) ?? []
    if (agent) this.#created.set(agent.session, created)
    return created
  }

  /** A file tool names each file as it comes to it. @throws if the file must not be written. */
  async willWrite(exec: Execution, target: FsTarget, isEdit: boolean): Promise<void> {
    const { adapter } = this.#runtime
    const path = this.#running.has(exec) && !adapter.isRemote(exec.agent) ? adapter.pathOf(target, exec.agent) : undefined
    if (path === undefined) return
    const { keeping } = this.#accept(exec, await this.#admit(exec, { kind: 'files', paths: [path], isEdit }, false))
    if (keeping) await this.#begin(exec, keeping)
  }

  async afterApproval(session: HostSession, callId: string | undefined): Promise<void> {
    const exec = this.#running.values().find((each) => each.callId === callId && each.agent?.session === session)
    const lease = exec && this.stateOf(exec).lease
    if (lease) await this.#runtime.service.ask('scanAfterWait', lease).catch((error) => this.#runtime.warn('catching up', error))
  }

  async #admit(exec: Execution, call: ToolCall, mayAsk: boolean): Promise<Admission> {
    const runtime = this.#runtime
    const state = this.stateOf(exec)
    if (runtime.adapter.isRemote(exec.agent)) {
      return { kind: 'run', trouble: (await runtime.agentOf(exec)).configuration.settings.bypass ? undefined : REMOTE }
    }
    const host = async (): Promise<Host> => {
      const caller = (state.caller = await runtime.agentOf(exec))
      const user = mayAsk && call.kind !== 'files' ? (state.user ??= userFor(exec, call, caller, runtime)) : 'asked-by-host'
      if (call.kind === 'files') return { ...caller, canMove: false, user }
      return { ...(await hostFor(exec, caller, user, runtime)), created: this.#createdIn(exec) }
    }
    return admit(call, host())
  }

  /** Acts on the last decision about a call. @throws if it is a refusal. */
  #accept(exec: Execution, admission: Admission): Admitted {
    this.#recordFindings(exec, admission)
    if (admission.kind === 'refuse') throw new Error(refusalText(admission.reason))
    this.#tellOnce(exec, admission.trouble)
    return admission
  }

  #recordFindings(exec: Execution, { guardEvents: events = [] }: Admission): void {
    const runtime = this.#runtime
    const { caller } = this.stateOf(exec)
    if (!caller || events.length === 0) return
    runtime.inBackground("recording the guard's finding", () => runtime.service.ask('noteGuardEvents', { caller, events }))
  }

  async #runBetweenBeginAndEnd(
    exec: Execution,
    keeping: Keeping | undefined,
    tool: () => Promise<ToolResult>,
  ): Promise<ToolResult> {
    let result: ToolResult | undefined
    this.#running.add(exec)
    try {
      // The first scan of a large workspace must not keep the user from stopping the call. The tool then sees the abort too.
      if (keeping) await Promise.race([this.#begin(exec, keeping), aborted(exec.signal, exec)])
      return (result = await tool())
    } finally {
      this.#running.delete(exec)
      await this.#end(exec, keeping, result)
    }
  }

  /** @throws if the call must not run. */
  async #begin(exec: Execution, keeping: Keeping): Promise<void> {
    const state = this.stateOf(exec)
    const lease = (state.lease ??= { id: newToken(), caller: state.caller ?? (await this.#runtime.agentOf(exec)) })
    try {
      const { trouble, hasBackup } = await this.#runtime.service
        .ask('begin', { ...keeping, ...lease })
        .catch((error): Begun => afterFailedBegin(keeping, error))
      state.hasBackup ||= hasBackup
      this.#tellOnce(exec, trouble)
    } catch (error) {
      throw new Error(refusalText(causeOf(error)), { cause: error })
    }
  }

  async #end(exec: Execution, keeping: Keeping | undefined, result: ToolResult | undefined): Promise<void> {
    const { adapter } = this.#runtime
    const { lease, hasBackup, lines } = this.stateOf(exec)
    if (!lease) return
    // An edit with no backup has nothing to tell. The thread answers in order, so whatever comes next finds it ended.
    if (!keeping && !hasBackup) return this.#recordUnawaited(lease, '')
    const { scan, spared } = keeping ?? {}
    const job = result && adapter.jobOf(result)
    const runsOn = scan && result?.isError === false && (job !== undefined || scan.runsOn || adapter.shellProcessOf(exec)?.isBusy)
    const ending = { ...lease, spared, isRoutine: scan?.isRoutine }
    const ended = this.#runtime.track(this.#record({ ...ending, runsOn })).then((more) => lines.push(...more))
    await (exec.signal.aborted ? Promise.race([ended, sleep(STOP_MS)]) : ended)
    if (runsOn) this.#jobs.add(job ?? exec.agent?.session, () => this.#recordUnawaited(ending, FROM_BACKGROUND))
  }

  /** Returns the lines for the model. It never throws: the command has run, and its result must get through. */
  async #record({ spared = [], ...ending }: End): Promise<string[]> {
    const { service } = this.#runtime
    const { caller } = ending
    const end = (): Promise<Ended> => service.ask('end', { ...ending, needsStep: spared.length > 0 })
    try {
      // If the thread has died, the second try gets a new one, which finds the lease.
      const whole = await end().catch(end)
      const { ended = whole, lines = [] } =
        spared.length > 0 ? await service.ask('putBackSpared', { caller, ended: whole, spared }) : {}
      return [...endLines(ended, caller.configuration.workspace, 'tools'), ...lines]
    } catch (error) {
      return [notRecordedLine(failureOf(error))]
    }
  }

  /** Its lines reach the model with the next request, each after `prefix`. */
  #recordUnawaited(ending: End, prefix: string): void {
    const { session, configuration } = ending.caller
    this.#runtime
      .track(this.#record(ending))
      .then((lines) => lines.forEach((line) => leaveNotice(configuration.storeHome, session, prefix + line)))
      .catch((error) => this.#runtime.warn('ending a call', error))
  }

  #tellOnce(exec: Execution, line: string | undefined): void {
    const session = exec.agent?.session
    if (!line || !session || this.#told.get(session) === line) return
    this.#told.set(session, line)
    this.stateOf(exec).lines.push(line)
  }
}
