/** Every question to DSH whose answer depends on its version or composition. Features are detected, not versions. */
import { tmpdir } from 'node:os'
import { resolve } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { inspect, realPath, repositoryTop } from '../../base/files.ts'
import { isWithin } from '../../base/paths.ts'
import { clipped } from '../../base/text.ts'
import type { Consent } from '../../calls/admit.ts'
import { noteText, userNote } from '../../calls/notes.ts'
import { type Sandbox, UNCONFINED } from '../../policy/sandbox.ts'
import { CHANNEL, ENDPOINT, type Reply } from '../../service/api.ts'
import type {
  DshAgent,
  Execution,
  FsTarget,
  HostSession,
  Job,
  Message,
  ModelChoice,
  ProxyCall,
  Services,
  SessionEvent,
  SessionLog,
  ToolResult,
} from './dsh.ts'
import { type ShellProcess, shellProcessAt } from './shell-process.ts'

const PACKAGE = 'dsh-safety-trash'
const LONGEST_SUMMARY = 120

async function askProxy<Input, Output>(call: ProxyCall<Input, Output>, payload: Input): Promise<Output> {
  const { result } = await call({ rpcId: crypto.randomUUID(), payload })
  if (!result.ok) throw new Error(result.error.message)
  return result.value
}

export class Adapter {
  readonly #ctx: Context
  /** Kept from creation, since a subagent may outlive the session between it and the root. */
  readonly #roots = new WeakMap<HostSession, HostSession>()
  readonly #temporary = ['/tmp', tmpdir()].map(realPath)
  readonly #stored = new Map<string, HostSession>()

  constructor(ctx: Context) {
    this.#ctx = ctx
    ctx.on('session/created', (session) => void this.rootOf(session))
  }

  /** A preset may bring its own copy of a service. */
  service<Name extends keyof Services>(name: Name, agent?: DshAgent): Services[Name] | undefined {
    const presets: Services['agentPresets'] | undefined = this.#ctx.get('agentPresets')
    return (agent && presets?.serviceFor(agent, name)) ?? this.#ctx.get(name)
  }

  /** The session that the user sees. An ordinary fork has a parent too, but is a root itself. */
  rootOf(session: HostSession): HostSession {
    const { origin, parentSession } = session.header
    if (origin !== 'subagent' || parentSession === undefined) return session
    const parent = this.#session(parentSession)
    const root =
      this.#roots.get(session) ??
      (parent ? this.rootOf(parent) : { id: parentSession, header: { ...session.header, origin: undefined } })
    this.#roots.set(session, root)
    return root
  }

  /** The session with this id, also if it is only being viewed and has no agent. */
  async findSession(id: string): Promise<HostSession | undefined> {
    if (!this.service('sessions')?.get(id) && !this.#stored.has(id)) {
      for (const listed of (await this.service('sessionPersistence')?.list()) ?? []) {
        const header = 'header' in listed ? listed.header : listed
        this.#stored.set(header.id, { id: header.id, header })
      }
    }
    return this.#session(id)
  }

  /** The whole log, also of a session that is only being viewed. */
  async logOf(id: string): Promise<SessionLog> {
    return (await this.service('sessionQuery')?.readSession(id)) ?? { events: [] }
  }

  /** The events that a fork took over. Where the host does not count them, they are those older than the fork. */
  async takenOverBy({ id, header }: HostSession): Promise<SessionEvent[]> {
    const { events, inheritedEventCount } = await this.logOf(id)
    return inheritedEventCount === undefined
      ? events.filter(({ time }) => time <= (header.createdAt ?? 0))
      : events.slice(0, inheritedEventCount)
  }

  /** Plan mode that was chosen during a turn is not in the log until the next step. */
  isAboutToPlan({ id }: HostSession): boolean {
    const agent = this.service('agents')?.get(id)
    return agent !== undefined && this.service('planMode', agent)?.get(agent).pending === true
  }

  /** As DSH's own picker does, for a session that has had no turn. */
  async setAgentPreset(agent: DshAgent, preset: string): Promise<void> {
    const chosen = await this.service('agentPresets')?.recompose(agent.ctx, preset)
    if (chosen) agent.session.append('agent-preset/selected', { agentPreset: chosen.id })
  }

