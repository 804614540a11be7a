/** Undo, rewind and the log, against git and against a shorter history. */
import { execFileSync } from 'node:child_process'
import { appendFileSync, globSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { lastStep } from '../../src/store/steps.ts'
import { log, showSpan } from '../../src/views/log.ts'
import { timelineOf } from '../../src/views/timeline.ts'
import { ROOT } from '../harness/account.ts'
import { addManyEntries } from '../harness/many-entries.ts'
import { Project } from '../harness/project.ts'
import { inTurns, report, spreadOver, timeBareNode, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'

function stepOf({ step }: { step?: number }): number {
  if (step === undefined) throw new Error('Nothing changed, so there is nothing to measure.')
  return step
}

/** A call that changes `count` files all over the tree. */
async function changeFiles(project: Project, count: number): Promise<number> {
  const files = globSync('*/*/*/*.js', { cwd: project.workspace })
  const call = await project.start('./codemod')
  for (const file of spreadOver(files, count)) appendFileSync(project.path(file), '\n')
  return stepOf(call.end())
}

const cli = ({ workspace, home }: Project, ...args: string[]): unknown =>
  execFileSync(process.execPath, [join(ROOT, 'lib/bin.cjs'), ...args], {
    cwd: workspace,
    env: { HOME: home, PATH: process.env.PATH },
  })

async function oneStep(): Promise<void> {
  const project = repositoryOf(80_000)
  const { workspace } = project
  let step = await changeFiles(project, 10)
  project.upkeep()
  const inHost = await inTurns(9, { undo: () => timed(() => (step = stepOf(project.undo(step)))) })
  const times = await inTurns(9, {
    undo: () => timed(() => cli(project, 'undo', String(step++), '--yes')),
    start: timeBareNode,
    git: () => timed(() => git(workspace, 'status', '--short')),
  })
  const against = { name: 'git status', value: times.git }
  report('undo of 10 files among 80,000, in a host', inHost.undo, 'ms', against)
  report('the same from the terminal, beyond the start of Node', times.undo - times.start, 'ms', against)
  project.close()
  rmSync(project.root, { recursive: true })
}

async function manyFiles(): Promise<void> {
  const project = repositoryOf(8000)
  const afterChange = async (takeBack: (step: number) => unknown): Promise<number> => {
    const step = await changeFiles(project, 1000)
    project.upkeep()
    execFileSync('sync')
    return timed(() => takeBack(step))
  }
  const times = await inTurns(7, {
    rewind: () => afterChange((step) => project.rewind(step)),
    git: () => afterChange(() => git(project.workspace, 'checkout', '-q', '--', '.')),
  })
  report('rewind of 1,000 files', times.rewind, 'ms', { name: 'git checkout', value: times.git })
  project.close()
}

export async function longHistory(): Promise<void> {
  const short = new Project({ files: { a: '' } })
  const long = new Project({ files: { a: '' } })
  for (const [project, steps] of [
    [short, 1000],
    [long, 100_000],
  ] as const) {
    for (let version = 0; version < 10; version++) await project.run(`echo ${version} > a`)
    addManyEntries(project.storeHome, project.workspace, steps, 1)
  }
  const looks: Record<string, (project: Project) => unknown> = {
    'the log': (project) => timelineOf(project.engines, { caller: project.user(), limit: 30 }),
    "one file's versions": (project) => log(project.engines, { caller: project.user(), path: project.path('a'), limit: 30 }),
    'two near points': (project) => {
      const last = lastStep(project.history)
      return showSpan(project.engines, { caller: project.user(), typed: `${last - 40}..${last - 20}` })
    },
  }
  for (const [what, work] of Object.entries(looks)) {
    const look = (project: Project): Promise<number> => timed(() => work(project))
    const times = await inTurns(41, { short: () => look(short), long: () => look(long) })
    report(`${what} at 100,000 steps`, times.long, 'ms', { name: 'at 1,000', value: times.short })
  }
  for (const project of [short, long]) project.close()
}

export async function exporting(): Promise<void> {
  const project = repositoryOf(8000)
  const step = await changeFiles(project, 1000)
  project.upkeep()
  const folder = join(project.root, 'copy')
  const fresh = (work: () => unknown) => (): Promise<number> => {
    rmSync(folder, { recursive: true, force: true })
    git(project.workspace, 'worktree', 'prune')
    execFileSync('sync')
    return timed(work)
  }
  const times = await inTurns(5, {
    ours: fresh(() => cli(project, 'export', String(step), folder)),
    git: fresh(() => git(project.workspace, 'worktree', 'add', '-q', '--detach', folder)),
  })
  report('export of 8,000 files and their repository, from the terminal', times.ours, 'ms', {
    name: 'git worktree add',
    value: times.git,
  })
  project.close()
}

export async function undo(): Promise<void> {
  await oneStep()
  await manyFiles()
}
