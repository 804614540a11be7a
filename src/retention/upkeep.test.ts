// Workspaces that are gone or idle, expiry, and forgetting.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { existsSync, readdirSync, renameSync, rmSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { passDays } from '../../tools/harness/clock.ts'
import { megabytesIn } from '../../tools/harness/disks.ts'
import { eventually } from '../../tools/harness/eventually.ts'
import { needs } from '../../tools/harness/platform.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch, writeFiles } from '../../tools/harness/scratch.ts'
import { shareProfileTotal, totalOf } from '../store/total.ts'
import { forget, spaceOfWorkspace } from './forget.ts'
import { purge } from './purge.ts'
import { tidy, upkeep } from './upkeep.ts'

const MB = 1 << 20
const isInStore = (project, text) => Object.values(contents(project.storeHome)).some((bytes) => bytes.includes(text))
const keepUp = (project) => upkeep(project.engines, {})

/** A workspace beside `project` that was worked in and then deleted. */
async function goneBeside(project, ...commands) {
  const gone = project.beside('gone', { big: randomBytes(3 * MB), '.env': 'untouched-secret', lost: 'displaced work' })
  gone.prepare()
  for (const command of commands) await gone.run(command)
  gone.close()
  rmSync(gone.workspace, { recursive: true })
  return gone
}

test('a workspace that is gone gives up its copies after a day, and keeps what the agent displaced', async (t) => {
  const project = new Project()
  const gone = await goneBeside(project, hidden('rm lost; echo agents-file > made'))
  const held = () => ['untouched-secret', 'agents-file', 'displaced work'].map((text) => isInStore(project, text))
  keepUp(project)
  assert.deepEqual(held(), [true, true, true])
  passDays(1.1, t)
  keepUp(project)
  assert.deepEqual([held(), megabytesIn(join(project.storeHome, 'workspaces')) < 1], [[false, true, true], true])
  passDays(400, t)
  keepUp(project)
  assert.deepEqual(held(), [false, false, true])
  project.restore([gone.path('lost')])
  assert.deepEqual(contents(gone.workspace), { lost: 'displaced work' })
})

test('tidy does not wait that day, and a history with nothing in it goes as a whole', async () => {
  const project = new Project()
  await goneBeside(project)
  const { before, after } = tidy(project.engines, { caller: project.user(), all: true })
  assert.deepEqual([before > 3 * MB, after < 10_000, project.engines.store.workspaces.all()], [true, true, []])
  assert.equal(project.history.workspace.id, 'w2')
})

test('a workspace that was only renamed is not gone', needs('birth times'), async () => {
  const project = new Project({ files: { a: 'still here' } })
  project.prepare()
  project.close()
  renameSync(project.workspace, `${project.workspace}-2`)
  tidy(project.engines, { caller: project.user(), all: true })
  assert.ok(isInStore(project, 'still here'))
})

test('an idle workspace gives up the copies that no step needs, and is covered again at the next call', async (t) => {
  const project = new Project({ files: { big: randomBytes(3 * MB), edited: 'v0', saved: 'v0' } })
  await project.run('echo v1 > edited')
  const { folder } = project.history
  const sizeAfter = (days) => (passDays(days, t), keepUp(project), Math.floor(megabytesIn(folder)))
  assert.deepEqual([sizeAfter(29), sizeAfter(2)], [3, 0])
  tidy(project.engines, { caller: project.user(), all: true })
  assert.ok(megabytesIn(folder) < 1)
  writeFiles(project.workspace, { saved: 'by the user' })
  const before = contents(project.workspace)
  assert.doesNotMatch((await project.run(hidden('rm big saved'))).note, /NOT/)
  project.undo()
  project.undo(1)
  assert.deepEqual(contents(project.workspace), { ...before, edited: 'v0' })
  assert.ok(project.entries().every((line) => !line.startsWith('not-kept')))
})

test('a purge of everything takes the whole history of a workspace that is gone', async () => {
  const project = new Project()
  const gone = await goneBeside(project, 'rm lost')
  const asked = { caller: project.user(), base: project.workspace }
  assert.deepEqual(purge(project.engines, { ...asked, until: Date.now() - 60_000, dryRun: true }).gone, [])
  const { gone: named, count, bytes, shown } = purge(project.engines, { ...asked, dryRun: true })
  assert.deepEqual([named, count, Math.floor(bytes / MB)], [[gone.workspace], 1, 3])
  assert.equal(purge(project.engines, { ...asked, shown }).results.length, 1)
  assert.deepEqual(Object.keys(contents(project.storeHome)), ['reserve'])
})