  /** The model of the session's next request. Only newer hosts log a choice before it is used. */
  async modelOf(sessionId: string, events: SessionEvent[]): Promise<ModelChoice | undefined> {
    const proxy = this.service('sessionController') ? undefined : this.service('apiProxy')
    if (proxy) return (await askProxy(proxy.sessions.models, { sessionId })).current
    const { data } = events.findLast(({ type }) => type === 'model/selection' || type === 'request/header') ?? {}
    const { provider, model, reasoningEffort } =
      data?.header?.config ?? data ?? this.service('agentDefaultModel')?.currentSelection() ?? {}
    return provider && model ? { provider, model, ...(reasoningEffort ? { reasoningEffort } : {}) } : undefined
  }

  /** DSH makes each choice the default for new sessions too, so the user's default is put back. */
  async setModel({ session }: DshAgent, model: ModelChoice): Promise<void> {
    const request = { ...model, sessionId: session.id }
    const defaults = this.service('agentDefaultModel')
    const usual = defaults?.currentSelection()
    const controller = this.service('sessionController')
    const proxy = this.service('apiProxy')
    if (controller) await controller.selectModel(request)
    else if (proxy) await askProxy(proxy.sessions.selectModel, request)
    else throw new Error(`DSH offers no way to choose the model ${model.model}`)
    if (usual) await defaults?.saveSelection(usual)
  }

