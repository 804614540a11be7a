/** Runs a call between its beginning and its end in the history, and keeps what the model is to be told of it. */
import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { causeOf, failureOf, hasCode } from '../../base/errors.ts'
import { realPlace } from '../../base/files.ts'
import { newToken } from '../../base/owner.ts'
import type { Beginning, Begun } from '../../calls/begin.ts'
import type { AgentCaller } from '../../calls/caller.ts'
import type { Ended, Ending } from '../../calls/end.ts'
import { type Keeping, uncovered } from '../../calls/failing.ts'
import { endLines, FROM_BACKGROUND, notRecordedLine, refusalText } from '../../calls/notes.ts'
import { filesToKeep } from '../../policy/file-tools.ts'
import { policyOf } from '../../policy/policy.ts'
import { leaveNotice } from '../../store/notices.ts'
import type { Admitted } from './admission.ts'
import type { Execution, FsTarget, HostSession, ToolResult } from './dsh.ts'
import { Jobs } from './jobs.ts'
import { REMOTE } from './prompt.ts'
import type { Runtime } from './runtime.ts'

const STOP_MS = 2000

type Covered = Extract<Admitted, { kind: 'run' }>

type End = Ending & Pick<Keeping, 'spared'>

export class Calls {
  readonly #runtime: Runtime
  readonly #jobs: Jobs
  /** The calls that have a lease. */
  readonly #open = new Map<Execution, { id: string; caller: AgentCaller }>()
  readonly #running = new Set<Execution>()
  readonly #withBackup = new WeakSet<Execution>()
  readonly #lines = new WeakMap<Execution, string[]>()
  /** A lasting trouble is told to each session once. */
  readonly #told = new WeakMap<HostSession, string>()

  constructor(ctx: Context, runtime: Runtime) {
    this.#runtime = runtime
    this.#jobs = new Jobs(ctx, runtime)
  }

  run(exec: Execution, admitted: Admitted, next: () => Promise<ToolResult>): Promise<ToolResult> {
    if (admitted.kind === 'pass' && admitted.isRemote) this.#tellOnce(exec, REMOTE)
    const isCovered = admitted.kind === 'run' && (admitted.scan || admitted.move.length + admitted.copy.length > 0)
    const running = this.#run(exec, isCovered ? admitted : undefined, next)
    return isCovered ? this.#runtime.track(running) : running
  }

  linesFor(exec: Execution): string[] {
    return this.#lines.get(exec) ?? []
  }

  /** A file tool names each file as it comes to it. @throws if the file must not be written. */
  async willWrite(exec: Execution, target: FsTarget): Promise<void> {
    const { adapter } = this.#runtime
    const named = this.#running.has(exec) && !adapter.isRemote(exec.agent) ? adapter.pathOf(target, exec.agent) : undefined
    if (named === undefined) return
    const path = realPlace(named)
    try {
      const caller = await this.#runtime.agentOf(exec).catch((error) => void uncovered({ write: [path] }, error))
      if (!caller || caller.configuration.settings.bypass) return
      const write = filesToKeep([path], policyOf(caller.configuration, caller.sandbox))
      if (write.length > 0) await this.#begin(exec, { caller, write })
    } catch (error) {
      throw new Error(refusalText(causeOf(error)), { cause: error })
    }
  }

  async afterApproval(session: HostSession, callId: string | undefined): Promise<void> {
    const [, lease] = [...this.#open].find(([exec]) => exec.callId === callId && exec.agent?.session === session) ?? []
    if (lease) await this.#runtime.service.ask('scanAfterWait', lease).catch((error) => this.#runtime.warn('catching up', error))
  }

  async #run(exec: Execution, plan: Covered | undefined, next: () => Promise<ToolResult>): Promise<ToolResult> {
    let result: ToolResult | undefined
    this.#running.add(exec)
    try {
      if (plan) {
        const { caller, move, copy, scan, spared } = plan
        const begun = this.#begin(exec, { caller, move, copy, scan, spared })
        await unlessAborted(begun, exec.signal).catch((error) =>
          Promise.reject(new Error(refusalText(causeOf(error)), { cause: error })),
        )
      }
      return (result = await next())
    } finally {
      this.#running.delete(exec)
      await this.#close(exec, plan, result)
    }
  }

