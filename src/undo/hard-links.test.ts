import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { globSync, lstatSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import { projectScript, withFault } from '../../tools/harness/project-script.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'
import { linkedFiles } from '../store/linked-versions.ts'

const LINUX = { skip: process.platform !== 'linux' && 'it needs hard links as Linux has them' }

/** One line for each file, with its names in the workspace and how many it has in all. */
function filesOf({ workspace }) {
  const statsOf = (name) => lstatSync(join(workspace, name))
  const names = globSync('**', { cwd: workspace }).filter((name) => statsOf(name).isFile())
  const byInode = Map.groupBy(names.toSorted(), (name) => statsOf(name).ino)
  return Array.from(byInode.values(), (own) => `${own.join(' ')}: ${statsOf(own[0]).nlink}`)
}

const exactly = (project) => [stateOf(project.workspace, { times: true }), filesOf(project)]

async function linkedProject(options = {}) {
  const project = new Project(options)
  await project.bash('mkdir d; echo old > a; chmod 640 a; ln a b; ln a d/c; cp -p a copy')
  project.prepare()
  return project
}

for (const command of [
  hidden('rm a'),
  hidden('rm -r a b d'),
  hidden('sed -i s/old/new/ a b d/c'),
  hidden('rm a; echo new > b'),
  hidden('rm a; mv b e; chmod 600 e'),
  'sed -i s/old/new/ a',
  'rm a',
  'rm a b d/c',
  'rm -r a b d',
  'rm -rv a b d',
]) {
  const typed = command.includes('base64') ? `a script with ${atob(command.split(' ')[1])}` : command
  test(`the names of a file are one file again, also after a redo: ${typed}`, LINUX, async () => {
    const project = await linkedProject()
    const before = exactly(project)
    await project.run(command)
    const after = exactly(project)
    const undone = project.undo()
    assert.deepEqual(exactly(project), before)
    const redone = project.undo(undone.step)
    assert.deepEqual(exactly(project), after)
    project.undo(redone.step)
    assert.deepEqual([exactly(project), project.verify().damage], [before, []])
  })
}

test('so they are after a rewind of several steps with quick scans, and after a restore', LINUX, async () => {
  const project = await linkedProject({ journal: {} })
  const before = exactly(project)
  for (const command of [hidden('rm a'), 'rm b', hidden('rm -r d')]) await project.run(command)
  project.tidy()
  project.rewind(1)
  assert.deepEqual(exactly(project), before)
  project.remove('a')
  project.restore(['a'])
  assert.deepEqual(exactly(project), before)
  project.close()
})

test('a new name comes back as a link, although the journal hears nothing of the old one', LINUX, async () => {
  const project = await linkedProject({ journal: { pauseMs: 0 } })
  // Only a file that has just been written is looked at without an event.
  await sleep(100)
  project.prepare()
  await project.run(hidden('ln copy e; sleep 0.1'))
  project.undo(project.undo().step)
  assert.deepEqual(filesOf(project), ['a b d/c: 3', 'copy e: 2'])
  project.close()
})

for (const [what, command, files] of [
  ['has other bytes, even with its old time', 'echo new > b; touch -r copy b', ['a: 1', 'b d/c: 2', 'copy: 1']],
  ['has other rights', 'chmod 600 b', ['a: 1', 'b d/c: 2', 'copy: 1']],
  ['is an equal copy by now', 'rm b d/c; cp -p copy b', ['a: 1', 'b: 1', 'copy: 1']],
  ['lies outside the workspace by now', 'mv b d ~', ['a: 1', 'copy: 1']],
]) {
  test(`no link is made to a name that ${what}`, LINUX, async () => {
    const project = await linkedProject()
    const { a } = stateOf(project.workspace, { times: true })
    const { step } = await project.run(hidden('rm a'))
    await project.bash(command)
    const others = stateOf(project.workspace, { times: true })
    project.undo(step)
    assert.deepEqual(exactly(project), [{ ...others, a }, files])
  })
}

test('nor for a copy that goes beside, or for a name that the user had made a file of its own', LINUX, async () => {
  const project = await linkedProject()
  await project.bash('rm b; cp -p a b')
  project.prepare()
  await project.run(hidden('rm a b'))
  await project.bash('echo mine > a')
  project.restore(['a', 'b'])
  assert.deepEqual(filesOf(project), ['a: 1', 'a (restored-1): 1', 'b: 1', 'copy: 1', 'd/c: 1'])
})

test('nothing is noted of names outside the workspace or among dependencies', LINUX, async () => {
  const project = new Project()
  await project.bash('mkdir node_modules; echo 1 > a; echo 2 > ~/b; ln a ~/a; ln ~/b node_modules/b; ln ~/b node_modules/c')
  await project.run('true; rm -r a node_modules')
  assert.equal(linkedFiles(project.history).size, 0)
})

test('where no link can be made, the name comes back as a file of its own', LINUX, async () => {
  const project = await linkedProject()
  const before = contents(project.workspace)
  await project.run(hidden('rm a'))
  const env = { ...process.env, ...withFault('EMLINK,link,1,.safety-trash-') }
  spawnSync(process.execPath, projectScript({ root: project.root }, 'project.undo()'), { env })
  assert.deepEqual([contents(project.workspace), filesOf(project)], [before, ['a: 1', 'b d/c: 2', 'copy: 1']])
})

test('a kill before or after any link leaves all or nothing [slow]', LINUX, async () => {
  for (const fault of ['link,1', 'link,2', 'link,3', 'unlink,1', 'write,1']) {
    const project = await linkedProject()
    const before = exactly(project)
    const { step } = await project.run(hidden('rm a d/c; echo new > b'))
    const after = exactly(project)
    const env = { ...process.env, ...withFault(`kill,${fault}`) }
    assert.equal(spawnSync(process.execPath, projectScript({ root: project.root }, 'project.undo()'), { env }).signal, 'SIGKILL')
    project.list()
    if (contents(project.workspace).b === 'new\n') {
      assert.deepEqual(exactly(project), after, fault)
      project.undo(step)
    }
    assert.deepEqual(exactly(project), before, fault)
  }
})
