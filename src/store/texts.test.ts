import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { addGuardEvents, guardEventsFor } from './guard-events.ts'
import { addStep, stepOf } from './steps.ts'

const isInStore = (project, text) => Object.values(contents(project.storeHome)).some((bytes) => bytes.includes(text))

test('a purged key is taken out of a command for another machine, also at the start of a line', () => {
  const project = new Project({ files: { key: 'sk-9fA27qLm\n' } })
  const label = 'ssh host "login\nsk-9fA27qLm\tsk-9fA27qLm"'
  const step = addStep(project.history, 'call', { tool: 'bash', label, facts: { remote: [label] } })
  project.remove('key')
  project.purge('key')
  const left = stepOf(project.history, step)
  const redacted = 'ssh host "login\n…\t…"'
  assert.deepEqual([left.label, left.facts.remote, isInStore(project, 'sk-9fA27qLm')], [redacted, [redacted], false])
})

test("the guard's event goes with the long command that wrote a purged file", async () => {
  const project = new Project()
  const source = `echo my private words ${'. '.repeat(300)} > diary`
  await project.run(source)
  addGuardEvents(project.history, project.session, guardEventsFor([{ rule: 'own', source, action: 'log' }], 'logged'))
  await project.run('rm diary')
  project.purge('diary')
  assert.equal(isInStore(project, 'my private words'), false)
})
