// opencode's plugin says itself that a call was rejected. The command is never run.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { test } from 'node:test'
import { ROOT } from '../../harness/account.ts'
import { cliProject } from '../../harness/cli.ts'
import { writeFiles } from '../../harness/scratch.ts'

test('a rejected command that would have gone on in the background owns nothing, and leaves no job', async (t) => {
  const { account, workspace, steps } = cliProject({ 'a.txt': 'a', 'b.txt': 'b' })
  const args = [join(ROOT, 'lib/bin.cjs'), 'mcp', 'opencode']
  const child = spawn(process.execPath, args, { env: account.env, stdio: ['pipe', 'pipe', 'inherit'] })
  t.after(() => child.kill('SIGKILL'))
  const lines = createInterface({ input: child.stdout })
  const send = async (event) => {
    const params = { name: 'hook', arguments: { session: 's', cwd: workspace, ...event } }
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: event.kind, method: 'tools/call', params })}\n`)
    assert.equal(JSON.parse(await once(lines, 'line')).result.content[0].text, '')
  }
  await send({ kind: 'prompt', text: 'Go.' })
  await send({ kind: 'before-call', id: 'c', name: 'bash', input: { command: './serve > a.txt &' }, servers: [], shell: 'bash' })
  writeFiles(workspace, { 'a.txt': 'mine' })
  await send({ kind: 'after-call', id: 'c', isRejected: true })
  writeFiles(workspace, { 'b.txt': 'mine' })
  assert.deepEqual(steps(), ['outside: modified a.txt', 'outside: modified b.txt'])
})
