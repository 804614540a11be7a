/** The product without a host: real bash under the real policy and engine, in a workspace and a home of their own. */
import { join } from 'node:path'
import { sentenceOf } from '../../src/base/errors.ts'
import { shortPath } from '../../src/base/paths.ts'
import { type Admission, admit, filesToKeep, type ReadCommand } from '../../src/calls/admit.ts'
import { begin } from '../../src/calls/begin.ts'
import { type AgentCaller, type Caller, limitsFor } from '../../src/calls/caller.ts'
import { prepare } from '../../src/calls/catch-up.ts'
import { end } from '../../src/calls/end.ts'
import { type Engine, Engines } from '../../src/calls/engine.ts'
import type { Keeping } from '../../src/calls/failing.ts'
import { endLines } from '../../src/calls/notes.ts'
import { remove } from '../../src/calls/remove.ts'
import { sweep } from '../../src/calls/sweep.ts'
import { readCommand, shellStartIn } from '../../src/command/read.ts'
import { policyOf } from '../../src/policy/policy.ts'
import { UNCONFINED } from '../../src/policy/sandbox.ts'
import { afterCall } from '../../src/retention/after-call.ts'
import { purge, type PurgeResult } from '../../src/retention/purge.ts'
import { tidy } from '../../src/retention/upkeep.ts'
import { type Verified, verify } from '../../src/retention/verify.ts'
import { SettingsLevels } from '../../src/settings/levels.ts'
import { NO_POLICY } from '../../src/settings/team-policy.ts'
import { type JournalLimits, usualLimits } from '../../src/snapshot/journal.ts'
import type { History } from '../../src/store/history.ts'
import { restore } from '../../src/undo/restore.ts'
import { idsAndPaths } from '../../src/undo/select-entries.ts'
import { type TakeBack, takeBack, type TakenBack } from '../../src/undo/take-back.ts'
import type { Row } from '../../src/views/list-text.ts'
import { list } from '../../src/views/list.ts'
import { log, type ShownStep } from '../../src/views/log.ts'
import { removalResult, type RemovalResult, restoreResult, type RestoreResult } from '../../src/views/results.ts'
import { POWERSHELL } from './policy.ts'
import { type Files, portable, scratch, writeFiles } from './scratch.ts'
import { type Output, runBash } from './shell.ts'

export const SESSION = 'session-21f83772-0000-4000-8000-000000000000'

/** The reader cannot see into this, so only the scans cover it. */
export const hidden = (command: string): string => `echo ${Buffer.from(command).toString('base64')} | base64 -d | bash`

export interface ProjectOptions {
  files?: Files
  config?: object
  /** To open an earlier project's folders again, as another process would. */
  root?: string
  /** The workspace, relative to `root`. */
  folder?: string
  /** To share the folders of a host. */
  home?: string
  workspace?: string
  session?: string
  /** More that the agent's sandbox allows. */
  writable?: string[]
  /** Turns the journal on, as in a long-lived host, but for a workspace of any size. */
  journal?: Partial<JournalLimits>
}

export interface Ended {
  step?: number
  /** What the model is told. */
  note: string
}

export interface OpenCall {
  end(options?: { runsOn?: boolean }): Ended
}

export class Project {
  readonly root: string
  readonly home: string
  readonly workspace: string
  readonly storeHome: string
  readonly engines: Engines
  readonly session: string
  /** The turn that calls belong to. */
  turn: { turn: string; message: string } | undefined
  readonly #writable: string[]
  readonly #levels: SettingsLevels

  constructor(options: ProjectOptions = {}) {
    const { files = {}, config = {}, root = scratch(), folder = 'project', session = SESSION } = options
    this.root = root
    this.#writable = options.writable ?? []
    this.session = session
    this.home = options.home ?? writeFiles(join(root, 'home'), {})
    this.workspace = writeFiles(options.workspace ?? join(root, folder), files)
    this.storeHome = join(this.home, '.dsh', 'safety-trash')
    this.engines = new Engines(
      this.storeHome,
      undefined,
      options.journal && { ...usualLimits(), fewestPaths: 0, ...options.journal },
    )
    this.#levels = new SettingsLevels(this.storeHome, config)
  }

  get engine(): Engine {
    return this.engines.at(this.workspace)
  }

  get history(): History {
    return this.engine.history
  }

  path(name: string): string {
    return join(this.workspace, name)
  }

  user(session: string = this.session): Caller {
    const { settings, problems } = this.#levels.resolve({})
    return {
      configuration: { workspace: this.workspace, storeHome: this.storeHome, settings, team: NO_POLICY, problems },
      session,
      sandbox: UNCONFINED,
    }
  }