  #session(id: string): HostSession | undefined {
    return this.service('sessions')?.get(id) ?? this.#stored.get(id)
  }

  projectOf(session: HostSession | undefined): string {
    return session?.header.cwd ?? this.service('sandboxPolicy')?.resolve({}).workspaceRoot ?? process.cwd()
  }

  /** Cover follows a session that has moved out of its project. */
  workspaceOf(session: HostSession | undefined): string {
    const project = realPath(this.projectOf(session))
    const moved = session && this.service('sessions')?.get(session.id) && this.service('workingDirectory')?.get(session)
    if (!moved || !inspect(moved) || isWithin(project, realPath(moved))) return project
    return repositoryTop(realPath(moved)) ?? realPath(moved)
  }

  /** Whether the agent's commands and files are on another machine. */
  isRemote(agent: DshAgent | undefined): boolean {
    const fs = this.service('fs', agent)
    if (fs?.processPathFromHostPath) return fs.processPathFromHostPath(this.projectOf(agent?.session)) === undefined
    return Boolean(this.service('e2b', agent) ?? this.service('ssh', agent))
  }

  /** The session's standing sandbox. A host without a policy confines nothing. */
  sandboxOf(agent: DshAgent | undefined): Sandbox {
    const policy = this.service('sandboxPolicy')?.resolve({ session: agent?.session })
    if (!policy) return UNCONFINED
    // Windows shells are not given the additional roots.
    const additional = process.platform === 'win32' ? [] : (policy.additionalWritableRoots ?? [])
    return {
      mode: policy.mode,
      roots: [policy.workspaceRoot, ...additional].map(realPath),
      temporary: this.#temporary,
    }
  }

  /** A shell backend may ignore the policy. Then nothing stops its commands. */
  isShellConfined(agent: DshAgent | undefined): boolean {
    return this.service('shell', agent)?.sandboxMode !== undefined
  }

  /** The persistent shell tools have the same names as the one-shot ones, but no `workdir`. */
  isPersistentShell({ name, agent, arguments: args }: Execution): boolean {
    const properties = this.#ctx.tools.get(name, agent)?.parameters.properties
    // Later Code Mode hides the tool. Then the call tells: only the one-shot tools take a description.
    return properties ? !('workdir' in properties) : !Object.hasOwn(args ?? {}, 'description')
  }

  /** The process behind a call of a persistent shell, if it can be seen. */
  shellProcessOf(exec: Execution): ShellProcess | undefined {
    if (!exec.agent || !['bash', 'pwsh'].includes(exec.name) || !this.isPersistentShell(exec)) return undefined
    const [terminal] = this.service('terminals', exec.agent)?.list(exec.agent) ?? []
    return terminal?.pid ? shellProcessAt(terminal.pid) : undefined
  }

  /** Where a one-shot shell starts, and so also what a tool's relative path starts from. */
  startFolder(agent: DshAgent | undefined, workdir: string = ''): string {
    const session = agent?.session
    const moved = session && this.service('workingDirectory', agent)?.get(session)
    const fixed = this.service('sandboxPolicy')?.resolve({ session }).workspaceRoot ?? this.projectOf(session)
    // The host falls back to the project when the session's folder has vanished.
    const base = moved && inspect(moved) ? moved : fixed
    return realPath(workdir.startsWith('/') ? workdir : resolve(base, workdir))
  }

  pathOf(target: FsTarget, agent: DshAgent | undefined): string | undefined {
    return this.service('fs', agent)?.processPath(target)
  }

  /** Asks through DSH's approval. Under the policy "never" it would answer no in the user's name, so it is not tried. */
  async ask({ agent, name, callId, signal }: Execution, reason: string): Promise<Consent> {
    const approval = this.service('approval')
    if (!agent || !approval || (approval.overrideOf(agent.session) ?? approval.config.policy) === 'never') return 'nobody'
    const outcome = await approval.request({ agent, toolName: name, callId, reason, signal }).catch(() => 'unavailable')
    return outcome === 'allowed-once' ? 'yes' : outcome === 'rejected' ? 'no' : signal.aborted ? 'stopped' : 'nobody'
  }

  onJobEnd(listener: (job: Job) => void): void {
    this.#ctx.inject(['jobs'], ({ jobs }) => {
      if (jobs.events) jobs.events.subscribe({ owners: 'all' }, ({ type, job }) => type === 'settled' && listener(job))
      else jobs.onJobDone?.(listener)
    })
  }

  /** The job that carries on a call's command: one sent to the background, or on newer hosts one that timed out. */
  jobOf({ value }: ToolResult): string | undefined {
    const { kind, jobId } = (value ?? {}) as { kind?: unknown; jobId?: unknown }
    return (kind === 'background' || kind === 'promoted') && typeof jobId === 'string' ? jobId : undefined
  }

  /** Whether a command is known to have ended with the status 0. A persistent shell does not say. */
  hasSucceeded({ value }: ToolResult): boolean {
    return (value as { exitCode?: unknown } | undefined)?.exitCode === 0
  }

  /** Serves the browser through the host's checked transport, once there is one. */
  serve(answer: (payload: unknown, signal: AbortSignal) => Promise<Reply>): void {
    this.#ctx.inject(['connection'], ({ connection }) => {
      // On the hosts that have routes, channels are broken. The older ones have no login, so they serve this machine only.
      if (!connection.fetch) {
        connection.rpc.handle(
          `/${CHANNEL}`,
          async (_endpoint, payload, signal) => ({ ok: true, value: await answer(payload, signal) }),
          { authority: 'loopback' },
        )
        return
      }
      const fetch = async (request: Request): Promise<Response> => {
        const isJson = request.headers.get('content-type')?.toLowerCase().startsWith('application/json')
        const body = (isJson ? await request.json().catch(() => undefined) : undefined) as
          { rpcId?: unknown; payload?: unknown } | undefined
        if (typeof body?.rpcId !== 'string') return new Response('expected a client-request in JSON', { status: 400 })
        return Response.json({
          type: 'server-response',
          rpcId: body.rpcId,
          result: { ok: true, value: await answer(body.payload, request.signal) },
        })
      }
      connection.fetch.register({ path: `/api/${CHANNEL}/${ENDPOINT}`, methods: ['POST'], requestBody: 'buffered', fetch })
    })
  }

  /**
   * Context for the model. The chat shows only its summary, so a gap in the protection is said there too.
   * The form of `source` has to suit the version of the session's log, or that session no longer loads.
   */
  message(session: HostSession | undefined, lines: string[]): Message {
    const source: Message['source'] =
      (session?.header.version ?? 0) >= 4 ? { kind: `plugin:${PACKAGE}` } : { kind: 'plugin', plugin: PACKAGE }
    return {
      id: crypto.randomUUID(),
      role: 'user',
      content: [{ type: 'text', text: noteText(lines) }],
      source: { ...source, form: 'notice', summary: clipped(userNote(lines) ?? 'Trash note', LONGEST_SUMMARY) },
    }
  }
}
