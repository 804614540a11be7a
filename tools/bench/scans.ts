/** Scans against git, on a thread as in a host. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { FETCHED_GIT } from '../harness/git.ts'
import { hidden, Project } from '../harness/project.ts'
import { fillTree, inTurns, median, report, timed } from './measure.ts'
import type { Thread } from '../../src/service/thread.ts'
import { git, repositoryOf } from './repository.ts'
import { threadFor } from './thread.ts'

const MB = 1 << 20
const THINKING_MS = 1000
/** About what a shell takes to start. It is not counted. */
const COMMAND_MS = 10
const ROUNDS = 15

/** Times what is added to one call of a script that changes one file. */
type Call = () => Promise<number>

/** Runs `work` with a new thread. Without `hasJournal` that scans as on macOS and Windows. */
async function withThread<Result>(
  project: Project,
  hasJournal: boolean,
  work: (call: Call, thread: Thread) => Promise<Result>,
): Promise<Result> {
  const caller = project.agent('bash', 'make')
  const { scan } = await project.plan('make')
  process.env.SAFETY_TRASH_JOURNAL = hasJournal ? 'on' : 'off'
  const thread = await threadFor(project)
  const call = async (): Promise<number> => {
    const id = crypto.randomUUID()
    const before = await timed(() => thread.ask('begin', { caller, id, scan }))
    await sleep(COMMAND_MS)
    changeOneFile(project)
    return before + (await timed(() => thread.ask('end', { caller, id })))
  }
  return work(call, thread).finally(() => thread.close())
}

const changeOneFile = (project: Project): void => writeFileSync(project.path('changed.txt'), crypto.randomUUID())

/** The same on an empty store. */
function afresh<Result>(project: Project, work: (call: Call, thread: Thread) => Promise<Result>): Promise<Result> {
  rmSync(project.storeHome, { recursive: true, force: true })
  execFileSync('sync')
  return withThread(project, true, work)
}

/** The first calls set up the watches or the stat threads. */
async function warmUp(call: Call, thread: Thread): Promise<void> {
  for (let round = 0; round < 3; round++) {
    await call()
    while (thread.isBusy) await sleep(100)
  }
}

const afterThinking =
  (call: Call): Call =>
  () =>
    sleep(THINKING_MS).then(call)

/** The share of one core that this process takes during `work`, in percent. */
async function coreShareOf(work: () => Promise<unknown>): Promise<number> {
  const before = process.cpuUsage()
  const time = await timed(work)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 10 / time
}

/** With git's own daemon, which needs a recent git on Linux. */
async function statusWithMonitor(project: Project): Promise<number> {
  const env = { ...process.env, PATH: join(FETCHED_GIT, 'bin') + delimiter + process.env.PATH }
  const monitored = (...args: string[]): unknown =>
    execFileSync('git', ['-c', 'core.fsmonitor=true', '-c', 'core.untrackedCache=true', ...args], {
      cwd: project.workspace,
      env,
      stdio: 'ignore',
    })
  const status = (): Promise<number> => {
    changeOneFile(project)
    return sleep(50).then(() => timed(() => monitored('status', '--short')))
  }
  monitored('fsmonitor--daemon', 'start')
  try {
    await repeat(3, status)
    return median(await repeat(ROUNDS, status))
  } finally {
    monitored('fsmonitor--daemon', 'stop')
  }
}

function shadowGit({ root, workspace }: Project): Promise<number> {
  const shadow = ['--git-dir', mkdtempSync(join(root, 'shadow-')), '--work-tree', workspace]
  git(workspace, ...shadow, 'init', '-q')
  execFileSync('sync')
  return timed(() => git(workspace, ...shadow, 'add', '-A'))
}

/** Sampling takes a share of a core, so it has a run of its own. */
async function load(work: () => Promise<unknown>): Promise<{ stall: number; memory: number }> {
  const stalls = monitorEventLoopDelay({ resolution: 1 })
  const before = process.memoryUsage.rss()
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20)
  stalls.enable()
  await work()
  stalls.disable()
  clearInterval(sampler)
  return { stall: stalls.max / 1e6, memory: (peak - before) / MB }
}

