/** Scans against git, on a thread as in a host. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { hidden, Project } from '../harness/project.ts'
import { fillTree, inTurns, median, report, timed } from './measure.ts'
import type { Thread } from '../../src/service/thread.ts'
import { git, repositoryOf } from './repository.ts'
import { threadFor } from './thread.ts'

const MB = 1 << 20

/** Runs `work` on an empty store. It gets a function that times one call of a command which changes nothing. */
async function afresh<Result>(
  project: Project,
  work: (call: () => Promise<number>, thread: Thread) => Promise<Result>,
): Promise<Result> {
  rmSync(project.storeHome, { recursive: true, force: true })
  execFileSync('sync')
  const caller = project.agent('bash', 'make')
  const { scan } = await project.plan('make')
  const thread = await threadFor(project)
  const call = (id: string = crypto.randomUUID()): Promise<number> =>
    timed(() => thread.ask('begin', { caller, id, scan }).then(() => thread.ask('end', { caller, id })))
  return work(call, thread).finally(() => thread.close())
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

export async function scansAt(count: number): Promise<void> {
  const project = repositoryOf(count)
  const label = `${count.toLocaleString('en')} files`
  const { stall, memory } = await afresh(project, (call) => load(() => repeat(10, call)))
  const first = await inTurns(count > 10_000 ? 3 : 7, {
    ours: () => afresh(project, (call) => call()),
    git: () => shadowGit(project),
  })
  const times = await afresh(project, async (call) => {
    await repeat(5, call)
    return inTurns(15, {
      ours: () => sleep(50).then(() => call()),
      git: () => sleep(50).then(() => timed(() => git(project.workspace, 'status', '--short'))),
    })
  })
  report(`${label}, first scan`, first.ours, 'ms', { name: 'first git add -A', value: first.git })
  report(`${label}, added to a command that changes nothing`, times.ours, 'ms', { name: 'git status', value: times.git })
  report(`${label}, longest stall of the event loop`, stall, 'ms')
  report(`${label}, added memory`, memory, 'MB')
  rmSync(project.root, { recursive: true })
}

/** Plain folders, since making a repository of this size takes longer than all the rest. */
export async function halfAMillion(): Promise<void> {
  const measure = async (count: number): Promise<{ first: number; later: number; stall: number; memory: number }> => {
    const project = new Project()
    fillTree(project.workspace, count)
    let first = NaN
    let later = NaN
    const loaded = await afresh(project, (call) =>
      load(async () => {
        first = await call()
        await repeat(2, call)
        later = median(await repeat(5, call))
      }),
    )
    rmSync(project.root, { recursive: true })
    return { ...loaded, first, later }
  }
  // The larger comes first, since memory that a run has freed would serve the next.
  const many = await measure(500_000)
  const fewer = await measure(80_000)
  const linear = (ms: number): { name: string; value: number } => ({ name: '6.25 times that at 80,000', value: 6.25 * ms })
  report('500,000 files, first scan', many.first, 'ms', linear(fewer.first))
  report('500,000 files, added to a command that changes nothing', many.later, 'ms', linear(fewer.later))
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
