import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { projectScript, withFault } from '../../tools/harness/project-script.ts'
import { hidden, Project } from '../../tools/harness/project.ts'
import { strideOrFull } from '../../tools/harness/runs.ts'
import { contents, QUICK_DISK, scratch } from '../../tools/harness/scratch.ts'
import { stateOf } from '../../tools/harness/state.ts'

const FILES = { 'dir/a': '1', file: '2', other: '3' }

function runWithFault(options, fault, body) {
  const script = projectScript(options, `process.on('exit', () => console.log(globalThis.faultStruck)); ${body}`)
  return spawnSync(process.execPath, script, { env: { ...process.env, ...withFault(fault) }, encoding: 'utf8' })
}

/** Runs `body` with the fault at its first file call, then at its second, and so on until it runs clean. `stride` skips calls. */
async function atEveryStep(fault, configOf, { setUp, body, stride = 1 }, check) {
  for (let nth = 1; ; nth += stride) {
    const config = configOf()
    const project = new Project({ root: scratch(QUICK_DISK), files: FILES, config })
    const original = stateOf(project.workspace, { times: true })
    project.prepare()
    await setUp?.(project)
    const start = stateOf(project.workspace, { times: true })
    const { status, stdout } = runWithFault({ root: project.root, config }, `${fault},*,${nth},safety-trash-`, body)
    if (status === 0 && stdout.trim() !== 'true') return assert.ok(nth > 3 * stride, 'the fault was never injected')
    project.list()
    check(project, { original, start, now: stateOf(project.workspace, { times: true }) }, `at call ${nth}`)
    project.close()
    rmSync(project.root, { recursive: true })
  }
}

const WORK = {
  'a move that is rolled back': { body: `(await project.start('rm -r dir file')).end()` },
  'a removal': { body: `project.remove('dir', 'file')` },
  'a restore': { setUp: (project) => project.remove('dir', 'file'), body: `project.restore(['dir', 'file'])`, isAtomic: true },
  'an undo': {
    setUp: (project) => project.run(hidden('mv dir new; echo 4 > file; rm other; echo 5 > made')),
    body: 'project.undo()',
    isAtomic: true,
  },
}

const trashOnDisk = () => ({ location: 'custom', folder: scratch() })

for (const [where, configOf] of Object.entries({ 'on one filesystem': () => ({}), 'across two': trashOnDisk })) {
  for (const [what, work] of Object.entries(WORK).filter(([name]) => where !== 'across two' || name !== 'an undo')) {
    for (const fault of where === 'across two' ? ['kill'] : ['kill', 'ENOSPC']) {
      const stride = fault === 'kill' && where === 'on one filesystem' ? 1 : strideOrFull(3)
      test(`${fault} at any point of ${what} ${where} loses nothing and leaves nothing behind [slow]`, () =>
        atEveryStep(fault, configOf, { ...work, stride }, (project, { original, start, now }, moment) => {
          // A write that fails for one path of a restore does not stop the others.
          if (work.isAtomic && fault === 'kill' && JSON.stringify(now) !== JSON.stringify(start)) {
            assert.deepEqual(now, original, moment)
          }
          project.rewindAll()
          assert.deepEqual([stateOf(project.workspace, { times: true }), project.verify().damage], [original, []], moment)
        }))
    }
  }
}

test('a purge that is killed can be done again [slow]', () =>
  atEveryStep(
    'kill',
    () => ({}),
    { setUp: (project) => project.remove('dir', 'file'), body: 'project.purge()' },
    (project, _, moment) => {
      assert.deepEqual(
        [project.purge().errors, project.entries(), contents(join(project.storeHome, 'trash'))],
        [[], [], {}],
        moment,
      )
    },
  ))

test('recovery leaves alone what a running process is working on', async () => {
  const project = new Project({ files: FILES })
  const call = await project.start('rm file')
  assert.equal(spawnSync(process.execPath, projectScript({ root: project.root }, 'project.list()')).status, 0)
  assert.equal(contents(project.workspace).file, '')
  call.end()
  assert.deepEqual([contents(project.workspace), project.entries()], [FILES, []])
})

test('a folder that another program has locked gives a clear error, and nothing is half moved', () => {
  const project = new Project({ files: FILES })
  const { stdout } = runWithFault(
    { root: project.root },
    'EBUSY,rename,1,/project/dir',
    `console.log(project.remove('dir')[0].error)`,
  )
  assert.match(stdout, /another program is using it/)
  assert.deepEqual([contents(project.workspace), project.entries()], [FILES, []])
})