  async #begin(exec: Execution, request: Omit<Beginning, 'id'>): Promise<void> {
    const lease = this.#open.get(exec) ?? { id: newToken(), caller: request.caller }
    this.#open.set(exec, lease)
    const { trouble, hasBackup } = await this.#runtime.service
      .ask('begin', { ...request, id: lease.id })
      .catch((error): Begun | Promise<Begun> =>
        hasCode(error, 'cannot-keep', 'cover-too-narrow') ? Promise.reject(error) : { trouble: uncovered(request, error) },
      )
    if (hasBackup) this.#withBackup.add(exec)
    if (trouble) this.#tellOnce(exec, trouble)
  }

  /** Ends the call's lease, if it has one. */
  async #close(exec: Execution, plan: Covered | undefined, result: ToolResult | undefined): Promise<void> {
    const { adapter } = this.#runtime
    const lease = this.#open.get(exec)
    if (!lease) return
    this.#open.delete(exec)
    // The thread answers in order, so whatever comes next finds this call ended.
    if (!plan && !this.#withBackup.has(exec)) return this.#endUnawaited(lease, '')
    const job = result && adapter.jobOf(result)
    const mayRunOn = plan?.scan !== undefined && result?.isError === false
    const runsOn = mayRunOn && (job !== undefined || plan.scan!.runsOn || adapter.shellProcessOf(exec)?.isBusy === true)
    const ending = { ...lease, spared: plan?.spared, isRoutine: plan?.scan?.isRoutine }
    const ended = this.#runtime
      .track(this.#end({ ...ending, runsOn }))
      .then((lines) => this.#lines.set(exec, [...this.linesFor(exec), ...lines]))
    // A call that was stopped during a first scan does not wait for the scan.
    await (exec.signal.aborted ? Promise.race([ended, sleep(STOP_MS)]) : ended)
    if (runsOn) this.#jobs.add(job ?? exec.agent?.session, () => this.#endUnawaited(ending, FROM_BACKGROUND))
  }

  /** It never throws: the command has run, and its result must get through. A new thread finds the lease, so one that died costs nothing. */
  async #end({ spared = [], ...ending }: End): Promise<string[]> {
    const { service } = this.#runtime
    const { caller } = ending
    const end = (): Promise<Ended> => service.ask('end', { ...ending, needsStep: spared.length > 0 })
    try {
      const whole = await end().catch(end)
      const { ended, lines } =
        spared.length > 0 ? await service.ask('putBackSpared', { caller, ended: whole, spared }) : { ended: whole, lines: [] }
      return [...endLines(ended, caller.configuration.workspace, 'tools'), ...lines]
    } catch (error) {
      return [notRecordedLine(failureOf(error))]
    }
  }

  /** Its lines reach the model with its next step. */
  #endUnawaited(ending: End, start: string): void {
    const { session, configuration } = ending.caller
    const tell = (lines: string[]): void => lines.forEach((line) => leaveNotice(configuration.storeHome, session, start + line))
    this.#runtime
      .track(this.#end(ending))
      .then(tell)
      .catch((error) => this.#runtime.warn('ending a call', error))
  }

  #tellOnce(exec: Execution, line: string): void {
    const session = exec.agent?.session
    if (!session || this.#told.get(session) === line) return
    this.#told.set(session, line)
    this.#lines.set(exec, [line])
  }
}

/** The first scan of a large workspace must not keep the user from stopping the call. The tool then sees the abort too. */
function unlessAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve()
    if (signal.aborted) stop()
    signal.addEventListener('abort', stop, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop))
  })
}