  /** Its sandbox allows all of `root`. */
  agent(tool: string, label: string, session?: string): AgentCaller {
    const user = this.user(session)
    const origin = { tool, label, session: user.session, call: crypto.randomUUID(), ...this.turn }
    return {
      ...user,
      sandbox: { mode: 'workspace-write', roots: [this.root, this.workspace, ...this.#writable], temporary: [] },
      origin,
    }
  }

  /** What a host does at the start of a turn. */
  prepare(): void {
    prepare(this.engines, { caller: this.user() })
    while (this.engine.hasFilesToCopy) this.upkeep()
  }

  beginTurn(message: string): void {
    this.turn = { turn: String(Number(this.turn?.turn ?? 0) + 1), message }
    this.prepare()
  }

  /** What the product decides for a host that moves files, and whose user says yes. @throws on a refusal. */
  async plan(command: string): Promise<Keeping & Pick<Admission, 'decision'>> {
    const read = async (): Promise<ReadCommand> => ({
      shell: 'bash',
      reading: await readCommand(command, 'bash', shellStartIn(this.workspace, { HOME: this.home }), POWERSHELL),
    })
    const host = { ...this.agent('', ''), canMove: true, user: 'asked-by-host' } as const
    const admission = await admit({ kind: 'command', command, read }, host)
    if (admission.kind === 'refuse') throw new Error(admission.reason)
    if (admission.trouble) throw new Error(admission.trouble)
    return { ...admission.keeping, decision: admission.decision }
  }

  /** Begins a call for `command`, which is not run. */
  async start(command: string, session?: string): Promise<OpenCall> {
    return this.#begin(this.agent('bash', command, session), await this.plan(command))
  }

  bash(command: string): Promise<Output> {
    return runBash(command, this.workspace, this.home)
  }

  async run(command: string, session?: string): Promise<Output & Ended> {
    const call = await this.start(command, session)
    const output = await this.bash(command)
    return { ...output, ...call.end() }
  }

  /** As a file tool does it. */
  write(name: string, content: string, session?: string): Ended {
    const caller = this.agent('write', `write ${name}`, session)
    const call = this.#begin(caller, { write: filesToKeep([this.path(name)], policyOf(caller.configuration, caller.sandbox)) })
    writeFiles(this.workspace, { [name]: content })
    return call.end()
  }

  /** What a host's thread does between calls. */
  upkeep(): void {
    const { engine } = this
    afterCall(engine, limitsFor(engine.history, this.user()).budget).forEach(() => {})
  }

  /** What it does when it has the time. */
  sweep(): void {
    sweep(this.engine).forEach(() => {})
  }

  list(query?: string): Row[] {
    return list(this.engines, { caller: this.user(), query, limit: Infinity, base: this.workspace }).rows
  }

  /** One line for each entry, of one step or of all, in the order of the alphabet. */
  entries(step?: number): string[] {
    const rows = this.list().filter((row) => step === undefined || row.step === step)
    return rows
      .map(({ state, reason, path, name }) => `${state === 'kept' ? reason : state} ${portable(path ?? name!)}`)
      .toSorted()
  }

  log(): ShownStep[] {
    return log(this.engines, { caller: this.user(), limit: Infinity })
  }

  /** One line for each step, oldest first. */
  steps(): string[] {
    const textOf = ({ actor, changes }: ShownStep): string =>
      `${actor}: ${changes.map(({ change, path }) => `${change} ${portable(shortPath(this.workspace, path))}`).join(', ')}`
    return this.log().toReversed().map(textOf)
  }

  remove(...paths: string[]): RemovalResult[] {
    const caller = this.agent('safety_remove', `safety_remove ${paths.join(' ')}`)
    return remove(this.engines, { caller, paths, base: this.workspace }).removals.map(removalResult)
  }

  restore(wanted: string[], { replace = false }: { replace?: boolean } = {}): RestoreResult[] {
    const restored = restore(this.engines, { caller: this.user(), base: this.workspace, replace, ...idsAndPaths(wanted) })
    const results = restored.map((each) => restoreResult(each, this.workspace))
    return JSON.parse(JSON.stringify(results), (_, value) => (typeof value === 'string' ? portable(value) : value))
  }

  purge(...wanted: string[]): PurgeResult & { errors: string[] } {
    const result = purge(this.engines, {
      caller: this.user(),
      base: this.workspace,
      folder: this.workspace,
      ...idsAndPaths(wanted),
    })
    return {
      ...result,
      errors: [...result.misses, ...result.results].flatMap(({ failure }) => (failure ? sentenceOf(failure) : [])),
    }
  }

  undo(step?: number, options: Partial<TakeBack> = {}): TakenBack {
    return takeBack(this.engines, { caller: this.user(), target: { kind: 'undo', step }, ...options })
  }

  rewind(step: number, { everything, ...options }: Partial<TakeBack> & { everything?: boolean } = {}): TakenBack {
    return takeBack(this.engines, {
      caller: this.user(),
      target: { kind: everything ? 'everything' : 'rewind', step },
      ...options,
    })
  }

  /** Back to before the first step, whoever made it. */
  rewindAll(): void {
    const first = this.log().at(-1)
    if (first) this.rewind(first.id, { everything: true })
  }

  /** Another workspace of the same user. */
  beside(folder: string, files: Files = {}): Project {
    return new Project({ root: this.root, folder, files, session: `session of ${folder}` })
  }

  /** Writes the plugin preset, which holds for all workspaces. */
  preset(settings: object): void {
    writeFiles(this.storeHome, { 'settings/preset.json': JSON.stringify(settings) })
  }

  tidy(): void {
    tidy(this.engines, { caller: this.user() })
  }

  verify(): Verified {
    return verify(this.engines, { caller: this.user() })
  }

  close(): void {
    this.engines.close()
  }

  #begin(caller: AgentCaller, { move, copy, write, scan, facts }: Keeping): OpenCall {
    if (!(move ?? write)) return { end: () => ({ note: '' }) }
    const id = crypto.randomUUID()
    const { trouble } = begin(this.engines, { caller, id, move, copy, write, scan, facts })
    return {
      end: ({ runsOn } = {}) => {
        const ended = end(this.engines, { caller, id, runsOn, isRoutine: scan?.isRoutine, needsStep: true })
        return { step: ended.step, note: portable([trouble ?? [], endLines(ended, this.workspace, 'tools')].flat().join('\n')) }
      },
    }
  }
}
