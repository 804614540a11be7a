// opencode's plugin says itself that a call was rejected. The command is never run.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { cliProject } from '../../harness/cli.ts'
import { startMcp } from '../../harness/mcp.ts'
import { writeFiles } from '../../harness/scratch.ts'

test('a rejected command that would have gone on in the background owns nothing, and leaves no job', async (t) => {
  const { account, workspace, steps } = cliProject({ 'a.txt': 'a', 'b.txt': 'b' })
  const { call } = await startMcp(t, { args: ['opencode'], env: account.env, clientInfo: { name: 'opencode', version: '1' } })
  const send = async (event) => assert.equal(await call('hook', { session: 's', cwd: workspace, ...event }), '')
  await send({ kind: 'prompt', text: 'Go.' })
  await send({ kind: 'before-call', id: 'c', name: 'bash', input: { command: './serve > a.txt &' }, servers: [], shell: 'bash' })
  writeFiles(workspace, { 'a.txt': 'mine' })
  await send({ kind: 'after-call', id: 'c', isRejected: true })
  writeFiles(workspace, { 'b.txt': 'mine' })
  assert.deepEqual(steps(), ['outside: modified a.txt', 'outside: modified b.txt'])
})
