/** Whole calls through the real Claude Code, Codex, opencode and DSH, from the model's side, each beside a copy without us. */
import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Account, bareAccount, newAccount, ROOT } from '../harness/account.ts'
import { cpuTimeOf, pluginProcesses, putAgentsOnPath } from '../harness/agent-plugin.ts'
import type { Agent, Tool } from '../harness/agent-protocols.ts'
import { startTurn } from '../harness/agent-turn.ts'
import { cliFor } from '../harness/cli.ts'
import { startHeadless } from '../harness/host.ts'
import { scratch, writeFiles } from '../harness/scratch.ts'
import { inTurns, report, timeBareNode, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'

const ROUNDS = Number(process.env.ROUNDS ?? 15)
const HOSTS = (process.env.HOSTS ?? 'claude,codex,opencode,dsh').split(',') as (Agent | 'dsh')[]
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

async function start(host: Agent | 'dsh', account: Account, workspace: string, variables: object = {}): Promise<Side> {
  writeFiles(workspace, FILES)
  if (host === 'dsh') {
    const { model, kill } = await startHeadless({ account, workspace, env: { ...variables } })
    return { shell: (command) => model.bash(command), stop: kill }
  }
  const env = { NODE_OPTIONS: undefined, NODE_COMPILE_CACHE: undefined, ...variables }
  const turn = await startTurn({ after: () => {} }, { agent: host, account, workspace }, { env })
  const file = join(workspace, 'edited.txt')
  if (host === 'claude') await turn.call(['Read', { file_path: file }])
  let count = 0
  const edit = async (): Promise<void> => {
    const old = `edit ${count}`
    const now = `edit ${++count}`
    const edits: Partial<Record<Agent, Tool>> = {
      claude: ['Edit', { file_path: file, old_string: old, new_string: now }],
      opencode: ['edit', { filePath: file, oldString: old, newString: now }],
    }
    await turn.call(
      edits[host] ?? ['apply_patch', `*** Begin Patch\n*** Update File: edited.txt\n@@\n-${old}\n+${now}\n*** End Patch`],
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

type Work = (side: Side) => unknown

const script: Work = (side) => side.shell('sh change.sh')

function compare(plain: Side, guarded: Side, work: Work): Promise<Record<'plain' | 'guarded', number>> {
  const run = (side: Side) => (): Promise<number> => sleep(THINKING_MS).then(() => timed(() => work(side)))
  return inTurns(ROUNDS, { plain: run(plain), guarded: run(guarded) })
}

/** The first command waits for the first copy. */
async function warmedUp(side: Side): Promise<Side> {
  for (let round = 0; round < 3; round++) await script(side)
  execFileSync('sync')
  await sleep(3 * THINKING_MS)
  return side
}

async function inHost(host: Agent | 'dsh', size: string, workspace: string, copy: string): Promise<Account> {
  const account = accountFor(host, workspace)
  const plain = await warmedUp(await start(host, bareAccount(), copy))
  const guarded = await warmedUp(await start(host, account, workspace))
  const server = pluginProcesses(account).find(({ isServer }) => isServer)?.pid
  const before = { cpu: server ? cpuTimeOf(server) : 0, time: performance.now() }
  const others: Record<string, Work> = { ls: (side) => side.shell('ls'), 'an edit': (side) => side.edit?.() }
  for (const [what, work] of Object.entries({ 'a script that changes one file': script, ...(server && others) })) {
    const times = await compare(plain, guarded, work)
    report(`${host}, ${size}: ${what}`, times.guarded, 'ms', { name: 'without us', value: times.plain })
  }
  if (server) {
    // Half of the time went to the other side.
    const share = (cpuTimeOf(server) - before.cpu) / ((performance.now() - before.time) / 2)
    report(`${host}, ${size}: the session's process, at a call each second`, share * 100, '% of a core')
    report(`${host}, ${size}: its memory`, megabytesOf(server, 'VmRSS'), 'MB')
    report(`${host}, ${size}: its memory at the peak of the first copy`, megabytesOf(server, 'VmHWM'), 'MB')
  }
  await guarded.stop()

  const scanning = await warmedUp(await start(host, account, workspace, { SAFETY_TRASH_JOURNAL: 'off' }))
  const times = await compare(plain, scanning, script)
  const { status } = await inTurns(5, { status: () => timed(() => git(workspace, 'status')) })
  report(`${host}, ${size}: added to the script with no journal`, times.guarded - times.plain, 'ms', {
    name: 'git status',
    value: status,
  })
  await Promise.all([plain.stop(), scanning.stop()])
  return account
}

async function fromTerminal({ home }: Account, size: string, workspace: string): Promise<void> {
  const options = { cwd: workspace, env: { HOME: home, PATH: process.env.PATH } }
  const cli =
    (...args: string[]) =>
    (): Promise<number> =>
      timed(() => execFileSync(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), ...args], options))
  const times = await inTurns(7, {
    start: timeBareNode,
    log: cli('log'),
    undo: cli('undo', '--yes'),
    status: () => timed(() => git(workspace, 'status')),
  })
  for (const command of ['log', 'undo'] as const) {
    report(`${size}: ${command}, beyond the start of Node`, times[command] - times.start, 'ms', {
      name: 'git status',
      value: times.status,
    })
  }
}

export async function agentsAt(count: number): Promise<void> {
  const { workspace } = repositoryOf(count)
  const copy = count > LARGEST_COPY ? repositoryOf(LARGEST_COPY / 10).workspace : join(scratch(), 'copy')
  if (count <= LARGEST_COPY) execFileSync('cp', ['-a', workspace, copy])
  const size = `${count.toLocaleString('en')} files`
  for (const host of HOSTS) {
    const account = await inHost(host, size, workspace, copy)
    if (host === 'claude') await fromTerminal(account, size, workspace)
  }
}
