/** Whether the store looks after itself: over a simulated year, and with very many workspaces. */
import { spawn } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { attempt } from '../../src/base/debug-log.ts'
import { upkeep } from '../../src/retention/upkeep.ts'
import { sizeOfHistories } from '../../src/store/total.ts'
import { fileAt } from '../../src/views/log.ts'
import { ROOT } from '../harness/account.ts'
import { passDays } from '../harness/clock.ts'
import { megabytesIn } from '../harness/disks.ts'
import { Project } from '../harness/project.ts'
import { type Files, QUICK_DISK, scratch, writeFiles } from '../harness/scratch.ts'
import { median, quantile, report, timed } from './measure.ts'
import { git } from './repository.ts'

const MB = 1 << 20
const TOTAL_MB = 500

const filesNamed = (count: number, size: number, nameOf: (n: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [nameOf(n), randomBytes(size)]))

const sources = (): Files => filesNamed(40, 4000, (n) => `src/${n}.js`)
const bundles = (): Files => filesNamed(5, 100_000, () => `dist/chunk-${randomBytes(4).toString('hex')}.js`)

/** `work` stands for the command, which spares starting a shell. Returns the step, and the time that the product took. */
async function call(project: Project, command: string, work: () => unknown): Promise<{ step?: number; ms: number }> {
  const started = performance.now()
  const open = await project.start(command)
  const ofCommand = await timed(work)
  return { step: open.end().step, ms: performance.now() - started - ofCommand }
}

interface Displaced {
  project: Project
  step: number
  bytes: Buffer
}

/** What the year has shown so far. */
interface Seen {
  calls: number[]
  displaced: Displaced[]
  uncoveredSources: number
}

async function workADay(project: Project, day: number, isWorktree: boolean, seen: Seen): Promise<void> {
  const run = async (command: string, work: () => unknown): Promise<number | undefined> => {
    const { step, ms } = await call(project, command, work)
    seen.calls.push(ms)
    return step
  }
  // Every other day the old build is moved to the trash, and otherwise the build tool deletes it.
  await run(day % 2 ? 'rm -rf dist; npm run build' : 'npm run build', () => {
    rmSync(project.path('dist'), { recursive: true, force: true })
    writeFiles(project.workspace, bundles())
  })
  if (isWorktree || day % 7 === 0) {
    const bytes = randomBytes(20_000)
    writeFiles(project.workspace, { 'src/0.js': bytes })
    const step = await run('./codemod', () => writeFiles(project.workspace, { 'src/0.js': randomBytes(4000) }))
    seen.displaced.push({ project, step: step ?? 0, bytes })
  }
  if (!isWorktree && day % 7 === 0) {
    await run('git commit -qam work; git gc -q', () => [
      git(project.workspace, 'commit', '-qam', 'work'),
      git(project.workspace, 'gc', '-q'),
    ])
  }
  project.upkeep()
  const { engine } = project
  seen.uncoveredSources += engine.exclusively(
    () => [...engine.snapshot.uncopied].filter(({ path }) => path.includes('/src/')).length,
  )
}

function isStillKept({ project, step, bytes }: Displaced): boolean {
  const read = (): Buffer =>
    Buffer.concat([...fileAt(project.engines, { caller: project.user(), point: String(step), path: project.path('src/0.js') })])
  return attempt('reading displaced work', read)?.equals(bytes) ?? false
}

