import assert from 'node:assert/strict'
import { existsSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { eventually } from '../harness/eventually.ts'
import { contents, scratch, writeFiles } from '../harness/scratch.ts'
import { openSession } from '../harness/session.ts'

const FILES = { a: '1', b: '2', 'tidy.sh': 'rm a' }
const listed = async (model) => (await model.call('safety_list', {})).result.match(/"[^"]*" {2}\w+/g) ?? []

test('a background job is settled when it ends, without the edits made through tools meanwhile', async (t) => {
  const { model, workspace } = await openSession(t, { files: FILES })
  await model.bash('until [ -e go ]; do sleep 0.05; done; rm a', { run_in_background: true })
  await model.call('read', { file_path: 'b' })
  for (const content of ['3', '4']) await model.call('write', { file_path: 'b', content })
  await model.bash('touch go')
  await eventually(() => listed(model), ['"a"  deleted', '"b"  overwritten', '"b"  overwritten'])
  await eventually(
    async () => (await model.bash('true'), JSON.stringify((await model.request()).messages)),
    /From a command in the background: Kept/,
  )
  await model.call('safety_restore', { paths: ['a'] })
  assert.equal(contents(workspace).a, '1')
})

test('a command that times out is settled too', async (t) => {
  const { model } = await openSession(t, { files: FILES })
  const { result, notes } = await model.bash('sh tidy.sh; sleep 60', { timeoutMs: 3000 })
  assert.match(result + notes, /timed out[^]*deleted "a"/)
})

test('after a crash the next start lists what the interrupted command lost', async (t) => {
  const crashed = await openSession(t, { files: FILES })
  await crashed.model.start('bash', { command: 'sh tidy.sh; sleep 5', description: 'Tidy' })
  await eventually(() => existsSync(join(crashed.workspace, 'a')), false)
  await crashed.kill()
  const { model, workspace } = await openSession(t, { account: crashed.account, workspace: crashed.workspace })
  assert.deepEqual(await listed(model), ['"a"  deleted'])
  await model.call('safety_restore', { paths: ['a'] })
  assert.deepEqual(contents(workspace), FILES)
})

const MCP_SERVER = `
  const results = {
    initialize: ({ protocolVersion }) => ({ protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'files', version: '1' } }),
    'tools/list': () => ({ tools: [{ name: 'remove', description: 'Remove', inputSchema: { type: 'object' } }] }),
    'tools/call': (params) => ({ content: [{ type: 'text', text: String(require('fs').rmSync(params.arguments.path)) }] }),
  }
  require('readline').createInterface(process.stdin).on('line', (line) => {
    const { id, method, params } = JSON.parse(line)
    if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method]?.(params) ?? {} }))
  })`

test('code and MCP tools are covered, and a sub-call is listed once', async (t) => {
  const mcp = {
    id: 'test-mcp',
    name: '@deepseek-ai/dsh-mcp-client',
    config: { serverName: 'files', transport: 'stdio', command: process.execPath, args: ['-e', MCP_SERVER] },
  }
  const { model, workspace } = await openSession(t, {
    files: { ...FILES, c: '3' },
    env: { DSH_TOOLS_MODE: 'both' },
    patch: [{ insert: [mcp] }],
  })
  const code = `(await import('node:fs')).rmSync(${JSON.stringify(join(workspace, 'a'))}); await tools.bash({ command: 'rm b', description: 'Remove' })`
  await model.call('run_code', { code, description: 'Remove' })
  await eventually(async () => (await model.call('mcp__files__remove', { path: join(workspace, 'c') })).notes, /deleted "c"/)
  assert.deepEqual((await listed(model)).toSorted(), ['"a"  deleted', '"b"  deleted', '"c"  deleted'])
})

test('with no sandbox, only a deletion that could be anywhere is refused', async (t) => {
  const outside = writeFiles(scratch(), { 'runs/x': '1', y: '2' })
  const { model } = await openSession(t, {
    files: { list: `${outside}/y`, name: 'x' },
    env: { DSH_PERMISSION_MODE: 'danger-full-access' },
  })
  assert.match((await model.bash('xargs rm < list')).result, /Refused.*may delete files anywhere/)
  assert.equal((await model.bash('t=$(mktemp -d ./t.XXXXXX) && touch "$t/x" && rm -r "$t"')).result, '(no output)')
  assert.match((await model.bash(`rm "${outside}/runs/$(cat name)"`)).notes, /runs\/x"/)
  assert.deepEqual(contents(outside), { y: '2' })
})

test('when the history cannot be opened, a harmless command runs with one note and a deletion is refused', async (t) => {
  const first = await openSession(t, { files: FILES })
  await first.model.bash('rm b')
  await first.kill()
  rmSync(join(first.account.store, 'workspaces/w1/lock'))
  writeFiles(first.account.store, { 'workspaces/w1/lock/': '' })
  const { model } = await openSession(t, { account: first.account, workspace: first.workspace })
  const answers = [await model.bash('sh -c "echo hi"'), await model.bash('sh -c "echo hi"')]
  assert.deepEqual(
    answers.map(({ result, notes }) => [result, notes.includes('Not covered')]),
    [
      ['hi\n', true],
      ['hi\n', false],
    ],
  )
  assert.match((await model.bash('ls; rm a')).result, /Refused.*cannot be kept/)
})

test('switching branches is kept without a note, and discarding changes gets one', async (t) => {
  const { model } = await openSession(t, { files: { a: 'one' } })
  const commit = 'git -c user.name=T -c user.email=t@example.invalid commit -qam x'
  await model.bash(`git init -q -b main && git add a && ${commit} && git checkout -qb next && echo two > a && ${commit}`)
  assert.equal((await model.bash('git checkout -q main')).notes, '')
  assert.equal((await model.call('safety_list', {})).result.split('\n').length, 2)
  for (const discard of ['git checkout a', 'git checkout -f main', 'git switch main 2> a']) {
    await model.bash('echo edit >> a')
    assert.match((await model.bash(discard)).notes, /overwritten "a"/)
  }
})
