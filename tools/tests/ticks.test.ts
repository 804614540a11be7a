import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { setTransport } from '../../client/host/transport.ts'
import { TrashModel } from '../../client/trash/model.ts'

test('a late check of the ticks leaves the question about a deletion', async () => {
  const checks = []
  setTransport(async ({ method }) => {
    if (method === 'stillShown') await new Promise((resolve) => checks.push(resolve))
    return { output: method === 'stillShown' ? ['a'] : { count: 1 } }
  })
  const model = new TrashModel('s')
  model.selectRefs(['a', 'gone'], true)
  const press = model.deleteForGood()
  const reload = model.dropHiddenTicks()
  await setImmediate()
  checks[0]()
  await press
  checks[1]()
  await reload
  assert.deepEqual(model.selection.refs, ['a'])
  assert.deepEqual(model.state.get().question, { count: 1, isEmptying: false })
})
