import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import * as fs from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { ROOT } from '../../tools/harness/account.ts'
import { eventually } from '../../tools/harness/eventually.ts'
import { HAS_JOURNAL, killThreads, SILENT_WRITES, tick, watchCount, withLostEvents } from '../../tools/harness/journal.ts'
import { projectScript } from '../../tools/harness/project-script.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { Thread } from '../service/thread.ts'
import { findingIn } from '../store/finding.ts'
import { leasesOf } from '../store/leases.ts'
import { findSteps } from '../store/steps.ts'
import { countUnchecked } from '../store/unchecked.ts'
import { scanDuringWait } from './approval.ts'

const FILES = { 'a.txt': 'a', 'src/b.txt': 'b', 'src/deep/c.txt': 'c', 'other/d.txt': 'd' }
/** A file that is fresher than this is looked at again, with or without an event. */
const FRESH_MS = 30

/** A project whose watches all count. */
async function watched(t, { files = FILES, journal = {}, ...options } = {}) {
  const project = new Project({ files, journal, ...options })
  t.after(() => project.close())
  await sleep(FRESH_MS)
  project.prepare()
  project.prepare()
  return project
}

/** A call in which `work` happens. Returns its step, and whether its last scan was a quick one. */
async function call(project, work = (): unknown => 0, command = hidden(':')) {
  const open = await project.start(command)
  const before = countUnchecked(project.history)
  tick()
  await work()
  tick()
  return { ...open.end(), isQuick: countUnchecked(project.history) > before }
}

const mapped = (project, name) => () => SILENT_WRITES.mmap(project.path(name), '#')

test('a call looks only at what has changed', HAS_JOURNAL, async (t) => {
  const files = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`${n % 20}/${n}.txt`, 'x']))
  const project = await watched(t, { files })
  let most = 0
  project.history.monitor.report = (activity, done) => activity === 'scanning' && (most = Math.max(most, done))
  t.after(() => (project.history.monitor.report = () => {}))
  await call(project, () => writeFiles(project.workspace, { '3/3.txt': 'y', '4/new.txt': 'z' }))
  assert.ok(most > 0 && most < 20, `it looked at ${most} paths`)
  assert.deepEqual(project.steps(), ['agent: modified 3/3.txt, created 4/new.txt'])
})

test('names that are not text, or that equal their folder, are told like any other', HAS_JOURNAL, async (t) => {
  const project = await watched(t, { files: { 'x\uDCFF/y\uDCFE': 'old', 'd/d': 'old', 'é/文': 'old' } })
  const before = contents(project.workspace)
  const { isQuick, step } = await call(project, () =>
    writeFiles(project.workspace, Object.fromEntries(Object.keys(before).map((name) => [name, 'new']))),
  )
  assert.ok(isQuick)
  assert.equal(project.entries(step).length, 3)
})

for (const [what, replace] of Object.entries({
  'the workspace': 'cd .. && rm -r project && mkdir -p project/src',
  'the folder above it': 'cd ../.. && mv above gone && mkdir -p above/project/src',
  'a folder in it': 'rm -r src && mkdir src',
})) {
  test(`after ${what} is replaced, the new folders are watched`, HAS_JOURNAL, async (t) => {
    const project = await watched(t, { folder: 'above/project' })
    await project.bash(`${replace} && echo 1 > ${project.path('src/b.txt')}`)
    await sleep(FRESH_MS)
    await call(project)
    const { isQuick, note } = await call(project, () => fs.writeFileSync(project.path('src/b.txt'), '2'))
    assert.ok(isQuick)
    assert.match(note, /b\.txt/)
  })
}

test('after an overflow the scan is a full one, and later ones are quick again', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  const first = await call(project, () => withLostEvents(project.workspace, 'echo lost > src/deep/c.txt'))
  assert.deepEqual([first.isQuick, first.note.includes('c.txt')], [false, true])
  const second = await call(project, () => fs.rmSync(project.path('other/d.txt')))
  assert.deepEqual([second.isQuick, second.note.includes('d.txt')], [true, true])
})

test('without its thread it falls back to full scans, and says so', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  assert.equal(findingIn(project.history), 'journal')
  await killThreads()
  const { isQuick, note } = await call(project, () => fs.rmSync(project.path('a.txt')))
  assert.deepEqual([isQuick, note.includes('a.txt'), findingIn(project.history)], [false, true, 'failed'])
})

test('a small workspace, and one that needs more than our share, take no watches', HAS_JOURNAL, async (t) => {
  await killThreads()
  const others = watchCount()
  for (const [journal, finding] of [
    [{ fewestPaths: 1000 }, 'small'],
    [{ mostWatches: 3 }, 'out-of-watches'],
  ]) {
    const project = await watched(t, { journal })
    const { isQuick, note } = await call(project, mapped(project, 'a.txt'))
    assert.deepEqual([isQuick, note.includes('a.txt'), findingIn(project.history), watchCount()], [false, true, finding, others])
  }
})

