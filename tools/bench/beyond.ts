/** What the cover of dependencies and of the user's settings adds to a call, on a thread as in a host. */
import { execFileSync } from 'node:child_process'
import { rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { type Sandbox, UNCONFINED } from '../../src/policy/sandbox.ts'
import type { Thread } from '../../src/service/thread.ts'
import type { Project } from '../harness/project.ts'
import { writeFiles } from '../harness/scratch.ts'
import { fillTree, inTurns, report, timed } from './measure.ts'
import { repositoryOf } from './repository.ts'
import { threadFor } from './thread.ts'

/** Times a call of `command`, in which `work` happens, after the thread has had its time between calls. */
async function timeCall(
  { project, thread, sandbox }: { project: Project; thread: Thread; sandbox?: Sandbox },
  command: string,
  work: () => unknown,
): Promise<{ added: number; own: number }> {
  const agent = project.agent('bash', command)
  const caller = { ...agent, sandbox: sandbox ?? agent.sandbox }
  const id = crypto.randomUUID()
  const { scan } = await project.plan(command)
  do await sleep(300)
  while (thread.isBusy)
  const before = await timed(() => thread.ask('begin', { caller, id, scan }))
  const own = await timed(work)
  return { added: before + (await timed(() => thread.ask('end', { caller, id }))), own }
}

/** Returns the archive of a package with `files` files. */
function pack({ root }: Project, name: string, files: number): string {
  const folder = writeFiles(join(root, 'package'), { 'package.json': JSON.stringify({ name, version: '1.0.0' }) })
  fillTree(folder, files)
  execFileSync('tar', ['-cf', `${name}.tar`, 'package'], { cwd: root })
  rmSync(folder, { recursive: true })
  return join(root, `${name}.tar`)
}

export async function dependencies(): Promise<void> {
  const project = repositoryOf(8000)
  const env = { ...process.env, HOME: project.home, npm_config_offline: 'true', npm_config_audit: 'false' }
  const npm = (...args: string[]): unknown => execFileSync('npm', ['--silent', ...args], { cwd: project.workspace, env })
  writeFiles(project.workspace, { 'package.json': '{}', '.gitignore': 'node_modules' })
  npm('install', ...Array.from({ length: 300 }, (_, n) => pack(project, `large-${n}`, 100)))
  project.prepare()
  const thread = await threadFor(project)
  const install = async (what: string, ...args: string[]): Promise<void> => {
    const { added, own } = await timeCall({ project, thread }, `npm ${args.join(' ')}`, () => npm(...args))
    report(`30,000 files in node_modules, added to ${what}`, added, 'ms', { name: 'its own time', value: own })
  }
  await install('the first install of a small package', 'install', pack(project, 'first', 5))
  for (const name of ['second', 'third']) await install(`the ${name}`, 'install', pack(project, name, 5))
  await install('npm ci', 'ci')
  const script = async (): Promise<number> => {
    const write = (): void => writeFileSync(project.path('changed.txt'), crypto.randomUUID())
    return (await timeCall({ project, thread }, 'make', write)).added
  }
  report('added to a script after that', (await inTurns(7, { script })).script, 'ms')
  await thread.close()
}

/** 30 dotfiles and 40 programs with 15 settings each. The rest is caches, a browser's profile and documents. */
function fillHome(home: string): void {
  const programs = Array.from({ length: 600 }, (_, n) => [`.config/program-${n % 40}/${n}.conf`, `a = ${n}`])
  const dotfiles = Array.from({ length: 30 }, (_, n) => [`.tool${n}rc`, `a = ${n}`])
  writeFiles(home, Object.fromEntries([...programs, ...dotfiles, ['.config/browser/Local State', '{}'], ['.ssh/id', 'a key']]))
  for (const folder of ['.cache', '.npm/_cacache', '.config/browser/Default', 'Documents']) {
    writeFiles(join(home, folder), Object.fromEntries(Array.from({ length: 50_000 }, (_, n) => [`${n % 250}/${n}`, ''])))
  }
}

export async function largeHome(): Promise<void> {
  const sides = { confined: repositoryOf(8000), unconfined: repositoryOf(8000) }
  process.env.HOME = sides.unconfined.home
  fillHome(sides.unconfined.home)
  for (const project of Object.values(sides)) project.prepare()
  const confined = { project: sides.confined, thread: await threadFor(sides.confined) }
  const unconfined = { project: sides.unconfined, thread: await threadFor(sides.unconfined), sandbox: UNCONFINED }
  const script = (side: typeof confined) => async (): Promise<number> =>
    (await timeCall(side, 'make', () => writeFileSync(side.project.path('changed.txt'), crypto.randomUUID()))).added
  report('200,000 files in the home folder, added to the first script', await script(unconfined)(), 'ms')
  const times = await inTurns(15, { confined: script(confined), unconfined: script(unconfined) })
  report('added to later ones', times.unconfined, 'ms', { name: 'under a sandbox', value: times.confined })
  await Promise.all([confined.thread.close(), unconfined.thread.close()])
}
