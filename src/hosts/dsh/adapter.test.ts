// Hosts newer than the test host cannot be installed, so their services are played here, as their source describes them.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { setImmediate } from 'node:timers/promises'
import { Context } from '@deepseek-ai/cordis'
import { scratch, writeFiles } from '../../../tools/harness/scratch.ts'
import { notRecordedLine } from '../../calls/notes.ts'
import { Adapter } from './adapter.ts'

function adapterWith(services) {
  const ctx = new Context()
  for (const [name, service] of Object.entries(services)) ctx.provide(name, service)
  return new Adapter(ctx)
}

const agentIn = (cwd, version = 4) => ({ session: { id: 's', header: { version, cwd } } })

test('a host with routes is served on one, in its envelope', async () => {
  const routes = []
  adapterWith({ connection: { rpc: { handle: assert.fail }, fetch: { register: (route) => routes.push(route) } } }).serve(
    async (payload) => ({ output: payload }),
  )
  await setImmediate()
  const send = (type) =>
    routes[0].fetch(
      new Request('http://localhost', { method: 'POST', headers: { 'content-type': type }, body: '{"rpcId":"1","payload":7}' }),
    )
  assert.equal(routes[0].path, '/api/safety-trash/call')
  assert.deepEqual(await (await send('application/json')).json(), {
    type: 'server-response',
    rpcId: '1',
    result: { ok: true, value: { output: 7 } },
  })
  assert.equal((await send('text/plain')).status, 400)
})

test("a message's source fits the session's log format", () => {
  const kindIn = (version) => adapterWith({}).message(agentIn('/', version).session, []).source.kind
  assert.deepEqual([kindIn(0), kindIn(4)], ['plugin', 'plugin:dsh-safety-trash'])
})

test('a shell starts where the session has moved to, unless that has vanished', () => {
  const [project, moved] = [scratch(), scratch()]
  const startWith = (folder) => adapterWith({ workingDirectory: { get: () => folder } }).startFolder(agentIn(project), 'sub')
  assert.deepEqual([startWith(moved), startWith(`${moved}/gone`)], [`${moved}/sub`, `${project}/sub`])
})

test('the workspace is the project, until the session moves out of it', () => {
  const [project, moved] = [writeFiles(scratch(), { 'sub/': '' }), scratch()]
  const { session } = agentIn(project)
  const workspaceIn = (folder) =>
    adapterWith({ sessions: { get: () => session }, workingDirectory: { get: () => folder } }).workspaceOf(session)
  assert.deepEqual([`${project}/sub`, moved, `${moved}/gone`].map(workspaceIn), [project, moved, project])
})

test('where Code Mode hides the shell tool, the call tells whether the shell persists', () => {
  const adapter = adapterWith({ tools: { get: () => undefined } })
  const calls = [{ command: 'ls', description: 'List' }, { command: 'ls' }]
  assert.deepEqual(
    calls.map((args) => adapter.isPersistentShell({ name: 'bash', arguments: args })),
    [false, true],
  )
})

test('a remote world is recognised on both generations', () => {
  const worlds = [
    { e2b: {} },
    { fs: { processPathFromHostPath: () => undefined } },
    { ssh: {}, fs: { processPathFromHostPath: (path) => path } },
    { fs: {} },
  ]
  assert.deepEqual(
    worlds.map((services) => adapterWith(services).isRemote(agentIn('/w'))),
    [true, true, false, false],
  )
})

test('the chat shows a gap in the protection in the summary of its note', () => {
  const summaryOf = (line) => adapterWith({}).message(undefined, [line]).source.summary
  assert.equal(summaryOf('Kept in the trash.'), 'Trash note')
  assert.match(summaryOf(notRecordedLine({ code: 'ENOSPC', values: {} })), /could not be recorded yet: the disk is full/)
})
