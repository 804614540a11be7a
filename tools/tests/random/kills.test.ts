import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { rmSync } from 'node:fs'
import { test } from 'node:test'
import { setTimeout as sleep } from 'node:timers/promises'
import * as fc from 'fast-check'
import { projectScript } from '../../harness/project-script.ts'
import { Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { stateOf } from '../../harness/state.ts'

const FILES = {
  'dir/a': 'mine 1',
  'dir/sub/b': 'mine 2',
  c: 'mine 3',
  'd.log': 'mine 4',
  'script.sh': 'rm -r dir/sub; echo agent > c; mv d.log dir/e.log',
}
const COMMANDS = [
  'rm -r dir c',
  'bash script.sh',
  'rm c && false && rm d.log',
  'echo agent > d.log',
  "find . -name '*.log' -delete",
]

/** Destroys, undoes and tidies for as long as this test runs. */
const workOn = (commands) => `
  console.log('working')
  while (process.ppid === ${process.pid}) {
    for (const command of ${JSON.stringify(commands)}) {
      const { step } = await project.run(command)
      if (step % 3 === 0) project.upkeep()
      project.undo(step)
    }
    project.tidy()
  }`

test('after a kill at a random moment, the workspace can be taken back exactly and the store is sound', async () => {
  const moments = await fc.sample(
    fc.tuple(fc.shuffledSubarray(COMMANDS, { minLength: 2 }), fc.noBias(fc.nat(250))),
    runs(10, 1000),
  )
  for (const [commands, delay] of moments) {
    const project = new Project({ files: FILES })
    const before = stateOf(project.workspace, { times: true })
    const child = spawn(process.execPath, projectScript({ root: project.root }, workOn(commands)), {
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const closed = once(child, 'close')
    await Promise.race([once(child.stdout, 'data'), closed])
    await sleep(delay)
    // Its whole group, so that the command dies with it.
    process.kill(-child.pid, 'SIGKILL')
    await closed

    project.rewindAll()
    const moment = `${delay} ms into ${commands.join('; ')}`
    assert.deepEqual([stateOf(project.workspace, { times: true }), project.verify().damage], [before, []], moment)
    project.close()
    rmSync(project.root, { recursive: true })
  }
})