const hasNamespaces = process.platform === 'linux' && spawnSync('unshare', ['-Urm', 'true']).status === 0
const IN_NAMESPACE = { skip: !hasNamespaces && 'it needs user namespaces' }

/** Runs `body` in a process with limits and mounts of its own. `sh` runs a command there, and `call` wraps one in a call. */
function inNamespace(body: string) {
  const root = scratch()
  writeFiles(join(root, 'project'), FILES)
  const start = `
    const sh = (command) => require('node:child_process').execSync(command, { cwd: project.workspace, encoding: 'utf8' })
    const call = async (command) => {
      const open = await project.start(hidden(':'))
      sh(command + '; sleep 0.03')
      console.log(open.end().note.match(/\\w+\\.txt/g)?.join(), project.engine.journal.finding)
    }`
  const script = projectScript({ root, journal: {} }, `${start}\n${body}\nproject.close()`)
  const { stdout, stderr } = spawnSync('unshare', ['-Urm', process.execPath, ...script], { encoding: 'utf8' })
  assert.equal(stderr, '')
  return stdout.trim().split('\n')
}

test('when the user has no watches left, it gives back those that it got [slow]', IN_NAMESPACE, () => {
  const lines = inNamespace(`
    sh('echo 2 > /proc/sys/user/max_inotify_watches')
    await call('echo 1 > a.txt')
    await call('echo 2 > src/deep/c.txt')
    console.log(sh('cat /proc/' + process.pid + '/fdinfo/* 2> /dev/null | grep -c ^inotify || true'))`)
  assert.deepEqual(lines, ['a.txt out-of-watches', 'c.txt out-of-watches', '0'])
})

test('a new mount, a mounted file and a filesystem that is not watched hide nothing [slow]', IN_NAMESPACE, () => {
  const lines = inNamespace(`
    sh('echo 0 > ../outer; mount --bind ../outer a.txt; mount -t ramfs none other; echo 0 > other/e.txt; sleep 0.03')
    await call(':')
    await call(':')
    await call('echo 1 > ../outer')
    await call('echo 1 > other/e.txt')
    await call('mount -t tmpfs none src/deep')
    sh('echo 1 > src/deep/f.txt; sleep 0.03')
    await call(':')
    await call('echo 2 > src/deep/f.txt')`)
  const found = lines.map((line) => line.replace(' journal', '').replace('undefined', ''))
  assert.deepEqual(found, ['', '', 'a.txt', 'e.txt', 'c.txt', '', 'f.txt'])
})

test('a mount that is neither in nor above the workspace costs no full scan [slow]', IN_NAMESPACE, () => {
  const lines = inNamespace(`
    const { countUnchecked } = require(${JSON.stringify(join(ROOT, 'src/store/unchecked.ts'))})
    sh('mkdir ../elsewhere; sleep 0.03')
    await call(':')
    for (const point of ['../elsewhere', 'other']) {
      await call('mount -t tmpfs none ' + point)
      console.log(countUnchecked(project.history) > 0 ? 'quick' : 'full')
    }`)
  assert.deepEqual([lines[2], lines[4]], ['quick', 'full'])
})

test('a workspace on a filesystem that is not known to be local gets full scans [slow]', IN_NAMESPACE, () => {
  const lines = inNamespace(`
    sh('mount -t ramfs none ' + project.workspace)
    sh('echo 0 > a.txt')
    await call('echo 1 > a.txt')`)
  assert.deepEqual(lines, ['a.txt filesystem'])
})

test('status says from another process how changes are found [slow]', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  const options = { cwd: project.workspace, env: { HOME: project.home, PATH: process.env.PATH }, encoding: 'utf8' } as const
  const status = () => spawnSync(process.execPath, [join(ROOT, 'lib', 'bin.cjs'), 'status'], options).stdout
  assert.match(status(), /^Changes: +found with the journal/m)
  await killThreads()
  await call(project)
  assert.match(status(), /^Changes: +found by scans, since watching folders has failed/m)
})

test('a database and a named file are looked at with no event', HAS_JOURNAL, async (t) => {
  const project = await watched(t, { files: { ...FILES, 'data/app.db': Buffer.alloc(4096, 'x') } })
  const database = await call(project, mapped(project, 'data/app.db'))
  assert.deepEqual([database.isQuick, database.note.includes('app.db')], [true, true])
  const named = await call(project, mapped(project, 'src/b.txt'), `echo >> src/b.txt; ${hidden(':')}`)
  assert.deepEqual([named.isQuick, named.step !== undefined], [true, true])
})

test('what the user wrote with no event is kept before a command that names the file', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  mapped(project, 'src/b.txt')()
  const { step } = await project.run('echo new > src/b.txt')
  project.undo(step)
  assert.equal(contents(project.workspace)['src/b.txt'], '#')
})

