/** The net against git, and fifty rebuilds against the budget. */
import { execFileSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { setTimeout as sleep } from 'node:timers/promises'
import { listEntries } from '../../src/store/select.ts'
import { Rig } from '../harness/rig.ts'
import { fillTree, inTurns, report, timed } from './measure.ts'

const MB = 1 << 20
const git = (cwd: string, ...args: string[]): Buffer =>
  execFileSync('git', ['-c', 'user.name=B', '-c', 'user.email=b@example.invalid', '-c', 'gc.auto=0', ...args], { cwd })

async function netAt(count: number): Promise<void> {
  const rig = new Rig()
  const label = `${count.toLocaleString('en')} files`
  fillTree(rig.workspace, count)
  execFileSync('sync')

  // The shadow git's first pass doubles as the making of a repository, which is then packed as a clone would be.
  git(rig.workspace, 'init', '-q')
  const shadowGit = await timed(() => git(rig.workspace, 'add', '-A'))
  for (const args of [['commit', '-qm', 'All'], ['-c', 'pack.window=0', 'repack', '-adq'], ['status']]) {
    git(rig.workspace, ...args)
  }
  execFileSync('sync')

  const cover = (): Promise<number> => timed(async () => (await rig.start('make')).settle())
  const stalls = monitorEventLoopDelay({ resolution: 1 })
  const rssBefore = process.memoryUsage.rss()
  let rssPeak = rssBefore
  const sampler = setInterval(() => (rssPeak = Math.max(rssPeak, process.memoryUsage.rss())), 20)
  stalls.enable()
  const firstPass = await cover()
  for (let round = 0; round < 5; round++) await cover()
  stalls.disable()

  const times = await inTurns(15, {
    net: () => sleep(50).then(cover),
    git: () => sleep(50).then(() => timed(() => git(rig.workspace, 'status', '--short'))),
  })
  clearInterval(sampler)
  report(`${label}, first pass`, firstPass, 'ms', { name: 'first git add -A', value: shadowGit })
  report(`${label}, added to a command that changes nothing`, times.net, 'ms', { name: 'git status', value: times.git })
  report(`${label}, longest stall of the event loop`, stalls.max / 1e6, 'ms')
  report(`${label}, added memory`, (rssPeak - rssBefore) / MB, 'MB')
  await rig.nets.close()
  rmSync(rig.root, { recursive: true })
}

export async function net(): Promise<void> {
  for (const count of [8000, 80_000]) await netAt(count)
}

export async function rebuilds(): Promise<void> {
  const build =
    'rm -rf dist; mkdir dist; for n in $(seq 25); do head -c 2097152 /dev/urandom > dist/chunk-$RANDOM$RANDOM.js; done'
  const rig = new Rig({ files: { 'build.sh': build, 'dist/by-hand.js': 'kept', 'notes.md': 'kept' } })
  await rig.run('rm notes.md')
  for (let round = 0; round < 50; round++) await (await rig.run('bash build.sh')).protection.trimOutput()
  const onDisk = Number(execFileSync('du', ['-sm', join(rig.store.home, 'trash')], { encoding: 'utf8' }).split('\t')[0])
  report('trash after 50 rebuilds of a 50 MB dist', onDisk, 'MB', { name: 'budget', value: rig.trash().settings.net.budgetMB })
  report(
    "the user's own entries still kept, of 2",
    listEntries([rig.trash().journal]).filter(({ isOutput }) => !isOutput).length,
    'entries',
  )
  await rig.nets.close()
}
