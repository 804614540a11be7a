/** Whole calls through the real Claude Code, Codex and DSH, from the model's side, each beside a copy without us. */
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Account, bareAccount, newAccount, ROOT } from '../harness/account.ts'
import { cpuTimeOf, pluginProcesses, putAgentsOnPath } from '../harness/agent-plugin.ts'
import type { Agent } from '../harness/agent-protocols.ts'
import { startTurn } from '../harness/agent-turn.ts'
import { cliFor } from '../harness/cli.ts'
import { startHeadless } from '../harness/host.ts'
import { writeFiles } from '../harness/scratch.ts'
import { inTurns, report, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'

const ROUNDS = Number(process.env.ROUNDS ?? 15)
const HOSTS = (process.env.HOSTS ?? 'claude,codex,dsh').split(',') as (Agent | 'dsh')[]
const THINKING_MS = 1000
/** The side without us does the same at any size, and two trees of half a million files would not stay in the page cache. */
const LARGEST_COPY = 80_000

/** The reader cannot tell what a program writes, so only a scan or the journal can. */
const FILES = { 'change.sh': 'awk "BEGIN { print rand(), $$ > (\\"changed\\" \\".txt\\") }"\n', 'edited.txt': 'edit 0\n' }

interface Side {
  shell(command: string): Promise<unknown>
  /** Absent for DSH, which has a benchmark of its own for that. */
  edit?(): Promise<unknown>
  stop(): Promise<void>
}

async function start(host: Agent | 'dsh', account: Account, workspace: string): Promise<Side> {
  writeFiles(workspace, FILES)
  if (host === 'dsh') {
    const { model, kill } = await startHeadless({ account, workspace })
    return { shell: (command) => model.bash(command), stop: kill }
  }
  const env = { NODE_OPTIONS: undefined, NODE_COMPILE_CACHE: undefined }
  const turn = await startTurn({ after: () => {} }, { agent: host, account, workspace }, { env })
  const file = join(workspace, 'edited.txt')
  if (host === 'claude') await turn.call(['Read', { file_path: file }])
  let count = 0
  const edit = async (): Promise<void> => {
    const old = `edit ${count}`
    const now = `edit ${++count}`
    await turn.call(
      host === 'claude'
        ? ['Edit', { file_path: file, old_string: old, new_string: now }]
        : ['apply_patch', `*** Begin Patch\n*** Update File: edited.txt\n@@\n-${old}\n+${now}\n*** End Patch`],
    )
    if (readFileSync(file, 'utf8') !== `${now}\n`) throw new Error('The edit failed.')
  }
  return { shell: turn.bash, edit, stop: turn.end }
}

function accountFor(host: Agent | 'dsh', workspace: string): Account {
  if (host === 'dsh') return newAccount()
  const account = bareAccount()
  putAgentsOnPath(account)
  cliFor(account, workspace)(['setup', host])
  return account
}

const megabytesOf = (pid: number, field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024

async function inHost(host: Agent | 'dsh', size: string, workspace: string, copy: string, status: number): Promise<Account> {
  const account = accountFor(host, workspace)
  const plain = await start(host, bareAccount(), copy)
  const guarded = await start(host, account, workspace)
  // The first command waits for the first copy.
  for (let warmUp = 0; warmUp < 3; warmUp++) for (const side of [plain, guarded]) await side.shell('sh change.sh')
  execFileSync('sync')
  await sleep(5 * THINKING_MS)
  const compare = (work: (side: Side) => unknown): Promise<Record<'plain' | 'guarded', number>> => {
    const run = (side: Side) => (): Promise<number> => sleep(THINKING_MS).then(() => timed(() => work(side)))
    return inTurns(ROUNDS, { plain: run(plain), guarded: run(guarded) })
  }
  const server = pluginProcesses(account).find(({ isServer }) => isServer)?.pid
  const before = { cpu: server ? cpuTimeOf(server) : 0, time: performance.now() }
  const script = await compare((side) => side.shell('sh change.sh'))
  report(`${host}, ${size}: a script that changes one file`, script.guarded, 'ms', { name: 'without us', value: script.plain })
  report(`${host}, ${size}: added to it`, script.guarded - script.plain, 'ms', { name: 'git status', value: status })
  if (server) {
    for (const [what, work] of Object.entries({
      ls: (side: Side) => side.shell('ls'),
      'an edit': (side: Side) => side.edit?.(),
    })) {
      const times = await compare(work)
      report(`${host}, ${size}: ${what}`, times.guarded, 'ms', { name: 'without us', value: times.plain })
    }
    // Half of the time went to the other side.
    const share = (cpuTimeOf(server) - before.cpu) / ((performance.now() - before.time) / 2)
    report(`${host}, ${size}: the session's process, at a call each second`, share * 100, '% of a core')
    report(`${host}, ${size}: its memory`, megabytesOf(server, 'VmRSS'), 'MB', {
      name: 'at its peak',
      value: megabytesOf(server, 'VmHWM'),
    })
  }
  await Promise.all([plain.stop(), guarded.stop()])
  return account
}

async function fromTerminal({ home }: Account, size: string, workspace: string): Promise<void> {
  const options = { cwd: workspace, env: { HOME: home, PATH: process.env.PATH } }
  const cli =
    (...args: string[]) =>
    (): Promise<number> =>
      timed(() => execFileSync(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), ...args], options))
  const times = await inTurns(7, {
    start: cli('--version'),
    log: cli('log'),
    undo: cli('undo', '--yes'),
    status: () => timed(() => git(workspace, 'status')),
  })
  for (const command of ['log', 'undo'] as const) {
    report(`${size}: ${command}, beyond process start`, times[command] - times.start, 'ms', {
      name: 'git status',
      value: times.status,
    })
  }
}

export async function agentsAt(count: number): Promise<void> {
  const { workspace } = repositoryOf(count)
  const copy = repositoryOf(count > LARGEST_COPY ? LARGEST_COPY / 10 : count).workspace
  const size = `${count.toLocaleString('en')} files`
  const { status } = await inTurns(9, { status: () => timed(() => git(workspace, 'status')) })
  for (const host of HOSTS) {
    const account = await inHost(host, size, workspace, copy, status)
    if (host === 'claude') await fromTerminal(account, size, workspace)
  }
}
