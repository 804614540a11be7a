import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Project } from '../../tools/harness/project.ts'
import { contents } from '../../tools/harness/scratch.ts'
import { Thread } from './thread.ts'

test('a call outlives its thread: the next thread ends it, and it can be undone [slow]', async (t) => {
  const project = new Project({ files: { a: '1', b: '2' } })
  const thread = new Thread(project.storeHome, true, () => {})
  t.after(() => thread.close())
  const command = 'rm a; make 2>&1; : > b'
  const caller = project.agent('bash', command)
  const { move, scan } = await project.plan(command)
  await thread.ask('begin', { caller, id: 'call', move, scan })
  await thread.close()
  await project.bash(command)
  const { step } = await thread.ask('end', { caller, id: 'call' })
  await thread.ask('takeBack', { caller, target: { kind: 'undo', step } })
  assert.deepEqual(contents(project.workspace), { a: '1', b: '2' })
})

test('a failure crosses from the thread with its code and its sentence', async (t) => {
  const project = new Project()
  const thread = new Thread(project.storeHome, true, () => {})
  t.after(() => thread.close())
  await assert.rejects(thread.ask('showStep', { caller: project.user(), step: 7 }), { code: 'no-such-step', message: /7/ })
})

test('requests are answered in order, also when one of them fails', async (t) => {
  const project = new Project({ files: { a: '1' } })
  const thread = new Thread(project.storeHome, true, () => {})
  t.after(() => thread.close())
  const caller = project.user()
  const names = ['prepare', 'showStep', 'open']
  const answered = []
  await Promise.allSettled(names.map((name) => thread.ask(name, { caller, step: 7 }).finally(() => answered.push(name))))
  assert.deepEqual(answered, names)
})