test('a write through a new link in the workspace is found at its older name too', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  const { note } = await call(project, () => project.bash('ln src/b.txt other/link && echo new > other/link'))
  assert.match(note, /src\/b\.txt/)
})

test('an undo takes back a write with no event, although no sweep has run', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  const { step, note } = await call(project, () => {
    fs.appendFileSync(project.path('a.txt'), 'more')
    mapped(project, 'src/b.txt')()
  })
  assert.equal(note, '')
  const terminal = new Project({ root: project.root })
  t.after(() => terminal.close())
  assert.equal(terminal.undo(step).status, 'done')
  assert.deepEqual(contents(project.workspace), FILES)
})

test(
  'a sweep gives each write with no event to whoever was at work, and such a file is looked at from then on',
  HAS_JOURNAL,
  async (t) => {
    const project = await watched(t)
    await call(project, mapped(project, 'a.txt'), 'make first')
    mapped(project, 'src/b.txt')()
    tick()
    await call(project, mapped(project, 'src/deep/c.txt'), 'make second')
    // What is found while another call is open is not that call's.
    const open = await call(project, () => project.sweep())
    assert.equal(open.step, undefined)
    const steps = project
      .log()
      .map(({ actor, label, changes }) => `${actor} ${label}: ${changes.map(({ path }) => path.split('/').at(-1))}`)
    assert.deepEqual(steps.toSorted(), ['agent make first: a.txt', 'agent make second: c.txt', 'outside : b.txt'])
    await sleep(FRESH_MS)
    await call(project)
    const again = await call(project, () => SILENT_WRITES.mmap(project.path('a.txt'), '%'))
    assert.deepEqual([again.isQuick, project.entries(again.step ?? 0)], [true, ['overwritten a.txt']])
  },
)

test('while a call waits for approval, a sweep keeps what the user writes with no event', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  const { step } = await call(project, () => {
    const [{ id }] = leasesOf(project.history)
    scanDuringWait(project.engines, { caller: project.user(), id })
    mapped(project, 'src/b.txt')()
    project.sweep()
    project.upkeep()
    fs.rmSync(project.path('src/b.txt'))
  })
  assert.ok(step)
  project.restore(['src/b.txt'])
  assert.equal(contents(project.workspace)['src/b.txt'], '#')
})

test('a change of the cover needs no event', HAS_JOURNAL, async (t) => {
  const project = await watched(t, { files: { ...FILES, 'src/deep/node_modules/m/index.js': 'm' } })
  const has = (name) => project.engine.exclusively(() => project.engine.snapshot.find(project.path(name)) !== undefined)
  await call(project, () => assert.ok(has('src/deep/node_modules/m/index.js')), 'echo > src/deep/node_modules/m/index.js')
  await call(project, () => assert.ok(!has('src/deep/node_modules/m')))
  for (const preset of [{ unprotectedPaths: [project.path('src/deep')] }, { net: { skip: ['deep'] } }]) {
    project.preset(preset)
    await call(project, () => assert.ok(!has('src/deep/c.txt')))
    project.preset({})
    await call(project, () => assert.ok(has('src/deep/c.txt')))
  }
  await call(project, () => writeFiles(project.workspace, { 'src/deep/CACHEDIR.TAG': '' }))
  assert.ok(has('src/deep/c.txt'))
  await call(project, () => assert.ok(!has('src/deep/c.txt')))
})

test('the command of a call that changed nothing is not left in the store after a purge', HAS_JOURNAL, async (t) => {
  const project = await watched(t)
  await project.run(hidden('rm a.txt'))
  await call(project, undefined, 'make hunter2hunter2')
  fs.rmSync(project.workspace, { recursive: true })
  project.purge()
  assert.ok(!Object.values(contents(project.storeHome)).join().includes('hunter2hunter2'))
})

test("a host's thread sweeps by itself after a call [slow]", HAS_JOURNAL, async (t) => {
  const project = new Project({ files: Object.fromEntries(Array.from({ length: 1100 }, (_, n) => [`${n % 20}/${n}.txt`, 'x'])) })
  const thread = new Thread(project.storeHome, true, () => {})
  t.after(() => thread.close().then(() => project.close()))
  const caller = project.agent('bash', 'make')
  const { scan } = await project.plan('make')
  await sleep(FRESH_MS)
  await thread.ask('prepare', { caller })
  await thread.ask('begin', { caller, id: 'call', scan })
  tick()
  mapped(project, '7/7.txt')()
  tick()
  assert.equal((await thread.ask('end', { caller, id: 'call' })).step, undefined)
  await eventually(() => countUnchecked(project.history), 0)
  assert.deepEqual(
    findSteps(project.history, {}).map(({ actor, label }) => [actor, label]),
    [['agent', 'make']],
  )
  assert.equal(findingIn(project.history), 'journal')
})
