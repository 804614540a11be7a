// Random work in three workspaces under a tight total, with days passing. Whatever is thinned, the promises hold.
import assert from 'node:assert/strict'
import { randomBytes } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { test } from 'node:test'
import * as fc from 'fast-check'
import { upkeep } from '../../../src/retention/upkeep.ts'
import { fileAt } from '../../../src/views/log.ts'
import { passDays } from '../../harness/clock.ts'
import { hidden, Project } from '../../harness/project.ts'
import { runs } from '../../harness/runs.ts'
import { contents, QUICK_DISK, scratch, writeFiles } from '../../harness/scratch.ts'

const COMMANDS = {
  write: (a, _, size) => `head -c ${size} /dev/urandom > ${a}`,
  append: (a) => `head -c 50000 /dev/urandom >> ${a}`,
  copy: (a, b) => `cp ${a} ${b}`,
  rename: (a, b) => `mv ${a} ${b}`,
  move: (a) => `rm -f ${a}`,
  script: (a) => hidden(`rm -f ${a}`),
  build: (_, __, size) => `rm -rf dist; mkdir dist; head -c ${size} /dev/urandom > dist/$RANDOM$RANDOM`,
}

const name = fc.constantFrom('a', 'b', 'c')
const action = fc.record({
  kind: fc.constantFrom(...Object.keys(COMMANDS), 'write', 'build', 'save', 'undo', 'wait', 'upkeep'),
  at: fc.nat(2),
  a: name,
  b: name,
  size: fc.constantFrom(3000, 400_000, 900_000),
  days: fc.constantFrom(0.5, 2, 40),
})

const bytesAt = (project, file) => (existsSync(project.path(file)) ? readFileSync(project.path(file)) : undefined)

test("thinning never takes the user's displaced work or the newest call's undo, and leaves every history sound", async (t) => {
  const seen = { thinned: 0, displaced: 0 }
  for (const actions of await fc.sample(fc.array(action, { minLength: 60, maxLength: 60 }), runs(2, 60))) {
    const first = new Project({ root: scratch(QUICK_DISK) })
    const projects = [first, first.beside('second'), first.beside('third')]
    first.preset({ totalMB: 8 })
    const saved = []
    const displaced = []
    for (const { kind, at, a, b, size, days } of actions) {
      const project = projects[at]
      if (kind === 'wait') passDays(days, t)
      else if (kind === 'upkeep') assert.ok(upkeep(first.engines, {}).every(({ failure }) => !failure))
      else if (kind === 'save') {
        saved.push(randomBytes(Math.min(size, 100_000)))
        writeFiles(project.workspace, { [a]: saved.at(-1) })
      } else {
        const before = contents(project.workspace)
        const own = [a, b].map((file) => ({ file, bytes: bytesAt(project, file) }))
        const { step, note } = await project.run(COMMANDS[kind === 'undo' ? 'write' : kind](a, b, size))
        const isLost = ({ file, bytes }) => !bytesAt(project, file)?.equals(bytes) && !(kind === 'rename' && file === a)
        const lost = own.filter((each) => saved.some((bytes) => each.bytes?.equals(bytes)) && isLost(each))
        if (!/NOT/.test(note)) displaced.push(...lost.map((each) => ({ ...each, project, step })))
        if (kind !== 'undo') continue
        upkeep(first.engines, {})
        project.undo(step)
        assert.deepEqual(contents(project.workspace), before)
      }
    }
    for (const { project, step, file, bytes } of displaced) {
      const kept = fileAt(project.engines, { caller: project.user(), point: String(step), path: project.path(file) })
      assert.ok(Buffer.concat([...kept]).equals(bytes), `${file} before step ${step}`)
    }
    for (const project of projects) {
      assert.deepEqual(project.verify().damage, [])
      seen.thinned += project.list().filter(({ detail }) => /thinned/.test(detail)).length
      project.close()
    }
    seen.displaced += displaced.length
  }
  assert.ok(seen.thinned > 0 && seen.displaced > 0, JSON.stringify(seen))
})