async function repeat(rounds: number, call: () => Promise<number>): Promise<number[]> {
  const times: number[] = []
  while (times.length < rounds) times.push(await call())
  return times
}

export async function firstScanAt(count: number): Promise<void> {
  const project = repositoryOf(count)
  const label = `${count.toLocaleString('en')} files`
  const { stall, memory } = await afresh(project, (call) => load(() => repeat(10, call)))
  const first = await inTurns(count > 10_000 ? 3 : 7, {
    ours: () => afresh(project, (call) => call()),
    git: () => shadowGit(project),
  })
  report(`${label}, first scan`, first.ours, 'ms', { name: 'first git add -A', value: first.git })
  report(`${label}, longest stall of the event loop`, stall, 'ms')
  report(`${label}, added memory`, memory, 'MB')
  rmSync(project.root, { recursive: true })
}

export async function scansAt(count: number): Promise<void> {
  const project = repositoryOf(count)
  await scansIn(project, `${count.toLocaleString('en')} files`)
  rmSync(project.root, { recursive: true })
}

export async function scansIn(project: Project, label: string): Promise<void> {
  const { added, working, idle } = await withThread(project, true, async (call, thread) => {
    await warmUp(call, thread)
    const times: number[] = []
    const share = await coreShareOf(async () => times.push(...(await repeat(2 * ROUNDS, afterThinking(call)))))
    await thread.ask('prepare', { caller: project.user() })
    await sleep(THINKING_MS)
    return { added: median(times), working: share, idle: await coreShareOf(() => sleep(10 * THINKING_MS)) }
  })
  const full = await withThread(project, false, async (call, thread) => {
    await warmUp(call, thread)
    return inTurns(ROUNDS, {
      ours: () => sleep(50).then(call),
      git: () => sleep(50).then(() => timed(() => git(project.workspace, 'status', '--short'))),
    })
  })
  const monitored = { name: 'git status with fsmonitor', value: await statusWithMonitor(project) }
  report(`${label}, added to a script that changes one file`, added, 'ms', monitored)
  report(`${label}, at a call each second`, working, '% of a core')
  report(`${label}, idle`, idle, '% of a core')
  report(`${label}, added with the journal off`, full.ours, 'ms', { name: 'git status', value: full.git })
}

/** Plain folders, since making a repository of this size takes longer than all the rest. */
export async function halfAMillion(): Promise<void> {
  const measure = async (count: number): Promise<{ first: number; later: number; stall: number; memory: number }> => {
    const project = new Project()
    fillTree(project.workspace, count)
    let first = NaN
    let later = NaN
    const loaded = await afresh(project, (call, thread) =>
      load(async () => {
        first = await call()
        await warmUp(call, thread)
        later = median(await repeat(ROUNDS, afterThinking(call)))
      }),
    )
    rmSync(project.root, { recursive: true })
    return { ...loaded, first, later }
  }
  // The larger comes first, since memory that a run has freed would serve the next.
  const many = await measure(500_000)
  const fewer = await measure(8000)
  report('500,000 files, first scan', many.first, 'ms')
  report('500,000 files, added to a script that changes one file', many.later, 'ms', { name: 'at 8,000', value: fewer.later })
  report('500,000 files, longest stall of the event loop', many.stall, 'ms')
  report('500,000 files, added memory', many.memory, 'MB')
}

/** A moved tree is folded, and then all old versions expire and the file is compacted. */
export async function tidying(): Promise<void> {
  const project = new Project({ files: { 'src/a': 'a' } })
  fillTree(project.path('dist'), 20_000)
  await afresh(project, async (_call, thread) => {
    await project.run('rm -rf dist')
    fillTree(project.path('dist'), 20_000)
    await project.run(hidden('rm -r dist'))
    project.history.db.run('UPDATE steps SET time = 0')
    project.close()
    const tidy = (retentionDays: number): Promise<unknown> => thread.ask('upkeep', { profile: { retentionDays } })
    const { stall } = await load(() => tidy(0).then(() => tidy(1)))
    report('tidying 40,000 old versions, longest stall of the event loop', stall, 'ms')
  })
}