test('a workspace that goes between the question and the answer keeps its history, and the agent cannot hurry that', async () => {
  const project = new Project()
  const other = project.beside('other', { a: 'only copy' })
  other.prepare()
  const asked = { caller: project.user(), base: project.workspace }
  const { shown } = purge(project.engines, { ...asked, dryRun: true })
  rmSync(other.workspace, { recursive: true })
  purge(project.engines, { ...asked, shown })
  tidy(project.engines, { caller: project.agent('cli', 'safety-trash tidy --all'), all: true })
  assert.ok(isInStore(project, 'only copy'))
})

test('upkeep applies retentionDays to a session of which only the history knows', async (t) => {
  const project = new Project({ files: { a: '1' } })
  project.preset({ retentionDays: 45 })
  await project.run('rm a')
  const after = (days) => (passDays(days, t), keepUp(project), project.entries())
  assert.deepEqual([after(44), after(2)], [['deleted a'], []])
})

test(
  "what a call's detached process deletes does not expire, and the user's later deletions do",
  { skip: process.platform !== 'linux' },
  async (t) => {
    const project = new Project({ files: { victim: 'a', mine: 'b' } })
    const wait = `for n in $(seq 500); do [ -e ${project.root}/go ] && break; sleep 0.02; done`
    await project.run(hidden(`setsid -f bash -c 'cd /; ${wait}; exec rm ${project.path('victim')}' >/dev/null 2>&1`))
    writeFiles(project.root, { go: '' })
    await eventually(() => existsSync(project.path('victim')), false)
    await eventually(() => (project.prepare(), project.history.getMeta('detached')), undefined)
    rmSync(project.path('mine'))
    project.prepare()
    passDays(400, t)
    keepUp(project)
    assert.deepEqual(project.entries(), ['deleted victim'])
    project.preset({ retentionDays: 100 })
    keepUp(project)
    assert.deepEqual(project.entries(), [])
  },
)

test("only the preset and the profile set the total, and hooks know the profile's", () => {
  const project = new Project()
  const { storeHome } = project
  project.prepare()
  assert.ok(totalOf(storeHome) <= 20 * 2 ** 30)
  shareProfileTotal(storeHome, 7)
  writeFiles(storeHome, { 'settings/w1.json': '{"totalMB":1}' })
  assert.equal(totalOf(storeHome), 7 * MB)
  project.preset({ totalMB: 9 })
  assert.equal(totalOf(storeHome), 9 * MB)
})

for (const location of ['default', 'workspace', 'custom']) {
  test(`forgetting leaves nothing of a workspace whose trash is in the ${location} location, and frees what it said`, async () => {
    const folder = scratch()
    const project = new Project({ config: { location, folder }, files: { moved: randomBytes(2 * MB), present: 'secret-1' } })
    const other = project.beside('other', { a: 'of the other' })
    await other.run('rm a')
    for (const command of ['echo secret-2 > key', 'rm moved']) await project.run(command)
    project.undo(1)
    const { engines, history } = project
    // It stays open, as in a host that is running.
    const host = new Project({ root: project.root })
    const open = host.history
    if (process.platform === 'win32') {
      const files = megabytesIn(project.root) + megabytesIn(folder)
      assert.throws(() => forget(engines, history.workspace), { code: 'history-open' })
      assert.ok(megabytesIn(project.root) + megabytesIn(folder) >= files && project.entries().includes('deleted moved'))
      host.close()
    }
    const used = () => megabytesIn(project.root) + megabytesIn(folder)
    const [before, promised] = [used(), spaceOfWorkspace(engines.store, history.workspace) / MB]
    forget(engines, history.workspace)
    assert.ok(Math.abs(before - used() - promised) < 0.1 && promised > 2 && !open.isOnDisk)
    assert.deepEqual(
      [isInStore(project, 'secret-'), readdirSync(project.workspace), readdirSync(folder)],
      [false, ['present'], []],
    )
    assert.deepEqual([project.log(), other.entries()], [[], ['deleted a']])
    await project.run('rm present')
    assert.deepEqual(
      project.list().map(({ id }) => id),
      ['w3-1-1'],
    )
  })
}

test("forgetting keeps a workspace's settings, waits for a running deletion, and follows no link", needs('links'), async () => {
  const project = new Project({ files: { a: '1', b: '2' } })
  const call = await project.start('rm a')
  const {
    engines,
    history: { workspace },
    storeHome,
  } = project
  assert.throws(() => forget(engines, workspace), /running command/)
  await project.bash('rm a')
  call.end()
  const elsewhere = writeFiles(scratch(), { 'files/mine': 'not ours' })
  const [folder] = readdirSync(join(storeHome, 'trash/project-trash-root')).map((name) =>
    join(storeHome, 'trash/project-trash-root', name),
  )
  rmSync(folder, { recursive: true })
  symlinkSync(elsewhere, folder, 'junction')
  writeFiles(storeHome, { 'settings/w1.json': '{"mode":"strict"}' })
  forget(engines, workspace)
  assert.deepEqual([contents(elsewhere), project.log(), project.history.workspace.id], [{ 'files/mine': 'not ours' }, [], 'w1'])
})
