/** What recording git's work adds to a call, on a thread as in a host, against one `git status`. */
import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { FETCHED_GIT, isNewGit } from '../harness/git.ts'
import { Project } from '../harness/project.ts'
import { inTurns, report, timed } from './measure.ts'
import { git, repositoryOf } from './repository.ts'
import { threadFor } from './thread.ts'

const FILES = 8000
const REFS = 20_000

function addRefs(workspace: string): void {
  const head = git(workspace, 'rev-parse', 'HEAD').toString().trim()
  const input = Array.from({ length: REFS }, (_, n) => `create refs/${n % 2 ? 'tags' : 'remotes/origin'}/r${n} ${head}\n`).join(
    '',
  )
  execFileSync('git', ['-c', 'core.logAllRefUpdates=false', 'update-ref', '--stdin'], { cwd: workspace, input })
}

const pack = (workspace: string): unknown => git(workspace, 'pack-refs', '--all')
const toReftable = (workspace: string): unknown => git(workspace, 'refs', 'migrate', '--ref-format=reftable')

/** How each repository is set up, and whether the workspace is a worktree linked to it. */
const LAYOUTS: [name: string, steps: ((workspace: string) => unknown)[], isLinked?: boolean][] = [
  ['few refs', []],
  ['20,000 packed refs', [addRefs, pack]],
  ['20,000 loose refs', [addRefs]],
  ['20,000 refs in reftable', [addRefs, pack, toReftable]],
  ['20,000 refs in reftable, in a linked worktree', [addRefs, pack, toReftable], true],
]

async function measure(name: string, project: Project): Promise<void> {
  const { workspace } = project
  const thread = await threadFor(project)
  let round = 0
  /** Only our part of the call is timed. */
  const call = async (command: string, work: () => unknown): Promise<number> => {
    const caller = project.agent('bash', command)
    const id = crypto.randomUUID()
    const { scan } = await project.plan(command)
    await sleep(100)
    const before = await timed(() => thread.ask('begin', { caller, id, scan }))
    writeFileSync(join(workspace, 'notes'), String(++round))
    work()
    return before + (await timed(() => thread.ask('end', { caller, id, isRoutine: scan?.isRoutine })))
  }
  const sides = {
    plain: () => call('./edit', () => {}),
    commit: () =>
      call('./edit && git add notes && git commit -qm notes', () => [
        git(workspace, 'add', 'notes'),
        git(workspace, 'commit', '-qm', 'notes'),
      ]),
    git: () => sleep(100).then(() => timed(() => git(workspace, 'status', '--short'))),
  }
  await inTurns(3, sides)
  const times = await inTurns(15, sides)
  await thread.close()
  report(`${name}, added to a call that leaves .git alone`, times.plain, 'ms', { name: 'git status', value: times.git })
  report(`${name}, added to that by a commit`, times.commit - times.plain, 'ms', { name: 'git status', value: times.git })
}

export async function gitWork(): Promise<void> {
  process.env.PATH = join(FETCHED_GIT, 'bin') + delimiter + process.env.PATH
  for (const [name, steps, isLinked] of LAYOUTS.filter((layout) => !layout[1].includes(toReftable) || isNewGit('git'))) {
    const main = repositoryOf(FILES)
    for (const step of steps) step(main.workspace)
    if (isLinked) git(main.workspace, 'worktree', 'add', '-q', '../linked')
    await measure(name, isLinked ? new Project({ root: main.root, folder: 'linked' }) : main)
    rmSync(main.root, { recursive: true })
  }
}
