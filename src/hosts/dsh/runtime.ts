/** What the plugin's parts share for as long as it is loaded. */
import type { Context, Logger } from '@deepseek-ai/cordis'
import { logFailure } from '../../base/debug-log.ts'
import { causeOf, TrashError } from '../../base/errors.ts'
import type { AgentCaller, Caller } from '../../calls/caller.ts'
import { PwshParser } from '../../command/pwsh/parser.ts'
import { DEFAULT_PWSH, type PowerShell } from '../../command/read.ts'
import type { Subject } from '../../policy/review/review.ts'
import type { Sandbox } from '../../policy/sandbox.ts'
import type { CommandOutput, TurnStart } from '../../service/api.ts'
import type { WebHost } from '../../service/host.ts'
import { Questions } from '../../service/questions.ts'
import { Reviews } from '../../service/reviews.ts'
import { Service } from '../../service/service.ts'
import type { Origin } from '../../store/model.ts'
import { Adapter } from './adapter.ts'
import { carryOver } from './carry-over.ts'
import { Conversations } from './conversations.ts'
import type { DshAgent, Execution, HostSession } from './dsh.ts'

/** For calls that come from no session, such as another plugin's. */
const NO_SESSION = 'no-session'

export class Runtime implements WebHost {
  readonly adapter: Adapter
  readonly service: Service
  readonly reviews: Reviews
  readonly questions: Questions
  readonly conversations: Conversations
  readonly #answers = new Map<string, CommandOutput>()
  readonly #logger: Logger
  readonly #parser = new PwshParser()
  readonly #opened = new Map<string, Promise<unknown>>()
  readonly #running = new Set<Promise<unknown>>()
  readonly #closing = new AbortController()

  /** @throws TrashError if `config` is invalid. */
  constructor(ctx: Context, home: string, config: unknown) {
    this.#logger = ctx.logger('safety-trash')
    this.service = new Service(home, config, (what, error) => this.warn(what, error))
    this.adapter = new Adapter(ctx)
    this.conversations = new Conversations(ctx, this.adapter, home, () => this.service.revisions.announce())
    this.reviews = new Reviews(this.service.revisions)
    this.questions = new Questions(this.service.revisions)
    ctx.effect(() => () => this.#close())
  }

  /** Aborted when the plugin is unloaded. */
  get signal(): AbortSignal {
    return this.#closing.signal
  }

  /** The user, in the root session that `session` belongs to. */
  userOf(session: HostSession | undefined): Promise<Caller> {
    const root = session && this.adapter.rootOf(session)
    return this.service.callerFor(this.adapter.workspaceOf(root), root?.id ?? NO_SESSION)
  }

  async userIn(id: string): Promise<Caller> {
    const session = await this.adapter.findSession(id)
    if (!session) throw new TrashError('unknown-session')
    return { ...(await this.userOf(session)), inherited: await this.conversations.inheritedBy(this.adapter.rootOf(session)) }
  }

  /** The agent that makes a call. */
  async agentOf(exec: Execution): Promise<AgentCaller> {
    const session = exec.agent?.session
    const user = await this.userOf(session)
    const turn = session && (await this.conversations.turnOf(session))
    return {
      ...user,
      sandbox: this.adapter.sandboxOf(exec.agent),
      origin: { ...originOf(exec), session: user.session, agent: 'dsh', ...turn },
    }
  }

  /** Resolves once what a crash left in the caller's workspace has been put right. A failure shows again at the next call. */
  opened(caller: Caller): Promise<unknown> {
    const { workspace } = caller.configuration
    const opened =
      this.#opened.get(workspace) ??
      this.service.ask('open', { caller }).catch((error) => this.warn('opening the history', error))
    this.#opened.set(workspace, opened)
    return opened
  }

  /** Returns the paths that the user keeps. @throws TrashError if the deletion must not go ahead. */
  review(exec: Execution, subject: Subject, caller: AgentCaller): Promise<string[]> {
    const signal = AbortSignal.any([exec.signal, this.signal])
    return this.reviews.hold(subject, caller, {
      label: caller.origin.label,
      signal,
      askElsewhere: (summary) => this.adapter.ask(exec, summary),
    })
  }

  running(): string[] {
    return this.conversations.running
  }

  stop(session: string): void {
    this.conversations.stop(session)
  }

  turnStart(session: string, turn: string): Promise<TurnStart> {
    return this.conversations.turnStart(session, turn)
  }

  async carryOver(session: string, parent: string): Promise<void> {
    const agent = this.adapter.service('agents')?.get(session)
    if (!agent) throw new TrashError('unknown-session')
    try {
      const old = await this.adapter.findSession(parent)
      if (!old || parent === session) throw new TrashError('unknown-session')
      await carryOver(agent, old, this.adapter)
      await this.conversations.noteParent(agent.session, parent)
    } catch (error) {
      // The browser does not open it, but the user can still find it.
      agent.session.append('sandbox/mode', { mode: 'read-only' })
      throw error
    }
  }

  /** DSH shows no answer to a command in a session that has had no turn, so the browser has to. */
  noteAnswer(session: string, text: string): void {
    this.#answers.set(session, { text, time: Date.now() })
    this.service.revisions.announce()
  }

  answerIn(session: string): CommandOutput | undefined {
    return this.#answers.get(session)
  }

  isRemote(session: string): boolean {
    return this.adapter.isRemote(this.adapter.service('agents')?.get(session))
  }

  sandboxOf(session: string | undefined): Sandbox {
    return this.adapter.sandboxOf(session === undefined ? undefined : this.adapter.service('agents')?.get(session))
  }

  folders(): string[] {
    return (this.adapter.service('workspaceRegistry')?.list() ?? []).map(({ path }) => path)
  }

  /** The PowerShell that DSH itself runs commands in. */
  powerShell(agent?: DshAgent): PowerShell {
    return { parser: this.#parser, executable: this.adapter.service('shell', agent)?.pwshPath ?? DEFAULT_PWSH }
  }

  /** Makes unloading wait for `work`. */
  track<T>(work: Promise<T>): Promise<T> {
    const ended = work.catch(() => undefined).finally(() => this.#running.delete(ended))
    this.#running.add(ended)
    return work
  }

  /** Runs `work` off any call's path. Its failure is only logged, and unloading does not wait for it. */
  inBackground(what: string, work: () => Promise<unknown>): void {
    if (!this.signal.aborted) work().catch((error) => this.signal.aborted || this.warn(what, error))
  }

  warn(what: string, error: unknown): void {
    logFailure(what, error)
    this.#logger.warn('%s failed: %s', what, causeOf(error))
  }

  async #close(): Promise<void> {
    this.#closing.abort()
    while (this.#running.size > 0) await Promise.all(this.#running)
    this.#parser.close()
    await this.service.close()
  }
}

/** The arguments that tell a person which call this was, best first. File contents and MCP arguments are not among them. */
const TELLING = ['file_path', 'path', 'paths', 'command', 'text', 'description', 'step']

function originOf({ name, arguments: args, callId, rootCallId }: Execution): Origin {
  const values = name.startsWith('mcp__') ? [] : TELLING.map((key) => (args as Record<string, unknown> | undefined)?.[key])
  const telling = values.find((value) => typeof value === 'string' || typeof value === 'number' || Array.isArray(value)) ?? ''
  const detail = Array.isArray(telling) ? telling.slice(0, 50).join(' ') : String(telling)
  const isShell = name === 'bash' || name === 'pwsh'
  return { tool: name, label: isShell ? detail : `${name} ${detail}`.trim(), call: rootCallId ?? callId }
}
