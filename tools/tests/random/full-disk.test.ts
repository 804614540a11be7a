import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { rmSync, statfsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { failureOf } from '../../../src/base/errors.ts'
import { mountSmallDisk } from '../../harness/disks.ts'
import { hidden, Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { scratch } from '../../harness/scratch.ts'
import { stateOf } from '../../harness/state.ts'

const COMMANDS = ['rm -r dir', 'rm b && false', hidden('rm -r dir b'), ': > a', hidden('mv a dir/a')]

/** The code of the failure at the bottom of a chain of causes. */
const rootCauseOf = ({ code, cause }) => (cause ? rootCauseOf(cause) : code)

test('on a disk that fills up, a call is refused or can be taken back once there is room', async (t) => {
  const disk = join(scratch(), 'disk')
  if (!mountSmallDisk(t, disk, 200)) return
  const spare = fc.constantFrom(0, 4, 16, 32, 64, 128, 256)
  let failures = 0
  for (const [command, kilobytes, when] of await fc.sample(
    fc.tuple(fc.constantFrom(...COMMANDS), spare, fc.nat(2)),
    runs(6, 300),
  )) {
    const project = new Project({
      root: join(disk, 'root'),
      files: { a: randomBytes(200_000), b: 'b', 'dir/c': randomBytes(50_000) },
    })
    const before = stateOf(project.workspace, { times: true })
    const fillAt = (moment) => {
      const { bavail, bsize } = statfsSync(disk)
      if (moment === when) writeFileSync(join(disk, 'ballast'), Buffer.alloc(bavail * bsize - kilobytes * 1024))
    }
    project.prepare()
    try {
      fillAt(0)
      const call = await project.start(command)
      fillAt(1)
      await project.bash(command)
      const { step } = call.end()
      fillAt(2)
      if (step !== undefined) project.undo(step)
    } catch (error) {
      if (!['ENOSPC', 'no-room'].includes(rootCauseOf(failureOf(error)))) throw error
      failures++
    }
    rmSync(join(disk, 'ballast'), { force: true })
    project.rewindAll()
    const moment = `${command} with ${kilobytes} KB free from moment ${when}`
    assert.deepEqual([stateOf(project.workspace, { times: true }), project.verify().damage], [before, []], moment)
    project.close()
    rmSync(project.root, { recursive: true })
  }
  assert.ok(failures > 0, 'the disk was never too full')
})
