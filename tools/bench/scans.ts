/** Scans against git, on a thread as in a host. */
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { ROOT } from '../harness/account.ts'
import type { Project } from '../harness/project.ts'
import { inTurns, report, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'

const MB = 1 << 20

type Module = typeof import('../../src/operations/thread.ts')
let bundled: Promise<Module> | undefined

/** Beside the bundles it starts those. Each thread that starts from the source would first compile TypeScript. */
async function bundledThread(): Promise<Module> {
  const outfile = join(ROOT, 'lib', 'bench-thread.js')
  await build({ entryPoints: [join(ROOT, 'src/operations/thread.ts')], outfile, bundle: true, platform: 'node', format: 'esm' })
  return import(pathToFileURL(outfile).href).finally(() => rmSync(outfile))
}

/** Runs `work` on an empty store. It gets a function that times one call of a command which changes nothing. */
async function afresh<Result>(project: Project, work: (call: () => Promise<number>) => Promise<Result>): Promise<Result> {
  rmSync(project.storeHome, { recursive: true, force: true })
  execFileSync('sync')
  const [caller, { scan }] = [project.agent('bash', 'make'), await project.plan('make')]
  const { Thread } = await (bundled ??= bundledThread())
  const thread = new Thread(project.storeHome, true, () => {})
  await thread.ask('open', { caller })
  const call = (id: string = crypto.randomUUID()): Promise<number> =>
    timed(() => thread.ask('begin', { caller, id, scan }).then(() => thread.ask('end', { caller, id })))
  return work(call).finally(() => thread.close())
}

function shadowGit({ root, workspace }: Project): Promise<number> {
  const shadow = ['--git-dir', mkdtempSync(join(root, 'shadow-')), '--work-tree', workspace]
  git(workspace, ...shadow, 'init', '-q')
  execFileSync('sync')
  return timed(() => git(workspace, ...shadow, 'add', '-A'))
}

/** Sampling takes a share of a core, so it has a run of its own. */
async function load(call: () => Promise<number>): Promise<{ stall: number; memory: number }> {
  const stalls = monitorEventLoopDelay({ resolution: 1 })
  const before = process.memoryUsage.rss()
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, process.memoryUsage.rss())), 20)
  stalls.enable()
  for (let round = 0; round < 10; round++) await call()
  stalls.disable()
  clearInterval(sampler)
  return { stall: stalls.max / 1e6, memory: (peak - before) / MB }
}

async function scansAt(count: number): Promise<void> {
  const project = repositoryOf(count)
  const label = `${count.toLocaleString('en')} files`
  const { stall, memory } = await afresh(project, load)
  const first = await inTurns(count > 10_000 ? 3 : 7, {
    ours: () => afresh(project, (call) => call()),
    git: () => shadowGit(project),
  })
  const times = await afresh(project, async (call) => {
    for (let round = 0; round < 5; round++) await call()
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

export async function scans(): Promise<void> {
  for (const count of [8000, 80_000]) await scansAt(count)
}
