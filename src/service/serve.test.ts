import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as v from 'valibot'
import { METHODS } from './methods.ts'
import { browserApi } from './serve.ts'

/** The host only notes what its threads would be asked. */
function served() {
  const asked = []
  const service = { revisions: { current: 1, announce() {} }, ask: async (...request) => void asked.push(request) }
  const api = browserApi({ service, userIn: async (session) => ({ session }), running: () => [] })
  return { asked, call: (method, input) => api({ method, input }) }
}

test('a browser cannot reach the methods that are for hosts', async () => {
  const { asked, call } = served()
  for (const method of ['begin', 'end', 'remove', 'restore', 'takeBack', 'upkeep', 'constructor']) {
    assert.equal((await call(method, { session: 's' })).failure.code, 'unknown-method', method)
  }
  assert.deepEqual(asked, [])
})

test('a thread gets only the fields of the schema, and the caller that the host has chosen', async () => {
  const { asked, call } = served()
  await call('act', { session: 's', action: 'restore', refs: [], caller: { session: 'other' }, more: 1 })
  assert.deepEqual(asked, [['act', { action: 'restore', refs: [], caller: { session: 's' }, revision: 1, running: [] }]])
})

test('a choice is kept for a file of any name', () => {
  const choices = { constructor: 'take', prototype: 'both' }
  const input = { session: 's', target: { kind: 'undo', steps: [1] }, choices }
  assert.deepEqual(v.parse(METHODS.applyPlan.input, input).choices, choices)
})
