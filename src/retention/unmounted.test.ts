// Workspaces on a disk that is not mounted.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, rmdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { passDays } from '../../tools/harness/clock.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents, scratch } from '../../tools/harness/scratch.ts'
import { prepare, refresh } from '../calls/catch-up.ts'
import { presenceOf } from '../store/presence.ts'
import { addMark } from '../undo/marks.ts'
import { log } from '../views/log.ts'
import { purge } from './purge.ts'
import { tidy, upkeep } from './upkeep.ts'

/** A project in `folder` of a disk that can be unplugged. Without the right to mount, it skips the test. */
function onRemovableDisk(t, folder, files) {
  const root = scratch()
  const top = join(root, 'disk')
  const disk = process.platform === 'linux' && scratch('/dev/shm')
  const plug = () => (mkdirSync(top, { recursive: true }), spawnSync('mount', ['--bind', disk, top]).status === 0)
  if (!disk || !plug()) return void t.skip('mounting needs root on Linux')
  t.after(() => spawnSync('umount', ['--lazy', top]))
  const project = new Project({ root, workspace: join(top, folder), files })
  const unplug = () => (project.close(), execFileSync('umount', ['--lazy', top]))
  return { project, other: project.beside('other'), top, plug, unplug }
}

for (const [how, folder, removesMountPoint] of [
  ['its mount point stays', 'project', false],
  ['its mount point goes', 'project', true],
  ['the workspace is its mount point', '.', false],
]) {
  test(`a disk that is unplugged for two months is not gone, and its steps can still be undone, if ${how}`, async (t) => {
    const { project, other, top, plug, unplug } = onRemovableDisk(t, folder, { a: '1\n2\n3\n4\n5\n', b: 'b' }) ?? {}
    if (!project) return
    await project.run(hidden('sed -i s/1/agent/ a; rm b'))
    unplug()
    if (removesMountPoint) rmdirSync(top)
    const look = { caller: project.user(), limit: 10 }
    for (const scan of [refresh, prepare, log]) scan(other.engines, look)
    assert.throws(() => addMark(other.engines, { ...look, name: 'empty' }), { code: 'not-mounted' })
    tidy(other.engines, { caller: other.user(), all: true })
    passDays(60, t)
    upkeep(other.engines, {})
    assert.deepEqual(purge(other.engines, { caller: other.user(), base: other.workspace, dryRun: true }).gone, [])
    plug()
    assert.equal(log(other.engines, look).length, 1)
    await project.bash('echo mine >> a')
    assert.deepEqual([project.undo(1).status, contents(project.workspace)], ['done', { a: '1\n2\n3\n4\n5\nmine\n', b: 'b' }])
  })
}

test('a workspace that is deleted from a mounted disk is gone', async (t) => {
  const { project } = onRemovableDisk(t, 'project', { a: '1' }) ?? {}
  if (!project) return
  const { history } = project
  rmSync(project.workspace, { recursive: true })
  assert.equal(presenceOf(history).state, 'gone')
})

test('a purge leaves an entry whose plain copy is on an unplugged disk, and says so', async (t) => {
  const { project, other, top, plug, unplug } = onRemovableDisk(t, 'project', { key: 'secret' }) ?? {}
  if (!project) return
  await project.run('rm key')
  const [{ id }] = project.list()
  unplug()
  assert.match(other.purge(id).errors.join(), /the disk at .* is not mounted/)
  plug()
  assert.deepEqual([project.entries(), project.purge(id).errors, contents(top)], [['deleted key'], [], {}])
})
