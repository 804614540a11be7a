/** The plugin without DSH: real bash under the real plan, store and net, in a workspace and a home of their own. */
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { shellStartIn } from '../../src/circumstances.ts'
import { readBash } from '../../src/command/bash/reader.ts'
import { TrashError } from '../../src/base/errors.ts'
import { MOST_FILES, Nets } from '../../src/net/nets.ts'
import { decide, type Plan } from '../../src/policy/decide.ts'
import { Protection } from '../../src/protection.ts'
import { SettingsLevels } from '../../src/settings/levels.ts'
import { NO_POLICY } from '../../src/settings/team-policy.ts'
import type { Entry } from '../../src/store/journal.ts'
import { Store } from '../../src/store/store.ts'
import { stepsOf, UNDO_TOOL, type Undoing, undoLastStep } from '../../src/store/undo.ts'
import { SessionTrash } from '../../src/trash.ts'
import { type Files, scratch, writeFiles } from './scratch.ts'

export interface Output {
  stdout: string
  stderr: string
  status: number | null
}

export async function runBash(command: string, cwd: string, home: string): Promise<Output> {
  const child = spawn('bash', ['-c', command], {
    cwd,
    env: { PATH: process.env.PATH, HOME: home, LC_ALL: 'C.UTF-8' },
    stdio: ['ignore', 'pipe', 'pipe'],
  })
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  return { stdout, stderr, status }
}

export interface RigOptions {
  files?: Files
  config?: object
  /** To open an earlier rig's folders again. */
  root?: string
  mostFiles?: number
}

export class Rig {
  readonly root: string
  readonly home: string
  readonly workspace: string
  readonly store: Store
  readonly nets: Nets
  readonly #levels: SettingsLevels

  constructor({ files = {}, config = {}, root = scratch(), mostFiles = MOST_FILES }: RigOptions = {}) {
    this.root = root
    this.home = writeFiles(join(root, 'home'), {})
    this.workspace = writeFiles(join(root, 'project'), files)
    this.store = new Store(join(this.home, '.dsh', 'safety-trash'))
    this.#levels = new SettingsLevels(this.store.home, config)
    this.nets = new Nets(this.store, { home: this.home, mostFiles, isAsToolLeft: () => false, onChange: () => {} })
  }

  trash(session: string = 'one'): SessionTrash {
    return new SessionTrash(this.store, this.#levels, this.workspace, session, NO_POLICY)
  }

  /** The plan under a sandbox that allows all of `root`. @throws TrashError on a refusal. */
  async plan(command: string): Promise<Plan> {
    const reading = readBash(command, shellStartIn(this.workspace, { HOME: this.home }))
    const decision = await decide(reading, this.trash().policy({ mode: 'workspace-write', roots: [this.root], temporary: [] }))
    if (decision.kind === 'refuse') throw new TrashError(decision.reason)
    return decision
  }

  /** Keeps for `command`, which is not run. */
  async start(command: string, session?: string): Promise<Protection> {
    const protection = new Protection(this.trash(session), this.nets, {
      tool: 'bash',
      label: command,
      callId: crypto.randomUUID(),
    })
    await protection.keep(await this.plan(command)).catch((error) => protection.settle().then(() => Promise.reject(error)))
    return protection
  }

  bash(command: string): Promise<Output> {
    return runBash(command, this.workspace, this.home)
  }

  async run(command: string, session?: string): Promise<Output & { entries: Entry[]; protection: Protection }> {
    const protection = await this.start(command, session)
    const output = await this.bash(command)
    return { ...output, entries: await protection.settle(), protection }
  }

  undo([entry]: Entry[]): Promise<Undoing> {
    const { journal, callId } = entry!.call
    const steps = stepsOf([...journal.calls.values()].filter((call) => call.callId === callId))
    return undoLastStep(steps, this.trash(journal.session).keeper({ tool: UNDO_TOOL, label: '', callId }))
  }
}
