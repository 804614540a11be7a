import assert from 'node:assert/strict'
import { execFile } from 'node:child_process'
import { test } from 'node:test'
import { promisify } from 'node:util'
import { projectScript } from '../../harness/project-script.ts'
import { Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { stateOf } from '../../harness/state.ts'

const PROCESSES = Array.from({ length: 8 }, (_, n) => `p${n}`)

test('eight processes work in one workspace at once, and all of it can be taken back', async () => {
  const files = Object.fromEntries(
    PROCESSES.flatMap((own) => ['a', 'b', 'dir/c'].map((name) => [`${own}/${name}`, `${own} ${name}`])),
  )
  const project = new Project({ files })
  const before = stateOf(project.workspace, { times: true })
  project.prepare()
  const work = (own) => `
    for (let round = 0; round < ${runs(3, 60).numRuns}; round++) {
      await project.run('rm -r ${own}/dir')
      project.restore(['${own}/dir'])
      await project.run(hidden('echo ' + round + ' > ${own}/a; echo new > ${own}/n' + round))
      project.write('${own}/b', 'round ' + round)
      if (round % 3 === 2) project.tidy()
    }`
  await Promise.all(
    PROCESSES.map((own) => promisify(execFile)(process.execPath, projectScript({ root: project.root, session: own }, work(own)))),
  )

  const last = runs(3, 60).numRuns - 1
  for (const own of PROCESSES) {
    assert.equal((await project.bash(`cat ${own}/a ${own}/b ${own}/dir/c`)).stdout, `${last}\nround ${last}${own} dir/c`)
  }
  project.rewindAll()
  assert.deepEqual([stateOf(project.workspace, { times: true }), project.verify().damage], [before, []])
})