/** Ten projects are built every day and collected every week. Twenty worktrees live for five days each. */
export async function year(): Promise<void> {
  const first = new Project({ root: scratch(QUICK_DISK) })
  first.preset({ totalMB: TOTAL_MB })
  const projects = Array.from({ length: 10 }, (_, n) =>
    first.beside(`project-${n}`, { ...sources(), assets: randomBytes(MB), '.gitignore': 'dist' }),
  )
  for (const { workspace } of projects) {
    for (const args of [
      ['init', '-q'],
      ['add', '.'],
      ['commit', '-qm', 'one'],
    ]) {
      git(workspace, ...args)
    }
  }
  const seen: Seen = { calls: [], displaced: [], uncoveredSources: 0 }
  let worktree: Project | undefined
  let peak = 0
  for (let day = 0; day < 365; day++, passDays(1)) {
    if (day % 18 === 0 && day < 360) worktree = first.beside(`worktree-${day}`, { ...sources(), assets: randomBytes(8 * MB) })
    if (day % 18 === 5 && worktree) {
      worktree.close()
      rmSync(worktree.workspace, { recursive: true })
      worktree = undefined
    }
    for (const project of projects) await workADay(project, day, false, seen)
    if (worktree) await workADay(worktree, day, true, seen)
    peak = Math.max(peak, megabytesIn(first.storeHome))
    // Far less often than the real one, so that calls have to make room too.
    if (day % 4 === 0) upkeep(first.engines, {})
  }
  report('the most that the store took', peak, 'MB', { name: 'totalMB', value: TOTAL_MB })
  report(
    "displaced work of the user's that was lost",
    seen.displaced.filter((each) => !isStillKept(each)).length,
    `of ${seen.displaced.length}`,
  )
  report('source files that had no copy at the end of a day', seen.uncoveredSources, 'files')
  report(`the median of ${seen.calls.length} calls`, median(seen.calls), 'ms')
  report('their 99th percentile', quantile(seen.calls, 0.99), 'ms')
  report('the slowest', Math.max(...seen.calls), 'ms')
}

const TELL_PEAK = `data:text/javascript,process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS))`

/** The upkeep in a process of its own, two days on. Returns its most memory, in megabytes. A shell hides the parent's from it. */
async function upkeepElsewhere({ home }: Project): Promise<number> {
  const later = `data:text/javascript,const now = Date.now; Date.now = () => now() + 2 * 864e5`
  const command = [process.execPath, '--import', TELL_PEAK, '--import', later, join(ROOT, 'lib/bin.cjs'), 'tidy']
  const child = spawn('sh', ['-c', '"$@" >/dev/null; exit', 'sh', ...command], {
    cwd: home,
    env: { HOME: home, PATH: process.env.PATH },
  })
  return Number(/^peak (\d+)/m.exec(await text(child.stderr))?.[1]) / 1024
}

/** A quarter of the workspaces are gone, and the total is lowered, so that the upkeep has to thin across all of them. */
export async function manyWorkspaces(): Promise<void> {
  const busy = new Project({ files: sources() })
  for (let n = 0; n < 200; n++) {
    const project = busy.beside(
      `project-${n}`,
      filesNamed(300, 1000, (file) => `src/${file}.js`),
    )
    for (let round = 0; round < 4; round++) {
      await call(project, 'npm run build', () => {
        rmSync(project.path('dist'), { recursive: true, force: true })
        writeFiles(project.workspace, bundles())
      })
    }
    project.close()
    if (n % 4 === 0) rmSync(project.workspace, { recursive: true })
  }
  const before = sizeOfHistories(busy.storeHome) / MB
  const edit = async (): Promise<number> => {
    await sleep(20)
    const { ms } = await call(busy, './codemod', () => writeFiles(busy.workspace, { 'src/0.js': randomBytes(4000) }))
    busy.upkeep()
    return ms
  }
  const usual: number[] = []
  while (usual.length < 100) usual.push(await edit())
  busy.preset({ totalMB: Math.round(before * 1.1) })
  const meanwhile: number[] = []
  const state = { isOver: false }
  const started = performance.now()
  const peak = upkeepElsewhere(busy).finally(() => (state.isOver = true))
  while (!state.isOver) meanwhile.push(await edit())
  report('upkeep over 200 workspaces', (performance.now() - started) / 1000, 's')
  report('its most memory', await peak, 'MB')
  report('the histories after it', sizeOfHistories(busy.storeHome) / MB, 'MB', { name: 'before', value: before })
  report(`the median of ${meanwhile.length} calls meanwhile`, median(meanwhile), 'ms', {
    name: 'otherwise',
    value: median(usual),
  })
  report('the slowest of them', Math.max(...meanwhile), 'ms', { name: 'otherwise', value: Math.max(...usual.slice(1)) })
}
